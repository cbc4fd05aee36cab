"""One file has one meaning, with libyaml or without it."""

import random
import warnings

import pytest

from domino_history.errors import DominoWarning, FileError
from domino_history.files import collecting_faults, dialect, reading

SCRAPS = [*"-:[]{},|>&*!#'\"?%\\\t\t  \n\n\r\ufeff\x85aab1é", ": ", "- ", "a: ", "\n  ", "!!str ", "&a ", "*a", "|\n  "]
FRAMES = ["{}", "a: [{}]", "a: {{{}}}", "a: {}", "a:\n  {}", "a: |\n  {}", 'a: "{}"']


def parse(text):
    with collecting_faults():
        return reading.parse(text, "f")


def outcome(text):
    with warnings.catch_warnings(record=True, action="always") as warned:
        try:
            return parse(text), [str(each.message) for each in warned]
        except FileError as error:
            return error.faults


@pytest.mark.skipif(not dialect.LIBYAML, reason="there is only one parser here")
def test_random_text_is_read_alike(monkeypatch):
    rng = random.Random(0)
    texts = [rng.choice(FRAMES).format("".join(rng.choices(SCRAPS, k=rng.randint(1, 8)))) for _ in range(6000)]
    installed = list(map(outcome, texts))
    monkeypatch.setattr(dialect, "LIBYAML", None)
    assert [text for text, found in zip(texts, installed, strict=True) if outcome(text) != found] == []
    assert sum(isinstance(found, tuple) for found in installed) > 2000


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("a: {3: Was it wise?}", {"3": "Was it wise?"}),
        ("a: [6-4?, ok]", ["6-4?", "ok"]),
        ("a: b\n  \tc", "b c"),
        ("a: >#c\n  b", "b"),
        ('a: "b\\\tc"', "b\tc"),
        ("a: [b,\n\ufeffc]", ["b", "c"]),
        ("a: {b:[c]}", {"b": ["c"]}),
        ('a: "\\ud83c"', "?"),
    ],
)
def test_what_either_parser_reads_is_read(text, value, either_parser):
    assert parse(text) == {"a": value}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: é\r\nb: rule #4, p. 12", "f:2: YAML takes '#4, p. 12' for a comment; put the whole text in quotation"),
        ("a: 5-0\n  0-6 #3 5-2", "f:2: YAML takes '#3 5-2'"),
        ("a: #4\nb: c", "f:1: YAML takes '#4'"),
        ("a:\n- x #1", "f:2: YAML takes '#1'"),
        ("a: !? Daring", "f:1: YAML drops a first word that begins with !"),
    ],
)
def test_text_that_yaml_drops_is_warned_of(text, message, either_parser):
    with pytest.warns(DominoWarning, match=message):
        parse(text)


@pytest.mark.parametrize("text", ["a: b # 4 players", "a: b #four", "#1 first\na: b", 'a: "b" #4', "a: #1\n  - b"])
def test_ordinary_comments_are_left_alone(text, either_parser):
    assert outcome(text)[1] == []
