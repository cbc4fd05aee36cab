"""How near each documented game is to what somebody says of their own. No answer rules a game out."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from math import sqrt
from operator import attrgetter

from domino_history.archive.sources import SUPPLIED
from domino_history.rules.game import Game, Ruleset
from domino_history.rules.kin import weight
from domino_history.rules.terms import Value
from domino_history.rules.vocabulary import VOCABULARY

#: What a person has said of each rule, in the order of asking. None is "I don't know".
Answers = Mapping[str, Value | None]

#: The rules that a person gives as a plain number, whichever way a rule file puts them.
COUNTS: dict[str, Callable[[Ruleset], int]] = {"players": attrgetter("players"), "deal": attrgetter("hand_size")}

#: The log of the odds against a person differing from their game in a small rule, by memory or by custom.
_DIFFERENCE = 2.6
#: The share of that which counts where the game's rule is only our guess.
_GUESS = 0.75
#: What an unusual rule counts against a game, for each unit of its weight, if the person has not spoken of it.
_UNSPOKEN = 0.3
#: The share of the games that makes a value the usual one.
_USUAL = 2 / 3
#: In place of the weights of kinship. Nobody forgets who plays, or with what; the direction changes little.
_WEIGHTS = {"players": 3, "sides": 6, "set": 3, "direction": 0.5}


@dataclass(frozen=True)
class Candidate:
    """A game, for one of its numbers of players."""

    ruleset: Ruleset

    @cached_property
    def answers(self) -> dict[str, Value]:
        """What its players would say of each rule that arises."""
        rules = self.ruleset
        arising = {name: value for name, value in rules.values.items() if VOCABULARY[name].applies(rules.values)}
        return arising | {name: Value(VOCABULARY[name].forms[0], (count(rules),)) for name, count in COUNTS.items()}

    def is_guess(self, name: str) -> bool:
        rule = self.ruleset[name]
        return rule.stated and rule.status in SUPPLIED

    def has_reading(self, said: Value) -> bool:
        players = self.ruleset.players
        readings = (each for each in self.ruleset.game.readings.values() if each.is_for(players))
        return any(rule.value == said for reading in readings for rule in reading.layer.at(players).values())

    def distance(self, answers: Answers) -> float:
        return sum(cost(said, self.answers.get(name), self.is_guess(name)) for name, said in known(answers).items())

    def differences(self, answers: Answers) -> dict[str, Value]:
        """The answers that its players would not give, the weightiest first."""
        differing = {name: said for name, said in known(answers).items() if said != self.answers.get(name)}
        return dict(sorted(differing.items(), key=lambda item: -importance(item[0])))


def candidates(games: Iterable[Game]) -> list[Candidate]:
    """The latest games come first, and so win ties: whoever is asked is playing today."""
    latest = sorted(games, key=lambda game: -game.order[0])
    return [Candidate(game.unchecked(count)) for game in latest for count in game.player_counts]


def nearest(among: Sequence[Candidate], answers: Answers) -> list[Candidate]:
    """Each game once, for the person's number of players if it allows that, and otherwise for whichever is nearest.

    Where they have said nothing, they most likely play in the usual way.
    """
    said = known(answers)
    count = said["players"].number if "players" in said else 0
    fitting = (each for each in among if count == each.ruleset.players or count not in each.ruleset.game.player_counts)
    users = Counter(answer for each in among for answer in each.answers.items())
    usual = {name: value for (name, value), total in users.items() if total > _USUAL * len(among) and name not in said}

    def distance(each: Candidate) -> float:
        unusual = (name for name, value in usual.items() if each.answers.get(name, value) != value)
        return round(each.distance(answers) + _UNSPOKEN * sum(map(weight, unusual)), 6)

    ranked: dict[str, Candidate] = {}
    for candidate in sorted(fitting, key=distance):
        ranked.setdefault(candidate.ruleset.name, candidate)
    return list(ranked.values())


def known(answers: Answers) -> dict[str, Value]:
    return {name: said for name, said in answers.items() if said}


def importance(name: str) -> float:
    return sqrt(_WEIGHTS.get(name) or weight(name))


@cache
def cost(said: Value, value: Value | None, is_guess: bool) -> float:
    """What an answer counts against a game that has this value, or in which the rule does not arise."""
    unlikeness = 1 - _likeness(said, value) if value else 0.5
    return _DIFFERENCE * importance(said.form.rule) * unlikeness * (_GUESS if is_guess else 1)


def _likeness(one: Value, other: Value) -> float:
    """From 0 to 1. To play to 150 is much like playing to 100, and `draw-up-to` is more like `draw` than `pass` is."""
    if one == other:
        return 1
    if one.form == other.form:
        low, high = sorted((sum(one.numbers) + 1, sum(other.numbers) + 1))
        return 0.4 * low / high
    return 0.4 * (one.word.partition("-")[0] == other.word.partition("-")[0])
