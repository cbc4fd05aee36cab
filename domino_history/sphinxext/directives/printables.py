"""For the table at home: {domino-sheet} of one game's rules, {domino-sheets} to list them, and {domino-cards}."""

from sphinx.application import Sphinx

from domino_history.render.looks import impression
from domino_history.render.svg import cards_svg
from domino_history.sphinxext import games as shelf
from domino_history.sphinxext.clauses import clauses
from domino_history.sphinxext.links import sheet_page
from domino_history.sphinxext.markup import BookDirective, showing


def _sheet(directive: BookDirective) -> dict[str, object]:
    directive.env.metadata[directive.env.docname]["nosearch"] = ""  # search finds its rules in their chapter
    found = clauses(directive.game)
    cited = dict.fromkeys(clause.rule.citation for clause in found if clause.rule.citation)
    return {"game": directive.game, "clauses": found, "citations": [*cited]}


def _sheets(directive: BookDirective) -> dict[str, object]:
    return {"pages": {game: sheet_page(game) for game in shelf.games(directive.config)}}


def _cards(directive: BookDirective) -> dict[str, object]:
    game = directive.game
    sheets = cards_svg(game.ruleset().numbers, game.look)
    return {"sheets": sheets, "impression": impression(game.look), "rules": sheet_page(game)}


def setup(app: Sphinx) -> None:
    app.add_directive("domino-sheet", showing("sheet", _sheet, arguments=1))
    app.add_directive("domino-sheets", showing("sheets", _sheets))
    app.add_directive("domino-cards", showing("cards", _cards, arguments=1))
