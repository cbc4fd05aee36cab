"""What a rule of the vocabulary is made of, and how its value is read from text."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from domino_history.errors import UsageError, unknown
from domino_history.text import say

DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))


@dataclass(frozen=True)
class Form:
    """One way to fill in a rule.

    `{0}`, `{1}` and `{2}` stand for numbers, and `{0}-{1}` for a piece. A list is `{all}` for numbers in any order,
    `{series}` for numbers whose order matters, and `{pieces}` for pieces.
    """

    rule: str
    pattern: str
    low: int = 1
    high: int = 1000

    @cached_property
    def word(self) -> str:
        """The pattern without its numbers: `round` for `{0} round(s)`, and `list` where nothing else is left."""
        return "-".join(re.findall(r"[a-z]+", re.sub(r"\{\w+\}|\(s\)", "", self.pattern))) or "list"

    @property
    def example(self) -> str:
        return self.pattern.replace("(s)", "s").format(*"NMK", all="N, M", series="N, M", pieces="N-M, …")

    @property
    def explanation(self) -> str:
        """The sentence, with N, M and K for its numbers."""
        return say(f"rules.{self.rule}.{self.word}.sentence", n="N", m="M", k="K", all=["N, M"], pieces=["N-M"])

    @property
    def regex(self) -> str:
        """Matches the form in lower case, with any spaces or hyphens between its words."""
        parts = [part.replace("(s)", "s?") for part in re.split(r"[ -]", self.pattern)]
        return re.sub(r"\{(\w+)\}", lambda field: _LISTS.get(field[1], _NUMBER), "[ -]+".join(parts))


_NUMBER = "[0-9]{1,6}"
_PIECE = f"{_NUMBER} ?[-|:/] ?{_NUMBER}"
MAX_SERIES = 20
_LISTS = {
    "all": f"{_NUMBER}(?:(?:,? or | to |, ?| ){_NUMBER})*",
    "series": f"{_NUMBER}(?:(?:,? and |, ?| ){_NUMBER}){{0,{MAX_SERIES - 1}}}",
    "pieces": f"{_PIECE}(?:(?:,? and |, ?| ){_PIECE})*",
}


class Value(NamedTuple):
    form: Form
    numbers: tuple[int, ...] = ()

    @property
    def word(self) -> str:
        return self.form.word

    @property
    def number(self) -> int:
        return self.numbers[0] if self.numbers else 0

    @property
    def pieces(self) -> list[tuple[int, int]]:
        """The pieces that it names, each with its higher half first."""
        pattern = self.form.pattern
        halves = self.numbers if "{pieces}" in pattern else self.numbers[:2] if "{0}-{1}" in pattern else ()
        return list(zip(halves[::2], halves[1::2], strict=True))

    @property
    def meaning(self) -> "Value":
        """What it says of the game, for comparing: which number of players comes first says nothing."""
        return Value(self.form, tuple(sorted(self.numbers))) if "{all}" in self.form.pattern else self

    @property
    def brief(self) -> str:
        """A few words, for a cell of a table."""
        return self._say("brief")

    @property
    def sentence(self) -> str:
        return self.meaning._say("sentence")

    def with_number(self, at: int, number: int) -> "Value":
        """Unchecked: `Term.read` of its text says whether it is a value."""
        return Value(self.form, (*self.numbers[:at], number, *self.numbers[at + 1 :]))

    def __str__(self) -> str:
        """The value as a rule file writes it."""
        numbers = ", ".join(map(str, self.numbers))
        text = self.form.pattern.format(*self.numbers, all=numbers, series=numbers, pieces=", ".join(self._written))
        return text.replace("(s)", "" if self.numbers == (1,) else "s")

    @property
    def _written(self) -> list[str]:
        return [f"{high}-{low}" for high, low in self.pieces]

    def _say(self, part: str) -> str:
        numbers = dict(zip("nmk", self.numbers, strict=False))
        return say(f"rules.{self.form.rule}.{self.word}.{part}", all=self.numbers, pieces=self._written, **numbers)


Values = Mapping[str, Value]


@dataclass(frozen=True)
class Term:
    """A question that a ruleset answers."""

    name: str
    group: str
    forms: tuple[Form, ...]
    default: str | None = None
    """What a file that is silent plays. It never changes, so that old files keep their results."""
    when: Callable[[Values], bool] | None = None
    """The rule is in force only when this holds of the others."""
    bare_number: str = ""
    """The pattern that a number by itself stands for, where that is clear."""
    is_optional: bool = False
    """Its default goes without saying: a game's rules do not tell it, and a saved record leaves it out."""

    @property
    def label(self) -> str:
        return say(f"rules.{self.name}.label")

    @property
    def topic(self) -> str:
        """The heading of its group."""
        return say(f"rules.topic.{self.group}")

    def applies(self, values: Values) -> bool:
        return self.when is None or self.when(values)

    def read(self, text: str) -> Value:
        typed = " ".join(text.translate(DASHES).lower().split())
        typed = {"true": "yes", "false": "no"}.get(typed, typed)  # as JSON says them
        if typed.isdecimal() and self.bare_number:
            typed = "none" if typed == "0" and self.default == "none" else self.bare_number.format(typed)
        for form in self.forms:
            if "{all}" in form.pattern:
                typed = re.sub(r"\b([0-9]{1,2}) ?(?:to|-) ?([0-9]{1,2})\b", _written_out, typed)
            if re.fullmatch(form.regex, typed):
                return self._with_numbers(form, [int(n) for n in re.findall(r"[0-9]+", typed)], text)
        raise UsageError(f"{self.name}: {unknown('value', text, [form.example for form in self.forms])}")

    def _with_numbers(self, form: Form, numbers: list[int], text: str) -> Value:
        if not all(form.low <= number <= form.high for number in numbers):
            raise UsageError(say("errors.ruleset.out-of-range", name=self.name, text=text, form=form))
        if "{all}" in form.pattern:
            return Value(form, tuple(dict.fromkeys(numbers)))
        if "{series}" in form.pattern:
            return Value(form, tuple(numbers))
        if "{pieces}" in form.pattern:
            pieces = {(max(pair), min(pair)) for pair in zip(numbers[::2], numbers[1::2], strict=True)}
            return Value(form, tuple(half for piece in sorted(pieces) for half in piece))
        slots = sorted(set(zip(re.findall(r"\{\d\}", form.pattern), numbers, strict=True)))
        if len(slots) > len(dict(slots)):
            raise UsageError(say("errors.ruleset.not-of-the-form", name=self.name, text=text, form=form))
        numbers = [number for _, number in slots]
        if "{0}-{1}" in form.pattern:
            numbers[:2] = sorted(numbers[:2], reverse=True)
        return Value(form, tuple(numbers))


def _written_out(run: re.Match[str]) -> str:
    """`2 to 4` as `2 3 4`, and `4 to 2` as `4 3 2`."""
    first, last = int(run[1]), int(run[2])
    return " ".join(map(str, range(first, last + 1) if first <= last else range(first, last - 1, -1)))
