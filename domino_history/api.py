"""The functions that `import domino_history` offers. Its classes are those of the layers beneath."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from domino_history.engine import Hand, Match
from domino_history.errors import UsageError
from domino_history.records import identify as identifying
from domino_history.records.loading import open_record
from domino_history.rules import Ruleset, library
from domino_history.rules.comparison import Comparison, at_same_players
from domino_history.text import say

if TYPE_CHECKING:
    from domino_history.analysis.figures import Statistics
    from domino_history.analysis.review.reviewing import Review
    from domino_history.analysis.solver import Solution
    from domino_history.bots.interface import Bot, BotFunction

PathLike = str | os.PathLike[str]
Rules = Ruleset | PathLike


def ruleset(
    name: PathLike,
    players: int | None = None,
    readings: Iterable[str] = (),
    what_if: Mapping[str, object] | None = None,
) -> Ruleset:
    """One of the archive's rulesets by name, or a rule file by its path."""
    return library.game(name).ruleset(players, readings, what_if)


def rulesets() -> list[Ruleset]:
    """The archive's rulesets, by date."""
    return [game.ruleset() for game in library.games()]


def replay(
    path: PathLike,
    ruleset: PathLike | None = None,
    readings: Iterable[str] = (),
    what_if: Mapping[str, object] | None = None,
    *,
    forced: bool = True,
) -> Match:
    """Check a record and return its match. Without `forced`, no pass or draw is made after the last written move."""
    name = None if ruleset is None else os.fspath(ruleset)
    return open_record(Path(path), name, readings, what_if, forced)[1]


def compare(*rules: Rules, evidence_only: bool = False) -> Comparison:
    """A game given by name or path takes the same number of players as the others, wherever it allows that."""
    if len(rules) < 2:
        raise UsageError(say("errors.too-few-to-compare"))
    games = [one if isinstance(one, Ruleset) else library.game(one) for one in rules]
    return Comparison(at_same_players(games), evidence_only)


def identify(record: PathLike | Match) -> identifying.Identification:
    """Which of the archive's rulesets allow a record or a match, and what rules out each of the others."""
    return identifying.identify(record if isinstance(record, Match) else Path(record))


def bot(name: str, seed: int = 0) -> "BotFunction":
    """A built-in bot as a function from a `View` to one of its `legal_moves`, like a bot of your own."""
    from domino_history.bots.builtin import BuiltInBot

    return BuiltInBot(name, seed)


def simulate(
    rules: Rules,
    hands: int | None = None,
    *,
    matches: int | None = None,
    seed: int = 0,
    bots: "Bot | Sequence[Bot]" = "random",
    jobs: int | None = None,
    rows: PathLike | None = None,
) -> "Statistics":
    """Play many hands, or whole matches, with one bot for all seats or one for each. A bot is a name or a function.

    `rows` is a new CSV file, which gets a row for each hand.
    """
    from domino_history.analysis import simulation

    path = None if rows is None else Path(rows)
    return simulation.simulate(library.as_ruleset(rules), hands, matches, seed, bots, jobs, rows=path)


def review(
    record: PathLike | Match | Hand, seat: int | str | None = None, *, seed: int = 0, effort: int | None = None
) -> "Review":
    """Each of a seat's choices beside the best move, given only what it knew then. A player's name does for a seat."""
    from domino_history.analysis.review import reviewing

    played = record if isinstance(record, Match | Hand) else replay(record)
    return reviewing.review(played, seat, seed, effort)


def solve(position: Hand | PathLike) -> "Solution":
    """The exact value and best moves of a hand between two sides, or of a record's last hand, with all pieces known."""
    from domino_history.analysis import solver

    return solver.solve(position if isinstance(position, Hand) else replay(position, forced=False).hands[-1])
