"""The book's games as the browser gets them: read and checked while the book was built."""

import pickle
from dataclasses import dataclass
from functools import cache

from domino_history.archive.sources import Source
from domino_history.files import DATA
from domino_history.rules import Game

PREPARED = "games.pickle"


@dataclass(frozen=True)
class PreparedSource(Source):
    via_label: str = ""
    page: str = ""
    """Its page in the catalogue, from the site's root."""


@cache
def prepared_games() -> dict[str, Game]:
    games: dict[str, Game] = pickle.loads((DATA / PREPARED).read_bytes())
    return games
