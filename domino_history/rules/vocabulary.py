"""Every rule that a ruleset can have, with its values. The sentences for them are in `text/en/rules.toml`."""

from typing import Any

from domino_history.errors import looked_up
from domino_history.rules.terms import Form, Term, Values

MAX_NUMBER = 15
MAX_PLAYERS = 12
MAX_HANDS = 1000


def _asks_for_a_double(values: Values) -> bool:
    return "highest-double" in (values["leader"].word, values["opening"].word)


def _has_many_hands(values: Values) -> bool:
    return str(values["match"]) != "1 hand" or (_may_end_on_a_pool(values) and values["last-pool"].word == "play-on")


def _draws(values: Values) -> bool:
    return values["stuck"].word == "draw"


def _sums_the_ends(values: Values) -> bool:
    return values["play-scoring"].word not in ("none", "equal-ends")


def _can_tie(values: Values) -> bool:
    return values["block-winner"].word != "nobody" or values["out-winner"].word == "lighter-side"


def _may_end_on_a_pool(values: Values) -> bool:
    pays = "counters" in (values["out-score"].word, values["block-score"].word)
    return values["match"].word != "point" and (pays or values["stake"].number > 0)


def _term(name: str, group: str, *forms: str | tuple[str, int, int], **options: Any) -> Term:
    """A form with numbers in it may come with their lowest and highest values."""
    built = (Form(name, form) if isinstance(form, str) else Form(name, *form) for form in forms)
    return Term(name, group, tuple(built), **options)


_SCORES = ("one-point", "others-pips", "difference", "all-pips", "counters", "pool")
_TERMS = (
    _term("set", "seats", ("{0}-{0} to {1}-{1}", 0, MAX_NUMBER)),
    _term("players", "seats", ("{all}", 2, MAX_PLAYERS)),
    _term("sides", "seats", "alone", "partners", default="alone"),
    _term("direction", "seats", "left", "right"),
    _term("deal", "start", ("{0} each", 1, 68), ("leave {0}", 0, 134), bare_number="{0} each"),
    _term("leader", "start", "lot", "highest-double"),
    _term("opening", "start", "turn-up", "any-piece", "highest-double"),
    _term("no-double", "start", "heaviest", "highest-half", default="heaviest", when=_asks_for_a_double),
    _term("next-leader", "start", "next-seat", "same-way", "winner", default="same-way", when=_has_many_hands),
    _term("matching", "play", "equal", ("sum {0}", 1, 2 * MAX_NUMBER)),
    _term("wild", "play", "none", ("multiples of {0}", 2, 2 * MAX_NUMBER), default="none"),
    _term("doubles", "play", "across", "in-line", default="across"),
    _term("ends", "play", "two", "cross", "spinner", default="two"),
    _term("stuck", "play", "pass", "draw"),
    _term("reserve", "play", "none", ("last {0}", 1, 134), default="none", when=_draws, bare_number="last {0}"),
    _term("free-draw", "play", "no", "yes", default="no", when=_draws),
    _term("extra-turn", "play", "none", "after-double", default="none"),
    _term("play-scoring", "play", "none", "fives", "threes", "threes-and-fives", "equal-ends", default="none"),
    _term("play-points", "play", "total", "one-each", default="total", when=_sums_the_ends),
    _term("stake", "scoring", "none", "{0} each", default="none", bare_number="{0} each"),
    _term("out-winner", "scoring", "player", "lighter-side"),
    _term("out-score", "scoring", *_SCORES),
    _term("block-winner", "scoring", "nobody", "fewest-pips", "without-double"),
    _term("block-score", "scoring", *_SCORES),
    _term("tie", "scoring", "no-winner", "fewest-pieces", "share", default="no-winner", when=_can_tie),
    _term("rounding", "scoring", "none", ("nearest {0}", 2, 100), default="none", bare_number="nearest {0}"),
    _term(
        "match", "match", ("{0} point(s)", 1, 100_000), ("{0} round(s)", 1, MAX_HANDS), ("{0} hand(s)", 1, MAX_HANDS)
    ),
    _term("last-pool", "match", "leave", "play-on", default="leave", when=_may_end_on_a_pool),
)

VOCABULARY = {term.name: term for term in _TERMS}


def term_named(name: str) -> Term:
    return looked_up("rule", name.strip().lower(), VOCABULARY)
