"""Same deal, other rules: where two games diverge, and which rules are the cause.

Both games make the same moves. They diverge wherever one allows a move that the other does not, and go on together
until they have no move in common, or a move has different results. The rules to blame are found by experiment: they
remove the divergence when one game takes them from the other, and none of them can be spared.
"""

import random
from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from itertools import count, groupby, islice, product
from operator import attrgetter
from typing import Self

from domino_history.bots.heuristics import heavy_score
from domino_history.engine import PASS, Event, Hand, Move, Piece, whole_set
from domino_history.engine.dealing import undealt
from domino_history.errors import DealError
from domino_history.rules import VOCABULARY, Game, Ruleset
from domino_history.rules.comparison import Comparison
from domino_history.rules.game import with_rules

Pair = tuple[Ruleset, Ruleset]
Deal = Sequence[Sequence[Piece]]
DEALS_TRIED = 24
MOST_SHUFFLES = 500  # in search of deals that neither game would make again


class Phase(StrEnum):
    """The parts of a turn, in order. Two games are compared phase by phase, so that like stands beside like."""

    EXTRA_CHOICE = "extra-choice"
    CHOICE = "choice"
    DEAL = "deal"
    SEARCH = "search"
    STAKE = "stake"
    LEAD = "lead"
    TURN_UP = "turn-up"
    MOVE = "move"
    MARK = "mark"
    SCORE = "score"
    ENDING = "ending"
    DUTY = "duty"
    COUNT = "count"
    WINNER = "winner"
    PAYMENT = "payment"


_CHOICES = (Phase.EXTRA_CHOICE, Phase.CHOICE)
_EVENT_PHASES = [phase for phase in Phase if phase not in _CHOICES]
_OF_A_SIDE = (Phase.SCORE, Phase.WINNER, Phase.PAYMENT)
_KINDS = {
    Phase.DEAL: ("dealt",),
    Phase.SEARCH: ("took",),
    Phase.STAKE: ("staked",),
    Phase.LEAD: ("leads",),
    Phase.TURN_UP: ("turned-up",),
    Phase.MOVE: ("played", "drew", "passed", "discarded"),
    Phase.MARK: ("marked", "unmarked"),
    Phase.SCORE: ("scored", "bonus", "penalty", "void"),
    Phase.ENDING: ("went-out", "blocked", "finished", "reached"),
    Phase.DUTY: ("owed", "lapsed"),
    Phase.COUNT: ("holds", "counts"),
    Phase.WINNER: ("won", "no-winner"),
}
_PHASE_OF = {kind: phase for phase, kinds in _KINDS.items() for kind in kinds}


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
    """The events in which games can differ, those of each move in the order of their phases."""
    moves = [_by_phase(events) for _, events in groupby(hand.events, attrgetter("step"))]
    return [event for phases in moves for phase in _EVENT_PHASES for event in phases.get(phase, ())]


def can_share(first: Ruleset, second: Ruleset) -> bool:
    """Whether one deal can be made under both, from the pieces that are in both sets."""
    alike = (first.players, first.hand_size) == (second.players, second.hand_size)
    if not alike or len(_common(first, second)) < first.players * first.hand_size:
        return False
    return all(each["redeal"].value.word == "never" for each in (first, second)) or any(shared_deals(first, second))


def sharing(first: Game, second: Game) -> Pair | None:
    """The players and the fewest readings with which two games can share a deal."""
    pairs = (pair for pair in product(ways_to_deal(first), ways_to_deal(second)) if can_share(*pair))
    return min(pairs, key=lambda pair: len(pair[0].readings + pair[1].readings), default=None)


@cache
def ways_to_deal(game: Game) -> list[Ruleset]:
    """For each set, number of players and size of hand, the variation with the fewest readings."""
    ways: dict[object, Ruleset] = {}
    for ruleset in game.variations():
        ways.setdefault((tuple(ruleset.pieces), ruleset.players, ruleset.hand_size), ruleset)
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
        rest = undealt(ruleset, (piece for held in (*self.deal, self.stock) for piece in held))
        return Hand(ruleset, self.deal, [*self.stock, *rest], leader)

    def play(self) -> Self:
        """Find the divergences, in order."""
        self.divergences = [self._divergence(step, phase) for step, phase, alike in self._steps() if not alike]
        return self

    def _steps(self, script: Sequence[tuple[int, Move]] | None = None) -> Iterator[tuple[int, Phase, bool]]:
        """Play the script, or else the heaviest pieces. Says at each phase of each move whether the games are alike."""
        for step in count():
            latest = [(hand, _latest(hand)) for hand in self.hands]
            for phase in _EVENT_PHASES:
                first, second = (_meaning(hand, events.get(phase, ()), phase) for hand, events in latest)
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
                    if hand.is_extra_turn:
                        hand.play(PASS)
            else:
                return
            move = _heaviest(self.hands[0], common)
            self.moves.append((self.hands[0].turn, move))
            for hand in self.hands:
                hand.play(move)

    def _allow(self, move: Move, phase: Phase) -> bool:
        """One game may list a move at the other of two like ends, so its list is not the last word."""
        return self.hands[0].turn == self.hands[1].turn and all(
            _offered(hand, phase) and (move in hand.legal_moves or not hand.objection(move)) for hand in self.hands
        )

    def _divergence(self, step: int, phase: Phase) -> Divergence:
        divergence = Divergence(step, phase, self.shared, tuple(hand.at(len(hand.moves)) for hand in self.hands))
        if phase in _CHOICES:
            return replace(divergence, moves=tuple(_offered(hand, phase) for hand in self.hands))
        return replace(divergence, events=tuple(_latest(hand).get(phase, []) for hand in self.hands))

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
                hand.play(_heaviest(hand, hand.legal_moves))
        self.divergences = blamed
        return self

    def _to_blame(self, divergence: Divergence) -> tuple[str, ...]:
        """One rule if any will do: by choice the one that is cited there, or else one that does for both games."""
        differing = [row.term.name for row in Comparison(self.rulesets).differences if row.term.name != "players"]
        removals = {name: self._removals(divergence, [name]) for name in differing}
        if any(removals.values()):
            cited = {event.rule for events in divergence.events for event in events}
            cited |= {"extra-turn"} if divergence.phase is Phase.EXTRA_CHOICE else set()
            return (max(filter(removals.get, removals), key=lambda name: (name in cited, removals[name])),)
        return min((self._needed(divergence, differing, taker) for taker in (0, 1)), key=len)

    def _needed(self, divergence: Divergence, names: Sequence[str], taker: int) -> tuple[str, ...]:
        """Leave out rules for as long as the rest remove the divergence: there may be too many to try every set."""
        kept = tuple(names)
        for name in reversed(names):
            fewer = tuple(other for other in kept if other != name)
            if self._removes(divergence, fewer, taker):
                kept = fewer
        return kept if len(kept) == len(names) else self._needed(divergence, kept, taker)

    def _removals(self, divergence: Divergence, names: Collection[str]) -> int:
        """In how many of the two games the divergence vanishes, if that game takes these rules from the other."""
        return sum(self._removes(divergence, names, taker) for taker in (0, 1))

    def _removes(self, divergence: Divergence, names: Collection[str], taker: int) -> bool:
        own, other = self.rulesets[taker], self.hands[1 - taker]
        # A rule brings with it those that arise only through it, as drawing brings the reserve.
        dormant = [name for name, term in VOCABULARY.items() if not term.applies(own.values)]
        hybrid = with_rules(own, other.ruleset, [*names, *dormant])
        with suppress(DealError):  # it may deal another number of pieces, lack some, or deal again
            if not any(hybrid.contradictions()):
                games = SharedDeal((hybrid, other.ruleset), self.deal, self.stock, other.leader)
                return (divergence.step, divergence.phase, True) in games._steps(self.moves[: divergence.step])
        return False


def example(first: Ruleset, second: Ruleset) -> SharedDeal:
    """Of a few seeded deals, the first that diverges once play has begun, or else the one that diverges most."""
    tried = []
    for games in islice(shared_deals(first, second), DEALS_TRIED):
        games.play()
        if games.moves and not games.ends_alike:
            return games.explained()
        tried.append(games)
        if games.divergences and games.divergences[0].phase in (Phase.STAKE, Phase.TURN_UP):
            break  # no other deal would get further
    return max(tried, key=lambda games: (not games.ends_alike, len(games.divergences))).explained()


def shared_deals(first: Ruleset, second: Ruleset) -> Iterator[SharedDeal]:
    """Seeded deals, but for those that either game would make again."""
    common, size, dealt = _common(first, second), first.hand_size, first.hand_size * first.players
    for seed in range(MOST_SHUFFLES):
        pieces = common[:]
        random.Random(seed).shuffle(pieces)
        deal = [pieces[start : start + size] for start in range(0, dealt, size)]
        with suppress(DealError):
            yield SharedDeal((first, second), deal, pieces[dealt:])


def _offered(hand: Hand, phase: Phase) -> tuple[Move, ...]:
    if phase is Phase.CHOICE:
        return hand.legal_moves
    return tuple(move for move in hand.legal_moves if hand.is_extra_turn and move.is_play)


def _by_phase(events: Iterable[Event]) -> dict[Phase, list[Event]]:
    """The events of one move. An idle turn after a double is none, nor is the end of a match."""
    phases: dict[Phase, list[Event]] = {}
    is_settling = False
    for event in events:
        if event.kind not in ("declined", "match-over"):
            phase = _PHASE_OF.get(event.kind, Phase.PAYMENT)
            if is_settling and phase not in (Phase.COUNT, Phase.WINNER):
                phase = Phase.PAYMENT
            phases.setdefault(phase, []).append(event)
            is_settling |= event.kind in ("went-out", "blocked")
    return phases


def _latest(hand: Hand) -> dict[Phase, list[Event]]:
    """The events of the latest move, or of the deal."""
    return _by_phase(hand.events[bisect_left(hand.events, len(hand.moves), key=attrgetter("step")) :])


def _meaning(hand: Hand, events: Iterable[Event], phase: Phase) -> list[object]:
    """Each event, with what else decides what it means."""

    def context(event: Event) -> object:
        if phase in _OF_A_SIDE or event.kind == "reached":  # the same seat stands for other players, with partners
            return event.seat and hand.ruleset.sides, event.kind == "bonus" and event.rule
        if event.kind == "played" and not event.rule.endswith("opening"):  # the same end may be somebody's train
            return Move(event.amount).end < hand.ruleset.trains
        return event.kind == "went-out" and hand.ruleset["going-out"].value.word == "everyone"

    return [(event.kind, event.seat, event.amount, context(event)) for event in events]


def _heaviest(hand: Hand, moves: Iterable[Move]) -> Move:
    return max(moves, key=lambda move: heavy_score(hand.rule_codes, move.code))


def _common(first: Ruleset, second: Ruleset) -> list[Piece]:
    return list((Counter(whole_set(first)) & Counter(whole_set(second))).elements())
