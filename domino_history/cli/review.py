"""`review`: one seat's choices, judged by what it knew at the time."""

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Annotated

from domino_history.cli.options import Json, OtherRuleset, Readings, RecordFile, WhatIfs, option, what_ifs
from domino_history.cli.presenting import described, draw_line, draw_pieces
from domino_history.cli.terminal import Screen, messages, progress, results
from domino_history.errors import FileError
from domino_history.records.loading import open_record
from domino_history.text import say

if TYPE_CHECKING:
    from domino_history.analysis.review.verdicts import Verdict

BAR = 24  # columns


def review(
    file: RecordFile,
    seat: Annotated[str | None, option("--seat", "N", "review-seat")] = None,
    seed: Annotated[int, option("--seed", "S")] = 0,
    ruleset: OtherRuleset = None,
    readings: Readings = None,
    settings: WhatIfs = None,
    json: Json = False,
) -> None:
    from domino_history.analysis.review import reviewing

    out, (_, match) = results(), open_record(file, ruleset, readings or (), what_ifs(settings))
    try:
        with progress(say("review.progress")) as on_progress:
            found = reviewing.review(match, seat, seed, on_progress=on_progress)
    except FileError as error:
        raise error.at(str(file), 0) from None
    for sentence in found.left_out:
        messages().print(sentence, "yellow")
    if json:
        out.json(found.as_json())
        return
    out.print(say("review.title", name=found.names[found.seat - 1], game=described(match.ruleset)), "bold")
    for number, moves in groupby(found.moves, lambda each: each.hand):
        with out.at_once():
            out.heading(say("play.hand", number=number), "bold underline")
            _tell_hand(out, list(moves), found.names)
    out.heading(say("review.method" if found.moves else "review.summary.no-choice"), "dim")


def _tell_hand(out: Screen, moves: Sequence["Verdict"], names: Sequence[str]) -> None:
    from domino_history.analysis.review.verdicts import mistakes
    from domino_history.render import review as words

    ruleset = moves[0].position.ruleset
    out.print(words.summary(moves, ruleset))
    leading = mistakes(moves)[: words.MOST_MISTAKES]
    for verdict in leading:
        position = verdict.position
        out.heading(words.headline(verdict), "bold red")
        out.print(words.explanation(verdict), indent=2)
        if position.line:
            draw_line(out, position, names=names)
        draw_pieces(out, say("review.held"), verdict.pieces)
        for holding in verdict.holdings:
            for sentence in words.deductions(holding, names[holding.seat - 1]):
                out.print(sentence, "dim", indent=2)
    out.heading(say("review.every-choice"))
    for verdict in moves:
        out.print(words.headline(verdict), "red" if verdict.is_mistake else "", indent=2)
        if verdict not in leading:
            out.print(words.explanation(verdict), "dim", indent=4)
    out.heading(say("review.chart.title"))
    out.print(words.chart_caption(ruleset, drawn=False), "dim")
    _draw_course(out, moves)


def _draw_course(out: Screen, moves: Sequence["Verdict"]) -> None:
    """A bar for each choice, from level, and beyond it what a mistake lost."""
    from domino_history.render.course import signed

    tops = [each.expected + each.cost.mean * each.is_mistake for each in moves]
    low, high = min(0, *(each.expected for each in moves)), max(0, *tops)
    for verdict, top in zip(moves, tops, strict=True):
        level, got, best = (round((points - low) / (high - low or 1) * BAR) for points in (0, verdict.expected, top))
        cells = [" "] * BAR
        for start, stop, sign in ((min(level, got), max(level, got), "="), (got, best, "x")):
            cells[start:stop] = sign * (stop - start)
        cells.insert(level, "|")
        out.verbatim(f"{verdict.step:>4} {signed(verdict.expected):>6} {''.join(cells)}")
