"""What is changed between two rulesets, how well we know it, and how to get there one rule at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, combinations
from typing import NamedTuple

from domino_history.archive.sources import SUPPLIED, Status
from domino_history.engine.encoding import encode
from domino_history.rules import VOCABULARY, Rule, Ruleset
from domino_history.rules.game import with_rules
from domino_history.text import commas, say

MOST_JOINED = 3  # rules in a step, before all that remain are taken at once


class Changed(NamedTuple):
    """A rule that differs. It is None in a game where it does not arise."""

    name: str
    before: Rule | None
    after: Rule | None


@dataclass(frozen=True)
class Change:
    before: Ruleset
    after: Ruleset

    @cached_property
    def rules(self) -> list[Changed]:
        """The differences that can bear on play."""
        both, told = (self.before, self.after), in_play(self.before) | in_play(self.after)
        return [
            Changed(name, *(each[name] if bears_on_play(each, name) else None for each in both))
            for name in VOCABULARY
            if name in told and setting(self.before, name) != setting(self.after, name)
        ]

    @property
    def switched(self) -> list[str]:
        """The changed rules that both games have. Any other comes or goes with one of these."""
        return [name for name, before, after in self.rules if before and after]

    @property
    def label(self) -> str:
        """`When stuck → draw`."""
        steps = (say("analysis.study.step", term=VOCABULARY[n], value=setting(self.after, n)) for n in self.switched)
        return say("analysis.study.steps", steps=list(steps))

    @cached_property
    def is_nothing(self) -> bool:
        """Whether the two are played by the same rules, however those are worded, or differ only in idle ones."""
        one, other = self.before, self.after
        are_idle = (one.no_effect(name, other) and other.no_effect(name, one) for name in self.switched)
        return (one.players == other.players and all(are_idle)) or encode(one) == encode(other)

    @property
    def seating(self) -> str:
        """How the two differ in players, or else in sides; empty if they are alike."""
        for number in ("players", "sides"):
            before, after = getattr(self.before, number), getattr(self.after, number)
            if before != after:
                return say(f"analysis.study.seating.{number}", before=before, after=after)
        return ""

    @property
    def supplied(self) -> dict[Status, list[Rule]]:
        """The changed rules whose value, on one side or the other, is borrowed or editorial."""
        return supplied(rule for changed in self.rules for rule in (changed.before, changed.after) if rule)

    @property
    def supplied_around(self) -> dict[Status, list[Rule]]:
        """The same, of the rules that stay as they were."""
        changed = {each.name for each in self.rules}
        both = [*in_play(self.before).values(), *in_play(self.after).values()]
        return supplied(rule for rule in both if rule.name not in changed)

    @property
    def caveat(self) -> str:
        """What to say beside any figure for this change; empty if it rests on nothing that we supplied."""
        return f"{rests_on('change', self.supplied)} {rests_on('unchanged', self.supplied_around)}".strip()


def bears_on_play(ruleset: Ruleset, name: str) -> bool:
    """Whether a rule is in force, and changes more than the picture."""
    only_drawn = name == "direction" or (name == "doubles" and ruleset["play-scoring"].value.word == "none")
    return VOCABULARY[name].applies(ruleset.values) and not only_drawn


def in_play(ruleset: Ruleset) -> dict[str, Rule]:
    return {rule.name: rule for rule in ruleset if bears_on_play(ruleset, rule.name)}


def setting(ruleset: Ruleset, name: str) -> str:
    """A rule's value as it is played. The number of players is the one chosen, and not all that are allowed."""
    return str(ruleset.players) if name == "players" else ruleset[name].value.brief


def supplied(rules: Iterable[Rule]) -> dict[Status, list[Rule]]:
    """By status, with each rule once."""
    rules = list(rules)
    found = {status: {rule.name: rule for rule in rules if rule.status is status} for status in SUPPLIED}
    return {status: list(named.values()) for status, named in found.items() if named}


def rests_on(subject: str, by_status: dict[Status, list[Rule]]) -> str:
    """The sentence that says which values of ours something rests on; empty if there are none."""
    values = [
        say("analysis.study.values", status=status.label, rules=commas(rule.name for rule in rules))
        for status, rules in by_status.items()
    ]
    return say(f"analysis.study.rests-on.{subject}", values=values) if values else ""


def one_at_a_time(start: Ruleset, goal: Ruleset) -> Iterator[Ruleset]:
    """The games on the way from one to the other, ending with the goal.

    Rules change in the vocabulary's order, but one waits if it would make the game unplayable. Where none can change
    alone, the fewest that can do so change together. A rule that arises only because of another, as the reserve does
    with drawing, comes in with it.
    """
    now = start
    while waiting := Change(now, goal).switched:
        dormant = [name for name in VOCABULARY if not bears_on_play(now, name)]
        groups = chain.from_iterable(combinations(waiting, size + 1) for size in range(MOST_JOINED))
        tries = (with_rules(now, goal, [*names, *dormant]) for names in groups)
        step = next((each for each in tries if not any(each.contradictions())), goal)
        now = step if Change(step, goal).switched else goal
        yield now
