"""A draft to and from the store of the reader's records, and a draft made from any match."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from domino_history.engine import DRAW, UNSEEN, Hand, Match
from domino_history.engine.events import MOVE_KINDS
from domino_history.engine.notation import Written, read_pieces, write_pieces
from domino_history.engine.pieces import is_unknown
from domino_history.errors import FileError
from domino_history.records.resolving import write_moves
from domino_history.records.rule_selection import select_rules
from domino_history.records.writing import as_record, hand_entry
from domino_history.rules import MAX_HANDS, Game
from domino_history.text import say
from domino_history.web.storage.records import SavedRecord
from domino_history.web.storage.saved import read_fields
from domino_history.web.tap.draft import Draft, Entry, Pieces, Tap
from domino_history.web.tap.replaying import Replay


def record_of(now: Replay) -> dict[str, Any]:
    """As much as fits. Before the first hand is dealt, it has one of which nothing is known."""
    match = now.match
    if not match.hands:
        match = Match(match.ruleset)
        match.headers = now.match.headers
        match.deal([[UNSEEN]] * match.ruleset.players)

    def entry(hand: Hand) -> dict[str, Any]:
        taps = now.draft.hands[hand.number - 1].taps if hand.moves else ()
        return (_earlier_entry if hand.number <= now.index else _hand_entry)(hand, taps)

    return as_record(match, entry)


def _hand_entry(hand: Hand, taps: tuple[Tap, ...]) -> dict[str, Any]:
    return hand_entry(hand, [tap.move for tap in taps[: len(hand.moves)]])


#: Every tap saves the whole match, so a long one must not write its old hands out each time.
_earlier_entry = lru_cache(maxsize=MAX_HANDS)(_hand_entry)


def stored(now: Replay) -> SavedRecord:
    draft = now.draft
    fields = {"seat": draft.seat, "is_pad": draft.is_pad, "hands": [_fields(entry) for entry in draft.hands]}
    return SavedRecord({}, draft=fields).with_record(record_of(now))


def _fields(entry: Entry) -> dict[str, Any]:
    return entry._asdict() | {
        "deal": list(map(write_pieces, entry.deal)),
        "stock": write_pieces(entry.stock),
        "left": {seat: write_pieces(pieces) for seat, pieces in entry.left.items()},
    }


def restored(saved: SavedRecord, games: Mapping[str, Game]) -> Draft:
    if not saved.draft:
        return draft_of(saved.match(games))
    record = read_fields(saved.record)
    ruleset = select_rules(record, known=games)
    try:
        hands = [_entry(fields, ruleset.players) for fields in saved.draft["hands"]]
        seat, is_pad = range(ruleset.players + 1)[saved.draft["seat"]], bool(saved.draft["is_pad"])
    except (ValueError, LookupError, TypeError, AttributeError):
        raise FileError(say("table.unopened.damaged", incomplete=True)) from None
    # The viewer changes notes in the record alone.
    for index, written in enumerate(record.hands[: len(hands)]):
        taps, made = hands[index].taps, len((written.moves or "").split())
        noted = (tap._replace(note=written.notes.get(step, "")) for step, tap in enumerate(taps[:made], 1))
        hands[index] = hands[index]._replace(taps=(*noted, *taps[made:]), note=written.notes.get(0, ""))
    return Draft(ruleset, record.headers, seat, is_pad, tuple(hands))


def _entry(fields: dict[str, Any], players: int) -> Entry:
    def pieces(text: str) -> Pieces:
        return tuple(read_pieces(text))

    def seat(number: object) -> int:
        return range(1, players + 1).index(int(str(number))) + 1

    return Entry(
        deal=tuple(pieces(fields["deal"][index]) for index in range(players)),
        is_dealt=bool(fields["is_dealt"]),
        stock=pieces(fields["stock"]),
        is_searching=bool(fields["is_searching"]),
        leader=int(fields["leader"]),
        taps=tuple(Tap(seat(who), str(move), bool(forced), str(note)) for who, move, forced, note in fields["taps"]),
        is_stopped=bool(fields["is_stopped"]),
        left={seat(who): pieces(text) for who, text in fields["left"].items()},
        answered=tuple(map(seat, fields["answered"])),
        scores=tuple(None if score is None else int(score) for score in fields["scores"]),
        is_done=bool(fields["is_done"]),
        note=str(fields["note"]),
    )


def draft_of(match: Match) -> Draft:
    """For carrying on from a record. The first seat whose pieces it gives is taken for the reader's."""
    hands = tuple(_entry_of(hand, is_done=hand is not match.hands[-1]) for hand in match.hands)
    is_pad = all(entry.is_pad and not any(entry.deal) for entry in hands)
    seat = next((seat for seat, held in enumerate(hands[-1].deal, 1) if held), 0)
    return Draft(match.ruleset, match.headers, seat, is_pad, hands)


def _entry_of(hand: Hand, is_done: bool) -> Entry:
    """What was drawn goes with its move, and no longer with the stock, so that the move can be corrected."""
    moves = [event for event in hand.events if event.kind in MOVE_KINDS]
    taps = (
        Tap(e.seat, str(Written(DRAW, drawn=e.piece)) if e.kind == "drew" else text, note=hand.notes.get(e.step, ""))
        for e, text in zip(moves, write_moves(hand), strict=True)
    )
    shown = {seat: pieces for seat, pieces in enumerate(hand.left, 1) if not is_unknown(pieces)}
    return Entry(
        deal=tuple(map(_seen, hand.deal)),
        is_dealt=True,
        stock=tuple(event.piece or UNSEEN for event in hand.events if event.kind in ("took", "turned-up")),
        leader=hand.leader if hand.leader_is_known else 0,
        taps=tuple(taps),
        is_stopped=hand.over and bool(hand.left),
        left={seat: _seen(pieces) for seat, pieces in shown.items()},
        answered=tuple(hand.seats) if is_done or hand.left else (),
        scores=hand.written_by_side[: hand.ruleset.sides] if hand.written_scores else (),
        is_done=is_done,
        note=hand.notes.get(0, ""),
    )


def _seen(pieces: Pieces) -> Pieces:
    return tuple(piece for piece in pieces if piece != UNSEEN)
