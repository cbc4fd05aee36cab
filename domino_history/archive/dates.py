"""When something happened: a day, a month, a year, a range of them, or today."""

import calendar
import re
from dataclasses import dataclass
from datetime import date
from typing import Literal

from domino_history.errors import FileError
from domino_history.text import say


@dataclass(frozen=True)
class When:
    first: date
    last: date
    iso: str
    """As ISO 8601 writes it, as precisely as it is known: `1770-08`, `1764/1765`. Empty for today."""
    words: str

    @property
    def year(self) -> int:
        return self.first.year

    @property
    def is_today(self) -> bool:
        return not self.iso

    def __lt__(self, other: "When") -> bool:
        """Within a year, what is known only vaguely comes after what is known to the day."""
        return (self.year, self.last) < (other.year, other.last)

    def __str__(self) -> str:
        return self.words


#: Later than every date, and the same whenever the book is built.
TODAY = When(date.max, date.max, "", say("common.today"))


def read_date(text: str) -> When:
    if text.strip() == "today":
        return TODAY
    try:
        begins, is_range, ends = text.strip().partition(" to ")
        start = _point(begins)
        if not is_range:
            return start
        end = _point(ends)
    except ValueError:
        raise FileError(say("errors.archive.not-a-date", text=text)) from None
    if end.last < start.first:
        raise FileError(say("errors.archive.backward-range", text=text))
    return When(start.first, end.last, f"{start.iso}/{end.iso}", f"{start}–{end}")


def is_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def in_words(day: date, precision: Literal["day", "month"] = "day") -> str:
    return say(f"common.{precision}", day=day.day, month=say("common.months").split()[day.month - 1], year=day.year)


def _point(text: str) -> When:
    if not re.fullmatch(r"[0-9]{4}(-[0-9]{2}){0,2}", text):
        raise ValueError(text)
    match [int(part) for part in text.split("-")]:
        case [year]:
            return When(date(year, 1, 1), date(year, 12, 31), text, text)
        case [year, month]:
            first = date(year, month, 1)
            return When(first, first.replace(day=calendar.monthrange(year, month)[1]), text, in_words(first, "month"))
        case parts:
            day = date(*parts)
            return When(day, day, text, in_words(day))
