"""The exact utility of positions in one hand, by MTD(f): null-window searches that close in on it from both sides."""

from collections.abc import Callable
from typing import Any

from domino_history.analysis.solver.keys import key_index, pieces_key, zobrist_keys
from domino_history.analysis.solver.search import PENDING, ROW, UNBOUNDED, Frame, Query, search
from domino_history.engine import Hand
from domino_history.engine.kernel.packing import PIECE_CODES, pack_piece, side_of_two
from domino_history.engine.kernel.play import apply_move
from domino_history.engine.kernel.state import State, copy_position
from domino_history.jit.compiler import compiled, say_if_uncompiled
from domino_history.jit.native import flattened, native_list, numbers_of, to_native
from domino_history.rules import library

_SLICE = 200_000  # nodes: compiled code cannot be interrupted by Ctrl-C, so it returns to Python this often
_MOST_ROWS = 1 << 22  # 168 MB


class OutOfNodes(Exception):
    """The search has made as many moves as it was allowed."""


class Searcher:
    """Searches positions that arise from one deal, and keeps its transposition table from one to the next.

    If the order of the stock is unknown, a draw is taken to be worth `unknown_draw`.
    """

    def __init__(self, hand: Hand, nodes: int, *, use_compiler: bool, unknown_draw: int = 0) -> None:
        self._rules = rules = hand.rule_codes
        self._guess = 0
        self._limit = nodes
        self._use_compiler = use_compiler
        self._zobrist_keys = zobrist_keys(hand)
        rows = min(1 << (nodes // 32).bit_length(), _MOST_ROWS)
        known = rules.size if hand.stock_is_known else hand.state.next_in_stock
        query = Query(known_pieces=known, unknown_draw=unknown_draw, rows=rows)
        pieces = max(rules.drawable, hand.state.next_in_stock)
        # Each piece brings the choice to play it, and perhaps those to draw it and to add to it.
        depth = 1 + pieces * (1 + bool(rules.free_draw) + bool(rules.extra_turn))
        keys = [0] * (rules.players * PIECE_CODES)
        for (seat, high, low), key in self._zobrist_keys.items():
            keys[key_index(seat, pack_piece(high, low))] = keys[key_index(seat, pack_piece(low, high))] = key
        self._arguments: tuple[Any, ...] = (
            to_native(rules) if use_compiler else rules,
            self._many(lambda: query, 1),
            self._many(lambda: State(pieces=hand.state.pieces), depth),
            self._many(Frame, depth),
            native_list(0, rows * ROW) if use_compiler else [0] * (rows * ROW),
            to_native(keys) if use_compiler else keys,
        )
        _, (self._query,), states, frames, *_ = self._arguments
        self._states = numbers_of(states) if use_compiler else states
        self._first_frame = frames[0]
        self._search: Callable[..., int] = compiled(search).prepare(*self._arguments) if use_compiler else search

    def _many(self, make: Callable[[], object], count: int) -> Any:
        return native_list(make(), count) if self._use_compiler else [make() for _ in range(count)]

    @property
    def nodes(self) -> int:
        return int(self._query.nodes)

    def best(self, state: State, moves: list[int]) -> tuple[int, tuple[int, ...]]:
        """A position's utility, and those of its moves that keep it."""
        utility = self._mtdf(state)
        side = side_of_two(state.turn)
        goal = utility + side  # the first side's move must reach this, and the second's fall short of it
        kept = []
        for move in moves:
            after = State(pieces=state.pieces)
            copy_position(self._rules, after, state)
            apply_move(self._rules, after, move, None)
            if (self._bound(self._root(after), goal) < goal) == side:
                kept.append(move)
        return utility, tuple(kept)

    def _mtdf(self, state: State) -> int:
        """Each answer is the next guess, beginning from the last position's utility."""
        lower, upper, root = -UNBOUNDED, UNBOUNDED, self._root(state)
        while lower < upper:
            goal = max(self._guess, lower + 1)
            self._guess = found = self._bound(root, goal)
            lower, upper = (found, upper) if found >= goal else (lower, found)
        return lower

    def _root(self, state: State) -> tuple[Any, int]:
        """A position as the search takes it, and the key of its pieces."""
        key = pieces_key(self._rules, state, self._zobrist_keys)
        return flattened(state) if self._use_compiler else state, key

    def _bound(self, root: tuple[Any, int], goal: int) -> int:
        """A lower bound on the utility that reaches the goal, or an upper one that falls short of it."""
        position, self._first_frame.pieces_key = root
        if self._use_compiler:
            self._states[: len(position)] = position
        else:
            copy_position(self._rules, self._states[0], position)
        query = self._query
        query.goal, query.depth = goal, 0
        while query.nodes < self._limit:
            if query.nodes >= _SLICE:
                say_if_uncompiled()
            query.pause_at = min(query.nodes + _SLICE, self._limit)
            if (found := self._search(*self._arguments)) != PENDING:
                return found
        raise OutOfNodes


def load_solver() -> None:
    """The same machine code serves every game."""
    Searcher(Hand(library.names()[0], seed=0), nodes=1, use_compiler=True)
