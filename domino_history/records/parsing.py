"""Reading the pieces, moves and scores in a record's hands from their text."""

import re
from dataclasses import dataclass
from typing import Any

from domino_history.engine import DISCARD, DRAW, UNSEEN, Piece
from domino_history.engine.dealing import deal_errors
from domino_history.engine.notation import Written, read_moves, read_pieces
from domino_history.errors import MalformedMove
from domino_history.files import report
from domino_history.records.record import HandEntry, Record
from domino_history.rules import Ruleset
from domino_history.rules.terms import DASHES
from domino_history.text import say

_NOTHING_LEFT = ("none", "nothing", "out", "-")
_BEFORE_A_SPACE = re.compile(r"discard\s+(?![(\s])", re.IGNORECASE)
_NO_SCORE = ("", "?", "unknown", "null", "~")


@dataclass(frozen=True)
class ParsedHand:
    entry: HandEntry
    deal: list[list[Piece]]
    stock: list[Piece] | None
    moves: list[Written]
    left: list[list[Piece]]
    scores: tuple[int | None, ...]
    other_moves: list[Written] | None = None
    """The less likely meaning of `discard 6-4`, which is one move, or an unseen discard and then a play."""

    @property
    def is_a_score_pad(self) -> bool:
        return bool(self.left) and not self.moves

    @property
    def has_unseen_moves(self) -> bool:
        """Whether it is a partial hand even if its deal is given whole."""
        moves = [written.move for written in self.moves]
        return self.is_a_score_pad or DISCARD in moves or (self.stock is None and DRAW in moves)


def error_prefix(hand: int, move: int = 0) -> str:
    return say("errors.record.in-hand", hand=hand, move=move)


def parse_hands(record: Record, highest: int, ruleset: Ruleset | None = None) -> list[ParsedHand]:
    """Read every hand's text, and check its deal if there are rules for that. Call it within `collecting_faults`."""
    return [_parse(entry, error_prefix(number), highest, ruleset) for number, entry in enumerate(record.hands, 1)]


def _parse(entry: HandEntry, prefix: str, highest: int, ruleset: Ruleset | None) -> ParsedHand:
    def read(text: str | None, reader: Any = read_pieces) -> Any:
        try:
            return reader(text or "", highest)
        except MalformedMove as error:
            report(text, error, prefix)
            return None

    moves, deal, stock = read(entry.moves, read_moves), list(map(read, entry.deal)), read(entry.stock)
    if ruleset and None not in (*deal, stock):
        for index, fault in deal_errors(ruleset, deal, stock):
            report([*entry.deal, entry.stock][index] or entry, fault, prefix)
    left: list[list[Piece]] = [
        [] if text.translate(DASHES).strip().lower() in _NOTHING_LEFT else read(text) for text in entry.left
    ]
    for key, given in (("left", entry.left), ("scores", entry.scores)):
        if given and len(given) != len(deal):
            report(given[0], prefix + say("errors.deal.entries", key=key, count=len(given), players=len(deal)))
    apart, other = _BEFORE_A_SPACE.sub("discard, ", entry.moves or ""), None
    if moves and None not in deal and apart != entry.moves and (other := read(apart, read_moves)) == moves:
        other = None
    elif other and any(UNSEEN in pieces for pieces in deal):
        moves, other = other, moves
    scores = tuple(_score(text, prefix) for text in entry.scores)
    return ParsedHand(entry, deal, stock or None, moves, left, scores, other)


def _score(text: str, prefix: str) -> int | None:
    plain = text.translate(DASHES).strip().lower()
    if re.fullmatch("[-+]?[0-9]{1,9}", plain):
        return int(plain)
    if plain not in _NO_SCORE:
        report(text, prefix + say("errors.record.score", text=text))
    return None
