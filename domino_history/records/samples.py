"""The archive's annotated sample hands."""

from dataclasses import dataclass
from functools import cache

from domino_history.archive.sources import Citation, sources
from domino_history.engine import Match
from domino_history.errors import unknown
from domino_history.files import DATA, collecting_faults, report
from domino_history.records.loading import open_record
from domino_history.records.record import Record
from domino_history.text import say


@dataclass(frozen=True)
class Sample:
    id: str
    record: Record
    match: Match
    citation: Citation | None
    """Where the hand is printed, if it is."""


@cache
def samples() -> dict[str, Sample]:
    """Every sample hand, checked by the engine, by the name of its file."""
    found = {}
    for path in sorted((DATA / "archive" / "hands").glob("*.yaml"), key=lambda path: path.stem):
        record, match = open_record(path)
        source = sources().get(record.source)
        with collecting_faults():
            if record.source and not source:
                report(record.source, unknown("source", record.source, sources()))
            if not (record.title and (record.constructed or (source and record.place))):
                report(record, say("errors.archive.bare-sample"))
        found[path.stem] = Sample(path.stem, record, match, Citation(source, record.place) if source else None)
    return found
