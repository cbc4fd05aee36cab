"""The line: what its ends show, what they accept, and what they score."""

from domino_history.engine.kernel import codes
from domino_history.engine.kernel.holding import wild_halves
from domino_history.engine.kernel.packing import has_bit, number_of
from domino_history.engine.kernel.state import (
    ANYONE,
    ANYONE_OFFSET,
    BARE_TIP,
    DOUBLED,
    LINE,
    NO_SUIT,
    TIPS,
    RuleCodes,
    State,
)


def lay(rules: RuleCodes, state: State, end: int, near: int, far: int) -> int:
    """Put a piece down. Returns the ends at which it now shows."""
    show(rules, state, end if state.num_ends else 1, far, near == far)
    if state.num_ends:
        showing = 1 << end
        state.untouched &= ~showing
    else:
        show(rules, state, 0, near, near == far)
        state.num_ends = 2
        state.open_ends = state.untouched = showing = LINE
    if rules.ends:
        state.unfilled &= ~showing
        if near == far and state.num_ends == 2:
            showing |= open_tips(rules, state, far)
            state.unfilled = showing if rules.ends == codes.CROSS else 0
        state.open_ends = state.unfilled or (1 << state.num_ends) - 1
    return showing


def show(rules: RuleCodes, state: State, end: int, number: int, double: bool) -> None:
    """Make an end show a number."""
    state.face[end] = state.wants[end] = number
    if rules.match_sum:
        wanted = rules.match_sum - number
        state.wants[end] = wanted if 0 <= wanted < NO_SUIT else NO_SUIT
    if rules.play_scoring and double:
        counts_twice = number > 0 and rules.doubles == codes.ACROSS
        if counts_twice or rules.play_scoring == codes.EQUAL_ENDS:
            state.face[end] += DOUBLED


def open_tips(rules: RuleCodes, state: State, number: int) -> int:
    """Add the two ends at the tips of the first double. Returns their mask."""
    state.num_ends = 4
    for tip in range(2, 4):
        show(rules, state, tip, number, False)
        if rules.play_scoring:
            state.face[tip] += BARE_TIP
    return TIPS


def wanted_suits(state: State) -> int:
    """A bit for each suit that goes on an open end."""
    suits = 0
    for end in range(state.num_ends):
        suits |= (state.open_ends >> end & 1) << state.wants[end]
    return suits


def is_blocked(rules: RuleCodes, state: State) -> bool:
    """Whether nothing can be drawn, and nobody holds a piece that goes on an open end."""
    if state.next_in_stock < rules.drawable:
        return False
    held, wants = state.held, state.wants
    if state.open_ends == LINE:  # asked after every play, so the usual case is spared the loop
        halves = held[ANYONE_OFFSET + wants[0]] | held[ANYONE_OFFSET + wants[1]]
    else:
        halves = 0
        for end in range(state.num_ends):
            halves |= held[ANYONE_OFFSET + wants[end]] * has_bit(state.open_ends, end)
    if rules.wild_multiple and not halves:
        for near in range(rules.lowest, rules.highest + 1):
            halves |= wild_halves(rules, state, ANYONE, near)
    return halves == 0


def end_pips(state: State, end: int) -> int:
    """A double at an end counts both halves, a bare tip nothing, and a lone piece just its pips."""
    face = state.face[end]
    if face >= BARE_TIP:
        return 0
    twice = face >= DOUBLED and (end > 1 or state.untouched != LINE)
    return number_of(face) * (2 if twice else 1)


def ends_total(state: State) -> int:
    total = 0
    for end in range(state.num_ends):
        total += end_pips(state, end)
    return total


def ends_score(rules: RuleCodes, state: State) -> int:
    """What the piece just laid has scored."""
    if rules.play_scoring == codes.EQUAL_ENDS:
        one, other = state.face[0], state.face[1]
        if number_of(one) != number_of(other):
            return 0
        return 2 if one == other else 3  # a lone double shows the same face at both ends
    total = ends_total(state)
    points = 0
    if rules.play_scoring != codes.THREES and total % 5 == 0:
        points += total // 5 if rules.play_points == codes.ONE_EACH else total
    if rules.play_scoring != codes.FIVES and total % 3 == 0:
        points += total // 3 if rules.play_points == codes.ONE_EACH else total
    return points
