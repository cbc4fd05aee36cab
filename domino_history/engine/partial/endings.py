"""What is certain about the end of a hand, when some of the pieces that were left are unseen.

The kernel scores the hand with the lightest and the heaviest of the unseen pieces, in the combinations that are best
and worst for each side. A side's fortune rises and falls with those weights, so whatever comes out the same each time
is so for every deal. Where a rule breaks that order, what it touches counts as unknown.

A piece that could only be worked out from the passes and draws counts as unseen: one slip at the table would change it.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from domino_history.engine.events import Event, Unknown, events_of
from domino_history.engine.kernel import codes
from domino_history.engine.kernel.leading import pass_the_lead
from domino_history.engine.kernel.packing import end_of, halves_of, has_bit, is_single, pack_play, side_of
from domino_history.engine.kernel.scoring import settle
from domino_history.engine.kernel.state import BLOCKED, NO_SEAT, Log, RuleCodes, State
from domino_history.engine.kernel.totals import match_winners
from domino_history.engine.partial.probing import with_holdings
from domino_history.engine.pieces import Piece

Seats = tuple[int, ...]
#: By seat, the pieces that count at the end, whether held or discarded.
Holdings = dict[int, list[int]]

LIGHT, HEAVY = -1, 1
_BY_SEAT = (codes.LIGHTEST_HAND, codes.BLOCKER_OR_PREVIOUS, codes.BLOCKER_OR_NEXT)
_SUMS = (codes.OTHERS_PIPS, codes.ALL_PIPS, codes.DIFFERENCE)


class Left(NamedTuple):
    """The pieces that count against each seat."""

    shown: Sequence[list[int]]
    unseen: Sequence[int | None]
    """How many more it has; None for any number from one."""
    rest: Sequence[int]
    """The pieces that those can be."""

    def heaviest(self, seats: Seats, weight: Callable[[int], int]) -> Holdings:
        """The holdings that give some seats together the greatest weight."""
        rest, holdings = sorted(self.rest, key=weight), {}
        for seat in sorted(seats, key=lambda seat: self.unseen[seat] is None):
            count = self.unseen[seat]
            if count is None:
                waiting = sum(self.unseen[each] is None and each not in holdings for each in seats)
                count = len(rest) - waiting + 1 if weight(rest[-1]) > 0 else 1
            holdings[seat] = self.shown[seat] + [rest.pop() for _ in range(count)]
        return holdings


class _Trial(NamedTuple):
    state: State
    events: list[Event]


class Ending:
    counts: list[int | None]
    """What counts against each seat."""
    unknown: Unknown

    def __init__(self, rules: RuleCodes, starts: Sequence[State], left: Left, step: int) -> None:
        """`starts` has each way that the hand may have stood, but for the pieces left, just before it was scored."""
        self._rules, self._starts, self._left, self._step = rules, starts, left, step
        # The piece's code is part of its weight, so that the lightest and heaviest are the same only if no other fits.
        self._extreme = cache(lambda group, sign: left.heaviest(group, lambda p: sign * (rules.worth[p] << 16 | p)))
        self._seats = seats = tuple(range(rules.players))
        is_blocked = starts[0].ending == BLOCKED
        self._way = rules.block_winner if is_blocked else rules.out_winner
        self._score = rules.block_score if is_blocked else rules.out_score

        self._ranges = [[sorted(self._extreme((seat,), sign)[seat]) for sign in (LIGHT, HEAVY)] for seat in seats]
        weights = [{sum(rules.worth[piece] for piece in pieces) for pieces in both} for both in self._ranges]
        self.counts = [None if _differ(each) else min(each) for each in weights]
        self._corners = self._best_and_worst()
        is_erratic = self._turns_on_single_pieces()
        winners = is_erratic or _differ(trial.state.winners for trial in self._corners)
        self._scored = self._corners if winners else self._by_elimination() or self._corners
        has_pool = self._score == codes.COUNTERS or starts[0].pool > 0
        is_paid = rules.paid_by != codes.NOBODY
        is_paid_by_rank = is_paid and rules.paid_by != codes.EVERY_LOSER and None in self.counts
        self._is_unordered = is_erratic or is_paid_by_rank or (winners and (has_pool or is_paid))
        self.unknown = self._unknown(winners, has_pool)

    def _trials(self, groups: Sequence[Seats], corners: Iterable[Sequence[int]]) -> list[_Trial]:
        """Each corner says which of the groups are to be heavy, and which light."""
        distinct = {}
        for signs in corners:
            extremes = map(self._extreme, groups, signs)
            holdings = {seat: pieces for extreme in extremes for seat, pieces in extreme.items()}
            distinct[str(sorted(holdings.items()))] = holdings
        return [self._trial(start, holdings) for holdings in distinct.values() for start in self._starts]

    def _trial(self, start: State, holdings: Holdings) -> _Trial:
        held, made = {seat: pieces[:] for seat, pieces in holdings.items()}, start.extras.discard_count
        discards = [pack_play(s, *halves_of(held[s].pop(0))) for s in map(end_of, start.extras.discards[:made])]
        state = with_holdings(self._rules, start, held)
        state.extras.discards[:made] = discards
        log: Log = []
        settle(self._rules, state, start.ending, log)
        return _Trial(state, list(events_of(log or (), self._step)))

    def _best_and_worst(self) -> list[_Trial]:
        """Everyone light; each side heavy among light ones; and the reverse of each of these."""
        rules, seats = self._rules, self._seats
        stride = rules.players if self._way in _BY_SEAT else rules.sides
        groups = [seats[first::stride] for first in range(stride)]
        corners = [
            [HEAVY if side_of(rules, g[0]) == side else LIGHT for g in groups] for side in range(-1, rules.sides)
        ]
        return self._trials(groups, [*corners, *([-sign for sign in corner] for corner in corners)])

    def _by_elimination(self) -> list[_Trial]:
        """For a sole winner who scores a sum, which can be known although no one loser's pieces are."""
        winners, seats = self._corners[0].state.winners, self._seats
        if not (self._score in _SUMS and is_single(winners)):
            return []
        ours = tuple(seat for seat in seats if has_bit(winners, side_of(self._rules, seat)))
        theirs = tuple(seat for seat in seats if seat not in ours)
        apart = self._trials([ours, theirs], [(HEAVY, LIGHT), (LIGHT, HEAVY)])
        trials = apart + self._trials([seats], [(HEAVY,), (LIGHT,)])
        return trials if all(trial.state.winners == winners for trial in trials) else []

    def _turns_on_single_pieces(self) -> bool:
        """Whether an unseen piece may decide the winner by something other than its weight."""
        is_tied = any(trial.state.tied for trial in self._corners)
        if self._rules.tie == codes.LIGHTEST_PIECE and is_tied and any(light != heavy for light, heavy in self._ranges):
            return True

        def has_a_double(seat: int, sign: int) -> bool:
            pieces = self._left.heaviest((seat,), lambda piece: sign * Piece.from_code(piece).is_double)[seat]
            return any(Piece.from_code(piece).is_double for piece in pieces)

        return self._way == codes.WITHOUT_DOUBLE and (
            self._rules.discards > 0 or any(has_a_double(s, LIGHT) != has_a_double(s, HEAVY) for s in self._seats)
        )

    def _unknown(self, winners: bool, has_pool: bool) -> Unknown:
        rules = self._rules

        def gains(trial: _Trial, side: int) -> tuple[int, ...]:
            return tuple(event.gain for event in trial.events if event.gain and side_of(rules, event.seat - 1) == side)

        scores = sum(_differ(gains(trial, side) for trial in self._scored) << side for side in range(rules.sides))
        if self._is_unordered or (rules.reset and scores):
            scores = (1 << rules.sides) - 1
        winners = winners or bool(rules.exact and scores)
        match = self._is_unordered or _differ(match_winners(rules, trial.state) for trial in self._scored)
        finished = _differ(trial.state.match_over for trial in self._scored) or (match and rules.target > 0)
        return Unknown(scores, winners, scores, winners and has_pool, winners, finished, match)

    @property
    def events(self) -> list[Event]:
        """Those that happen in every deal that fits."""
        unknown, events = self.unknown, []
        for event in self._scored[0].events:
            if event.kind in ("won", "no-winner"):
                alike = [each for trial in self._corners for each in trial.events if each[:2] == event[:2]]
                events += [] if unknown.winners else [min(alike, key=lambda each: each.rule == "tie")]
            elif event.kind in ("holds", "counts"):
                if self._rules.recounts and self._left.unseen[event.seat - 1] != 0:
                    event = event._replace(kind="counts", rule="stuck" if self._rules.discards else "worth")
                events += [event] * (self.counts[event.seat - 1] is not None)
            elif event.kind == "match-over":
                events += [event] * (not unknown.finished)
            elif event.kind in ("went-out", "blocked") or (
                not self._is_unordered and all(event in trial.events for trial in self._scored)
            ):
                events.append(event)
        return events

    def _leads(self) -> set[tuple[int, int]]:
        """Each way in which the lead may have passed, as `next_leader` and `may_lead`."""
        rules = self._rules
        leads = {(trial.state.next_leader, trial.state.may_lead) for trial in self._corners}
        for trial in self._corners if self.unknown.winners else ():
            other = with_holdings(rules, trial.state, {})
            for winners in (0, *(1 << side for side in range(rules.sides))):
                other.winners = winners
                pass_the_lead(rules, other)
                leads.add((other.next_leader, other.may_lead))
        return leads

    @property
    def may_start_afresh(self) -> bool:
        """Whether the next lead may be settled as the first was."""
        return min(self._leads())[0] == NO_SEAT

    @property
    def state(self) -> State:
        """The match after one of the deals, but with the next lead open to any seat to which it may have passed."""
        rules, state, leads = self._rules, with_holdings(self._rules, self._scored[0].state, {}), self._leads()
        state.next_leader = max(leads)[0]
        if state.next_leader == NO_SEAT:
            return state
        if min(leads)[0] == NO_SEAT or (rules.next_leader == codes.LOSER and None in self.counts):
            state.may_lead = (1 << rules.players) - 1
        elif _differ(leads):
            for leader, may_lead in leads:
                state.may_lead |= 1 << leader | may_lead
        return state


def _differ(values: Iterable[object]) -> bool:
    return len(set(values)) > 1
