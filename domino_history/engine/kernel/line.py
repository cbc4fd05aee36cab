"""The line: what its ends show, what they accept, and what they score."""

from domino_history.engine.kernel import word
from domino_history.engine.kernel.holding import wild_halves
from domino_history.engine.kernel.state import BARE_TIP, DOUBLED, LINE, NO_SUIT, SUITS, TIPS, Rules, Table


def lay(rules: Rules, table: Table, end: int, near: int, far: int) -> int:
    """Put a piece down. Returns the ends at which it now shows."""
    show(rules, table, end if table.ends else 1, far, near == far)
    if table.ends:
        showing = 1 << end
        table.untouched &= ~showing
    else:
        show(rules, table, 0, near, near == far)
        table.ends = 2
        table.open = table.untouched = showing = LINE
    if rules.ends:
        table.unfilled &= ~showing
        if near == far and table.ends == 2:
            showing |= open_tips(rules, table, far)
            table.unfilled = showing if rules.ends == word.CROSS else 0
        table.open = table.unfilled or (1 << table.ends) - 1
    return showing


def show(rules: Rules, table: Table, end: int, number: int, double: bool) -> None:
    table.face[end] = table.wants[end] = number
    if rules.match_sum:
        wanted = rules.match_sum - number
        table.wants[end] = wanted if 0 <= wanted < NO_SUIT else NO_SUIT
    if rules.play_scoring and double:
        counts_twice = number > 0 and rules.doubles == word.ACROSS
        if counts_twice or rules.play_scoring == word.EQUAL_ENDS:
            table.face[end] += DOUBLED


def open_tips(rules: Rules, table: Table, number: int) -> int:
    table.ends = 4
    for tip in range(2, 4):
        show(rules, table, tip, number, False)
        if rules.play_scoring:
            table.face[tip] += BARE_TIP
    return TIPS


def wanted_suits(table: Table) -> int:
    """A bit for each suit that goes on an open end."""
    suits = 0
    for end in range(table.ends):
        suits |= (table.open >> end & 1) << table.wants[end]
    return suits


def can_play(rules: Rules, table: Table, seat: int) -> bool:
    """Whether the seat holds a piece that goes on any open end."""
    held, wants, own = table.held, table.wants, seat * SUITS
    if table.open == LINE:  # asked after every play, so the usual case is spared the loop
        halves = held[own + wants[0]] | held[own + wants[1]]
    else:
        halves = 0
        for end in range(table.ends):
            halves |= held[own + wants[end]] * (table.open >> end & 1)
    if rules.wild_multiple and not halves:
        for near in range(rules.lowest, rules.highest + 1):
            halves |= wild_halves(rules, table, seat, near)
    return halves != 0


def end_count(table: Table, end: int) -> int:
    """A double at an end counts both halves, a bare tip nothing, and a lone piece just its pips."""
    face = table.face[end]
    if face >= BARE_TIP:
        return 0
    twice = face >= DOUBLED and (end > 1 or table.untouched != LINE)
    return (face & 15) * (2 if twice else 1)


def ends_total(table: Table) -> int:
    total = 0
    for end in range(table.ends):
        total += end_count(table, end)
    return total


def ends_score(rules: Rules, table: Table) -> int:
    """What the piece just laid has scored."""
    if rules.play_scoring == word.EQUAL_ENDS:
        one, other = table.face[0], table.face[1]
        if one & 15 != other & 15:
            return 0
        return 2 if one == other else 3  # a lone double shows the same face at both ends
    total = ends_total(table)
    points = 0
    if rules.play_scoring != word.THREES and total % 5 == 0:
        points += total // 5 if rules.play_points == word.ONE_EACH else total
    if rules.play_scoring != word.FIVES and total % 3 == 0:
        points += total // 3 if rules.play_points == word.ONE_EACH else total
    return points
