"""What has been measured: the book's own games while it was built, and then whatever the reader has tried."""

import json
from functools import cache

from domino_history.analysis.figures import Figure
from domino_history.analysis.studies.study import Result, Results
from domino_history.files import DATA

MEASURED = "measured.json"
#: What the laboratory shows. `QUICK_EXPERIMENTS` answer these.
SHOWN = ("blocked", "lead", "choices", "pieces", "match", "tactics")


@cache
def known_results() -> Results:
    """Studies add to it. A game that is not here is simply played."""
    path = DATA / MEASURED
    return read_results(path.read_bytes()) if path.exists() else {}


def read_results(text: bytes) -> Results:
    def result(size: int, figures: dict[str, list[float]]) -> Result:
        return Result(size, {name: Figure(*parts) for name, parts in figures.items()})

    return {game: {name: result(*each) for name, each in found.items()} for game, found in json.loads(text).items()}
