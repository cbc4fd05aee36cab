"""The solver's inner loop: can the first side force a given result?

It is written in the kernel's style, and knows the game only through `legal_moves` and `apply`. It keeps its own stack,
so that it can be compiled, and can stop and be taken up again.

A *worth* is how a hand ends for the first side: `POINT` for each point of its lead, and one more for winning or one
less for losing, so that winning breaks a tie.
"""

from dataclasses import dataclass

from domino_history.engine.kernel.moves import legal_moves
from domino_history.engine.kernel.packing import DRAW, PASS, PIECE_CODES, end_of, halves_of, has_bit, is_play
from domino_history.engine.kernel.play import apply
from domino_history.engine.kernel.rng import scramble
from domino_history.engine.kernel.state import (
    MAX_MOVES,
    NO_SUIT,
    SUITS,
    RuleCodes,
    State,
    copy_state,
    seat_after,
    zeros,
)

POINT = 4
UNBOUNDED = 1 << 29
OPEN = 1 << 30  # in place of a worth that is still to be found

#: A position in the memory is a row of these. Its bounds leave out the points already scored.
HANDS, LINE, LOWER, UPPER, HINT = range(5)
ROW = 5


@dataclass(slots=True)
class Frame:
    """A position with a choice, on the way from the root to the one being searched."""

    moves: list[int] = zeros(MAX_MOVES)
    found: int = 0
    tried: int = 0
    best: int = 0
    hint: int = 0  # the move that last settled this position
    hands: int = 0  # the marks of all the pieces held
    line: int = 0  # all else on which the rest of the hand depends
    row: int = 0


@dataclass(slots=True)
class Probe:
    """A question, and how far the search for its answer has come."""

    goal: int = 0
    known: int = 0  # how many of the table's `pieces` are in a known order
    blind: int = 0  # what drawing any other is taken to be worth
    depth: int = 0
    nodes: int = 0
    pause_at: int = 0
    rows: int = 0  # in the memory: a power of two


def search(
    rules: RuleCodes,
    probes: list[Probe],
    states: list[State],
    frames: list[Frame],
    memory: list[int],
    marks: list[int],
) -> int:
    """A lower bound on the worth of `states[0]` that reaches the goal, or an upper one below it; `OPEN` if paused.

    `marks` has an entry for each seat and way round of a piece: its part in the name of a position.
    """
    probe = probes[0]
    while probe.nodes < probe.pause_at:
        state, frame = states[probe.depth], frames[probe.depth]
        worth = make_forced_moves(rules, probe, state, frame, marks)
        if worth == OPEN:
            worth = recall(rules, probe, state, frame, memory)
        while worth != OPEN:
            if not probe.depth:
                return worth
            probe.depth -= 1
            state, frame = states[probe.depth], frames[probe.depth]
            worth = weigh(probe, state, frame, worth, memory)
        move = next_move(rules, state, frame)
        probe.depth += 1
        copy_state(states[probe.depth], state)
        frames[probe.depth].hands = frame.hands
        make(rules, probe, states[probe.depth], frames[probe.depth], move, marks)
    return OPEN


def key_index(seat: int, play: int) -> int:
    return seat * PIECE_CODES + play % PIECE_CODES


def make(rules: RuleCodes, probe: Probe, state: State, frame: Frame, move: int, marks: list[int]) -> None:
    if move != PASS:
        frame.hands ^= marks[key_index(state.turn, state.pieces[state.taken] if move == DRAW else move)]
    probe.nodes += 1
    apply(rules, state, move, None)


def make_forced_moves(rules: RuleCodes, probe: Probe, state: State, frame: Frame, marks: list[int]) -> int:
    """Play on to the next choice, or to the end of the hand and its worth."""
    while state.taken <= probe.known:
        if state.ending:
            return scored(state) + has_bit(state.winners, 0) - has_bit(state.winners, 1)
        frame.found = legal_moves(rules, state, frame.moves)
        if frame.found > 1:
            return OPEN
        make(rules, probe, state, frame, frame.moves[0], marks)
    return probe.blind


def scored(state: State) -> int:
    return (state.scores[0] - state.scores[1]) * POINT


def describe_line(rules: RuleCodes, state: State) -> int:
    """The turn, the stock and the ends. Which end is which makes no difference, so they go in order."""
    a, b = describe_end(rules, state, 0), describe_end(rules, state, 1)
    ends = min(a, b) << 11 | max(a, b)
    if state.ends > 2:
        c, d = describe_end(rules, state, 2), describe_end(rules, state, 3)
        ends = ends << 22 | min(c, d) << 11 | max(c, d)
    return (ends << 8 | state.taken) << 4 | state.turn


def describe_end(rules: RuleCodes, state: State, end: int) -> int:
    if not state.ends:
        return 0
    untouched = has_bit(state.untouched, end) if rules.play_scoring else 0
    flags = has_bit(state.extra, end) << 2 | has_bit(state.unfilled, end) << 1 | untouched
    return (state.face[end] + 1) << 3 | flags


def recall(rules: RuleCodes, probe: Probe, state: State, frame: Frame, memory: list[int]) -> int:
    """Answer from the memory, or make the frame ready to try its moves."""
    frame.line = describe_line(rules, state)
    frame.row = row = (scramble(scramble(frame.hands) ^ frame.line) & probe.rows - 1) * ROW
    frame.tried = 0
    frame.best = UNBOUNDED if state.turn & 1 else -UNBOUNDED
    frame.hint = -1
    if remembers(frame, memory):
        if memory[row + LOWER] + scored(state) >= probe.goal:
            return memory[row + LOWER] + scored(state)
        if memory[row + UPPER] + scored(state) < probe.goal:
            return memory[row + UPPER] + scored(state)
        frame.hint = memory[row + HINT]
    return OPEN


def remembers(frame: Frame, memory: list[int]) -> bool:
    return memory[frame.row + HANDS] == frame.hands and memory[frame.row + LINE] == frame.line


def next_move(rules: RuleCodes, state: State, frame: Frame) -> int:
    """The most promising move not yet tried. Those tried gather at the front of the list."""
    moves, first = frame.moves, frame.tried
    choice, most = first, -UNBOUNDED
    for index in range(first, frame.found):
        hope = UNBOUNDED if moves[index] == frame.hint else promise(rules, state, moves[index])
        if hope > most:
            choice, most = index, hope
    moves[first], moves[choice] = moves[choice], moves[first]
    frame.tried += 1
    return moves[first]


def promise(rules: RuleCodes, state: State, move: int) -> int:
    """A guess, which affects only speed: leave the next seat few replies, and then shed the most pips."""
    if not is_play(move):
        return -1  # drawing at will is strong when the stock is known, so it comes next after leaving no reply
    end, (near, far) = end_of(move), halves_of(move)
    theirs = seat_after(rules, state.turn) * SUITS
    opened = abs(rules.match_sum - far) % NO_SUIT
    other = state.wants[end ^ 1] if state.ends else near
    replies = state.held[theirs + opened].bit_count()
    if other != opened:
        replies += state.held[theirs + other].bit_count()
    return near + far - 32 * replies


def weigh(probe: Probe, state: State, frame: Frame, worth: int, memory: list[int]) -> int:
    """Take in the worth of the move just tried. Returns the position's own, once no more need be tried."""
    second_side = state.turn & 1 == 1
    frame.best = best = min(frame.best, worth) if second_side else max(frame.best, worth)
    settled = (best < probe.goal) == second_side
    if not settled and frame.tried < frame.found:
        return OPEN
    row = frame.row
    if not remembers(frame, memory):
        memory[row + HANDS], memory[row + LINE] = frame.hands, frame.line
        memory[row + LOWER], memory[row + UPPER], memory[row + HINT] = -OPEN, OPEN, -1
    memory[row + (LOWER if best >= probe.goal else UPPER)] = best - scored(state)
    if settled:
        memory[row + HINT] = frame.moves[frame.tried - 1]
    return best
