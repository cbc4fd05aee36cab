"""The games that a browser has saved."""

import json
from collections.abc import Iterator, Mapping

from domino_history.errors import DominoError
from domino_history.play.session import Session
from domino_history.rules import Game
from domino_history.web.storage.saved import SavedGame, read_saved


class SavedGames:
    """Each text is under its key in `texts`, and also in either `saved` or `faults`."""

    def __init__(self, texts: Mapping[str, str], current: str = "") -> None:
        self.texts = texts
        self.current = current
        """The key of the table's own game."""
        self.saved: dict[str, SavedGame] = {}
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

    def resume(self, key: str, games: Mapping[str, Game]) -> Session | None:
        if not (saved := self.saved.get(key)):
            return None
        try:
            return Session(saved.match(games), saved.people, saved.level)
        except DominoError as error:
            del self.saved[key]
            self.faults[key] = str(error)
            return None

    def continuations(self, session: Session, games: Mapping[str, Game]) -> Iterator[tuple[str, Session]]:
        """The saved games that are this one, as it stands or played further, with their keys."""
        start = SavedGame.of(session)
        for key in list(self.latest(session.match.ruleset.name)):
            if _continues(self.saved[key], start) and (found := self.resume(key, games)):
                yield key, found


def _continues(saved: SavedGame, start: SavedGame) -> bool:
    """The seed and the last stock are passed over, as a game that lacks them gets new ones each time it is opened."""
    *earlier, last = json.loads(str(start))["record"]["hands"]
    hands = saved.record["hands"]
    if hands[: len(earlier)] != earlier or len(hands) == len(earlier):
        return False
    hand = hands[len(earlier)]
    return (
        (saved.people, saved.level) == (start.people, start.level)
        and saved.record | {"hands": None} == start.record | {"hands": None}
        and hand | {"moves": None, "stock": None} == last | {"moves": None, "stock": None}
        and hand["moves"].split()[: len(last["moves"].split())] == last["moves"].split()
    )
