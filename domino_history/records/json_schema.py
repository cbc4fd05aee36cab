"""A JSON Schema for records. It checks their keys and pinned rules; only a replay can judge the moves."""

from domino_history.files import Words
from domino_history.records.record import Record
from domino_history.rules import MAX_HANDS, VOCABULARY
from domino_history.rules.json_schema import Schema, by_rule, file_schema, value_schema
from domino_history.text import say


def record_schema() -> Schema:
    pinned = by_rule({name: value_schema(term) for name, term in VOCABULARY.items()})
    schema = file_schema(say("template.schema.record"), Record, {dict[str, Words]: pinned})
    schema["properties"]["hands"] |= {"type": "array", "minItems": 1, "maxItems": MAX_HANDS}
    return schema
