"""`compare`: rulesets rule by rule."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated, Any

from rich.text import Text
from typer import Argument, Option

from domino_history.cli.measures import study_of, tell_study
from domino_history.cli.options import Json, Players, Readings, WhatIfs, what_ifs
from domino_history.cli.rules import STANDING_STYLES, rule_json, ruleset_json
from domino_history.cli.terminal import Screen, results, table
from domino_history.errors import UsageError
from domino_history.rules import Rule, Ruleset, library
from domino_history.rules.comparison import Comparison, Row, at_same_players
from domino_history.text import listed

RULE_COLUMN, NARROWEST_COLUMN = 25, 18


def compare(
    names: Annotated[list[str], Argument(metavar="RULESET...", help="Names from `list`, or paths of rule files.")],
    players: Players = None,
    readings: Readings = None,
    settings: WhatIfs = None,
    evidence_only: Annotated[bool, Option("--evidence-only", help="Keep only what is attested or reported.")] = False,
    measure: Annotated[bool, Option("--measure", help="Also play the games, to see what the changes do.")] = False,
    seed: Annotated[int, Option("--seed", metavar="S", help="Decides the deals for --measure.")] = 0,
    json: Json = False,
) -> None:
    """Compare rulesets, rule by rule.

    They are compared for the same number of players wherever they allow it. A reading is switched on in each ruleset
    that has it. With only one ruleset, it is compared with itself as the options change it.
    """
    out = results()
    what_if = what_ifs(settings)
    comparison = Comparison(_rulesets(names, players, readings or [], what_if), evidence_only)
    study = study_of(_pairs(comparison.rulesets, players, what_if), seed) if measure else None
    if json:
        out.json(_as_json(comparison) | ({"measures": study.as_json()} if study else {}))
        return
    _tell(out, comparison)
    if study:
        tell_study(out, study)


def _rulesets(
    names: list[str], players: int | None, readings: list[str], what_if: dict[str, str]
) -> tuple[Ruleset, ...]:
    games = [library.game(name) for name in names]
    if len({game.path for game in games}) == 1 and len(games) <= 2 and (readings or what_if or players):
        changed = games[0].ruleset(players, readings, what_if)
        same_players = (readings or what_if) and changed.players in games[0].player_counts
        return games[0].ruleset(changed.players if same_players else None), changed
    if len(games) < 2:
        raise UsageError("name at least two rulesets, or change one with --reading, --set or --players")
    return at_same_players(games, players, readings, what_if)


def _pairs(rulesets: Sequence[Ruleset], players: int | None, what_if: dict[str, str]) -> list[tuple[Ruleset, Ruleset]]:
    """Each with the next. Two neighbours may share a number of players that the rest do not."""

    def reseated(one: Ruleset, other: Ruleset) -> tuple[Ruleset, Ruleset]:
        if one.players != other.players and one.game.path != other.game.path:
            both = at_same_players([one.game, other.game], players, one.readings + other.readings, what_if)
            if both[0].players == both[1].players:
                return both[0], both[1]
        return one, other

    return [reseated(*pair) for pair in pairwise(rulesets)]


def _as_json(comparison: Comparison) -> dict[str, Any]:
    return {
        "rulesets": [ruleset_json(ruleset) for ruleset in comparison.rulesets],
        "rows": [
            {
                "rule": row.term.name,
                "differs": row.differs,
                "verdict": row.verdict,
                "cells": [rule and rule_json(rule) for rule in row.cells],
            }
            for row in comparison.rows
        ],
    }


def _tell(out: Screen, comparison: Comparison) -> None:
    labels = [ruleset.label for ruleset in comparison.rulesets]
    out.say(f"{listed(labels)}{', on evidence alone' * comparison.evidence_only}", "bold")
    out.say(comparison.caveat or f"For {comparison.rulesets[0].players} players.", "yellow" * bool(comparison.caveat))
    differences = comparison.differences
    out.heading("What differs" if differences else "Nothing differs", "bold underline")
    if differences and out.columns >= RULE_COLUMN + NARROWEST_COLUMN * len(labels):
        _in_columns(out, labels, differences)
    else:
        _in_turn(out, labels, differences)
    rows = [row for row in comparison.rows if not row.differs]
    partly = "Evidence for only some" if comparison.evidence_only else "What arises in only some"
    for heading, shared in (("What is the same", True), (partly, False)):
        if chosen := [row for row in rows if all(row.cells) == shared]:
            out.heading(heading, "bold underline")
            out.say()
        for row in chosen:
            having = {label: rule for label, rule in zip(labels, row.cells, strict=True) if rule}
            where = "" if shared else f" ({', '.join(having)})"
            out.say(f"{row.term.label}: {next(iter(having.values())).value.brief}{where}", lead="- ")


def _in_columns(out: Screen, labels: Sequence[str], rows: list[Row]) -> None:
    def cell(rule: Rule | None) -> Text:
        return (
            Text.assemble(rule.value.brief, (f"\n[{rule.standing}]", STANDING_STYLES[rule.standing]))
            if rule
            else Text("–")
        )

    columns = table("Rule", *labels)
    columns.columns[0].width = RULE_COLUMN
    for row in rows:
        columns.add_row(
            Text.assemble((row.term.label, "bold"), "\n", (row.phrase(labels), "italic")), *map(cell, row.cells)
        )
        if row is not rows[-1]:
            columns.add_row()
    out.say()
    out.draw(columns)


def _in_turn(out: Screen, labels: Sequence[str], rows: list[Row]) -> None:
    for row in rows:
        out.heading(f"{row.term.label}: {row.phrase(labels)}")
        holders: dict[str, list[tuple[str, Rule]]] = {}
        for label, rule in zip(labels, row.cells, strict=True):
            if rule:
                holders.setdefault(rule.value.brief, []).append((label, rule))
        for value, games in holders.items():
            out.say(value, indent=2)
            for label, rule in games:
                out.say(f"{label} [{rule.standing}]", STANDING_STYLES[rule.standing], indent=4)
