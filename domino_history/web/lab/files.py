"""Rule files in the laboratory: opening the reader's own, and naming the one that keeps a what-if."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from domino_history.errors import Fault, looked_up
from domino_history.render.markup import Markup, element
from domino_history.rules import Game
from domino_history.rules.rulefile import read_game
from domino_history.text import say
from domino_history.web.display.widgets import button

MOST_QUOTED = 120


def read_rule_file(name: str, content: bytes, games: Mapping[str, Game]) -> Game:
    """Its base must be one of the book's games. It goes by its file's whole name if one of those has its own."""
    game = read_game(Path(name), lambda base: looked_up("ruleset", base.strip().lower(), games), content)
    return replace(game, name=name.lower()) if game.name in games else game


def file_name(title: str, taken: Iterable[str]) -> str:
    """Never that of a game which the file would hide, as it might its own base."""
    stem = "-".join(re.findall(r"[^\W_]+", title.lower()))[:60].strip("-")
    return f"{stem}.yaml" if stem and stem not in taken else f"{stem or 'my'}-what-if.yaml"


def faults_notice(name: str, content: bytes, faults: Iterable[Fault], is_opened: bool) -> Markup:
    """Each fault with its line as it is written."""
    lines = content.decode(errors="replace").split("\n")

    def item(fault: Fault) -> Markup:
        written = lines[fault.line - 1].strip()[:MOST_QUOTED] if 0 < fault.line <= len(lines) else ""
        words = say("lab.file.fault", line=fault.line, cause=fault.cause)
        return element("li", words, written and element("code", written), data_line=fault.line)

    heading = element("p", element("b", say("lab.file.faults", file=name, opened=is_opened)))
    close = button("close", None, say("common.close"))
    return element("div", heading, element("ul", map(item, faults), class_="lab-faults"), close, role="alert")
