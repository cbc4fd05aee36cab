"""`solve`: the value of a position, with every piece face up."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Timer
from typing import Annotated

from domino_history.cli.options import Json, OtherRuleset, Readings, RecordFile, WhatIfs, option, what_ifs
from domino_history.cli.presenting import described, draw_line, draw_pieces
from domino_history.cli.terminal import Screen, messages, results
from domino_history.engine import Hand
from domino_history.errors import DominoError
from domino_history.files import place_of
from domino_history.records.loading import open_record
from domino_history.records.resolving import write_move
from domino_history.text import say

SECONDS_OF_SILENCE = 2.0


def solve(
    file: RecordFile,
    every: Annotated[bool, option("--all")] = False,
    budget: Annotated[int | None, option("--budget", "N", min=1)] = None,
    ruleset: OtherRuleset = None,
    readings: Readings = None,
    settings: WhatIfs = None,
    json: Json = False,
) -> None:
    from domino_history.analysis import solver

    record, match = open_record(file, ruleset, readings or (), what_ifs(settings), forced=False)
    out, hand, budget = results(), match.hands[-1], budget or solver.BUDGET
    try:
        with _searching(budget):
            solution = solver.solve(hand, budget)
            appraised = solver.appraise(hand, budget) if every else {}
    except DominoError as error:
        raise error.at(*place_of(record.hands[-1])) from None
    moves = {write_move(hand, move): result for move, result in appraised.items()}
    if json:
        out.json(solution.as_json() | ({"moves": {m: result.value for m, result in moves.items()}} if every else {}))
        return
    _draw_position(out, hand)
    out.heading(str(solution))
    out.print(say("terminal.solve.value", solution=solution, who=hand.called(hand.turn)))
    if moves:
        out.print()
    for move, result in moves.items():
        out.print(
            result.tell(hand.ruleset, hand.turn, hand.players),
            lead=f"{move:<{max(map(len, moves))}}  ",
            lead_style="bold",
        )


@contextmanager
def _searching(budget: int) -> Iterator[None]:
    """Compiled code is deaf to Ctrl-C, and there is nothing to save, so the signal may simply end the program."""
    notice = Timer(SECONDS_OF_SILENCE, messages().print, [say("terminal.solve.searching", budget=budget)])
    handler = signal.signal(signal.SIGINT, signal.SIG_DFL)
    notice.start()
    try:
        yield
    finally:
        notice.cancel()
        signal.signal(signal.SIGINT, handler)


def _draw_position(out: Screen, hand: Hand) -> None:
    out.print(described(hand.ruleset), "bold")
    out.print()
    draw_line(out, hand)
    out.print()
    for seat in hand.seats:
        draw_pieces(out, hand.names[seat - 1], hand.holding(seat))
        if hand.discards(seat):
            out.print(say("terminal.solve.discards", pieces=hand.discards(seat)), "dim", indent=10)
