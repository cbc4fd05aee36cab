"""Same deal, other rules: where two games diverge, and which rules are the cause.

Both games make the same moves. They diverge wherever one allows a move that the other does not, and go on together
until they have no move in common, or a move has different results. The rules to blame are found by experiment: they
are the fewest that remove the divergence when one game takes them from the other.
"""

import random
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from itertools import combinations, count, product, takewhile
from typing import Self

from domino_history.engine import PASS, Event, Hand, Move, Piece, whole_set
from domino_history.errors import DealError
from domino_history.rules import VOCABULARY, Game, Ruleset
from domino_history.rules.comparison import Comparison
from domino_history.rules.game import with_rules

Pair = tuple[Ruleset, Ruleset]
Deal = Sequence[Sequence[Piece]]
DEALS_TRIED = 24


class Phase(StrEnum):
    """The parts of a turn, in order. Two games are compared phase by phase, so that like stands beside like."""

    EXTRA_CHOICE = "extra-choice"
    CHOICE = "choice"
    DEAL = "deal"
    STAKE = "stake"
    LEAD = "lead"
    TURN_UP = "turn-up"
    MOVE = "move"
    SCORE = "score"
    ENDING = "ending"
    WINNER = "winner"
    PAYMENT = "payment"


_CHOICES = (Phase.EXTRA_CHOICE, Phase.CHOICE)
_OF_A_SIDE = (Phase.SCORE, Phase.WINNER, Phase.PAYMENT)
_KINDS = {
    Phase.DEAL: ("dealt",),
    Phase.STAKE: ("staked",),
    Phase.LEAD: ("leads",),
    Phase.TURN_UP: ("turned-up",),
    Phase.MOVE: ("played", "drew", "passed"),
    Phase.SCORE: ("scored",),
    Phase.ENDING: ("went-out", "blocked", "holds"),
    Phase.WINNER: ("won", "no-winner"),
    Phase.PAYMENT: ("rounded", "scored", "paid", "pooled", "received", "took-pool"),
}


@dataclass(frozen=True)
class Divergence:
    """A moment at which two games go differently."""

    step: int
    """The number of the move; 0 for the deal."""
    phase: Phase
    shared: int
    """How many events of the two `story`s come before it, all alike."""
    positions: tuple[Hand, ...]
    """Each game's hand at that moment."""
    moves: tuple[tuple[Move, ...], ...] = ((), ())
    """What each game allows, if they diverge over a choice."""
    events: tuple[Sequence[Event], ...] = ((), ())
    """What happens in each, if they diverge over that."""
    rules: tuple[str, ...] = ()
    """The names of the rules to blame."""


def story(hand: Hand) -> list[Event]:
    """The events in which games can differ. An idle turn after a double is none, nor is the end of a match."""
    return [event for event in hand.events if event.kind not in ("declined", "match-over")]


def can_share(first: Ruleset, second: Ruleset) -> bool:
    """Whether one deal can be made under both, from the pieces that are in both sets."""
    alike = (first.players, first.hand_size) == (second.players, second.hand_size)
    return alike and len(_common(first, second)) >= first.players * first.hand_size


def sharing(first: Game, second: Game) -> Pair | None:
    """The players and the fewest readings with which two games can share a deal."""
    pairs = (pair for pair in product(ways_to_deal(first), ways_to_deal(second)) if can_share(*pair))
    return min(pairs, key=lambda pair: len(pair[0].readings + pair[1].readings), default=None)


@cache
def ways_to_deal(game: Game) -> list[Ruleset]:
    """For each set, number of players and size of hand, the variation with the fewest readings."""
    ways: dict[object, Ruleset] = {}
    for ruleset in game.variations():
        ways.setdefault((ruleset.numbers, ruleset.players, ruleset.hand_size), ruleset)
    return list(ways.values())


class SharedDeal:
    """One deal under two rulesets, played in step. Each stock is `stock`, then the rest of its own set."""

    def __init__(self, rulesets: Pair, deal: Deal, stock: Sequence[Piece] = (), leader: int = 1) -> None:
        self.rulesets, self.deal, self.stock = rulesets, deal, stock
        self.hands = self._dealt(leader)
        self.moves: list[tuple[int, Move]] = []
        """Those made in both games, each with its seat."""
        self.shared = 0
        self.divergences: list[Divergence] = []
        self.ends_alike = False
        """If not, the last divergence is the one after which the games cannot go on together."""

    def _dealt(self, preferred: int) -> tuple[Hand, Hand]:
        """With the same leader in both games, if the rules allow one."""
        first, second = self.rulesets
        for leader in (preferred, *range(1, first.players + 1)):
            with suppress(DealError):
                return self._hand(first, leader), self._hand(second, leader)
        return self._hand(first, None), self._hand(second, None)

    def _hand(self, ruleset: Ruleset, leader: int | None) -> Hand:
        placed = {piece for held in (*self.deal, self.stock) for piece in held}
        rest = [piece for piece in whole_set(ruleset) if piece not in placed]
        return Hand(ruleset, self.deal, [*self.stock, *rest], leader)

    def play(self) -> Self:
        """Find the divergences, in order."""
        self.divergences = [self._divergence(step, phase) for step, phase, alike in self._steps() if not alike]
        return self

    def _steps(self, script: Sequence[tuple[int, Move]] | None = None) -> Iterator[tuple[int, Phase, bool]]:
        """Play the script, or else the heaviest pieces. Says at each phase of each move whether the games are alike."""
        for step in count():
            stories = [story(hand) for hand in self.hands]
            for phase in _KINDS:
                first, second = (
                    _meaning(hand, _in_phase(events[self.shared :], phase), phase)
                    for hand, events in zip(self.hands, stories, strict=True)
                )
                yield step, phase, first == second
                if first != second:
                    return
                self.shared += len(first)
            if self.hands[0].over:
                self.ends_alike = True
                return
            for phase in _CHOICES:
                offered = [move for hand in self.hands for move in _offered(hand, phase)]
                common = [move for move in offered if self._allow(move, phase)]
                yield step + 1, phase, common == offered
                if script is not None:
                    due = script[step : step + 1]
                    common = [move for seat, move in due if seat == self.hands[0].turn and self._allow(move, phase)]
                if common:
                    break
                for hand in self.hands:
                    if hand.state.extra_ends:
                        hand.play(PASS)
            else:
                return
            self.moves.append((self.hands[0].turn, _heaviest(common)))
            for hand in self.hands:
                hand.play(_heaviest(common))

    def _allow(self, move: Move, phase: Phase) -> bool:
        """One game may list a move at the other of two like ends, so its list is not the last word."""
        return all(
            _offered(hand, phase) and (move in hand.legal_moves or not hand.objection(move)) for hand in self.hands
        )

    def _divergence(self, step: int, phase: Phase) -> Divergence:
        divergence = Divergence(step, phase, self.shared, tuple(hand.at(len(hand.moves)) for hand in self.hands))
        if phase in _CHOICES:
            return replace(divergence, moves=tuple(_offered(hand, phase) for hand in self.hands))
        return replace(divergence, events=tuple(_in_phase(story(hand)[self.shared :], phase) for hand in self.hands))

    def explained(self) -> Self:
        """Find the rules to blame, drop the choices that only repeat a cause, and play each game on to its end."""
        blamed: list[Divergence] = []
        for divergence in self.divergences:
            is_final = divergence is self.divergences[-1] and not self.ends_alike
            known = {name for earlier in blamed for name in earlier.rules}
            if is_final or not (known and self._removals(divergence, known)):
                blamed.append(replace(divergence, rules=self._to_blame(divergence)))
        for hand in self.hands:
            while not hand.over:
                hand.play(_heaviest(hand.legal_moves))
        self.divergences = blamed
        return self

    def _to_blame(self, divergence: Divergence) -> tuple[str, ...]:
        differing = [row.term.name for row in Comparison(self.rulesets).differences if row.term.name != "players"]
        for size in range(1, len(differing) + 1):
            removals = {names: self._removals(divergence, names) for names in combinations(differing, size)}
            if any(removals.values()):
                return max(removals, key=removals.__getitem__)
        raise AssertionError  # games with the same rules never diverge

    def _removals(self, divergence: Divergence, names: Collection[str]) -> int:
        """In how many of the two games the divergence vanishes, if that game takes these rules from the other."""
        removals = 0
        for taker, hand in zip(self.rulesets, reversed(self.hands), strict=True):
            # A rule brings with it those that arise only through it, as drawing brings the reserve.
            dormant = [name for name, term in VOCABULARY.items() if not term.applies(taker.values)]
            hybrid = with_rules(taker, hand.ruleset, [*names, *dormant])
            if can_share(hybrid, hand.ruleset) and not any(hybrid.contradictions()):
                games = SharedDeal((hybrid, hand.ruleset), self.deal, self.stock, hand.leader)
                removals += (divergence.step, divergence.phase, True) in games._steps(self.moves[: divergence.step])
        return removals


def example(first: Ruleset, second: Ruleset) -> SharedDeal:
    """Of a few seeded deals, the first that diverges once play has begun, or else the one that diverges most."""
    tried = []
    for seed in range(DEALS_TRIED):
        pieces = _common(first, second)
        random.Random(seed).shuffle(pieces)
        size, dealt = first.hand_size, first.hand_size * first.players
        deal = [pieces[start : start + size] for start in range(0, dealt, size)]
        games = SharedDeal((first, second), deal, pieces[dealt:]).play()
        if games.moves and not games.ends_alike:
            return games.explained()
        tried.append(games)
        if games.divergences and games.divergences[0].phase in (Phase.STAKE, Phase.TURN_UP):
            break  # no other deal would get further
    return max(tried, key=lambda games: (not games.ends_alike, len(games.divergences))).explained()


def _offered(hand: Hand, phase: Phase) -> tuple[Move, ...]:
    if phase is Phase.CHOICE:
        return hand.legal_moves
    return tuple(move for move in hand.legal_moves if hand.state.extra_ends and move.piece)


def _in_phase(events: Iterable[Event], phase: Phase) -> list[Event]:
    """As many of the first events as belong to this phase."""
    return list(takewhile(lambda event: event.kind in _KINDS[phase], events))


def _meaning(hand: Hand, events: Iterable[Event], phase: Phase) -> list[object]:
    """The same seat stands for other players in a game that has partners."""
    sides = hand.ruleset.sides if phase in _OF_A_SIDE else None
    return [(event.kind, event.seat, event.amount, event.seat and sides) for event in events]


def _heaviest(moves: Iterable[Move]) -> Move:
    return max(moves, key=lambda move: move.piece.pips if move.piece else -1)


def _common(first: Ruleset, second: Ruleset) -> list[Piece]:
    return sorted(set(whole_set(first)) & set(whole_set(second)))
