"""The archive's own lists: the timeline of claims, the glossary, the sources' disagreements and their gaps."""

from collections.abc import Iterator
from itertools import groupby

from docutils import nodes

from domino_history.archive.claims import Claim, Theme, claims
from domino_history.archive.disagreements import Kind, disagreements
from domino_history.archive.gaps import gaps
from domino_history.archive.glossary import glossary
from domino_history.engine import Piece
from domino_history.render.svg import piece_svg, set_svg
from domino_history.rules import Look
from domino_history.sphinxext.markup import render
from domino_history.sphinxext.registry import BookDirective, directive, template_directive
from domino_history.text import say
from domino_history.web.slugs import unaccented

template_directive("gaps", gaps=gaps)


@directive("timeline", assets=("timeline.js",))
def _timeline(call: BookDirective) -> Iterator[nodes.Node]:
    told = {claim.theme for claim in claims().values()}
    yield render("timeline-filter", themes=[theme for theme in Theme if theme in told])
    for year, found in groupby(claims().values(), key=lambda claim: None if claim.when.is_today else claim.when.year):
        events = call.render(claims=found, picture=_picture)
        yield call.section(f"year-{year or 'today'}", str(year or say("site.today")), events)


@directive("glossary")
def _glossary(call: BookDirective) -> Iterator[nodes.Node]:
    entries = sorted(glossary().values(), key=lambda entry: unaccented(entry.term).upper())
    for letter, found in groupby(entries, key=lambda entry: unaccented(entry.term)[0].upper()):
        yield call.section(f"letter-{letter.lower()}", letter, call.render(entries=found))


@directive("disagreements")
def _disagreements(call: BookDirective) -> Iterator[nodes.Node]:
    for kind in Kind:
        if items := [item for item in disagreements().values() if item.kind is kind]:
            yield call.section(kind.value, kind.label, call.render(items=items))


def _picture(claim: Claim) -> str:
    kind, *numbers = claim.picture.replace("-", " ").split()
    first, second = map(int, numbers)
    look = Look(claim.look or Look.MODERN)
    if kind == "set":
        return set_svg([(high, low) for high in range(first, second + 1) for low in range(first, high + 1)], look)
    return piece_svg(Piece.of(first, second), look)
