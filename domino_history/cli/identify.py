"""`identify`: a record dated by its rules."""

from domino_history.cli.options import Json, RecordFile
from domino_history.cli.terminal import results
from domino_history.records.identify import identify as identify_record
from domino_history.text import say


def identify(file: RecordFile, json: Json = False) -> None:
    out, found = results(), identify_record(file)
    if json:
        out.json(found.as_json())
        return
    if found.fits:
        out.print(say("terminal.identify.allowed", count=len(found.fits), span=found.span), "bold underline")
        out.print()
    else:
        out.print(say("terminal.identify.none", undecided=found.undecided), "bold")
    for ruleset in found.fits:
        out.print(say("terminal.identify.fit", ruleset=ruleset), "green", lead="+ ")
    for kind, rejections in (("undecided", found.undecided), ("rejects", found.rejects)):
        if rejections:
            out.heading(say(f"terminal.identify.{kind}", count=len(rejections)), "bold underline")
        for rejection in rejections:
            out.heading(rejection.game.name)
            out.print(rejection.reason, indent=2)
