"""What the archive's files have in common: a list of entries, each of which may cite a source and name other things."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Protocol, TypeVar

from domino_history.archive.sources import Citation, sources
from domino_history.errors import unknown
from domino_history.files import DATA, collecting_faults, read_bytes, report, structure
from domino_history.files.reading import parse
from domino_history.text import say


class Checked(Protocol):
    def check(self) -> None:
        """Report whatever is wrong with the entry."""


class Named(Checked, Protocol):
    @property
    def id(self) -> str: ...


C = TypeVar("C", bound=Checked)
N = TypeVar("N", bound=Named)


@dataclass(frozen=True, kw_only=True)
class Reference:
    """A place in one of the archive's sources."""

    source: str
    place: str

    @property
    def citation(self) -> Citation:
        return Citation(sources()[self.source], self.place)

    def check(self) -> None:
        check_names("source", [self.source], sources())
        if not self.place.strip():
            report(self, say("errors.archive.no-place"))


def check_names(kind: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            report(name, unknown(kind, name, known))


def check_links(rulesets: Iterable[str], chapter: str = "") -> None:
    """Rulesets and chapters are known here only as files: what is in them belongs to the layers above."""
    check_names("ruleset", rulesets, _stems("rulesets", "yaml"))
    check_names("chapter", filter(None, [chapter]), _stems("book", "md"))


def read_entries(path: Path, shape: type[C]) -> list[C]:
    """The entries of a file, each checked. Call it within `collecting_faults`."""
    entries: list[C] = structure(parse(read_bytes(path), str(path)), list[shape])  # type: ignore[valid-type]
    for entry in entries:
        entry.check()
    return entries


def read_named(path: Path, shape: type[N]) -> dict[str, N]:
    named: dict[str, N] = {}
    with collecting_faults():
        for entry in read_entries(path, shape):
            if named.setdefault(entry.id, entry) is not entry:
                report(entry.id, say("errors.archive.id-repeated", id=entry.id))
    return named


@cache
def _stems(folder: str, suffix: str) -> list[str]:
    return sorted(path.stem for path in (DATA / folder).glob(f"*.{suffix}"))
