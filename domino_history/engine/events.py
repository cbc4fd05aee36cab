"""What happened in a hand. Replays, the viewer and the score sheet are all views of these events."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from domino_history.engine.kernel.packing import side_of
from domino_history.engine.kernel.state import Kind
from domino_history.engine.pieces import MOVES, Laid, Piece
from domino_history.rules import Ruleset
from domino_history.text import say

HIDDEN = -1

#: Every move logs exactly one of these, before anything that follows from it.
MOVE_KINDS = ("played", "drew", "passed", "declined", "discarded")
#: The first of these ends the play of a hand, and the scoring follows it.
ENDING_KINDS = ("went-out", "blocked", "reached")
#: These concern a piece that only their own seat sees.
PRIVATE_KINDS = ("drew", "took", "discarded")
#: The rules by which a hand's winners are paid.
SCORE_RULES = ("out-score", "block-score")


class Event(NamedTuple):
    kind: Kind
    seat: int
    """From 1; 0 where it concerns everyone. In the scoring, a side goes by its first seat."""
    amount: int
    """Points, counters or pips; for a piece that is turned up, played, drawn or discarded, its code."""
    rule: str
    """The name of the rule behind it."""
    step: int
    """The number of the move that caused it; 0 for the deal."""

    @property
    def piece(self) -> Piece | None:
        shows_one = self.kind in ("turned-up", "played", *PRIVATE_KINDS) and self.amount != HIDDEN
        return Piece.from_code(self.amount) if shows_one else None

    @property
    def gain(self) -> int:
        """What it adds to the score of the seat's side."""
        if self.kind in ("paid", "pooled", "loses", "void", "reset"):
            return -self.amount
        return self.amount if self.kind in ("scored", "received", "took-pool", "adds", "bonus", "penalty") else 0

    def tell(self, ruleset: Ruleset, names: Sequence[str] = ()) -> str:
        """The event as a sentence. `names` has one for each seat."""
        names = names or seat_names(ruleset)
        side = names[side_of(ruleset, self.seat - 1) :: ruleset.sides]
        piece = self.piece and MOVES[self.amount]
        if self.kind == "played" and ruleset.trains and not self.rule.endswith("opening"):
            train = MOVES[self.amount].end  # an arm that a later double adds has no name
            if train < ruleset.trains:
                owner, is_own = names[train : train + 1], train == self.seat - 1
                return say("events.played-on", who=[names[self.seat - 1]], piece=piece, owner=owner, is_own=is_own)
        if self.kind == "went-out" and ruleset.values["going-out"].word == "everyone":
            return say("events.all-out", who=[names[self.seat - 1]])
        key = self.rule if self.kind == "bonus" else self.kind
        return say(f"events.{key}", who=[names[self.seat - 1]], side=side, piece=piece, amount=abs(self.amount))

    def seen_from(self, seat: int) -> "Event":
        return self._replace(amount=HIDDEN) if self.kind in PRIVATE_KINDS and seat != self.seat else self


#: None only in a partial hand, where it depends on an unseen piece. Written so, other code need not check for that.
Score = int | Any


class Unknown(NamedTuple):
    """What a partial hand leaves open. `scores` and `totals` have a bit for each side."""

    scores: int = 0
    winners: bool = False
    totals: int = 0
    pool: bool = False
    ties: bool = False
    finished: bool = False
    match_winners: bool = False
    scored: int = 0
    """Of the sides whose totals are unknown, those that have surely scored, where a rule asks."""


class Outcome(NamedTuple):
    """Why a hand ended, apart from who won it."""

    ending: Literal["out", "blocked", "target", "unfinished"]
    winners: tuple[int, ...] | Any
    scores: tuple[Score, ...]
    """One for each seat: partners each show their side's, and counters paid are negative."""
    pool: Score


@lru_cache
def seat_names(ruleset: Ruleset) -> tuple[str, ...]:
    return tuple(say("common.seat", seat=seat + 1) for seat in range(ruleset.players))


def events_of(rows: Iterable[tuple[Kind, int, int, str]], step: int) -> Iterator[Event]:
    """Rows of the kernel's log, which follow this many moves."""
    for kind, seat, amount, rule in rows:
        step += kind in MOVE_KINDS
        yield Event(kind, seat + 1, amount, rule, step)


def extended(line: tuple[Laid, ...], events: Iterable[Event], roots: Sequence[int]) -> tuple[Laid, ...]:
    """The line after these further events. `roots` has the index of the piece on which each end's arm begins."""
    for event in events:
        if event.kind in ("turned-up", "played"):
            move = MOVES[event.amount]
            against = piece_at(line, move.end, roots) if line else None
            line += (Laid(move.near, move.far, move.end, against, event.seat, event.step),)
    return line


def piece_at(line: Sequence[Laid], end: int, roots: Sequence[int]) -> int:
    """The index of the piece that shows at an end."""
    on_this_arm = (index for index in range(len(line) - 1, 0, -1) if line[index].end == end)
    return next(on_this_arm, roots[end])
