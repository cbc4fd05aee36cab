"""The requests of the laboratory's script."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from domino_history.errors import DominoError
from domino_history.render.markup import Markup
from domino_history.text import say
from domino_history.web.app import Handler, Reply
from domino_history.web.display import panels
from domino_history.web.display.widgets import notice
from domino_history.web.lab.slicing import Slicer
from domino_history.web.lab.state import LabState, read_address
from domino_history.web.setup import first_game


class LabHandler(Handler):
    chosen: LabState
    notice = Markup()

    @cached_property
    def slicer(self) -> Slicer:
        return Slicer(self.games)

    def answer(self, action: str, fields: Mapping[str, Any], storage: Mapping[str, Any] | None = None) -> Reply:
        """The slicer adds the state, and the parts `answer`, `figures` and `walk`, which alone `advance` changes."""
        if action == "advance":
            return self.slicer.advance()
        reply = super().answer(action, fields, storage)
        return self.slicer.follow(self.chosen, reply)

    def parts(self) -> dict[str, Markup]:
        return {"notice": self.notice, "game": panels.heading(self.chosen.game, self.games.values())}

    def _choose(self, chosen: LabState) -> None:
        """Every change of state comes through here."""
        self.chosen, self.notice = chosen, Markup()
        self.reply["address"] = chosen.fragment

    def on_open(self, address: str) -> None:
        first = first_game(self.games.values())
        try:
            self._choose(read_address(address, self.games, first))
        except DominoError as error:
            self._choose(LabState(first, first.player_counts[0]))
            self.notice = notice(say("table.unopened.link", cause=error))

    def on_switch(self, value: str) -> None:
        game = self.games[value]
        self._choose(LabState(game, game.player_counts[0]))

    def on_walk(self, value: list[tuple[str, str]]) -> None:
        form = dict(value)
        origin = None if form["from"] == self.chosen.game.name else self.games[form["from"]]
        self._choose(replace(self.chosen, origin=origin, to=self.games.get(form["to"]), watching=form["by"]))

    def on_close(self, value: str = "") -> None:
        self.notice = Markup()
