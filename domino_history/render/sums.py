"""The arithmetic behind a score, written out. Every term and every result is the kernel's own."""

from domino_history.engine import Event, Hand
from domino_history.engine.kernel import codes
from domino_history.engine.kernel.line import end_count, ends_total
from domino_history.engine.kernel.scoring import side_sum


def ends_sum(hand: Hand, step: int) -> str:
    """What the ends showed after a move that scored: `4-4 (8) + 2 = 10`."""
    position = hand.at(step)
    table, ends = position.state, position.ends
    if hand.rule_codes.play_scoring == codes.EQUAL_ENDS:
        one_double = position.line[1:] and any(position.line[end.at].piece.is_double for end in ends[:2])
        return f"both ends show {ends[0].number}{', with a double' if one_double else ''}"
    counts = [(end_count(table, end.end), end.number) for end in ends if not end.is_tip]
    doubles_first = sorted(counts, key=lambda pair: (pair[0] > pair[1], pair), reverse=True)
    terms = [f"{number}-{number} ({count})" if count > number else str(count) for count, number in doubles_first]
    return f"{' + '.join(terms)} = {ends_total(table)}"


def pips_sum(hand: Hand, scored: Event) -> str:
    """How the pips that were left came to a winner's score: `37 − 22 = 15`. Nothing, if no sum is needed."""
    rules, table = hand.rule_codes, hand.state
    way = rules.out_score if hand.outcome.ending == "out" else rules.block_score
    if way == codes.ONE_POINT:
        return ""
    side = (scored.seat - 1) % rules.sides
    own = side_sum(rules, table.pips, side) if way != codes.OTHERS_PIPS else 0
    others = [side_sum(rules, table.pips, other) for other in range(rules.sides) if other != side]
    if len(others) == 1 and not own:
        others = table.pips[1 - side : rules.players : 2]
    count = next((e.amount for e in hand.events if e.kind == "rounded" and e.seat == scored.seat), scored.amount)
    terms = " + ".join(map(str, others)) + (f" {'−' if way == codes.DIFFERENCE else '+'} {own}" if own else "")
    working = terms if len(others) == 1 and not own else f"{terms} = {count}" if count else f"{terms} leaves nothing"
    if count != scored.amount:
        return f"{working}, rounded to {scored.amount}"
    return working if own or others[1:] else ""
