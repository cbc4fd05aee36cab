"""`simulate`: many hands, as statistics."""

from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from domino_history.cli import INTERRUPTED
from domino_history.cli.figures import in_words
from domino_history.cli.options import Json, Players, Readings, RulesetName, WhatIfs, chosen
from domino_history.cli.rules import described
from domino_history.cli.terminal import Screen, messages, results, table
from domino_history.render.scores import side_names
from domino_history.rules import Ruleset
from domino_history.text import listed

if TYPE_CHECKING:
    from domino_history.analysis.figures import Figure, Statistics


def simulate(
    name: RulesetName,
    hands: Annotated[int | None, Option("--hands", metavar="N", help="How many independent hands to play.")] = None,
    matches: Annotated[int | None, Option("--matches", metavar="N", help="Play whole matches instead.")] = None,
    seed: Annotated[int, Option("--seed", metavar="S", help="The same seed gives the same figures.")] = 0,
    bots: Annotated[
        str,
        Option(
            "--bots", metavar="BOT[,BOT...]", help="random, heavy, tactician or expert: one for all, or one a seat."
        ),
    ] = "random",
    jobs: Annotated[int | None, Option("--jobs", metavar="J", help="How many cores to use. [default: all]")] = None,
    players: Players = None,
    readings: Readings = None,
    settings: WhatIfs = None,
    json: Json = False,
) -> None:
    """Play many hands, and give statistics.

    Ctrl-C stops the run, and gives the figures for what was finished.
    """
    from domino_history.analysis import simulation
    from domino_history.cli.progress import progress

    out, ruleset = results(), chosen(name, players, readings, settings)

    def report(statistics: "Statistics") -> None:
        if json:
            out.json(statistics.as_json())
        else:
            _tell(out, ruleset, statistics)

    try:
        with progress("Playing") as advance:
            statistics = simulation.simulate(ruleset, hands, matches, seed, bots, jobs, advance)
    except simulation.Interrupted as stop:
        messages().say(f"Stopped after {stop.statistics.hands if stop.statistics else 0:,} hands.")
        if stop.statistics:
            report(stop.statistics)
        raise Exit(INTERRUPTED) from None
    report(statistics)


def _tell(out: Screen, ruleset: Ruleset, found: "Statistics") -> None:
    bots = found.bots if len(set(found.bots)) > 1 else found.bots[:1]
    out.say(described(ruleset), "bold")
    out.say(f"Hands: {found.hands:,}{f', in {found.matches:,} matches' if found.matches else ''}. Seed: {found.seed}.")
    out.say(f"Played by {listed(bots)}{', in order of seat' if len(bots) > 1 else ''}.")
    rows = table("", "Mean", "95% interval", justify="right")

    def add(heading: str, figures: dict[str, "Figure | None"], share: bool = False) -> None:
        if known := {label: figure for label, figure in figures.items() if figure}:
            rows.add_row(heading, style="bold")
        for label, figure in known.items():
            rows.add_row(f"  {label}", *in_words(figure, share=share))

    def by_side(figures: "tuple[Figure, ...] | None") -> dict[str, "Figure | None"]:
        return dict(zip(side_names(ruleset), figures or (), strict=False))

    leader = "Leader wins" if ruleset.sides == ruleset.players else "Leader's side wins"
    add("Of the hands", {"Blocked": found.blocked, leader: found.leader_wins, "Tied on pips": found.ties}, share=True)
    pool = found.pool if found.pool.high else None
    add(
        "In a hand",
        {"Pieces played": found.tiles_played, "Passes": found.passes, "Draws": found.draws, "Pool left": pool},
    )
    add("In a turn", {"Legal moves": found.choices})
    add("Of the turns", {"With a choice": found.real_choices}, share=True)
    add("Hands won", by_side(found.wins), share=True)
    add(f"{'Counters' if ruleset.in_counters else 'Points'} a hand", by_side(found.scores))
    add("In a match", {"Hands": found.match_length})
    add("Matches won", by_side(found.match_wins), share=True)
    add("Of the matches", {"Unfinished": found.unfinished}, share=True)
    out.say()
    out.draw(rows)
