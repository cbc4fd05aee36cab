"""A small generator of our own, so that a seed gives the same deals plain, compiled and in the browser."""

from typing import Protocol

from domino_history.engine.kernel.state import Rules, Table

BITS = (1 << 63) - 1
MULTIPLIER = 3512401965023503517


class Dice(Protocol):
    """Whatever keeps the generator's state: a table, or a computer player."""

    random: int


def seed(dice: Dice, number: int, stream: int) -> None:
    """Start one of many independent streams. `number` is from 0 to `BITS`."""
    dice.random = scramble(scramble(number) ^ stream) | 1


def product(a: int, b: int) -> int:
    """The low 63 bits of a product. Compiled, a plain `*` that overflows has no defined result."""
    return a * b & BITS


def scramble(bits: int) -> int:
    bits = product(bits ^ 0x1E3779B97F4A7C15 ^ bits >> 30, 0x3F58476D1CE4E5B9)
    bits = product(bits ^ bits >> 27, 0x14D049BB133111EB)
    return bits ^ bits >> 31


def below(dice: Dice, limit: int) -> int:
    """A random number from 0 up to, and not including, `limit`."""
    dice.random = bits = product(dice.random, MULTIPLIER)
    return (bits >> 33) * limit >> 30


def shuffle(rules: Rules, table: Table) -> None:
    """Put the whole set on the table, in a random order."""
    pieces = table.pieces
    last = 0
    for high in range(rules.lowest, rules.highest + 1):
        for low in range(rules.lowest, high + 1):
            other = below(table, last + 1)
            pieces[last] = pieces[other]
            pieces[other] = high << 4 | low
            last += 1
