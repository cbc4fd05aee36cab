"""What a hand with unseen pieces carries over to the next, where its outcome is in doubt."""

from collections.abc import Iterator
from itertools import islice, product

from domino_history.engine.events import Unknown
from domino_history.engine.kernel import codes
from domino_history.engine.kernel.state import NO_SEAT, RuleCodes, State
from domino_history.engine.partial.endings import Ending
from domino_history.engine.partial.matching import bits
from domino_history.engine.partial.probing import with_holdings

MAX_OUTCOMES = 200
_FAR = 10**9  # further from any target, and from nought, than a hand can bring a total


def carried(rules: RuleCodes, ended: State, ending: Ending | None, unknown: Unknown) -> State:
    """The outcome that asks least of the next hand."""
    state = ending.state if ending else with_holdings(rules, ended, {})
    state.match_over &= not unknown.finished
    for side in bits(unknown.totals):
        state.totals[side] = -_FAR if rules.exact else 0  # and not a guess, which could end the next hand at a target
    if rules.reset and unknown.totals:  # which would have thrown the lead open
        state.next_leader, state.may_lead = 0, (1 << rules.players) - 1
    return state


def others(rules: RuleCodes, first: State, ending: Ending | None, unknown: Unknown) -> Iterator[State]:
    """The lead may be settled as in a first hand; and a side may have scored, where that can earn it a turn."""
    is_afresh = (rules.reset and unknown.totals) or (ending and ending.may_start_afresh)
    leaders = dict.fromkeys([first.next_leader, NO_SEAT if is_afresh else first.next_leader])
    earns_a_turn = rules.first_score and rules.extra_turn == codes.TURN_AFTER_DOUBLE_OR_SCORE
    sides = list(bits(unknown.totals if earns_a_turn else 0))
    levels = dict.fromkeys((-_FAR if rules.exact else 0, 0, _FAR, -_FAR))
    for *totals, leader in islice(product(*[levels] * len(sides), leaders), 1, MAX_OUTCOMES):
        state = with_holdings(rules, first, {})
        if leader == NO_SEAT:
            state.next_leader, state.may_lead = NO_SEAT, 0
        for side, total in zip(sides, totals, strict=True):
            state.totals[side] = total
        yield state
