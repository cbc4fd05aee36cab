"""Same deal, other rules: the first moment at which two games part, and the rules that part them.

Both tables make the same move for as long as there is one that both rulesets allow. The rules to blame are found
by experiment: they are the fewest that, exchanged between the two games, would carry them past that moment together.
"""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product, takewhile

from domino_history.engine.events import Event
from domino_history.engine.hand import Hand
from domino_history.engine.pieces import Move, Piece, whole_set
from domino_history.errors import DealError
from domino_history.rules.game import Game, revised
from domino_history.rules.ruleset import Ruleset

Pair = tuple[Ruleset, Ruleset]
Deal = Sequence[Sequence[Piece]]
DEALS_TRIED = 24


@dataclass(frozen=True)
class Parting:
    hands: tuple[Hand, Hand]
    """The deal under each ruleset, played to its end."""
    shared: int
    """How many events of their two `story`s are alike."""
    rules: tuple[str, ...]
    """The names of the rules that part them; none if they never part."""


def story(hand: Hand) -> list[Event]:
    """The events that can part two games. An idle turn after a double is none, and nor is the end of the match."""
    return [event for event in hand.events if event.kind not in ("declined", "match-over")]


def can_share(first: Ruleset, second: Ruleset) -> bool:
    """Whether one deal can be made under both, from the pieces that are in both sets."""
    alike = (first.players, first.hand_size) == (second.players, second.hand_size)
    return alike and len(_common(first, second)) >= first.players * first.hand_size


def sharing(first: Game, second: Game) -> Pair | None:
    """The players and the fewest readings with which two games can share a deal."""
    pairs = (pair for pair in product(_ways_to_deal(first), _ways_to_deal(second)) if can_share(*pair))
    return min(pairs, key=lambda pair: len(pair[0].readings + pair[1].readings), default=None)


def example(first: Ruleset, second: Ruleset) -> Parting:
    """Of a few seeded deals, the first on which the games part once play has begun, or failing that at all."""
    tried = []
    for seed in range(DEALS_TRIED):
        pieces = _common(first, second)
        random.Random(seed).shuffle(pieces)
        size, dealt = first.hand_size, first.hand_size * first.players
        deal = [pieces[start : start + size] for start in range(0, dealt, size)]
        tables = _Tables((first, second), deal, pieces[dealt:])
        if tables.play() and all(hand.moves for hand in tables.hands):
            return tables.parting()
        tried.append(tables)
    return max(tried, key=lambda tables: tables.apart).parting()


def part(first: Ruleset, second: Ruleset, deal: Deal, stock: Sequence[Piece] = ()) -> Parting:
    """Play one deal under both. Each stock begins with `stock`, and goes on with the rest of its own set."""
    tables = _Tables((first, second), deal, stock)
    tables.play()
    return tables.parting()


class _Tables:
    """One deal under two rulesets, played in step."""

    def __init__(self, rulesets: Pair, deal: Deal, stock: Sequence[Piece], leader: int = 1) -> None:
        self.rulesets, self.deal, self.stock = rulesets, deal, stock
        self.moves: list[Move] = []
        self.hands = self._dealt(leader)

    def _dealt(self, preferred: int) -> tuple[Hand, Hand]:
        """With the same leader at both tables, if the rules allow one."""
        first, second = self.rulesets
        for leader in (preferred, *range(1, first.players + 1)):
            try:
                return self._hand(first, leader), self._hand(second, leader)
            except DealError:
                continue
        return self._hand(first, None), self._hand(second, None)

    def _hand(self, ruleset: Ruleset, leader: int | None) -> Hand:
        placed = {piece for held in (*self.deal, self.stock) for piece in held}
        rest = [piece for piece in whole_set(ruleset) if piece not in placed]
        return Hand(ruleset, self.deal, [*self.stock, *rest], leader)

    @property
    def shared(self) -> int:
        pairs = zip(*map(story, self.hands), strict=False)
        return len(list(takewhile(lambda pair: pair[0][:3] == pair[1][:3], pairs)))

    @property
    def apart(self) -> bool:
        return self.shared < max(len(story(hand)) for hand in self.hands) or not all(h.over for h in self.hands)

    def play(self, script: Sequence[Move] | None = None) -> bool:
        """Play in step for as long as can be, or through a script and one move more. Says whether they parted."""
        while self.shared == max(len(story(hand)) for hand in self.hands):
            options = self._options()
            if script is not None:
                scripted = script[len(self.moves) :][:1]
                options = [] if len(self.moves) > len(script) else [m for m in scripted or options if self._allows(m)]
            if not options:
                break
            self.moves.append(_heaviest(options))
            for hand in self.hands:
                _make(hand, self.moves[-1])
        return self.apart

    def _options(self) -> list[Move]:
        return [move for hand in self.hands for move in hand.legal_moves if self._allows(move)]

    def _allows(self, move: Move) -> bool:
        first, second = self.hands
        return first.turn == second.turn and not (first.objection(move) or second.objection(move))

    def parting(self) -> Parting:
        shared, rules = self.shared, self._to_blame() if self.apart else ()
        for hand in self.hands:
            while not hand.over:
                _make(hand, _heaviest(hand.legal_moves))
        return Parting(self.hands, shared, rules)

    def _to_blame(self) -> tuple[str, ...]:
        first, second = self.rulesets
        differing = [name for name, value in first.values.items() if value != second.values[name]]
        choices = (names for size in range(len(differing)) for names in combinations(differing, size + 1))
        shared = self.shared
        return next(names for names in choices if any(other.shared > shared for other in self._exchanged(names)))

    def _exchanged(self, names: Sequence[str]) -> Iterator["_Tables"]:
        """The same play again, with either game taking these rules from the other."""
        for taker, hand in zip(self.rulesets, reversed(self.hands), strict=True):
            giver = hand.ruleset
            hybrid = revised(taker, {name: giver.values[name] for name in names})
            if can_share(hybrid, giver) and not any(hybrid.contradictions()):
                tables = _Tables((hybrid, giver), self.deal, self.stock, hand.leader)
                tables.play(self.moves)
                yield tables


def _make(hand: Hand, move: Move) -> None:
    hand.play(move)
    if hand.table.extra and hand.forced_move:
        hand.play(hand.forced_move)


def _heaviest(moves: Iterable[Move]) -> Move:
    return max(moves, key=lambda move: move.piece.pips if move.piece else -1)


def _common(first: Ruleset, second: Ruleset) -> list[Piece]:
    return sorted(set(whole_set(first)) & set(whole_set(second)))


@cache
def _ways_to_deal(game: Game) -> list[Ruleset]:
    """For each set, number of players and size of hand, the variation with the fewest readings."""
    ways: dict[object, Ruleset] = {}
    for ruleset in game.variations():
        ways.setdefault((ruleset.numbers, ruleset.players, ruleset.hand_size), ruleset)
    return list(ways.values())
