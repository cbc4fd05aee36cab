"""`simulate`: many hands, as statistics."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit

from domino_history.cli import INTERRUPTED
from domino_history.cli.measures import figure_table, in_words
from domino_history.cli.options import Json, Players, Readings, RulesetName, WhatIfs, chosen, option
from domino_history.cli.presenting import described
from domino_history.cli.terminal import messages, progress, results
from domino_history.render.scores import side_names
from domino_history.rules import Ruleset
from domino_history.text import say

if TYPE_CHECKING:
    from domino_history.analysis.figures import Statistics

#: The table's groups: whether their figures are shares, and which they are. One with none has a figure for each side.
_GROUPS = {
    "hands": (True, ["blocked", "leader_wins", "ties"]),
    "hand": (False, ["tiles_played", "passes", "discards", "draws", "pool"]),
    "turn": (False, ["choices"]),
    "turns": (True, ["real_choices"]),
    "wins": (True, []),
    "scores": (False, []),
    "match": (False, ["match_length"]),
    "match_wins": (True, []),
    "matches": (True, ["unfinished"]),
}


def simulate(
    name: RulesetName,
    hands: Annotated[int | None, option("--hands", "N")] = None,
    matches: Annotated[int | None, option("--matches", "N")] = None,
    seed: Annotated[int, option("--seed", "S")] = 0,
    bots: Annotated[str, option("--bots", "BOT[,BOT...]")] = "random",
    rows: Annotated[Path | None, option("--rows", "FILE.csv", readable=False)] = None,
    jobs: Annotated[int | None, option("--jobs", "J")] = None,
    players: Players = None,
    readings: Readings = None,
    settings: WhatIfs = None,
    json: Json = False,
) -> None:
    from domino_history.analysis import simulation
    from domino_history.cli.own_bots import named_bot, placing_errors

    ruleset = chosen(name, players, readings, settings)
    seated = [named_bot(each) for each in bots.split(",")]
    try:
        with placing_errors(bots), progress(say("terminal.progress.playing")) as advance:
            statistics = simulation.simulate(ruleset, hands, matches, seed, seated, jobs, advance, rows=rows)
    except simulation.Interrupted as stop:
        messages().print(say("terminal.simulate.stopped", hands=stop.statistics.hands if stop.statistics else 0))
        if stop.statistics:
            _report(ruleset, stop.statistics, json)
        raise Exit(INTERRUPTED) from None
    _report(ruleset, statistics, json)


def _report(ruleset: Ruleset, found: "Statistics", json: bool) -> None:
    out = results()
    if json:
        out.json(found.as_json())
        return
    bots = found.bots if len(set(found.bots)) > 1 else found.bots[:1]
    out.print(described(ruleset), "bold")
    out.print(say("terminal.simulate.size", found=found))
    out.print(say("terminal.simulate.bots", bots=bots))
    kind = {"counters": ruleset.in_counters, "partners": ruleset.sides < ruleset.players, "lowest": ruleset.lowest_wins}
    discards = ruleset["stuck"].value.word == "discard"
    idle = {"pool": not found.pool.high, "passes": discards, "discards": not discards}
    rows = figure_table("mean")
    for group, (share, names) in _GROUPS.items():
        figures = {say(f"terminal.simulate.figure.{n}", **kind): getattr(found, n) for n in names if not idle.get(n)}
        figures = figures or dict(zip(side_names(ruleset), getattr(found, group) or (), strict=False))
        shown = {label: each for label, each in figures.items() if each}
        if shown:
            rows.add_row(say(f"terminal.simulate.heading.{group}", **kind), style="bold")
        for label, figure in shown.items():
            rows.add_row(f"  {label}", *in_words(figure, share=share))
    out.print()
    out.draw(rows)
