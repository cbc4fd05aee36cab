"""The archive's annotated sample hands."""

from dataclasses import dataclass
from functools import cache

from domino_history.archive.sources import Citation, sources
from domino_history.engine.match import Match
from domino_history.errors import unknown
from domino_history.files import DATA
from domino_history.files.faults import gathering, report
from domino_history.records.judging import rules_for
from domino_history.records.record import Record, read_record
from domino_history.records.replay import replay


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
        record = read_record(path)
        match = replay(record, rules_for(record))
        source = sources().get(record.source)
        with gathering():
            if record.source and not source:
                report(record.source, unknown("source", record.source, sources()))
            if not (record.title and (record.constructed or (source and record.place))):
                report(record, "a sample has a title, and says that it is constructed or cites a source and place")
        found[path.stem] = Sample(path.stem, record, match, Citation(source, record.place) if source else None)
    return found
