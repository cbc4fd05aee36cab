"""The site's prepared deals: a file for each, made in another process and cached."""

import gzip
import json
import os
import pickle
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from domino_history.files.cache import cache_entry, fingerprint
from domino_history.jit.processes import child_python
from domino_history.rules import Game
from domino_history.web.bundling.caching import cached
from domino_history.web.bundling.opening_tree import opening_tree
from domino_history.web.setup import first_game
from domino_history.web.slugs import slug

DEALS, DEALS_OF_THE_FIRST_GAME = 3, 8
INDEX = "index.json"
"""The names of each game's files."""

_one_at_a_time = threading.Lock()


def openings(games: bytes, *inputs: object) -> bytes:
    """A zip of the files, for these pickled games. `inputs` are all that the replies depend on."""

    def make() -> bytes:
        with child_python(_work, piped=True) as process:
            packed, _ = process.communicate(games)
        return _packed(pickle.loads(games)) if process.returncode else packed  # so that any error is raised here

    with _one_at_a_time:
        key = fingerprint(Path(__file__).parent.glob("opening*.py"), *inputs)
        return cached(cache_entry("openings", f"{key}.zip"), make)


def _work() -> None:
    with suppress(AttributeError):  # Windows has no such call
        os.nice(15)  # it is to have only the time that the rest of the build leaves
    sys.stdout.buffer.write(_packed(pickle.load(sys.stdin.buffer)))


def _packed(games: Mapping[str, Game]) -> bytes:
    first = first_game(games.values()).name
    index = {
        name: [f"{slug(name)}.{number}.bin" for number in range(DEALS_OF_THE_FIRST_GAME if name == first else DEALS)]
        for name in games
    }
    with ZipFile(content := BytesIO(), "w") as archive:
        archive.writestr(ZipInfo(INDEX), json.dumps(index))
        for name, files in index.items():
            for number, file in enumerate(files):
                # Compressed here, or they would take ten times the room in the site and in a reader's offline copy.
                tree = json.dumps(opening_tree(games, name, number), separators=(",", ":"))
                archive.writestr(ZipInfo(file), gzip.compress(tree.encode(), 6, mtime=0))
    return content.getvalue()
