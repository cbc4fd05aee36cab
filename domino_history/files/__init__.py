"""Reading YAML into typed objects that remember their lines, and writing files safely."""

from pathlib import Path

from domino_history.files.faults import collecting_faults, fatal, place_of, report, warn
from domino_history.files.reading import FORMAT, load, parse_document, read_bytes, top_keys
from domino_history.files.saving import save
from domino_history.files.typed import Words, keys_of, structure

__all__ = [
    "DATA",
    "FORMAT",
    "PACKAGE",
    "Words",
    "collecting_faults",
    "fatal",
    "keys_of",
    "load",
    "parse_document",
    "place_of",
    "read_bytes",
    "report",
    "save",
    "structure",
    "top_keys",
    "warn",
]  # fmt: skip

PACKAGE = Path(__file__).resolve().parent.parent

#: The folder with `rulesets/`, `archive/` and `book/`: inside the package in a wheel, beside it in a checkout.
DATA = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parent
