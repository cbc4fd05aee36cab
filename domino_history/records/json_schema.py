"""JSON Schemas for rule files and records, so that an editor can complete and check one as it is typed.

They are generated from the vocabulary and the dataclasses that the loader fills. They check keys, values and
evidence in their plain lower-case spelling; whether the game can be played is left to the loader.
"""

from collections.abc import Mapping
from enum import StrEnum
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

from domino_history.archive.sources import RULE_STATUSES, Status
from domino_history.files import FORMAT, Words, keys_of
from domino_history.files.typed import required_keys
from domino_history.records.players import BY_SEAT
from domino_history.records.record import Record
from domino_history.rules import MAX_HANDS, VOCABULARY, Term
from domino_history.rules.rulefile import RuleEntry, RuleFile
from domino_history.rules.terms import Form
from domino_history.text import say

Schema = dict[str, Any]

# The loader reads every scalar as text, but an editor sees `1762` as a number and `no` as a boolean.
_TEXT: Schema = {"type": ["string", "number", "boolean"]}
_SCALARS: dict[object, Schema] = {
    str: _TEXT,
    int: {"type": "integer", "minimum": 0},
    bool: {"enum": ["yes", "no", True, False]},
    Words: {"anyOf": [_TEXT, {"type": "array", "items": {"anyOf": [_TEXT, {"type": "array", "items": _TEXT}]}}]},
}


def rule_file_schema() -> Schema:
    rules = _by_rule({name: _rule(term) for name, term in VOCABULARY.items()})
    schema = _file_schema(
        say("template.schema.rule-file"), RuleFile, {dict[str, RuleEntry]: {"$ref": "#/definitions/rules"}}
    )
    rule = _schema(RuleEntry, {Status: {"enum": [status.value for status in RULE_STATUSES]}})
    return schema | {"definitions": {"rules": rules, "rule": rule | _evidence()}}


def record_schema() -> Schema:
    values = _by_rule({name: _value_schema(term) for name, term in VOCABULARY.items()})
    schema = _file_schema(say("template.schema.record"), Record, {dict[str, Words]: values})
    schema["properties"]["hands"] |= {"type": "array", "minItems": 1, "maxItems": MAX_HANDS}
    hand = schema["properties"]["hands"]["items"]
    for key in BY_SEAT:
        entry = {"anyOf": [hand["properties"][key]["items"], {"type": "null"}]}
        hand["properties"][key] = {"type": ["array", "object"], "items": entry, "additionalProperties": entry}
    hand["properties"]["leader"] = {"anyOf": [hand["properties"]["leader"], {"type": "string"}]}
    schema["properties"]["players"] = {"anyOf": [schema["properties"]["players"], {"type": "string"}]}
    with_deals = {"properties": {"hands": {"items": {"required": hand.pop("required")}}}}
    schema["anyOf"] = [{"required": ["players"]}, with_deals]
    return schema


def _file_schema(title: str, shape: type, special: Mapping[object, Schema]) -> Schema:
    """The schema of a file that is read as the dataclass `shape`. `special` has the schemas of some of its types."""
    schema = _schema(shape, special)
    schema["properties"]["format"] = {"const": FORMAT}
    return {"$schema": "http://json-schema.org/draft-07/schema#", "title": title, **schema}


def _by_rule(schemas: Mapping[str, Schema]) -> Schema:
    """A mapping whose keys are the names of rules."""
    properties = {name: {"description": VOCABULARY[name].label, **schema} for name, schema in schemas.items()}
    return {"type": ["object", "null"], "properties": properties, "additionalProperties": False}


def _value_schema(term: Term) -> Schema:
    return {"anyOf": [{"description": form.explanation, **_form(form)} for form in term.forms]}


def _form(form: Form) -> Schema:
    if "{" not in form.pattern:
        flag = {"yes": [True], "no": [False]}.get(form.pattern, [])
        return {"enum": [form.pattern, *flag]}
    text = {"type": "string", "pattern": f"^(?:{form.regex})$", "examples": [form.example]}
    if form.pattern != "{all}":
        return text
    number = {"type": "integer", "minimum": form.low, "maximum": form.high}
    return {"anyOf": [text, number, {"type": "array", "items": number, "minItems": 1}]}


def _rule(term: Term) -> Schema:
    return {"allOf": [{"$ref": "#/definitions/rule"}], "properties": {"value": _value_schema(term)}}


def _evidence() -> Schema:
    """The keys that each status calls for."""
    cited = ["source", "place"]
    needs = dict.fromkeys(RULE_STATUSES, cited) | {Status.INFERRED: [*cited, "note"], Status.EDITORIAL: ["by", "note"]}
    return {
        "allOf": [
            {
                "if": {"properties": {"status": {"const": status.value}}, "required": ["status"]},
                "then": {"required": keys},
            }
            for status, keys in needs.items()
        ]
    }


def _schema(shape: Any, special: Mapping[object, Schema]) -> Schema:
    """A list or mapping may be null, which is how an editor sees a key with nothing under it."""
    origin, arguments = get_origin(shape), get_args(shape)
    if known := special.get(shape) or _SCALARS.get(shape):
        return known
    if origin in (Union, UnionType):
        return {"anyOf": [_schema(option, special) for option in arguments if option is not NoneType]}
    if origin in (list, tuple):
        return {"type": ["array", "null"], "items": _schema(arguments[0], special)}
    if origin is dict:
        keys = {"propertyNames": {"pattern": "^[0-9]+$"}} if arguments[0] is int else {}
        return {"type": ["object", "null"], "additionalProperties": _schema(arguments[1], special), **keys}
    if issubclass(shape, StrEnum):
        return {"enum": [choice.value for choice in shape]}
    return {
        "type": "object",
        "properties": {key: _schema(field.type, special) for key, field in keys_of(shape).items()},
        "required": required_keys(shape),
        "additionalProperties": False,
    }
