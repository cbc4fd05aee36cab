"""YAML as a tree of text. No scalar is given a type, so `6:4`, `no` and `1.10` stay as they were typed."""

from typing import TypeVar

MAX_BYTES = 4_000_000
MAX_DEPTH = 20
MAX_NODES = 1_000_000
"""The largest record, of 1,000 hands with every piece and move an item of a list, has about a third as many."""


class Text(str):
    __slots__ = ("as_typed", "read_at")
    read_at: tuple[str, int]
    as_typed: "Text"
    """For a key, its text with any capitals."""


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
