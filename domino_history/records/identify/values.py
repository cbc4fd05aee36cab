"""The values of a rule that can be tried without knowing any record."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache

from domino_history.errors import UsageError
from domino_history.rules import VOCABULARY
from domino_history.rules.terms import Value, Values

#: Numbers that people play by. They are believed sooner than one that is made to fit a record.
_USUAL = {
    "set": ("0-0 to 6-6", "0-0 to 9-9", "0-0 to 12-12"),
    "stuck": ("draw up to 1", "draw up to 2", "draw up to 3"),
    "reserve": ("last 1", "last 2"),
    "later-doubles": ("take 1", "take 2", "take 3", "take 4"),
    "rounding": ("nearest 3", "nearest 5", "nearest 10", "one-for-each 5", "one-for-each 10"),
    "worth": ("0-0 counts 25", "0-0 counts 50"),
    "first-score": ("at least 10",),
    "clean-hand": ("times 2",),
    "stake": ("1 each",),
}


@cache
def usual_values(name: str) -> list[Value]:
    words = [form.pattern for form in VOCABULARY[name].forms if "{" not in form.pattern]
    return values_of(name, [*words, *_USUAL.get(name, ())])


def oddness(what_if: Values) -> int:
    """How many of its numbers were made to fit, leaving aside those that a deal states."""
    return sum(name not in ("players", "deal") and value not in usual_values(name) for name, value in what_if.items())


def values_of(name: str, texts: Iterable[object]) -> list[Value]:
    """Less any whose numbers are out of range."""
    return [value for text in texts if (value := _value(name, str(text)))]


@cache
def _value(name: str, text: str) -> Value | None:
    with suppress(UsageError):
        return VOCABULARY[name].read(text)
    return None
