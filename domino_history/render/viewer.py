"""The replay viewer's markup, for the book's sample hands and for a reader's own records.

As written, it shows each hand's last position and all its moves. `viewer.js` makes it a player.
"""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from domino_history.engine import Hand
from domino_history.render.frames import Frame, Sentence, frames
from domino_history.render.layout import NARROW, WIDE
from domino_history.render.markup import Markup, element, say_html
from domino_history.render.replay_svg import ReplaySvg, is_crowded, seat_rows
from domino_history.render.scores import hand_sheet, sheet_html
from domino_history.render.svg import pool_svg
from domino_history.render.text import ends_in_words, is_uncounted
from domino_history.rules import Rule
from domino_history.text import say

_ICONS = {
    "first": "M3 3h2v10H3zM14 3v10L6 8z",
    "back": "M10 2l2 2-4 4 4 4-2 2-6-6z",
    "next": "M6 2L4 4l4 4-4 4 2 2 6-6z",
    "last": "M11 3h2v10h-2zM2 3v10l8-5z",
    "play": "M4 2v12l10-6z",
    "pause": "M3 3h4v10H3zM9 3h4v10H9z",
}


@dataclass
class Viewer:
    hands: Sequence[Hand]
    """Those to draw, which may be only some of the match's."""
    match_length: int
    key: str
    """Every id begins with this."""
    explain: Callable[[Rule], object]
    """A rule's label, sentence and source, with the links that the page can make."""
    turning_points: Mapping[int, Mapping[int, object]] = field(default_factory=dict)
    """What the solver says, by the numbers of the hand and the move."""

    def html(self, title: str, links: object = None, editor: object = None) -> Markup:
        """`links` stand below the moves, and the `editor` of notes below what is said of a move."""
        parts = [(hand, list(frames(hand))) for hand in self.hands]
        moves = element("div", class_="dh-moves", role="group", aria_label=say("viewer.label.moves"))
        every_note = element("label", element("input", type="checkbox", autocomplete="off"), " ", say("viewer.notes"))
        return element(
            "div",
            [self._table(*part) for part in parts],
            _controls(self.hands[0].names),
            element(
                "div",
                element("div", (self._commentary(*part) for part in parts), editor, class_="dh-frames"),
                element("div", moves, element("p", links, " ", every_note, class_="dh-links"), class_="dh-navigation"),
                class_="dh-commentary",
            ),
            element("p", class_="dh-announcement visually-hidden", role="status"),
            self._drawing.definitions(),
            class_="dh-viewer",
            data_hands=self.match_length,
            role="group",
            aria_label=say("viewer.label.viewer", title=title),
        )

    @cached_property
    def _drawing(self) -> ReplaySvg:
        return ReplaySvg(self.hands[0].ruleset, f"drawn-{self.key}")

    def _table(self, hand: Hand, run: Sequence[Frame]) -> Markup:
        positions, crowded = [frame.position for frame in run], is_crowded(hand.ruleset)
        far, near = (
            element("div", (self._seat(positions, seat) for seat in row), class_="dh-seats")
            for row in seat_rows(hand.ruleset)
        )
        return element(
            "div",
            far,
            cloth(self._drawing.table(positions, NARROW), self._drawing.table(positions, WIDE)),
            near,
            crowded and element("div", class_="dh-rack"),
            element(
                "div", (element("span", fact) for fact in self._facts(positions)), _pools(positions), class_="dh-facts"
            ),
            class_="dh-table dh-crowded" if crowded else "dh-table",
            data_hand=hand.number,
        )

    def _seat(self, positions: Sequence[Hand], seat: int) -> Markup:
        hand = positions[-1]
        ruleset, name, crowded = hand.ruleset, hand.names[seat - 1], is_crowded(hand.ruleset)
        held, discards = _counter("held-count", len(hand.holding(seat))), len(hand.discards(seat))
        counted = not is_uncounted(hand, seat)
        label = element(
            "div",
            element("b", name),
            ruleset.sides < ruleset.players and element("span", say("viewer.seat.team", second=seat % 2 == 0)),
            element("span", say_html("viewer.seat.score", score=_counter("score", _totals(hand)[seat - 1]))),
            crowded and counted and element("span", say_html("viewer.seat.held", count=held), class_="dh-tally"),
            ruleset["stuck"].value.word == "discard"
            and element("span", say_html("viewer.seat.discards", count=_counter("discard-count", discards))),
            class_="dh-name",
        )
        look = say("viewer.seat.look", name=name)
        return element(
            "div",
            label,
            element("span", class_="dh-gain", aria_hidden="true"),
            crowded and element("button", type="button", class_="dh-look", aria_label=look, aria_pressed="false"),
            self._drawing.held_pieces(positions, seat) if counted else element("small", say("play.not-shown")),
            class_="dh-seat",
            data_seat=seat,
        )

    def _facts(self, positions: Sequence[Hand]) -> Iterator[object]:
        hand, direction = positions[-1], positions[-1].ruleset["direction"].value
        if self.match_length > 1:
            yield say("viewer.hand", hand=hand.number, hands=self.match_length)
        yield element("span", "↻" if direction.word == "left" else "↺", aria_hidden="true"), " ", direction.brief
        if positions[0].stock_size:
            yield say_html("common.face-down", count=_counter("stock", hand.stock_size))

    def _commentary(self, hand: Hand, run: Sequence[Frame]) -> Markup:
        items = (self._frame(hand, frame, is_last=frame is run[-1]) for frame in run)
        return element("ol", items, start=0, data_hand=hand.number)

    def _frame(self, hand: Hand, frame: Frame, is_last: bool) -> Markup:
        now, step, label = frame.position, frame.step, frame.label
        where = say("viewer.position", hand=self.match_length > 1 and hand.number, step=step)
        told = ([" ", _sentence(sentence)] for sentence in frame.sentences)
        return element(
            "li",
            element("p", element("span", where, class_="dh-position"), told, class_="dh-event"),
            note_html(hand.notes.get(step), self.turning_points.get(hand.number, {}).get(step)),
            is_last and _sheet(hand),
            (element("p", self.explain(rule), class_="dh-rule") for rule in frame.rules),
            id=f"hand-{self.key}{f'-{hand.number}' * (hand.number > 1)}-move-{step}",
            data_frame=step,
            data_label=label.text,
            data_secret_label=bool(label.secret_of) and json.dumps([label.secret_of, label.redacted]),
            data_over=now.over,
            data_turn=not now.over and now.leader_is_known and now.turn,
            data_totals=" ".join(_totals(now)),
            data_gains=any(frame.gains) and "|".join(frame.gains),
            data_stock=now.stock_size,
            data_in_pool=hand.ruleset.in_counters and now.outcome.pool,
            data_line=ends_in_words(now),
        )


def cloth(narrow: Markup, wide: Markup) -> Markup:
    """The line of play, laid out for two widths, of which the style sheet shows one."""
    widths = element("div", narrow, class_="dh-narrow"), element("div", wide, class_="dh-wide")
    return element("div", widths, class_="dh-cloth")


def note_html(note: str | None, turning_point: object = None) -> Markup:
    """It is folded while the reader sees from one seat."""
    if not (note or turning_point):
        return Markup()
    diamond = element("span", "◆", aria_hidden="true")
    return element(
        "details",
        element("summary", say("viewer.spoiler"), data_nosearch=True),
        note and element("p", note),
        turning_point and element("p", diamond, " ", str(turning_point), class_="dh-turning-point"),
        class_="dh-note",
        open=True,
    )


def _sentence(sentence: Sentence) -> object:
    text, secret_of, redacted = sentence
    return element("span", text, data_secret_of=secret_of, data_redacted=redacted) if secret_of else text


def _sheet(hand: Hand) -> Markup:
    sheet, label = sheet_html(hand_sheet(hand)), say("viewer.label.sheet")
    return element("div", sheet, class_="domino-scroll", tabindex=0, role="group", aria_label=label)


def _totals(hand: Hand) -> list[str]:
    return [say("viewer.unknown") if total is None else str(total) for total in hand.totals]


def _counter(name: str, number: object) -> Markup:
    """A number that the script keeps up to date."""
    return element("span", number, class_=f"dh-{name}")


def _pools(positions: Sequence[Hand]) -> Iterator[Markup]:
    last = positions[-1]
    for pool in dict.fromkeys(now.outcome.pool for now in positions if last.ruleset.in_counters):
        if pool is not None:
            words = element("span", say("viewer.pool", pool=pool), aria_hidden="true")
            yield element("span", pool_svg(pool), " ", words, data_pool=pool, hidden=pool != last.outcome.pool)


def _controls(names: Sequence[str]) -> Markup:
    def icon(name: str) -> Markup:
        return element("svg", element("path", d=_ICONS[name]), viewBox="0 0 16 16", aria_hidden="true")

    def go(where: str) -> Markup:
        words = say(f"viewer.button.{where}")
        content, label = ([words, " ", icon(where)], None) if where == "next" else (icon(where), words)
        return element("button", content, type="button", data_go=where, aria_label=label)

    words = say("viewer.button.autoplay")
    autoplay = {"class_": "dh-autoplay", "aria_label": words, "title": words, "aria_pressed": "false"}
    buttons = (
        map(go, ("first", "back", "next", "last")),
        element("button", icon("play"), icon("pause"), type="button", **autoplay),
    )
    views = [say("viewer.view.all"), *(say("viewer.view.seat", name=name) for name in names)]
    choice = element(
        "select", (element("option", view, value=seat) for seat, view in enumerate(views)), autocomplete="off"
    )
    return element(
        "div",
        element("div", buttons, class_="dh-transport"),
        element("input", type="range", min=0, value=0, aria_label=say("viewer.label.slider"), autocomplete="off"),
        element("label", say("viewer.view.label"), " ", choice, class_="dh-viewpoint"),
        class_="dh-controls",
    )
