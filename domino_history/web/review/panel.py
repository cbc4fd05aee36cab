"""A panel that reviews one hand, a slice of the work at a time."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from time import monotonic

from domino_history.analysis.review.choices import known_seats, left_out, real_choices
from domino_history.analysis.review.verdicts import EFFORT, Verdict, mistakes, verdicts
from domino_history.engine import Hand, Match
from domino_history.render import review as words
from domino_history.render.course import course_svg
from domino_history.render.markup import Markup, element, joined, unbroken
from domino_history.text import say
from domino_history.web.app import Reply
from domino_history.web.display.widgets import button, page_link
from domino_history.web.storage.links import link_if_short

QUICK_EFFORT = EFFORT // 8
"""For a choice, until the reader asks for a closer look. That gives the figures of the command line."""
SLICE = 0.12  # seconds, for which the worker answers nothing else
LINE_WIDTH = 12  # in halves of a piece


class ReviewPanel:
    """The review of one hand. Import it only when the reader asks, load `review.css` with the page, and then:

        self.review = ReviewPanel(match, hand_number, seat, names)

        def on_review(self, value):   # every control in the panel sends this action
            self.reply |= self.review.act(value)

        def on_advance(self):
            self.reply |= self.review.advance()

    Put `html()` in any part, and give every reply `pause=self.review.pause` while the panel is shown. Make a new panel
    if the record changes. It shows its own message where there is nothing to review, and raises nothing.

    `seat` is where it starts; if that seat's pieces are not known, or it is None, then at the first whose are.
    "Try again from here" is a link to the table; with `is_at_table`, a button that sends `practise`.
    """

    def __init__(
        self, match: Match, hand: int, seat: int | None, names: Sequence[str], *, is_at_table: bool = False
    ) -> None:
        self.match, self.hand, self.names, self.is_at_table = match, match.hands[hand - 1], names, is_at_table
        self.seats = known_seats([self.hand])
        self._start(seat if seat and seat in self.seats else next(iter(self.seats), 0), QUICK_EFFORT)

    def _start(self, seat: int, effort: int) -> None:
        self.seat, self.effort = seat, effort
        self.moves: list[Verdict] = []
        self._choices, self._unknown = real_choices(self.hand, seat)
        self._work: Iterator[Verdict | float] = verdicts(self._choices, self.names, effort=effort)
        self._share = 0.0
        self._step = 0  # of the choice that the reader has asked for

    @property
    def pause(self) -> int:
        """Milliseconds before the next `advance`; 0 once all is done."""
        return int(len(self.moves) < len(self._choices))

    @property
    def chosen(self) -> Verdict:
        """The choice that is laid open: the reader's, or else the costliest mistake once all are known."""
        asked = [each for each in self.moves if each.step == self._step]
        return (asked or (not self.pause and mistakes(self.moves)) or self.moves)[0]

    def advance(self) -> Reply:
        """Work until the slice is used up, or there is another verdict."""
        due = monotonic() + SLICE
        for found in self._work:
            if isinstance(found, Verdict):
                self.moves.append(found)
                return {} if self.pause else {"say": self._summary}
            self._share = found
            if monotonic() >= due:
                break
        return {}

    def act(self, value: str) -> Reply:
        action, _, number = value.partition(" ")
        if action == "seat":
            self._start(int(number), QUICK_EFFORT)
        elif action == "deeper":
            self._start(self.seat, EFFORT)
            return {"focus": ".review-title", "scroll": ".review-title"}
        elif self.moves:
            self._step = int(number)
            told = {"say": f"{words.headline(self.chosen)}. {words.explanation(self.chosen)}"}
            return told | ({"focus": ".review-headline", "scroll": ".review-head"} if action == "open" else {})
        return {}

    def html(self) -> Markup:
        title = element("p", say("review.panel.title", number=self.hand.number), class_="review-title", tabindex=-1)
        content = self._content() if self.seat else element("p", say("review.panel.unknown"))
        state = "working" if self.pause else "done"
        head = element("div", title, self._whose() if self.seats[1:] else None, class_="review-top")
        return element("div", head, content, class_="review", data_review=state, data_key="review")

    def _whose(self) -> Markup:
        seats = (element("option", self.names[n - 1], value=f"seat {n}", selected=n == self.seat) for n in self.seats)
        return element("select", seats, data_do="review", data_key="review-seat", aria_label=say("review.panel.whose"))

    def _content(self) -> Markup:
        count = len(self._choices)
        if self.pause:
            done = say("review.panel.working", done=len(self.moves), count=count)
            status = element("label", done, element("progress", value=f"{self._share:.3f}"), class_="review-progress")
        else:
            status = element("p", self._summary, class_="review-summary")
        return joined(status, self._verdicts() if self.moves else None)

    @property
    def _summary(self) -> str:
        told = (self.moves or not self._unknown) and words.summary(self.moves, self.hand.ruleset)
        rest = self._unknown and left_out(self.hand, self._unknown, self.names[self.seat - 1])
        return " ".join(sentence for sentence in (told, rest) if isinstance(sentence, str))

    def _verdicts(self) -> Markup:
        def control(verdict: Verdict) -> dict[str, object]:
            return {"data_do": "review", "data_value": f"show {verdict.step}"}

        chart = element(
            "figure",
            course_svg(self.moves, len(self._choices), self.chosen, control),
            element("figcaption", words.chart_caption(self.hand.ruleset)),
        )
        worst = [] if self.pause else mistakes(self.moves)[: words.MOST_MISTAKES]
        deeper = not self.pause and self.effort < EFFORT and button("review", "deeper", say("review.panel.deeper"))
        return joined(
            worst and self._list("mattered", say("review.panel.mattered"), worst),
            element("div", chart, self._detail(self.chosen), class_="review-course", data_key="review-course"),
            self._list("all", say("review.every-choice"), self.moves),
            element("div", element("small", say("review.method")), deeper, class_="review-method"),
        )

    def _list(self, name: str, title: str, moves: Sequence[Verdict]) -> Markup:
        def item(verdict: Verdict) -> Markup:
            lost = verdict.is_mistake and element("b", say("review.panel.lost", cost=words.amount(verdict.cost.mean)))
            label, key = element("span", unbroken(words.headline(verdict))), f"review-{name}-{verdict.step}"
            current = verdict is self.chosen and "true"
            return element(
                "li", button("review", f"open {verdict.step}", label, lost, aria_current=current, data_key=key)
            )

        heading = element("p", title, class_="review-subtitle")
        return element("div", heading, element("ul", map(item, moves)), class_="review-list", data_key=f"review-{name}")

    def _detail(self, verdict: Verdict) -> Markup:
        def neighbour(name: str, sign: str, steps: list[int]) -> Markup:
            value, label, off = (
                f"show {(steps or [verdict.step])[0]}",
                say(f"review.panel.{name}"),
                not steps and "true",
            )
            return button("review", value, sign, aria_label=label, aria_disabled=off, data_key=f"review-{name}")

        steps = [each.step for each in self.moves]
        head = element(
            "div",
            neighbour("earlier", "‹", [step for step in reversed(steps) if step < verdict.step]),
            element("p", unbroken(words.headline(verdict)), class_="review-headline", tabindex=-1),
            neighbour("later", "›", [step for step in steps if step > verdict.step]),
            class_="review-head",
        )
        return element(
            "div",
            head,
            element("p", unbroken(words.explanation(verdict))),
            words.position_html(verdict, self.names, LINE_WIDTH),
            self._retry(verdict.position),
            class_="review-detail",
            data_grade=verdict.grade,
        )

    def _retry(self, position: Hand) -> Markup | None:
        label = say("review.panel.retry")
        if self.is_at_table:
            return button("practise", len(position.moves), label, class_="app-primary")
        place = f"&hand={position.number}&step={len(position.moves)}&practice=1"
        return page_link(f"play.html{self._link}{place}", label, class_="app-primary") if self._link else None

    @cached_property
    def _link(self) -> str:
        """Nothing, for a match that is too long for one."""
        return link_if_short(self.match)
