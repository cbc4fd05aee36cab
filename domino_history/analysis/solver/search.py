"""The solver's inner loop: a null-window alpha-beta search, with a transposition table and Zobrist keys.

It answers whether the first side can force a given result. It is written in the kernel's style, and plays through
`legal_moves` and `apply_move`; any part of a state that affects later play must also enter `line_key`. It keeps its own
stack, so that it can be compiled, paused and resumed.

A *utility* is how a hand ends for the first side: `POINT` for each point of its lead, and one more for winning or one
less for losing, so that winning breaks a tie.
"""

from dataclasses import dataclass

from domino_history.analysis.solver.keys import KEY_MASK, key_index, line_key
from domino_history.analysis.solver.ordering import ordering_score
from domino_history.engine.kernel import codes
from domino_history.engine.kernel.counting import side_sum
from domino_history.engine.kernel.moves import legal_moves
from domino_history.engine.kernel.packing import DRAW, PASS, has_bit, side_of_two
from domino_history.engine.kernel.play import apply_move
from domino_history.engine.kernel.rng import MULTIPLIER, product, scramble
from domino_history.engine.kernel.state import MAX_MOVES, MAX_PIECES, RuleCodes, State, copy_position, zeros

POINT = 4
UNBOUNDED = 1 << 29
PENDING = 1 << 30  # in place of a utility that is still to be found
NO_MOVE = -1

#: A position in the transposition table is a row of these. `BOUNDS` has its lower and upper bound, less the points
#: already scored, and `NOTES` has its generation and best move; each pair is packed by `pair`.
PIECES_KEY, LINE_KEY, BOUNDS, NOTES = range(4)
ROW = 4
#: Endgames are many and soon solved, so they keep to a few rows, which stay in the processor's cache.
ENDGAME_PIECES, ENDGAME_ROWS = 5, 1 << 15


@dataclass(slots=True)
class Frame:
    """A position with a choice, on the way from the root to the one being searched."""

    move_count: int = 0
    tried: int = 0
    best: int = 0
    best_move: int = 0  # the move that last caused a cutoff here
    pieces_key: int = 0  # the Zobrist hash of all the pieces held
    line_key: int = 0  # all else on which the rest of the hand depends
    row: int = 0
    moves: list[int] = zeros(MAX_MOVES)


@dataclass(slots=True)
class Query:
    """A question, and how far the search for its answer has come."""

    is_new: int = 0
    known_pieces: int = 0  # how many of the root's `pieces` are in a known order
    unknown_draw: int = 0  # what drawing any other is taken to be worth
    guess: int = 0
    lower: int = 0
    upper: int = 0
    goal: int = 0
    depth: int = 0
    nodes: int = 0
    pause_at: int = 0
    rows: int = 0  # in the table: a power of two
    generation: int = 0  # a row of any other is from another deal, and counts as empty
    is_capped: int = 0  # whether `most_gained` holds in this game
    undrawn: list[int] = zeros(MAX_PIECES + 1)  # the pips that can still be drawn, by `next_in_stock`


def search(
    rules: RuleCodes, query: Query, states: list[State], frames: list[Frame], keys: list[int], table: list[int]
) -> int:
    """A lower bound on the utility of `states[1]` that reaches the goal, or an upper one below it; `PENDING` if paused.

    `states[0]` is the root, and has the deal. `keys` are the `zobrist_keys`.
    """
    deal = states[0].pieces
    while query.nodes < query.pause_at:
        state, frame = states[query.depth], frames[query.depth]
        utility = make_forced_moves(rules, query, state, frame, deal, keys)
        if utility == PENDING:
            utility = probe_table(rules, query, state, frame, table)
        while utility != PENDING:
            query.depth -= 1
            if not query.depth:
                return utility
            state, frame = states[query.depth], frames[query.depth]
            utility = back_up(rules, query, state, frame, utility, table)
        descend(rules, query, states, frames, next_move(rules, state, frame, deal), keys)
    return PENDING


def descend(
    rules: RuleCodes, query: Query, states: list[State], frames: list[Frame], move: int, keys: list[int]
) -> None:
    query.depth = depth = query.depth + 1
    copy_position(rules, states[depth], states[depth - 1])
    frames[depth].pieces_key = frames[depth - 1].pieces_key
    if move != NO_MOVE:
        make_move(rules, query, states[depth], frames[depth], move, states[0].pieces, keys)


def make_move(
    rules: RuleCodes, query: Query, state: State, frame: Frame, move: int, deal: list[int], keys: list[int]
) -> None:
    if move < PASS:
        frame.pieces_key = frame.pieces_key - keys[key_index(state.turn, move)] & KEY_MASK
    elif move == DRAW:
        state.pieces[state.next_in_stock] = drawn = deal[state.next_in_stock]
        frame.pieces_key = frame.pieces_key + keys[key_index(state.turn, drawn)] & KEY_MASK
    query.nodes += 1
    apply_move(rules, state, move, None)


def make_forced_moves(
    rules: RuleCodes, query: Query, state: State, frame: Frame, deal: list[int], keys: list[int]
) -> int:
    """Play on to the next choice; or to the end of the hand, or of any hope of the goal, and give the utility."""
    while state.next_in_stock <= query.known_pieces:
        if state.ending:
            return lead_so_far(rules, state) + has_bit(state.winners, 0) - has_bit(state.winners, 1)
        if query.is_capped:
            side = 0 if query.goal > 0 else 1  # the one that must gain
            cap = (POINT * most_gained(rules, query, state, side) + 1) * (1 - 2 * side)
            if (cap < query.goal) != side:
                return cap
        frame.move_count = legal_moves(rules, state, frame.moves)
        if frame.move_count > 1:
            return PENDING
        make_move(rules, query, state, frame, frame.moves[0], deal, keys)
    return query.unknown_draw


def most_gained(rules: RuleCodes, query: Query, state: State, side: int) -> int:
    """What a side would score if no more were played of the pips that it may score."""
    pips = query.undrawn[state.next_in_stock] + rules.round_to // 2 + side_sum(rules, state.pips, 1 - side)
    return pips + side_sum(rules, state.pips, side) if codes.ALL_PIPS in (rules.out_score, rules.block_score) else pips


def lead_so_far(rules: RuleCodes, state: State) -> int:
    return (state.scores[0] - state.scores[1]) * POINT * rules.sign


def next_move(rules: RuleCodes, state: State, frame: Frame, deal: list[int]) -> int:
    """The most promising move not yet tried. Those tried gather at the front of the list."""
    moves, first = frame.moves, frame.tried
    choice, most = first, -UNBOUNDED
    for index in range(first, frame.move_count if first + 1 < frame.move_count else 0):
        if moves[index] == frame.best_move:
            choice = index
            break
        score = ordering_score(rules, state, moves[index], deal)
        if score > most:
            choice, most = index, score
    moves[first], moves[choice] = moves[choice], moves[first]
    frame.tried += 1
    return moves[first]


def probe_table(rules: RuleCodes, query: Query, state: State, frame: Frame, table: list[int]) -> int:
    """Answer from the transposition table, or make the frame ready to try its moves."""
    is_endgame = state.pieces_held[state.turn] <= ENDGAME_PIECES and state.next_in_stock >= rules.drawable > 0
    rows = min(query.rows, ENDGAME_ROWS) if is_endgame else query.rows
    frame.line_key = line_key(rules, state)
    frame.row = row = (scramble(product(frame.line_key, MULTIPLIER) ^ frame.pieces_key) & rows - 1) * ROW
    frame.tried = 0
    frame.best = UNBOUNDED if side_of_two(state.turn) else -UNBOUNDED
    frame.best_move = NO_MOVE
    if is_stored(query, frame, table):
        lower, upper = unpair(table[row + BOUNDS])
        if lower + lead_so_far(rules, state) >= query.goal:
            return lower + lead_so_far(rules, state)
        if upper + lead_so_far(rules, state) < query.goal:
            return upper + lead_so_far(rules, state)
        frame.best_move = unpair(table[row + NOTES])[1]
    return PENDING


def back_up(rules: RuleCodes, query: Query, state: State, frame: Frame, utility: int, table: list[int]) -> int:
    """Take in the utility of the move just tried. Returns the position's own, once no more need be tried."""
    second_side = side_of_two(state.turn) == 1
    frame.best = best = min(frame.best, utility) if second_side else max(frame.best, utility)
    cutoff = (best < query.goal) == second_side
    if not cutoff and frame.tried < frame.move_count:
        return PENDING
    row, bound = frame.row, best - lead_so_far(rules, state)
    lower, upper = unpair(table[row + BOUNDS]) if is_stored(query, frame, table) else (-PENDING, PENDING)
    table[row + PIECES_KEY], table[row + LINE_KEY] = frame.pieces_key, frame.line_key
    table[row + BOUNDS] = pair(bound, upper) if best >= query.goal else pair(lower, bound)
    table[row + NOTES] = pair(query.generation, frame.moves[frame.tried - 1] if cutoff else frame.best_move)
    return best


def is_stored(query: Query, frame: Frame, table: list[int]) -> bool:
    same_keys = table[frame.row + PIECES_KEY] == frame.pieces_key and table[frame.row + LINE_KEY] == frame.line_key
    return same_keys and unpair(table[frame.row + NOTES])[0] == query.generation


def pair(first: int, second: int) -> int:
    """Two numbers in one, so that a row is half a cache line. Neither is further from 0 than `PENDING`."""
    return first * (1 << 32) + second + PENDING


def unpair(both: int) -> tuple[int, int]:
    return both >> 32, (both & 0xFFFFFFFF) - PENDING
