"""One table on one page. Each request of the page's script is a method; `answer` says what to show and to keep."""

import time
from base64 import b64decode
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from domino_history.engine import MOVES, Match, Piece
from domino_history.errors import DominoError, Fault, FileError, quoted, unknown, warnings_to
from domino_history.play.session import Session
from domino_history.records.record import seating_of
from domino_history.records.writing import write_record
from domino_history.render.markup import Markup, joined
from domino_history.rules import Game
from domino_history.web.controller import TableController
from domino_history.web.display import panels, results, wording
from domino_history.web.display.board import board
from domino_history.web.display.controls import as_sentence
from domino_history.web.display.line import Room
from domino_history.web.setup import Setup, first_game, linked, opened, welcome
from domino_history.web.storage import links
from domino_history.web.storage.saved import Saved
from domino_history.web.storage.saved_games import SavedGames

PAUSE, BRIEF_PAUSE = 700, 300
"""Milliseconds before a bot moves, so that the move before can be seen; less between its draws."""

_TO_THE_GAME = {"focus": "[data-part=hand]"}
_TO_THE_SHEET = {"reveal": ".play-reckoning .play-sheet"}
_TO_THE_NOTICE = {"reveal": "[data-part=notice]"}

AT_THE_TABLE: dict[str, Callable[[TableController, Any], None]] = {
    "pick": lambda table, code: table.pick(Piece.from_code(int(code))),
    "play": lambda table, code: table.play(MOVES[int(code)]),
    "advance": lambda table, _: table.advance(),
    "dismiss": lambda table, _: table.clear(),
    "hint": lambda table, _: table.hint(),
    "next": lambda table, _: table.next_hand(),
    "undo": lambda table, _: table.undo(),
    "unveil": lambda table, _: table.unveil(),
}


class Page:
    table: TableController

    def __init__(self, games: Mapping[str, Game], slot: str = "") -> None:
        """`slot` is the table's own game, or nothing for the table of all games."""
        self.games = games
        self.slot = slot
        self.shelf = SavedGames({})
        self.room = Room()
        self.panel = ""
        self.sheet = 0
        """The hand whose score sheet is open; 0 for the latest."""
        self.notice = Markup()
        self.is_sharing = False
        self.is_begun = True
        """Somebody has played this game or asked for it. One that was merely dealt gives its place to the next."""
        self.opening: tuple[str, Match] | None = None
        """A file, by name, that waits to be told who sits where."""
        self._unsaved_at: object = None
        """A link or file that has been played on before is saved again only once a person moves on from here."""
        self._orders: dict[str, Any] = {}
        self._saved_at: object = None
        self._told: tuple[object, int] = (None, 0)

    def answer(self, action: str, fields: Mapping[str, Any], shelf: SavedGames | None = None) -> dict[str, Any]:
        self.shelf = shelf or self.shelf
        self.is_sharing = self.is_sharing and action in ("advance", "resize")
        self._orders = {}
        if action in AT_THE_TABLE:
            AT_THE_TABLE[action](self.table, fields.get("value"))
            self.panel = self.panel if action == "advance" else ""
        else:
            getattr(self, f"on_{action}")(**fields)
        if self.opening:
            return self._orders | self._question(*self.opening)
        if action == "pick" and self.table.chosen:
            self._orders["focus"] = "[data-part=line] [data-move]"
        table, hand = self.table, self.table.session.hand
        drew = bool(hand.moves) and hand.events[-1].kind == "drew"
        return self._orders | self._saving() | {
            "state": table.state,
            "kept": self._unsaved_at is None,
            "ruleset": hand.ruleset.name,
            "parts": self.parts(),
            "say": self._news(action),
            "pause": 0 if table.state != "waiting" else BRIEF_PAUSE if drew else PAUSE,
        }  # fmt: skip

    def _question(self, file: str, match: Match) -> dict[str, Any]:
        parts = dict.fromkeys(self.parts(), Markup())
        parts |= {"heading": panels.heading(match.ruleset.game), "panel": panels.seating(self.setup, file)}
        return {"state": "seating", "ruleset": match.ruleset.name, "parts": parts}

    def parts(self) -> dict[str, Markup]:
        table = self.table
        game = table.session.match.ruleset.game
        return board(table, self.room) | {
            "heading": panels.heading(game, () if self.slot else self.games.values()),
            "progress": joined(wording.progress(table.session.match)),
            "notice": self.notice,
            "tools": panels.tools(table, self.panel),
            "panel": self._panel(),
            "caption": panels.caption(game),
        }

    def _panel(self) -> Markup:
        if self.panel == "menu":
            titles = {name: game.title for name, game in self.games.items()}
            return panels.menu(self.setup, self.shelf, titles, self.is_sharing)
        if self.panel == "scores":
            return panels.scores(self.table, self.sheet)
        return panels.rules(self.table) if self.panel == "rules" else Markup()

    def _saving(self) -> dict[str, str]:
        """Only a change is saved: merely looking at a game must not look like a move to another tab."""
        session = self.table.session
        if session.position == self._saved_at or session.last_choice == self._unsaved_at:
            return {}
        self._saved_at, self._unsaved_at = session.position, None
        self.is_begun = self.is_begun or session.last_step is not None
        return {"save": str(Saved.of(session, time.time_ns() // 10**6 if self.is_begun else 0))}

    def _news(self, action: str) -> str:
        table, hand = self.table, self.table.session.hand
        before, told = self._told
        self._told = (hand, len(hand.events))
        if table.refused and action in ("pick", "play"):
            rule = hand.ruleset.rules.get(table.refused.rule)
            return f"{wording.refusal(table)} {f'{rule.sentence} ({rule.provenance})' if rule else ''}"
        if before is hand and told == len(hand.events) and action not in ("pick", "hint", "unveil"):
            return ""
        news = (
            ["Move taken back."] if action == "undo" else wording.story(table, hand.events[told * (before is hand) :])
        )
        if table.state == "your-turn":
            news += [wording.ends_in_words(hand), wording.prompt(table)]
        elif hand.over:
            news += results.result(table.session)
        return " ".join(filter(None, news))

    # Changing the game

    def sit(self, session: Session, *, key: str = "", begun: bool = True) -> None:
        """`key` is its place on the shelf, if it comes from there."""
        if key:
            self._orders["take"] = [key, self.shelf.texts[key]]
        elif self.is_begun:
            self._orders["take"] = ["", None]
        self.table, self.setup = TableController(session), Setup.like(session)
        self.is_begun, self._unsaved_at, self.panel, self.opening = begun, None, "", None
        self._saved_at = session.position if key else None
        self._told = (None, 0)

    def _take_up(self, session: Session) -> None:
        """Sit at a link's or a file's game, which may have been opened before."""
        copies = dict(self.shelf.going_on_from(session, self.games))
        for key, copy in copies.items():
            if copy.last_choice == session.last_choice:
                return self.sit(copy, key=key)
        self.sit(session)
        self._unsaved_at = session.last_choice if copies else None
        return None

    def _resume(self, *keys: str) -> bool:
        for key in keys:
            if session := self.shelf.resume(key, self.games):
                self.sit(session, key=key, begun=bool(self.shelf.saved[key].time))
                return True
        return False

    def _go_to(self, name: str) -> None:
        """The latest game of one ruleset, or of any; failing that, a new one."""
        if not self._resume(*self.shelf.latest(name)):
            self.is_begun = True  # so that another ruleset's deal keeps its place
            self.sit(welcome(self.games[name] if name else first_game(self.games.values())), begun=False)

    def _mention_the_unreadable(self) -> None:
        for key, fault in self.shelf.faults.items():
            words = f"A saved game cannot be read: {fault}. It has been kept as it is."
            self.notice = panels.notice(words, panels.rescue(key))

    def on_open(self, link: Mapping[str, str] | None = None) -> None:
        self.notice = Markup()
        try:
            if link and "game" in link:
                return self._take_up(linked(link, self.games))
            if link and link["ruleset"] not in self.games:
                raise FileError(unknown("ruleset", link["ruleset"], self.games))
        except DominoError as error:
            link, self.notice = None, panels.notice(f"That link cannot be opened: {error}.")
        if link or not self._resume(self.shelf.current):
            self._go_to(link["ruleset"] if link else self.slot)
        if not self.notice:
            self._mention_the_unreadable()
        return None

    def on_switch(self, value: str) -> None:
        if value in self.games:
            self._go_to(value)

    def on_resume(self, value: str) -> None:
        if self._resume(value):
            self._orders |= _TO_THE_GAME
        else:
            self._mention_the_unreadable()
            self._orders |= _TO_THE_NOTICE

    def on_choose(self, value: Sequence[Sequence[str]]) -> None:
        self.setup = self.setup.filled_in(value)

    def on_start(self, value: str = "") -> None:
        if self.opening and self.setup.people:
            self._take_up(Session(self.opening[1], self.setup.people, self.setup.level))
            self._orders |= _TO_THE_GAME
        elif not self.setup.objection:
            self.sit(self.setup.start())
            self._orders |= _TO_THE_GAME

    def on_again(self, value: str = "") -> None:
        session = self.table.session
        self.sit(Session(Match(session.match.ruleset), session.people, session.level))
        self._orders |= _TO_THE_GAME

    def on_load(self, name: str, content: str) -> None:
        session = self.table.session
        lost: list[Fault] = []
        try:
            with warnings_to(lost.append):
                match = opened(b64decode(content), name, self.games, session.match.ruleset.game)
        except DominoError as error:
            self.notice = panels.notice(f"{quoted(name)} cannot be opened.\n{error}")
            self._orders |= _TO_THE_NOTICE
            return
        self.notice = panels.notice("\n".join(map(str, lost))) if lost else Markup()
        if (seating := seating_of(match)) and seating.people:
            match.seed = match.seed if seating.seed is None else seating.seed
            self._take_up(Session(match, seating.people, seating.level))
            self._orders |= _TO_THE_GAME
        else:
            self.opening = name, match
            self.setup = Setup(match.ruleset.game, match.ruleset.players, level=session.level)
            self._orders["focus"] = "[name=person]"

    # Keeping it

    @property
    def address(self) -> str:
        """The fragment that brings this very table back, or nothing if the game is too long for one."""
        try:
            return f"#game={links.pack(Saved.of(self.table.session))}{f'&table={self.slot}' * bool(self.slot)}"
        except DominoError:
            return ""

    def on_share(self, value: str = "") -> None:
        try:
            self._orders["share"] = f"#game={links.pack(Saved.of(self.table.session))}"
            self.is_sharing = True
        except DominoError as error:
            self.notice = panels.notice(as_sentence(str(error)))
            self._orders |= _TO_THE_NOTICE

    def on_download(self, value: str = "") -> None:
        match, seating = self.table.session.match, self.table.session.seating
        self._orders["download"] = [f"{match.ruleset.name}-game.yaml", write_record(match, seating)]
        self.on_escape()

    def on_rescue(self, value: str) -> None:
        self._orders["download"] = ["unreadable-game.json", self.shelf.texts.get(value, "")]

    def on_forget(self, value: str) -> None:
        """The page has already taken it off the shelf."""
        self.notice = Markup()

    def on_close(self, value: str = "") -> None:
        self.notice = Markup()

    def on_panel(self, value: str) -> None:
        self.panel, self.sheet = "" if value == self.panel else value, 0
        if self.panel == "scores":
            self._orders |= _TO_THE_SHEET

    def on_sheet(self, value: str) -> None:
        self.sheet = int(value)
        self._orders |= _TO_THE_SHEET

    def on_escape(self, value: str = "") -> None:
        """Put away whatever came up last."""
        if self.opening:
            self.opening, self.setup = None, Setup.like(self.table.session)
        if self.panel:
            self._orders["focus"] = f"[data-do=panel][data-value={self.panel}]"
            self.panel = ""
        elif piece := self.table.chosen:
            self._orders["focus"] = f"[data-do=pick][data-value='{piece.code}']"
            self.table.clear()
        elif self.table.refused or self.table.hinted:
            self.table.clear()
        else:
            self.notice = Markup()

    def on_resize(self, width: float, height: float) -> None:
        self.room = Room(max(width, 1), max(height, 1))
