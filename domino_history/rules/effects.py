"""What-ifs that can change nothing, and why."""

import warnings

from domino_history.errors import DominoWarning, Fault
from domino_history.rules.ruleset import Ruleset
from domino_history.rules.terms import Values


def warn_of_idle(before: Ruleset, after: Ruleset, what_ifs: Values) -> None:
    for name, value in what_ifs.items():
        if reason := no_effect(before, after, name):
            cause = f"{after.name}: the what-if '{name}={value}' changes nothing, because {reason}"
            warnings.warn(DominoWarning(Fault(cause)), stacklevel=4)


def no_effect(before: Ruleset, after: Ruleset, name: str) -> str:
    """Why a rule's new value makes no difference, among the other rules of `after`; empty if it can make one."""
    rule, values = after[name], after.values
    if rule.value == before[name].value:
        return "the game has that rule already"
    if rule.term.when and not rule.term.when.holds(values):
        return rule.term.when.otherwise
    word = {name: value.word for name, value in values.items()}
    undealt = after.set_size - after.hand_size * after.players
    stock = undealt - (word["opening"] == "turn-up")
    reserve = min(values["reserve"].number, before["reserve"].value.number if name == "reserve" else stock)
    if name in ("stuck", "reserve", "free-draw") and stock <= reserve:
        return "no piece is left that may be drawn"
    if name == "deal" and (after.hand_size, after.set_size) == (before.hand_size, before.set_size):
        return f"each player takes {after.hand_size} either way"
    if name == "rounding" and not {word["out-score"], word["block-score"]} & {"others-pips", "difference", "all-pips"}:
        return "no pips are scored at the end of a hand"
    always_by_double = word["leader"] == "highest-double" and (word["next-leader"] == "same-way" or _one_hand(after))
    if name == "no-double" and always_by_double and undealt < len(after.numbers):
        return "a double is always dealt"
    sums = range(2 * after.numbers[0], 2 * after.numbers[-1] + 1)
    multiples = [each.number for each in (rule.value, before[name].value) if name == "wild" and each.number]
    if multiples and all(pips % multiple for multiple in multiples for pips in sums):
        return "no piece of the set would be wild"
    return ""


def _one_hand(ruleset: Ruleset) -> bool:
    return not ruleset["next-leader"].term.applies(ruleset.values)
