"""`identify`: dating a record by its rules."""

from domino_history.cli.options import Json, RecordFile
from domino_history.cli.terminal import results
from domino_history.records import identify as identifying
from domino_history.text import listed
from domino_history.words import counted


def identify(file: RecordFile, json: Json = False) -> None:
    """Find which rulesets allow a record."""
    out, found = results(), identifying.identify(file)
    if json:
        out.json(found.as_json())
        return
    if found.fits:
        out.say(f"Allowed by {counted(len(found.fits), 'ruleset')}: {found.span}", "bold underline")
        out.say()
    else:
        out.say(
            f"No ruleset of the archive {'is known to allow' if found.undecided else 'allows'} this record.", "bold"
        )
    for ruleset in found.fits:
        readings = f", with {listed(ruleset.readings)}" if ruleset.readings else ""
        out.say(f"{ruleset.name}{readings}", "green", lead="+ ")
    for heading, rejections in (("Cannot be judged", found.undecided), ("Ruled out", found.rejects)):
        if rejections:
            out.heading(f"{heading}: {counted(len(rejections), 'ruleset')}", "bold underline")
        for rejection in rejections:
            out.heading(rejection.game.name)
            out.say(rejection.reason, indent=2)
