"""The end of a hand: who won, what it is worth, and whether the match goes on."""

from domino_history.engine.kernel import word
from domino_history.engine.kernel.holding import highest_double
from domino_history.engine.kernel.state import NO_SEAT, WENT_OUT, Log, Rules, Table


def credit(table: Table, side: int, amount: int) -> None:
    table.scores[side] += amount
    table.totals[side] += amount


def side_sum(rules: Rules, by_seat: list[int], side: int) -> int:
    total, seat = 0, side
    while seat < rules.players:  # compiled, a range with a step costs a division
        total += by_seat[seat]
        seat += rules.sides
    return total


def settle(rules: Rules, table: Table, ending: int, log: Log) -> None:
    out = ending == WENT_OUT
    table.ending = ending
    best = best_sides(rules, table, rules.out_winner if out else rules.block_winner)
    table.tied = 1 if best and not is_single(best) else 0
    table.winners = break_tie(rules, table, best) if table.tied else best
    if log is not None:
        log_ending(rules, table, log)
    score = rules.out_score if out else rules.block_score
    if score != word.COUNTERS and score != word.POOL:
        score_points(rules, table, score, log)
    if score == word.COUNTERS or table.pool:
        move_counters(rules, table, score == word.COUNTERS, log)
    table.hands += 1
    table.next_leader = next_leader(rules, table)
    table.match_over = 1 if match_is_over(rules, table) else 0
    if log is not None and table.match_over:
        log.append(("match-over", NO_SEAT, table.hands, "match"))


def best_sides(rules: Rules, table: Table, way: int) -> int:
    """A bit for each side that has won, or that is level for the win."""
    if way == word.PLAYER:
        return 1 << table.turn % rules.sides
    if way == word.NOBODY:
        return 0
    if way == word.WITHOUT_DOUBLE:
        clean = (1 << rules.sides) - 1
        for seat in range(rules.players):
            if highest_double(rules, table, seat) >= 0:
                clean &= ~(1 << seat % rules.sides)
        if is_single(clean):
            return clean
    return least_sides(rules, table.pips, (1 << rules.sides) - 1)


def break_tie(rules: Rules, table: Table, level: int) -> int:
    if rules.tie == word.FEWEST_PIECES:
        level = least_sides(rules, table.count, level)
    return level if is_single(level) or rules.tie == word.SHARE else 0


def least_sides(rules: Rules, by_seat: list[int], among: int) -> int:
    """Those of some sides whose seats add up to least."""
    sides = least = 0
    for side in range(rules.sides):
        if among >> side & 1:
            total = side_sum(rules, by_seat, side)
            if not sides or total < least:
                sides, least = 1 << side, total
            elif total == least:
                sides |= 1 << side
    return sides


def is_single(bits: int) -> bool:
    return bits != 0 and bits & bits - 1 == 0


def score_points(rules: Rules, table: Table, score: int, log: Log) -> None:
    """Sides that share a win are still each other's opponents."""
    all_pips = 0
    for seat in range(rules.players):
        all_pips += table.pips[seat]
    for side in range(rules.sides):
        if table.winners >> side & 1:
            own = side_sum(rules, table.pips, side)
            points = all_pips if score == word.ALL_PIPS else all_pips - own
            if score == word.DIFFERENCE:
                points = max(0, points - own)
            if score == word.ONE_POINT:
                points = 1
            elif rules.round_to and points % rules.round_to:
                if log is not None:
                    log.append(("rounded", side, points, "rounding"))
                points = (points + rules.round_to // 2) // rules.round_to * rules.round_to
            credit(table, side, points)
            if log is not None:
                log.append(("scored", side, points, score_rule(table)))


def move_counters(rules: Rules, table: Table, losers_pay: bool, log: Log) -> None:
    """Everything passes through the pool. The winners divide it, and what is over stays."""
    paid = winners = 0
    for side in range(rules.sides):
        if table.winners >> side & 1:
            winners += 1
        elif losers_pay:
            owed = side_sum(rules, table.count, side)
            credit(table, side, -owed)
            paid += owed
            if log is not None:
                log.append(("paid" if table.winners else "pooled", side, owed, score_rule(table)))
    table.pool += paid
    share = table.pool // max(winners, 1)
    for side in range(rules.sides):
        if table.winners >> side & 1:
            credit(table, side, share)
            table.pool -= share
            if log is not None and paid:
                log.append(("received", side, paid // winners, score_rule(table)))
            if log is not None and share > paid // winners:
                log.append(("took-pool", side, share - paid // winners, score_rule(table)))


def next_leader(rules: Rules, table: Table) -> int:
    if rules.next_leader == word.WINNER:
        for step in range(rules.players):  # among several winners, the first from whoever moved last
            seat = (table.turn + step) % rules.players
            if table.winners >> seat % rules.sides & 1:
                return seat
    return (table.leader + 1) % rules.players


def match_is_over(rules: Rules, table: Table) -> bool:
    if not rules.target:
        return table.hands >= rules.hands and not (table.pool and rules.last_pool == word.PLAY_ON)
    top, leaders = rules.target, 0
    for side in range(rules.sides):
        if table.totals[side] > top:
            top, leaders = table.totals[side], 0
        if table.totals[side] == top:
            leaders += 1
    return leaders == 1


def match_winners(rules: Rules, table: Table) -> int:
    """A bit for each side with the highest total, once the match is over; none, if all are level."""
    winners = top = 0
    for side in range(rules.sides):
        if not winners or table.totals[side] > top:
            winners, top = 1 << side, table.totals[side]
        elif table.totals[side] == top:
            winners |= 1 << side
    return winners if table.match_over and winners != (1 << rules.sides) - 1 else 0


def margin(rules: Rules, table: Table, side: int) -> int:
    """How far a side's score for the hand is ahead of each other side's, added up."""
    total = 0
    for other in range(rules.sides):
        total += table.scores[side] - table.scores[other]
    return total


def score_rule(table: Table) -> str:
    return "out-score" if table.ending == WENT_OUT else "block-score"


def log_ending(rules: Rules, table: Table, log: Log) -> None:
    assert log is not None
    out = table.ending == WENT_OUT
    rule = "out-winner" if out else "block-winner"
    log.append(("went-out", table.turn, 0, rule) if out else ("blocked", NO_SEAT, 0, rule))
    for seat in range(rules.players):
        if table.count[seat]:
            log.append(("holds", seat, table.pips[seat], score_rule(table)))
    if table.tied:
        rule = "tie"
    for side in range(rules.sides):
        if table.winners >> side & 1:
            log.append(("won", side, 0, rule))
    if not table.winners:
        log.append(("no-winner", NO_SEAT, 0, rule))
