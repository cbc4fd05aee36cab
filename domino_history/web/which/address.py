"""The answers as the page's address holds them: `#stuck=draw&players=4&match=unknown`."""

from urllib.parse import parse_qsl, urlencode

from domino_history.errors import UsageError
from domino_history.rules import Term, term_named
from domino_history.rules.nearness import COUNTS, Answers
from domino_history.rules.terms import Value
from domino_history.text import say

_UNKNOWN = "unknown"


def fragment(answers: Answers) -> str:
    return "#" + urlencode({name: said or _UNKNOWN for name, said in answers.items()})


def read_address(address: str) -> tuple[Answers, list[str]]:
    """The answers that can be read, and what is wrong with the rest."""
    answers, causes = {}, []
    for name, text in parse_qsl(address, keep_blank_values=True):
        try:
            term = term_named(name)
            answers[term.name] = _read(term, text)
        except UsageError as error:
            causes.append(str(error))
    return answers, causes


def _read(term: Term, text: str) -> Value | None:
    said = None if text == _UNKNOWN else term.read(text)
    if said and term.name in COUNTS and (said.form, len(said.numbers)) != (term.forms[0], 1):
        raise UsageError(say("which.not-a-count", name=term.name, text=text))
    return said
