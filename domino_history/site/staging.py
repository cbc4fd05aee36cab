"""The folder that Sphinx reads: the chapters of `book/`, and a page for each source and game."""

import json
from collections.abc import Iterator
from pathlib import Path

import yaml

from domino_history.files import DATA
from domino_history.rules import Game, library
from domino_history.site.publishing import MANIFEST
from domino_history.sphinxext.games import guest_page, slug, sources_of
from domino_history.sphinxext.links import sheet_page, source_page

BOOK = DATA / "book"


def book_files(guests: list[Game]) -> dict[str, bytes]:
    """Every source file, by its path in the book."""
    games = [*library.games(), *guests]
    catalogue = {
        source_page(slug(name)): _page(str(source), f"{{domino-source}} {slug(name)}")
        for name, source in sources_of(games).items()
    }
    sheets = {
        sheet_page(game): _page(f"{game.title}, {game.date}: rule sheet", f"{{domino-sheet}} {slug(game.name)}")
        for game in games
    }
    chapters = {guest_page(game.name): _chapter(game) for game in guests}
    written = {path.relative_to(BOOK).as_posix(): path.read_bytes() for path in _files_in(BOOK)}
    generated = {f"{page}.md": text.encode() for page, text in (catalogue | sheets | chapters).items()}
    contents = _contents(written["_toc.yml"], {"catalogue": [*catalogue], "printables": [*sheets]}, [*chapters])
    return written | generated | {"_toc.yml": contents}


def stage(files: dict[str, bytes], folder: Path) -> None:
    """Sphinx goes by the time at which a file changed, so leave the others alone."""
    for path in list(folder.rglob("*")):
        if path.is_file() and path.relative_to(folder).as_posix() not in files:
            path.unlink()
    for name, content in files.items():
        path = folder / name
        if not (path.exists() and path.read_bytes() == content):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)


def _files_in(folder: Path) -> Iterator[Path]:
    """Less hidden files, and any site that was built here."""
    for path in folder.glob("[!.]*"):
        if path.is_file():
            yield path
        elif not (path / MANIFEST).exists():
            yield from _files_in(path)


def _contents(written: bytes, sections: dict[str, list[str]], guests: list[str]) -> bytes:
    contents = yaml.safe_load(written)
    for part in contents["parts"]:
        for chapter in part["chapters"]:
            if pages := sections.get(chapter["file"]):
                chapter.setdefault("sections", []).extend({"file": page} for page in pages)
    if guests:
        contents["parts"].insert(1, {"caption": "Your games", "chapters": [{"file": page} for page in guests]})
    return yaml.safe_dump(contents).encode()


def _chapter(game: Game) -> str:
    name = slug(game.name)
    parts = {"The set": "set", "The rules": "rules", "At the table": "play"}
    body = "".join(f"\n## {heading}\n\n```{{domino-{part}}} {name}\n```\n" for heading, part in parts.items())
    return (
        f"{_heading(f'{game.title}, {game.date}')}"
        "This game comes from a rule file that was added to the book, and is no part of the archive. "
        f"It has a column in [the comparison](../compare.md).\n{body}"
    )


def _page(title: str, directive: str) -> str:
    return f"{_heading(title)}```{directive}\n```\n"


def _heading(title: str) -> str:
    return f"# Top\n\n```{{domino-title}}\n{json.dumps(' '.join(title.split()))}\n```\n\n"
