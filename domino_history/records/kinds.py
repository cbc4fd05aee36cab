"""Telling a record from a rule file, since both are YAML."""

import os
from pathlib import Path

from domino_history.errors import FileError
from domino_history.files.faults import gathering
from domino_history.files.tree import Keys, Node, parse, read_bytes
from domino_history.files.typed import keys_of
from domino_history.records.record import HandEntry, Record
from domino_history.rules.schema import RuleFile


def is_record(path: Path) -> bool:
    """Whether a path leads to a file that is meant as a record. Raises `FileError` only if the file is not YAML."""
    tree: Node | None = None
    try:
        with gathering():
            tree = parse(read_bytes(path), str(path)) if os.path.isfile(path) else None  # noqa: PTH113 (never raises)
    except FileError:
        if tree is None:  # lesser faults are left for the file's reader, which reports them along with the rest
            raise
    keys = set(tree) if isinstance(tree, Keys) else set()
    return "hands" in keys or len(keys & {*keys_of(Record), *keys_of(HandEntry)}) > len(keys & {*keys_of(RuleFile)})
