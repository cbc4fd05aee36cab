"""Running the search, plain or compiled, and keeping its memory from one position to the next."""

from collections.abc import Callable
from typing import Any

from domino_history.analysis.solver.keys import zobrist_keys
from domino_history.analysis.solver.mtdf import mtdf
from domino_history.analysis.solver.search import NO_MOVE, PENDING, ROW, Frame, Query
from domino_history.engine import Hand
from domino_history.engine.kernel.state import RuleCodes, State, copy_position
from domino_history.jit.compiler import compiled, say_if_uncompiled
from domino_history.jit.native import Fields, flattened, native_list, numbers_of, repeated, to_native
from domino_history.rules import library

_SLICE = 200_000  # nodes: compiled code cannot be interrupted by Ctrl-C, so it returns to Python this often
_PLAIN_NODE, _FEW_NODES = 6e-6, 100_000  # seconds; and too few to be worth asking how long loading would take
_NODES_A_ROW = 8  # past this, the table grows
_FIRST_ROWS, _MOST_KEPT, _MOST_ROWS = 1 << 15, 1 << 17, 1 << 22  # 1, 4 and 134 MB


class OutOfNodes(Exception):
    """The search has made as many moves as it was allowed."""


class _Memory:
    """All that the search works in. Setting it out takes many times as long as solving a small deal."""

    def __init__(self, rules: RuleCodes, rows: int, use_compiler: bool) -> None:
        def many(make: Callable[[], object], count: int) -> Any:
            return native_list(make(), count) if use_compiler else [make() for _ in range(count)]

        self.made_for = rules, use_compiler
        self._kernel: Callable[..., int]
        # Each piece brings the choice to play it, and perhaps those to draw it and to add to it.
        depth = 3 + rules.size * (1 + bool(rules.free_draw) + bool(rules.extra_turn))
        queries, states, frames = many(lambda: Query(rows=rows), 1), many(State, depth), many(Frame, depth)
        keys, table = zobrist_keys(rules), native_list(0, rows * ROW) if use_compiler else [0] * (rows * ROW)
        if use_compiler:
            self._arguments = [to_native(rules), queries, states, frames, to_native(keys)]
            self._kernel = compiled(mtdf).prepare(*self._arguments, table)
            self.query, self.frame, self._root = Fields(queries), Fields(frames), numbers_of(states)
        else:
            self._kernel, self._arguments = mtdf, [rules, queries, states, frames, keys]
            self.query, self.frame, self._root = queries[0], frames[0], states[0]
        self._table = table

    def search(self) -> int:
        return self._kernel(*self._arguments, self._table)

    def grow(self, times: int) -> None:
        """A row goes by the low bits of a hash, so repeating the table keeps every position where it is looked for."""
        self._table = self._table * times if isinstance(self._table, list) else repeated(self._table, times)
        self.query.rows *= times

    def set_root(self, state: State) -> None:
        rules, use_compiler = self.made_for
        if use_compiler:
            numbers = flattened(state)
            self._root[: len(numbers)] = numbers
        else:
            copy_position(rules, self._root, state)
            self._root.pieces = state.pieces


_spare: list[_Memory] = []  # at most one, which the last searcher has finished with


class Searcher:
    """Searches positions that arise from one deal, and keeps its transposition table from one to the next.

    If the order of the stock is unknown, a draw is taken to be worth `unknown_draw`.
    """

    nodes_so_far = 0
    """By all searchers together."""

    def __init__(self, hand: Hand, nodes: int, *, use_compiler: bool, unknown_draw: int = 0) -> None:
        rules, rows = hand.rule_codes, min(_FIRST_ROWS, _MOST_ROWS)
        try:
            memory = _spare.pop()
        except IndexError:
            memory = None
        if not (memory and memory.made_for == (rules, use_compiler)):
            memory = _Memory(rules, rows, use_compiler)
        self._memory, self._limit, query = memory, nodes, memory.query
        query.known_pieces = rules.size if hand.stock_is_known else hand.state.next_in_stock
        query.generation, query.unknown_draw, query.nodes, query.guess = query.generation + 1, unknown_draw, 0, 0

    def __enter__(self) -> "Searcher":
        return self

    def __exit__(self, *_: object) -> None:
        Searcher.nodes_so_far += self.nodes
        if self._memory.query.rows <= _MOST_KEPT:
            _spare[:] = [self._memory]

    @property
    def nodes(self) -> int:
        return int(self._memory.query.nodes)

    def best(self, state: State) -> tuple[int, tuple[int, ...]]:
        """A position's utility, and those of its moves that keep it."""
        memory, query = self._memory, self._memory.query
        memory.set_root(state)
        query.is_new = 1
        while (nodes := query.nodes) < self._limit:
            if nodes >= _SLICE:
                say_if_uncompiled()
            if nodes > _NODES_A_ROW * query.rows and query.rows < _MOST_ROWS:
                memory.grow(min(4, _MOST_ROWS // query.rows))
            query.pause_at = min(nodes + _SLICE, self._limit)
            if (utility := memory.search()) != PENDING:
                return utility, tuple(move for move in memory.frame.moves[: memory.frame.move_count] if move != NO_MOVE)
        raise OutOfNodes


def is_worth_compiling() -> bool:
    """Whether the machine code is loaded, or small searches have already taken as long as getting it would."""
    code = compiled(mtdf)
    return code.is_loaded or (Searcher.nodes_so_far > _FEW_NODES and Searcher.nodes_so_far * _PLAIN_NODE > code.wait)


def load_solver() -> None:
    """The same machine code serves every game."""
    Searcher(Hand(library.names()[0], seed=0), nodes=1, use_compiler=True)
