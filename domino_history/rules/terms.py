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
    """One way to fill in a rule. `{0}` and `{1}` stand for numbers, and `{all}` for a list of them."""

    rule: str
    pattern: str
    low: int = 1
    high: int = 1000

    @cached_property
    def word(self) -> str:
        """The pattern without its numbers: `round` for `{0} round(s)`, and `list` for `{all}`."""
        return "-".join(re.findall(r"[a-z]+", re.sub(r"\{\w+\}|\(s\)", "", self.pattern))) or "list"

    @property
    def example(self) -> str:
        return self.pattern.replace("(s)", "s").format("N", "M", all="N, M")

    @property
    def explanation(self) -> str:
        """The sentence, with N and M for its numbers."""
        return say(f"rules.{self.rule}.{self.word}.sentence", n="N", m="M", all=["N, M"])

    @property
    def regex(self) -> str:
        """Matches the form in lower case, with any spaces or hyphens between its words."""
        parts = [part.replace("(s)", "s?") for part in re.split(r"[ -]", self.pattern)]
        return re.sub(r"\{\d\}", r"[0-9]{1,6}", "[ -]+".join(parts)).replace("{all}", _LIST)


_LIST = r"[0-9]{1,6}(?:(?:,? or |, ?| )[0-9]{1,6})*"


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
    def meaning(self) -> "Value":
        """What it says of the game, for comparing: which number of players comes first says nothing."""
        return Value(self.form, tuple(sorted(self.numbers)))

    @property
    def brief(self) -> str:
        """A few words, for a cell of a table."""
        return self._say("brief")

    @property
    def sentence(self) -> str:
        return self.meaning._say("sentence")

    def __str__(self) -> str:
        """The value as a rule file writes it."""
        text = self.form.pattern.format(*self.numbers, all=", ".join(map(str, self.numbers)))
        return text.replace("(s)", "" if self.numbers == (1,) else "s")

    def _say(self, part: str) -> str:
        numbers = dict(zip("nm", self.numbers, strict=False))
        return say(f"rules.{self.form.rule}.{self.word}.{part}", all=self.numbers, **numbers)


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
            if re.fullmatch(form.regex, typed):
                return self._with_numbers(form, [int(n) for n in re.findall(r"[0-9]+", typed)], text)
        raise UsageError(f"{self.name}: {unknown('value', text, [form.example for form in self.forms])}")

    def _with_numbers(self, form: Form, numbers: list[int], text: str) -> Value:
        if not all(form.low <= number <= form.high for number in numbers):
            raise UsageError(say("errors.ruleset.out-of-range", name=self.name, text=text, form=form))
        if "{all}" in form.pattern:
            return Value(form, tuple(dict.fromkeys(numbers)))
        slots = sorted(set(zip(re.findall(r"\{\d\}", form.pattern), numbers, strict=True)))
        if len(slots) > len(dict(slots)):
            raise UsageError(say("errors.ruleset.not-of-the-form", name=self.name, text=text, form=form))
        return Value(form, tuple(number for _, number in slots))
