"""Small pieces of HTML that the table's parts share."""

from collections.abc import Iterable

from domino_history.engine import Move
from domino_history.render.markup import Markup, element
from domino_history.rules import Rule
from domino_history.web.controller import TableController
from domino_history.web.display.widgets import button, page_link
from domino_history.web.games import PreparedSource


def move_button(table: TableController, move: Move, *content: object, **attributes: object) -> Markup:
    name = f"{move} at end {move.end}" if move.is_play else str(move)
    return button("play", move.code, content, data_move=name, data_hinted=move == table.hinted, **attributes)


def cited(rule: Rule) -> Markup:
    return element("span", rule.sentence, " ", _source_of(rule))


def rule_list(rules: Iterable[Rule]) -> Markup:
    return element("ul", (element("li", cited(rule)) for rule in rules), class_="play-rules")


def _source_of(rule: Rule) -> Markup:
    source = rule.citation and rule.citation.source
    link = page_link(source.page, rule.provenance) if isinstance(source, PreparedSource) else None
    return element("small", link or rule.provenance, class_="play-source")
