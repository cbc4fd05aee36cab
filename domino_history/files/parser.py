"""Building the tree from PyYAML's events, within the limits, and explaining what it cannot parse.

`yaml.compose` would keep the lines too, but could not stop at a limit before it had read the whole file.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from domino_history.errors import Fault, FileError
from domino_history.files.dialect import events
from domino_history.files.faults import fatal, report, warn
from domino_history.files.tree import MAX_BYTES, MAX_DEPTH, MAX_NODES, Items, Keys, Node, Text, placed
from domino_history.text import say

# JSON may spell a domino character as two escapes, which neither parser joins.
_ESCAPED_PAIR = re.compile(r"\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")
_NUMBER_SIGN = re.compile(r"[ \t]+(#[0-9].*)")
# People write `?` for what they did not see. YAML takes it to begin a key, but that needs a line beginning with `:`.
_BARE_MARK, _KEYED_VALUE, _STAND_IN = re.compile(r"(?<![^\s[,])\?"), re.compile(r"(?m)^[ -]*:(\s|$)"), "\U0010fffd"
_SLIPS = {
    "tab": r" *\t",
    "hard-space": r" *\xa0",
    "hard-space-after": r"[ \w-]*[:-]\xa0",
    "brackets": r'[^"[]*\[[^"]*\| ?\w|[^"[]*\[ ?\w+, ?\w+ ?\],? *\[',
    "colon": r"[ -]*[\w-]+: +[^ \"'[{#][^#]*:(\s|$)",
    "backticks": r"```",
}


def build_tree(data: bytes, file: str) -> Node:
    try:
        text = yaml.reader.Reader(data).buffer.removesuffix("\0")
    except yaml.reader.ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        raise FileError(Fault(say("errors.file.encoding", reason=error.reason), file, line)) from None
    text = _ESCAPED_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text.removeprefix("\ufeff"))
    try:
        return _Builder(file, text).document()
    except yaml.MarkedYAMLError as error:
        raise FileError(_explain(error, text, file)) from None


def _explain(error: yaml.MarkedYAMLError, text: str, file: str) -> Fault:
    """A syntax error, in terms of the slips that people make."""
    marks = [mark.line for mark in (error.problem_mark, error.context_mark) if mark] or [0]
    lines = text.splitlines()
    for number in (*marks, marks[0] - 1):
        for slip, pattern in _SLIPS.items():
            if 0 <= number < len(lines) and re.match(pattern, lines[number]):
                return Fault(say(f"errors.file.{slip}"), file, number + 1)
    cause = say("errors.file.not-yaml", problem=error.problem, context=error.context, line=marks[-1] + 1)
    return Fault(cause, file, marks[0] + 1)


class _Builder:
    """Builds the tree from the parser's events, so that a limit stops the work as soon as it is passed."""

    def __init__(self, file: str, text: str) -> None:
        self.file = file
        self.lines = [*text.splitlines(), "", ""]
        self.events = events(text if _KEYED_VALUE.search(text) else _BARE_MARK.sub(_STAND_IN, text))
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.nodes = self.characters = 0

    def document(self) -> Node:
        roots = [self.node(next(self.events), 0) for e in self.events if isinstance(e, yaml.DocumentStartEvent)]
        roots = [root for root in roots if root]
        if not roots:
            raise FileError(Fault(say("errors.file.empty"), self.file, 1))
        if len(roots) > 1:
            raise fatal(roots[1], say("errors.file.second-document"))
        return roots[0]

    def node(self, event: Any, depth: int) -> Node:
        place = (self.file, event.start_mark.line + 1)
        if depth > MAX_DEPTH:
            raise FileError(Fault(say("errors.file.too-deep", limit=MAX_DEPTH), *place))
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise FileError(Fault(say("errors.file.undefined-alias", name=event.anchor), *place))
            node, nodes, characters = self.anchors[event.anchor]
            self.count(nodes, characters, place)
            return node
        nodes, characters = self.nodes, self.characters
        self.count(1, len(getattr(event, "value", "")), place)
        if isinstance(event, yaml.ScalarEvent):
            # An escape may name half of a character, which could never be written out again.
            node = placed(Text(event.value.replace(_STAND_IN, "?").encode(errors="replace").decode()), place)
            if not event.style:
                self.warn_of_lost_text(event, node)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = placed(Items(self.children(depth)), place)
        else:
            node = placed(self.mapping(self.children(depth)), place)
        if event.anchor:
            self.anchors[event.anchor] = node, self.nodes - nodes, self.characters - characters
        return node

    def warn_of_lost_text(self, event: Any, node: Text) -> None:
        """Unquoted, a value ends at `#3`, and begins after a word such as `!?`."""
        start, end = event.start_mark, event.end_mark
        if lost := _NUMBER_SIGN.match(self.lines[end.line], end.column):
            warn(placed(Text(), (self.file, end.line + 1)), say("errors.file.comment", text=lost[1].strip()))
        if event.tag and not re.match("!![a-z]|!<|&", self.lines[start.line][start.column :][:3]):
            warn(node, say("errors.file.tag"))

    def children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self.node(event, depth + 1)

    def mapping(self, children: Iterator[Node]) -> Keys:
        keys = Keys()
        for key, value in zip(children, children, strict=True):
            if not isinstance(key, Text):
                report(key, say("errors.file.key-not-text"))
            elif key.startswith("\xa0"):
                raise fatal(key, say("errors.file.hard-space"))
            elif (name := key.strip().lower()) in keys:
                report(key, say("errors.file.key-repeated", key=key))
            else:
                lowered = placed(Text(name), key.read_at)
                lowered.as_typed, keys[lowered] = key, value
        return keys

    def count(self, nodes: int, characters: int, place: tuple[str, int]) -> None:
        self.nodes += nodes
        self.characters += characters
        if self.nodes > MAX_NODES or self.characters > MAX_BYTES:
            cause = say("errors.file.too-large-expanded", limit=MAX_NODES, megabytes=MAX_BYTES // 10**6)
            raise FileError(Fault(cause, *place))
