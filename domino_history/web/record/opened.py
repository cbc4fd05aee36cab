"""A record that the reader has open, and the notes that they add to it."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from domino_history.engine import Match
from domino_history.records.record import Seating
from domino_history.records.writing import as_record, write_record
from domino_history.rules import Game
from domino_history.web.storage import links
from domino_history.web.storage.records import SavedRecord, SavedRecords
from domino_history.web.storage.saved import SavedGame


class Place(NamedTuple):
    hand: int = 1
    step: int = 0
    seat: int = 0
    """Whose view is shown; 0 for every piece that the record gives."""

    def __str__(self) -> str:
        """As it follows the game in an address."""
        return f"&hand={self.hand}&step={self.step}" + f"&seat={self.seat}" * bool(self.seat)

    @classmethod
    def named(cls, fields: Mapping[str, str], match: Match) -> Self:
        """The place that a link names, which is the first deal if it names none."""
        hand = links.number_in(fields, "hand", range(1, len(match.hands) + 1), 1)
        step = links.number_in(fields, "step", range(len(match.hands[hand - 1].moves) + 1), 0)
        return cls(hand, step, links.number_in(fields, "seat", range(1, match.ruleset.players + 1), 0))


class OpenRecord:
    """A note changes only its hand's entry in `saved`, so a long match is not played again for each letter."""

    def __init__(self, match: Match, saved: SavedRecord) -> None:
        self.match, self.saved = match, saved

    @classmethod
    def of_match(cls, match: Match) -> Self:
        return cls(match, SavedRecord(json.loads(json.dumps(as_record(match)))))

    @classmethod
    def of_saved(cls, saved: SavedRecord, games: Mapping[str, Game]) -> Self:
        return cls(saved.match(games), saved)

    @classmethod
    def of_link(cls, game: SavedGame, games: Mapping[str, Game]) -> Self:
        """A table's link says who sat where beside its record. A file says so within it."""
        seating = {"people": list(game.people), "level": game.level, "seed": game.seed}
        given = {"seating": {key: value for key, value in seating.items() if value not in ("", None)}}
        return cls.of_saved(SavedRecord(game.record | (given if game.people else {})), games)

    @property
    def title(self) -> str:
        return str(self.match.headers.get("title") or self.match.ruleset.game.title)

    @property
    def seating(self) -> Seating | None:
        return self.match.headers.get("seating")

    def write_note(self, number: int, step: int, text: str) -> None:
        """An empty one removes the note."""
        hand, record = self.match.hands[number - 1], self.saved.record
        # A browser may send half of a character, which could never be written to a file.
        notes = hand.notes | {step: text.encode(errors="replace").decode().strip()}
        hand.notes = {step: note for step, note in sorted(notes.items()) if note}
        written = {"notes": {str(step): note for step, note in hand.notes.items()}} if hand.notes else {}
        hands = record["hands"][:]
        hands[number - 1] = _without_notes(hands[number - 1]) | written
        self.saved = self.saved.with_record(record | {"hands": hands})

    def fragment(self) -> str:
        """Raises `FileError` for a record that is too long for a link."""
        record, seating = dict(self.saved.record), self.seating or Seating(())
        record.pop("seating", None)
        return links.fragment(SavedGame(record, seating.people, seating.level, seating.seed))

    def text(self) -> str:
        return write_record(self.match)

    def copies_in(self, stored: SavedRecords) -> list[str]:
        """The keys of the stored records that differ from this one at most in their notes; the latest first."""
        bare = _bare(self.saved.record)
        return [key for key in stored.latest() if _bare(stored.saved[key].record) == bare]


def _bare(record: dict[str, Any]) -> dict[str, Any]:
    return record | {"hands": list(map(_without_notes, record["hands"]))}


def _without_notes(hand: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in hand.items() if key != "notes"}
