"""A record's way in: bytes, text, typed values, rules, moves, result."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from domino_history.engine import Match
from domino_history.files import collecting_faults, read_bytes
from domino_history.records.parsing import ParsedHand, parse_hands
from domino_history.records.record import Record, read_record
from domino_history.records.replay import replay
from domino_history.records.rule_selection import select_rules
from domino_history.rules import Game, library


def open_record(
    path: Path,
    ruleset: str | Path | None = None,
    readings: Iterable[str] = (),
    what_if: Mapping[str, object] | None = None,
    forced: bool = True,
) -> tuple[Record, Match]:
    """Read and replay a record, by its own rules or by `ruleset`. One error tells of all its faults."""
    game = library.game(ruleset) if ruleset else None
    with collecting_faults():
        record = read_record(read_bytes(path), str(path))
        rules = select_rules(record, game, readings, what_if, path.parent)
        return record, replay(record, rules, forced=forced)


def load_record(
    content: bytes | str,
    file: str = "record",
    games: Mapping[str, Game] | None = None,
    otherwise: Game | None = None,
    forced: bool = True,
) -> Match:
    """The same for a record that is not on disk, by one of `games` or the archive's; if it names none, `otherwise`."""
    with collecting_faults():
        record = read_record(content, file)
        game = None if record.ruleset.strip() or record.rules else otherwise
        return replay(record, select_rules(record, game, known=games), forced=forced)


def unjudged(played: Path | Match | Record) -> tuple[Record, list[ParsedHand]]:
    """A record and its hands, read without regard to any rules."""
    with collecting_faults():
        if isinstance(played, Path):
            played = read_record(read_bytes(played), str(played))
        elif isinstance(played, Match):
            played = read_record(played.record(), "record")
        return played, parse_hands(played, highest=9)
