"""{domino-catalogue} and {domino-bibliography} list the sources; {domino-source} is the page of one."""

from collections.abc import Iterator
from typing import NamedTuple

from docutils import nodes
from sphinx.application import Sphinx

from domino_history.archive.claims import Claim, claims
from domino_history.archive.dates import read_date
from domino_history.archive.sources import Source, leads
from domino_history.errors import FileError
from domino_history.records.samples import Sample, samples
from domino_history.rules import Game
from domino_history.sphinxext import games as shelf
from domino_history.sphinxext.clauses import Clause, all_clauses
from domino_history.sphinxext.links import mentions_of
from domino_history.sphinxext.markup import BookDirective, render, showing


class Uses(NamedTuple):
    """All that rests on a source."""

    clauses: list[Clause]
    claims: list[Claim]
    hands: list[Sample]


class Mentions(nodes.General, nodes.Element):
    """Becomes a `template` of the citations of a `source`, once every page has been read."""


def uses_of(source: Source, games: list[Game]) -> Uses:
    every = (clause for game in games for clause in all_clauses(game))
    return Uses(
        [clause for clause in every if clause.rule.citation and clause.rule.citation.source.id == source.id],
        [claim for claim in claims().values() if claim.source == source.id],
        [hand for hand in samples().values() if hand.citation and hand.citation.source.id == source.id],
    )


class SourcePage(BookDirective):
    required_arguments = 1

    def make(self) -> list[nodes.Node]:
        games, name = shelf.games(self.config), self.arguments[0]
        known = shelf.sources_of(games)
        source = {shelf.slug(each.id): each for each in known.values()}[name]
        return [
            Mentions(source=name, template="source/way-back"),
            render("source/facts", source=source, sources=known, in_words=_in_words),
            *self._uses(uses_of(source, games)),
            self.section("cited", "Where it is cited", Mentions(source=name, template="source/cited")),
        ]

    def _uses(self, uses: Uses) -> Iterator[nodes.section]:
        titles = {
            "claims": "Claims that rest on it",
            "clauses": "Rules that rest on it",
            "hands": "Hands that it prints",
        }
        for kind, title in titles.items():
            if found := getattr(uses, kind):
                yield self.section(kind, title, render(f"source/{kind}", found=found))


def _in_words(date: str) -> str:
    """A source's date may be in words already."""
    try:
        return str(read_date(date))
    except FileError:
        return date


def _fill_mentions(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    titles = {page: title.astext() for page, title in app.env.titles.items()}
    for node in list(doctree.findall(Mentions)):
        node.replace_self(render(node["template"], mentions=[*mentions_of(app.env, node["source"])], titles=titles))


def _listing(directive: BookDirective) -> dict[str, object]:
    games = shelf.games(directive.config)
    sources = shelf.sources_of(games).values()
    return {"sources": sources, "uses_of": lambda source: uses_of(source, games), "in_words": _in_words}


def setup(app: Sphinx) -> None:
    app.add_directive("domino-source", SourcePage)
    app.add_directive("domino-catalogue", showing("catalogue", _listing))
    app.add_directive("domino-bibliography", showing("bibliography", _listing))
    app.add_directive("domino-leads", showing("leads", lambda _: {"leads": leads()}))
    app.connect("doctree-resolved", _fill_mentions)
