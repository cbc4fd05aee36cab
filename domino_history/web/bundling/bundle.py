"""The Python that a table runs, and Pyodide to run it, written into one folder of the site."""

import dataclasses
import io
import json
import pickle
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any
from zipfile import ZipFile

from domino_history.archive.sources import Source
from domino_history.files import DATA, PACKAGE
from domino_history.files.cache import fingerprint
from domino_history.files.tree import Text
from domino_history.rules import Game, library
from domino_history.rules.earliest import earliest_sources
from domino_history.text import CATALOGUE, entries
from domino_history.web.bundling import pyodide
from domino_history.web.bundling.caching import archive_fingerprint, zipped
from domino_history.web.bundling.openings import openings
from domino_history.web.games import EARLIEST, PREPARED, PreparedSource

PACKED_CODE = "code.zst"
"""The modules and their data, where they could be trimmed. They are smaller when compressed together."""

# The last five are imported only when a record is opened or downloaded.
_PACKAGES = ("domino_history", "yaml", "cattrs", "attr", "attrs", "typing_extensions")
_NOT_IN_THE_BROWSER = ("cli", "site", "sphinxext", "bundling", "pettingzoo.py", "data")
_TEXT_NOT_IN_THE_BROWSER = ("book", "site", "terminal")


def write_bundle(
    folder: Path, games: Iterable[Game], page_of: Callable[[Source], str], *data: tuple[str, bytes]
) -> str:
    """`data` is any more files. Returns why Pyodide will come from its CDN, or nothing if the site has its own copy."""
    folder.mkdir(parents=True, exist_ok=True)
    by_name, sources = {game.name: game for game in games}, zipped(_files())
    prepared = {PREPARED: by_name, EARLIEST: earliest_sources(by_name.values())}
    pickled = ((name, _pickled(content, page_of)) for name, content in prepared.items())
    try:
        code, address, reason = pyodide.copy_pyodide(folder / "pyodide", sources), "pyodide/", ""
    except pyodide.Unavailable as error:
        code, address, reason = None, pyodide.CDN, str(error)
    files = *([(PACKED_CODE, code)] if code else _files()), *pickled, *data
    (folder / "python.zip").write_bytes(zipped(files))
    (folder / "runtime.mjs").write_text(
        f'export const PYODIDE = new URL("{address}", import.meta.url).href;\n'
        f'export const BUILD = "{sha256(sources).hexdigest()[:16]}";\n'
    )
    return reason


def write_openings(folder: Path, games: Iterable[Game], page_of: Callable[[Source], str]) -> None:
    with ZipFile(io.BytesIO(_openings(games, page_of)())) as archive:
        archive.extractall(folder)


def start_bundling(games: Iterable[Game], page_of: Callable[[Source], str]) -> None:
    """Have other processes do the slow parts of the two functions above, which then find them in the cache."""

    def trim() -> None:
        with suppress(pyodide.Unavailable, OSError), TemporaryDirectory() as scratch:
            pyodide.copy_pyodide(Path(scratch), zipped(_files()))

    for work in (trim, _openings(games, page_of)):
        Thread(target=work, daemon=True).start()


def _openings(games: Iterable[Game], page_of: Callable[[Source], str]) -> Callable[[], bytes]:
    by_name = {game.name: game for game in games}
    ours, own = archive_fingerprint(), {game.path for game in library.games()}
    added = {name: fingerprint([game.path]) for name, game in by_name.items() if game.path and game.path not in own}
    # A game that is added or edited leaves the deals of the archive's games as they were.
    keys = {name: fingerprint([], ours, name, name in added and added) for name in by_name}
    return partial(openings, _pickled(by_name, page_of), keys)


def _files() -> Iterator[tuple[str, bytes]]:
    for package in _PACKAGES:
        spec = find_spec(package)
        assert spec and spec.origin
        root = Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
        for path in sorted(root.rglob("*.py")) or [root]:
            name = path.relative_to(root.parent)
            if not set(name.parts).intersection(_NOT_IN_THE_BROWSER):
                yield name.as_posix(), path.read_bytes()
    for path in sorted(CATALOGUE.glob("*.toml")):
        if path.stem not in _TEXT_NOT_IN_THE_BROWSER:
            name = path.relative_to(PACKAGE.parent).with_suffix(".json")
            yield name.as_posix(), json.dumps(entries(path.stem), ensure_ascii=False).encode()
    # With these, a record's 'ruleset' is looked up, and a near miss explained, just as on the command line.
    for path in (*sorted(DATA.glob("rulesets/*.yaml")), DATA / "archive" / "sources.yaml"):
        yield path.relative_to(DATA).as_posix(), path.read_bytes()


def _pickled(content: object, page_of: Callable[[Source], str]) -> bytes:
    class Preparer(pickle.Pickler):
        def reducer_override(self, thing: Any) -> Any:
            """Leaves out where each thing was read from: a site must not show its builder's folders."""
            if isinstance(thing, Text):
                return str, (str(thing),)
            if isinstance(thing, PurePath):
                return type(None), ()
            if not dataclasses.is_dataclass(thing) or isinstance(thing, type):
                return NotImplemented
            values = tuple(getattr(thing, field.name) for field in dataclasses.fields(thing))
            if isinstance(thing, Source):
                return PreparedSource, (*values, page_of(thing))
            return type(thing), values

    file = io.BytesIO()
    Preparer(file, protocol=5).dump(content)
    return file.getvalue()
