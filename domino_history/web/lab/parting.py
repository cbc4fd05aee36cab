"""See it happen: one deal on which the game and its what-if part, at the moment that they do."""

from collections.abc import Iterator, Sequence
from itertools import count

from domino_history.analysis.divergence import DEALS_TRIED, Divergence, Pair, SharedDeal, can_share, shared_deals
from domino_history.engine import Hand, Match, Piece
from domino_history.render.divergence import line_before, what_happens
from domino_history.render.layout import NARROW
from domino_history.render.markup import Markup, element, joined, say_html
from domino_history.render.svg import pieces_svg, table_svg
from domino_history.rules import Ruleset
from domino_history.rules.game import with_rules
from domino_history.text import say
from domino_history.web.display.widgets import button

MOST_DEALS = 200
_DEALING = ("players", "set", "left-out", "deal", "redeal")


class Parting:
    """Tries one deal at each `advance`, so that the page stays responsive."""

    def __init__(self, before: Ruleset, after: Ruleset) -> None:
        self.rulesets = before, after
        self.html = element("p", say("lab.parting.looking"))
        self.is_done = False
        self._search = _examples(before, after)

    def advance(self) -> None:
        """Once it is done, this looks for another deal."""
        found = next(self._search, self.html)
        self.html, self.is_done = found or self.html, bool(found)


def _examples(before: Ruleset, after: Ruleset) -> Iterator[Markup | None]:
    """None for each deal that shows nothing."""
    is_dealt_anew = not can_share(before, after)
    first = with_rules(before, after, _DEALING) if is_dealt_anew else before
    is_shown = False
    if first.values != after.values and not any(first.contradictions()):
        for played in _diverging((first, after)):
            is_shown |= bool(played)
            yield _moment(played, is_dealt_anew) if played else None
    if is_shown:
        return
    if is_dealt_anew or before.pieces != after.pieces:
        yield from (_deals(before, after, seed) for seed in count())
    yield element("p", say("lab.parting.never"))


def _diverging(pair: Pair) -> Iterator[SharedDeal | None]:
    """The first few deals are passed over unless they part once play has begun, which shows more."""
    passed_over: list[SharedDeal] = []
    for number, played in zip(range(MOST_DEALS), shared_deals(*pair), strict=False):
        played.play()
        if number < DEALS_TRIED and played.divergences and not line_before(played, played.divergences[0]):
            passed_over.append(played)
            yield None
        else:
            yield played.explained() if played.divergences else None
    yield from (played.explained() for played in passed_over)


def _moment(played: SharedDeal, is_dealt_anew: bool) -> Markup:
    divergence, hand = played.divergences[0], played.hands[0]
    line, mover = line_before(played, divergence), divergence.positions[0].turn
    seats = [mover] if any(divergence.moves) else [] if line else hand.seats
    cloth = [
        table_svg(hand.at(line[-1].step), NARROW) if line else None,
        (_held(divergence.positions[0].holding(seat), seat, hand.ruleset) for seat in seats),
    ]
    return joined(
        element("p", say_html("lab.parting.moment", step=divergence.step)),
        element("div", cloth, class_="lab-cloth"),
        _side_by_side([_outcome(played, divergence, side) for side in (0, 1)]),
        element("p", say("lab.parting.method", anew=is_dealt_anew), class_="lab-small"),
        button("another", None, say("lab.parting.another")),
    )


def _outcome(played: SharedDeal, divergence: Divergence, side: int) -> Markup:
    hand = played.hands[side]
    blamed = (hand.ruleset[name] for name in divergence.rules)
    rules = " ".join(rule.sentence for rule in blamed if rule.term.applies(hand.ruleset.values))
    return joined(
        element("p", element("b", what_happens(divergence, side))),
        element("p", rules, class_="lab-small"),
        element("p", say("lab.parting.ending", told=_ending(hand)), class_="lab-small"),
    )


def _ending(hand: Hand) -> str:
    kinds = ("went-out", "blocked", "reached", "won", "no-winner")
    return " ".join(event.tell(hand.ruleset) for event in hand.events if event.kind in kinds)


def _deals(before: Ruleset, after: Ruleset, seed: int) -> Markup:
    def dealt(ruleset: Ruleset) -> Markup:
        hand = Match(ruleset, seed).deal()
        held = (_held(pieces, seat, ruleset) for seat, pieces in enumerate(hand.deal, 1))
        left = say("lab.parting.undealt", count=ruleset.undealt, size=ruleset.set_size)
        return joined(element("div", held, class_="lab-cloth"), element("p", left, class_="lab-small"))

    another = button("another", None, say("lab.parting.another"))
    return joined(element("p", say_html("lab.parting.deal")), _side_by_side([dealt(before), dealt(after)]), another)


def _held(pieces: Sequence[Piece], seat: int, ruleset: Ruleset) -> Markup:
    drawing = pieces_svg(sorted(pieces, reverse=True), ruleset, per_row=7)
    return element("div", element("small", say("lab.parting.holds", seat=seat)), drawing, class_="lab-held")


def _side_by_side(contents: Sequence[Markup]) -> Markup:
    titles = say("lab.parting.before"), say("lab.parting.after")
    sides = (element("div", element("h3", title), content) for title, content in zip(titles, contents, strict=True))
    return element("div", sides, class_="lab-sides")
