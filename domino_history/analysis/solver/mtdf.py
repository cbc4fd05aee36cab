"""The exact utility of a position, by MTD(f): null-window searches that close in on it from both sides.

Like the search, it is in the kernel's style, and can be paused and resumed.
"""

from domino_history.analysis.solver.keys import pieces_key
from domino_history.analysis.solver.search import NO_MOVE, PENDING, UNBOUNDED, Frame, Query, descend, search
from domino_history.engine.kernel import codes
from domino_history.engine.kernel.moves import legal_moves
from domino_history.engine.kernel.packing import halves_of, side_of_two
from domino_history.engine.kernel.state import RuleCodes, State


def mtdf(
    rules: RuleCodes, queries: list[Query], states: list[State], frames: list[Frame], keys: list[int], table: list[int]
) -> int:
    """The utility of `states[0]`, or `PENDING` if paused. Of its frame's moves, only those that keep it are left."""
    query, root, side = queries[0], frames[0], side_of_two(states[0].turn)
    if query.is_new:
        query.is_new = query.depth = root.tried = 0
        query.lower, query.upper = -UNBOUNDED, UNBOUNDED
        root.move_count, root.pieces_key = legal_moves(rules, states[0], root.moves), pieces_key(rules, states[0], keys)
        note_the_caps(rules, query, states[0])
    while root.tried < root.move_count:
        is_closing_in = query.lower < query.upper
        if not query.depth:
            # Once the utility is known, the first side's move must reach it, and the second's fall short of one more.
            query.goal = max(query.guess, query.lower + 1) if is_closing_in else query.lower + side
            descend(rules, query, states, frames, NO_MOVE if is_closing_in else root.moves[root.tried], keys)
        found = search(rules, query, states, frames, keys, table)
        if found == PENDING:
            return PENDING
        if not is_closing_in:
            if (found < query.goal) != side:
                root.moves[root.tried] = NO_MOVE
            root.tried += 1
        elif found >= query.goal:
            query.guess = query.lower = found
        else:
            query.guess = query.upper = found
    return query.lower


def note_the_caps(rules: RuleCodes, query: Query, state: State) -> None:
    """Where all that is scored is a sum of pips at the end, a line that leaves too few of them can be given up."""
    sums = (codes.OTHERS_PIPS, codes.DIFFERENCE, codes.ALL_PIPS, codes.NOTHING)
    more = rules.play_scoring | rules.extras | rules.recounts | rules.clean_times | rules.reset | state.pool
    query.is_capped = rules.out_score in sums and rules.block_score in sums and rules.paid_by == codes.NOBODY
    query.is_capped &= not more and rules.sign > 0 and query.known_pieces >= rules.drawable
    query.undrawn[rules.size] = 0
    for place in range(rules.size - 1, -1, -1):
        high, low = halves_of(state.pieces[place])
        query.undrawn[place] = query.undrawn[place + 1] + (high + low) * (place < rules.drawable)
