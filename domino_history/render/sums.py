"""The sum behind a score, written out for the score sheet. The results are the engine's own."""

from domino_history.engine import Event, Hand
from domino_history.engine.kernel import codes
from domino_history.engine.kernel.packing import side_of
from domino_history.engine.kernel.scoring import rounded
from domino_history.text import say

FLAT_SCORES = ("one-point", "point")


def side_pips(hand: Hand) -> list[int]:
    """The pips that count against each side."""
    return [sum(hand.pips_counted[side :: hand.ruleset.sides]) for side in range(hand.ruleset.sides)]


def ends_sum(hand: Hand, step: int) -> str:
    """What the ends showed after a move that scored: `4-4 (8) + 2 = 10`."""
    position = hand.at(step)
    ends = position.ends
    if hand.rule_codes.play_scoring == codes.EQUAL_ENDS:
        one_double = position.line[1:] and any(position.line[end.at].piece.is_double for end in ends[:2])
        return say("play.sum.equal-ends", number=ends[0].number, double=one_double)
    counts = [
        (position.end_pips(end), end.number)
        for end in ends
        if not (end.is_tip or (end.train is not None and not end.at))
    ]
    doubles_first = sorted(counts, key=lambda pair: (pair[0] > pair[1], pair), reverse=True)
    terms = [f"{number}-{number} ({count})" if count > number else str(count) for count, number in doubles_first]
    return f"{' + '.join(terms)} = {sum(count for count, _ in counts)}"


def pips_sum(hand: Hand, event: Event) -> str:
    """How the pips that were left came to a side's score: `37 − 22 = 15`. Nothing, if no sum is needed."""
    method = hand.ruleset.values[event.rule].word
    if None in hand.pips_counted:
        return ""
    times = next((each.amount for each in hand.events if each.kind == "multiplied"), 1)
    payers = len({each.seat for each in hand.events if each.rule == "paid-by"})
    if method == "settle-differences":
        working = _differences(hand, event.seat, event.kind == "loses")
    elif hand.rule_codes.paid_by != codes.NOBODY and not payers:
        return ""
    else:
        points = event.amount // (times * max(1, payers))
        working = "" if method in FLAT_SCORES else _winners_sum(hand, event.seat, method, points)
        working = working or (str(points) if points != event.amount else "")
    if times > 1 and event.amount:
        working = say("play.sum.times", sum=working, times=times)
    return say("play.sum.from-each", sum=working, count=payers) if payers > 1 and event.amount else working


def _differences(hand: Hand, seat: int, is_paying: bool) -> str:
    """What a side gets from each other side or, if it pays on balance, gives to each: `10 + 32 − 4 = 38`."""
    others = [rounded(hand.rule_codes, 0, pips, None) for pips in side_pips(hand)]
    own = others.pop(side_of(hand.ruleset, seat - 1))
    first, *rest = gains = [own - other if is_paying else other - own for other in others]
    if not rest:
        return str(abs(first)) if any(event.kind == "multiplied" for event in hand.events) else ""
    terms = "".join([str(first), *(f" {'-' if gain < 0 else '+'} {abs(gain)}" for gain in rest)])
    return f"{terms} = {sum(gains)}".replace("-", "−")


def _winners_sum(hand: Hand, seat: int, method: str, points: int) -> str:
    others = side_pips(hand)
    own = others.pop(side_of(hand.ruleset, seat - 1)) * (method != "others-pips")
    if len(others) == 1 and not own:  # the other side's seats, one by one
        others = list(hand.pips_counted[side_of(hand.ruleset, seat) :: 2])
    count = next((event.amount for event in hand.events if event.kind == "rounded" and event.seat == seat), points)
    working = " + ".join(map(str, others)) + (f" {'−' if method == 'difference' else '+'} {own}" if own else "")
    if is_a_sum := own or others[1:]:
        working = f"{working} = {count}" if count else say("play.sum.nothing", terms=working)
    if count != points:
        unit = hand.rule_codes.round_unit
        return say("play.sum.rounded", sum=working, amount=points * unit, unit=unit > 1 and unit, points=points)
    return working if is_a_sum else ""
