"""A game, as one rule file gives it; and a ruleset, which is a game with its players and readings chosen."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache, cached_property
from itertools import combinations
from pathlib import Path
from typing import TypeVar

from domino_history.archive.sources import RULE_STATUSES, Citation, Source, Status, sources
from domino_history.errors import DominoError, UsageError, unknown, whole_number
from domino_history.extensions import provided_by
from domino_history.files import warn
from domino_history.rules.background import OtherName, Place
from domino_history.rules.family import Family, family_of
from domino_history.rules.playable import PlayableRules
from domino_history.rules.rule import Layer, Reading, Rule, read_values, rules_of_readings
from domino_history.rules.terms import Values
from domino_history.rules.vocabulary import VOCABULARY, term_named
from domino_history.text import listed, say

E = TypeVar("E", bound=DominoError)


class Look(StrEnum):
    """How the pieces are drawn."""

    MODERN = "modern"
    CARDS = "cards"
    SLIPS = "slips"
    BONE = "bone"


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


@dataclass(frozen=True)
class Descent:
    """A source says that a game comes from another, or is a form of it."""

    game: "Game"
    citation: Citation
    note: str = ""


@dataclass(frozen=True)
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
    path: Path | None = field(default=None, compare=False)
    other_names: tuple[OtherName, ...] = ()
    place: Place | None = None
    """None where it is not known."""
    descent: Descent | None = None
    """As the file states it, or else from the base of which the game is a variant."""

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def date(self) -> str:
        return "–".join(dict.fromkeys(map(str, self.years))) if self.years else say("common.today")

    @property
    def order(self) -> tuple[int, bool, str]:
        """Sorts games by date, and within a year puts the variants last."""
        return self.years[0] if self.years else 10_000, bool(self.base and self.base.variant), self.name

    @cached_property
    def family(self) -> Family:
        """That of the game for its usual number of players."""
        return family_of(self.unchecked(self.player_counts[0]))

    @property
    def citable(self) -> dict[str, Source]:
        """The archive's sources, those of its bases, and its own, which win where an id is used twice."""
        return (self.base.game.citable if self.base else sources()) | self.sources

    @property
    def player_counts(self) -> tuple[int, ...]:
        """The default comes first."""
        rule = self.stated(0).get("players")
        return rule.value.numbers if rule else (0,)

    @property
    def player_range(self) -> str:
        """`2–4`, or `2 or 4` where they are not a run."""
        first, *others = counts = sorted(self.player_counts)
        is_a_run = others and counts == list(range(first, others[-1] + 1))
        return f"{first}–{others[-1]}" if is_a_run else listed(counts, "or")

    def stated(self, players: int) -> dict[str, Rule]:
        """The rules before any reading: those of the base, then the file's own."""
        if players not in self._stated:
            base = self.base
            lent = {name: base.lend(rule) for name, rule in base.game.stated(players).items()} if base else {}
            self._stated[players] = lent | self.layer.at(players)
        return self._stated[players]

    @cached_property
    def _stated(self) -> dict[int, dict[str, Rule]]:
        return {}

    def ruleset(
        self,
        players: int | None = None,
        readings: Iterable[str] = (),
        what_if: Mapping[str, object] | None = None,
    ) -> "Ruleset":
        """The game with these choices made. Raises `UsageError` if they are unknown or cannot go together."""
        chosen = self.readings_named(readings)
        changes = read_values(what_if)
        if players is not None:
            players = whole_number("players", players)
        else:
            counts = changes.get("players")
            offered = counts.numbers if counts else self.player_counts
            players = next((n for n in offered if all(reading.is_for(n) for reading in chosen)), offered[0])
        return with_what_ifs(self.unchecked(players, chosen), changes)

    def readings_named(self, names: Iterable[str]) -> list[Reading]:
        wanted = dict.fromkeys(name.strip().lower() for name in ([names] if isinstance(names, str) else names or ()))
        for name in wanted:
            if name not in self.readings:
                raise UsageError(f"{self.name}: {unknown('reading', name, self.readings)}")
        return [self.readings[name] for name in wanted]

    def unchecked(self, players: int, readings: Iterable[Reading] = ()) -> "Ruleset":
        """As `ruleset`, but the rules may contradict each other."""
        readings = list(readings)
        stated = self.stated(players) | rules_of_readings(readings, players)
        if players not in self.player_counts:  # a what-if may allow them, so fill any holes from the default
            usual = self.stated(self.player_counts[0])
            stated = {name: rule for name, rule in usual.items() if rule.term.default is None} | stated
        rules = {name: stated.get(name) or _unstated(name) for name in VOCABULARY}
        return Ruleset(self, players, tuple(reading.name for reading in readings), rules)

    def variations(self, players: int | None = None) -> Iterator["Ruleset"]:
        """Every playable choice of players and readings, the fewest readings first."""
        for size in range(len(self.readings) + 1):
            for names in combinations(self.readings, size):
                for count in [players] if players else self.player_counts:
                    with suppress(UsageError):
                        yield self.ruleset(count, names)


@dataclass(frozen=True)
class Ruleset(PlayableRules):
    """Every rule has one value. Iterate for the rules, or look one up: `rules["stuck"]`."""

    game: Game
    players: int
    readings: tuple[str, ...]
    rules: dict[str, Rule]
    """Every rule of the vocabulary, in its order. Iterate over the ruleset for just those worth telling."""

    def __hash__(self) -> int:
        """Never cached: a string's hash differs between processes, and a ruleset may be pickled."""
        return hash((self.game.name, self.players, self.readings))

    def __getitem__(self, name: str) -> Rule:
        return self.rules.get(name) or self.rules[term_named(name).name]

    def __iter__(self) -> Iterator[Rule]:
        """The rules in force, less the features that the game never mentions, such as wild pieces."""
        in_force = (rule for rule in self.rules.values() if rule.term.applies(self.values))
        return (rule for rule in in_force if rule.is_mentioned)

    def __repr__(self) -> str:
        return f"<Ruleset {self.label}, {self.players} players>"

    @property
    def name(self) -> str:
        return self.game.name

    @property
    def what_ifs(self) -> list[Rule]:
        """The rules that a user has changed."""
        return [rule for rule in self.rules.values() if rule.status is None]

    @property
    def is_what_if(self) -> bool:
        """It departs from its game. One that is known only from a record's values has nothing to depart from."""
        return any(rule != self.game.layer.rules.get(rule.name) for rule in self.what_ifs)

    @property
    def label(self) -> str:
        """The name, with whatever sets it apart from the game's default."""
        count = [say("common.players", count=self.players)] * (self.players != self.game.player_counts[0])
        what_ifs = [f"{rule.name}={rule.value}" for rule in self.what_ifs]
        extras = [*count, *self.readings, *(what_ifs if self.game.layer.rules else [])]
        return f"{self.name} ({', '.join(extras)})" if extras else self.name

    @property
    def tally(self) -> dict[Status, int]:
        """How many of the rules in force have each status."""
        counts = Counter(rule.status for rule in self)
        return {status: counts[status] for status in RULE_STATUSES}

    def broken(self, kind: type[E], name: str, cause: str) -> E:
        """An error that names the rule which was broken, and its source."""
        rule = self.rules.get(name)
        error = kind(say("errors.broken-rule", cause=cause, rule=rule) if rule else cause)
        error.rule, error.cause = name, cause
        return error

    @provided_by("render.notebook.ruleset_html")
    def _repr_html_(self) -> str: ...


def with_what_ifs(before: Ruleset, what_ifs: Values) -> Ruleset:
    """The ruleset with a user's changes, checked. One that can change nothing is warned of."""
    after = checked(revised(before, what_ifs))
    for name, value in what_ifs.items():
        if reason := after.no_effect(name, before):
            warn(None, say("errors.ruleset.no-effect", ruleset=after.name, name=name, value=value, reason=reason))
    return after


def revised(ruleset: Ruleset, values: Values, note: str = "") -> Ruleset:
    """The ruleset with other values. Those that differ become what-ifs."""
    changed = {n: Rule(n, value, None, note=note) for n, value in values.items() if value != ruleset[n].value}
    return replace(ruleset, rules=ruleset.rules | changed) if changed else ruleset


def with_rules(ruleset: Ruleset, lender: Ruleset, names: Iterable[str]) -> Ruleset:
    """A game that nobody played: one ruleset with some rules of another, each keeping its status and source."""
    taken = {name: lender[name] for name in names}
    return replace(ruleset, players=(lender if "players" in taken else ruleset).players, rules=ruleset.rules | taken)


def checked(ruleset: Ruleset) -> Ruleset:
    """The ruleset, if it can be played. Otherwise raises `UsageError`."""
    counts = ruleset["players"].value
    if ruleset.players not in counts.numbers:
        cause = say("errors.ruleset.players", name=ruleset.name, allowed=counts.brief, players=ruleset.players)
        raise UsageError(cause)
    if causes := [f"{ruleset.name}: {name}: {cause}" for name, cause in ruleset.contradictions()]:
        raise UsageError(*causes)
    return ruleset


@cache
def _unstated(name: str) -> Rule:
    term = VOCABULARY[name]
    value = term.read(term.default or "")
    note, by = say("evidence.unstated.note"), say("evidence.unstated.by")
    return Rule(name, value, Status.EDITORIAL, note=note, by=by, stated=False)
