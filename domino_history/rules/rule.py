"""A rule with its evidence, and the groups of rules that a file gives."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from domino_history.archive.sources import SUPPLIED, Citation, Status
from domino_history.errors import UsageError
from domino_history.rules.terms import Term, Value, Values
from domino_history.rules.vocabulary import VOCABULARY, term_named
from domino_history.text import say


@dataclass(frozen=True)
class Rule:
    """A rule's value, and how we know it."""

    name: str
    value: Value
    status: Status | None
    """None for a what-if, which cites nothing."""
    citation: Citation | None = None
    note: str = ""
    by: str = ""
    """Whose choice an editorial rule is."""
    lender: str = ""
    """The ruleset from which it came, if not the game's own file."""
    reading: str = ""
    """The reading that switched it on."""
    stated: bool = True
    """False where the file is silent, and the vocabulary's default stands."""

    @property
    def term(self) -> Term:
        return VOCABULARY[self.name]

    @property
    def sentence(self) -> str:
        return self.value.sentence

    @property
    def is_implied(self) -> bool:
        """It is an optional rule that the game does without."""
        return self.term.is_optional and self.value.form is self.term.forms[0]

    @property
    def is_mentioned(self) -> bool:
        """False for a feature, such as wild pieces, that the game says nothing of and has no need of. It is no gap."""
        return self.stated or bool(self.term.when and not self.term.is_optional)

    @property
    def is_gap(self) -> bool:
        """The game needs it, and its sources do not give it."""
        return self.status in SUPPLIED and self.is_mentioned

    @property
    def status_id(self) -> str:
        """The status, or `what-if`, for programs and style sheets."""
        return str(self.status or "what-if")

    @property
    def status_label(self) -> str:
        """The word on its badge."""
        return say(f"evidence.status.{self.status_id}.label") if self.is_mentioned else say("evidence.unmentioned")

    @property
    def is_evidence(self) -> bool:
        return self.status is not None and self.status.is_evidence

    @property
    def provenance(self) -> str:
        """The status and where the rule comes from, in a phrase."""
        if self.status is Status.EDITORIAL:
            return say("evidence.chosen-by", status=say("evidence.status.editorial.label"), by=self.by)
        lender = self.status is Status.BORROWED and self.lender
        return say("evidence.provenance", status=self.status_label, lender=lender, citation=self.citation)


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


def rules_of_readings(readings: Iterable[Reading], players: int) -> dict[str, Rule]:
    """The rules that readings change, if they can go together."""
    changed: dict[str, Rule] = {}
    for reading in readings:
        if not reading.is_for(players):
            cause = say("errors.ruleset.reading-players", name=reading.name, allowed=reading.players, players=players)
            raise UsageError(cause)
        for name, rule in reading.layer.at(players).items():
            if name in changed:
                other = changed[name].reading
                raise UsageError(say("errors.ruleset.readings-clash", first=other, second=reading.name, rule=name))
            changed[name] = replace(rule, reading=reading.name)
    return changed


def read_values(texts: Mapping[str, object] | None) -> Values:
    if texts and not isinstance(texts, Mapping):
        raise UsageError(say("errors.ruleset.not-a-mapping", value=repr(texts)))
    return {(term := term_named(name)).name: term.read(str(text)) for name, text in (texts or {}).items()}
