"""Dating a record by its rules: which games allow it, and what rules out the others."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from domino_history.engine import Match
from domino_history.errors import AmbiguousMove, DominoError, UnknownStock
from domino_history.files import collecting_faults, read_bytes
from domino_history.records.record import Record, read_record
from domino_history.records.replay import ParsedHand, parse_hands, play_hands
from domino_history.rules import Game, Ruleset, library
from domino_history.text import say


@dataclass(frozen=True)
class Rejection:
    game: Game
    reason: str
    rule: str
    """The name of the rule that is broken, where a single one is."""
    is_certain: bool = True


@dataclass(frozen=True)
class Identification:
    fits: tuple[Ruleset, ...]
    """By date, each with the fewest readings that allow the record."""
    rejects: tuple[Rejection, ...]
    undecided: tuple[Rejection, ...]
    """Games that cannot be judged, because they need something that the record does not say."""

    @property
    def span(self) -> str:
        """The dates of the games that fit, such as `1780 to today`."""
        if not self.fits:
            return ""
        first, last = self.fits[0].game.years, self.fits[-1].game.years
        start, stop = first[0] if first else say("common.today"), last[1] if last else say("common.today")
        return str(start) if start == stop else say("common.span", first=start, last=stop)

    def as_json(self) -> dict[str, Any]:
        return {
            "fits": [{"ruleset": r.name, "readings": list(r.readings), "date": r.game.date} for r in self.fits],
            "rejects": [{"ruleset": r.game.name, "reason": r.reason, "rule": r.rule} for r in self.rejects],
            "undecided": [{"ruleset": r.game.name, "reason": r.reason} for r in self.undecided],
            "span": self.span,
        }


def identify(record: Record | Path | Match, games: Iterable[Game] | None = None) -> Identification:
    """The record's own ruleset and rule values are set aside: only its deals and moves are judged."""
    with collecting_faults():
        if isinstance(record, Match):
            record = read_record(record.record(), "record")
        elif isinstance(record, Path):
            record = read_record(read_bytes(record), str(record))
        hands = parse_hands(record, highest=9)
    verdicts = [_judge(game, hands) for game in sorted(games or library.games(), key=lambda game: game.order)]
    return Identification(
        tuple(verdict for verdict in verdicts if isinstance(verdict, Ruleset)),
        tuple(verdict for verdict in verdicts if isinstance(verdict, Rejection) and verdict.is_certain),
        tuple(verdict for verdict in verdicts if isinstance(verdict, Rejection) and not verdict.is_certain),
    )


def _judge(game: Game, hands: list[ParsedHand]) -> Ruleset | Rejection:
    """If no reading helps, the reason comes from one that cannot be judged, or else the one that gets furthest."""
    players = len(hands[0].deal)
    failures = []
    for ruleset in game.variations(players) if players in game.player_counts else ():
        match = Match(ruleset, seed=0)
        try:
            play_hands(match, hands)
        except DominoError as error:
            is_open = isinstance(error, UnknownStock | AmbiguousMove)
            progress = is_open, len(match.hands), len(match.hands[-1].line) if match.hands else 0
            cause = error.faults[0].cause
            if ruleset.readings:
                cause = say("errors.record.with-readings", certain=not is_open, readings=ruleset.readings, cause=cause)
            failures.append((progress, Rejection(game, cause, error.rule, not is_open)))
        else:
            return ruleset
    if not failures:
        cause = say("errors.record.players", players=players, ruleset="")
        return Rejection(game, str(game.ruleset().broken(DominoError, "players", cause)), "players")
    return max(failures, key=lambda failure: failure[0])[1]
