"""What a chapter can say within a sentence: citations, links and computed figures."""

from collections.abc import Callable

from docutils import nodes
from markupsafe import Markup
from sphinx.application import Sphinx
from sphinx.util.docutils import ReferenceRole

from domino_history.archive.arithmetic import compute
from domino_history.archive.claims import claims, firsts
from domino_history.archive.glossary import glossary
from domino_history.archive.sources import Citation, sources
from domino_history.errors import DominoError, UsageError, looked_up, quoted
from domino_history.rules import term_named
from domino_history.sphinxext import games as shelf
from domino_history.sphinxext.markup import game_anchor, link, raw, rule_anchor
from domino_history.sphinxext.notes import Note


class Role(ReferenceRole):
    """Takes `target`, or `the words to show <target>`."""

    def __init__(self, make: Callable[["Role"], nodes.Node]) -> None:
        self.make = make

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        try:
            return [self.make(self)], []
        except DominoError as error:
            message = self.inliner.reporter.error(str(error), line=self.lineno)
            return [self.inliner.problematic(self.rawtext, self.rawtext, message)], [message]

    def words(self, default: str) -> str:
        return self.title if self.has_explicit_title else default

    def halves(self, example: str) -> tuple[str, str]:
        return halves(self.target, example)


def halves(text: str, example: str) -> tuple[str, str]:
    first, _, second = " ".join(text.split()).partition(": ")
    if not second:
        raise UsageError(f"{quoted(text)} is not like {example!r}")
    return first, second


def _source(role: Role) -> nodes.Node:
    name, place = role.halves("source: place")
    return Note(citation=Citation(looked_up("source", name, sources()), place), claim=None)


def _claim(role: Role) -> nodes.Node:
    claim = looked_up("claim", role.target, claims())
    return Note(citation=claim.citation, claim=claim)


def _term(role: Role) -> nodes.Node:
    entry = looked_up("term", role.target.lower(), glossary())
    html = Markup('<a class="domino-term" href="book:term-{}" title="{}">{}</a>')
    return raw(html.format(entry.id, entry.meaning, role.title))


def _game(role: Role) -> nodes.Node:
    game = shelf.game_named(role.config, role.target)
    return raw(link(game_anchor(game.name), role.words(game.title)))


def _rule(role: Role) -> nodes.Node:
    name, rule = role.halves("ruleset: rule")
    game, term = shelf.game_named(role.config, name), term_named(rule)
    return raw(link(rule_anchor(game.name, term.name), role.words(term.label.lower())))


def _first(role: Role) -> nodes.Node:
    rule, value = role.halves("rule: value")
    claim = looked_up("witnessed value", value, firsts(rule))
    return raw(link(f"claim-{claim.id}", claim.dated))


def _computed(role: Role) -> nodes.Node:
    return nodes.Text(compute(role.target))


def setup(app: Sphinx) -> None:
    roles = {"source": _source, "claim": _claim, "game": _game, "rule": _rule, "first": _first, "computed": _computed}
    for name, make in roles.items():
        app.add_role(name, Role(make))
    app.add_role_to_domain("std", "term", Role(_term), override=True)
