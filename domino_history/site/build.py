"""Building the book: in a cache of our own, which is checked before it is trusted, and then into the user's folder."""

import atexit
import gc
import shutil
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, redirect_stderr, redirect_stdout
from importlib.metadata import version
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from filelock import FileLock, Timeout
from jupyter_book.sphinx import build_sphinx
from sphinx.util.console import nocolor

from domino_history.analysis.machine_code import compiling_both
from domino_history.archive.bibliography import CITATION
from domino_history.archive.glossary import glossary
from domino_history.errors import DominoError, Fault, FileError
from domino_history.files import DATA, PACKAGE
from domino_history.files.cache import cache_folder, fingerprint
from domino_history.jit.compiler import say_if_uncompiled
from domino_history.rules import Game, library
from domino_history.site.offline import write_offline
from domino_history.site.publishing import check_destination, publish
from domino_history.site.source_tree import BOOK, book_files, write_changed
from domino_history.sphinxext.games import read_user_games, source_path, with_ours
from domino_history.text import say
from domino_history.web.bundling.bundle import start_bundling

TOOLS = (
    "domino-history",
    "jupyter-book",
    "mkdocs",
    "myst-parser",
    "sphinx",
    "sphinx-book-theme",
    "pydata-sphinx-theme",
)


def build(out: Path, extra: Path | None = None) -> Path:
    """Build the site into `out`, with the rule files in the folder `extra`. Returns the path of its front page."""
    check_destination(out)
    user_games = read_user_games(extra) if extra else []
    glossary()  # reads the claims too: a fault in them is reported once, and not at every citation
    try:
        with _cache() as cache:
            work = Path(cache, "with" if user_games else "plain")
            with _locked(work.with_suffix(".lock")):
                _update(work, user_games, extra)
                with _locked(Path(cache, "publishing.lock")):
                    publish(work / "html", out)
    except OSError as error:
        raise FileError(Fault(say("site.build.impossible", reason=error.strerror), str(error.filename or ""))) from None
    return out / "index.html"


def _update(work: Path, user_games: list[Game], extra: Path | None) -> None:
    """Build in `work`, reusing it only if its checksum shows a finished, undamaged build from the same inputs."""
    files, checksum = book_files(user_games), work / "checksum"
    inputs = _inputs(user_games, files)

    def state() -> bytes:
        results = (path for part in ("doctrees", "html") for path in (work / part).rglob("*"))
        return fingerprint(results, inputs).encode()

    if checksum.is_file() and checksum.read_bytes() == state():
        checksum.unlink()
    elif work.exists():
        shutil.rmtree(work)
    if not work.exists():
        say_if_uncompiled()  # now, because what Sphinx says is held back until it ends
    write_changed(files, work / "book")
    with compiling_both():
        start_bundling(with_ours(user_games), source_path)
        _run_sphinx(work, extra)
    write_offline(work / "html", [*library.games(), *user_games])
    checksum.write_bytes(state())


def _run_sphinx(work: Path, extra: Path | None) -> None:
    """Run Sphinx. Any warning is an error, and names the chapter in `book/` rather than its copy."""
    book = work / "book"
    overrides = {
        "external_toc_path": str(book / "_toc.yml"),
        "version": version("domino-history"),
        "release": version("domino-history"),
        "latex_individualpages": False,
        "domino_with": str(extra.resolve()) if extra else "",
        "html_favicon": str(PACKAGE / "sphinxext" / "static" / "favicon.svg"),
    }
    nocolor()  # undocumented, but only Sphinx's command line has a switch for it
    # Jupyter Book documents only its command, which takes no settings of ours and chooses the folders itself.
    with redirect_stdout(StringIO()) as log, redirect_stderr(log), _seldom_collecting():
        outcome = build_sphinx(
            book,
            work / "html",
            doctreedir=work / "doctrees",
            path_config=book / "_config.yml",
            noconfig=True,
            confoverrides=overrides,
            quiet=True,
            warningiserror=True,
            keep_going=True,
        )
    if isinstance(outcome, KeyboardInterrupt):  # Jupyter Book returns what it catches
        raise outcome
    said = log.getvalue().replace(str(book), str(BOOK))
    if outcome != 0:
        raise DominoError(*said.splitlines(), say("site.build.failed"))
    sys.stderr.write(said)


def _inputs(user_games: list[Game], files: dict[str, bytes]) -> str:
    """All that any page may depend on. Sphinx itself follows the changes to each chapter."""
    folders = PACKAGE, DATA / "rulesets", DATA / "archive"
    ours = (path for folder in folders for path in folder.rglob("*") if "__pycache__" not in path.parts)
    theirs = [(game.name, fingerprint([game.path])) for game in user_games if game.path]
    tools = PACKAGE, sys.version, [*map(version, TOOLS)], shutil.which("npm")
    return fingerprint([*ours, CITATION], theirs, tools, sorted(files), files["_config.yml"], files["_toc.yml"])


@contextmanager
def _seldom_collecting() -> Iterator[None]:
    """Sphinx keeps a great many nodes alive, which the garbage collector would search again and again."""
    atexit.register(gc.freeze)  # or it would search them once more as Python exits
    usual = gc.get_threshold()
    gc.set_threshold(100_000, 1000)  # in effect, only the young generation
    try:
        yield
    finally:
        gc.freeze()  # with the next line, moves what is left to the oldest generation without a search
        gc.unfreeze()
        gc.set_threshold(*usual)


def _cache() -> AbstractContextManager[Path | str]:
    """The user's cache, or a folder for this run alone if that cannot be written."""
    cache = cache_folder("book")
    try:
        cache.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=cache).close()
    except OSError:
        return TemporaryDirectory()
    return nullcontext(cache)


def _locked(path: Path) -> AbstractContextManager[object]:
    try:
        return FileLock(path).acquire(blocking=False)
    except Timeout:
        print(say("site.build.waiting"), file=sys.stderr)
        return FileLock(path).acquire()
