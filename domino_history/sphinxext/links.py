"""Anchors, links and citations in generated HTML: noted as each page is read, and resolved as it is written."""

import html
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, ClassVar, NamedTuple

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.domains import Domain
from sphinx.environment import BuildEnvironment
from sphinx.util import logging

from domino_history.archive.sources import Source
from domino_history.rules import Game
from domino_history.sphinxext.games import GUEST_PAGES, slug

# These match only within a tag, which a user's text cannot open or close.
ANCHOR = re.compile(r'id="([^"<>]+)" data-anchor="([^"<>]*)" data-found-as="([^"<>]*)"(?=[^<>]*>)')
_CITATION = re.compile(r'<a class="domino-cite" data-cite="([^"]+)" data-place="([^"]*)">')
_LINK = re.compile(r'(?<= href=")book:([^"<>]+)(?="[^<>]*>)')

_BY_PAGE = ("mentions", "assets", "passages")

logger = logging.getLogger(__name__)


class Mention(NamedTuple):
    """One citation of a source, where it stands in the book."""

    source: str
    page: str
    number: int
    section: str
    place: str

    @property
    def anchor(self) -> str:
        return f"cite-{self.source}-{self.number}"

    @property
    def way_back(self) -> str:
        """The anchor on the source's page at which the citation arrives."""
        return f"from-{self.page.replace('/', '.')}-{self.number}"


class BookDomain(Domain):
    """What Sphinx remembers of each page between builds."""

    name = "domino"
    label = "Dominoes"
    data_version = 1
    initial_data: ClassVar[dict[str, Any]] = {kind: {} for kind in _BY_PAGE}  # type: ignore[misc]

    def clear_doc(self, docname: str) -> None:
        for kind in _BY_PAGE:
            self.data[kind].pop(docname, None)

    def process_doc(self, env: BuildEnvironment, docname: str, document: nodes.document) -> None:
        anchors, mentions = [], self.data["mentions"].setdefault(docname, [])
        counts: Counter[str] = Counter()

        def numbered(found: re.Match[str]) -> str:
            counts[found[1]] += 1
            mention = Mention(found[1], docname, counts[found[1]], _section_title(node), html.unescape(found[2]))
            mentions.append(mention)
            target = f"book:/{source_page(mention.source)}.html#{mention.way_back}"
            return f'<a class="domino-cite" id="{mention.anchor}" href="{target}">'

        for node in list(document.findall(nodes.raw)):
            anchors += ANCHOR.findall(node.astext())
            node[:] = [nodes.Text(_CITATION.sub(numbered, node.astext()))]
        labels = env.domaindata["std"]
        for name, title, _ in anchors:
            label = f"{docname}#{name}" if docname.startswith(GUEST_PAGES) else name
            if label in labels["anonlabels"]:
                logger.warning(f"{name} already stands in {labels['anonlabels'][label][0]}", location=docname)
            labels["anonlabels"][label] = docname, name
            labels["labels"][label] = docname, name, html.unescape(title)

    def resolve_any_xref(self, *_: object, **__: object) -> list[tuple[str, nodes.Element]]:
        return []  # our anchors are ordinary labels


def source_page(source: str) -> str:
    return f"catalogue/{source}"


def sheet_page(game: Game) -> str:
    return f"printables/{slug(game.name)}"


def source_path(source: Source) -> str:
    """From the site's root, for the links that a script completes."""
    return f"{source_page(slug(source.id))}.html"


def mentions_of(env: BuildEnvironment, source: str) -> Iterator[Mention]:
    """In the order of the book."""
    mentions = env.domaindata["domino"]["mentions"]
    for page in env.collect_relations():
        yield from (mention for mention in mentions.get(page, ()) if mention.source == source)


def _section_title(node: nodes.Element) -> str:
    while node.parent and not isinstance(node, nodes.section):
        node = node.parent
    return node[0].astext() if isinstance(node.parent, nodes.section) else ""


def _resolve(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    labels = app.env.domaindata["std"]["anonlabels"]

    def address(found: re.Match[str]) -> str:
        for target in found[1].split("|"):
            if target.startswith("/"):
                return "../" * docname.count("/") + target[1:]
            if target in labels:
                page, anchor = labels[target]
                return f"{app.builder.get_relative_uri(docname, page)}#{anchor}"
        logger.warning(
            f"nothing in the book has the anchor {found[1]}", location=docname, type="domino", subtype="anchor"
        )
        return "#"

    for node in doctree.findall(nodes.raw):
        node[:] = [nodes.Text(_LINK.sub(address, node.astext()))]


def _pages_left_stale(app: Sphinx, env: BuildEnvironment) -> list[str]:
    """Sphinx rewrites only the pages that changed, but others show their titles, anchors and citations."""
    data = env.domaindata["domino"]
    targets = {page: title.astext() for page, title in env.titles.items()}, dict(env.domaindata["std"]["anonlabels"])
    cited: dict[str, set[Mention]] = {}
    for mentions in data["mentions"].values():
        for mention in mentions:
            cited.setdefault(source_page(mention.source), set()).add(mention)
    before, data["shown"] = data.get("shown", {}), {page: (targets, cited.get(page)) for page in env.found_docs}
    return [page for page, shown in data["shown"].items() if shown != before.get(page)]


def setup(app: Sphinx) -> None:
    app.add_domain(BookDomain)
    app.connect("env-updated", _pages_left_stale)
    app.connect("doctree-resolved", _resolve, priority=900)
