"""From a file to the match that it records."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from domino_history.engine.match import Match
from domino_history.files.faults import gathering
from domino_history.files.tree import read_bytes
from domino_history.records.judging import rules_for
from domino_history.records.record import Record, structured_record
from domino_history.records.replay import replay
from domino_history.rules import library


def open_record(
    path: Path,
    ruleset: str | Path | None = None,
    readings: Iterable[str] = (),
    what_if: Mapping[str, object] | None = None,
    forced: bool = True,
    match_type: type[Match] = Match,
) -> tuple[Record, Match]:
    """Read and replay a record, by its own rules or by `ruleset`. One error tells of all its faults."""
    game = library.game(ruleset) if ruleset else None
    with gathering():
        record = structured_record(read_bytes(path), str(path))
        rules = rules_for(record, game, readings, what_if, path.parent)
        return record, replay(record, rules, forced=forced, match_type=match_type)
