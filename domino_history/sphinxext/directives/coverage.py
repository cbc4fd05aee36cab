"""Which of our rules play each passage of a source, and which rules no source gives.

Each stops the build if something is not accounted for.
"""

from domino_history.archive.coverage import Passage, coverage
from domino_history.archive.sources import Status
from domino_history.errors import UsageError
from domino_history.rules import Game, library
from domino_history.sphinxext.clauses import Clause, all_clauses, clauses
from domino_history.sphinxext.registry import BookDirective, Output, directive
from domino_history.text import say


def clauses_for(passage: Passage) -> list[Clause]:
    """The rules that play a passage, which must be in force."""
    game = library.game(passage.ruleset)
    game.readings_named(filter(None, [passage.reading]))
    found = []
    for name in passage.rules:
        usual, read = ([c for c in clauses(game, reading) if c.rule.name == name] for reading in ("", passage.reading))
        if not (read or usual):
            raise UsageError(say("site.mistake.not-played", citation=passage.citation, rule=name, game=game.name))
        found += read or usual
    return found


def _editorial_clauses(game: Game) -> list[Clause]:
    """The game's editorial rules. Any other must have a source."""
    for clause in all_clauses(game):
        rule = clause.rule
        if not (rule.by and rule.note if rule.status is Status.EDITORIAL else rule.citation):
            raise UsageError(say("site.mistake.no-source", game=game.name, rule=rule.name))
    return [clause for clause in clauses(game) if clause.rule.status is Status.EDITORIAL]


@directive("coverage", arguments=1)
def _coverage(call: BookDirective) -> Output:
    return call.render(passages=[(each, clauses_for(each)) for each in coverage() if each.source == call.arguments[0]])


@directive("choices")
def _choices(call: BookDirective) -> Output:
    return call.render(choices={game: _editorial_clauses(game) for game in library.games()})
