"""The requests of the laboratory's script."""

from domino_history.errors import DominoError
from domino_history.render.markup import Markup
from domino_history.text import say
from domino_history.web.app import Handler
from domino_history.web.display import panels
from domino_history.web.display.widgets import notice
from domino_history.web.lab.state import LabState, read_address
from domino_history.web.setup import first_game


class LabHandler(Handler):
    chosen: LabState
    notice = Markup()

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

    def on_close(self, value: str = "") -> None:
        self.notice = Markup()
