"""The requests of the page's script. It steps through a hand by itself, and sends its place with each."""

from base64 import b64decode
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl

from domino_history.errors import DominoError, Fault, warnings_to
from domino_history.files import collecting_faults
from domino_history.files.faults import no_faults_yet
from domino_history.records.record import Record, read_record
from domino_history.records.replay import replay
from domino_history.records.rule_selection import select_rules
from domino_history.render.markup import Markup
from domino_history.render.viewer import note_html
from domino_history.rules import Game
from domino_history.text import say
from domino_history.web.app import Handler, Reply
from domino_history.web.display.widgets import button, link_field, notice
from domino_history.web.record import panels
from domino_history.web.record.opened import OpenRecord, Place
from domino_history.web.storage import links
from domino_history.web.storage.records import SavedRecords

if TYPE_CHECKING:
    from domino_history.web.dating import Dating, WrittenScores
    from domino_history.web.review.panel import ReviewPanel


class RecordHandler(Handler):
    """Beside the usual keys, a reply may have these:

    key, save   where the record is stored, and what to store there
    game        the fragment that carries it, which is empty if it is too long for one
    place       where to start the viewer, which is drawn afresh; `notes` has those of its hand
    note        a move, and the HTML of its note
    """

    panel: str
    review: "ReviewPanel | None"
    dating: "Dating | WrittenScores | None"

    def __init__(self, games: Mapping[str, Game], fixed_game: str = "") -> None:
        super().__init__(games, fixed_game)
        self.stored = SavedRecords({})
        self.place = Place()
        self.name = ""
        """Of the file that was read last."""
        self._put_away()

    def _put_away(self) -> None:
        self.opened: OpenRecord | None = None
        self.refused: Record | None = None
        """One that could be read, but not replayed."""
        self.notice = Markup()
        self.faults: list[Fault] = []
        self._set_panel("")
        self.reply |= {"key": ["", None], "game": ""}

    def answer(self, action: str, fields: Mapping[str, Any], storage: Mapping[str, Any] | None = None) -> Reply:
        fields = dict(fields)
        self.place = Place(**fields.pop("place")) if "place" in fields else self.place
        self.stored = SavedRecords(**storage) if storage else self.stored
        return super().answer(action, fields) | {"pause": self._pause}

    @property
    def state(self) -> str:
        return "open" if self.opened else "refused" if self.faults else "empty"

    def parts(self) -> dict[str, Markup]:
        opened, nothing = self.opened, Markup()
        others = self.games.values() if self.refused else ()
        faults = panels.faults(self.name, self.faults, others, self.panel) if self.faults else nothing
        parts = {"notice": self.notice, "faults": faults, "panel": self._panel()}
        if not opened:
            blank = dict.fromkeys(("heading", "viewer", "tools"), nothing)
            return parts | blank | {"opener": panels.opener(self.stored, self.games)}
        if "place" in self.reply:
            parts |= {
                "heading": panels.heading(opened, self.place.hand, self.games),
                "viewer": panels.viewer(opened, self.place.hand),
            }
        return parts | {"opener": nothing, "tools": panels.tools(opened.match, self.panel)}

    def _warn(self, words: str, *offers: Markup) -> None:
        self.notice, self.reply["scroll"] = notice(words, *offers), "[data-part=notice]"

    # Opening

    def on_open(self, address: str = "") -> None:
        """A link's record. An address with only a place in it is of the stored record that this tab had open."""
        fields = dict(parse_qsl(address))
        self._put_away()
        try:
            if "game" in fields:
                opened = OpenRecord.of_link(links.unpack(fields["game"]), self.games)
            elif "hand" in fields and (saved := self.stored.saved.get(self.stored.current)):
                opened = OpenRecord.of_saved(saved, self.games)
            else:
                return
            self._take_up(opened, Place.named(fields, opened.match))
        except DominoError as error:
            self.notice = notice(say("table.unopened.link", cause=error))
            del self.reply["game"]  # the address stays, to be mended or sent back
            return
        if fields.get("panel") in ("review", "dating"):
            self.on_panel(fields["panel"])

    def on_load(self, name: str, content: str) -> None:
        self._read(b64decode(content), name)

    def on_paste(self, value: str) -> None:
        """A record's text, or a link."""
        _, _, fragment = value.strip().partition("#")
        if fragment.startswith("game=") and len(value.split()) == 1:
            self.on_open(fragment)
        else:
            self._read(value, say("record.open.pasted"))

    def _read(self, content: bytes | str, name: str) -> None:
        """In the same steps as the command line, so that it tells of the same faults."""
        self._put_away()
        self.name, lost = name, list[Fault]()
        try:
            with warnings_to(lost.append), collecting_faults():
                record = read_record(content, name)
                self.refused = record if no_faults_yet() else None
                match = replay(record, select_rules(record, known=self.games))
        except DominoError as error:
            self._refuse(error)
        else:
            self._take_up(OpenRecord.of_match(match), Place())
        if lost:
            self._warn("\n".join(map(str, lost)))

    def on_judge(self, value: str) -> None:
        """Replay a refused record by another game's rules."""
        if self.refused and value in self.games:
            try:
                match = replay(self.refused, select_rules(self.refused, self.games[value]))
            except DominoError as error:
                self._refuse(error)
            else:
                self._take_up(OpenRecord.of_match(match), Place())

    def _refuse(self, error: DominoError) -> None:
        self.faults, self.reply["scroll"] = error.faults, "[data-part=faults]"

    def on_resume(self, value: str) -> None:
        try:
            if saved := self.stored.saved.get(value):
                self._take_up(OpenRecord.of_saved(saved, self.games), self.place if self.opened else Place(), value)
        except DominoError as error:
            self._warn(say("table.unopened.saved", cause=error))

    def _take_up(self, opened: OpenRecord, place: Place, key: str = "") -> None:
        """A stored record is not stored again. If it is stored with other notes, the reader is offered those."""
        self._put_away()
        self.opened, stored = opened, self.stored
        self.reply["scroll"] = ".dh-controls"
        copies = [key] if key else opened.copies_in(stored)
        if key := next((key for key in copies if stored.saved[key].record == opened.saved.record), ""):
            opened.saved, self.reply["key"] = stored.saved[key], [key, stored.texts[key]]
        elif copies:
            self._warn(say("record.copy.found"), button("resume", copies[0], say("record.copy.open")))
        self.reply |= {"game": self._fragment(quietly=True), "focus": "[data-part=heading] h2"}
        self._turn_to(opened, place)

    def on_leave(self, value: str = "") -> None:
        self._put_away()
        self.reply["focus"] = "[data-do=browse]"

    def on_delete(self, value: str) -> None:
        """The script has already removed it from storage."""
        self.reply["focus"] = "[data-do=browse]"

    def on_download_unreadable(self, value: str) -> None:
        self.reply["download"] = ["unreadable-record.json", self.stored.texts.get(value, "")]

    def on_close(self, value: str = "") -> None:
        self.notice = Markup()

    # Hands and notes

    def on_hand(self, value: str, at_its_end: bool = False) -> None:
        if self.opened:
            number = int(value)
            step = len(self.opened.match.hands[number - 1].moves) if at_its_end else 0
            self._turn_to(self.opened, Place(number, step, self.place.seat))
            if self.panel in ("review", "share"):
                self._set_panel("review" if self.review else "")

    def _turn_to(self, opened: OpenRecord, place: Place) -> None:
        self.place = place
        self.reply |= {"place": place._asdict(), "notes": opened.match.hands[place.hand - 1].notes}

    def on_note(self, value: str) -> None:
        if opened := self.opened:
            hand, step, _ = self.place
            opened.write_note(hand, step, value)
            html = note_html(opened.match.hands[hand - 1].notes.get(step))
            self.reply |= {"save": str(opened.saved), "game": self._fragment(quietly=True), "note": [hand, step, html]}
            self.panel = "" if self.panel == "share" else self.panel  # its link lacks this note

    # Links and downloads

    def _fragment(self, quietly: bool = False) -> str:
        try:
            return self.opened.fragment() if self.opened else ""
        except DominoError as error:
            if not quietly:
                self._warn(say("table.error", cause=str(error)))
            return ""

    def on_share(self, value: str = "") -> None:
        if fragment := self._fragment():
            self._set_panel("share")
            self.reply["share"] = f"{fragment}{self.place}"

    def on_play_on(self, value: str = "") -> None:
        if fragment := self._fragment():
            self.reply["visit"] = f"play.html{fragment}{self.place}"

    def on_carry_on(self, value: str = "") -> None:
        if fragment := self._fragment():
            self.reply["visit"] = f"tap.html{fragment}"

    def on_download(self, value: str = "") -> None:
        if self.opened:
            self.reply["download"] = [f"{self.opened.match.ruleset.name}-record.yaml", self.opened.text()]

    # Panels

    def on_panel(self, value: str) -> None:
        self._set_panel("" if value == self.panel else value)
        if self.panel:
            self.reply["scroll"] = "[data-part=panel]"

    def _set_panel(self, name: str) -> None:
        """The code of a review or a dating is imported only when it is asked for."""
        self.panel, match = name, self.opened and self.opened.match
        self.review = self.dating = None
        if name == "review" and match:
            from domino_history.web.review.panel import ReviewPanel

            self.review = ReviewPanel(match, self.place.hand, self.place.seat, match.names)
        elif name == "dating" and (played := match or self.refused):
            from domino_history.web.dating import Dating

            self.dating = Dating(played, self.games)
        elif name == "written" and match:
            from domino_history.web.dating import WrittenScores

            self.dating = WrittenScores(match)

    def _panel(self) -> Markup:
        if self.panel == "scores" and self.opened:
            return panels.scores(self.opened.match)
        if self.panel == "share":
            return link_field(say("record.link.label"), say("record.link.note"))
        return work.html() if (work := self.review or self.dating) else Markup()

    @property
    def _pause(self) -> int:
        return self.review.pause if self.review else int(bool(self.dating and not self.dating.is_done))

    def on_review(self, value: str) -> None:
        self.reply |= self.review.act(value) if self.review else {}

    def on_advance(self) -> None:
        try:
            self.reply |= work.advance() if (work := self.review or self.dating) else {}
        except DominoError as error:  # a move of a refused record that no game can read
            self._set_panel("")
            self._refuse(error)
