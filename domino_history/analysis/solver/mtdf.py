"""The exact worth of positions in one hand, found by asking the search a few questions of yes or no."""

from collections.abc import Callable
from functools import reduce
from operator import xor
from typing import Any

from domino_history.analysis.solver.search import OPEN, ROW, UNBOUNDED, Frame, Probe, key_index, search
from domino_history.engine import Hand
from domino_history.engine.kernel.holding import holds
from domino_history.engine.kernel.packing import PIECE_CODES, halves_of, pack_piece
from domino_history.engine.kernel.play import apply
from domino_history.engine.kernel.rng import scramble
from domino_history.engine.kernel.state import State, copy_state
from domino_history.jit.compiler import compiled, mirror

_SLICE = 1_000_000  # compiled code cannot hear Ctrl-C, so it comes up for air this often
_MOST_ROWS = 1 << 22  # 168 MB


class OutOfNodes(Exception):
    """The search has made as many moves as it was allowed."""


class Searcher:
    """Searches positions that arise from one deal, and remembers what it learns from one to the next.

    If the order of the stock is unknown, a draw is taken to be worth `blind`.
    """

    def __init__(self, hand: Hand, nodes: int, *, fast: bool, blind: int = 0) -> None:
        self._rules = rules = hand.rule_codes
        self._guess = 0
        self._limit = nodes
        self._fast = fast
        self._marks = _marks(hand)
        rows = min(1 << (nodes // 32).bit_length(), _MOST_ROWS)
        probe = Probe(known=rules.size if hand.stock_is_known else hand.state.taken, blind=blind, rows=rows)
        depth = 3 * rules.size  # each piece may bring three choices: to draw it, to play it, and to add to it
        marks = [0] * (rules.players * PIECE_CODES)
        for (seat, high, low), mark in self._marks.items():
            marks[key_index(seat, pack_piece(high, low))] = marks[key_index(seat, pack_piece(low, high))] = mark
        self._arguments: tuple[Any, ...] = (
            mirror(rules) if fast else rules,
            self._many(lambda: probe, 1),
            self._many(State, depth),
            self._many(Frame, depth),
            self._many(int, rows * ROW),
            mirror(marks) if fast else marks,
        )
        _, (self._probe,), self._states, self._frames, *_ = self._arguments
        self._search: Callable[..., int] = compiled(search).prepare(*self._arguments) if fast else search

    def _many(self, make: Callable[[], object], count: int) -> Any:
        return mirror([make()]).repeat(count) if self._fast else [make() for _ in range(count)]

    @property
    def nodes(self) -> int:
        return int(self._probe.nodes)

    def best(self, state: State, moves: list[int]) -> tuple[int, tuple[int, ...]]:
        """A position's worth, and those of its moves that keep it."""
        worth = self._worth(state)
        goal = worth + (state.turn & 1)  # the first side's move must reach this, and the second's fall short of it
        kept = []
        for move in moves:
            after = State()
            copy_state(after, state)
            apply(self._rules, after, move, None)
            if (self._bound(after, goal) < goal) == state.turn & 1:
                kept.append(move)
        return worth, tuple(kept)

    def _worth(self, state: State) -> int:
        """Each answer is the next guess, beginning from the last position's worth."""
        lower, upper = -UNBOUNDED, UNBOUNDED
        while lower < upper:
            goal = max(self._guess, lower + 1)
            self._guess = found = self._bound(state, goal)
            lower, upper = (found, upper) if found >= goal else (lower, found)
        return lower

    def _bound(self, state: State, goal: int) -> int:
        """A lower bound on the worth that reaches the goal, or an upper one that falls short of it."""
        if self._fast:
            self._states[0] = tuple(getattr(state, name) for name in State.__slots__)
        else:
            copy_state(self._states[0], state)
        self._frames[0].hands = reduce(xor, (mark for held, mark in self._marks.items() if holds(state, *held)), 0)
        probe = self._probe
        probe.goal, probe.depth = goal, 0
        while probe.nodes < self._limit:
            probe.pause_at = min(probe.nodes + _SLICE, self._limit)
            if (found := self._search(*self._arguments)) != OPEN:
                return found
        raise OutOfNodes


def _marks(hand: Hand) -> dict[tuple[int, int, int], int]:
    """A number for each piece that each seat may come to hold: a bit of its own while they last, then random bits."""
    rules, pieces = hand.rule_codes, hand.state.pieces
    dealt = rules.players * rules.hand_size
    holdings = [(index // rules.hand_size, pieces[index]) for index in range(dealt)]
    holdings += [(seat, piece) for piece in pieces[dealt : rules.drawable] for seat in range(rules.players)]
    return {
        (seat, *halves_of(piece)): 1 << index if index < 63 else scramble(index)
        for index, (seat, piece) in enumerate(holdings)
    }
