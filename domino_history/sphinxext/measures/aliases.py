"""How a page says which games are to be measured.

A game is a ruleset's name and then any of `4 players`, a reading, `RULE from RULESET` and `RULE=VALUE`, parted by
commas. `{domino-aliases}` gives such games short names for the rest of the page, one `NAME: GAME` to a line.
"""

import re

from sphinx.environment import BuildEnvironment

from domino_history.errors import UsageError
from domino_history.rules import Ruleset, library, term_named
from domino_history.rules.game import checked, with_rules
from domino_history.sphinxext.games import game_named
from domino_history.sphinxext.registry import BookDirective, Output, directive, split_at_colon
from domino_history.text import say


@directive("aliases", has_content=True)
def _define(call: BookDirective) -> Output:
    for line in filter(None, call.content):
        name, game = split_at_colon(line, "NAME: GAME")
        _aliases(call.env)[name] = ruleset_for(call.env, game)
    return []


def ruleset_for(env: BuildEnvironment, text: str) -> Ruleset:
    if known := _aliases(env).get(text.strip()):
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
    ruleset = game_named(env.config, name).ruleset(players, readings, what_if)
    for rule, lender in taken:
        ruleset = checked(with_rules(ruleset, ruleset_for(env, lender), [term_named(rule).name]))
    return ruleset


def games_for(players: int) -> list[Ruleset]:
    """Each of the archive's games that this many can play."""
    if rulesets := [game.ruleset(players) for game in library.games() if players in game.player_counts]:
        return rulesets
    raise UsageError(say("site.mistake.no-game", players=players))


def _aliases(env: BuildEnvironment) -> dict[str, Ruleset]:
    """Those of the page that is being read, after which Sphinx empties `temp_data`."""
    aliases: dict[str, Ruleset] = env.temp_data.setdefault("domino-aliases", {})
    return aliases
