"""`replay`: a record told move by move."""

from itertools import groupby
from typing import Annotated

from typer import Option

from domino_history.archive.sources import Citation
from domino_history.cli.hands import before_the_reckoning, draw_line, draw_pieces, draw_sheet, open_ends, standing
from domino_history.cli.options import Json, OtherRuleset, Readings, RecordFile, WhatIfs, what_ifs
from domino_history.cli.rules import described
from domino_history.cli.terminal import Screen, results
from domino_history.engine import Hand
from domino_history.records.loading import open_record
from domino_history.records.record import Record
from domino_history.records.replay import result
from domino_history.render.scores import hand_sheet, match_sheet
from domino_history.rules import Ruleset

MARGIN = 5


def replay(
    file: RecordFile,
    ruleset: OtherRuleset = None,
    readings: Readings = None,
    settings: WhatIfs = None,
    steps: Annotated[bool, Option("--steps", help="Draw the line after every piece that is laid.")] = False,
    json: Json = False,
) -> None:
    """Check a record and tell it move by move."""
    out = results()
    record, match = open_record(file, ruleset, readings or (), what_ifs(settings))
    if json:
        out.json(result(match))
        return
    _introduce(out, record, match.ruleset)
    for entry, hand in zip(record.hands, match.hands, strict=True):
        with out.at_once():
            _tell_hand(out, hand, entry.notes, steps)
    if len(match.hands) > 1:
        out.heading("The match", "bold underline")
        draw_sheet(out, match_sheet(match))
    out.heading(standing(match), "")


def _introduce(out: Screen, record: Record, ruleset: Ruleset) -> None:
    out.say(record.title or ruleset.game.title, "bold")
    out.say(described(ruleset), "dim")
    if record.constructed:
        out.say("Constructed, not a game that was played.", "dim")
    if record.source:
        source = ruleset.game.citable.get(record.source)
        out.say(f"From {Citation(source, record.place) if source else f'{record.source}, {record.place}'}".strip(", "))
    if record.about:
        out.heading(record.about, "")


def _tell_hand(out: Screen, hand: Hand, notes: dict[int, str], steps: bool) -> None:
    out.heading(f"Hand {hand.number}", "bold underline")
    out.say()
    for seat, held in zip(hand.seats, hand.deal, strict=True):
        draw_pieces(out, f"Seat {seat}", held)
    if hand.stock:
        draw_pieces(out, "Stock", hand.stock, "dim")
    out.say()
    _tell_moves(out, hand, notes, steps)
    for step, note in notes.items():
        if step > len(hand.moves):
            out.say(f"On move {step}, which the hand does not reach: {note}", "italic dim", indent=MARGIN + 2)
    if not steps:
        out.say()
        draw_line(out, hand)
    if not hand.over:
        needs_stock = " It must draw, but the record gives no stock." * bool(hand.forced_move)
        out.heading(f"The hand is unfinished, with seat {hand.turn} to move.{needs_stock}", "")
    if (sheet := hand_sheet(hand)).items:
        draw_sheet(out, sheet)


def _tell_moves(out: Screen, hand: Hand, notes: dict[int, str], steps: bool) -> None:
    position = hand.at(0)
    for step, events in groupby(hand.events, lambda event: event.step):
        if step:
            position.play(hand.moves[step - 1])
        number = str(step or "")
        for event in before_the_reckoning(events):
            lays = event.kind in ("played", "turned-up")
            ends = f" Ends: {open_ends(position)}." if lays and not steps else ""
            out.say(event.tell(hand.ruleset) + ends, lead=f"{number:>{MARGIN - 2}}  ", lead_style="dim")
            if lays and steps:
                draw_line(out, position, MARGIN)
            number = ""
        if note := notes.get(step):
            out.say(note, "italic dim", indent=MARGIN + 2)
