"""The cloth: the players, the line, the question, and the pad that answers it."""

from collections.abc import Iterator, Sequence
from math import ceil

from domino_history.engine import Hand, Match, Move, Piece
from domino_history.play.session import Session
from domino_history.render.markup import Markup, element, joined, unbroken
from domino_history.render.svg import piece_svg
from domino_history.rules import Ruleset
from domino_history.text import say
from domino_history.web.controller import TableController
from domino_history.web.display.line import Size, line
from domino_history.web.display.pieces import number
from domino_history.web.display.seats import holding, latest, score
from domino_history.web.display.trains import trains
from domino_history.web.display.widgets import button
from domino_history.web.tap.keys import Key, Pad
from domino_history.web.tap.questions import Question
from domino_history.web.tap.recorder import Recorder
from domino_history.web.tap.replaying import Replay

ROWS, MOST_COLUMNS, MOST_PIPS = 4, 7, 6
"""Of the pad; and on a half, beyond which a key shows numbers, as pips so small are slow to count."""


class _RealTable(Session):
    """A position in a real game, for the table's drawings. Nothing is dealt or played for anyone."""

    def __init__(self, now: Replay, hand: Hand | None) -> None:
        self.match = Match(now.draft.ruleset)
        self.match.hands = [*now.match.hands[: hand.number - 1], hand] if hand else now.match.hands[: now.index]
        self.people = (now.draft.seat or 1,)

    @property
    def totals(self) -> list[int | None]:
        """Ours, or where those are not known, as they were written."""
        totals = zip(self.match.totals, self.match.written_totals, strict=True)
        return [written if ours is None else ours for ours, written in totals]

    @property
    def names(self) -> list[str]:
        return list(self.hand.names)


class _Onlooker(TableController):
    """Sees which ends are open to the seat to move, whoever that is."""

    def clear(self) -> None:
        self.chosen = None

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.session.hand.legal_moves


def board(recorder: Recorder, question: Question, room: Size) -> dict[str, Markup]:
    hand, ruleset, picked = recorder.hand, recorder.draft.ruleset, recorder.picked
    table = _Onlooker(_RealTable(recorder.now, hand))
    has_line = bool(hand and hand.line)
    shows_line = has_line and not picked
    return {
        "seats": Markup() if shows_line and ruleset.trains else _seats(recorder, table.session.totals, question.seat),
        "line": (trains if ruleset.trains else line)(table, room) if shows_line else _picked(picked, ruleset),
        "question": _question(recorder, question),
        "pad": _pad(question.pad, ruleset, is_tall=not has_line and not recorder.cursor),
    }


def _seats(recorder: Recorder, totals: Sequence[int | None], active: int) -> Markup:
    hand, ruleset = recorder.hand if recorder.stage == "moves" else None, recorder.draft.ruleset

    def box(seat: int, name: str) -> Markup:
        title = element("span", element("span", name), " ", score(ruleset, totals[seat - 1]), class_="play-name")
        about = hand and (holding(hand, seat), latest(hand, seat))
        return element(
            "div", title, about, class_="play-seat", data_seat=seat, data_small=True, data_active=seat == active
        )

    return joined(box(seat, name) for seat, name in enumerate(recorder.draft.names, 1))


def _picked(picked: Sequence[Piece], look: Ruleset) -> Markup:
    """The pieces entered so far. A tap takes one back."""
    pieces = (
        button("put_back", piece.code, _face(piece, look, upright=True), aria_label=say("tap.put-back", piece=piece))
        for piece in picked
    )
    return element("div", pieces, class_="tap-picked")


def _question(recorder: Recorder, question: Question) -> Markup:
    words = element(
        "p",
        element("small", unbroken(question.context)),
        element("strong", question.subject),
        " ",
        unbroken(question.pad.question),
    )
    look = recorder.draft.ruleset
    tools = question.tools and element("div", _keys(question.tools, look), class_="tap-edit")
    return joined(element("div", words, _keys(question.beside, look), class_="tap-question"), tools)


def _pad(pad: Pad, look: Ruleset, is_tall: bool) -> Markup:
    count = len(pad.keys)
    columns = min(
        count, 2 if count < 5 else 3 if count < 13 else max(4, ceil(count / ROWS)), MOST_COLUMNS - bool(pad.side)
    )
    keys = _keys(pad.keys, look, upright=is_tall and columns > 5)
    return element(
        "div",
        count > 0 and element("div", keys, class_="tap-keys", style=f"--columns:{columns}"),
        element("div", _keys(pad.side, look), class_="tap-side") if pad.side else None,
        data_tall=is_tall,
    )


def _keys(keys: Sequence[Key], look: Ruleset, upright: bool = False) -> Iterator[Markup]:
    for key in keys:
        piece = key.halves and "-".join(map(str, key.halves))
        label = " ".join(str(part) for part in (piece, key.number, key.words) if part not in (None, ""))
        yield button(
            key.action,
            key.value,
            key.halves and _face(key.halves, look, upright),
            key.number is not None and element("span", number(key.number), class_="tap-number"),
            element("small" if piece or key.number is not None else "span", key.words) if key.words else None,
            aria_label=label,
            aria_pressed=None if key.is_on is None else str(key.is_on).lower(),
            disabled=key.is_spent,
            data_move=key.action == "move" and str(key.value).partition(" ")[2],
        )


def _face(halves: tuple[int, int], look: Ruleset, upright: bool) -> Markup:
    if look.numbers[-1] > MOST_PIPS:
        return element("span", map(number, halves), class_="tap-numbers", data_upright=upright)
    return piece_svg(Piece(*halves), look, upright=upright, label="")
