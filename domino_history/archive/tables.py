"""Any table as CSV or JSON."""

import csv
import io
import json
from collections.abc import Mapping, Sequence

Cell = str | int | float | Sequence[str] | None
Row = Mapping[str, Cell]


def to_json(rows: Sequence[Mapping[str, object]]) -> str:
    return json.dumps(list(rows), ensure_ascii=False, indent=2) + "\n"


def to_csv(rows: Sequence[Row]) -> str:
    """With a header, and lists joined by semicolons. Text that a spreadsheet would run begins with an apostrophe."""
    columns = list(dict.fromkeys(column for row in rows for column in row))
    text = io.StringIO()
    # Quoting every text keeps it in one cell where a spreadsheet splits at semicolons too.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_inert, columns))
    writer.writerows([_inert(row.get(column)) for column in columns] for row in rows)
    return text.getvalue()


def _inert(cell: Cell) -> str | int | float | None:
    if not isinstance(cell, Sequence):
        return cell
    text = cell if isinstance(cell, str) else "; ".join(cell)
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@＝＋－＠")) or text.startswith(("\t", "\r")) else text
