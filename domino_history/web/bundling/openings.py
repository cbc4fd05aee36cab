"""The site's prepared deals: a file for each, made in another process and cached."""

import gzip
import json
import os
import pickle
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from domino_history.files.cache import cache_entry, fingerprint
from domino_history.jit.processes import child_python
from domino_history.rules import Game
from domino_history.web.bundling.caching import cached, unzipped, zipped
from domino_history.web.bundling.opening_tree import opening_tree
from domino_history.web.display.panels import table_heading
from domino_history.web.setup import first_game
from domino_history.web.slugs import slug

DEALS, DEALS_OF_THE_FIRST_GAME = 3, 8
INDEX = "index.json"
"""The names of each game's files."""

_one_at_a_time = threading.Lock()


def openings(games: bytes, keys: Mapping[str, str]) -> bytes:
    """A zip of the files, for these pickled games. Each has a key, the fingerprint of all that its deals depend on."""

    def make() -> bytes:
        with child_python(_work, piped=True) as process:
            packed, _ = process.communicate(games + pickle.dumps(keys))
        return _packed(pickle.loads(games), keys) if process.returncode else packed  # so that any error is raised here

    with _one_at_a_time:
        return cached(cache_entry("openings", f"{fingerprint([], keys)}.zip"), make)


def _work() -> None:
    with suppress(AttributeError):  # Windows has no such call
        os.nice(15)  # it is to have only the time that the rest of the build leaves
    sys.stdout.buffer.write(_packed(pickle.load(sys.stdin.buffer), pickle.load(sys.stdin.buffer)))


def _packed(games: Mapping[str, Game], keys: Mapping[str, str]) -> bytes:
    first, index, files = first_game(games.values()).name, {}, {}
    for name, game in games.items():
        count = DEALS_OF_THE_FIRST_GAME if name == first else DEALS
        trees = unzipped(cached(cache_entry("openings", f"{keys[name]}-{count}.zip"), partial(_trees, game, count)))
        # It takes the place of the replies' own at a table that offers all games.
        heading = {"heading": table_heading(game.ruleset(), games.values())}
        index[name] = list(trees)
        for file, tree in trees.items():
            # Compressed here, or they would take ten times the room in the site and in a reader's offline copy.
            files[file] = gzip.compress(_compact(json.loads(tree) | heading), 6, mtime=0)
    return zipped([(INDEX, json.dumps(index).encode()), *files.items()])


def _trees(game: Game, count: int) -> bytes:
    return zipped((f"{slug(game.name)}.{number}.bin", _compact(opening_tree(game, number))) for number in range(count))


def _compact(tree: object) -> bytes:
    return json.dumps(tree, separators=(",", ":")).encode()
