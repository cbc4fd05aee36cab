"""The keys of a rule file, as they are typed."""

from dataclasses import dataclass, field

from domino_history.archive.sources import Source, Status
from domino_history.files import Words
from domino_history.rules.game import Look


@dataclass(frozen=True)
class RuleEntry:
    value: Words
    status: Status
    source: str = ""
    place: str = ""
    by: str = ""
    note: str = ""


@dataclass(frozen=True)
class ReadingEntry:
    summary: str
    rules: dict[str, RuleEntry] = field(default_factory=dict)
    for_players: dict[int, dict[str, RuleEntry]] = field(default_factory=dict)
    players: Words | None = None


@dataclass(frozen=True)
class BaseEntry:
    name: str
    variant: bool = False
    readings: Words | None = None
    source: str = ""
    place: str = ""
    note: str = ""


@dataclass(frozen=True)
class RuleFile:
    format: int
    title: str
    date: str
    summary: str = ""
    reconstruction: str = ""
    look: Look = Look.MODERN
    sources: tuple[Source, ...] = ()
    base: BaseEntry | None = None
    rules: dict[str, RuleEntry] = field(default_factory=dict)
    for_players: dict[int, dict[str, RuleEntry]] = field(default_factory=dict)
    readings: dict[str, ReadingEntry] = field(default_factory=dict)
