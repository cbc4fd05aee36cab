"""The lists of sources, and the page of each source.

sphinxcontrib-bibtex has no place for how a source was seen, for what rests on it, or for a link back to each citation.
"""

from collections.abc import Iterator, Sequence

from docutils import nodes
from sphinx.transforms.post_transforms import SphinxPostTransform

from domino_history.archive.bibliography import bibtex, own_citation
from domino_history.archive.claims import claims
from domino_history.archive.dates import read_date
from domino_history.archive.sources import Source, as_spoken, leads
from domino_history.errors import FileError
from domino_history.records.samples import samples
from domino_history.rules import Game
from domino_history.sphinxext.clauses import all_clauses
from domino_history.sphinxext.domain import book_domain, pages_in_order
from domino_history.sphinxext.games import sources_of
from domino_history.sphinxext.markup import render
from domino_history.sphinxext.registry import BookDirective, Output, directive, template_directive
from domino_history.text import say
from domino_history.web.slugs import slug

template_directive("leads", leads=leads)


class PendingBacklinks(nodes.General, nodes.Element):
    """Becomes a `template` of the citations of a `source`, once every page has been read."""


class ListBacklinks(SphinxPostTransform):
    default_priority = 5  # before links are resolved

    def run(self, **_: object) -> None:
        for node in list(self.document.findall(PendingBacklinks)):
            by_page, pages = book_domain(self.env).data["backlinks"], pages_in_order(self.env)
            found = [each for page in pages for each in by_page.get(page, ()) if each.source == node["source"]]
            titles = {each.page: self.env.titles[each.page].astext() for each in found}
            node.replace_self(render(node["template"], backlinks=found, titles=titles))


@directive("source", arguments=1)
def _source(call: BookDirective) -> Iterator[nodes.Node]:
    name, known = call.arguments[0], sources_of(call.all_games)
    source = {slug(each.id): each for each in known.values()}[name]
    yield PendingBacklinks(source=name, template="source/back-links")
    yield render("source/facts", source=source, sources=known, in_words=_in_words)
    facts = {"source": source, "bibtex": bibtex([source]), "archive": own_citation()}
    reference = render("source/reference", **facts, in_words=_in_words, as_spoken=as_spoken)
    yield call.section("reference", say("site.source.reference"), reference)
    for kind, found in _uses(source, call.all_games).items():
        if found:
            yield call.section(kind, say(f"site.source.{kind}"), render(f"source/{kind}", found=found))
    yield call.section("cited", say("site.source.cited"), PendingBacklinks(source=name, template="source/cited"))


@directive("catalogue")
def _catalogue(call: BookDirective) -> Output:
    games = call.all_games
    return call.render(sources=sources_of(games).values(), uses_of=lambda source: _uses(source, games))


@directive("bibliography")
def _bibliography(call: BookDirective) -> Output:
    return call.render(sources=sources_of(call.all_games).values(), in_words=_in_words)


def _uses(source: Source, games: list[Game]) -> dict[str, Sequence[object]]:
    """All that rests on a source."""
    every = (clause for game in games for clause in all_clauses(game))
    return {
        "claims": [claim for claim in claims().values() if claim.source == source.id],
        "clauses": [each for each in every if each.rule.citation and each.rule.citation.source.id == source.id],
        "hands": [hand for hand in samples().values() if hand.citation and hand.citation.source.id == source.id],
    }


def _in_words(date: str) -> str:
    """A source's date in words, which it may be already."""
    try:
        return str(read_date(date))
    except FileError:
        return date
