"""Questions and answers in a player's words or, where the catalogue has none, in those of the vocabulary."""

from domino_history.render.markup import Markup, say_html
from domino_history.rules import Term
from domino_history.rules.terms import Value
from domino_history.text import entries, say


def question_words(term: Term) -> str:
    is_worded = f"rule.{term.name}.ask" in entries("which")
    return say(f"which.rule.{term.name}.ask") if is_worded else say("which.ask-any", label=term.label)


def answer_words(value: Value, field: Markup | None = None) -> Markup:
    """`field` takes the place of the last number."""
    name, word = value.form.rule, value.word
    is_worded = f"rule.{name}.{word}" in entries("which")
    key = f"which.rule.{name}.{word}" if is_worded else f"rules.{name}.{word}.sentence"
    numbers = (*value.numbers[:-1], field) if field else value.numbers
    pieces = [f"{high}-{low}" for high, low in value.pieces]
    return say_html(key, all=numbers, pieces=pieces, **dict(zip("nmk", numbers, strict=False)))
