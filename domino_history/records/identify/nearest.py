"""The fewest changes of rules under which a record replays.

The search deepens one change at a time, and is directed by conflicts, as in Reiter's hitting-set tree: a ruleset is
changed only in the rules that could lift its refusal, and is changed further only if that brought the replay on.
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from domino_history.engine import Match
from domino_history.records.identify.suspects import FIRST_HAND, Suspects, turns_on_the_score
from domino_history.records.identify.trials import Change, Steps, Trial, WhatIf, try_rules
from domino_history.records.identify.values import oddness, values_of
from domino_history.records.parsing import ParsedHand
from domino_history.rules import Ruleset
from domino_history.rules.game import revised

MAX_CHANGES = 5
MAX_ANSWERS = 12
#: The work allowed, in moves replayed. A limit on time would let the answer vary.
MAX_WORK = 40_000
_WORK_OF_A_DEAL, _WORK_OF_A_CHANGE = 20, 3

Judge = Callable[[Ruleset], Trial]


class _Node(NamedTuple):
    ruleset: Ruleset
    what_if: WhatIf
    trial: Trial
    blamed: str = ""
    """A rule that contradicts the others. The trial is then that of the rules before the latest change."""


def fewest_changes(
    rulesets: Iterable[Ruleset], hands: list[ParsedHand], judge: Judge | None = None
) -> Steps[list[Change]]:
    """The answers all have the same number of changes, and are in the order of the rulesets."""
    search, roots = _Search(hands, judge or partial(try_rules, hands=hands)), []
    for ruleset in rulesets:
        is_seated = ruleset.players in ruleset["players"].value.numbers
        seating = {} if is_seated else dict(zip(["players"], values_of("players", [ruleset.players]), strict=False))
        roots.append(_Node(revised(ruleset, seating), seating, Trial(Match(ruleset, 0), None, 1, 0)))
    for count in range(MAX_CHANGES + 1):
        yield from search.extend(roots, count)
        if search.found:
            order = [root.ruleset.name for root in roots]
            return (yield from search.answers(sorted(search.found, key=lambda node: order.index(node.ruleset.name))))
    return []


class _Search:
    def __init__(self, hands: list[ParsedHand], judge: Judge) -> None:
        self.judge, self.suspects = judge, Suspects(hands)
        self.found: list[_Node] = []
        self._work = 0
        self._tried: dict[object, _Node] = {}
        self._first_hands: dict[object, Trial] = {}

    def extend(self, untried: list[_Node], count: int, parent: _Node | None = None) -> Steps[None]:
        """Try these, and then change those that get furthest until they have `count` changes."""
        nodes = []
        for node in untried:
            if self._work < MAX_WORK and len(node.what_if) + len(self.suspects.certain(node.ruleset)) <= count:
                nodes.append(self._try(node))
                yield
        for node in sorted(nodes, key=lambda node: node.trial.progress, reverse=True):
            if not (node.blamed or node.trial.error):
                self.found.append(node)
            elif len(node.what_if) < count and self._work < MAX_WORK and (not parent or _brings_on(node, parent)):
                yield from self.extend(self._children(node, count), count, node)

    def _children(self, node: _Node, count: int) -> list[_Node]:
        ruleset, trial, certain = node.ruleset, node.trial, self.suspects.certain(node.ruleset)
        names = [node.blamed] if node.blamed else self.suspects.rules(ruleset, trial)
        if len(node.what_if) + len(certain) == count:
            names = [name for name in names if name in certain]
        # Once there is a likely answer, the other games are asked only about the same rules.
        if answered := {name for each in self.found if not oddness(each.what_if) for name in each.what_if}:
            names = [name for name in names if name in answered]
        children = [
            _Node(revised(ruleset, {name: value}), node.what_if | {name: value}, trial)
            for name in names
            if name not in node.what_if and ruleset[name].term.applies(ruleset.values)
            for value in self.suspects.values(name, ruleset, trial)
        ]
        self._work += len(children)
        return children

    def _try(self, node: _Node) -> _Node:
        key = node.ruleset.name, frozenset(node.what_if.items())
        if key not in self._tried:
            self._work += _WORK_OF_A_CHANGE
            blamed = next((name for name, _ in node.ruleset.contradictions()), "")
            self._tried[key] = node._replace(blamed=blamed, trial=node.trial if blamed else self._trial(node.ruleset))
        return self._tried[key]

    def _trial(self, ruleset: Ruleset) -> Trial:
        """Games that differ only in their scoring share one trial of a first hand."""
        values = ruleset.values
        names = values if turns_on_the_score(ruleset) else FIRST_HAND
        key = tuple(values[name] for name in names if ruleset[name].term.applies(values))
        if not (trial := self._first_hands.get(key)):
            trial = self.judge(ruleset)
            self._work += _WORK_OF_A_DEAL * trial.hand + sum(len(hand.moves) for hand in trial.match.hands)
            if trial.hand == 1:
                self._first_hands[key] = trial
        return trial

    def answers(self, found: list[_Node]) -> Steps[list[Change]]:
        """The least odd, with one number for each form of a rule. Each is replayed under its very own rules."""
        least, distinct, answers = min(oddness(node.what_if) for node in found), dict[object, _Node](), []
        for node in found:
            if oddness(node.what_if) == least:
                distinct.setdefault((node.ruleset.name, *sorted((n, v.word) for n, v in node.what_if.items())), node)
        for ruleset, what_if, *_ in list(distinct.values())[:MAX_ANSWERS]:
            if not (trial := self.judge(ruleset)).error:
                answers.append(Change(trial.match, {name: what_if[name] for name in ruleset.rules if name in what_if}))
            yield
        return answers


def _brings_on(child: _Node, parent: _Node) -> bool:
    """It gets further; or as far, but is refused for another reason or has a change that often needs a second."""
    before, after = parent.trial, child.trial
    if child.blamed:
        return child.blamed != parent.blamed
    if parent.blamed or after.progress != before.progress:
        return after.progress >= before.progress
    return after.rule != before.rule or list(child.what_if)[-1] in ("set", "leader", "opening")
