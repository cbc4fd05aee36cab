"""`compare`: rulesets rule by rule."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated, Any

from rich.text import Text
from typer import Exit

from domino_history.cli import INTERRUPTED
from domino_history.cli.measures import measuring, tell_study
from domino_history.cli.options import Json, Players, Readings, WhatIfs, argument, option, what_ifs
from domino_history.cli.presenting import rule_json, ruleset_json, style_of
from domino_history.cli.terminal import Screen, results, table
from domino_history.errors import UsageError
from domino_history.rules import Rule, Ruleset, library
from domino_history.rules.comparison import Comparison, Row, at_same_players
from domino_history.rules.terms import Value
from domino_history.text import say

RULE_COLUMN, NARROWEST_COLUMN = 25, 18


def compare(
    names: Annotated[list[str], argument("rulesets", "RULESET...")],
    players: Players = None,
    readings: Readings = None,
    settings: WhatIfs = None,
    evidence_only: Annotated[bool, option("--evidence-only")] = False,
    measure: Annotated[bool, option("--measure")] = False,
    seed: Annotated[int, option("--seed", "S", "measure-seed")] = 0,
    json: Json = False,
) -> None:
    out = results()
    what_if = what_ifs(settings)
    comparison = Comparison(_rulesets(names, players, readings or [], what_if), evidence_only)
    if not json:
        _tell(out, comparison)
    study = measuring(_pairs(comparison.rulesets, players, what_if), seed) if measure else None
    if json:
        out.json(_as_json(comparison) | ({"measures": study.as_json()} if study else {}))
    elif study:
        tell_study(out, study)
    if study and not study.is_done:
        raise Exit(INTERRUPTED)


def _rulesets(
    names: list[str], players: int | None, readings: list[str], what_if: dict[str, str]
) -> tuple[Ruleset, ...]:
    games = [library.game(name) for name in names]
    if len({game.path for game in games}) == 1 and len(games) <= 2 and (readings or what_if or players):
        changed = games[0].ruleset(players, readings, what_if)
        same_players = (readings or what_if) and changed.players in games[0].player_counts
        return games[0].ruleset(changed.players if same_players else None), changed
    if len(games) < 2:
        raise UsageError(say("terminal.compare.too-few"))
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
    rows = [
        {"rule": row.term.name, "differs": row.differs, "verdict": row.verdict}
        | {"cells": [rule and rule_json(rule) for rule in row.cells]}
        for row in comparison.rows
    ]
    return {"rulesets": list(map(ruleset_json, comparison.rulesets)), "rows": rows}


def _tell(out: Screen, comparison: Comparison) -> None:
    labels, evidence_only = [ruleset.label for ruleset in comparison.rulesets], comparison.evidence_only
    out.print(say("terminal.compare.title", labels=labels, evidence_only=evidence_only), "bold")
    players = say("terminal.compare.players", count=comparison.rulesets[0].players)
    out.print(comparison.caveat or players, "yellow" * bool(comparison.caveat))
    differences = comparison.differences
    out.heading(say("terminal.compare.differs", any=differences), "bold underline")
    if differences and out.columns >= RULE_COLUMN + NARROWEST_COLUMN * len(labels):
        _in_columns(out, labels, differences)
    else:
        _in_turn(out, labels, differences)
    rows = [row for row in comparison.rows if not row.differs]
    for shared in (True, False):
        if chosen := [row for row in rows if all(row.cells) == shared]:
            out.heading(say("terminal.compare.same", shared=shared, evidence_only=evidence_only), "bold underline")
            out.print()
        for row in chosen:
            having = {label: rule for label, rule in zip(labels, row.cells, strict=True) if rule}
            where = "" if shared else f" ({', '.join(having)})"
            out.print(f"{row.term.label}: {next(iter(having.values())).value.brief}{where}", lead="- ")


def _in_columns(out: Screen, labels: Sequence[str], rows: list[Row]) -> None:
    def cell(rule: Rule | None) -> Text:
        return Text.assemble(rule.value.brief, (f"\n[{rule.status_label}]", style_of(rule))) if rule else Text("–")

    columns = table(say("common.rule"), *labels)
    columns.columns[0].width = RULE_COLUMN
    for row in rows:
        columns.add_row(
            Text.assemble((row.term.label, "bold"), "\n", (row.phrase(labels), "italic")), *map(cell, row.cells)
        )
        if row is not rows[-1]:
            columns.add_row()
    out.print()
    out.draw(columns)


def _in_turn(out: Screen, labels: Sequence[str], rows: list[Row]) -> None:
    for row in rows:
        out.heading(f"{row.term.label}: {row.phrase(labels)}")
        holders: dict[Value, list[tuple[str, Rule]]] = {}
        for label, rule in zip(labels, row.cells, strict=True):
            if rule:
                holders.setdefault(rule.value, []).append((label, rule))
        for value, games in holders.items():
            out.print(value.brief, indent=2)
            for label, rule in games:
                out.print(f"{label} [{rule.status_label}]", style_of(rule), indent=4)
