"""The commented rule file that a new game starts from."""

import textwrap
from collections.abc import Iterator
from itertools import groupby

import yaml

from domino_history.archive.sources import Status, sources
from domino_history.files.typed import FORMAT
from domino_history.rules import library
from domino_history.rules.game import Game, Look
from domino_history.rules.terms import Term
from domino_history.rules.vocabulary import VOCABULARY

#: With no base, the file starts as a plain game for two, with every rule in force written out.
_PLACEHOLDERS = {
    "set": "0-0 to 6-6",
    "players": "2",
    "sides": "alone",
    "direction": "left",
    "deal": "7 each",
    "leader": "lot",
    "opening": "any-piece",
    "next-leader": "next-seat",
    "matching": "equal",
    "doubles": "across",
    "stuck": "pass",
    "out-winner": "player",
    "out-score": "others-pips",
    "block-winner": "fewest-pips",
    "block-score": "difference",
    "tie": "no-winner",
    "match": "100 points",
}

_PLACEHOLDER = """\
  {name}:
    value: {value}
    status: editorial
    by: the template
    note: A placeholder, which no source has been consulted for."""

_FILE = """\
# A rule file for domino-history. It plays as it stands: edit it, and test it with `domino-history check`.
# Whatever follows a # is a comment. Indent with spaces, never with tabs.
format: {format}
{title}
date: today  # or a year, such as 1850, or a span, such as 1850 to 1860
look: modern  # how the pieces are drawn: {looks}
summary: A new game, not yet described.
# reconstruction: If the sources leave a real gap, say here what you had to supply.

{sources}
# To cite a text of your own, declare it. Only id and short are required; leave out what you do not know.
#
# sources:
#   - id: my-source
#     short: What a citation calls it
#     author: Family name, Given name
#     title: Its full title
#     first: 1850  # the date of its first edition
#     seen: 1860  # the date of the edition that you saw

{base}

# Each rule has a value, and a status that says how well it is known:
{statuses}
#
# An editorial rule needs `by` and `note`. Any other needs `source` and `place`, and an inferred one a `note` too:
#
#   stuck:
#     value: pass
#     status: attested
#     source: my-source
#     place: p. 12
#     note: Anything that a reader should know.
#
# Every rule is listed below with its values, in which N and M stand for numbers. Write a rule under its comment.
rules:
{rules}

# Rules that differ for one number of players:
#
# for-players:
#   2:
#     deal:
#       value: 6 each
#       status: attested
#       source: my-source
#       place: p. 12

# Alternatives that a reader can switch on:
#
# readings:
#   small-hands:
#     summary: Each player takes only four pieces.
#     rules:
#       deal:
#         value: 4 each
#         status: attested
#         source: my-source
#         place: p. 13
"""

_NO_BASE = """\
# To borrow every rule that you leave out from another game, name it (see `domino-history list`):
#
# base:
#   name: the-other-game
#   note: Why that game is the nearest."""

_BASE = """\
# Every rule that you leave out comes from this game, and is marked as borrowed.
# If your source describes your game as a variant of it, add `variant: yes`, with a `source` and a `place`."""


def new_rule_file(name: str, base: str | None = None) -> str:
    """A valid rule file that claims nothing. `base` is a ruleset's name, or the path of a file in the same folder."""
    lender = library.game(base) if base else None
    return _FILE.format(
        format=FORMAT,
        title=_as_yaml({"title": name}),
        looks=", ".join(Look),
        sources=_comment(f"The archive's sources can be cited as they are: {', '.join(sources())}."),
        base=f"{_BASE}\n{_as_yaml({'base': {'name': lender.name}})}" if lender else _NO_BASE,
        statuses="\n".join(_comment(f"  {status}: {status.meaning}") for status in Status),
        rules="\n\n".join(_rules(lender)),
    )


def _rules(lender: Game | None) -> Iterator[str]:
    for topic, terms in groupby(VOCABULARY.values(), lambda term: term.topic):
        yield f"  # ===== {topic} ====="
        for term in terms:
            values = (_comment(f"  {form.example}: {form.explanation}", "  ") for form in term.forms)
            yield "\n".join([_comment(f"{term.name} ({term.label})", "  "), *values, _present_value(term, lender)])


def _present_value(term: Term, lender: Game | None) -> str:
    if lender:
        lent = {count: lender.ruleset(count)[term.name].value for count in lender.player_counts}
        each = "; ".join(f"{value} for {count} players" for count, value in lent.items())
        values = set(lent.values())
        return _comment(f"Left out, it is: {values.pop() if len(values) == 1 else each}", "  ")
    left_out = term.default and _comment(f"Left out, it is: {term.default}", "  ")
    value = _PLACEHOLDERS.get(term.name)
    return "\n".join(filter(None, [left_out, value and _PLACEHOLDER.format(name=term.name, value=value)]))


def _comment(text: str, indent: str = "") -> str:
    hanging = "    " if text.startswith(" ") else ""
    return textwrap.fill(
        text, 116, initial_indent=f"{indent}# ", subsequent_indent=f"{indent}# {hanging}", break_on_hyphens=False
    )


def _as_yaml(keys: dict[str, object]) -> str:
    """Quoted where need be, so that a user's text stays text."""
    return yaml.safe_dump(keys, allow_unicode=True).rstrip("\n")
