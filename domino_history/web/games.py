"""The book's games as the browser gets them: read and checked while the book was built."""

import pickle
from dataclasses import dataclass
from functools import cache
from typing import Any

from domino_history.archive.sources import Source
from domino_history.files import DATA
from domino_history.rules import Game

PREPARED = "games.pickle"
EARLIEST = "earliest.pickle"


@dataclass(frozen=True)
class PreparedSource(Source):
    via_label: str = ""
    page: str = ""
    """Its page in the catalogue, from the site's root."""


@cache
def prepared(name: str) -> Any:
    return pickle.loads((DATA / name).read_bytes())


def prepared_games() -> dict[str, Game]:
    games: dict[str, Game] = prepared(PREPARED)
    return games
