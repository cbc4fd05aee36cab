"""All writing to the terminal. Whatever passes through here is shown as text, never obeyed as markup or escapes."""

import codecs
import io
import json
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from textwrap import wrap
from time import monotonic

from rich import box
from rich.console import Console, JustifyMethod, RenderableType
from rich.segment import Segment, Segments
from rich.style import Style
from rich.table import Table

from domino_history.errors import DominoError
from domino_history.text import say

NARROWEST, WIDEST_PROSE = 20, 100
SECONDS_BETWEEN_LINES = 2.0

# Control characters, and those that reverse the direction of the text after them.
_HARMLESS = dict.fromkeys([*range(32), *range(127, 160), *range(0x202A, 0x202F), *range(0x2066, 0x206A)], "?")
_IN_ASCII = str.maketrans("−–—─‘’“”→", "----''\"\">")


class Screen:
    """One of the two output streams."""

    def __init__(self, *, stderr: bool = False) -> None:
        self.console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
        self.console.width = self.columns = max(self.console.width, NARROWEST)
        self.width = min(self.columns, WIDEST_PROSE)
        # A message that goes to a file or a program stays on one line, so that it can be searched for.
        self._wraps = self.console.is_terminal or not stderr
        self._held: list[Segment] | None = None

    def print(self, text: str = "", style: str = "", *, lead: str = "", lead_style: str = "", indent: int = 0) -> None:
        """A paragraph, wrapped so that it hangs clear of its `lead`."""
        margin = indent + len(lead)
        rows = _wrapped(text, max(self.width - margin, 10)) if self._wraps else [text]
        starts = [_styled(" " * indent + lead, lead_style), *[Segment(" " * margin)] * len(rows)]
        self._write([start, _styled(row, style)] for start, row in zip(starts, rows, strict=False))

    def heading(self, text: str, style: str = "bold") -> None:
        self.print()
        self.print(text, style)

    def verbatim(self, text: str, style: str = "", *, indent: int = 0) -> None:
        """Lines that must not be wrapped: a drawing, a path, or a command to copy."""
        self._write([Segment(" " * indent), _styled(row, style)] for row in text.split("\n"))

    def draw(self, renderable: RenderableType) -> None:
        self._write(self.console.render_lines(renderable, pad=False))

    def faults(self, error: DominoError) -> None:
        for fault in error.faults:
            self.print(str(fault), "red")

    def json(self, value: object) -> None:
        """In ASCII, so that it is the same on every console."""
        self.verbatim(json.dumps(value, indent=2))

    def _write(self, lines: Iterable[Sequence[Segment]]) -> None:
        segments = []
        for line in lines:
            parts = [Segment(part.text.translate(_HARMLESS), part.style) for part in line]
            while parts and not parts[-1].text.strip():
                parts.pop()
            segments += [*parts[:-1], *(Segment(last.text.rstrip(), last.style) for last in parts[-1:]), Segment.line()]
        if self._held is None:
            self.console.print(Segments(segments), crop=False)
        else:
            self._held += segments

    @contextmanager
    def at_once(self, show: Callable[[Segments], object] | None = None) -> Iterator[None]:
        """Print or `show` all that is written inside with one call, which is much quicker than a call for each line."""
        held: list[Segment] = []
        self._held = held
        try:
            yield
        finally:
            self._held = None
            (show or partial(self.console.print, crop=False))(Segments(held))


def results() -> Screen:
    return Screen()


def messages() -> Screen:
    return Screen(stderr=True)


def table(first: str, *others: str, justify: JustifyMethod = "left") -> Table:
    """An empty table in the house style. `justify` is for the columns after the first."""
    new = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True, border_style="dim")
    new.add_column(first, overflow="fold")
    for heading in others:
        new.add_column(heading, justify=justify, overflow="fold")
    return new


@contextmanager
def progress(doing: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with how many are done, out of how many: a bar on a terminal, and lines in a log."""
    screen = messages()
    if screen.console.is_interactive:
        from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

        columns = "{task.description}", BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
        with Progress(*columns, console=screen.console, transient=True, refresh_per_second=4) as bar:
            task = bar.add_task(say("terminal.progress.starting"), total=None)  # which may mean compiling
            yield lambda done, total: bar.update(task, description=doing, completed=done, total=total) if done else None
        return
    is_due = ever_more_rarely(SECONDS_BETWEEN_LINES)

    def log(done: int, total: int) -> None:
        if is_due():
            screen.print(say("terminal.progress.line", doing=doing, done=done, total=total))

    yield log


@contextmanager
def meanwhile(words: str) -> Iterator[None]:
    """On a terminal, words that stand only until the work inside is done."""
    screen = messages()
    if not (screen.console.is_interactive and words):
        yield
        return
    from rich.live import Live

    with Live(console=screen.console, transient=True, auto_refresh=False) as live:
        with screen.at_once(partial(live.update, refresh=True)):
            screen.heading(words, "dim")
        yield


def ever_more_rarely(due: float = 0) -> Callable[[], bool]:
    """Gives a function that says whether it is time for a line in a log. The first is `due` after so many seconds."""
    started = monotonic()

    def is_due() -> bool:
        nonlocal due
        if (elapsed := monotonic() - started) < due:
            return False
        due = elapsed * 1.25 + SECONDS_BETWEEN_LINES
        return True

    return is_due


def prepare_streams() -> None:
    """Let a console that is not UTF-8 show the nearest character that it has, and type what it likes."""
    codecs.register_error("nearest", _nearest)
    for stream, errors in ((sys.stdout, "nearest"), (sys.stderr, "nearest"), (sys.stdin, "replace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def _nearest(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    plain = unicodedata.normalize("NFKD", error.object[error.start].translate(_IN_ASCII))
    return plain.encode("ascii", "ignore").decode() or "?", error.start + 1


def _wrapped(text: str, width: int) -> list[str]:
    """Paths and the names of rulesets are never broken, so that they can be copied."""
    if len(text) <= width and text.isprintable():  # most lines
        return [text.strip()]
    paragraphs = (wrap(p, width, break_long_words=False, break_on_hyphens=False) for p in text.strip().split("\n"))
    return [row for rows in paragraphs for row in rows or [""]]


def _styled(text: str, style: str) -> Segment:
    return Segment(text, Style.parse(style) if style else None)
