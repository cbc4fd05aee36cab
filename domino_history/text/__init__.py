"""Every sentence that a reader sees, made from values under a key.

The key `events.played` is the entry `played` in `en/events.toml`. An entry is a `str.format` template, whose fields
may also be written as follows. Any of their words may hold further fields.

    {count:# piece|# pieces}   the singular or the plural, with `#` for the number
    {who:# wins|# win}         the same for a list of names; a third form, if given, is for the reader (`You`)
    {note:? ({note})|none}     the first words if the value is true, and otherwise the second, if any
    {seats:and}, {seats:or}    a list in words
    {name:quoted}              a user's text, cut short and with control characters spelt out
    {cause:capital}            with a capital letter; or, for `small`, without one
    {link:the rules}           where the value is a function, what it makes of the words
"""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

CATALOGUE = Path(__file__).with_name("en")

_FORMATTER = Formatter()


class You(str):
    """The reader's own name, which takes the second person."""


def say(key: str, /, **values: object) -> str:
    return fill(template(key), values)


def listed(things: Iterable[object], conjunction: str = "and") -> str:
    """`1, 2 and 3`, of at least one thing."""
    *most, last = map(str, things)
    return commas(most) + template(f"common.{conjunction}") + last if most else last


def commas(things: Iterable[object]) -> str:
    """`1, 2, 3`."""
    return template("common.comma").join(map(str, things))


@cache
def template(key: str) -> str:
    area, _, name = key.partition(".")
    return entries(area)[name]


@cache
def entries(area: str) -> dict[str, str]:
    """Each file is read when it is first needed. A browser is given JSON, which it reads many times as fast."""
    if (prepared := CATALOGUE / f"{area}.json").exists():
        return dict(json.loads(prepared.read_bytes()))
    import tomllib

    return dict(_flattened(tomllib.loads((CATALOGUE / f"{area}.toml").read_text(encoding="utf-8"))))


def fill(text: str, values: Mapping[str, object], escape: Callable[[Any], str] = str) -> str:
    """A template with its fields filled in. For HTML, `escape` makes each value safe; the template is trusted."""
    parts = []
    for literal, field, spec in _parsed(text):
        parts.append(literal)
        if field:
            value = values[field] if field in values else _FORMATTER.get_field(field, (), values)[0]
            parts.append(_field(value, spec, values, escape) if spec else escape(value))
    return "".join(parts)


def _field(value: Any, spec: str, values: Mapping[str, object], escape: Callable[[Any], str]) -> str:
    if spec in ("and", "or"):
        return listed(map(escape, value), spec)
    if spec == "quoted":
        return escape(repr(value[:60] + "…" if len(value) > 60 else str(value)))
    if spec in ("capital", "small"):
        return escape((value[:1].upper() if spec == "capital" else value[:1].lower()) + value[1:])
    forms = _forms(spec.removeprefix("?"))
    if spec.startswith("?"):
        return fill([*forms, ""][not value], {**values, "#": "#"}, escape)
    if len(forms) > 1:
        names = list(value) if isinstance(value, Iterable) and not isinstance(value, str) else None
        plural = str(len(names) if names else value) not in template("common.singular").split()
        form = forms[-1 if names and any(isinstance(name, You) for name in names) else plural]
        return fill(form, {**values, "#": listed(names) if names else value}, escape)
    if callable(value):
        return str(value(fill(spec, values, escape)))
    return format(value, spec).translate({ord(","): template("common.thousands"), ord("."): template("common.point")})


@cache
def _parsed(text: str) -> list[tuple[str, str | None, str]]:
    return [(literal, field, spec or "") for literal, field, spec, _ in _FORMATTER.parse(text)]


@cache
def _forms(spec: str) -> list[str]:
    """The words between the bars, with `#` made a field. The signs within other fields are left alone."""
    marked = (
        literal.replace("|", "\0").replace("#", "{#}") + (f"{{{field}:{inner}}}" if field else "")
        for literal, field, inner in _parsed(spec)
    )
    return "".join(marked).split("\0")


def _flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, entry in table.items():
        yield from _flattened(entry, f"{prefix}{name}.") if isinstance(entry, dict) else [(prefix + name, entry)]
