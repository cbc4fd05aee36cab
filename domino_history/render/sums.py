"""The arithmetic behind a score, written out. The results are the engine's own."""

from domino_history.engine import Event, Hand
from domino_history.engine.kernel import codes
from domino_history.engine.kernel.packing import side_of
from domino_history.text import say


def side_pips(hand: Hand) -> list[int]:
    """The pips that each side still holds."""
    return [sum(hand.pips[side :: hand.ruleset.sides]) for side in range(hand.ruleset.sides)]


def ends_sum(hand: Hand, step: int) -> str:
    """What the ends showed after a move that scored: `4-4 (8) + 2 = 10`."""
    position = hand.at(step)
    ends = position.ends
    if hand.rule_codes.play_scoring == codes.EQUAL_ENDS:
        one_double = position.line[1:] and any(position.line[end.at].piece.is_double for end in ends[:2])
        return say("play.sum.equal-ends", number=ends[0].number, double=one_double)
    counts = [(position.end_pips(end), end.number) for end in ends if not end.is_tip]
    doubles_first = sorted(counts, key=lambda pair: (pair[0] > pair[1], pair), reverse=True)
    terms = [f"{number}-{number} ({count})" if count > number else str(count) for count, number in doubles_first]
    return f"{' + '.join(terms)} = {sum(count for count, _ in counts)}"


def pips_sum(hand: Hand, scored: Event) -> str:
    """How the pips that were left came to a winner's score: `37 − 22 = 15`. Nothing, if no sum is needed."""
    rules = hand.rule_codes
    method = rules.out_score if hand.outcome.ending == "out" else rules.block_score
    if method == codes.ONE_POINT:
        return ""
    others = side_pips(hand)
    own = others.pop(side_of(rules, scored.seat - 1)) * (method != codes.OTHERS_PIPS)
    if len(others) == 1 and not own:  # the other side's seats, one by one
        others = list(hand.pips[side_of(rules, scored.seat) :: 2])
    count = next((e.amount for e in hand.events if e.kind == "rounded" and e.seat == scored.seat), scored.amount)
    working = " + ".join(map(str, others)) + (f" {'−' if method == codes.DIFFERENCE else '+'} {own}" if own else "")
    if is_a_sum := own or others[1:]:
        working = f"{working} = {count}" if count else say("play.sum.nothing", terms=working)
    if count != scored.amount:
        return say("play.sum.rounded", sum=working, amount=scored.amount)
    return working if is_a_sum else ""
