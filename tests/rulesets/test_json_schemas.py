import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from domino_history.engine import Match
from domino_history.files import DATA
from domino_history.records.json_schema import record_schema, rule_file_schema
from domino_history.records.writing import write_record
from domino_history.rules.library import RULESETS, games
from domino_history.rules.template import new_rule_file

CASES = Path(__file__).parents[1] / "records" / "cases"
RULE_FILE = "{format: 1, title: Mine, date: 1850, %s}"
CITED = "status: attested, source: strutt-1801, place: p. 1"


def faults(schema, text):
    """As an editor sees the two: the schema as JSON, and the file with YAML's usual types."""
    validator = Draft7Validator(json.loads(json.dumps(schema)))
    data = json.loads(json.dumps(yaml.safe_load(text), default=str))
    return [error.message for error in validator.iter_errors(data)]


@pytest.mark.parametrize("schema", [rule_file_schema, record_schema])
def test_it_is_a_valid_schema(schema):
    Draft7Validator.check_schema(schema())


def test_the_shipped_rule_files_and_the_templates_pass():
    texts = [path.read_text(encoding="utf-8") for path in RULESETS.glob("*.yaml")]
    schema = rule_file_schema()
    for text in (*texts, new_rule_file("mine", None), new_rule_file("mine", "modern-draw")):
        assert faults(schema, text) == []


@pytest.mark.parametrize("folder", [DATA / "archive" / "hands", CASES])
def test_the_shipped_records_pass(folder):
    found = {path.name: faults(record_schema(), path.read_text(encoding="utf-8")) for path in folder.glob("*.yaml")}
    assert found and found == {name: [] for name in found}


def test_a_record_of_what_was_seen_passes():
    hands = "[{deal: {Ann: 6-6, Bo: unknown}, leader: Ann, scores: [5, -5]}, {left: [null, 6-6]}]"
    assert faults(record_schema(), f"{{format: 1, players: [Ann, Bo], date: today, hands: {hands}}}") == []


def test_saved_records_pass():
    for game in games():
        match = Match(game.ruleset(), seed=1)
        match.deal()
        assert faults(record_schema(), write_record(match)) == []


@pytest.mark.parametrize(
    "rule", ["players: {value: [2, 4], %s}", "players: {value: 2, %s}", "free-draw: {value: no, %s}"]
)
def test_values_that_yaml_gives_a_type_pass(rule):
    assert faults(rule_file_schema(), RULE_FILE % f"rules: {{{rule % CITED}}}") == []


@pytest.mark.parametrize(
    "keys",
    [
        "titel: Mine",
        "look: ivory",
        "base: {variant: yes}",
        "sources: [{id: mine}]",
        "for-players: {two: {}}",
        "readings: {mine: {rules: {}}}",
        f"rules: {{stuk: {{value: pass, {CITED}}}}}",
        f"rules: {{stuck: {{value: wait, {CITED}}}}}",
        f"rules: {{deal: {{value: seven each, {CITED}}}}}",
        f"rules: {{players: {{value: 1, {CITED}}}}}",
        f"for-players: {{2: {{deal: {{value: 7, {CITED}}}}}}}",
        f"readings: {{mine: {{summary: Mine., rules: {{stuck: {{value: wait, {CITED}}}}}}}}}",
        "rules: {stuck: {value: pass, status: likely}}",
        "rules: {stuck: {value: pass, status: opinion, source: strutt-1801, place: p. 1}}",
        "rules: {stuck: {value: pass, status: attested, source: strutt-1801}}",
        "rules: {stuck: {value: pass, status: inferred, source: strutt-1801, place: p. 1}}",
        "rules: {stuck: {value: pass, status: editorial, by: me}}",
    ],
)
def test_a_faulty_rule_file_fails(keys):
    assert len(faults(rule_file_schema(), RULE_FILE % keys)) == 1


@pytest.mark.parametrize(
    "text",
    [
        "{format: 2, hands: [{deal: [6-6, 5-5]}]}",
        "{format: 1, hands: []}",
        "{format: 1, hands: [{moves: 6-6}]}",
        "{format: 1, hands: [{deal: [6-6, 5-5], leader: [1]}]}",
        "{format: 1, hands: [{deal: [6-6, 5-5], notes: {first: A note.}}]}",
        "{format: 1, hands: [{deal: [6-6, 5-5]}], rules: {stuck: wait}}",
    ],
)
def test_a_faulty_record_fails(text):
    assert len(faults(record_schema(), text)) == 1
