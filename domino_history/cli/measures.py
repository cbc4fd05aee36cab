"""Measured figures as text, and `compare --measure`: what the differences between rulesets do to the game."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from rich.table import Table

from domino_history.cli.terminal import Screen, ever_more_rarely, messages, table
from domino_history.rules import Ruleset
from domino_history.text import commas, fill, say

if TYPE_CHECKING:
    from domino_history.analysis.figures import Figure
    from domino_history.analysis.studies import Effect, Study

NARROWEST_TABLE = 70


def in_words(figure: "Figure", *, share: bool = False, change: bool = False) -> tuple[str, str]:
    """The mean and its interval, to enough places to tell the limits apart. A share changes by points."""
    mean, low, high = (part * (100 if share else 1) for part in figure)
    places = next(n for n in count(1 if share else 2) if low == high or round(low, n) != round(high, n))
    form = f"{{number:{'+' if change and any(figure) else ''}z.{places}f}}"
    number, first, last = (fill(form, {"number": part}) for part in (mean, low, high))
    interval = say("play.exact") if low == high else say("common.span", first=first, last=last)
    return say("terminal.measure.amount", number=number, share=share, change=change), interval


def figure_table(*columns: str) -> Table:
    return table("", *(say(f"terminal.measure.column.{name}") for name in (*columns, "interval")), justify="right")


def measuring(pairs: Sequence[tuple[Ruleset, Ruleset]], seed: int) -> "Study":
    """Standard error shows the figures as they are refined. Ctrl-C leaves the study as far as it has come."""
    from domino_history.analysis.studies import Study
    from domino_history.analysis.studies.finishing import refine

    study, screen, shown = Study(pairs, seed), messages(), 0.0
    watching = _redrawing if screen.console.is_interactive else _logging
    try:
        with watching(screen, study) as show, closing(refine(study)) as pauses:
            for _ in pauses:
                if shown < study.progress < 1:
                    shown = study.progress
                    show()
    except KeyboardInterrupt:
        if not study.progress:
            raise
        screen.print(say("terminal.measure.stopped"))
    return study


@contextmanager
def _redrawing(screen: Screen, study: "Study") -> Iterator[Callable[[], None]]:
    from rich.live import Live

    def show() -> None:
        with screen.at_once(live.update):
            screen.heading(say("terminal.measure.so-far", share=study.progress), "dim")
            for effect in study.effects():
                screen.heading(_from_to(effect))
                _tell_figures(screen, effect, is_done=False)

    with Live(console=screen.console, transient=True, refresh_per_second=8) as live:
        yield show


@contextmanager
def _logging(screen: Screen, study: "Study") -> Iterator[Callable[[], None]]:
    is_due = ever_more_rarely()

    def show() -> None:
        for effect in study.effects() if is_due() else ():
            figures = [say("terminal.measure.figure", **row._asdict()) for row in _rows(effect)]
            screen.print(say("terminal.measure.line", games=_from_to(effect), figures=commas(figures)))

    yield show


def tell_study(out: Screen, study: "Study") -> None:
    from domino_history.analysis.studies import METRICS

    out.heading(say("terminal.measure.title"), "bold underline")
    effects = study.effects()
    for effect in effects:
        players = say("terminal.measure.players", count=effect.before.ruleset.players)
        out.heading(_from_to(effect))
        out.print(effect.seating or players, "yellow" * bool(effect.seating))
        out.print(say("terminal.measure.changed", rules=[rule.name for rule in effect.change.rules]))
        _tell_figures(out, effect, is_done=study.is_done)
        if effect.change.caveat:
            out.heading(effect.change.caveat, "yellow")
    out.print()
    for name, metric in METRICS.items():
        if any(name in effect.differences for effect in effects):
            out.print(f"{metric.label}: {metric.meaning}.", "dim", lead="- ")
    out.heading(say("terminal.measure.method", method=study.method), "dim")


def _from_to(effect: "Effect") -> str:
    return say("terminal.measure.from-to", before=effect.before.ruleset.label, after=effect.after.ruleset.label)


class _Row(NamedTuple):
    label: str
    before: str
    after: str
    change: str
    interval: str


def _rows(effect: "Effect") -> Iterator[_Row]:
    from domino_history.analysis.studies import METRICS

    for name, difference in effect.differences.items():
        metric = METRICS[name]
        before, after = (metric.written(game.figures[name].mean, fine=True) for game in (effect.before, effect.after))
        label = say("terminal.measure.label", label=metric.label, is_clear=effect.trends[name])
        yield _Row(label, before, after, *in_words(difference, share=metric.share, change=True))


def _tell_figures(out: Screen, effect: "Effect", *, is_done: bool) -> None:
    out.heading(effect.sentence(is_done=is_done), "")
    out.print()
    rows = figure_table("before", "after", "change")
    for row in _rows(effect):
        if out.columns >= NARROWEST_TABLE:
            rows.add_row(*row)
        else:
            out.print(f"{row.label}: {say('common.span', first=row.before, last=row.after)}")
            out.print(say("terminal.measure.change", change=row.change, interval=row.interval), "dim", indent=2)
    if rows.rows:
        out.draw(rows)
