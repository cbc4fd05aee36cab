"""YAML as a tree of text. No scalar is given a type, so `6:4`, `no` and `1.10` stay as they were typed."""

import os
from pathlib import Path
from typing import TypeVar

from domino_history.errors import Fault, FileError
from domino_history.files.faults import gathering

MAX_BYTES = 4_000_000
MAX_DEPTH = 20
MAX_NODES = 1_000_000
"""The largest record, of 1,000 hands with every piece and move an item of a list, has about a third as many."""


class Text(str):
    __slots__ = ("read_at",)
    read_at: tuple[str, int]


class Items(list["Node"]):
    read_at: tuple[str, int]


class Keys(dict[str, "Node"]):
    """A mapping. Its keys are `Text`, in lower case."""

    read_at: tuple[str, int]


Node = Text | Items | Keys
N = TypeVar("N", Text, Items, Keys)


def placed(node: N, place: tuple[str, int]) -> N:
    node.read_at = place
    return node


def read_bytes(path: Path) -> bytes:
    """A file's bytes, or just enough of them to show that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise FileError(Fault(f"cannot be read: {getattr(error, 'strerror', error)}", str(path))) from None


def parse(content: bytes | str, file: str) -> Node:
    """The one document in a file. Call it within `gathering`."""
    from domino_history.files.parser import build_tree  # PyYAML is slow to import in the browser

    if len(content) > MAX_BYTES:
        raise FileError(Fault(f"the file is larger than the limit of {MAX_BYTES // 10**6} MB", file))
    data = content.encode(errors="replace") if isinstance(content, str) else content
    # Counting takes no time, whereas the browser's parser would need many seconds to come to the limit.
    if sum(map(data.count, b",\n[{")) > MAX_NODES:
        cause = f"the file passes the limit of {MAX_NODES:,} values, counting one for each line, comma and bracket"
        raise FileError(Fault(cause, file))
    return build_tree(data, file)


def top_keys(path: Path) -> set[str]:
    """They tell what kind of file it is meant to be. Raises `FileError` only if the file is not YAML."""
    tree: Node | None = None
    try:
        with gathering():
            tree = parse(read_bytes(path), str(path)) if os.path.isfile(path) else None  # noqa: PTH113 (never raises)
    except FileError:
        if tree is None:  # lesser faults are left for the file's reader, which reports them along with the rest
            raise
    return set(tree) if isinstance(tree, Keys) else set()
