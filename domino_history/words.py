"""Small turns of English that every layer needs."""

from collections.abc import Iterable


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(things: Iterable[object], last_gap: str = " and ") -> str:
    """`1, 2 and 3`, of at least one thing."""
    *most, last = map(str, things)
    return ", ".join(most) + last_gap + last if most else last
