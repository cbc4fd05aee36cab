"""The words of the game. Which sources use a word is recorded in the claims."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from domino_history.archive.claims import Claim, claims, first_seen
from domino_history.archive.entries import check_names, read_named
from domino_history.archive.sources import ARCHIVE
from domino_history.files import collecting_faults, report
from domino_history.text import say


@dataclass(frozen=True)
class Entry:
    id: str
    term: str
    meaning: str
    also: tuple[str, ...] = ()
    """Other spellings and forms."""

    @property
    def earliest(self) -> Claim | None:
        return first_seen(claim for claim in claims().values() if self.id in claim.terms)

    def check(self) -> None:
        if not self.earliest:
            report(self, say("errors.archive.unwitnessed"))


@cache
def glossary(folder: Path = ARCHIVE) -> dict[str, Entry]:
    """By id, in alphabetical order."""
    entries = read_named(folder / "glossary.yaml", Entry)
    with collecting_faults():
        check_names("term", (term for claim in claims().values() for term in claim.terms), entries)
    return dict(sorted(entries.items()))
