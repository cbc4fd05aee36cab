"""Telling a record from a rule file, since both are YAML."""

from pathlib import Path

from domino_history.files.tree import top_keys
from domino_history.files.typed import keys_of
from domino_history.records.record import HandEntry, Record
from domino_history.rules.schema import RuleFile


def is_record(path: Path) -> bool:
    """Whether a path leads to a file that is meant as a record. Raises `FileError` only if the file is not YAML."""
    keys = top_keys(path)
    return "hands" in keys or len(keys & {*keys_of(Record), *keys_of(HandEntry)}) > len(keys & {*keys_of(RuleFile)})
