"""A person's own game, made from their answers and the nearest documented game. It can always be played."""

from collections.abc import Iterator
from dataclasses import replace

from domino_history.rules.cures import cures, ways_to_take_effect
from domino_history.rules.game import Ruleset, revised
from domino_history.rules.nearness import Answers, Candidate, importance, known
from domino_history.rules.terms import Values
from domino_history.rules.usage import Usage
from domino_history.rules.vocabulary import MAX_PLAYERS


def own_game(nearest: Candidate, answers: Answers, usage: Usage) -> tuple[Ruleset, Values]:
    """The game, and the changes that it took to make the answers work. An answer is changed only as a last resort."""
    said = known(answers)
    documented = _for_their_table(nearest, said)
    differences = {name: value for name, value in Candidate(documented).differences(said).items() if name != "players"}
    wanted = revised(documented, differences)
    game = next(_playable(wanted, documented, said, usage), nearest.ruleset)
    for name in differences:
        if game[name].value == said[name] and game.no_effect(name, documented):
            ways = (way for way in ways_to_take_effect(name, game, documented, usage) if not way.keys() & said)
            game = revised(game, next(ways, {}))
    return game, {name: value for name, value in game.values.items() if value != wanted.values[name]}


def _for_their_table(nearest: Candidate, said: Values) -> Ruleset:
    """If they did not say how many play, the first number that suits what they did say."""
    game = nearest.ruleset.game

    def seated(count: int) -> Ruleset:
        return game.unchecked(count) if count in game.player_counts else replace(game.ruleset(), players=count)

    def clashes(ruleset: Ruleset) -> int:
        return sum(name in said for name, _ in revised(ruleset, said).contradictions())

    if "players" in said:
        return seated(said["players"].number)
    return min(map(seated, (nearest.ruleset.players, *game.player_counts, *range(2, MAX_PLAYERS + 1))), key=clashes)


def _playable(wanted: Ruleset, documented: Ruleset, said: Values, usage: Usage) -> Iterator[Ruleset]:
    """Where no cure is found, the answers are given up one by one, the slightest first."""
    kept = sorted(said, key=importance, reverse=True)
    while True:
        if not any(wanted.contradictions()):
            yield wanted
        found = cures(wanted, usage, kept) or cures(wanted, usage)
        yield from (revised(wanted, cure) for cure in sorted(found, key=lambda cure: len(cure.keys() & said)))
        if not kept:
            return
        name = kept.pop()
        wanted = revised(wanted, {name: documented[name].value})
