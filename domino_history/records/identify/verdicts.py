"""Which games allow a record, which cannot be judged, and what rules out the others."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from domino_history.engine import Match
from domino_history.engine.notation import read_moves
from domino_history.errors import AmbiguousMove, DominoError
from domino_history.records.identify.nearest import fewest_changes
from domino_history.records.identify.scores import agreement, closest_reading
from domino_history.records.identify.trials import Change, Steps, Trial, Trials, finish
from domino_history.records.loading import unjudged
from domino_history.records.parsing import ParsedHand
from domino_history.records.record import Record
from domino_history.rules import Game, Ruleset, library
from domino_history.text import say

MAX_MEANINGS = 16


@dataclass(frozen=True)
class Rejection:
    game: Game
    reason: str
    rule: str
    """The name of the rule that is broken, where a single one is."""
    is_certain: bool = True
    hand: int = 1
    move: int = 0
    """The written move at fault; 0 for the deal, and one past the last for the end of the hand."""


@dataclass(frozen=True)
class Identification:
    fits: tuple[Ruleset, ...]
    """By date, each with the fewest readings that allow the record."""
    rejects: tuple[Rejection, ...]
    undecided: tuple[Rejection, ...]
    """Games that cannot be judged, because they need something that the record does not say."""
    record: Record = field(repr=False)
    trials: Trials = field(repr=False, compare=False)
    matches: dict[str, Match] = field(repr=False, compare=False)
    """The record as each game that fits replays it, by the game's name."""

    @property
    def span(self) -> str:
        """The dates of the games that fit, such as `1780 to today`."""
        if not self.fits:
            return ""
        first, last = self.fits[0].game.years, self.fits[-1].game.years
        start, stop = first[0] if first else say("common.today"), last[1] if last else say("common.today")
        return str(start) if start == stop else say("common.span", first=start, last=stop)

    @cached_property
    def scored(self) -> dict[str, Match]:
        """Where scores were written, each game that fits under the readings that come closest to giving them."""
        return finish(self.checking_scores())

    def checking_scores(self) -> Steps[dict[str, Match]]:
        scored = {}
        for name, match in self.matches.items() if any(hand.scores for hand in self.trials.hands) else ():
            scored[name] = yield from closest_reading(match, self.trials)
        return scored

    @property
    def nearest(self) -> list[Change]:
        """Where nothing fits, the games that would with the fewest rules changed. It is searched for when asked for."""
        return [] if self.fits else self.changes

    @property
    def named(self) -> list[Change]:
        """Where others fit but the game that the record names does not, the fewest changes with which it would."""
        return self.changes if self.fits else []

    @cached_property
    def changes(self) -> list[Change]:
        return finish(self.finding_changes())

    def finding_changes(self) -> Steps[list[Change]]:
        """Of equals, the record's own game comes first, then those that get furthest as they are, then the latest."""
        own = self.record.ruleset.strip().lower()
        others = [r for r in self.rejects if r.game.name == own] if self.fits else [*self.rejects, *self.undecided]
        others.sort(key=lambda r: (r.game.name == own, r.hand, r.move, r.game.order), reverse=True)
        return (yield from fewest_changes([r.game.unchecked(self.record.seats) for r in others], self.trials))

    def as_json(self) -> dict[str, Any]:
        return {
            "fits": [{"ruleset": r.name, "readings": list(r.readings), "date": r.game.date} for r in self.fits],
            "rejects": [
                {"ruleset": r.game.name, "reason": r.reason, "rule": r.rule, "hand": r.hand, "move": r.move}
                for r in self.rejects
            ],
            "undecided": [{"ruleset": r.game.name, "reason": r.reason} for r in self.undecided],
            "nearest": [{"ruleset": change.name, "set": change.settings} for change in self.nearest],
            "named": [{"ruleset": change.name, "set": change.settings} for change in self.named],
            "scores": [
                {"ruleset": name, "readings": list(match.ruleset.readings)}
                | {key: sorted(hands) for key, hands in agreement(match)._asdict().items()}
                for name, match in self.scored.items()
            ],
            "span": self.span,
        }


def identify(played: Path | Match | Record, games: Iterable[Game] | None = None) -> Identification:
    """The record's own ruleset and rule values are set aside: only its deals and moves are judged."""
    return finish(identifying(played, games))


def identifying(played: Path | Match | Record, games: Iterable[Game] | None = None) -> Steps[Identification]:
    record, hands = unjudged(played)
    trials, matches, rejections = Trials(hands), dict[str, Match](), []
    for game in sorted(games or library.games(), key=lambda game: game.order):
        verdict = yield from _judge(game, record.seats, trials)
        if isinstance(verdict, Match):
            matches[game.name] = verdict
        else:
            rejections.append(verdict)
    return Identification(
        tuple(match.ruleset for match in matches.values()),
        tuple(rejection for rejection in rejections if rejection.is_certain),
        tuple(rejection for rejection in rejections if not rejection.is_certain),
        record,
        trials,
        matches,
    )


def _judge(game: Game, players: int, trials: Trials) -> Steps[Match | Rejection]:
    """If no reading helps, the reason comes from one that cannot be judged, or else the one that gets furthest."""
    failures, tried = list[Trial](), set[int]()
    for ruleset in game.variations(players) if players in game.player_counts else ():
        if (alike := trials.like(ruleset)) and id(alike) in tried:
            continue
        trial = trials.replay(ruleset)
        tried.add(id(trials.like(ruleset)))
        yield
        if isinstance(trial.error, AmbiguousMove):
            trial = (yield from _refused_at_any_end(trial, trials.hands)) or trial
        if not trial.error:
            return trial.match
        failures.append(trial)
    if not failures:
        cause = say("errors.record.players", players=players, ruleset="")
        return Rejection(game, str(game.ruleset().broken(DominoError, "players", cause)), "players")
    best = max(failures, key=lambda trial: (trial.is_open, trial.progress))
    assert best.error
    cause, is_certain = best.error.faults[0].cause, not best.is_open
    if readings := best.match.ruleset.readings:
        cause = say("errors.record.with-readings", certain=is_certain, readings=readings, cause=cause)
    return Rejection(game, cause, best.rule, is_certain, best.hand, best.move)


def _refused_at_any_end(trial: Trial, hands: list[ParsedHand]) -> Steps[Trial | None]:
    """Where a move does not say which end it means, the furthest refusal if every meaning leads to one."""
    waiting, refusals = [(trial, hands)], []
    for _ in range(MAX_MEANINGS):
        trial, hands = waiting.pop()
        hand, position = hands[trial.hand - 1], trial.position
        if not (position and isinstance(trial.error, AmbiguousMove)) or not 0 < trial.move <= len(hand.moves):
            return None
        piece = hand.moves[trial.move - 1].move.piece
        for move in (move for move in position.legal_moves if move.is_play and move.piece == piece):
            moves = [*hand.moves[: trial.move - 1], *read_moves(position.notation(move)), *hand.moves[trial.move :]]
            meant = [replace(hand, moves=moves) if each is hand else each for each in hands]
            after = Trials(meant).replay(trial.match.ruleset)
            yield
            if not after.error or after.progress <= trial.progress:
                return None
            if after.is_open:
                waiting.append((after, meant))
            else:
                refusals.append(after)
        if not waiting:
            return max(refusals, key=lambda each: each.progress, default=None)
    return None
