"""What lets the built site work offline: the service worker, the list of its files, and the web app manifest."""

import json
import re
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from domino_history.rules import Game
from domino_history.sphinxext.markup import render_markup
from domino_history.text import say
from domino_history.web.bundling import pyodide
from domino_history.web.slugs import game_page

WORKER, FILES, BUILD = "sw.js", "offline-files.json", "offline-build.txt"

_WORKER_PARTS = ("store.js", "requests.js", "keeping.js")
_NEVER_LOADED = (WORKER, FILES, BUILD, ".*", "*.map", "*.ttf", "*.po", "*.mo", "*.inv", "fontawesome.js")
#: What the apps' scripts load, which no page names.
_INDIRECT = ("_static/play/*.*", "_static/play/pyodide/*")
_LOADED = re.compile(r'<(?:script|img|link (?!rel="(?:next|prev|author|search)"))[^<>]*?\b(?:src|href)="([^"?#]+)')
_PAPER = "#fcf9f2"


def write_offline(site: Path, games: Iterable[Game]) -> None:
    """The last step of a build, as the list has the hash of every other file."""
    parts = (Path(__file__).with_name("static") / name for name in _WORKER_PARTS)
    (site / WORKER).write_bytes(b"\n".join(map(Path.read_bytes, parts)))
    (site / "manifest.webmanifest").write_text(json.dumps(_manifest()), encoding="utf-8")
    files = {quote(name): _entry((site / name).read_bytes()) for name in _names(site)}
    tables = sorted(files.keys() & map(quote, _for_tables(site)))
    if not (site / "_static" / "play" / "pyodide").exists():  # the CDN's files never change, and need no hash
        outside = [pyodide.CDN + name for name in pyodide.FILES]
        files, tables = files | {url: {"hash": "", "size": 0} for url in outside}, tables + outside
    build = {
        "files": files,
        "tables": tables,
        "games": {f"{game_page(game.name)}.html": f"#ruleset={quote(game.name, safe='')}" for game in games},
        "notices": {kind: render_markup("not-kept", can_play=kind == "tables") for kind in ("bare", "tables")},
    }
    name = _hash(json.dumps(build).encode())
    (site / FILES).write_text(json.dumps({"id": name} | build, separators=(",", ":")), encoding="utf-8")
    (site / BUILD).write_text(name, encoding="utf-8")


def _names(site: Path) -> list[str]:
    paths = (PurePosixPath(path.relative_to(site).as_posix()) for path in site.rglob("*") if path.is_file())
    return sorted(str(path) for path in paths if not any(map(path.match, _NEVER_LOADED)))


def _for_tables(site: Path) -> Iterator[str]:
    """What is kept after one visit to a table: the engine, the front page, and each chapter that has an app."""
    yield from (path.relative_to(site).as_posix() for pattern in _INDIRECT for path in site.glob(pattern))
    for page in site.glob("*.html"):
        html = page.read_text("utf-8")
        if page.name == "index.html" or " data-app=" in html or " data-keep-book" in html:
            yield from (page.name, *_LOADED.findall(html))


def _entry(content: bytes) -> dict[str, object]:
    return {"hash": _hash(content), "size": len(content)}


def _hash(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]


def _manifest() -> dict[str, object]:
    """With no `id`, a browser tells two books on one host apart by where they start."""
    icons = [
        {"src": f"_static/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    return {
        "name": say("offline.app.name"),
        "short_name": say("offline.app.short-name"),
        "lang": say("common.locale"),
        "start_url": "play.html",
        "scope": "./",
        "display": "minimal-ui",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": icons,
    }
