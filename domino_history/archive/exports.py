"""The bibliography, the claims and any other table, for other people's tools. What is not known is left out.

BibTeX is written here because pybtex takes its fields as LaTeX, and would leave the escaping, which is the work, to us.
"""

import csv
import io
import json
import re
from collections.abc import Iterable, Mapping, Sequence

from domino_history.archive.claims import claims
from domino_history.archive.dates import read_date
from domino_history.archive.sources import Kind, Source, year_in
from domino_history.errors import DominoError
from domino_history.text import say

Cell = str | int | float | Sequence[str] | None
Row = Mapping[str, Cell]

#: For each kind: its BibTeX type, the BibTeX field for the work that holds it, and its CSL type.
_TYPES = {
    Kind.BOOK: ("book", "series", "book"),
    Kind.ARTICLE: ("article", "journal", "article-magazine"),
    Kind.ENTRY: ("incollection", "booktitle", "entry-encyclopedia"),
    Kind.WEBPAGE: ("misc", "howpublished", "webpage"),
    Kind.OTHER: ("misc", "howpublished", "document"),
}

# BibTeX counts even escaped braces, so those are spelt out.
_TEX = str.maketrans(
    {sign: "\\" + sign for sign in "#$%&_"}
    | {"\\": r"\textbackslash{}", "{": r"\textbraceleft{}", "}": r"\textbraceright{}"}
    | {"~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
)


def to_json(rows: Sequence[Mapping[str, object]]) -> str:
    return json.dumps(list(rows), ensure_ascii=False, indent=2) + "\n"


def to_csv(rows: Sequence[Row]) -> str:
    """With a header, and lists joined by semicolons. Text that a spreadsheet would run begins with an apostrophe."""
    columns = list(dict.fromkeys(column for row in rows for column in row))
    text = io.StringIO()
    # Quoting every text keeps it in one cell where a spreadsheet splits at semicolons too.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_without_formula, columns))
    writer.writerows([_without_formula(row.get(column)) for column in columns] for row in rows)
    return text.getvalue()


def _without_formula(cell: Cell) -> str | int | float | None:
    if not isinstance(cell, Sequence):
        return cell
    text = cell if isinstance(cell, str) else "; ".join(cell)
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@＝＋－＠")) or text.startswith(("\t", "\r")) else text


def bibtex(sources: Iterable[Source]) -> str:
    return "\n".join(map(_bibtex_entry, sources))


def csl_json(sources: Iterable[Source]) -> str:
    return to_json([_csl_item(source) for source in sources])


def claim_rows() -> list[Row]:
    return [
        {
            "id": claim.id,
            "date": claim.when.iso,
            "dated": claim.dated,
            "theme": claim.theme,
            "status": claim.status,
            "text": claim.text,
            "note": claim.note,
            "source": claim.source,
            "place": claim.place,
            "citation": str(claim.citation),
            "game": claim.game,
            "rulesets": claim.rulesets,
            "rules": [f"{rule}: {value}" for rule, value in claim.rules.items()],
            "terms": claim.terms,
        }
        for claim in claims().values()
    ]


def _note(source: Source) -> str:
    """How to cite it honestly: both dates and the go-between, which neither format has a field for."""
    return say("evidence.cited-as", source=source)


def _bibtex_entry(source: Source) -> str:
    kind, container, _ = _TYPES[source.kind]
    people = {"author": source.author, "editor": source.editor, "translator": source.translator}
    facts = {
        "title": source.title,
        container: source.within,
        "edition": source.edition,
        "volume": source.volume,
        "number": source.issue,
        "pages": source.pages.replace("–", "--"),
        "publisher": source.publisher,
        "address": source.city,
        "year": str(year_in(source.seen or source.first) or ""),
        "date": _iso(source.seen or source.first),
        "origdate": _iso(source.first) if source.seen else "",
        "key": "" if source.author else source.short,
        "note": _note(source),
    }
    fields = {role: _bibtex_name(name) for role, name in people.items()} | {k: _tex(v) for k, v in facts.items()}
    lines = "".join(f"  {field} = {{{value}}},\n" for field, value in fields.items() if value)
    return f"@{kind}{{{re.sub(r'[^a-z0-9-]', '-', source.id)},\n{lines}}}\n"


def _tex(text: str) -> str:
    return " ".join(text.split()).translate(_TEX)


def _bibtex_name(name: str) -> str:
    """Braces keep a part whole, where BibTeX would split it at a comma or an `and`."""
    parts = [_tex(part) for part in name.split(", ", 1) if part]
    whole = len(parts) == 1
    return ", ".join(f"{{{part}}}" if whole or re.search(r"(?i),|\band\b", part) else part for part in parts)


def _csl_item(source: Source) -> dict[str, object]:
    item = {
        "id": source.id,
        "type": _TYPES[source.kind][2],
        "author": _csl_names(source.author),
        "editor": _csl_names(source.editor),
        "translator": _csl_names(source.translator),
        "title": source.title,
        "container-title": source.within,
        "edition": source.edition,
        "volume": source.volume,
        "issue": source.issue,
        "page": source.pages,
        "publisher": source.publisher,
        "publisher-place": source.city,
        "issued": _csl_date(source.seen or source.first),
        "original-date": source.seen and _csl_date(source.first),
        "abstract": source.summary,
        "note": _note(source),
    }
    return {key: value for key, value in item.items() if value}


def _csl_names(name: str) -> list[dict[str, str]]:
    family, _, given = name.partition(", ")
    return [{"family": family, "given": given} if given else {"literal": name}] if name else []


def _csl_date(text: str) -> dict[str, object]:
    points = [[int(part) for part in point.split("-")] for point in _iso(text).split("/") if point]
    return {"date-parts": points} if points else {}


def _iso(text: str) -> str:
    """A source's date may be in words, of which only the year can be exported."""
    try:
        return read_date(text).iso
    except DominoError:
        return str(year_in(text) or "")
