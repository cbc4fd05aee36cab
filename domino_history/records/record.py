"""The keys of a record, and reading one. Nothing here is judged by any rules yet."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from domino_history.engine import Match
from domino_history.files import Words, fatal, keys_of, parse_document, place_of, report, structure, top_keys
from domino_history.records.players import put_in_seat_order
from domino_history.rules import MAX_HANDS
from domino_history.rules.rulefile import RuleFile
from domino_history.text import say


@dataclass(frozen=True)
class HandEntry:
    deal: tuple[Words, ...]
    """One entry for each seat, as in `left` and `scores`."""
    stock: Words | None = None
    leader: int | None = None
    moves: Words | None = None
    notes: dict[int, str] = field(default_factory=dict)
    """Annotations, by the number of the move, counting forced ones; 0 is the deal."""
    left: tuple[Words, ...] = ()
    """What each seat still held at the end, where it was shown."""
    scores: tuple[str, ...] = ()
    """As written at the table."""


@dataclass(frozen=True)
class Seating:
    """Who sits where in a game against the computer, so that play can go on as it was."""

    people: tuple[int, ...]
    """The seats that no bot plays."""
    level: str = ""
    seed: int | None = None
    """Decides the later deals and the bots' choices."""


#: The keys that a match keeps as its `headers`.
HEADERS = ("title", "about", "date", "players", "constructed", "source", "place", "seating")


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
    date: str = ""
    players: tuple[str, ...] = ()
    """Their names, in order of play."""

    @property
    def headers(self) -> dict[str, Any]:
        return {key: value for key in HEADERS if (value := getattr(self, key))}

    @property
    def seats(self) -> int:
        return len(self.hands[0].deal)

    @property
    def file(self) -> str:
        return place_of(self)[0]


def seating_of(match: Match) -> Seating | None:
    """What the match's record said of who sits where."""
    return match.headers.get("seating")


def read_record(content: bytes | str, file: str) -> Record:
    """From bytes to typed values. `file` is the name that messages give it. Call it within `collecting_faults`."""
    tree = parse_document(content, file, record=True)
    hands = tree.get("hands")
    if isinstance(hands, list) and len(hands) > MAX_HANDS:
        raise fatal(hands, say("errors.record.too-many-hands", count=len(hands), limit=MAX_HANDS))
    put_in_seat_order(tree)
    record = structure(tree, Record)
    if not record.hands:
        raise fatal(hands or tree, say("errors.record.no-hands"))
    if record.seating and (absent := set(record.seating.people) - set(range(1, record.seats + 1))):
        report(record.seating, say("errors.record.no-such-seat", seat=min(absent)))
    return record


def is_record(path: Path) -> bool:
    """Whether a file is meant as a record, and not as a rule file. Raises `FileError` only if it is not YAML."""
    keys = top_keys(path)
    return "hands" in keys or len(keys & {*keys_of(Record), *keys_of(HandEntry)}) > len(keys & {*keys_of(RuleFile)})
