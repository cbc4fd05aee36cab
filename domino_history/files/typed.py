"""From a tree of text to dataclasses. A field `next_leader` is the key `next-leader`.

A fault is reported and replaced by an empty value, so that one pass finds them all. Strings keep their
place in the file, for the checks that follow; so does a dataclass, through `place_of`.
"""

from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING, Any, NewType, TypeVar, get_args, get_origin

from domino_history.errors import unknown
from domino_history.files.faults import place_of, report, warn
from domino_history.files.tree import Items, Keys, Node, Text, placed
from domino_history.text import say

if TYPE_CHECKING:
    from cattrs import Converter

T = TypeVar("T")

#: Text that may also be given as a YAML list, whose items become its lines.
Words = NewType("Words", str)


def structure(node: Node, shape: type[T]) -> T:
    """Call it within `collecting_faults`."""
    return _converter().structure(node, shape)


@cache
def keys_of(shape: Any) -> dict[str, Any]:
    """The keys that a file may give a dataclass, each with its `dataclasses.Field`."""
    return {field.name.replace("_", "-"): field for field in fields(shape) if field.init}


@cache
def required_keys(shape: Any) -> list[str]:
    return [key for key, field in keys_of(shape).items() if field.default is field.default_factory is MISSING]


@cache
def _converter() -> "Converter":
    import cattrs  # slow to import, and the browser seldom needs it

    converter = cattrs.Converter(detailed_validation=False)
    for shape, hook in {str: _text, int: _number, bool: _flag, Words: _words, StrEnum: _choice}.items():
        converter.register_structure_hook(shape, hook)
    converter.register_structure_hook_func(_is_generic(list, tuple), _sequence)
    converter.register_structure_hook_func(_is_generic(dict), _mapping)
    converter.register_structure_hook_func(is_dataclass, _dataclass)
    return converter


def _is_generic(*origins: object) -> Callable[[Any], bool]:
    return lambda shape: get_origin(shape) in origins


def _expect(node: Any, kind: type[Any], shape: str, **details: object) -> Any:
    """The node if it is of this kind, and otherwise an empty one. Nothing at all counts as empty."""
    if isinstance(node, kind):
        return node
    if node != "":
        _report_shape(node, node, shape, **details)
    return placed(kind(), place_of(node))


def _report_shape(node: Any, found: Any, shape: str, **details: object) -> None:
    is_text, wanted = isinstance(found, str), say(f"errors.file.shape.{shape}", **details)
    found = found if is_text else say(f"errors.file.shape.{'list' if isinstance(found, list) else 'keys'}")
    report(node, say("errors.file.expected", wanted=wanted, found=found, text=is_text))


def _text(node: Any, _: Any = None) -> Any:
    return _expect(node, Text, "text")


def _words(node: Any, _: Any) -> Any:
    if not isinstance(node, Items):
        return _text(node)
    return placed(Text("\n".join(map(_word, node))), node.read_at)


def _word(node: Any) -> Any:
    """A list within the list is a piece that YAML has taken apart, such as `[5, 4]`."""
    return f"[{', '.join(map(_text, node))}]" if isinstance(node, Items) else _text(node)


def _number(node: Any, _: Any) -> int:
    text = _text(node).strip()
    if text.isdecimal() and len(text) < 20:
        return int(text)
    if isinstance(node, Text):
        _report_shape(node, text, "number")
    return 0


def _flag(node: Any, _: Any) -> bool:
    word = _text(node).strip().lower()
    if word not in ("yes", "no", "true", "false"):
        _report_shape(node, word, "flag")
    return word in ("yes", "true")


def _choice(node: Any, choices: type[StrEnum]) -> StrEnum:
    word = _text(node).strip().lower()
    if word in list(choices):
        return choices(word)
    if isinstance(node, Text):
        report(node, unknown(choices.__name__.lower(), word, map(str, choices)))
    return next(iter(choices))


def _sequence(node: Any, shape: Any) -> Any:
    items = _expect(node, Items, "list")
    return get_origin(shape)(structure(item, get_args(shape)[0]) for item in items)


def _mapping(node: Any, shape: Any) -> Any:
    key, value = get_args(shape)
    keys = _expect(node, Keys, "keys")
    mapping = {}
    for name, item in keys.items():
        if (read := structure(name, key)) in mapping:
            warn(name, say("errors.file.key-replaces", key=name))
        mapping[read] = structure(item, value)
    return mapping


def _dataclass(node: Any, shape: Any) -> Any:
    known, required = keys_of(shape), required_keys(shape)
    keys = _expect(node, Keys, "fields", keys=", ".join(list(known)[:3]))
    for key in keys:
        if key not in known:
            report(key, unknown("key", key, known))
    for key in required:
        if key not in keys and (keys is node or (isinstance(node, Text) and not node)):
            report(node, say("errors.file.key-missing", key=key))
    given = dict.fromkeys(required, "") | keys
    built = shape(**{field.name: structure(given[key], field.type) for key, field in known.items() if key in given})
    object.__setattr__(built, "read_at", place_of(node))
    return built
