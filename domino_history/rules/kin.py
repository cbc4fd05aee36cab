"""The games whose rules are most like a game's own. Likeness says nothing of descent."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from domino_history.rules.game import Game
from domino_history.rules.terms import Term, Value
from domino_history.rules.vocabulary import VOCABULARY

#: What a difference counts, where not 1. The rules that make a game what it is count most.
_WEIGHTS = {"matching": 6, "play-scoring": 6, "stuck": 4, "ends": 4, "set": 2, "sides": 2}
_OTHER_FAMILY = 6
#: The number of players is allowed for by comparing like with like, and the direction changes only the picture.
_IGNORED = ("players", "direction")


@dataclass(frozen=True)
class Kin:
    game: Game
    differences: tuple[Term, ...]
    """The rules that arise in both games and differ, the weightiest first."""
    distance: int
    """A weighted Hamming distance."""


def nearest_kin(game: Game, among: Iterable[Game], count: int = 3) -> list[Kin]:
    """The nearest first and, of equals, the earlier."""
    kin = (_likeness(game, other) for other in among if other.name != game.name)
    return sorted(kin, key=lambda each: (each.distance, each.game.order))[:count]


def _likeness(game: Game, other: Game) -> Kin:
    """At the number of players that brings them nearest; if they have none in common, each at its usual one."""
    ours, theirs = _values(game), _values(other)
    pairs = [(ours[count], theirs[count]) for count in ours if count in theirs]
    pairs = pairs or [(ours[game.player_counts[0]], theirs[other.player_counts[0]])]
    differing = ([name for name, value in a.items() if b.get(name, value) != value] for a, b in pairs)
    names = sorted(min(differing, key=lambda names: sum(map(weight, names))), key=weight, reverse=True)
    distance = sum(map(weight, names)) + _OTHER_FAMILY * (game.family is not other.family)
    return Kin(other, tuple(VOCABULARY[name] for name in names), distance)


@lru_cache(maxsize=200)
def _values(game: Game) -> dict[int, dict[str, Value]]:
    """For each number of players, the values of the rules that arise."""
    every = {count: game.unchecked(count).values for count in game.player_counts}
    terms = [term for term in VOCABULARY.values() if term.name not in _IGNORED]
    return {
        count: {term.name: values[term.name].meaning for term in terms if term.applies(values)}
        for count, values in every.items()
    }


def weight(rule: str) -> int:
    return _WEIGHTS.get(rule, 1)
