"""Selecting the rules that a record is judged by: its named ruleset, its recorded values, and the user's changes."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from domino_history.errors import FileError, UsageError
from domino_history.files import collecting_faults, fatal, place_of, report
from domino_history.records.record import Record
from domino_history.rules import VOCABULARY, Game, Reading, Rule, Ruleset, library, term_named
from domino_history.rules.game import revised, with_what_ifs
from domino_history.rules.rule import Layer, read_values, rules_of_readings
from domino_history.rules.rulefile import names_in
from domino_history.rules.terms import Value, Values
from domino_history.text import say


def select_rules(
    record: Record,
    game: Game | None = None,
    readings: Iterable[str] = (),
    what_if: Mapping[str, object] | None = None,
    folder: Path | None = None,
    known: Mapping[str, Game] | None = None,
) -> Ruleset:
    """The record's own rules, or another `game` in their place; then the readings and what-ifs on top.

    Its ruleset is looked for among the `known` games, then in the `folder`, and last in the archive.
    """
    changes = read_values(what_if)
    if game:
        ruleset = game.unchecked(record.seats, game.readings_named(readings))
    else:
        ruleset = _recorded_rules(record, folder, known or {})
        added = [reading for reading in ruleset.game.readings_named(readings) if reading.name not in ruleset.readings]
        changed = rules_of_readings(added, record.seats)
        rules_of_readings([*added, *ruleset.game.readings_named(ruleset.readings)], record.seats)  # do they clash?
        names = (*ruleset.readings, *(reading.name for reading in added))
        ruleset = replace(ruleset, rules=ruleset.rules | changed, readings=names)
    if record.seats not in changes.get("players", ruleset["players"].value).numbers:
        cause = say("errors.record.players", players=record.seats, ruleset=ruleset.name)
        raise revised(ruleset, changes).broken(FileError, "players", cause).at(*place_of(record.hands[0]))
    return with_what_ifs(ruleset, changes)


def _recorded_rules(record: Record, folder: Path | None, known: Mapping[str, Game]) -> Ruleset:
    recorded, note = _recorded_values(record), say("evidence.as-saved")
    # A saved record has every rule of its day, so one that joined the vocabulary later takes its default.
    complete = all(name in recorded for name, term in VOCABULARY.items() if term.default is None)
    if complete:
        recorded = {name: recorded.get(name) or term.read(term.default or "") for name, term in VOCABULARY.items()}
    try:
        ruleset = _among_same_named(record, known, recorded) or _named_rules(record, folder, known)
    except FileError:
        if not complete:
            raise
        # The values are enough to replay it, though its rule file has gone or changed.
        rules = {name: Rule(name, value, None, note=note) for name, value in recorded.items()}
        name = record.ruleset.strip() or "saved-rules"
        readings = {name: Reading(name, "", Layer()) for name in names_in(record.readings)}
        ruleset = Game(name, name, layer=Layer(rules), readings=readings).unchecked(record.seats, readings.values())
    ruleset = revised(ruleset, recorded, note)
    if recorded and record.seats in ruleset["players"].value.numbers:
        with collecting_faults():
            for name, cause in ruleset.contradictions():
                report(record.rules.get(name, record), f"{name}: {cause}")
    return ruleset


def _recorded_values(record: Record) -> Values:
    recorded: dict[str, Value] = {}
    with collecting_faults():
        for name, text in record.rules.items():
            try:
                recorded[str(name)] = term_named(name).read(text)
            except UsageError as error:
                report(name, str(error))
    return recorded


def _among_same_named(record: Record, known: Mapping[str, Game], recorded: Values) -> Ruleset | None:
    """In a book, a user's game goes by its file's whole name once the archive has one of its name.

    A game that was saved before then has the bare name, and its values tell which of the two it was.
    """
    name = record.ruleset.strip().lower()
    files = [name + suffix for suffix in library.SUFFIXES if name + suffix in known]
    for each in (name, *files) if files else ():
        with suppress(FileError):
            if (ruleset := _named_rules(replace(record, ruleset=each), None, known)).values == recorded:
                return ruleset
    return None


def _named_rules(record: Record, folder: Path | None, known: Mapping[str, Game]) -> Ruleset:
    if not record.ruleset.strip():
        raise fatal(record, say("errors.record.no-ruleset"))
    at_fault: object = record.ruleset
    try:
        game = known.get(record.ruleset.strip().lower()) or library.named_by_file(record.ruleset, folder)
        at_fault = record.readings
        return game.unchecked(record.seats, game.readings_named(names_in(record.readings)))
    except UsageError as error:
        raise FileError(*error.faults).at(*place_of(at_fault)) from None
