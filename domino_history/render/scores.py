"""The score sheet, itemised from a hand's events with the sums written out. The results are the engine's own."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from domino_history.engine import UNSEEN, Event, Hand, Match
from domino_history.engine.events import SCORE_RULES, seat_names
from domino_history.engine.kernel.packing import side_of
from domino_history.render.markup import Markup, element, unbroken
from domino_history.render.sums import FLAT_SCORES, ends_sum, pips_sum
from domino_history.render.text import is_uncounted
from domino_history.rules import Rule, Ruleset
from domino_history.text import commas, listed, say

MOST_LISTED = 10

_LEFT = ("holds", "counts")
_EXPLAINS = ("went-out", "blocked", "reached", *_LEFT, "won", "no-winner", "rounded", "multiplied")
_COUNTS = (
    "staked", "scored", "paid", "pooled", "received", "took-pool", "adds", "loses", "bonus", "penalty", "void", "reset",
)  # fmt: skip


class Item(NamedTuple):
    text: str
    amounts: tuple[int | str | None, ...]
    """One for each side; None where the item does not touch it, and a mark where it is unknown."""
    rule: Rule | None = None


class Sheet(NamedTuple):
    title: str
    sides: tuple[str, ...]
    items: tuple[Item, ...]
    totals: tuple[Item, ...]


def side_names(ruleset: Ruleset, names: Sequence[str] = ()) -> tuple[str, ...]:
    """`names` has one for each seat."""
    sides, seats = ruleset.sides, range(1, ruleset.players + 1)
    names = () if tuple(names) == seat_names(ruleset) else names
    return tuple(
        listed(names[side::sides]) if names else say("play.side", seats=seats[side::sides]) for side in range(sides)
    )


def hand_sheet(hand: Hand, names: Sequence[str] = (), subject: str = "") -> Sheet:
    """What has been scored so far, and why. It gives away no hidden piece before the hand is over."""
    ruleset, sides, names = hand.ruleset, hand.ruleset.sides, names or hand.players
    items = [
        Item(itemised(event, hand, names), _amounts(event, ruleset), ruleset[event.rule])
        for event in scoring_events(hand)
    ]
    items += [Item(text, (None,) * sides) for text in what_is_unknown(hand, names)]
    totals = [Item(say("play.sheet.total.hand"), _figures(hand.outcome.scores, sides))]
    if hand.written_scores:
        totals.append(Item(say("play.sheet.total.written", differs=hand.differs_from_written), _written(hand)))
    if hand.number > 1:
        totals.append(Item(say("play.sheet.total.running"), _figures(hand.totals, sides)))
    return Sheet(_title(ruleset, subject, hand.outcome.pool), side_names(ruleset, names), tuple(items), tuple(totals))


def _figures(scores: Sequence[int | None], sides: int) -> tuple[int | str, ...]:
    return tuple(say("play.sheet.unknown.mark") if score is None else score for score in scores[:sides])


def _written(hand: Hand) -> tuple[int | str, ...]:
    return _figures(hand.written_by_side, hand.ruleset.sides)


def what_is_unknown(hand: Hand, names: Sequence[str] = ()) -> list[str]:
    """Why a partial hand's score is not known, and which pieces would settle it."""
    told, names = [], names or hand.names
    for seat in hand.unsettled:
        held, discarded = hand.holding(seat).count(UNSEEN), hand.discards(seat).count(UNSEEN)
        count = 0 if is_uncounted(hand, seat) else held + discarded
        among = [] if discarded else [piece for piece in hand.could_hold(seat) if piece not in hand.holding(seat)]
        among = among if len(among) <= MOST_LISTED else []
        told.append(
            say("play.sheet.unknown.pieces", who=[names[seat - 1]], count=count, discarded=discarded, among=among)
        )
    if hand.may_be_blocked:
        told.append(say("play.sheet.unknown.blocked"))
    elif None in hand.outcome.scores and (not told or None in hand.in_play):
        told.append(say("play.sheet.unknown.earlier" if hand.moves else "play.sheet.unknown.no-moves"))
    return told


def scoring_events(hand: Hand) -> list[Event]:
    """Those that change a score, or explain one."""
    told = (event for event in hand.events if event.kind in _EXPLAINS + _COUNTS)
    return [event for event in told if not (event.kind in _LEFT and _ignores_pips(hand))]


def match_sheet(match: Match, names: Sequence[str] = (), subject: str = "") -> Sheet:
    """A row for each hand. A `subject` goes in front of the title."""
    ruleset, sides, rows = match.ruleset, match.ruleset.sides, []
    for hand in match.hands:
        ending, scores = say(f"play.sheet.ending.{hand.outcome.ending}"), _figures(hand.outcome.scores, sides)
        rows.append(Item(say("play.sheet.hand", number=hand.number, ending=ending), scores))
        if hand.written_scores and _written(hand) != scores:
            rows.append(Item(say("play.sheet.hand-written", number=hand.number), _written(hand)))
    label = say("play.sheet.total.final" if match.finished else "play.sheet.total.so-far")
    totals = [Item(label, _figures(match.totals, sides))]
    if match.written_totals != match.totals:
        totals.append(Item(say("play.sheet.total.all-written"), _figures(match.written_totals, sides)))
    title = _title(ruleset, subject, match.pool)
    return Sheet(title, side_names(ruleset, names or match.names), tuple(rows), tuple(totals))


def _title(ruleset: Ruleset, subject: str, pool: int) -> str:
    return say("play.sheet.title", subject=subject, counters=ruleset.in_counters, pool=pool, low=ruleset.lowest_wins)


def match_result(match: Match, names: Sequence[str] = (), cheer: bool = False) -> str:
    """Who has won the match, or that it has ended level. Nothing, if it is unfinished."""
    names = names or match.names
    if match.winners is None:
        return say("play.match-unknown")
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
        text = item.text if isinstance(item.text, Markup) else unbroken(item.text)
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


def _ignores_pips(hand: Hand) -> bool:
    """Whether the scoring counts pieces alone, or nothing, so that listing pips would mislead."""
    values = hand.ruleset.values
    ending = "out" if any(event.kind == "went-out" for event in hand.events) else "block"
    winner, score = (values[f"{ending}-{part}"].word for part in ("winner", "score"))
    by_rank = values["paid-by"].word.startswith("worst")
    return winner in ("player", "nobody") and score in (*FLAT_SCORES, "counters", "pool", "nothing") and not by_rank


def itemised(event: Event, hand: Hand, names: Sequence[str]) -> str:
    """An event of the scoring as a sentence, with the pieces or the sum behind it."""
    ruleset, amount = hand.ruleset, event.amount
    names = names or hand.names
    who, side = [names[event.seat - 1]], names[side_of(ruleset, event.seat - 1) :: ruleset.sides]
    if event.kind == "counts":
        held, discards = commas(hand.holding(event.seat)), commas(hand.discards(event.seat))
        return say("play.sheet.counts", who=who, amount=amount, held=held, discards=discards)
    if event.kind == "holds" or (event.kind in ("paid", "pooled") and ruleset.sides == ruleset.players):
        pieces = commas((*hand.holding(event.seat), *hand.discards(event.seat)))
        return say(f"play.sheet.{event.kind}", who=who, amount=amount, pieces=pieces)
    if event.kind == "loses" and event.rule in SCORE_RULES:
        return say("play.sheet.loses", side=side, amount=amount, sum=pips_sum(hand, event))
    if event.kind != "scored":
        return event.tell(ruleset, names)
    piece = event.rule == "play-scoring" and next(laid.piece for laid in hand.line if laid.step == event.step)
    working = ends_sum(hand, event.step) if piece else pips_sum(hand, event)
    return say("play.sheet.scored", side=side, amount=amount, piece=piece, step=event.step, sum=working)


def _amounts(event: Event, ruleset: Ruleset) -> tuple[int | None, ...]:
    sides = ruleset.sides
    if event.kind == "staked":
        return (-event.amount * ruleset.players // sides,) * sides
    scorer = side_of(ruleset, event.seat - 1) if event.kind in _COUNTS else None
    return tuple(event.gain if side == scorer else None for side in range(sides))
