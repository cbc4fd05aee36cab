"""A game's rules as the book prints them: each value once, with the players and the reading that it is for."""

from dataclasses import dataclass
from functools import lru_cache

from domino_history.rules import VOCABULARY, Game, Rule
from domino_history.sphinxext.markup import rule_anchor
from domino_history.sphinxext.renaming import unique_names
from domino_history.text import say
from domino_history.web.slugs import slug


@dataclass(frozen=True)
class Clause:
    game: Game
    rule: Rule
    players: tuple[int, ...]
    """Empty where it holds for any number."""
    reading: str
    """Empty where it holds by default."""
    anchor: str
    """The label that links go by."""

    @property
    def for_players(self) -> str:
        return say("site.for-players", counts=self.players) if self.players else ""

    @property
    def condition(self) -> str:
        return say("site.condition", reading=in_words(self.reading), players=self.for_players)


def clauses(game: Game, reading: str = "") -> list[Clause]:
    """The default rules, or those that a reading changes or brings into force."""
    return [clause for clause in all_clauses(game) if clause.reading == reading]


@lru_cache(maxsize=100)
def all_clauses(game: Game) -> list[Clause]:
    found: dict[str, Clause] = {}
    for reading, reading_slug in {"": "", **reading_slugs(game)}.items():
        for rule, players in _players_by_rule(game, reading).items():
            anchor = rule_anchor(game.name, rule.name)
            if anchor in found and reading:
                anchor += f"-in-{reading_slug}"
            while anchor in found:
                anchor += f"-for-{players[0]}"
            everyone = len(players) == len(game.player_counts)
            found[anchor] = Clause(game, rule, () if everyone else tuple(sorted(players)), reading, anchor)
    return list(found.values())


@lru_cache(maxsize=100)
def reading_slugs(game: Game) -> dict[str, str]:
    """A slug of its own for each reading, by the reading's name."""
    names = unique_names(([name] for name in game.readings), slug)
    return dict(zip(game.readings, map(slug, names), strict=True))


def in_words(reading: str) -> str:
    """A reading's name as a reader meets it, where its summary would be too long."""
    return reading.replace("-", " ").replace("_", " ")


def _players_by_rule(game: Game, reading: str) -> dict[Rule, list[int]]:
    """Each rule, in the vocabulary's order, with the numbers of players for whom it holds."""
    found: dict[Rule, list[int]] = {}
    for players in (game.readings[reading].players if reading else ()) or game.player_counts:
        usual = set(game.ruleset(players))
        for rule in set(game.ruleset(players, [reading])) - usual if reading else usual:
            found.setdefault(rule, []).append(players)
    return dict(sorted(found.items(), key=lambda item: list(VOCABULARY).index(item[0].name)))
