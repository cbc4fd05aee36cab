"""The keys of a record, and reading one. Nothing here is judged by any rules yet."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from domino_history.engine.match import Match
from domino_history.errors import Fault, FileError
from domino_history.files.faults import gathering, place_of, report
from domino_history.files.tree import Items, parse, read_bytes
from domino_history.files.typed import Words, require_format, structure
from domino_history.rules.vocabulary import MAX_HANDS


@dataclass(frozen=True)
class HandEntry:
    deal: tuple[Words, ...]
    stock: Words | None = None
    leader: int | None = None
    moves: Words | None = None
    notes: dict[int, str] = field(default_factory=dict)
    """Annotations, by the number of the move, counting forced ones; 0 is the deal."""


@dataclass(frozen=True)
class Seating:
    """Who sits where in a game against the computer, so that play can go on as it was."""

    people: tuple[int, ...]
    """The seats that no bot plays."""
    level: str = ""
    seed: int | None = None
    """Decides the later deals and the bots' choices."""


#: The keys that a match keeps as its `headers`.
HEADERS = ("title", "about", "constructed", "source", "place", "seating")


@dataclass(frozen=True)
class Record:
    format: int
    hands: tuple[HandEntry, ...]
    ruleset: str = ""
    readings: Words | None = None
    rules: dict[str, Words] = field(default_factory=dict)
    """The values that it was played under. They win over the named ruleset."""
    title: str = ""
    about: str = ""
    constructed: bool = False
    source: str = ""
    place: str = ""
    seating: Seating | None = None

    @property
    def headers(self) -> dict[str, Any]:
        return {key: value for key in HEADERS if (value := getattr(self, key))}

    @property
    def players(self) -> int:
        return len(self.hands[0].deal)

    @property
    def file(self) -> str:
        return place_of(self)[0]


def seating_of(match: Match) -> Seating | None:
    """What the match's record said of who sits where."""
    return match.headers.get("seating")


def read_record(path: Path) -> Record:
    return parse_record(read_bytes(path), str(path))


def parse_record(content: bytes | str, file: str = "record") -> Record:
    """`file` is the name that messages give it."""
    with gathering():
        return structured_record(content, file)


def structured_record(content: bytes | str, file: str) -> Record:
    """As `parse_record`, within a `gathering` that may go on to find more faults."""
    tree = parse(content, file)
    require_format(tree, "a record")
    hands = tree.get("hands") if isinstance(tree, dict) else None
    if isinstance(hands, Items) and len(hands) > MAX_HANDS:
        raise FileError(Fault(f"{len(hands)} hands are more than the limit of {MAX_HANDS}", *hands.read_at))
    record = structure(tree, Record)
    if not record.hands:
        raise FileError(Fault("a record needs at least one hand under 'hands'", *(hands or tree).read_at))
    if record.seating and (strangers := set(record.seating.people) - set(range(1, record.players + 1))):
        report(record.seating, f"seating: the deal has no seat {min(strangers)}")
    return record
