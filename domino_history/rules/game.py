"""A documented game, as one rule file gives it, and the order in which its values apply."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache
from itertools import combinations
from pathlib import Path

from domino_history.archive.sources import Citation, Source, Status, sources
from domino_history.errors import UsageError, unknown, whole_number
from domino_history.rules.effects import warn_of_idle
from domino_history.rules.ruleset import Rule, Ruleset
from domino_history.rules.terms import Values
from domino_history.rules.vocabulary import VOCABULARY, term_named

_UNSTATED = "The rule file does not mention this, so it is played in the usual way."


class Look(StrEnum):
    """How the pieces are drawn."""

    MODERN = "modern"
    CARDS = "cards"
    SLIPS = "slips"
    BONE = "bone"


@dataclass(frozen=True)
class Layer:
    """Rules for any number of players, and those that replace them for one number."""

    rules: dict[str, Rule] = field(default_factory=dict)
    for_players: dict[int, dict[str, Rule]] = field(default_factory=dict)

    def at(self, players: int) -> dict[str, Rule]:
        return self.rules | self.for_players.get(players, {})

    def map(self, change: Callable[[Rule], Rule]) -> "Layer":
        def changed(rules: dict[str, Rule]) -> dict[str, Rule]:
            return {name: change(rule) for name, rule in rules.items()}

        return Layer(changed(self.rules), {count: changed(rules) for count, rules in self.for_players.items()})

    def __iter__(self) -> Iterator[Rule]:
        for rules in (self.rules, *self.for_players.values()):
            yield from rules.values()


@dataclass(frozen=True)
class Reading:
    """A named, cited alternative that a reader can switch on."""

    name: str
    summary: str
    layer: Layer
    players: tuple[int, ...] = ()
    """The numbers of players that it is for, if not all."""

    def is_for(self, players: int) -> bool:
        return not self.players or players in self.players


@dataclass(frozen=True)
class Base:
    game: "Game"
    variant: bool
    """The game's own source describes it as a variant of the base, so statuses carry over."""
    note: str = ""
    citation: Citation | None = None

    def lend(self, rule: Rule) -> Rule:
        """A choice stays a choice wherever it goes; evidence for another game is only borrowed."""
        keeps_status = self.variant or rule.status is Status.EDITORIAL
        lender = (self.variant and rule.lender) or self.game.name
        return replace(rule, status=rule.status if keeps_status else Status.BORROWED, lender=lender)


@dataclass(frozen=True, eq=False)
class Game:
    name: str
    title: str
    years: tuple[int, int] | None = None
    """The first and last year of its date; None for today."""
    summary: str = ""
    reconstruction: str = ""
    """What had to be supplied to make the game playable, where that is more than a detail."""
    look: Look = Look.MODERN
    base: Base | None = None
    layer: Layer = field(default_factory=Layer)
    readings: dict[str, Reading] = field(default_factory=dict)
    sources: dict[str, Source] = field(default_factory=dict)
    """The sources that the file declares for itself."""
    path: Path | None = None

    @property
    def date(self) -> str:
        return "–".join(dict.fromkeys(map(str, self.years))) if self.years else "today"

    @property
    def order(self) -> tuple[int, bool, str]:
        """Sorts games by date, and within a year puts the variants last."""
        return self.years[0] if self.years else 10_000, bool(self.base and self.base.variant), self.name

    @property
    def citable(self) -> dict[str, Source]:
        """The archive's sources, those of its bases, and its own, which win where an id is used twice."""
        return (self.base.game.citable if self.base else sources()) | self.sources

    @property
    def player_counts(self) -> tuple[int, ...]:
        """The default comes first."""
        rule = self.stated(0).get("players")
        return rule.value.numbers if rule else (0,)

    def stated(self, players: int) -> dict[str, Rule]:
        """The rules before any reading: those of the base, then the file's own."""
        base = self.base
        lent = {name: base.lend(rule) for name, rule in base.game.stated(players).items()} if base else {}
        return lent | self.layer.at(players)

    def ruleset(
        self,
        players: int | None = None,
        readings: Iterable[str] = (),
        what_if: Mapping[str, object] | None = None,
    ) -> Ruleset:
        """The game with these choices made. Raises `UsageError` if they are unknown or cannot go together."""
        chosen = self.readings_named(readings)
        changes = read_values(what_if)
        if players is not None:
            players = whole_number("the number of players", players)
        else:
            counts = changes.get("players")
            offered = counts.numbers if counts else self.player_counts
            players = next((n for n in offered if all(reading.is_for(n) for reading in chosen)), offered[0])
        before = self.unchecked(players, chosen)
        ruleset = checked(revised(before, changes))
        warn_of_idle(before, ruleset, changes)
        return ruleset

    def readings_named(self, names: Iterable[str]) -> list[Reading]:
        wanted = dict.fromkeys(name.strip().lower() for name in ([names] if isinstance(names, str) else names))
        for name in wanted:
            if name not in self.readings:
                raise UsageError(f"{self.name}: {unknown('reading', name, self.readings)}")
        return [self.readings[name] for name in wanted]

    def unchecked(self, players: int, readings: Iterable[Reading] = ()) -> Ruleset:
        """As `ruleset`, but the rules may contradict each other."""
        readings = list(readings)
        stated = self.stated(players) | switched_on(readings, players)
        if players not in self.player_counts:  # a what-if may allow them, so fill any holes from the default
            stated = {
                n: r for n, r in self.stated(self.player_counts[0]).items() if VOCABULARY[n].default is None
            } | stated
        rules = {name: stated.get(name) or _unstated(name) for name in VOCABULARY}
        return Ruleset(self, players, tuple(reading.name for reading in readings), rules)

    def variations(self, players: int | None = None) -> Iterator[Ruleset]:
        """Every playable choice of players and readings, the fewest readings first."""
        for size in range(len(self.readings) + 1):
            for names in combinations(self.readings, size):
                for count in [players] if players else self.player_counts:
                    try:
                        yield self.ruleset(count, names)
                    except UsageError:
                        continue


def switched_on(readings: Iterable[Reading], players: int) -> dict[str, Rule]:
    """The rules that readings change, if they can go together."""
    changed: dict[str, Rule] = {}
    for reading in readings:
        if not reading.is_for(players):
            counts = " or ".join(map(str, reading.players))
            raise UsageError(f"the reading {reading.name} is for {counts} players, not {players}")
        for name, rule in reading.layer.at(players).items():
            if name in changed:
                other = changed[name].reading
                raise UsageError(f"the readings {other} and {reading.name} both change the rule '{name}'")
            changed[name] = replace(rule, reading=reading.name)
    return changed


def read_values(texts: Mapping[str, object] | None) -> Values:
    return {(term := term_named(name)).name: term.read(str(text)) for name, text in (texts or {}).items()}


def revised(ruleset: Ruleset, values: Values, note: str = "") -> Ruleset:
    """The ruleset with other values. Those that differ become what-ifs."""
    changed = {n: Rule(n, value, None, note=note) for n, value in values.items() if value != ruleset[n].value}
    return replace(ruleset, rules=ruleset.rules | changed) if changed else ruleset


def checked(ruleset: Ruleset) -> Ruleset:
    counts = ruleset["players"].value
    if ruleset.players not in counts.numbers:
        raise UsageError(f"{ruleset.name} is for {counts.brief} players, not {ruleset.players}")
    if causes := [f"{ruleset.name}: {name}: {cause}" for name, cause in ruleset.contradictions()]:
        raise UsageError(*causes)
    return ruleset


@cache
def _unstated(name: str) -> Rule:
    term = VOCABULARY[name]
    value = term.read(term.default or "")
    return Rule(name, value, Status.EDITORIAL, note=_UNSTATED, by="this archive", stated=False)
