"""`replay`: a record told move by move."""

from itertools import groupby
from typing import Annotated

from domino_history.cli.identify import explain_written_scores
from domino_history.cli.options import Json, OtherRuleset, Readings, RecordFile, WhatIfs, option, what_ifs
from domino_history.cli.presenting import described, draw_line, draw_pieces, draw_sheet, events_of_play, match_status
from domino_history.cli.terminal import Screen, results
from domino_history.engine import DRAW, UNSEEN, Hand
from domino_history.records.loading import open_record
from domino_history.records.record import Record
from domino_history.records.replay import result
from domino_history.render.scores import hand_sheet, match_sheet
from domino_history.rules import Ruleset
from domino_history.text import say

MARGIN = 5


def replay(
    file: RecordFile,
    ruleset: OtherRuleset = None,
    readings: Readings = None,
    settings: WhatIfs = None,
    steps: Annotated[bool, option("--steps")] = False,
    json: Json = False,
) -> None:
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
        out.heading(say("play.match"), "bold underline")
        draw_sheet(out, match_sheet(match))
    out.heading(match_status(match), "")
    if any(hand.differs_from_written for hand in match.hands):
        explain_written_scores(out, match)


def _introduce(out: Screen, record: Record, ruleset: Ruleset) -> None:
    out.print(record.title or ruleset.game.title, "bold")
    out.print(described(ruleset), "dim")
    if record.players or record.date:
        out.print(say("terminal.replay.played", players=record.players, date=record.date))
    if record.constructed:
        out.print(say("terminal.replay.constructed"), "dim")
    if record.source:
        source = ruleset.game.citable.get(record.source, record.source)
        out.print(say("terminal.replay.source", source=source, place=record.place))
    if record.about:
        out.heading(record.about, "")


def _tell_hand(out: Screen, hand: Hand, notes: dict[int, str], steps: bool) -> None:
    out.heading(say("play.hand", number=hand.number), "bold underline")
    out.print()
    if hand.left and not hand.moves:
        draw_sheet(out, hand_sheet(hand))
        return
    rows = {(name, ""): held for name, held in zip(hand.names, hand.deal, strict=True)}
    rows |= {(say("terminal.replay.stock"), "dim"): hand.stock or ()} if set(hand.stock or ()) - {UNSEEN} else {}
    for (label, style), pieces in rows.items():
        draw_pieces(out, label.ljust(max(len(each) + 1 for each, _ in rows)), pieces, style)
    out.print()
    _tell_moves(out, hand, notes, steps)
    for step, note in notes.items():
        if step > len(hand.moves):
            out.print(say("terminal.replay.stray-note", step=step, note=note), "italic dim", indent=MARGIN + 2)
    if not steps:
        out.print()
        draw_line(out, hand, names=hand.players)
    if not (hand.over or hand.may_be_blocked):
        needs_stock = hand.forced_move == DRAW
        out.heading(say("terminal.replay.unfinished", who=hand.called(hand.turn), needs_stock=needs_stock), "")
    if (sheet := hand_sheet(hand)).items or hand.written_scores:
        draw_sheet(out, sheet)


def _tell_moves(out: Screen, hand: Hand, notes: dict[int, str], steps: bool) -> None:
    position = hand.at(0)
    for step, events in groupby(hand.events, lambda event: event.step):
        if step:
            position.play(hand.moves[step - 1])
        number = str(step or "")
        for event in events_of_play(events):
            lays = event.kind in ("played", "turned-up")
            ends = [end.number for end in position.ends] if lays and not steps else []
            text = say("terminal.replay.move", event=event.tell(hand.ruleset, hand.names), ends=ends)
            out.print(text, lead=f"{number:>{MARGIN - 2}}  ", lead_style="dim")
            if lays and steps:
                draw_line(out, position, MARGIN, hand.players)
            number = ""
        if note := notes.get(step):
            out.print(note, "italic dim", indent=MARGIN + 2)
