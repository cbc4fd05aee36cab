"""The games that a browser has saved."""

from collections.abc import Iterator, Mapping

from domino_history.analysis.sitting import Sitting
from domino_history.errors import DominoError
from domino_history.rules.game import Game
from domino_history.web.keeping.saved import Saved, read_saved


class Shelf:
    """Each text is under its key in `texts`, and also in either `saved` or `faults`."""

    def __init__(self, texts: Mapping[str, str], current: str = "") -> None:
        self.texts = texts
        self.current = current
        """The key of the table's own game."""
        self.saved: dict[str, Saved] = {}
        self.faults: dict[str, str] = {}
        for key, text in texts.items():
            try:
                self.saved[key] = read_saved(text)
            except DominoError as error:
                self.faults[key] = str(error)

    def latest(self, name: str = "") -> Iterator[str]:
        """The keys of one ruleset's games, or of all that somebody has begun to play; the latest first."""
        for key, saved in sorted(self.saved.items(), key=lambda item: -item[1].time):
            if saved.record["ruleset"] == name if name else saved.time:
                yield key

    def resume(self, key: str, games: Mapping[str, Game]) -> Sitting | None:
        if not (saved := self.saved.get(key)):
            return None
        try:
            return Sitting(saved.match(games), saved.people, saved.level)
        except DominoError as error:
            del self.saved[key]
            self.faults[key] = str(error)
            return None
