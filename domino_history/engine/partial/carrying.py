"""What a hand with unseen pieces carries over to the next, where its outcome is in doubt.

The next hand's course can hang on that outcome in two ways: its lead may be settled afresh, as in a first hand; and a
small score earns another turn only for a side that has scored before. Each is assumed one way, and then the other.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from domino_history.engine.events import Event, Unknown
from domino_history.engine.hand import Hand
from domino_history.engine.kernel import codes
from domino_history.engine.kernel.ends import ends_score
from domino_history.engine.kernel.packing import has_bit, side_of
from domino_history.engine.kernel.state import NO_SEAT, RuleCodes, State
from domino_history.engine.partial.endings import Ending
from domino_history.engine.partial.matching import bits
from domino_history.engine.partial.probing import with_holdings

_FAR = 10**9  # further from any target, and from nought, than a hand can bring a total


Bounds = dict[int, tuple[int, int]]
"""By side, the least and the most that an unknown total may be."""


class Assumption(NamedTuple):
    """The match as the next hand may find it, and what is still to be tried another way."""

    state: State
    may_start_afresh: bool
    bounds: Bounds


def first_assumption(
    rules: RuleCodes, ended: State, ending: Ending | None, unknown: Unknown, is_ambiguous: bool
) -> Assumption:
    """The one that asks least of the next hand."""
    state = ending.state if ending else with_holdings(rules, ended, {})
    state.match_over &= not unknown.finished
    if is_open := bool(is_ambiguous or (rules.reset and unknown.totals)):  # a reset would have thrown the lead open
        state.next_leader, state.may_lead = 0, (1 << rules.players) - 1
    is_afresh = state.next_leader != NO_SEAT and (is_open or bool(ending and ending.may_start_afresh))
    bounds = {
        side: (-_FAR if _totals_can_fall(rules) else has_bit(unknown.scored, side), _FAR)
        for side in bits(unknown.totals)
    }
    return Assumption(_with_totals(rules, state, bounds), is_afresh, bounds)


def other_assumptions(rules: RuleCodes, tried: Assumption, hands: Iterable[Hand]) -> Iterator[Assumption]:
    """Those under which the next hand would have gone otherwise than these `hands` went. Each leads on to the rest."""
    if tried.may_start_afresh:
        state = with_holdings(rules, tried.state, {})
        state.next_leader, state.may_lead = NO_SEAT, 0
        yield Assumption(state, False, tried.bounds)
    bounds = dict(tried.bounds)
    for side, too_little in _small_scores(rules, hands if bounds and _earns_a_turn(rules) else ()):
        least, most = bounds.get(side, (0, 0))
        if least <= too_little < most:
            below, above = (least, too_little), (too_little + 1, most)
            bounds[side], other = (above, below) if tried.state.totals[side] > too_little else (below, above)
            state = _with_totals(rules, with_holdings(rules, tried.state, {}), {side: other})
            yield Assumption(state, False, bounds | {side: other})


def sure_to_have_scored(rules: RuleCodes, start: State, before: Unknown, events: Iterable[Event]) -> int:
    """A bit for each side whose total is above nought by the end of a hand, whatever its amount."""
    if not _earns_a_turn(rules) or _totals_can_fall(rules):
        return 0
    sides = {side for side in range(rules.sides) if start.totals[side] > 0 and not has_bit(before.totals, side)}
    sides |= {side_of(rules, event.seat - 1) for event in events if event.rule == "play-scoring"}
    return before.scored | sum(1 << side for side in sides)


def _small_scores(rules: RuleCodes, hands: Iterable[Hand]) -> Iterator[tuple[int, int]]:
    """For each play that made too little for a first score: its side, and the highest earlier total to leave it so."""
    for hand in hands:
        for laid in hand.line:
            after, side = hand.at(laid.step).state, side_of(rules, laid.seat - 1)
            if laid.step and not after.ending and 0 < (points := ends_score(rules, after)) < rules.first_score:
                yield side, points * (after.totals[side] > 0) - after.scores[side]


def _with_totals(rules: RuleCodes, state: State, bounds: Bounds) -> State:
    """Each as near nought as it can be; but far from an exact target, or a guess could end the next hand there."""
    for side, (least, most) in bounds.items():
        state.totals[side] = max(least, most, key=abs) if rules.exact else min(max(least, 0), most)
    return state


def _earns_a_turn(rules: RuleCodes) -> bool:
    return bool(rules.first_score) and rules.extra_turn == codes.TURN_AFTER_DOUBLE_OR_SCORE


def _totals_can_fall(rules: RuleCodes) -> bool:
    is_paid = {rules.out_score, rules.block_score} & {codes.COUNTERS, codes.SETTLE_DIFFERENCES}
    return any((is_paid, rules.paid_by != codes.NOBODY, rules.stake_each, rules.has_bonuses, rules.reset, rules.exact))
