"""How a page says which games are to be measured.

A game is a ruleset's name and then any of `4 players`, a reading, `RULE from RULESET` and `RULE=VALUE`, parted by
commas. `{domino-cast}` gives such games short names for the rest of the page, one `NAME: GAME` to a line.
"""

import re

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from domino_history.analysis.studies.changes import with_rules
from domino_history.errors import UsageError
from domino_history.rules import Ruleset, library, term_named
from domino_history.rules.game import checked
from domino_history.sphinxext import games as shelf
from domino_history.sphinxext.markup import BookDirective
from domino_history.sphinxext.roles import halves


class Cast(BookDirective):
    has_content = True

    def make(self) -> list[nodes.Node]:
        for line in filter(None, self.content):
            name, game = halves(line, "NAME: GAME")
            _cast(self.env)[name] = ruleset_for(self.env, game)
        return []


def ruleset_for(env: BuildEnvironment, text: str) -> Ruleset:
    if known := _cast(env).get(text.strip()):
        return known
    name, *choices = (part.strip() for part in text.split(","))
    players, readings, what_if, taken = None, [], {}, []
    for choice in choices:
        if count := re.fullmatch(r"([0-9]+) players", choice):
            players = int(count[1])
        elif " from " in choice:
            taken.append(choice.split(" from ", 1))
        elif "=" in choice:
            rule, _, what_if[rule] = choice.partition("=")
        else:
            readings.append(choice)
    ruleset = shelf.game_named(env.config, name).ruleset(players, readings, what_if)
    for rule, lender in taken:
        ruleset = checked(with_rules(ruleset, ruleset_for(env, lender), [term_named(rule).name]))
    return ruleset


def games_for(players: int) -> list[Ruleset]:
    """Each of the archive's games that this many can play."""
    if rulesets := [game.ruleset(players) for game in library.games() if players in game.player_counts]:
        return rulesets
    raise UsageError(f"no game is for {players} players")


def _cast(env: BuildEnvironment) -> dict[str, Ruleset]:
    cast: dict[str, Ruleset] = env.temp_data.setdefault("domino-cast", {})
    return cast


def setup(app: Sphinx) -> None:
    app.add_directive("domino-cast", Cast)
