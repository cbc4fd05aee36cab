"""`show`: one ruleset in sentences."""

from itertools import groupby
from typing import Annotated

from typer import Option

from domino_history.cli.options import Json, Players, Readings, RulesetName, WhatIfs, chosen
from domino_history.cli.rules import STANDING_STYLES, described, rule_json, ruleset_json
from domino_history.cli.terminal import Screen, results
from domino_history.rules import Rule, Ruleset
from domino_history.text import listed


def show(
    name: RulesetName,
    players: Players = None,
    readings: Readings = None,
    settings: WhatIfs = None,
    brief: Annotated[bool, Option("--brief", help="Leave out the notes.")] = False,
    json: Json = False,
) -> None:
    """Show a ruleset, with its sources."""
    out, ruleset = results(), chosen(name, players, readings, settings)
    if json:
        offered = [{"name": r.name, "summary": r.summary} for r in ruleset.game.readings.values()]
        out.json(ruleset_json(ruleset) | {"rules": list(map(rule_json, ruleset)), "readings_offered": offered})
        return
    _introduce(out, ruleset)
    for topic, rules in groupby(ruleset, lambda rule: rule.term.topic):
        out.heading(topic, "bold underline")
        for rule in rules:
            _tell(out, rule, brief)
    if ruleset.game.readings:
        out.heading("Readings (switch one on with --reading)", "bold underline")
    for reading in ruleset.game.readings.values():
        out.heading(reading.name + " (on)" * (reading.name in ruleset.readings))
        out.say(reading.summary, indent=2)


def _introduce(out: Screen, ruleset: Ruleset) -> None:
    game = ruleset.game
    out.say(f"{game.title}, {game.date}", "bold")
    out.say(described(ruleset), "dim")
    paragraphs = [game.summary, game.reconstruction and f"A reconstruction. {game.reconstruction}"]
    if base := game.base:
        relation = "A variant of" if base.variant else "What its sources leave out is borrowed from"
        paragraphs.append(f"{relation} {base.game.name}{f' ({base.citation})' if base.citation else ''}. {base.note}")
    if tally := [f"{count} {status}" for status, count in ruleset.tally.items() if count]:
        paragraphs.append(f"Its rules: {listed(tally)}.")
    for paragraph in filter(None, paragraphs):
        out.heading(paragraph, "")


def _tell(out: Screen, rule: Rule, brief: bool) -> None:
    out.heading(f"{rule.name}: {rule.value}" + (f" (reading {rule.reading})" if rule.reading else ""))
    out.say(rule.sentence, indent=2)
    out.say(f"[{rule.provenance}]", STANDING_STYLES[rule.standing], indent=2)
    if rule.note and not brief:
        out.say(rule.note, "dim", indent=2)
