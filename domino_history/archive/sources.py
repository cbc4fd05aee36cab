"""Sources, citations of them, and how well a thing is known."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from domino_history.files import DATA
from domino_history.files.typed import load


class Status(StrEnum):
    """From the best known to the least."""

    ATTESTED = "attested"
    REPORTED = "reported"
    INFERRED = "inferred"
    BORROWED = "borrowed"
    EDITORIAL = "editorial"

    @property
    def is_evidence(self) -> bool:
        return self in (Status.ATTESTED, Status.REPORTED)


@dataclass(frozen=True)
class Source:
    id: str
    short: str
    """What a citation calls it."""
    first: str = ""
    """The date of its first edition, where known."""
    seen: str = ""
    """The date of the edition that we saw, where known."""
    via: str = ""
    """The source through which we saw it, if not directly."""


@dataclass(frozen=True)
class Citation:
    source: Source
    place: str

    def __str__(self) -> str:
        return f"{self.source.short} {self.source.first}, {self.place}"


@cache
def sources() -> dict[str, Source]:
    return {source.id: source for source in load(DATA / "archive" / "sources.yaml", list[Source])}
