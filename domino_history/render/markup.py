"""Writing HTML and SVG so that text stays text."""

import re
from collections.abc import Iterable
from functools import lru_cache
from html import escape

from domino_history.text import fill, template


class Markup(str):
    """Text that is already markup. Any other string is escaped when it goes into an element."""

    def __html__(self) -> str:
        """The mark by which template engines, too, know it."""
        return self


def element(name: str, /, *children: object, **attributes: object) -> Markup:
    """`element("p", "a < b", class_="note", data_step=3)`. Whatever is None or False is left out."""
    tag = f"<{name}"
    for key, value in attributes.items():
        if value is not None and value is not False:
            tag += _attribute(key, None if value is True else str(value))
    return Markup(f"{tag}>" if name == "input" else f"{tag}>{_written(children)}</{name}>")


@lru_cache(maxsize=1024)  # a table writes the same ones at every move
def _attribute(key: str, value: str | None) -> str:
    return f" {key.rstrip('_').replace('_', '-')}" + ("" if value is None else f'="{escape(value)}"')


def say_html(key: str, /, **values: object) -> Markup:
    """A sentence of the catalogue, whose values may be markup. Any other value is escaped."""
    return Markup(
        fill(template(key), values, lambda value: str(value) if hasattr(value, "__html__") else escape(str(value)))
    )


def unbroken(text: str) -> Markup:
    """A narrow column would otherwise break a piece's name at its hyphen."""
    parts = enumerate(re.split(r"(\d+-\d+)", text))
    return joined(element("span", part, style="white-space:nowrap") if at % 2 else part for at, part in parts)


def joined(*children: object) -> Markup:
    """Text, markup, or any nesting of them, as one piece of markup."""
    return Markup(_written(children))


def _written(children: Iterable[object]) -> str:
    parts = []
    for child in children:
        if child is None or child is False:
            continue
        if hasattr(child, "__html__"):
            parts.append(child.__html__())
        elif hasattr(child, "__iter__") and not isinstance(child, str):
            parts.append(_written(child))
        else:
            parts.append(escape(str(child), quote=False))
    return "".join(parts)
