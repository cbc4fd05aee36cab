"""The keys of a rule file, and turning one into a `Game` with every fault in it reported."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from domino_history.archive.sources import Citation, Source, Status, label_intermediaries, sources
from domino_history.errors import UsageError, unknown
from domino_history.files import Words, collecting_faults, parse_document, place_of, read_bytes, report, structure
from domino_history.files.faults import no_faults_yet
from domino_history.rules.background import OtherName, Place
from domino_history.rules.game import Base, Descent, Game, Look
from domino_history.rules.rule import Layer, Reading, Rule
from domino_history.rules.terms import DASHES
from domino_history.rules.vocabulary import VOCABULARY, term_named
from domino_history.text import say

MAX_READINGS = 12


@dataclass(frozen=True)
class RuleEntry:
    value: Words
    status: Status
    source: str = ""
    place: str = ""
    by: str = ""
    note: str = ""


@dataclass(frozen=True)
class ReadingEntry:
    summary: str
    rules: dict[str, RuleEntry] = field(default_factory=dict)
    for_players: dict[int, dict[str, RuleEntry]] = field(default_factory=dict)
    players: Words | None = None


@dataclass(frozen=True)
class BaseEntry:
    name: str
    variant: bool = False
    readings: Words | None = None
    source: str = ""
    place: str = ""
    note: str = ""


@dataclass(frozen=True)
class NameEntry:
    name: str
    source: str = ""
    place: str = ""
    language: str = ""


@dataclass(frozen=True)
class WhereEntry:
    name: str
    regions: Words | None = None
    published: bool = False
    source: str = ""
    place: str = ""
    note: str = ""


@dataclass(frozen=True)
class DescentEntry:
    name: str
    source: str
    place: str
    note: str = ""


@dataclass(frozen=True)
class RuleFile:
    format: int
    title: str
    date: str
    summary: str = ""
    reconstruction: str = ""
    look: Look = Look.MODERN
    other_names: tuple[NameEntry, ...] = ()
    where: WhereEntry | None = None
    descent: DescentEntry | None = None
    sources: tuple[Source, ...] = ()
    base: BaseEntry | None = None
    rules: dict[str, RuleEntry] = field(default_factory=dict)
    for_players: dict[int, dict[str, RuleEntry]] = field(default_factory=dict)
    readings: dict[str, ReadingEntry] = field(default_factory=dict)


def read_game(path: Path, find_base: Callable[[str], Game], content: bytes | None = None) -> Game:
    """The file is not opened if its `content` is given."""
    with collecting_faults():
        tree = parse_document(read_bytes(path) if content is None else content, str(path), record=False)
        return _Reader(structure(tree, RuleFile)).game(path, find_base)


def names_in(text: str | None) -> list[str]:
    """The names in a list that is separated by commas, spaces or lines."""
    return (text or "").translate(DASHES).lower().replace(",", " ").split()


class _Reader:
    def __init__(self, file: RuleFile) -> None:
        self.file = file
        self.own_sources = {source.id.lower(): source for source in file.sources}
        self.sources = sources() | self.own_sources

    def game(self, path: Path, find_base: Callable[[str], Game]) -> Game:
        file = self.file
        if place_of(file.title)[1] and not file.title.strip():
            report(file.title, say("errors.rule-file.empty-title"))
        base = self.base(file.base, find_base) if file.base else None
        self.check_sources()
        label_intermediaries(file.sources, self.sources)
        readings = self.lent_readings(base)
        readings |= {str(name): self.reading(name, entry) for name, entry in file.readings.items()}
        if len(readings) > MAX_READINGS:
            report(file, say("errors.rule-file.too-many-readings", count=len(readings), limit=MAX_READINGS))
        game = Game(
            name=path.stem.lower().encode(errors="replace").decode(),  # a file's name need not be text
            title=str(file.title),
            years=self.years(),
            summary=file.summary.strip(),
            reconstruction=file.reconstruction.strip(),
            look=file.look,
            base=base,
            layer=self.layer(file),
            readings=readings,
            sources=self.own_sources,
            path=path,
            other_names=tuple(map(self.other_name, file.other_names)),
            place=self.place(file.where) if file.where else None,
            descent=self.descent(file.descent, base, find_base),
        )
        if base or not file.base:
            self.check_complete(game)
        if no_faults_yet():
            self.check_playable(game)
        return game

    def years(self) -> tuple[int, int] | None:
        date = self.file.date.translate(DASHES).strip().lower()
        if found := re.fullmatch(r"([0-9]{4})(?: *(?:to|-) *([0-9]{4}))?", date):
            first, last = int(found[1]), int(found[2] or found[1])
            if first <= last:
                return first, last
        if date != "today" and place_of(self.file.date)[1] != 0:
            report(self.file.date, say("errors.rule-file.bad-date", text=date))
        return None

    def check_sources(self) -> None:
        seen = set[str]()
        for source in self.file.sources:
            if not re.fullmatch(r"[a-z0-9][a-z0-9-]*", source.id):
                report(source, say("errors.rule-file.bad-source-id"))
            elif source.id in seen:
                report(source.id, say("errors.rule-file.source-repeated", id=source.id))
            if source.via and source.via not in self.sources:
                report(source.via, unknown("source", source.via, self.sources))
            source.check()
            seen.add(source.id)

    def base(self, entry: BaseEntry, find_base: Callable[[str], Game]) -> Base | None:
        try:
            game = find_base(entry.name)
        except UsageError as error:
            report(entry.name or entry, str(error), "base: ")
            return None
        self.sources = game.citable | self.own_sources
        if entry.variant and not entry.source:
            report(entry, say("errors.rule-file.uncited-variant"))
        return Base(game, entry.variant, entry.note.strip(), self.citation(entry))

    def name(self, entry: NameEntry | WhereEntry) -> str:
        if place_of(entry.name)[1] and not entry.name.strip():
            report(entry.name, say("errors.rule-file.empty-name"))
        return " ".join(entry.name.split())

    def other_name(self, entry: NameEntry) -> OtherName:
        if entry.language and not re.fullmatch("[a-zA-Z]{2,3}(-[a-zA-Z0-9]{1,8})*", entry.language):
            report(entry.language, say("errors.rule-file.language", text=entry.language))
        return OtherName(self.name(entry), self.citation(entry), entry.language)

    def place(self, entry: WhereEntry) -> Place:
        name = self.name(entry)
        regions = tuple(dict.fromkeys(filter(None, map(str.strip, re.split("[,\n]", entry.regions or "")))))
        return Place(name, regions or (name,), entry.published, self.citation(entry), entry.note.strip())

    def descent(self, entry: DescentEntry | None, base: Base | None, find: Callable[[str], Game]) -> Descent | None:
        if not entry:
            return Descent(base.game, base.citation, base.note) if base and base.variant and base.citation else None
        if place_of(entry.source)[1] and not entry.source:
            report(entry.source, say("errors.rule-file.uncited-descent"))
        citation = self.citation(entry)
        try:
            parent = find(entry.name)
        except UsageError as error:
            report(entry.name or entry, str(error), "descent: ")
            return None
        return Descent(parent, citation, entry.note.strip()) if citation else None

    def lent_readings(self, base: Base | None) -> dict[str, Reading]:
        if not (base and self.file.base):
            return {}
        readings = {}
        for name in names_in(self.file.base.readings):
            if reading := base.game.readings.get(name):
                readings[name] = replace(reading, layer=reading.layer.map(base.lend))
            else:
                report(self.file.base.readings, unknown("base-reading", name, base.game.readings))
        return readings

    def reading(self, name: str, entry: ReadingEntry) -> Reading:
        if not re.fullmatch(r"\w[\w-]*", name):
            report(name, say("errors.rule-file.bad-reading-name"))
        if not (entry.rules or entry.for_players):
            report(name, say("errors.rule-file.empty-reading", name=name))
        players: tuple[int, ...] = ()
        try:
            players = VOCABULARY["players"].read(entry.players).numbers if entry.players else ()
        except UsageError as error:
            report(entry.players, str(error))
        return Reading(str(name), entry.summary.strip(), self.layer(entry), players)

    def layer(self, entry: RuleFile | ReadingEntry) -> Layer:
        for rules in (*entry.for_players.values(), *([] if entry is self.file else [entry.rules])):
            if "players" in rules:
                report(rules["players"], say("errors.rule-file.misplaced-players"))
        return Layer(self.rules(entry.rules), {n: self.rules(rules) for n, rules in entry.for_players.items()})

    def rules(self, entries: dict[str, RuleEntry]) -> dict[str, Rule]:
        rules = {}
        for name, entry in entries.items():
            citation = self.citation(entry)
            self.check_evidence(name, entry)
            try:
                term = term_named(name)
                value = term.read(entry.value)
                rules[term.name] = Rule(term.name, value, entry.status, citation, entry.note.strip(), str(entry.by))
            except UsageError as error:
                if name not in VOCABULARY:
                    report(name, str(error))
                elif place_of(entry.value)[1]:
                    report(entry.value, str(error))
        return rules

    def citation(self, entry: RuleEntry | BaseEntry | NameEntry | WhereEntry | DescentEntry) -> Citation | None:
        if not entry.source:
            return None
        if not entry.place.strip():
            report(entry.source, say("errors.archive.no-place"))
        if source := self.sources.get(entry.source.strip().lower()):
            return Citation(source, entry.place.strip())
        report(entry.source, unknown("source", entry.source, self.sources))
        return None

    def check_evidence(self, name: str, entry: RuleEntry) -> None:
        if not place_of(entry.value)[1]:
            return  # not a rule at all, which has been said
        if entry.status is Status.OPINION:
            report(name, say("errors.rule-file.opinion", name=name))
        elif entry.status is Status.EDITORIAL:
            if not (entry.by.strip() and entry.note.strip()):
                report(name, say("errors.rule-file.unexplained-choice", name=name))
        elif not entry.source:
            report(name, say("errors.rule-file.uncited", name=name))
        elif entry.status is Status.INFERRED and not entry.note.strip():
            report(name, say("errors.rule-file.unexplained-inference", name=name))

    def check_complete(self, game: Game) -> None:
        file = self.file
        counts = game.player_counts
        entries: list[RuleFile | ReadingEntry] = [file, *file.readings.values()]
        for entry in entries:
            for count, rules in entry.for_players.items():
                if count and count not in counts and counts != (0,):  # a key that is not a number has become 0
                    report(next(iter(rules), entry), say("errors.rule-file.rules-for-nobody", count=count))
        given = {n: {*game.stated(n), *file.rules, *file.for_players.get(n, ())} for n in counts}
        for name, term in VOCABULARY.items():
            lacking = [n for n in counts if name not in given[n]]
            if term.default is None and lacking:
                players = len(lacking) < len(counts) and lacking[0]
                report(file, say("errors.rule-file.missing-rule", name=name, players=players))

    def check_playable(self, game: Game) -> None:
        """The game must work for each number of players, as it stands and under each reading."""
        for reading in (None, *game.readings.values()):
            entry = self.file.readings.get(reading.name) if reading else None
            for count in (reading and reading.players) or game.player_counts:
                if count not in game.player_counts:
                    report(entry or self.file.base, say("errors.rule-file.reading-for-nobody", count=count))
                    continue
                for name, cause in game.unchecked(count, [reading] if reading else []).contradictions():
                    report(self.blamed(name, count, entry), f"{name}: {cause}")

    def blamed(self, name: str, players: int, reading: ReadingEntry | None) -> object:
        """The entry that gave a rule its value."""
        for entry in (reading, self.file):
            if entry and (rule := (entry.rules | entry.for_players.get(players, {})).get(name)):
                return rule.value
        return reading or self.file.base or self.file
