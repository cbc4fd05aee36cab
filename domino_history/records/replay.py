"""Playing a record through the engine."""

from dataclasses import dataclass
from typing import Any

from domino_history.engine.dealing import deal_errors
from domino_history.engine.hand import Hand
from domino_history.engine.match import Match
from domino_history.engine.pieces import DRAW, PASS, Piece
from domino_history.errors import DominoError, IllegalMove, MalformedMove
from domino_history.files.faults import gathering, place_of, report
from domino_history.records.notation import Written, read_moves, read_pieces
from domino_history.records.record import HandEntry, Record
from domino_history.records.resolving import resolve
from domino_history.rules.ruleset import Ruleset


@dataclass(frozen=True)
class Script:
    """A hand of a record, with its text read."""

    entry: HandEntry
    deal: list[list[Piece]]
    stock: list[Piece] | None
    moves: list[Written]


def replay(record: Record, ruleset: Ruleset, *, forced: bool = True, match_type: type[Match] = Match) -> Match:
    """The match that a record describes. Without `forced`, it stops exactly where the moves do."""
    with gathering():
        scripts = read_scripts(record, ruleset.numbers[-1], ruleset)
    match = match_type(ruleset, record.seating.seed if record.seating else None)
    match.headers = record.headers
    perform(match, scripts, forced=forced)
    return match


def read_scripts(record: Record, highest: int, ruleset: Ruleset | None = None) -> list[Script]:
    """Read every hand's text, and check its deal if there are rules to check it by. Call it within `gathering`."""
    scripts = []
    for number, entry in enumerate(record.hands, 1):
        read: list[Any] = []
        for text, reader in ((entry.moves, read_moves), *((text, read_pieces) for text in (*entry.deal, entry.stock))):
            try:
                read.append(reader(text or "", highest))
            except MalformedMove as error:
                report(text, error, f"hand {number}: ")
                read.append(None)
        moves, *deal, stock = read
        if ruleset and None not in read[1:]:
            for index, fault in deal_errors(ruleset, deal, stock or None):
                report([*entry.deal, entry.stock][index] or entry, fault, f"hand {number}: ")
        scripts.append(Script(entry, deal, stock or None, moves))
    return scripts


def perform(match: Match, scripts: list[Script], *, forced: bool = True) -> None:
    """Play the hands into a match. After an error, the match shows how far they got."""
    for number, script in enumerate(scripts, 1):
        entry = script.entry
        try:
            hand = match.deal(script.deal, script.stock, entry.leader)
        except DominoError as error:
            raise error.at(*place_of(entry), f"hand {number}: ") from None
        hand.notes = dict(entry.notes)
        late_passes = 0
        for count, written in enumerate(script.moves, 1):
            late_passes += hand.over
            if (
                hand.over
                and written.move == PASS
                and hand.outcome.ending == "blocked"
                and late_passes <= len(entry.deal)
            ):
                continue  # the round of passes with which players discover a block
            try:
                play_written(hand, written)
            except DominoError as error:
                raise error.at(*place_of(entry.moves), f"hand {number}, move {count}: ") from None
        if forced or number < len(scripts):
            play_forced(hand)


def play_forced(hand: Hand) -> None:
    """Make the passes and draws that leave no choice, as far as the stock is known."""
    while (move := hand.forced_move) and (move == PASS or hand.stock_is_known):
        hand.play(move)


def play_written(hand: Hand, written: Written) -> None:
    """Make a written move, after whatever the writer was free to leave out before it."""
    first_objection = None
    while True:
        try:
            hand.play(resolve(hand, written))
            return
        except IllegalMove as objection:
            first_objection = first_objection or objection
            piece = written.move.piece
            if hand.table.extra and not hand.over:
                hand.play(PASS)
            elif hand.forced_move and (piece not in hand.holding(hand.turn) if piece else hand.forced_move == DRAW):
                hand.play(hand.forced_move)
                if hand.over and written.move == PASS:
                    return
            else:
                raise (_out_of_turn(hand, piece) or objection) if piece else first_objection from None


def _out_of_turn(hand: Hand, piece: Piece) -> IllegalMove | None:
    """Where the piece is, if the player to move does not hold it; and the rule that made it their move."""
    if hand.over or piece in hand.holding(hand.turn):
        return None
    if piece.high not in hand.ruleset.numbers or piece.low not in hand.ruleset.numbers:
        return hand.ruleset.broken(IllegalMove, "set", f"the set has no {piece}")
    if any(laid.piece == piece for laid in hand.line):
        return IllegalMove(f"{piece} is already on the table")
    holder = next((f"seat {seat}'s hand" for seat in hand.seats if piece in hand.holding(seat)), "the stock")
    if not hand.moves and not hand.line:
        rule = next(event.rule for event in hand.events if event.kind == "leads")
        return hand.ruleset.broken(IllegalMove, rule, f"seat {hand.turn} leads, but {piece} is in {holder}")
    return hand.ruleset.broken(
        IllegalMove, "stuck", f"seat {hand.turn} can play and is to move, but {piece} is in {holder}"
    )


def result(match: Match) -> dict[str, Any]:
    """A match's outcome, ready for JSON."""
    outcomes = [hand.outcome for hand in match.hands]
    return {
        "ruleset": match.ruleset.name,
        "readings": list(match.ruleset.readings),
        "hands": [
            {"ending": o.ending, "winners": list(o.winners), "scores": list(o.scores), "pool": o.pool} for o in outcomes
        ],
        "totals": list(match.totals),
        "finished": match.finished,
    }
