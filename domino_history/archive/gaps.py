"""What we do not know."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from domino_history.archive.entries import Reference, check_links, read_named
from domino_history.archive.sources import ARCHIVE


@dataclass(frozen=True)
class Gap:
    id: str
    title: str
    gap: str
    meanwhile: str
    """What the archive does about it."""
    settled_by: str
    """The document that would close it."""
    see: tuple[Reference, ...] = ()
    rulesets: tuple[str, ...] = ()
    readings: tuple[str, ...] = ()
    """The alternatives that those rulesets offer."""
    rules: tuple[str, ...] = ()

    def check(self) -> None:
        check_links(self.rulesets)
        for reference in self.see:
            reference.check()


@cache
def gaps(folder: Path = ARCHIVE) -> dict[str, Gap]:
    return read_named(folder / "gaps.yaml", Gap)
