"""`identify`: a record dated by its rules."""

import shlex
from typing import Annotated

from domino_history.cli.options import Json, RecordFile, option
from domino_history.cli.terminal import Screen, results
from domino_history.records.identify import Identification, Rejection, wording
from domino_history.records.identify import identify as identify_record
from domino_history.text import commas, say


def identify(file: RecordFile, why: Annotated[bool, option("--why")] = False, json: Json = False) -> None:
    out, found = results(), identify_record(file)
    if json:
        out.json(found.as_json())
        return
    with out.at_once():
        out.print(wording.headline(found), "bold underline")
        (_tell_fits if found.fits else _tell_nearest)(out, found)
        if found.rejects:
            out.heading(say("dating.narrowing"))
            for sentence, _ in wording.narrowing(found):
                out.print(sentence, indent=2)
        if found.undecided:
            out.heading(say("dating.undecided", count=len(found.undecided)))
            for reason, group in wording.by_reason(found.undecided):
                out.print(_names(group), indent=2)
                out.print(reason, "dim", indent=4)
        if found.rejects:
            _tell_rejects(out, found, why)


def _tell_fits(out: Screen, found: Identification) -> None:
    out.print()
    for ruleset in found.fits:
        out.print(commas([ruleset.name, *wording.conditions(found, ruleset)]), "green", lead="+ ")


def _tell_nearest(out: Screen, found: Identification) -> None:
    out.heading(wording.nearest_heading(found.nearest))
    for rules, changes in wording.by_what_if(found.nearest):
        settings = (f"--set {shlex.quote(f'{name}={value}')}" for name, value in changes[0].settings.items())
        out.print(rules, "green", lead="~ ")
        out.print(commas(change.name for change in changes), indent=4)
        out.verbatim(" ".join(settings), "dim", indent=4)
    if slip := wording.possible_slip(found, found.nearest):
        out.heading(slip, "")


def _tell_rejects(out: Screen, found: Identification, why: bool) -> None:
    out.heading(say("dating.rejects", count=len(found.rejects)))
    if why:
        for rejection in found.rejects:
            out.heading(rejection.game.name, "")
            out.print(rejection.reason, indent=2)
        return
    for label, group in wording.by_rule(found.rejects):
        out.print(say("dating.group", label=label, games=_names(group)), "dim", lead="- ")
    out.heading(say("dating.why"), "dim")


def _names(rejections: list[Rejection]) -> str:
    return commas(rejection.game.name for rejection in rejections)
