"""The games and sources in the book, from the archive and from a user's folder, and the addresses of their pages."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from sphinx.config import Config

from domino_history.archive.sources import Source, sources
from domino_history.errors import Fault, FileError, UsageError, unknown
from domino_history.files import collecting_faults, report
from domino_history.records.record import is_record
from domino_history.rules import Game, library
from domino_history.sphinxext.renaming import with_unique_names
from domino_history.text import say
from domino_history.web.slugs import GAME_PAGES, slug

MAX_USER_GAMES = 50


def all_games(config: Config) -> list[Game]:
    """Every game in the book, by date."""
    return with_ours(user_games(config))


def with_ours(games: Iterable[Game]) -> list[Game]:
    return sorted([*library.games(), *games], key=lambda game: game.order)


@lru_cache(maxsize=1)
def user_games(config: Config) -> list[Game]:
    return read_user_games(Path(config.domino_with)) if config.domino_with else []


def game_named(config: Config, name: str) -> Game:
    """The game of this name, or of this slug."""
    known = {slug(game.name): game for game in all_games(config)}
    if game := known.get(slug(name.strip())):
        return game
    raise UsageError(unknown("ruleset", name, known))


def sources_of(games: Iterable[Game]) -> dict[str, Source]:
    """The archive's sources, then those that the games declare."""
    return sources() | {name: source for game in games for name, source in game.sources.items()}


def is_users_page(page: str) -> bool:
    return page.startswith(GAME_PAGES) and page.removeprefix(GAME_PAGES) not in library.names()


def sheet_page(game: Game) -> str:
    return f"printables/{slug(game.name)}"


def source_page(source: str) -> str:
    return f"catalogue/{slug(source)}"


def source_path(source: Source) -> str:
    """The address of a source's page from the site's root, for the links that a script completes."""
    return f"{source_page(source.id)}.html"


def read_user_games(folder: Path) -> list[Game]:
    """The rule files in a folder, with the faults of them all reported at once. Records and schemas are passed over."""
    if not folder.is_dir():
        raise FileError(Fault(say("site.build.not-a-folder"), str(folder)))
    found: dict[Path, Game] = {}
    with collecting_faults():
        for path in library.files_in(folder):
            try:
                if not is_record(path):
                    found[path] = library.game(path)
            except FileError as error:
                report(path, error)
            if len(found) > MAX_USER_GAMES:
                raise FileError(Fault(say("site.build.too-many-files", limit=MAX_USER_GAMES), str(folder)))
    if not found:
        raise FileError(Fault(say("site.build.no-files"), str(folder)))
    return sorted(with_unique_names(found, slug), key=lambda game: game.order)
