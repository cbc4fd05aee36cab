"""`check`: every fault in rule files and records."""

import os
from itertools import takewhile
from pathlib import Path
from typing import Annotated, Any

from typer import Exit

from domino_history.cli.options import Json, argument
from domino_history.cli.presenting import described
from domino_history.cli.terminal import messages, results
from domino_history.errors import DominoError, Fault, FileError, warnings_to
from domino_history.records.conformance import broken_promises
from domino_history.records.loading import open_record
from domino_history.records.record import is_record
from domino_history.rules import library
from domino_history.text import say


def check(names: Annotated[list[str], argument("files", "FILE...")], json: Json = False) -> None:
    out, reports = results(), list[dict[str, Any]]()
    files = [file for name in names for file in _files(name)]
    for file in files:
        try:
            summary = _check_strictly(file)
        except DominoError as error:
            error.at(file, 0)
            reports.append({"file": file, "ok": False, "faults": [fault._asdict() for fault in error.faults]})
            messages().faults(error)
        else:
            reports.append({"file": file, "ok": True, "faults": []})
            if not json:
                out.print(f"{file}: {summary}", lead=f"{say('terminal.check.ok')}  ", lead_style="green")
    if json:
        out.json(reports)
    if faulty := sum(not report["ok"] for report in reports):
        if len(files) > 1:
            messages().print(say("terminal.check.faulty", faulty=faulty, count=len(files)), "bold")
        raise Exit(1)


def _files(name: str) -> list[str]:
    inside = library.files_in(Path(name)) if os.path.isdir(name) else []  # noqa: PTH112 (never raises)
    return list(map(str, inside)) or [name]


def _check_strictly(file: str) -> str:
    """What other commands only warn of is a fault here."""
    faults: list[Fault] = []
    with warnings_to(faults.append):
        try:
            summary = _check(file)
        except DominoError as error:
            faults += error.faults
    if faults:
        raise FileError(*sorted(faults, key=lambda fault: (fault.file, fault.line)))
    return summary


def _check(file: str) -> str:
    if os.path.exists(file) and not os.path.isfile(file):  # noqa: PTH110, PTH113 (these never raise)
        raise FileError(say("terminal.check.not-a-file"))
    if not is_record(Path(file)):
        return _check_rules(file)
    _, match = open_record(Path(file))
    return say("terminal.check.record", hands=len(match.hands), ruleset=described(match.ruleset))


def _check_rules(file: str) -> str:
    """Play the game for each number of players, as it stands and under each reading."""
    rulesets = list(takewhile(lambda ruleset: len(ruleset.readings) < 2, library.game(file).variations()))
    # A promise that fails for one choice of players and readings mostly fails for all: one example is enough.
    if broken := next(filter(None, map(broken_promises, rulesets)), None):
        raise FileError(*(Fault(promise, file) for promise in broken.values()))
    return say("terminal.check.rule-file", count=len(rulesets))
