"""{domino-coverage}, from a source's rules to the engine's, and {domino-choices}, the rules that no source gives.

Each stops the build if something is not accounted for.
"""

from sphinx.application import Sphinx

from domino_history.archive.coverage import Passage, coverage
from domino_history.archive.sources import Status
from domino_history.errors import UsageError
from domino_history.rules import Game, library
from domino_history.sphinxext.clauses import Clause, all_clauses, clauses
from domino_history.sphinxext.markup import BookDirective, showing


def playing(passage: Passage) -> list[Clause]:
    """The rules that play a passage, which must be in force."""
    game = library.game(passage.ruleset)
    game.readings_named(filter(None, [passage.reading]))
    found = []
    for name in passage.rules:
        usual, read = ([c for c in clauses(game, reading) if c.rule.name == name] for reading in ("", passage.reading))
        if not (read or usual):
            raise UsageError(f"{passage.citation} is said to be played by {name!r}, which {game.name} does not have")
        found += read or usual
    return found


def choices(game: Game) -> list[Clause]:
    """The game's editorial rules. Any other must have a source."""
    for clause in all_clauses(game):
        rule = clause.rule
        if not (rule.by and rule.note if rule.status is Status.EDITORIAL else rule.citation):
            raise UsageError(f"{game.name}: {rule.name!r} has no source, and does not say who chose it and why")
    return [clause for clause in clauses(game) if clause.rule.status is Status.EDITORIAL]


def _passages(directive: BookDirective) -> dict[str, object]:
    return {"passages": [(p, playing(p)) for p in coverage() if p.source == directive.arguments[0]]}


def _choices(directive: BookDirective) -> dict[str, object]:
    return {"choices": {game: choices(game) for game in library.games()}}


def setup(app: Sphinx) -> None:
    app.add_directive("domino-coverage", showing("coverage", _passages, arguments=1))
    app.add_directive("domino-choices", showing("choices", _choices))
