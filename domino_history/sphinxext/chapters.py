"""The way back from a game's page to the chapters that tell its history."""

from collections import Counter

from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.transforms.post_transforms import SphinxPostTransform

from domino_history.archive.claims import claims
from domino_history.sphinxext.domain import book_domain, pages_in_order
from domino_history.sphinxext.markup import render
from domino_history.web.slugs import game_page

MOST_CHAPTERS = 3


class PendingChapters(nodes.General, nodes.Element):
    """Becomes the links to the chapters on a `game`, once every page has been read."""


class ListChapters(SphinxPostTransform):
    """A chapter of the history is one that has claims. Those with most claims on the game, or links to it, go first."""

    default_priority = 5  # before links are resolved

    def run(self, **_: object) -> None:
        for node in list(self.document.findall(PendingChapters)):
            node.replace_self(render("game/chapters", titles=self._titles(node["game"])))

    def _titles(self, game: str) -> dict[str, str]:
        """Each chapter's title, by the address of its section on the game."""
        history = {claim.chapter for claim in claims().values()}
        told = Counter(claim.chapter for claim in claims().values() if game in claim.rulesets)
        weights = Counter[tuple[str, str]]()
        for page in filter(history.__contains__, pages_in_order(self.env)):
            sections = Counter(at for name, at in book_domain(self.env).data["mentions"][page] if name == game)
            anchor = f"#{sections.most_common(1)[0][0]}" if sections else ""
            weights[f"/{page}.html{anchor}", self.env.titles[page].astext()] = told[page] + sections.total()
        return dict(link for link, weight in weights.most_common(MOST_CHAPTERS) if weight)


def _note_mentions(app: Sphinx, doctree: nodes.document) -> None:
    """Each `{game}` of a page with its section, the last first: a chapter's opening may only list its games."""
    found = []
    for link in doctree.findall(pending_xref):
        section: nodes.Element = link
        while section.parent and not isinstance(section, nodes.section):
            section = section.parent
        if "game" in link and section["ids"]:
            found.append((link["game"], section["ids"][0]))
    book_domain(app.env).data["mentions"][app.env.docname] = found[::-1]


def _stale_pages(app: Sphinx, env: BuildEnvironment) -> set[str]:
    data = book_domain(env).data
    now = {(page, *each) for page, found in data["mentions"].items() for each in Counter(found).items()}
    before, data["mentions-written"] = data.get("mentions-written", set()), now
    return {game_page(game) for _, (game, _), _ in now ^ before} & env.found_docs


def setup(app: Sphinx) -> None:
    app.add_post_transform(ListChapters)
    app.connect("doctree-read", _note_mentions)
    app.connect("env-updated", _stale_pages)
