"""The smallest changes that let rules go together, or let a what-if have an effect."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress

from domino_history.errors import UsageError
from domino_history.rules.game import Ruleset, revised
from domino_history.rules.kin import weight
from domino_history.rules.terms import Value, Values
from domino_history.rules.usage import Usage
from domino_history.rules.vocabulary import VOCABULARY

NEAR, FAR = 4, 140
"""How far a number is moved in search of a cure: that of any rule, and that of a rule that is to blame."""


def cures(ruleset: Ruleset, usage: Usage, kept: Collection[str] = (), before: Ruleset | None = None) -> list[Values]:
    """Ways to make a ruleset playable, the smallest first.

    A rule that is `kept` may have only its numbers changed, and not back to what they were `before`.
    """
    blamed = [name for name, _ in ruleset.contradictions()]
    undoing = [before[name] for name in kept if before and before[name].value != ruleset[name].value]
    return _smallest(ruleset, usage, kept, blamed, lambda cured: all(cured[r.name].value != r.value for r in undoing))


def ways_to_take_effect(name: str, ruleset: Ruleset, before: Ruleset, usage: Usage) -> list[Values]:
    """Playable changes to other rules, after which it matters that this one differs from `before`."""
    found = _smallest(ruleset, usage, [name], (), lambda changed: not changed.no_effect(name, before))
    return [change for change in found if name not in change]


def _smallest(
    ruleset: Ruleset, usage: Usage, kept: Collection[str], blamed: Collection[str], wanted: Callable[[Ruleset], bool]
) -> list[Values]:
    """One change for each rule that will do alone.

    Failing that, the fewest rules to take from a documented game, or a change to each rule that is to blame.
    """

    def works(change: Values) -> bool:
        changed = revised(ruleset, change)
        return wanted(changed) and not any(changed.contradictions())

    def size(change: Values) -> tuple[int, bool, bool, int]:
        """Changing a number is less than changing a rule's kind."""
        changes_kind = any(value.form != ruleset[name].value.form for name, value in change.items())
        return len(change), change.keys().isdisjoint(blamed), changes_kind, sum(map(weight, change))

    def changes(name: str) -> Iterator[Values]:
        value = ruleset[name].value
        others = [] if name in kept else [other for other in usage.values(VOCABULARY[name]) if other != value]
        nearby = _renumbered(value, FAR if name in blamed else NEAR)
        return ({name: other} for values in (nearby, others) for other in values)

    def mends(change: Values) -> bool:
        return change.keys().isdisjoint(name for name, _ in revised(ruleset, change).contradictions())

    names = [name for name in VOCABULARY if name != "players"]
    found = [alone for name in names if (alone := next(filter(works, changes(name)), None))]
    if not found:
        lent = [
            {n: lender[n].value for n in names if n not in kept and lender[n].value != ruleset[n].value}
            for lender in usage.rulesets
        ]
        each_mended = dict(item for name in blamed for item in next(filter(mends, changes(name)), {}).items())
        for taken in (*lent, each_mended):
            if works(taken) and (change := _pared(taken, works)) not in found:
                found.append(change)
    found.sort(key=size)
    return [change for change in found if len(change) == len(found[0])]


def _renumbered(value: Value, reach: int) -> Iterator[Value]:
    """With one number changed, the nearest first."""
    for distance in range(1, reach + 1):
        for at, number in enumerate(value.numbers):
            for other in (number - distance, number + distance):
                if value.form.low <= other <= value.form.high:
                    with suppress(UsageError):
                        yield VOCABULARY[value.form.rule].read(str(value.with_number(at, other)))


def _pared(change: Values, works: Callable[[Values], bool]) -> Values:
    """Leave out rules for as long as the rest will do."""
    fewer = change
    for name in change:
        if works(rest := {other: value for other, value in fewer.items() if other != name}):
            fewer = rest
    return change if fewer is change else _pared(fewer, works)
