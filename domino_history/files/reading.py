"""A file's way in: bytes, then text, then a tree of text, then typed values."""

import os
from pathlib import Path
from typing import TypeVar

from domino_history.errors import Fault, FileError
from domino_history.files.faults import collecting_faults, fatal
from domino_history.files.tree import MAX_BYTES, MAX_NODES, Keys, Node, Text
from domino_history.files.typed import structure
from domino_history.text import say

T = TypeVar("T")

#: The newest format of rule files and records that this release reads.
FORMAT = 1


def read_bytes(path: Path) -> bytes:
    """A file's bytes, or just enough of them to show that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = say("errors.file.unreadable", reason=getattr(error, "strerror", error))
        raise FileError(Fault(cause, str(path))) from None


def parse(content: bytes | str, file: str) -> Node:
    """The one document in a file. Call it within `collecting_faults`."""
    from domino_history.files.parser import build_tree  # PyYAML is slow to import in the browser

    if len(content) > MAX_BYTES:
        raise FileError(Fault(say("errors.file.too-large", megabytes=MAX_BYTES // 10**6), file))
    data = content.encode(errors="replace") if isinstance(content, str) else content
    # Counting takes no time, whereas the browser's parser would need many seconds to come to the limit.
    if sum(map(data.count, b",\n[{")) > MAX_NODES:
        raise FileError(Fault(say("errors.file.too-many-values", limit=MAX_NODES), file))
    return build_tree(data, file)


def parse_document(content: bytes | str, file: str, *, record: bool) -> Keys:
    """A record or a rule file. It stops at once at a file of another kind or format, whose faults would mislead."""
    tree = parse(content, file)
    if not isinstance(tree, Keys):
        raise fatal(tree, say("errors.file.not-ours", record=record, format=FORMAT))
    if ("date" in tree and "hands" not in tree) if record else "hands" in tree:
        raise fatal(tree, say("errors.file.other-kind", record=record))
    version = tree.get("format")
    if isinstance(version, Text) and version.strip() != str(FORMAT):
        raise fatal(version, say("errors.file.newer-format", found=version, format=FORMAT))
    return tree


def load(path: Path, shape: type[T]) -> T:
    """A whole file as `shape`: a dataclass, or a list, tuple or dict of them."""
    with collecting_faults():
        return structure(parse(read_bytes(path), str(path)), shape)


def top_keys(path: Path) -> set[str]:
    """They tell what kind of file it is meant to be. Raises `FileError` only if the file is not YAML."""
    tree: Node | None = None
    try:
        with collecting_faults():
            tree = parse(read_bytes(path), str(path)) if os.path.isfile(path) else None  # noqa: PTH113 (never raises)
    except FileError:
        if tree is None:  # lesser faults are left for the file's reader, which reports them along with the rest
            raise
    return set(tree) if isinstance(tree, Keys) else set()
