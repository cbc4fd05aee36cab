"""The folder that Sphinx reads: the chapters of `book/`, and a page for each source, game and rule."""

import json
from collections.abc import Iterator
from pathlib import Path

import yaml

from domino_history.files import DATA
from domino_history.rules import Game, library
from domino_history.site.publishing import MANIFEST
from domino_history.sphinxext.directives.comparison import terms_with_history
from domino_history.sphinxext.games import sheet_page, source_page, sources_of
from domino_history.sphinxext.hands import hand_page, samples_apart
from domino_history.text import say
from domino_history.web.slugs import game_page, slug

BOOK = DATA / "book"


def book_files(user_games: list[Game]) -> dict[str, bytes]:
    """Every source file, by its path in the book."""
    games = [*library.games(), *user_games]
    catalogue = {
        source_page(name): _page(str(source), f"{{domino-source}} {slug(name)}")
        for name, source in sources_of(games).items()
    }
    sheets = {
        sheet_page(game): _page(say("site.sheet-title", game=game), f"{{domino-sheet}} {slug(game.name)}")
        for game in games
    }
    pages = {
        game_page(game.name): _page(say("book.game.name", game=game), f"{{domino-game}} {slug(game.name)}")
        for game in games
    }
    histories = {
        f"through-time/{term.name}": _page(
            say("book.through-time.title", term=term), f"{{domino-rule-history}} {term.name}"
        )
        for term in terms_with_history(games)
    }
    replays = {
        hand_page(sample): _page(sample.record.title, f"{{domino-hand}} {sample.id}")
        for game in library.games()
        for sample in samples_apart(game)
    }
    written = {path.relative_to(BOOK).as_posix(): path.read_bytes() for path in _files_in(BOOK)}
    generated = {
        f"{page}.md": text.encode() for page, text in (catalogue | sheets | pages | replays | histories).items()
    }
    ours, theirs = ([game_page(game.name) for game in some] for some in (library.games(), user_games))
    sections = {
        "catalogue": [*catalogue],
        "printables": [*sheets],
        "games": ours,
        "replays": [*replays],
        "through-time": [*histories],
    }
    contents = _contents(written["_toc.yml"], sections, theirs)
    return written | generated | {"_toc.yml": contents}


def write_changed(files: dict[str, bytes], folder: Path) -> None:
    """Make the folder hold these files. Sphinx goes by their times, so those that are right are left alone."""
    for path in list(folder.rglob("*")):
        if path.is_file() and path.relative_to(folder).as_posix() not in files:
            path.unlink()
    for name, content in files.items():
        path = folder / name
        if not (path.exists() and path.read_bytes() == content):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)


def _files_in(folder: Path) -> Iterator[Path]:
    """The files in a folder, less hidden ones and any site that was built here."""
    for path in folder.glob("[!.]*"):
        if path.is_file():
            yield path
        elif not (path / MANIFEST).exists():
            yield from _files_in(path)


def _contents(written: bytes, sections: dict[str, list[str]], user_pages: list[str]) -> bytes:
    contents = yaml.safe_load(written)
    for part in contents["parts"]:
        for chapter in part["chapters"]:
            if pages := sections.get(chapter["file"]):
                chapter.setdefault("sections", []).extend({"file": page} for page in pages)
    if user_pages:
        contents["parts"].insert(
            1, {"caption": say("site.yours.caption"), "chapters": [{"file": page} for page in user_pages]}
        )
    return yaml.safe_dump(contents).encode()


def _page(title: str, directive: str) -> str:
    return f"# Top\n\n```{{domino-title}}\n{json.dumps(' '.join(title.split()))}\n```\n\n```{directive}\n```\n"
