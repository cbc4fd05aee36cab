"""The requests of the page's script. Each is a method, and every one that changes the draft saves it."""

import re
from base64 import b64decode
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl

from domino_history.engine import UNSEEN, Piece
from domino_history.errors import DominoError
from domino_history.play.wording import progress
from domino_history.records.writing import as_record
from domino_history.render.markup import Markup, unbroken
from domino_history.rules import Game
from domino_history.text import say
from domino_history.web.app import Handler, Reply
from domino_history.web.display.line import Size
from domino_history.web.display.panels import heading
from domino_history.web.display.widgets import notice
from domino_history.web.setup import match_from_file
from domino_history.web.storage import links
from domino_history.web.storage.records import SavedRecord, SavedRecords, read_saved_record
from domino_history.web.storage.saved import SavedGame
from domino_history.web.tap import panels, setup, storing
from domino_history.web.tap.board import board
from domino_history.web.tap.draft import Draft
from domino_history.web.tap.questions import Question, ending, question
from domino_history.web.tap.recorder import Recorder

if TYPE_CHECKING:
    from domino_history.web.dating import Dating, WrittenScores
    from domino_history.web.review.panel import ReviewPanel
    from domino_history.web.tap.remedies import Remedies

#: The actions that enter or correct something, after which the pad is in sight again.
_ENTRIES: dict[str, Callable[[Recorder, str], None]] = {
    "start": lambda recorder, _: recorder.begin(),
    "pick": lambda recorder, code: recorder.pick(Piece.from_code(int(code)) if code else UNSEEN),
    "put_back": lambda recorder, code: recorder.put_back(Piece.from_code(int(code))),
    "finish": lambda recorder, shown: recorder.finish_picking(bool(shown)),
    "lead": lambda recorder, seat: recorder.lead(int(seat)),
    "stop": lambda recorder, _: recorder.stop(),
    "next": lambda recorder, _: recorder.next_hand(),
    "correct": lambda recorder, place: recorder.correct(*map(int, place.split())),
    "insert": lambda recorder, before: recorder.set_insert(bool(before)),
    "remove": lambda recorder, _: recorder.remove(),
    "drop": lambda recorder, _: recorder.remove_waiting(),
    "cancel": lambda recorder, _: recorder.cancel(),
    "again": lambda recorder, what: recorder.ask_again(int(what.split()[0]), what.split()[1]),
    "undo": lambda recorder, _: recorder.undo(),
}


class TapHandler(Handler):
    recorder: Recorder

    def __init__(self, games: Mapping[str, Game], fixed_game: str = "") -> None:
        super().__init__(games, fixed_game)
        self.stored = SavedRecords({})
        self.room = Size(330, 220, 1)
        self.notice = Markup()
        self._take_up(setup.new_draft(games))

    def _take_up(self, draft: Draft, key: str = "") -> None:
        """Go on with another draft. `key` is where it is stored, if it is."""
        self.recorder = Recorder(draft)
        self._saved: Draft | None = self.recorder.draft
        self.reply["key"] = [key, self.stored.texts.get(key)]
        self._put_away()

    def _put_away(self) -> None:
        self.panel = self.objection = ""
        self.path: list[str] = []
        """The keys that have been pressed to bring up other keys."""
        self.shown = self.recorder.now.index
        """The hand whose moves or scores are in the panel."""
        self.is_sharing = False
        # These work in slices, and their code is imported only when it is asked for.
        self.remedies: Remedies | None = None
        self.review: ReviewPanel | None = None
        self.dating: Dating | WrittenScores | None = None

    def answer(self, action: str, fields: Mapping[str, Any], storage: Mapping[str, Any] | None = None) -> Reply:
        self.reply = {}
        self.stored = SavedRecords(**storage) if storage else self.stored
        if action in _ENTRIES:
            _ENTRIES[action](self.recorder, fields["value"])
            self._put_away()
        else:
            getattr(self, f"on_{action}")(**fields)
        if self.recorder.draft != self._saved:
            self._saved, self.reply["save"] = self.recorder.draft, str(storing.stored(self.recorder.now))
        asked = question(self.recorder, self.path)
        if action not in ("resize", "advance", "scores") and (news := self._news(asked)):
            self.reply["say"] = " ".join(filter(None, news))
        parts = board(self.recorder, asked, self.room) | self.parts()
        return (
            {"parts": parts, "state": self.state, "panel": self.showing} | self.reply | {"pause": int(self.is_working)}
        )

    def _news(self, asked: Question) -> Sequence[str]:
        """For a screen reader: the next question, or whatever has come up in its place unasked."""
        now = self.recorder.now
        if self.showing == "result":
            return panels.verdict(now), ending(now.ended)
        if self.showing == "why":
            return panels.refusal(now)
        return () if self.showing else (asked.context, asked.subject, asked.pad.question)

    @property
    def state(self) -> str:
        return self.recorder.stage

    @property
    def showing(self) -> str:
        """The panel that covers the cloth, if any: one that the reader opened, or that this stage needs."""
        return self.panel or (self.state if self.state in ("setup", "result", "surplus") else "")

    def parts(self) -> dict[str, Markup]:
        recorder = self.recorder
        hand, number = recorder.hand, recorder.now.index + 1
        stands = progress(hand) if hand else say("play.hand", number=number) if recorder.draft.hands else ""
        return {
            "heading": heading(recorder.draft.ruleset.game),
            "progress": unbroken(stands),
            "notice": self.notice,
            "panel": self._panel(),
            "tools": panels.tools(recorder, self.panel),
        }

    def _panel(self) -> Markup:
        now = self.recorder.now
        if work := self.review or self.dating:
            return panels.with_back(work.html())
        draw: dict[str, Callable[[], Markup]] = {
            "setup": lambda: setup.setup_form(now.draft, self.games, self.objection),
            "result": lambda: panels.result(now),
            "surplus": lambda: panels.surplus(now),
            "moves": lambda: panels.moves(now, self.shown),
            "scores": lambda: panels.scores(now, self.shown),
            "menu": lambda: panels.menu(now, self.stored, self.games, self.is_sharing),
            "why": lambda: panels.why(now, self.remedies.found if self.remedies else None),
        }
        return draw.get(self.showing, Markup)()

    def _warn(self, words: str) -> None:
        self.notice, self.reply["scroll"] = notice(words), "[data-part=notice]"

    # Records

    def on_open(self, address: str = "") -> None:
        """A link's record; or else the one that this tab had open, or the latest that was tapped in."""
        self.notice = Markup()
        try:
            if packed := dict(parse_qsl(address)).get("game"):
                return self._open_record(SavedRecord(links.unpack(packed).record))
        except DominoError as error:
            self._warn(say("table.unopened.link", cause=error))
        stored = self.stored
        tapped = (key for key in stored.latest() if stored.saved[key].draft)
        if key := stored.current if stored.current in stored.texts else next(tapped, ""):
            self.on_resume(key)
        return None

    def _open_record(self, saved: SavedRecord) -> None:
        """One that is already stored is not stored again."""
        self._take_up(storing.restored(saved, self.games))
        forms, self._saved = (saved.record, read_saved_record(str(storing.stored(self.recorder.now))).record), None
        if key := next((key for key in self.stored.latest() if self.stored.saved[key].record in forms), ""):
            self.on_resume(key)

    def on_resume(self, value: str) -> None:
        try:
            if value in self.stored.texts:
                self._take_up(storing.restored(read_saved_record(self.stored.texts[value]), self.games), value)
        except DominoError as error:
            self._warn(say("tap.unreadable", cause=error))

    def on_follow(self) -> None:
        """Another tab has changed this record."""
        self.on_resume(self.stored.current)

    def on_new(self, value: str = "") -> None:
        self._take_up(setup.new_draft(self.games, self.recorder.draft))

    def on_delete(self, value: str) -> None:
        """The script has already removed it from storage."""
        if value == self.stored.current:
            self.on_new()
            self.panel = "menu"

    def on_load(self, name: str, content: str) -> None:
        try:
            match = match_from_file(b64decode(content), name, self.games, self.recorder.draft.ruleset.game)
            self.notice = Markup()
            self._open_record(SavedRecord(as_record(match)))
        except DominoError as error:
            self._warn(say("table.unopened.file", file=name, cause=error))

    def on_download(self, value: str = "") -> None:
        match = self.recorder.now.match
        name = "-".join(filter(None, (match.ruleset.name, str(match.headers.get("date", "")))))
        self.reply["download"] = [f"{name}.yaml", match.record()]

    def on_download_unreadable(self, value: str) -> None:
        self.reply["download"] = ["unreadable-record.json", self.stored.texts.get(value, "")]

    def _viewer_address(self) -> str:
        try:
            return "record.html" + links.fragment(SavedGame(storing.record_of(self.recorder.now)))
        except DominoError as error:
            self._warn(say("table.error", cause=str(error)))
            return ""

    def on_share(self, value: str = "") -> None:
        self.reply["share"] = address = self._viewer_address()
        self.is_sharing = bool(address)

    def on_view(self, value: str = "") -> None:
        self.reply["visit"] = self._viewer_address()

    # The game and its players

    def on_switch(self, value: str) -> None:
        if value in self.games:
            self._set_up(lambda draft: setup.with_game(draft, self.games[value]))

    def on_choose(self, value: Sequence[Sequence[str]]) -> None:
        self._set_up(lambda draft: setup.filled_in(draft, value))

    def _set_up(self, change: Callable[[Draft], Draft]) -> None:
        try:
            self.recorder.change(change(self.recorder.draft))
            self.objection = ""
        except DominoError as error:
            self.objection = str(error)

    def on_scores(self, value: Sequence[Sequence[str]]) -> None:
        self.recorder.write_scores([int(text) if re.fullmatch(r"-?\d{1,9}", text) else None for _, text in value])

    # The pad

    def on_keys(self, value: str) -> None:
        self.path.append(value)

    def on_back(self, value: str = "") -> None:
        self.path = self.path[:-1]

    def on_move(self, value: str) -> None:
        """A move that does not fit is kept, and the reader is told why at once."""
        seat, _, move = value.partition(" ")
        recorder = self.recorder
        place = recorder.place
        recorder.move(int(seat), move)
        self._put_away()
        if recorder.is_at_a_misfit and recorder.place == place:
            self.on_panel("why")

    # Panels

    def on_panel(self, value: str) -> None:
        was = self.panel
        self._put_away()
        self.panel = "" if value == was or (value == "why" and not self.recorder.now.fault) else value
        if self.panel == "why":
            from domino_history.web.tap.remedies import Remedies

            self.remedies = Remedies(self.recorder.now)

    def on_allow(self, value: str) -> None:
        if self.remedies and self.remedies.found:
            self.recorder.change(self.recorder.draft._replace(ruleset=self.remedies.found[int(value)].ruleset))
            self._put_away()

    def on_judge(self, value: str) -> None:
        """Review the hand with this index."""
        from domino_history.web.review.panel import ReviewPanel

        self._put_away()
        match = self.recorder.now.match
        self.panel, self.review = "review", ReviewPanel(match, int(value) + 1, self.recorder.draft.seat, match.names)

    def on_review(self, value: str) -> None:
        self.reply |= self.review.act(value) if self.review else {}

    def on_date(self, value: str = "") -> None:
        from domino_history.web.dating import Dating

        self._put_away()
        self.panel, self.dating = "dating", Dating(self.recorder.now.match, self.games)

    def on_explain(self, value: str = "") -> None:
        from domino_history.web.dating import WrittenScores

        self._put_away()
        self.panel, self.dating = "dating", WrittenScores(self.recorder.now.match)

    @property
    def is_working(self) -> bool:
        remedies, review, dating = self.remedies, self.review, self.dating
        return bool(
            (remedies and remedies.found is None) or (review and review.pause) or (dating and not dating.is_done)
        )

    def on_advance(self) -> None:
        if self.is_working and (work := self.remedies or self.review or self.dating):
            self.reply |= work.advance()

    def on_sheet(self, value: str) -> None:
        self.shown = int(value)

    def on_close(self, value: str = "") -> None:
        self.notice = Markup()

    def on_escape(self, value: str = "") -> None:
        """Put away whatever came up last."""
        if self.panel:
            self._put_away()
        elif self.path:
            self.on_back()
        else:
            self.recorder.cancel()

    def on_resize(self, width: float, height: float) -> None:
        self.room = Size(max(width, 1), max(height, 1), self.room.shape)
