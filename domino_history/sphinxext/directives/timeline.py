"""{domino-timeline}: every dated claim, by year."""

from collections import Counter
from itertools import groupby

from docutils import nodes
from sphinx.application import Sphinx

from domino_history.archive.claims import Claim, Theme, claims
from domino_history.engine import Piece
from domino_history.render.svg import piece_svg, set_svg
from domino_history.rules import Look, library
from domino_history.sphinxext.assets import use_assets
from domino_history.sphinxext.markup import BookDirective, render


class Timeline(BookDirective):
    def make(self) -> list[nodes.Node]:
        use_assets(self.env, "timeline.js")
        counts = Counter(claim.theme for claim in claims().values())
        made: list[nodes.Node] = [render("timeline-filter", themes={theme: counts[theme] for theme in Theme})]
        for year, found in groupby(claims().values(), key=_year):
            events = render("timeline", claims=found, picture=_picture, game=library.game)
            made.append(self.section(f"year-{year.lower()}", year, events))
        return made


def _year(claim: Claim) -> str:
    return "Today" if claim.when.is_today else str(claim.when.year)


def _picture(claim: Claim) -> str:
    kind, *numbers = claim.picture.replace("-", " ").split()
    first, second = map(int, numbers)
    look = Look(claim.look or Look.MODERN)
    return set_svg(range(first, second + 1), look) if kind == "set" else piece_svg(Piece.of(first, second), look)


def setup(app: Sphinx) -> None:
    app.add_directive("domino-timeline", Timeline)
