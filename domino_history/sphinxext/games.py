"""The games and sources in the book: the archive's own, and those in a user's folder."""

import re
import unicodedata
import zlib
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from domino_history.archive.sources import Source, sources
from domino_history.errors import Fault, FileError, UsageError, unknown
from domino_history.files import gathering, report
from domino_history.records.record import is_record
from domino_history.rules import Game, library
from domino_history.sphinxext.namesakes import told_apart

if TYPE_CHECKING:
    from sphinx.application import Sphinx
    from sphinx.config import Config

GUEST_PAGES = "yours/"
MAX_GUESTS = 50
MAX_SLUG = 200
"""A file's name may have 255 bytes."""

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")


def games(config: "Config") -> list[Game]:
    """Every game in the book, by date."""
    return sorted([*library.games(), *guests(config)], key=lambda game: game.order)


@lru_cache(maxsize=1)
def guests(config: "Config") -> list[Game]:
    """The user's own games."""
    return read_guests(Path(config.domino_with)) if config.domino_with else []


def game_named(config: "Config", name: str) -> Game:
    """By its name, or by the slug of it that generated pages use."""
    known = {slug(game.name): game for game in games(config)}
    if game := known.get(slug(name.strip())):
        return game
    raise UsageError(unknown("ruleset", name, known))


def sources_of(games: Iterable[Game]) -> dict[str, Source]:
    """The archive's sources, then those that the games declare."""
    return sources() | {name: source for game in games for name, source in game.sources.items()}


def unaccented(text: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))


def slug(name: str) -> str:
    """A name fit for an anchor, a file and a directive. One that has to change gains a checksum, to stay distinct."""
    plain = "-".join(re.findall(r"[a-z0-9]+", unaccented(name).lower()))
    if plain == name and len(name) <= MAX_SLUG and not _WINDOWS_DEVICE.fullmatch(name):
        return name
    return f"{plain[:60].rstrip('-') or 'x'}-{zlib.crc32(name.encode(errors='replace')):08x}"


def guest_page(game: str) -> str:
    return GUEST_PAGES + slug(game)


def read_guests(folder: Path) -> list[Game]:
    """The rule files in a folder, with the faults of them all reported at once. Records and schemas are passed over."""
    if not folder.is_dir():
        raise FileError(Fault("is not a folder", str(folder)))
    found: dict[Path, Game] = {}
    with gathering():
        for path in library.files_in(folder):
            try:
                if not is_record(path):
                    found[path] = library.game(path)
            except FileError as error:
                report(path, error)
            if len(found) > MAX_GUESTS:
                raise FileError(Fault(f"has more rule files than the limit of {MAX_GUESTS}", str(folder)))
    if not found:
        raise FileError(Fault("has no rule file; start one with 'domino-history new NAME'", str(folder)))
    return sorted(told_apart(found, slug), key=lambda game: game.order)


def setup(app: "Sphinx") -> None:
    app.add_config_value("domino_with", "", "env")
