"""From a tree of text to dataclasses. A field `next_leader` is the key `next-leader`.

A fault is reported and replaced by an empty value, so that one pass finds them all. Strings keep their
place in the file, for the checks that follow; so does a dataclass, through `place_of`.
"""

import dataclasses
from collections.abc import Callable
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NewType, TypeVar, get_args, get_origin

from domino_history.errors import Fault, FileError, quoted, unknown
from domino_history.files.faults import gathering, place_of, report, warn
from domino_history.files.tree import Items, Keys, Node, Text, parse, placed, read_bytes

if TYPE_CHECKING:
    from cattrs import Converter

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]

#: Text that may also be given as a YAML list, whose items become its lines.
Words = NewType("Words", str)

#: The newest format of rule files and records that this release reads.
FORMAT = 1


def load(path: Path, shape: type[T]) -> T:
    """A whole file as `shape`: a dataclass, or a list, tuple or dict of them."""
    with gathering():
        return structure(parse(read_bytes(path), str(path)), shape)


def structure(node: Node, shape: type[T]) -> T:
    """Call it within `gathering`."""
    return _converter().structure(node, shape)


def require_format(tree: Node, kind: Literal["a record", "a rule file"]) -> None:
    """Stop at once at a file that is not ours or is too new: its other faults would only mislead."""
    if not isinstance(tree, Keys):
        raise FileError(Fault(f"this is not {kind}: expected keys such as 'format: {FORMAT}'", *tree.read_at))
    found = "a record" if "hands" in tree else "a rule file" if "date" in tree else kind
    if found != kind and not ("hands" in tree and "date" in tree):
        raise FileError(Fault(f"this is {found}, not {kind}", *tree.read_at))
    version = tree.get("format")
    if isinstance(version, Text) and version.strip() != str(FORMAT):
        cause = f"format {quoted(version)} is newer than this release or mistyped; it reads format {FORMAT}"
        raise FileError(Fault(cause, *version.read_at))


def keys_of(shape: Any) -> dict[str, dataclasses.Field[Any]]:
    """The keys that a file may give a dataclass."""
    return {field.name.replace("_", "-"): field for field in dataclasses.fields(shape) if field.init}


def required_keys(shape: Any) -> list[str]:
    return [
        key for key, field in keys_of(shape).items() if field.default is field.default_factory is dataclasses.MISSING
    ]


@cache
def _converter() -> "Converter":
    import cattrs  # slow to import, and the browser seldom needs it

    converter = cattrs.Converter(detailed_validation=False)
    converter.register_structure_hook(str, _text)
    converter.register_structure_hook(int, _number)
    converter.register_structure_hook(bool, _flag)
    converter.register_structure_hook(Words, _words)
    converter.register_structure_hook(StrEnum, _choice)
    converter.register_structure_hook_func(_generic(list, tuple), _sequence)
    converter.register_structure_hook_func(_generic(dict), _mapping)
    converter.register_structure_hook_factory(
        dataclasses.is_dataclass,
        lambda shape: _record(shape, cattrs.gen.make_dict_structure_fn(shape, converter)),
    )
    return converter


def _generic(*origins: object) -> Callable[[Any], bool]:
    return lambda shape: get_origin(shape) in origins


def _expect(node: Any, kind: type[Any], described: str) -> Any:
    """The node if it is of this kind, and otherwise an empty one. Nothing at all counts as empty."""
    if isinstance(node, kind):
        return node
    if node != "":
        found = quoted(node) if isinstance(node, str) else "a list" if isinstance(node, list) else "keys and values"
        report(node, f"expected {described}, found {found}")
    return placed(kind(), place_of(node))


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
        report(node, f"expected a whole number, found {quoted(text)}")
    return 0


def _flag(node: Any, _: Any) -> bool:
    word = _text(node).strip().lower()
    if word not in ("yes", "no", "true", "false"):
        report(node, f"expected yes or no, found {quoted(word)}")
    return word in ("yes", "true")


def _choice(node: Any, choices: type[StrEnum]) -> StrEnum:
    word = _text(node).strip().lower()
    if word in list(choices):
        return choices(word)
    if isinstance(node, Text):
        report(node, unknown(choices.__name__.lower(), word, map(str, choices)))
    return next(iter(choices))


def _sequence(node: Any, shape: Any) -> Any:
    items = _expect(node, Items, "a list")
    return get_origin(shape)(structure(item, get_args(shape)[0]) for item in items)


def _mapping(node: Any, shape: Any) -> Any:
    key, value = get_args(shape)
    keys = _expect(node, Keys, "keys and values")
    mapping = {}
    for name, item in keys.items():
        if (read := structure(name, key)) in mapping:
            warn(name, f"the key {quoted(name)} repeats an earlier one, and takes its place")
        mapping[read] = structure(item, value)
    return mapping


def _record(shape: Any, build: Hook) -> Hook:
    fields, required = keys_of(shape), required_keys(shape)

    def hook(node: Any, _: Any) -> Any:
        keys = _expect(node, Keys, f"keys such as {', '.join(list(fields)[:3])}")
        for key in keys:
            if key not in fields:
                report(key, unknown("key", key, fields))
        for key in required:
            if key not in keys and (keys is node or (isinstance(node, Text) and not node)):
                report(node, f"the key {key!r} is missing")
        given = dict.fromkeys(required, "") | {key: keys[key] for key in keys if key in fields}
        record = build({fields[key].name: value for key, value in given.items()}, shape)
        object.__setattr__(record, "read_at", place_of(node))
        return record

    return hook
