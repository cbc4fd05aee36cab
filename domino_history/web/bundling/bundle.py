"""The Python that a table runs, and Pyodide to run it, written into one folder of the site."""

import dataclasses
import io
import pickle
from collections.abc import Callable, Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path, PurePath
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from domino_history.archive.sources import Source
from domino_history.files import DATA
from domino_history.files.tree import Text
from domino_history.rules import Game
from domino_history.rules.earliest import earliest_sources
from domino_history.web.bundling import pyodide
from domino_history.web.games import EARLIEST, PREPARED, PreparedSource

# The last five are imported only when a record is opened or downloaded.
_PACKAGES = ("domino_history", "yaml", "cattrs", "attr", "attrs", "typing_extensions")
_NOT_IN_THE_BROWSER = (
    "cli",
    "site",
    "sphinxext",
    "bundling",
    "pettingzoo.py",
    "data",
    "book.toml",
    "site.toml",
    "terminal.toml",
)


def write_bundle(
    folder: Path, games: Iterable[Game], page_of: Callable[[Source], str], *data: tuple[str, bytes]
) -> str:
    """`data` is any more files. Returns why Pyodide will come from its CDN, or nothing if the site has its own copy."""
    folder.mkdir(parents=True, exist_ok=True)
    by_name = {game.name: game for game in games}
    prepared = {PREPARED: by_name, EARLIEST: earliest_sources(by_name.values())}
    pickled = ((name, _pickled(content, page_of)) for name, content in prepared.items())
    with ZipFile(folder / "python.zip", "w") as archive:
        for name, content in (*_files(), *pickled, *data):
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    try:
        pyodide.copy_pyodide(folder / "pyodide")
        address, reason = "pyodide/", ""
    except pyodide.Unavailable as error:
        address, reason = pyodide.CDN, str(error)
    (folder / "runtime.mjs").write_text(f'export const PYODIDE = new URL("{address}", import.meta.url).href;\n')
    return reason


def _files() -> Iterator[tuple[str, bytes]]:
    for package in _PACKAGES:
        spec = find_spec(package)
        assert spec and spec.origin
        root = Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
        for path in sorted([*root.rglob("*.py"), *root.rglob("*.toml")]) or [root]:
            name = path.relative_to(root.parent)
            if not set(name.parts).intersection(_NOT_IN_THE_BROWSER):
                yield name.as_posix(), path.read_bytes()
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
