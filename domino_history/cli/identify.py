"""`identify`: a record dated by its rules."""

import shlex
from itertools import zip_longest
from typing import Annotated

from domino_history.cli.options import Json, RecordFile, option
from domino_history.cli.terminal import Screen, meanwhile, results
from domino_history.engine import Match
from domino_history.records.identify import Change, Identification, Rejection, finish, wording
from domino_history.records.identify import identify as identify_record
from domino_history.records.identify.scores import explaining
from domino_history.text import commas, say


def identify(file: RecordFile, why: Annotated[bool, option("--why")] = False, json: Json = False) -> None:
    out, found = results(), identify_record(file)
    if json:
        out.json(found.as_json())
        return
    with out.at_once():
        out.print(wording.headline(found), "bold underline")
        _tell_fits(out, found)
    with meanwhile(wording.searching(found)):  # the answer does not wait for the search for the nearest games
        nearest = found.changes
    with out.at_once():
        _tell_changes(out, found, nearest)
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
    if summary := wording.scores_summary(found.scored):
        out.print(summary)
    if found.fits:
        out.print()
    for ruleset in found.fits:
        remarks = *wording.conditions(found, ruleset), *wording.scores_remarks(found.scored, ruleset)
        out.print(commas([ruleset.name, *remarks]), "green", lead="+ ")


def _tell_changes(out: Screen, found: Identification, nearest: list[Change]) -> None:
    if heading := wording.changes_heading(found, nearest):
        out.heading(heading)
    for rules, changes in wording.by_what_if(nearest):
        out.print(rules, "green", lead="~ ")
        out.print(commas(change.name for change in changes), indent=4)
        out.verbatim(_settings(changes[0]), "dim", indent=4)
    if slip := wording.possible_slip(found, nearest):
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


def explain_written_scores(out: Screen, match: Match) -> None:
    """For `replay`: the rules that would give the scores written, where those differ from ours."""
    changes = finish(explaining(match))
    for sentence, change in zip_longest(wording.explanations(match, changes), changes):
        out.heading(sentence, "")
        if change and change.what_if:
            out.verbatim(_settings(change), "dim", indent=2)


def _settings(change: Change) -> str:
    return " ".join(f"--set {shlex.quote(f'{name}={value}')}" for name, value in change.settings.items())


def _names(rejections: list[Rejection]) -> str:
    return commas(rejection.game.name for rejection in rejections)
