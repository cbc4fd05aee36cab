"""One YAML everywhere, although the browser has only PyYAML's Python parser and elsewhere libyaml is ten times faster.

The Python parser is extended to read all that libyaml reads, and to read it alike. Where libyaml refuses a file, the
Python parser has the last word. PyYAML has no options for this, so the scanner's own methods are overridden.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

import yaml

from domino_history.text import say

LIBYAML = getattr(yaml, "CBaseLoader", None)

_BREAKS = "\r\n\x85\u2028\u2029"


def events(text: str) -> Iterator[Any]:
    done = 0
    if LIBYAML:
        with suppress(yaml.YAMLError):
            for event in yaml.parse(text, LIBYAML):
                done += 1
                yield event
            return
    loader: Any = PythonParser(text)
    try:
        yield from islice(iter(loader.get_event, None), done, None)
    except (ValueError, OverflowError):  # it does not check the size of an escape or a version
        raise yaml.MarkedYAMLError(None, None, say("errors.file.out-of-range"), loader.get_mark()) from None


class PythonParser(yaml.BaseLoader):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.indenting = {tab.end() - 1 for tab in re.finditer("(?m)^ *\t", text)}
        self.stand_ins: dict[str, str] = {}

    def peek(self, index: int = 0) -> str:
        """A tab is a space anywhere but in an indent."""
        place = self.pointer + index
        char: str = self.buffer[place]
        if char == "\t" and (self.flow_level or place not in self.indenting):
            return self.stand_ins.get(char, " ")
        return self.stand_ins.get(char, char)

    def _scan(self, scan: Callable[..., Any], stand_ins: dict[str, str], *arguments: Any) -> Any:
        """Scan with some characters taken for others. The text that is kept is still what was typed."""
        usual, self.stand_ins = self.stand_ins, stand_ins
        try:
            return scan(*arguments)
        finally:
            self.stand_ins = usual

    def scan_plain(self) -> Any:
        """A question mark is part of the text, even within braces."""
        return self._scan(super().scan_plain, {"?": "x"})

    def scan_plain_spaces(self, indent: int, start_mark: Any) -> Any:
        """Text that runs on may have tabs after its indent."""
        gap = re.compile(f"[ \t{_BREAKS}]*").match(self.buffer, self.pointer)
        early_tab = gap and re.search(f"[{_BREAKS}] {{0,{indent - 1}}}\t", gap[0]) if indent > 0 else None
        return self._scan(super().scan_plain_spaces, {} if early_tab else {"\t": " "}, indent, start_mark)

    def scan_flow_scalar_non_spaces(self, double: bool, start_mark: Any) -> Any:
        """An escaped tab stays a tab."""
        return self._scan(super().scan_flow_scalar_non_spaces, {"\t": "\t"}, double, start_mark)

    def scan_block_scalar_indicators(self, start_mark: Any) -> Any:
        """A comment needs no space after `|` or `>`."""
        return self._scan(super().scan_block_scalar_indicators, {"#": " "}, start_mark)

    def scan_to_next_token(self) -> None:
        """A byte order mark that begins a later line is a space."""
        super().scan_to_next_token()
        while self.peek() == "\ufeff" and not self.column:
            self.forward()
            self.column = 1
            super().scan_to_next_token()

    def scan_tag(self) -> Any:
        """A tag has no meaning here, so it is enough to find its end."""
        start = self.get_mark()
        tag = re.compile(rf"!<[^\s>]*>|![^\s\0{',' * bool(self.flow_level)}]*").match(self.buffer, self.pointer)
        assert tag
        self.forward(len(tag[0]))
        return yaml.TagToken((None, tag[0]), start, self.get_mark())
