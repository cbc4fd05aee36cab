"""The reader's records as the browser keeps them: tapped in, or given notes. Version 1 must open for ever.

They have keys of their own (`RecordStorage`, in storage.mjs), so no table takes one for a game to resume.
"""

import json
import time
from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple

from domino_history.engine import Match
from domino_history.rules import Game
from domino_history.web.storage.saved import SavedGame, Stored, stored_fields

VERSION = 1


class SavedRecord(NamedTuple):
    record: dict[str, Any]
    """As `as_record` writes it."""
    time: int = 0
    """When it was saved, in milliseconds since 1970."""
    draft: dict[str, Any] | None = None
    """All that was tapped in, with any moves that do not fit yet. Whoever only adds notes keeps it as it is."""

    def with_record(self, record: dict[str, Any]) -> "SavedRecord":
        return self._replace(record=record, time=now())

    def __str__(self) -> str:
        return json.dumps({"version": VERSION} | self._asdict(), separators=(",", ":"))

    @property
    def when(self) -> datetime:
        return SavedGame(self.record, time=self.time).when

    def match(self, games: Mapping[str, Game]) -> Match:
        return SavedGame(self.record).match(games)


class SavedRecords(Stored[SavedRecord]):
    def __init__(self, texts: Mapping[str, str], current: str = "") -> None:
        super().__init__(read_saved_record, texts, current)

    def latest(self) -> list[str]:
        """The keys, the latest first."""
        return sorted(self.saved, key=lambda key: -self.saved[key].time)


def now() -> int:
    return time.time_ns() // 10**6


def read_saved_record(text: str) -> SavedRecord:
    with stored_fields(text, VERSION) as fields:
        return SavedRecord(fields["record"], int(fields["time"]), fields["draft"] and dict(fields["draft"]))
