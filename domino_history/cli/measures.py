"""Measured figures as text, and `compare --measure`: what the differences between rulesets do to the game."""

from collections.abc import Sequence
from itertools import count
from typing import TYPE_CHECKING

from rich.table import Table

from domino_history.cli.terminal import Screen, progress, table
from domino_history.rules import Ruleset
from domino_history.text import fill, say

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


def study_of(pairs: Sequence[tuple[Ruleset, Ruleset]], seed: int) -> "Study":
    from domino_history.analysis.studies import measure

    with progress(say("terminal.progress.measuring")) as advance:
        return measure(pairs, seed, progress=advance)


def tell_study(out: Screen, study: "Study") -> None:
    from domino_history.analysis.studies import METRICS

    out.heading(say("terminal.measure.title"), "bold underline")
    for effect in study.effects:
        _tell_effect(out, effect)
    out.print()
    for name, metric in METRICS.items():
        if any(name in effect.differences for effect in study.effects):
            out.print(f"{metric.label}: {metric.meaning}.", "dim", lead="- ")
    out.heading(say("terminal.measure.method", method=study.method), "dim")


def _tell_effect(out: Screen, effect: "Effect") -> None:
    from domino_history.analysis.studies import METRICS

    first, second = effect.before.ruleset, effect.after.ruleset
    out.heading(say("terminal.measure.from-to", before=first.label, after=second.label))
    out.print(effect.seating or say("terminal.measure.players", count=first.players), "yellow" * bool(effect.seating))
    out.print(say("terminal.measure.changed", rules=[rule.name for rule in effect.change.rules]))
    out.print()
    rows = figure_table("before", "after", "change")
    for name, difference in effect.differences.items():
        metric = METRICS[name]
        before, after = (metric.written(game.figures[name].mean, fine=True) for game in (effect.before, effect.after))
        change, interval = in_words(difference, share=metric.share, change=True)
        if out.columns >= NARROWEST_TABLE:
            rows.add_row(metric.label, before, after, change, interval)
        else:
            out.print(f"{metric.label}: {say('common.span', first=before, last=after)}")
            out.print(say("terminal.measure.change", change=change, interval=interval), "dim", indent=2)
    if rows.rows:
        out.draw(rows)
    if effect.change.caveat:
        out.heading(effect.change.caveat, "yellow")
