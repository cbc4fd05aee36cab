"""The end of a hand: who won, what it is worth, and whether the match goes on."""

from domino_history.engine.kernel import codes
from domino_history.engine.kernel.holding import highest_double
from domino_history.engine.kernel.packing import has_bit, side_of
from domino_history.engine.kernel.state import NO_SEAT, WENT_OUT, Log, RuleCodes, State


def credit(state: State, side: int, amount: int) -> None:
    state.scores[side] += amount
    state.totals[side] += amount


def side_sum(rules: RuleCodes, by_seat: list[int], side: int) -> int:
    total, seat = 0, side
    while seat < rules.players:  # compiled, a range with a step costs a division
        total += by_seat[seat]
        seat += rules.sides
    return total


def settle(rules: RuleCodes, state: State, ending: int, log: Log) -> None:
    """End the hand: find its winners, score it, and move the match on."""
    out = ending == WENT_OUT
    state.ending = ending
    best = best_sides(rules, state, rules.out_winner if out else rules.block_winner)
    state.tied = 1 if best and not is_single(best) else 0
    state.winners = break_tie(rules, state, best) if state.tied else best
    if log is not None:
        log_ending(rules, state, log)
    score = rules.out_score if out else rules.block_score
    if score != codes.COUNTERS and score != codes.POOL:
        score_points(rules, state, score, log)
    if score == codes.COUNTERS or state.pool:
        move_counters(rules, state, score == codes.COUNTERS, log)
    state.hands += 1
    state.next_leader = next_leader(rules, state)
    state.match_over = 1 if match_is_over(rules, state) else 0
    if log is not None and state.match_over:
        log.append(("match-over", NO_SEAT, state.hands, "match"))


def best_sides(rules: RuleCodes, state: State, way: int) -> int:
    """A bit for each side that has won, or that is level for the win."""
    if way == codes.PLAYER:
        return 1 << side_of(rules, state.turn)
    if way == codes.NOBODY:
        return 0
    if way == codes.WITHOUT_DOUBLE:
        clean = (1 << rules.sides) - 1
        for seat in range(rules.players):
            if highest_double(rules, state, seat) >= 0:
                clean &= ~(1 << side_of(rules, seat))
        if is_single(clean):
            return clean
    return least_sides(rules, state.pips, (1 << rules.sides) - 1)


def break_tie(rules: RuleCodes, state: State, level: int) -> int:
    if rules.tie == codes.FEWEST_PIECES:
        level = least_sides(rules, state.pieces_held, level)
    return level if is_single(level) or rules.tie == codes.SHARE else 0


def least_sides(rules: RuleCodes, by_seat: list[int], among: int) -> int:
    """Those of some sides whose seats add up to least."""
    sides = least = 0
    for side in range(rules.sides):
        if has_bit(among, side):
            total = side_sum(rules, by_seat, side)
            if not sides or total < least:
                sides, least = 1 << side, total
            elif total == least:
                sides |= 1 << side
    return sides


def is_single(bits: int) -> bool:
    return bits != 0 and bits & bits - 1 == 0


def score_points(rules: RuleCodes, state: State, score: int, log: Log) -> None:
    """Credit each winning side with its points. Sides that share a win are still each other's opponents."""
    all_pips = 0
    for seat in range(rules.players):
        all_pips += state.pips[seat]
    for side in range(rules.sides):
        if has_bit(state.winners, side):
            own = side_sum(rules, state.pips, side)
            points = all_pips if score == codes.ALL_PIPS else all_pips - own
            if score == codes.DIFFERENCE:
                points = max(0, points - own)
            if score == codes.ONE_POINT:
                points = 1
            elif rules.round_to and points % rules.round_to:
                if log is not None:
                    log.append(("rounded", side, points, "rounding"))
                points = (points + rules.round_to // 2) // rules.round_to * rules.round_to
            credit(state, side, points)
            if log is not None:
                log.append(("scored", side, points, score_rule(state)))


def move_counters(rules: RuleCodes, state: State, losers_pay: bool, log: Log) -> None:
    """Everything passes through the pool. The winners divide it, and what is over stays."""
    paid = winners = 0
    for side in range(rules.sides):
        if has_bit(state.winners, side):
            winners += 1
        elif losers_pay:
            owed = side_sum(rules, state.pieces_held, side)
            credit(state, side, -owed)
            paid += owed
            if log is not None:
                log.append(("paid" if state.winners else "pooled", side, owed, score_rule(state)))
    state.pool += paid
    share = state.pool // max(winners, 1)
    for side in range(rules.sides):
        if has_bit(state.winners, side):
            credit(state, side, share)
            state.pool -= share
            if log is not None and paid:
                log.append(("received", side, paid // winners, score_rule(state)))
            if log is not None and share > paid // winners:
                log.append(("took-pool", side, share - paid // winners, score_rule(state)))


def next_leader(rules: RuleCodes, state: State) -> int:
    if rules.next_leader == codes.WINNER:
        for step in range(rules.players):  # among several winners, the first from whoever moved last
            seat = (state.turn + step) % rules.players
            if has_bit(state.winners, side_of(rules, seat)):
                return seat
    return (state.leader + 1) % rules.players


def match_is_over(rules: RuleCodes, state: State) -> bool:
    if not rules.target:
        return state.hands >= rules.hands and not (state.pool and rules.last_pool == codes.PLAY_ON)
    top, leaders = rules.target, 0
    for side in range(rules.sides):
        if state.totals[side] > top:
            top, leaders = state.totals[side], 0
        if state.totals[side] == top:
            leaders += 1
    return leaders == 1


def match_winners(rules: RuleCodes, state: State) -> int:
    """A bit for each side with the highest total, once the match is over; none, if all are level."""
    winners = top = 0
    for side in range(rules.sides):
        if not winners or state.totals[side] > top:
            winners, top = 1 << side, state.totals[side]
        elif state.totals[side] == top:
            winners |= 1 << side
    return winners if state.match_over and winners != (1 << rules.sides) - 1 else 0


def margin(rules: RuleCodes, state: State, side: int) -> int:
    """How far a side's score for the hand is ahead of each other side's, added up."""
    total = 0
    for other in range(rules.sides):
        total += state.scores[side] - state.scores[other]
    return total


def score_rule(state: State) -> str:
    return "out-score" if state.ending == WENT_OUT else "block-score"


def log_ending(rules: RuleCodes, state: State, log: Log) -> None:
    assert log is not None
    out = state.ending == WENT_OUT
    rule = "out-winner" if out else "block-winner"
    log.append(("went-out", state.turn, 0, rule) if out else ("blocked", NO_SEAT, 0, rule))
    for seat in range(rules.players):
        if state.pieces_held[seat]:
            log.append(("holds", seat, state.pips[seat], score_rule(state)))
    if state.tied:
        rule = "tie"
    for side in range(rules.sides):
        if has_bit(state.winners, side):
            log.append(("won", side, 0, rule))
    if not state.winners:
        log.append(("no-winner", NO_SEAT, 0, rule))
