"""What `import domino_history` offers: the layers beneath, as objects that also save and draw themselves."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, cast

from domino_history.engine import hand, match
from domino_history.engine.pieces import Move, Piece
from domino_history.errors import UsageError
from domino_history.files.saving import save
from domino_history.records import identify as identifying
from domino_history.records.loading import open_record
from domino_history.records.notation import read_pieces
from domino_history.records.record import parse_record, read_record
from domino_history.records.resolving import read_move, write_move
from domino_history.records.writing import write_record
from domino_history.render import notebook
from domino_history.rules import comparison, library
from domino_history.rules.ruleset import Ruleset as PlainRuleset

if TYPE_CHECKING:
    from domino_history.analysis.figures import Statistics
    from domino_history.analysis.solver import Solution

PathLike = str | os.PathLike[str]
Rules = PlainRuleset | PathLike
Pieces = str | Sequence[Piece | str]


class Ruleset(PlainRuleset):
    """A game with its players and readings chosen. Iterate for its rules, or look one up: `rules["stuck"]`."""

    def _repr_html_(self) -> str:
        return notebook.ruleset_html(self)


class Comparison(comparison.Comparison):
    def _repr_html_(self) -> str:
        return notebook.comparison_html(self)


class Hand(hand.Hand):
    """One hand: shuffled from `seed`, or set out from a `deal` such as `["6-6 5-1 …", "4-4 3-2 …"]`."""

    def __init__(
        self,
        rules: Rules,
        deal: Sequence[Pieces] | None = None,
        stock: Pieces | None = None,
        leader: int | None = None,
        *,
        seed: int | None = None,
        after: hand.Hand | None = None,
    ) -> None:
        rules = _rules(rules)
        held = None if deal is None else [_pieces(pieces, rules) for pieces in deal]
        super().__init__(rules, held, None if stock is None else _pieces(stock, rules), leader, seed=seed, after=after)

    def play(self, move: Move | Piece | str) -> None:
        """Make one of `legal_moves`, or a move written as in a record. A refused move changes nothing."""
        hand.Hand.play(self, move if type(move) is Move else read_move(self, _written(move)))

    def notation(self, move: Move) -> str:
        """A legal move as a record would write it now."""
        if error := self.objection(move):
            raise error
        return write_move(self, move)

    def suggest(self, bot: str = "expert", seed: int = 0) -> Move:
        """What a bot would play, knowing only what the seat to move may know."""
        from domino_history.analysis.advice import ADVISER

        return ADVISER.choose(bot, self.view(), seed)

    def _repr_html_(self) -> str:
        return notebook.hand_html(self)


class Match(match.Match):
    """A match. Iterate over it for each hand in turn."""

    hand_type = Hand
    hands: list[Hand]  # type: ignore[assignment]

    def __init__(self, rules: Rules, seed: int | None = None) -> None:
        super().__init__(_rules(rules), seed)

    def deal(
        self, deal: Sequence[Pieces] | None = None, stock: Pieces | None = None, leader: int | None = None
    ) -> Hand:
        """Start the next hand: shuffled, or as given."""
        return cast("Hand", super().deal(deal, stock, leader))  # type: ignore[arg-type]

    def __iter__(self) -> Iterator[Hand]:
        return cast("Iterator[Hand]", super().__iter__())

    def record(self) -> str:
        """The match so far as the text of a record, with every rule value that it is played under."""
        return write_record(self)

    def save(self, path: PathLike, *, replace: bool = False) -> None:
        """Write the record, whole or not at all. A file that is already there is kept, unless `replace` is given."""
        save(Path(path), self.record(), replace=replace)

    def _repr_html_(self) -> str:
        return notebook.match_html(self)


def ruleset(
    name: PathLike,
    players: int | None = None,
    readings: Iterable[str] = (),
    what_if: Mapping[str, object] | None = None,
) -> Ruleset:
    """One of the archive's rulesets by name, or a rule file by its path."""
    return _drawable(library.game(name).ruleset(players, readings, what_if))


def rulesets() -> list[Ruleset]:
    """The archive's rulesets, by date."""
    return [_drawable(game.ruleset()) for game in library.games()]


def replay(
    path: PathLike,
    ruleset: PathLike | None = None,
    readings: Iterable[str] = (),
    what_if: Mapping[str, object] | None = None,
    *,
    forced: bool = True,
) -> Match:
    """Check a record and return its match. Without `forced`, no pass or draw is made after the last written move."""
    judge = None if ruleset is None else os.fspath(ruleset)
    return cast("Match", open_record(Path(path), judge, readings, what_if, forced, Match)[1])


def compare(*rules: Rules, evidence_only: bool = False) -> Comparison:
    """A game given by name or path takes the same number of players as the others, wherever it allows that."""
    if len(rules) < 2:
        raise UsageError("a comparison needs at least two rulesets")
    games = [one if isinstance(one, PlainRuleset) else library.game(one) for one in rules]
    rulesets = comparison.at_same_players(games)
    return Comparison(tuple(one if one in games else _drawable(one) for one in rulesets), evidence_only)


def identify(record: PathLike | match.Match) -> identifying.Identification:
    """Which of the archive's rulesets allow a record or a match, and what rules out each of the others."""
    read = parse_record(write_record(record)) if isinstance(record, match.Match) else read_record(Path(record))
    return identifying.identify(read)


def simulate(
    rules: Rules,
    hands: int | None = None,
    *,
    matches: int | None = None,
    seed: int = 0,
    bots: str | Sequence[str] = "random",
    jobs: int | None = None,
) -> "Statistics":
    """Play many hands, or whole matches, with one bot for all seats or one for each."""
    from domino_history.analysis import simulation

    names = tuple(bots.split(",") if isinstance(bots, str) else bots)
    return simulation.simulate(_rules(rules), hands=hands, matches=matches, seed=seed, bots=names, jobs=jobs)


def solve(position: hand.Hand | PathLike) -> "Solution":
    """The exact value and best moves of a hand between two sides, or of a record's last hand, with all pieces known."""
    from domino_history.analysis import solver

    return solver.solve(position if isinstance(position, hand.Hand) else replay(position, forced=False).hands[-1])


def _rules(rules: Rules) -> PlainRuleset:
    return rules if isinstance(rules, PlainRuleset) else ruleset(rules)


def _drawable(rules: PlainRuleset) -> Ruleset:
    return Ruleset(rules.game, rules.players, rules.readings, rules.rules)


def _pieces(pieces: Pieces, rules: PlainRuleset) -> list[Piece]:
    return read_pieces(pieces if isinstance(pieces, str) else " ".join(map(_written, pieces)), rules.numbers[-1])


def _written(piece: object) -> str:
    return "-".join(map(str, piece)) if isinstance(piece, Iterable) and not isinstance(piece, str) else str(piece)
