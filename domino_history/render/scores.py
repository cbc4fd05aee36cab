"""The score sheet, itemised from a hand's events: the same in the terminal, a notebook and the browser."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from domino_history.engine import Event, Hand, Match
from domino_history.render.markup import Markup, element
from domino_history.render.sums import ends_sum, pips_sum
from domino_history.rules import Rule, Ruleset
from domino_history.text import listed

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
    sides = range(ruleset.sides)
    if names:
        return tuple(listed(names[side :: ruleset.sides]) for side in sides)
    seats = range(1, ruleset.players + 1)
    return tuple(f"Seat{'s' * (len(seats) > len(sides))} {listed(seats[side :: len(sides)])}" for side in sides)


def hand_sheet(hand: Hand, names: Sequence[str] = ()) -> Sheet:
    """What has been scored so far, and why. It gives away no hidden piece before the hand is over."""
    ruleset, sides = hand.ruleset, hand.ruleset.sides
    items = [
        Item(_itemised(event, hand, names), _amounts(event, ruleset), ruleset[event.rule])
        for event in hand.events
        if event.kind in _EXPLAINS + _COUNTS and not (event.kind == "holds" and _pips_are_idle(hand))
    ]
    totals = [Item("This hand", hand.outcome.scores[:sides])]
    if hand.number > 1:
        totals.append(Item("The match so far", hand.totals[:sides]))
    return Sheet(_title(ruleset, hand.outcome.pool), side_names(ruleset, names), tuple(items), tuple(totals))


def match_sheet(match: Match, names: Sequence[str] = ()) -> Sheet:
    """A row for each hand."""
    ruleset, sides = match.ruleset, match.ruleset.sides
    items = [Item(f"Hand {hand.number}: {hand.outcome.ending}", hand.outcome.scores[:sides]) for hand in match.hands]
    total = Item("Total" if match.finished else "Total so far", match.totals[:sides])
    return Sheet(_title(ruleset, match.pool), side_names(ruleset, names), tuple(items), (total,))


def who_won(match: Match, names: Sequence[str] = ()) -> str:
    """`You win the match`, or nothing if nobody has."""
    winners = [side for seat, side in enumerate(side_names(match.ruleset, names), 1) if seat in match.winners]
    singular = len(match.winners) == 1 and winners != ["You"]
    return f"{listed(winners)} win{'s' * singular} the match" if winners else ""


def figure(amount: int | None) -> str:
    """An amount as it stands in a column."""
    return "" if amount is None else str(amount)


def sheet_html(sheet: Sheet, cite: Callable[[Rule], object] | None = None) -> Markup:
    """A table. `cite` makes whatever follows an item to say which rule is behind it."""

    def row(item: Item) -> Markup:
        text = item.text if isinstance(item.text, Markup) else _unbroken(item.text)
        heading = element("th", text, [" ", cite(item.rule)] if cite and item.rule else None, scope="row")
        return element("tr", heading, (element("td", figure(amount)) for amount in item.amounts))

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


def _title(ruleset: Ruleset, pool: int) -> str:
    return f"Score in {'counters' if ruleset.in_counters else 'points'}" + (f"; {pool} in the pool" if pool else "")


def _pips_are_idle(hand: Hand) -> bool:
    """Whether the reckoning counts pieces alone, so that listing pips would mislead."""
    ending = "out" if hand.outcome.ending == "out" else "block"
    winner, score = (hand.ruleset.values[f"{ending}-{part}"].word for part in ("winner", "score"))
    return winner in ("player", "nobody") and score in ("counters", "pool", "one-point")


def _itemised(event: Event, hand: Hand, names: Sequence[str]) -> str:
    text = event.tell(hand.ruleset, names).removesuffix(".")
    if event.kind == "holds" or (event.kind in ("paid", "pooled") and hand.ruleset.sides == hand.ruleset.players):
        return f"{text}{':' if event.kind == 'holds' else ' for'} {', '.join(map(str, hand.holding(event.seat)))}."
    if event.rule == "play-scoring":
        piece = next(laid.piece for laid in hand.line if laid.step == event.step)
        return f"{text} with {piece}, at move {event.step}: {ends_sum(hand, event.step)}."
    if event.kind == "scored" and (working := pips_sum(hand, event)):
        return f"{text}: {working}."
    return f"{text}."


def _amounts(event: Event, ruleset: Ruleset) -> tuple[int | None, ...]:
    sides = ruleset.sides
    if event.kind == "staked":
        return (-event.amount * ruleset.players // sides,) * sides
    return tuple(
        event.gain if event.kind in _COUNTS and side == (event.seat - 1) % sides else None for side in range(sides)
    )
