"""The arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from domino_history.errors import UsageError, quoted
from domino_history.rules import Ruleset, library

RulesetName = Annotated[str, Argument(metavar="RULESET", help="A name from `list`, or the path of a rule file.")]
RecordFile = Annotated[Path, Argument(metavar="FILE", readable=False, help="A record.")]
OtherRuleset = Annotated[
    str | None, Option("--ruleset", metavar="RULESET", help="Judge the record by these rules, in place of its own.")
]
Players = Annotated[int | None, Option("--players", metavar="N", help="The number of players.")]
Readings = Annotated[
    list[str] | None, Option("--reading", metavar="NAME", help="Switch on a reading from `show`. May be repeated.")
]
WhatIfs = Annotated[
    list[str] | None, Option("--set", metavar="RULE=VALUE", help="Change a rule, as a what-if. May be repeated.")
]
Json = Annotated[bool, Option("--json", help="Write JSON.")]


def chosen(name: str, players: int | None, readings: list[str] | None, settings: list[str] | None) -> Ruleset:
    return library.game(name).ruleset(players, readings or (), what_ifs(settings))


def what_ifs(settings: list[str] | None) -> dict[str, str]:
    values: dict[str, str] = {}
    for setting in settings or ():
        name, equals, value = setting.partition("=")
        if not equals:
            raise UsageError(f"--set takes RULE=VALUE, such as stuck=draw, not {quoted(setting)}")
        if values.setdefault(name.strip().lower(), value) != value:
            raise UsageError(f"--set gives the rule {quoted(name)} two values")
    return values
