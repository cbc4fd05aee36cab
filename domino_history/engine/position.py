"""What can be asked of a hand: the kernel's state, in the names that people use."""

from abc import ABC, abstractmethod
from itertools import takewhile
from typing import Final

from domino_history.engine.events import (
    ENDING_KINDS,
    Event,
    Outcome,
    Score,
    Unknown,
    piece_at,
    seat_names,
)
from domino_history.engine.kernel.counting import counts, recount
from domino_history.engine.kernel.ends import allowed_ends, end_pips
from domino_history.engine.kernel.holding import copies_held
from domino_history.engine.kernel.line import is_marked, train_of
from domino_history.engine.kernel.packing import end_of, has_bit, number_of, side_of
from domino_history.engine.kernel.state import PLAYING, RuleCodes, State
from domino_history.engine.pieces import End, Laid, Piece
from domino_history.errors import whole_number
from domino_history.rules import Ruleset
from domino_history.text import say

ENDINGS: Final = ("unfinished", "out", "blocked", "target")  # in the kernel's order


class Position(ABC):
    ruleset: Ruleset
    rule_codes: RuleCodes
    state: State
    stock_is_known: bool
    _before: State | None
    """The match as the last hand left it."""
    players: tuple[str, ...] = ()
    """Their names, if its record gives them."""
    left: tuple[tuple[Piece, ...], ...] = ()
    """What each seat showed at the end, if its record says."""
    written_scores: tuple[int | None, ...] = ()
    """As they were written at the table, if its record says."""
    is_partial = False
    """Some pieces were not seen. What depends on them is then None."""
    is_ambiguous = False
    """Who made its moves hangs on an earlier hand's unknown result, and is only assumed."""
    leader_is_known, may_be_blocked, may_be_at_target, unknown = True, False, False, Unknown()

    @property
    @abstractmethod
    def events(self) -> tuple[Event, ...]: ...

    @property
    @abstractmethod
    def line(self) -> tuple[Laid, ...]: ...

    @property
    def carried(self) -> State:
        """The match as the next hand finds it."""
        return self.state

    @property
    def number(self) -> int:
        """Its place in the match, from 1."""
        return self._before.hands + 1 if self._before else 1

    @property
    def deal(self) -> tuple[tuple[Piece, ...], ...]:
        size = self.rule_codes.hand_size
        return tuple(self._pieces(seat * size, (seat + 1) * size) for seat in range(self.rule_codes.players))

    @property
    def stock(self) -> tuple[Piece, ...] | None:
        """The undealt pieces, in the order drawn or turned up; None if that was not given."""
        dealt = self.rule_codes.players * self.rule_codes.hand_size
        return self._pieces(dealt, self.rule_codes.size) if self.stock_is_known else None

    def _pieces(self, start: int, stop: int) -> tuple[Piece, ...]:
        return tuple(map(Piece.from_code, self.state.pieces[start:stop]))

    @property
    def stock_size(self) -> int:
        """How many pieces are still face down."""
        return self.rule_codes.size - self.state.next_in_stock

    @property
    def leader(self) -> int:
        return self.state.leader + 1

    @property
    def leaders_to_choose(self) -> tuple[int, ...]:
        """The last hand's winners, where the rules let them choose which of them leads this one."""
        may_lead = self._before.may_lead if self._before else 0
        return tuple(seat for seat in self.seats if has_bit(may_lead, seat - 1)) if may_lead.bit_count() > 1 else ()

    @property
    def turn(self) -> int:
        return self.state.turn + 1

    @property
    def seats(self) -> range:
        return range(1, self.rule_codes.players + 1)

    @property
    def names(self) -> tuple[str, ...]:
        """One for each seat: its player's, or else its number's."""
        return self.players or seat_names(self.ruleset)

    def called(self, seat: int) -> str:
        """A seat as it is named within a sentence."""
        return self.players[seat - 1] if self.players else say("errors.seat", seat=seat)

    def seats_of(self, sides: int) -> tuple[int, ...]:
        """The seats of some sides, which the kernel gives as a bit for each."""
        return tuple(seat for seat in self.seats if has_bit(sides, side_of(self.rule_codes, seat - 1)))

    def holding(self, seat: int) -> tuple[Piece, ...]:
        """What a seat holds now, highest first."""
        index = whole_number("seat", seat, 1, self.rule_codes.players) - 1
        rules, state, pieces = self.rule_codes, self.state, dict.fromkeys(reversed(self.ruleset.pieces))
        return tuple(Piece(a, b) for a, b in pieces for _ in range(copies_held(rules, state, index, a, b)))

    def could_hold(self, seat: int) -> tuple[Piece, ...]:
        """The pieces that a seat holds in at least one deal that fits, highest first."""
        return tuple(dict.fromkeys(self.holding(seat)))

    def discards(self, seat: int) -> tuple[Piece, ...]:
        """What a seat has laid face down, in order."""
        index = whole_number("seat", seat, 1, self.rule_codes.players) - 1
        made = self.state.extras.discards[: self.state.extras.discard_count]
        return tuple(Piece.from_code(discard) for discard in made if end_of(discard) == index)

    @property
    def pips(self) -> tuple[Score, ...]:
        """The pips that each seat holds now."""
        return tuple(self.state.pips[: self.rule_codes.players])

    @property
    def pips_counted(self) -> tuple[Score, ...]:
        """What would count against each seat if the hand ended now: with its discards, and any special worth."""
        recount(self.rule_codes, self.state)
        return tuple(counts(self.rule_codes, self.state)[: self.rule_codes.players])

    @property
    def marked(self) -> tuple[int, ...]:
        """The seats whose trains are open to everyone."""
        has_trains = self.rule_codes.trains and self.state.num_ends
        return tuple(seat for seat in self.seats if has_trains and is_marked(self.state, seat - 1))

    @property
    def ends(self) -> tuple[End, ...]:
        rules, state, line = self.rule_codes, self.state, self.line
        allowed, roots = allowed_ends(rules, state), state.branches.root
        ends = []
        for end in range(state.num_ends):
            at = piece_at(line, end, roots)
            is_tip = end >= (rules.trains or min(2, rules.first_ends)) and at == roots[end]
            is_open, is_owed = bool(has_bit(allowed, end)), bool(has_bit(state.unfilled, end))
            train = (train_of(rules, state, end) + 1) % (rules.players + 1) if rules.trains else None
            ends.append(End(end, number_of(state.face[end]), at, is_tip, is_open, is_owed, train))
        return tuple(ends)

    def end_pips(self, end: End) -> int:
        """What an end adds to the total of the ends, in a game that scores it."""
        return end_pips(self.rule_codes, self.state, end.end)

    @property
    def outcome(self) -> Outcome:
        """How the hand ended; until it does, the scores and the pool so far."""
        state, unknown = self.carried, self.unknown
        winners, pool = None if unknown.winners else self.seats_of(state.winners), None if unknown.pool else state.pool
        ending = PLAYING if self.is_ambiguous else state.ending
        return Outcome(ENDINGS[ending], winners, self._by_seat(state.scores, unknown.scores), pool)

    @property
    def totals(self) -> tuple[Score, ...]:
        """The match's scores, with this hand's so far."""
        return self._by_seat(self.carried.totals, self.unknown.totals)

    @property
    def in_play(self) -> tuple[Score, ...]:
        """What each seat's side scored before the hand ended."""
        points = [0] * self.rule_codes.sides
        for event in takewhile(lambda event: event.kind not in ENDING_KINDS, self.events):
            points[side_of(self.rule_codes, event.seat - 1)] += event.gain
        return self._by_seat(points, 0)

    @property
    def written_by_side(self) -> tuple[Score, ...]:
        """The `written_scores`, as ours are given. Partners' may have been written twice, or once beside a nil."""
        sides = self.rule_codes.sides
        given = [[score for score in self.written_scores[side::sides] if score is not None] for side in range(sides)]
        return self._by_seat([sum(set(each)) for each in given], sum((not each) << n for n, each in enumerate(given)))

    @property
    def differs_from_written(self) -> bool:
        return any(
            None not in pair and pair[0] != pair[1]
            for pair in zip(self.written_by_side, self.outcome.scores, strict=True)
        )

    @property
    def unsettled(self) -> tuple[int, ...]:
        """The seats whose unseen pieces would settle the score."""
        return ()

    def _by_seat(self, by_side: list[int], unknown: int) -> tuple[Score, ...]:
        scores: list[Score] = by_side[: self.rule_codes.sides]
        if unknown:
            scores = [None if has_bit(unknown, side) else score for side, score in enumerate(scores)]
        return tuple(scores * (self.rule_codes.players // self.rule_codes.sides))
