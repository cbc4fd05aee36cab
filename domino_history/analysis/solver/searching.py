"""The solver's inner loop: can the first side force a given result?

It is written in the kernel's style, and knows the game only through `legal_moves` and `apply`. It keeps its own stack,
so that it can be compiled, and can stop and be taken up again.

A *worth* is how a hand ends for the first side: `POINT` for each point of its lead, and one more for winning or one
less for losing, so that winning breaks a tie.
"""

from dataclasses import dataclass

from domino_history.engine.kernel.chance import scramble
from domino_history.engine.kernel.moves import legal_moves
from domino_history.engine.kernel.play import apply
from domino_history.engine.kernel.state import DRAW, MAX_MOVES, PASS, SUITS, Rules, Table, overwrite, zeros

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
    rules: Rules,
    probes: list[Probe],
    tables: list[Table],
    frames: list[Frame],
    memory: list[int],
    marks: list[int],
) -> int:
    """A lower bound on the worth of `tables[0]` that reaches the goal, or an upper one below it; `OPEN` if paused.

    `marks` has an entry for each seat and way round of a piece: its part in the name of a position.
    """
    probe = probes[0]
    while probe.nodes < probe.pause_at:
        table, frame = tables[probe.depth], frames[probe.depth]
        worth = make_forced_moves(rules, probe, table, frame, marks)
        if worth == OPEN:
            worth = recall(rules, probe, table, frame, memory)
        while worth != OPEN:
            if not probe.depth:
                return worth
            probe.depth -= 1
            table, frame = tables[probe.depth], frames[probe.depth]
            worth = weigh(probe, table, frame, worth, memory)
        move = next_move(rules, table, frame)
        probe.depth += 1
        overwrite(tables[probe.depth], table)
        frames[probe.depth].hands = frame.hands
        make(rules, probe, tables[probe.depth], frames[probe.depth], move, marks)
    return OPEN


def make(rules: Rules, probe: Probe, table: Table, frame: Frame, move: int, marks: list[int]) -> None:
    if move != PASS:
        frame.hands ^= marks[table.turn << 8 | (table.pieces[table.taken] if move == DRAW else move & 255)]
    probe.nodes += 1
    apply(rules, table, move, None)


def make_forced_moves(rules: Rules, probe: Probe, table: Table, frame: Frame, marks: list[int]) -> int:
    """Play on to the next choice, or to the end of the hand and its worth."""
    while table.taken <= probe.known:
        if table.ending:
            return scored(table) + (table.winners & 1) - (table.winners >> 1)
        frame.found = legal_moves(rules, table, frame.moves)
        if frame.found > 1:
            return OPEN
        make(rules, probe, table, frame, frame.moves[0], marks)
    return probe.blind


def scored(table: Table) -> int:
    return (table.scores[0] - table.scores[1]) * POINT


def describe_line(rules: Rules, table: Table) -> int:
    """The turn, the stock and the ends. Which end is which makes no difference, so they go in order."""
    a, b = describe_end(rules, table, 0), describe_end(rules, table, 1)
    ends = min(a, b) << 11 | max(a, b)
    if table.ends > 2:
        c, d = describe_end(rules, table, 2), describe_end(rules, table, 3)
        ends = ends << 22 | min(c, d) << 11 | max(c, d)
    return (ends << 8 | table.taken) << 4 | table.turn


def describe_end(rules: Rules, table: Table, end: int) -> int:
    if not table.ends:
        return 0
    untouched = table.untouched >> end & 1 if rules.play_scoring else 0
    flags = (table.extra >> end & 1) << 2 | (table.unfilled >> end & 1) << 1 | untouched
    return (table.face[end] + 1) << 3 | flags


def recall(rules: Rules, probe: Probe, table: Table, frame: Frame, memory: list[int]) -> int:
    """Answer from the memory, or make the frame ready to try its moves."""
    frame.line = describe_line(rules, table)
    frame.row = row = (scramble(scramble(frame.hands) ^ frame.line) & probe.rows - 1) * ROW
    frame.tried = 0
    frame.best = UNBOUNDED if table.turn & 1 else -UNBOUNDED
    frame.hint = -1
    if remembers(frame, memory):
        if memory[row + LOWER] + scored(table) >= probe.goal:
            return memory[row + LOWER] + scored(table)
        if memory[row + UPPER] + scored(table) < probe.goal:
            return memory[row + UPPER] + scored(table)
        frame.hint = memory[row + HINT]
    return OPEN


def remembers(frame: Frame, memory: list[int]) -> bool:
    return memory[frame.row + HANDS] == frame.hands and memory[frame.row + LINE] == frame.line


def next_move(rules: Rules, table: Table, frame: Frame) -> int:
    """The most promising move not yet tried. Those tried gather at the front of the list."""
    moves, first = frame.moves, frame.tried
    choice, most = first, -UNBOUNDED
    for index in range(first, frame.found):
        hope = UNBOUNDED if moves[index] == frame.hint else promise(rules, table, moves[index])
        if hope > most:
            choice, most = index, hope
    moves[first], moves[choice] = moves[choice], moves[first]
    frame.tried += 1
    return moves[first]


def promise(rules: Rules, table: Table, move: int) -> int:
    """A guess, which affects only speed: leave the next seat few replies, and then shed the most pips."""
    if move >= PASS:
        return -1  # drawing at will is strong when the stock is known, so it comes next after leaving no reply
    end, near, far = move >> 8, move >> 4 & 15, move & 15
    theirs = (table.turn + 1 if table.turn + 1 < rules.players else 0) * SUITS
    opened = abs(rules.match_sum - far) & 15
    other = table.wants[end ^ 1] if table.ends else near
    replies = table.held[theirs + opened].bit_count()
    if other != opened:
        replies += table.held[theirs + other].bit_count()
    return near + far - 32 * replies


def weigh(probe: Probe, table: Table, frame: Frame, worth: int, memory: list[int]) -> int:
    """Take in the worth of the move just tried. Returns the position's own, once no more need be tried."""
    second_side = table.turn & 1 == 1
    frame.best = best = min(frame.best, worth) if second_side else max(frame.best, worth)
    settled = (best < probe.goal) == second_side
    if not settled and frame.tried < frame.found:
        return OPEN
    row = frame.row
    if not remembers(frame, memory):
        memory[row + HANDS], memory[row + LINE] = frame.hands, frame.line
        memory[row + LOWER], memory[row + UPPER], memory[row + HINT] = -OPEN, OPEN, -1
    memory[row + (LOWER if best >= probe.goal else UPPER)] = best - scored(table)
    if settled:
        memory[row + HINT] = frame.moves[frame.tried - 1]
    return best
