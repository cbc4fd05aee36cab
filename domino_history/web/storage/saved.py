"""A game as the browser keeps it and as a link carries it. Version 1 must open for ever.

It is JSON: a record, with its rule values, and beside it who sits where.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from domino_history.engine import Hand, Match
from domino_history.errors import DominoError, FileError
from domino_history.files import Words
from domino_history.play.session import Session
from domino_history.records.record import HandEntry, Record, Seating
from domino_history.records.replay import replay
from domino_history.records.rule_selection import select_rules
from domino_history.records.writing import as_record, hand_entry
from domino_history.rules import MAX_HANDS, Game
from domino_history.text import say

VERSION = 1

T = TypeVar("T")


class SavedGame(NamedTuple):
    record: dict[str, Any]
    people: tuple[int, ...] = ()
    """The seats that no bot plays; none, if that is left to whoever opens it."""
    level: str = ""
    seed: int | None = None
    """Decides the later deals and the bots' choices."""
    time: int = 0
    """When it was saved, in milliseconds since 1970."""
    what_if: bool = False
    """Its rules depart from its game's. The record says so too, but only once it has been replayed."""

    @staticmethod
    def of(session: Session, time: int = 0) -> "SavedGame":
        record = as_record(session.match, lambda hand: _finished_entry(hand) if hand.over else hand_entry(hand))
        record.pop("seating", None)  # it stands beside the record
        return SavedGame(
            record, session.people, session.level, session.match.seed, time, session.match.ruleset.is_what_if
        )

    def __str__(self) -> str:
        fields = {name: value for name, value in self._asdict().items() if value is not False}
        return json.dumps({"version": VERSION} | fields, separators=(",", ":"))

    @property
    def when(self) -> datetime:
        return datetime.fromtimestamp(self.time // 1000)

    def match(self, games: Mapping[str, Game]) -> Match:
        """Played again by the engine, exactly as far as it had got."""
        record = read_fields(self.record)
        match = replay(record, select_rules(record, known=games), forced=False)
        if self.seed is not None:
            match.seed = self.seed
        return match


class Stored(Generic[T]):
    """All of one kind that a browser has saved. Each key of `texts` is also in either `saved` or `faults`."""

    def __init__(self, read: Callable[[str], T], texts: Mapping[str, str], current: str) -> None:
        self.texts = texts
        self.current = current
        """The key of the one that the page has open."""
        self.saved: dict[str, T] = {}
        self.faults: dict[str, str] = {}
        for key, text in texts.items():
            try:
                self.saved[key] = read(text)
            except DominoError as error:
                self.faults[key] = str(error)


class SavedGames(Stored[SavedGame]):
    def __init__(self, texts: Mapping[str, str], current: str = "") -> None:
        super().__init__(read_saved, texts, current)

    def latest(self, name: str = "") -> Iterator[str]:
        """The keys of one ruleset's games, or of all that somebody has begun to play; the latest first."""
        for key, saved in sorted(self.saved.items(), key=lambda item: -item[1].time):
            if saved.record["ruleset"] == name if name else saved.time:
                yield key


def read_saved(text: str | bytes) -> SavedGame:
    """Checks the shape only, which is quick enough for every game in storage."""
    with stored_fields(text, VERSION) as fields:
        people, seed = tuple(map(int, fields["people"])), None if fields["seed"] is None else int(fields["seed"])
        return SavedGame(
            fields["record"], people, str(fields["level"]), seed, int(fields["time"]), bool(fields.get("what_if"))
        )


@contextmanager
def stored_fields(text: str | bytes, version: int) -> Iterator[dict[str, Any]]:
    """JSON with this `version`, a `record` and a `time`. Any of the wrong shape, here or inside, is a `FileError`."""
    try:
        fields = json.loads(text)
        if fields["version"] != version:
            raise FileError(say("table.unopened.version", found=str(fields["version"]), version=version))
        read_fields(fields["record"])
        datetime.fromtimestamp(int(fields["time"]) // 1000)  # raises, for a time that is no date
        yield fields
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, OSError, RecursionError):
        raise FileError(say("table.unopened.damaged", incomplete=True)) from None


@lru_cache(maxsize=MAX_HANDS)
def _finished_entry(hand: Hand) -> dict[str, Any]:
    """Every move saves the whole match, so a long one must not write its old hands out each time."""
    return hand_entry(hand)


def read_fields(fields: dict[str, Any]) -> Record:
    """By hand, as `read_record` needs PyYAML and cattrs, whose import would delay a resumed game's first move."""
    if not 0 < len(fields["hands"]) <= MAX_HANDS:
        raise FileError(say("table.unopened.hands", limit=MAX_HANDS))
    rules = {name: _words(value) for name, value in fields["rules"].items()}
    return Record(
        int(fields["format"]),
        tuple(map(_read_hand, fields["hands"])),
        _words(fields["ruleset"]),
        Words(" ".join(fields.get("readings", ()))),
        rules,
        _words(fields.get("title", "")),
        _words(fields.get("about", "")),
        bool(fields.get("constructed")),
        _words(fields.get("source", "")),
        _words(fields.get("place", "")),
        _read_seating(**fields["seating"]) if "seating" in fields else None,
        date=_words(fields.get("date", "")),
        players=tuple(map(_words, fields.get("players", ()))),
    )


def _read_seating(people: list[int], level: str = "", seed: int | None = None) -> Seating:
    return Seating(tuple(map(int, people)), _words(level), None if seed is None else int(seed))


def _read_hand(fields: dict[str, Any]) -> HandEntry:
    deal, stock = tuple(map(_words, fields["deal"])), _words(fields.get("stock", ""))
    notes: dict[int, str] = {int(step): _words(note) for step, note in fields.get("notes", {}).items()}
    leader, left = int(fields["leader"]) if "leader" in fields else None, tuple(map(_words, fields.get("left", ())))
    return HandEntry(
        deal, stock, leader, _words(fields["moves"]), notes, left, tuple(map(str, fields.get("scores", ())))
    )


def _words(value: object) -> Words:
    if not isinstance(value, str):
        raise TypeError(value)
    return Words(value)
