"""The score sheet, itemised from a hand's events with the sums written out. The results are the engine's own."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from domino_history.engine import Event, Hand, Match
from domino_history.engine.events import SCORE_RULES, seat_names
from domino_history.engine.kernel import codes
from domino_history.engine.kernel.packing import side_of
from domino_history.render.markup import Markup, element
from domino_history.rules import Rule, Ruleset
from domino_history.text import commas, listed, say

_EXPLAINS = ("went-out", "blocked", "holds", "won", "no-winner", "rounded")
_COUNTS = ("staked", "scored", "paid", "pooled", "received", "took-pool")


class Item(NamedTuple):
    text: str
    amounts: tuple[int | None, ...]
    """One for each side; None where the item does not touch it."""
    rule: Rule | None = None


class Sheet(NamedTuple):
    title: str
    sides: tuple[str, ...]
    items: tuple[Item, ...]
    totals: tuple[Item, ...]


def side_names(ruleset: Ruleset, names: Sequence[str] = ()) -> tuple[str, ...]:
    """`names` has one for each seat."""
    sides, seats = ruleset.sides, range(1, ruleset.players + 1)
    return tuple(
        listed(names[side::sides]) if names else say("play.side", seats=seats[side::sides]) for side in range(sides)
    )


def hand_sheet(hand: Hand, names: Sequence[str] = (), subject: str = "") -> Sheet:
    """What has been scored so far, and why. It gives away no hidden piece before the hand is over."""
    ruleset, sides = hand.ruleset, hand.ruleset.sides
    items = [
        Item(itemised(event, hand, names), _amounts(event, ruleset), ruleset[event.rule])
        for event in hand.events
        if event.kind in _EXPLAINS + _COUNTS and not (event.kind == "holds" and _ignores_pips(hand))
    ]
    totals = [Item(say("play.sheet.total.hand"), hand.outcome.scores[:sides])]
    if hand.number > 1:
        totals.append(Item(say("play.sheet.total.running"), hand.totals[:sides]))
    title = say("play.sheet.title", subject=subject, counters=ruleset.in_counters, pool=hand.outcome.pool)
    return Sheet(title, side_names(ruleset, names), tuple(items), tuple(totals))


def match_sheet(match: Match, names: Sequence[str] = (), subject: str = "") -> Sheet:
    """A row for each hand. A `subject` goes in front of the title."""
    ruleset, sides = match.ruleset, match.ruleset.sides

    def row(hand: Hand) -> Item:
        ending = say(f"play.sheet.ending.{hand.outcome.ending}")
        return Item(say("play.sheet.hand", number=hand.number, ending=ending), hand.outcome.scores[:sides])

    total = Item(say("play.sheet.total.final" if match.finished else "play.sheet.total.so-far"), match.totals[:sides])
    title = say("play.sheet.title", subject=subject, counters=ruleset.in_counters, pool=match.pool)
    return Sheet(title, side_names(ruleset, names), tuple(map(row, match.hands)), (total,))


def match_result(match: Match, names: Sequence[str] = (), cheer: bool = False) -> str:
    """Who has won the match, or that it has ended level. Nothing, if it is unfinished."""
    if not match.winners:
        return say("play.match-level") if match.finished else ""
    return say("play.match-won", cheer=cheer, **winners_named(match.winners, match.ruleset, names))


def winners_named(seats: Sequence[int], ruleset: Ruleset, names: Sequence[str]) -> dict[str, object]:
    """A sentence's subject, which is `sides`; its verb agrees with `players`."""
    sides = [side for seat, side in enumerate(side_names(ruleset, names), 1) if seat in seats]
    return {"sides": sides, "players": [(names or seat_names(ruleset))[seat - 1] for seat in seats]}


def sheet_html(sheet: Sheet, cite: Callable[[Rule], object] | None = None) -> Markup:
    """A table. `cite` makes whatever follows an item to say which rule is behind it."""

    def row(item: Item) -> Markup:
        text = item.text if isinstance(item.text, Markup) else _unbroken(item.text)
        heading = element("th", text, [" ", cite(item.rule)] if cite and item.rule else None, scope="row")
        return element("tr", heading, (element("td", amount) for amount in item.amounts))

    return element(
        "table",
        element("caption", sheet.title),
        element("thead", element("tr", element("td"), (element("th", side, scope="col") for side in sheet.sides))),
        element("tbody", map(row, sheet.items)),
        element("tfoot", map(row, sheet.totals)),
        class_="dh-sheet",
    )


def _unbroken(text: str) -> list[str]:
    """A narrow column would otherwise break a piece's name at its hyphen."""
    parts = re.split(r"(\d+-\d+)", text)
    return [element("span", part, style="white-space:nowrap") if at % 2 else part for at, part in enumerate(parts)]


def _ignores_pips(hand: Hand) -> bool:
    """Whether the scoring counts pieces alone, so that listing pips would mislead."""
    ending = "out" if hand.outcome.ending == "out" else "block"
    winner, score = (hand.ruleset.values[f"{ending}-{part}"].word for part in ("winner", "score"))
    return winner in ("player", "nobody") and score in ("counters", "pool", "one-point")


def itemised(event: Event, hand: Hand, names: Sequence[str]) -> str:
    """An event of the scoring as a sentence, with the pieces or the sum behind it."""
    ruleset, amount = hand.ruleset, event.amount
    names = names or seat_names(ruleset)
    if event.kind == "holds" or (event.kind in ("paid", "pooled") and ruleset.sides == ruleset.players):
        pieces = commas(hand.holding(event.seat))
        return say(f"play.sheet.{event.kind}", who=[names[event.seat - 1]], amount=amount, pieces=pieces)
    if event.kind != "scored":
        return event.tell(ruleset, names)
    piece = event.rule == "play-scoring" and next(laid.piece for laid in hand.line if laid.step == event.step)
    working = ends_sum(hand, event.step) if piece else event.rule in SCORE_RULES and _pips_sum(hand, event)
    side = names[side_of(ruleset, event.seat - 1) :: ruleset.sides]
    return say("play.sheet.scored", side=side, amount=amount, piece=piece, step=event.step, sum=working)


def _amounts(event: Event, ruleset: Ruleset) -> tuple[int | None, ...]:
    sides = ruleset.sides
    if event.kind == "staked":
        return (-event.amount * ruleset.players // sides,) * sides
    scorer = side_of(ruleset, event.seat - 1) if event.kind in _COUNTS else None
    return tuple(event.gain if side == scorer else None for side in range(sides))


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


def _pips_sum(hand: Hand, scored: Event) -> str:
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
