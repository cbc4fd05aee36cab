"""`play`: a match against the computer, saved as it goes."""

import os
import shlex
from itertools import count
from pathlib import Path
from typing import Annotated, Self

from typer import Exit

from domino_history.cli import INTERRUPTED
from domino_history.cli.options import Players, Readings, WhatIfs, argument, chosen, option, what_ifs
from domino_history.cli.terminal import messages, results
from domino_history.engine import Match
from domino_history.errors import Fault, FileError, UnseenPieces, UsageError
from domino_history.files import save
from domino_history.records.loading import open_record
from domino_history.records.record import Seating, is_record, seating_of
from domino_history.text import say


def play(
    name: Annotated[str, argument("game", "RULESET")],
    players: Players = None,
    readings: Readings = None,
    settings: WhatIfs = None,
    level: Annotated[str | None, option("--level --bots", "BOT")] = None,
    seat: Annotated[int | None, option("--seat", "N")] = None,
    seed: Annotated[int | None, option("--seed", "S", "play-seed")] = None,
    path: Annotated[Path | None, option("--save", "FILE", readable=False)] = None,
) -> None:
    from domino_history.bots.interface import checked_name
    from domino_history.cli.dialogue import Dialogue
    from domino_history.cli.own_bots import named_bot, placing_errors
    from domino_history.play.session import DEFAULT_LEVEL, Session

    if is_record(Path(name)):
        match = open_record(Path(name), None, readings or (), what_ifs(settings), forced=False)[1]
        if match.is_partial:
            raise UnseenPieces(Fault(say("errors.partial.unseen"), name))
        if players not in (None, match.ruleset.players):
            raise UsageError(say("terminal.play.players", recorded=match.ruleset.players, players=players))
        match.seed = match.seed if seed is None else seed
    else:
        match = Match(chosen(name, players, readings, settings), seed)
    saved = seating_of(match) or Seating(())
    if seat is None and len(saved.people) > 1:
        raise UsageError(say("terminal.play.which-seat", seats=saved.people))
    seat = next(iter(saved.people), 1) if seat is None else seat
    if not 1 <= seat <= match.ruleset.players:
        raise UsageError(say("terminal.play.no-such-seat", players=match.ruleset.players, seat=seat))
    # A record's `level` is only ever a built-in bot's name.
    session = Session(match, [seat], named_bot(level) if level else checked_name(saved.level or DEFAULT_LEVEL), None)
    match.headers["seating"] = session.seating
    with Autosave(match, path) as autosave, placing_errors(level or ""):
        interrupted = Dialogue(session, autosave.save).run()
    if not match.over:
        messages().print(say("terminal.play.play-on"))
        own_bot = ["--bots", level] if level and not session.level else []
        messages().verbatim(shlex.join(["domino-history", "play", str(autosave.path), *own_bot]), indent=2)
    if interrupted:
        raise Exit(INTERRUPTED)


class Autosave:
    """Keeps the match on disk, so that not even a power cut loses it. It takes a new file, and replaces no other."""

    def __init__(self, match: Match, path: Path | None) -> None:
        self.match = match
        self.failure: FileError | None = None
        for number in count(1):
            self.path = path or Path(f"{match.ruleset.name}-game-{number}.yaml")
            try:
                save(self.path, match.record())
                return
            except FileError as error:
                if path or not os.path.lexists(self.path):
                    raise FileError(*error.faults, say("terminal.play.choose-a-file")) from None

    def save(self) -> None:
        """Play goes on even if the disk fails, since it may recover."""
        try:
            save(self.path, self.match.record(), replace=True)
            self.failure = None
        except FileError as error:
            if not self.failure:
                messages().faults(error)
            self.failure = error

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.save()
        if self.failure:
            results().verbatim(f"\n{self.match.record()}")
            raise FileError(say("terminal.play.not-saved"))
        messages().verbatim(say("terminal.play.saved", path=self.path))
