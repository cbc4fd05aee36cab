"""What the players hold."""

from domino_history.engine.kernel import word
from domino_history.engine.kernel.state import ANYONES, SUITS, Rules, Table


def shift(table: Table, seat: int, a: int, b: int, sign: int) -> None:
    """Give a seat the piece a-b (`sign` 1), or take it away (-1)."""
    held, own = table.held, seat * SUITS
    bit_a, bit_b = (a != b) << a, 1 << b  # a double is in its suit only once
    held[own + a] ^= bit_b
    held[own + b] ^= bit_a
    held[ANYONES + a] ^= bit_b
    held[ANYONES + b] ^= bit_a
    table.count[seat] += sign
    table.pips[seat] += sign * (a + b)


def holds(table: Table, seat: int, a: int, b: int) -> bool:
    return table.held[seat * SUITS + a] >> b & 1 != 0


def is_wild(rules: Rules, a: int, b: int) -> bool:
    return rules.wild_multiple != 0 and (a + b) % rules.wild_multiple == 0


def wild_halves(rules: Rules, table: Table, seat: int, near: int) -> int:
    """A bit for the other half of each wild piece that the seat holds in this suit."""
    halves = 0
    for far in range(-near % rules.wild_multiple, rules.highest + 1, rules.wild_multiple):
        halves |= 1 << far
    return halves & table.held[seat * SUITS + near]


def highest_double(rules: Rules, table: Table, seat: int) -> int:
    """The number on the seat's highest double, or -1."""
    for number in range(rules.highest, rules.lowest - 1, -1):
        if holds(table, seat, number, number):
            return number
    return -1


def best_piece(rules: Rules, table: Table, seat: int) -> int:
    """The seat's highest double, or the piece that takes its place."""
    double = highest_double(rules, table, seat)
    if double >= 0:
        return double << 4 | double
    best = 0
    for high in range(rules.lowest, rules.highest + 1):
        for low in range(rules.lowest, high):
            if holds(table, seat, high, low):
                best = max(best, rank(rules, high, low))
    return best & 255


def rank(rules: Rules, high: int, low: int) -> int:
    """A piece's claim to open the line, with the piece itself in the lowest byte."""
    pips = high + low if rules.no_double == word.HEAVIEST else 0
    return (32 if high == low else pips) << 8 | high << 4 | low
