"""The archive's own lists: the timeline of claims, the glossary, the sources' disagreements and their gaps."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from docutils import nodes

from domino_history.archive.claims import Claim, Theme, claims
from domino_history.archive.disagreements import Kind, disagreements
from domino_history.archive.gaps import gaps
from domino_history.archive.glossary import glossary
from domino_history.engine import Piece
from domino_history.render.svg import piece_svg, set_svg
from domino_history.rules import Look, library, term_named
from domino_history.sphinxext.assets import use_assets
from domino_history.sphinxext.games import unaccented
from domino_history.sphinxext.markup import render
from domino_history.sphinxext.registry import BookDirective, Output, directive
from domino_history.text import say


@directive("timeline")
def _timeline(call: BookDirective) -> Iterator[nodes.Node]:
    use_assets(call.env, "timeline.js")
    counts = Counter(claim.theme for claim in claims().values())
    yield render("timeline-filter", themes={theme: counts[theme] for theme in Theme})
    for year, found in groupby(claims().values(), key=lambda claim: None if claim.when.is_today else claim.when.year):
        events = render("timeline", claims=found, picture=_picture, game=library.game)
        yield call.section(f"year-{year or 'today'}", str(year or say("site.today")), events)


@directive("glossary")
def _glossary(call: BookDirective) -> Iterator[nodes.Node]:
    entries = sorted(glossary().values(), key=lambda entry: unaccented(entry.term).upper())
    for letter, found in groupby(entries, key=lambda entry: unaccented(entry.term)[0].upper()):
        yield call.section(f"letter-{letter.lower()}", letter, render("glossary", entries=found))


@directive("disagreements")
def _disagreements(call: BookDirective) -> Iterator[nodes.Node]:
    for kind in Kind:
        if items := [item for item in disagreements().values() if item.kind is kind]:
            yield call.section(kind.value, kind.label, render("disagreements", items=items, game=library.game))


@directive("gaps")
def _gaps(call: BookDirective) -> Output:
    return render("gaps", gaps=gaps().values(), game=library.game, term=term_named)


def _picture(claim: Claim) -> str:
    kind, *numbers = claim.picture.replace("-", " ").split()
    first, second = map(int, numbers)
    look = Look(claim.look or Look.MODERN)
    return set_svg(range(first, second + 1), look) if kind == "set" else piece_svg(Piece.of(first, second), look)
