"""The requests of one table's script. Each is a method, and `answer` says what the script is then to show and store."""

from base64 import b64decode
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from domino_history.engine import DRAW, MOVES, Hand, Match
from domino_history.errors import DominoError, Fault, FileError, UnseenPieces, unknown, warnings_to
from domino_history.play.session import Session
from domino_history.play.wording import progress
from domino_history.records.record import seating_of
from domino_history.records.writing import write_record
from domino_history.render.markup import Markup, unbroken
from domino_history.rules import Game
from domino_history.text import say
from domino_history.web.app import Handler, Reply
from domino_history.web.controller import TableController
from domino_history.web.display import panels, wording
from domino_history.web.display.board import board
from domino_history.web.display.line import Size
from domino_history.web.display.pieces import piece_value, read_piece_value
from domino_history.web.display.widgets import notice
from domino_history.web.setup import (
    Setup,
    first_deal,
    first_game,
    forget_a_prepared_seed,
    match_from_file,
    position_from_link,
    session_from_link,
)
from domino_history.web.storage import links
from domino_history.web.storage.autosave import Autosave
from domino_history.web.storage.saved import SavedGame, SavedGames

if TYPE_CHECKING:
    from domino_history.web.review.panel import ReviewPanel

PAUSE, CROWDED_PAUSE, BRIEF_PAUSE = 700, 450, 300
"""Milliseconds before a bot moves, so that the move before can be seen: less among many, and between its draws."""

_SHEET = ".play-hand-score .play-sheet"

GAME_ACTIONS: dict[str, Callable[[TableController, Any], None]] = {
    "pick": lambda table, value: table.pick(*read_piece_value(value)),
    "lead": lambda table, seat: table.hand_over_the_lead(int(seat)),
    "play": lambda table, code: table.play(MOVES[int(code)]),
    "advance": lambda table, _: table.advance(),
    "dismiss": lambda table, _: table.clear(),
    "hint": lambda table, _: table.hint(),
    "next": lambda table, _: table.next_hand(),
    "undo": lambda table, _: table.undo(),
    "show": lambda table, _: table.show_pieces(),
}


class TableHandler(Handler):
    table: TableController

    def __init__(self, games: Mapping[str, Game], fixed_game: str = "") -> None:
        super().__init__(games, fixed_game)
        self.autosave = Autosave(games)
        self.line_size = Size()
        self.sheet = 0
        """The hand whose score sheet is open; 0 for the latest."""
        self.notice = Markup()
        self.is_sharing = False
        self.review: ReviewPanel | None = None
        self.real_game: Session | None = None
        """The one that waits while a reviewed hand is tried again."""

    def answer(self, action: str, fields: Mapping[str, Any], storage: Mapping[str, Any] | None = None) -> Reply:
        if action == "address":
            return {"address": self.address}
        self.autosave.stored = SavedGames(**storage) if storage else self.autosave.stored
        self.is_sharing = self.is_sharing and action in ("advance", "resize")
        self.reply = {}
        if action == "advance" and (review := self._working_review):
            self.reply = review.advance()
            status = {"state": self.table.state, "ruleset": review.hand.ruleset.name, "pause": self._pause}
            return self.reply | status | {"parts": {"panel": review.html()}}
        if action == "next":
            forget_a_prepared_seed(self.table.session.match)
        if action in GAME_ACTIONS:
            GAME_ACTIONS[action](self.table, fields.get("value"))
            self.panel: str = self.panel if action == "advance" else ""
        else:
            getattr(self, f"on_{action}")(**fields)
        if self.pending_file:
            return self.reply | self._ask_for_seats(*self.pending_file)
        table, hand = self.table, self.table.session.hand
        if action == "pick" and table.chosen:
            self.reply["focus"] = ":is([data-part=line], [data-part=prompt]) [data-move]"
        return self.reply | ({} if table.session.tried_from else self.autosave.changes(table.session)) | {
            "state": table.state,
            "ruleset": hand.ruleset.name,
            "parts": self.parts(),
            "say": self.reply.get("say") or wording.announcement(table, action),
            "pause": self._pause,
        }  # fmt: skip

    @property
    def _pause(self) -> int:
        hand = self.table.session.hand
        if review := self._working_review:
            return review.pause
        if self.table.state != "waiting":
            return 0
        return BRIEF_PAUSE if hand.moves[-1:] == [DRAW] else CROWDED_PAUSE if len(hand.seats) > 5 else PAUSE

    def _ask_for_seats(self, file: str, match: Match) -> Reply:
        parts = dict.fromkeys(self.parts(), Markup())
        parts |= {
            "heading": panels.heading(match.ruleset.game),
            "panel": panels.seating(self.setup, file, match.hands[0].players),
        }
        return {"state": "seating", "ruleset": match.ruleset.name, "parts": parts}

    def parts(self) -> dict[str, Markup]:
        table, match, step = self.table, self.table.session.match, self.table.session.tried_from
        return board(table, self.line_size) | {
            "heading": panels.table_heading(match.ruleset, () if self.fixed_game else self.games.values()),
            "progress": unbroken(say("review.practice.progress", step=step) if step else progress(match.hands[-1])),
            "notice": self.notice,
            "tools": panels.tools(table, self.panel),
            "panel": self._panel(),
        }

    def _panel(self) -> Markup:
        if self.panel == "menu":
            return panels.menu(self.setup, self.autosave.stored, self.games, self.is_sharing)
        if self.panel == "scores":
            return panels.scores(self.table, self.sheet)
        if self.panel == "review" and self.review:
            return self.review.html()
        if self.panel == "table":
            return panels.whole_table(self.table)
        return panels.rules(self.table, self._laboratory()) if self.panel == "rules" else Markup()

    def _laboratory(self) -> str:
        if not (ruleset := self.table.session.match.ruleset).is_what_if:
            return ""
        from domino_history.web.lab.state import LabState

        return f"lab.html{LabState.of(ruleset).fragment}"

    def _warn(self, warning: Markup) -> None:
        self.notice, self.reply["scroll"] = warning, "[data-part=notice]"

    # Changing the game

    def set_session(self, session: Session, focus: bool = True) -> None:
        if hasattr(self, "table") and self.table.session.tried_from:
            self.notice = Markup()
        self.table, self.setup, self.panel = TableController(session), Setup.of(session), ""
        self.pending_file: tuple[str, Match] | None = None
        """A file, by name, that waits to be told who sits where."""
        if focus:
            self.reply["focus"] = "[data-part=pieces]"

    def _latest_or_new(self, name: str) -> Session:
        """The latest game of one ruleset as it is documented, or of any; failing that, a new one."""
        autosave, game = self.autosave, self.games[name] if name else first_game(self.games.values())
        keys = (key for key in autosave.stored.latest(name) if not (name and autosave.stored.saved[key].what_if))
        resumed = autosave.resume(*keys)
        return resumed or autosave.track(first_deal(game.ruleset()), begun=False)

    def on_open(self, link: Mapping[str, str] | None = None) -> None:
        self.notice = Markup()
        try:
            if link and "game" in link and "practice" in link:
                return self._open_practice(link)
            if link and "game" in link:
                return self.set_session(self.autosave.track_opened(session_from_link(link, self.games)), focus=False)
            if link and link["ruleset"] not in self.games:
                raise FileError(unknown("ruleset", link["ruleset"], self.games))
        except UnseenPieces:
            link, self.notice = None, panels.for_the_viewer(f"#game={link and link['game']}")
        except DominoError as error:
            link, self.notice = None, notice(say("table.unopened.link", cause=error))
        current = None if link else self.autosave.resume(self.autosave.stored.current)
        self.set_session(current or self._latest_or_new(link["ruleset"] if link else self.fixed_game), focus=False)
        self.notice = self.notice or panels.unreadable(self.autosave.stored)
        return None

    def on_switch(self, value: str) -> None:
        if value in self.games:
            self.set_session(self._latest_or_new(value), focus=False)

    def on_resume(self, value: str) -> None:
        if session := self.autosave.resume(value):
            self.set_session(session)
        else:
            self._warn(panels.unreadable(self.autosave.stored) or self.notice)

    def on_choose(self, value: Sequence[Sequence[str]]) -> None:
        self.setup = self.setup.filled_in(value)

    def on_start(self, value: str = "") -> None:
        setup = self.setup
        if self.pending_file and setup.people:
            self.set_session(self.autosave.track_opened(Session(self.pending_file[1], setup.people, setup.level)))
        elif not setup.objection:
            self.set_session(self.autosave.track(setup.start()))

    def on_again(self, value: str = "") -> None:
        session = self.table.session
        match = Match(session.match.ruleset)
        match.headers = {"players": session.hand.players} if session.hand.players else {}
        self.set_session(self.autosave.track(Session(match, session.people, session.bot)))

    def on_load(self, name: str, content: str) -> None:
        session = self.table.session
        lost: list[Fault] = []
        try:
            with warnings_to(lost.append):
                match = match_from_file(b64decode(content), name, self.games, session.match.ruleset.game)
        except DominoError as error:
            self._warn(notice(say("table.unopened.file", file=name, cause=error)))
            return
        if match.is_partial:
            self._warn(panels.for_the_viewer(links.link_if_short(match)))
            return
        self.notice = notice("\n".join(map(str, lost))) if lost else Markup()
        if (seating := seating_of(match)) and seating.people:
            self.set_session(self.autosave.track_opened(Session(match, seating.people, seating.level)))
        else:
            self.pending_file = name, match
            self.setup = Setup(match.ruleset.game, match.ruleset.players, level=session.level)
            self.reply["focus"] = "[name=person]"

    # Reviewing a hand, and trying it again

    @property
    def _working_review(self) -> "ReviewPanel | None":
        return self.review if self.panel == "review" and self.review and self.review.pause else None

    def _review_of(self, match: Match, hand: Hand, seat: int, names: Sequence[str]) -> None:
        from domino_history.web.review.panel import ReviewPanel

        if not (self.review and self.review.hand is hand):
            self.review = ReviewPanel(match, hand.number, seat, names, is_at_table=True)

    def on_review_hand(self, value: str) -> None:
        session = self.table.session
        self._review_of(session.match, session.match.hands[int(value) - 1], self.table.seat, session.names)
        self.panel, self.reply["focus"] = "review", "[data-part=panel]"

    def on_review(self, value: str) -> None:
        self.reply |= self.review.act(value) if self.review else {}

    def on_practise(self, value: str) -> None:
        session = self.table.session
        self.real_game = self.real_game if session.tried_from else session
        if self.review:
            self._practise(self.review.hand, int(value), session.level)

    def _open_practice(self, link: Mapping[str, str]) -> None:
        match, hand, step = position_from_link(link, self.games)
        self._practise(hand, step)
        self.real_game = None
        self._review_of(match, hand, self.table.seat, match.names)

    def _practise(self, hand: Hand, step: int, level: str = "") -> None:
        from domino_history.play.practice import Practice

        session = Practice(hand, step, level)
        self.set_session(session)
        self.notice = notice(say("review.practice.afresh")) if session.is_dealt_afresh else Markup()

    def on_leave(self, value: str = "") -> None:
        if self.real_game:
            self.set_session(self.real_game)
        else:
            self.on_open()

    # Links and downloads

    @property
    def address(self) -> str:
        """The fragment that brings this very table back, or nothing if the game is too long for one."""
        try:
            return links.fragment(SavedGame.of(self.table.session)) + (self.fixed_game and f"&table={self.fixed_game}")
        except DominoError:
            return ""

    def on_share(self, value: str = "") -> None:
        try:
            self.reply["share"], self.is_sharing = links.fragment(SavedGame.of(self.table.session)), True
        except DominoError as error:
            self._warn(notice(say("table.error", cause=str(error))))

    def on_view(self, value: str = "") -> None:
        """From the reader's own seat, so that a hand in play is not given away."""
        session = self.table.session
        place = f"&hand={session.hand.number}&step={len(session.hand.moves)}&seat={self.table.seat}"
        try:
            self.reply["visit"] = f"record.html{links.fragment(SavedGame.of(session))}{place}"
        except DominoError as error:
            self._warn(notice(say("table.error", cause=str(error))))

    def on_download(self, value: str = "") -> None:
        match, seating = self.table.session.match, self.table.session.seating
        self.reply["download"] = [f"{match.ruleset.name}-game.yaml", write_record(match, seating)]
        self.on_escape()

    def on_download_unreadable(self, value: str) -> None:
        self.reply["download"] = ["unreadable-game.json", self.autosave.stored.texts.get(value, "")]

    # Panels and notices

    def on_close(self, value: str = "") -> None:
        self.notice = Markup()

    on_delete = on_close  # the script has already removed the game from storage

    def on_panel(self, value: str) -> None:
        self.panel, self.sheet = "" if value == self.panel else value, 0
        if self.panel == "scores":
            self.reply["scroll"] = _SHEET
        elif self.panel == "review" and not self.table.session.tried_from:
            self.on_review_hand(str(self.table.session.hand.number))
        elif self.panel == "table":  # its button is on the cloth, which the panel covers
            self.reply["focus"] = "[data-part=panel]"

    def on_sheet(self, value: str) -> None:
        self.sheet, self.reply["scroll"] = int(value), _SHEET

    def on_escape(self, value: str = "") -> None:
        """Put away whatever came up last."""
        if self.pending_file:
            self.pending_file, self.setup = None, Setup.of(self.table.session)
        if self.panel:
            is_gone = self.panel == "review" and not panels.offers_a_review(self.table)
            self.reply["focus"] = f"[data-do=panel][data-value={'scores' if is_gone else self.panel}]"
            self.panel = ""
        elif piece := self.table.chosen:
            self.reply["focus"] = f"[data-do=pick][data-value='{piece_value(piece, self.table.chosen_copy)}']"
            self.table.clear()
        elif self.table.refused or self.table.hinted:
            self.table.clear()
        else:
            self.notice = Markup()

    def on_resize(self, width: float, height: float, shape: float) -> None:
        self.line_size = Size(max(width, 1), max(height, 1), shape)
