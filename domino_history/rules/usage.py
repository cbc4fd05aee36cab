"""Which games have each value of a rule."""

from collections.abc import Iterable
from typing import NamedTuple

from domino_history.rules.game import Game, Ruleset
from domino_history.rules.kin import weight
from domino_history.rules.rule import Rule
from domino_history.rules.terms import Form, Term, Value
from domino_history.rules.vocabulary import VOCABULARY


class Use(NamedTuple):
    game: Game
    rule: Rule
    players: list[int]
    """The numbers of players for which the game has this value."""


class Usage:
    """The rules that are in force in some games, for any of their numbers of players and with no reading."""

    def __init__(self, games: Iterable[Game]) -> None:
        self.rulesets = [game.unchecked(count) for game in games for count in game.player_counts]
        self._users: dict[str, dict[Value, dict[Game, Use]]] = {name: {} for name in VOCABULARY}
        for ruleset in self.rulesets:
            for name, rule in ruleset.rules.items():
                if rule.term.applies(ruleset.values):
                    users = self._users[name].setdefault(rule.value.meaning, {})
                    users.setdefault(ruleset.game, Use(ruleset.game, rule, [])).players.append(ruleset.players)

    def games_with(self, value: Value) -> list[Use]:
        """Those that have evidence for it come first."""
        users = self._users[value.form.rule].get(value.meaning, {})
        return sorted(users.values(), key=lambda use: not use.rule.is_evidence)

    def values(self, term: Term) -> list[Value]:
        """Those that games have, the commonest first, and then one of each other form."""
        users = self._users[term.name]
        used = sorted(users, key=lambda value: -len(users[value]))
        return used + [_specimen(term, form) for form in term.forms if all(value.form != form for value in used)]

    def most_telling(self, ruleset: Ruleset) -> list[Term]:
        """The rules in force, by how many games have them otherwise and how much each makes a game what it is."""

        def interest(term: Term) -> int:
            own, users = ruleset[term.name].value.meaning, self._users[term.name]
            return weight(term.name) * len({game for value in users if value != own for game in users[value]})

        return sorted((term for term in VOCABULARY.values() if term.applies(ruleset.values)), key=interest)[::-1]


def _specimen(term: Term, form: Form) -> Value:
    """With the least numbers that mean something."""
    least = max(form.low, 1)
    text = form.pattern.format(least, least, least, all=least, series=least, pieces=f"{least}-{least}")
    return term.read(text.replace("(s)", ""))
