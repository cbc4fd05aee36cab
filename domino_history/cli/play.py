"""`play`: a match against the computer."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from domino_history.cli import INTERRUPTED
from domino_history.cli.options import Players, Readings, WhatIfs, chosen, what_ifs
from domino_history.cli.terminal import messages
from domino_history.engine import Match
from domino_history.errors import UsageError
from domino_history.records.loading import open_record
from domino_history.records.record import Seating, is_record, seating_of
from domino_history.text import listed


def play(
    name: Annotated[
        str, Argument(metavar="RULESET", help="A name from `list`, the path of a rule file, or a record to play on.")
    ],
    players: Players = None,
    readings: Readings = None,
    settings: WhatIfs = None,
    level: Annotated[
        str | None,
        Option(
            "--level", "--bots", metavar="BOT", help="The computer: random, heavy (the default), tactician or expert."
        ),
    ] = None,
    seat: Annotated[int | None, Option("--seat", metavar="N", help="Your seat. [default: as saved, or 1]")] = None,
    seed: Annotated[
        int | None, Option("--seed", metavar="S", help="Decides the deals and the computer's choices.")
    ] = None,
    path: Annotated[
        Path | None,
        Option("--save", metavar="FILE", readable=False, help="Where the record goes. [default: RULESET-game-N.yaml]"),
    ] = None,
) -> None:
    """Play a match against the computer.

    The record is saved before each of your turns, so you can stop at any time, and play on from it later.
    """
    from domino_history.bots.interface import bot_named
    from domino_history.cli.autosave import Autosave
    from domino_history.cli.dialogue import Dialogue
    from domino_history.play.session import USUAL_LEVEL, Session

    if is_record(Path(name)):
        match = open_record(Path(name), None, readings or (), what_ifs(settings), forced=False)[1]
        if players not in (None, match.ruleset.players):
            raise UsageError(f"the record is for {match.ruleset.players} players, not {players}")
        match.seed = match.seed if seed is None else seed
    else:
        match = Match(chosen(name, players, readings, settings), seed)
    saved = seating_of(match) or Seating(())
    if seat is None and len(saved.people) > 1:
        raise UsageError(f"people played seats {listed(saved.people)} of this game; choose yours with --seat")
    seat = next(iter(saved.people), 1) if seat is None else seat
    if not 1 <= seat <= match.ruleset.players:
        raise UsageError(f"your seat must be from 1 to {match.ruleset.players}, not {seat}")
    session = Session(match, [seat], bot_named(level or saved.level or USUAL_LEVEL), thinking=None)
    match.headers["seating"] = Seating(session.people, session.level, match.seed)
    with Autosave(match, path) as autosave:
        interrupted = Dialogue(session, autosave.save).run()
    if not match.over:
        messages().say("To play on:")
        messages().verbatim(shlex.join(["domino-history", "play", str(autosave.path)]), indent=2)
    if interrupted:
        raise Exit(INTERRUPTED)
