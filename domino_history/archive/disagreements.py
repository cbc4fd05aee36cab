"""Where the sources contradict each other or slip, and what we checked and found right."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path

from domino_history.archive.arithmetic import fill
from domino_history.archive.entries import Reference, check_links, read_named
from domino_history.archive.sources import ARCHIVE
from domino_history.errors import UsageError
from domino_history.files import report
from domino_history.text import say


class Kind(StrEnum):
    CONFLICT = "conflict"
    SLIP = "slip"
    CHECKED = "checked"

    @property
    def label(self) -> str:
        return say(f"evidence.disagreement.{self}")


@dataclass(frozen=True, kw_only=True)
class Statement(Reference):
    text: str
    """What the source says, with its own figures."""


@dataclass(frozen=True)
class Disagreement:
    id: str
    title: str
    kind: Kind
    says: tuple[Statement, ...]
    working: str
    """What we make of it, with each of our figures left in braces for `arithmetic` to work out."""
    chapter: str
    rulesets: tuple[str, ...] = ()

    @property
    def finding(self) -> str:
        return fill(self.working)

    def check(self) -> None:
        check_links(self.rulesets, self.chapter)
        for statement in self.says:
            statement.check()
        try:
            fill(self.working)
        except UsageError as error:
            report(self.working, str(error))


@cache
def disagreements(folder: Path = ARCHIVE) -> dict[str, Disagreement]:
    return read_named(folder / "disagreements.yaml", Disagreement)
