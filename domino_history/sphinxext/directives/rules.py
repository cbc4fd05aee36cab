"""A game's rules, on the page and as a sheet to print; how well they are known; and the vocabulary of rule files."""

from docutils.parsers.rst.directives import flag

from domino_history.archive.gaps import gaps
from domino_history.rules import VOCABULARY
from domino_history.sphinxext.clauses import clauses, reading_slugs
from domino_history.sphinxext.games import sheet_page
from domino_history.sphinxext.markup import render
from domino_history.sphinxext.registry import BookDirective, Output, directive


@directive("rules", arguments=1, option_spec={"folded": flag})
def _rules(call: BookDirective) -> Output:
    """With `:folded:` the list of rules starts closed, for a chapter that has many games."""
    game = call.game
    return render(
        "rules",
        game=game,
        clauses=clauses(game),
        readings=[(reading, clauses(game, name)) for name, reading in game.readings.items()],
        reading_slugs=reading_slugs(game),
        gaps=[gap for gap in gaps().values() if game.name in gap.rulesets],
        sheet=sheet_page(game),
        folded="folded" in call.options,
    )


@directive("sheet", arguments=1)
def _sheet(call: BookDirective) -> Output:
    call.env.metadata[call.env.docname]["nosearch"] = ""  # search finds its rules in their chapter
    found = clauses(call.game)
    cited = dict.fromkeys(clause.rule.citation for clause in found if clause.rule.citation)
    return render("sheet", game=call.game, clauses=found, citations=[*cited])


@directive("sheets")
def _sheets(call: BookDirective) -> Output:
    return render("sheets", pages={game: sheet_page(game) for game in call.all_games})


@directive("statuses")
def _statuses(call: BookDirective) -> Output:
    return render("statuses")


@directive("evidence")
def _evidence(call: BookDirective) -> Output:
    return render("evidence", games=call.all_games)


@directive("vocabulary")
def _vocabulary(call: BookDirective) -> Output:
    return render("vocabulary", terms=VOCABULARY.values())
