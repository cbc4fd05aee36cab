"""The arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from domino_history.errors import UsageError
from domino_history.rules import Ruleset, library
from domino_history.text import say


def argument(key: str, metavar: str, **settings: Any) -> Any:
    return Argument(metavar=metavar, help=say(f"terminal.argument.{key}"), **settings)


def option(flags: str, metavar: str | None = None, key: str = "", **settings: Any) -> Any:
    """Its help is under `key`, or else under the name of its first flag."""
    names = flags.split()
    return Option(*names, metavar=metavar, help=say(f"terminal.option.{key or names[0][2:]}"), **settings)


RulesetName = Annotated[str, argument("ruleset", "RULESET")]
RecordFile = Annotated[Path, argument("record", "FILE", readable=False)]
OtherRuleset = Annotated[str | None, option("--ruleset", "RULESET")]
Players = Annotated[int | None, option("--players", "N")]
Readings = Annotated[list[str] | None, option("--reading", "NAME")]
WhatIfs = Annotated[list[str] | None, option("--set", "RULE=VALUE")]
Json = Annotated[bool, option("--json")]


def chosen(name: str, players: int | None, readings: list[str] | None, settings: list[str] | None) -> Ruleset:
    return library.game(name).ruleset(players, readings or (), what_ifs(settings))


def what_ifs(settings: list[str] | None) -> dict[str, str]:
    values: dict[str, str] = {}
    for setting in settings or ():
        name, equals, value = setting.partition("=")
        if not equals:
            raise UsageError(say("terminal.set.malformed", text=setting))
        if values.setdefault(name.strip().lower(), value) != value:
            raise UsageError(say("terminal.set.twice", name=name))
    return values
