"""Encoding a ruleset as the kernel's `RuleCodes`."""

from functools import lru_cache

from domino_history.engine.kernel import codes
from domino_history.engine.kernel.state import RuleCodes
from domino_history.rules import Ruleset


def encode(ruleset: Ruleset) -> RuleCodes:
    return _encode(id(ruleset), ruleset)  # by identity, or every new hand might compare two rulesets rule by rule


@lru_cache(maxsize=256)
def _encode(identity: int, ruleset: Ruleset) -> RuleCodes:
    values, match = ruleset.values, ruleset.values["match"]
    draws = values["stuck"].word == "draw"
    numbers = {
        "lowest": ruleset.numbers[0],
        "highest": ruleset.numbers[-1],
        "size": ruleset.set_size,
        "players": ruleset.players,
        "sides": ruleset.sides,
        "hand_size": ruleset.hand_size,
        "match_sum": values["matching"].number,
        "wild_multiple": values["wild"].number,
        "drawable": max(1, ruleset.set_size - values["reserve"].number) if draws else 0,
        "stake_each": values["stake"].number,
        "round_to": values["rounding"].number,
        "target": match.number if match.word == "point" else 0,
        "hands": match.number * (ruleset.players if match.word == "round" else 1),
    }
    words = {field: values[field.replace("_", "-")] for field in RuleCodes.__slots__ if field not in numbers}
    assert not any(value.numbers for value in words.values()), words  # each number needs its line above
    return RuleCodes(**numbers, **{f: getattr(codes, v.word.upper().replace("-", "_")) for f, v in words.items()})
