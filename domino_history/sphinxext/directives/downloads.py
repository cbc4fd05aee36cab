"""{domino-downloads}: the archive's data in other people's formats."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from sphinx.application import Sphinx

from domino_history.archive.exports import bibtex, claim_rows, csl_json
from domino_history.archive.tables import Row, to_csv, to_json
from domino_history.records.json_schema import record_schema, rule_file_schema
from domino_history.rules import Game
from domino_history.sphinxext import games as shelf
from domino_history.sphinxext.clauses import all_clauses
from domino_history.sphinxext.markup import id_of, showing


class Download(NamedTuple):
    name: str
    about: str
    write: Callable[[list[Game]], str]


def rule_rows(games: list[Game]) -> list[Row]:
    return [
        {
            "ruleset": game.name,
            "title": game.title,
            "date": game.date,
            "rule": rule.name,
            "value": str(rule.value),
            "sentence": rule.sentence,
            "players": [str(count) for count in clause.players or sorted(game.player_counts)],
            "reading": clause.reading,
            "status": rule.standing,
            "source": rule.citation.source.id if rule.citation else "",
            "place": rule.citation.place if rule.citation else "",
            "citation": str(rule.citation or ""),
            "by": rule.by,
            "lender": rule.lender,
            "note": rule.note,
            "anchor": id_of(clause.anchor),
        }
        for game in games
        for clause in all_clauses(game)
        for rule in [clause.rule]
    ]


DOWNLOADS = (
    Download("bibliography.bib", "The sources, as BibTeX", lambda games: bibtex(shelf.sources_of(games).values())),
    Download("bibliography.json", "The sources, as CSL-JSON", lambda games: csl_json(shelf.sources_of(games).values())),
    Download("rules.csv", "Every rule of every game, for a spreadsheet", lambda games: to_csv(rule_rows(games))),
    Download("rules.json", "The same rules, as JSON", lambda games: to_json(rule_rows(games))),
    Download("claims.csv", "Every dated claim, for a spreadsheet", lambda _: to_csv(claim_rows())),
    Download("claims.json", "The same claims, as JSON", lambda _: to_json(claim_rows())),
    Download(
        "rule-file.schema.json", "A JSON Schema for rule files", lambda _: json.dumps(rule_file_schema(), indent=2)
    ),
    Download("record.schema.json", "A JSON Schema for records", lambda _: json.dumps(record_schema(), indent=2)),
)


def _write(app: Sphinx, error: Exception | None) -> None:
    if error is None:
        folder = Path(app.outdir, "downloads")
        folder.mkdir(exist_ok=True)
        for name, _, write in DOWNLOADS:
            # Excel reads a CSV file as UTF-8 only after a byte order mark.
            encoding = "utf-8-sig" if name.endswith(".csv") else "utf-8"
            (folder / name).write_text(write(shelf.games(app.config)), encoding=encoding, newline="")


def setup(app: Sphinx) -> None:
    app.add_directive("domino-downloads", showing("downloads", lambda _: {"downloads": DOWNLOADS}))
    app.connect("build-finished", _write)
