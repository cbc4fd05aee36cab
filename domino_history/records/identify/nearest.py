"""The fewest changes of rules under which a record replays.

The search deepens one change at a time, and is directed by conflicts, as in Reiter's hitting-set tree: a ruleset is
changed only in the rules that could lift its refusal. It first follows the changes that bring the replay on. If those
lead nowhere it tries every pair, since two changes may help only together.
"""

from collections.abc import Iterable
from typing import NamedTuple

from domino_history.engine import Match
from domino_history.errors import AmbiguousMove
from domino_history.records.identify.suspects import LEAD, Suspects
from domino_history.records.identify.trials import MAX_WORK, Change, Reach, Steps, Trial, Trials, WhatIf, way_of_playing
from domino_history.records.identify.values import oddness, values_of
from domino_history.rules import Ruleset
from domino_history.rules.game import revised

MAX_CHANGES = 5
MAX_ANSWERS = 12
_WORK_OF_A_CHANGE = 3


class _Pass(NamedTuple):
    changes: int
    work: int
    follows_all: bool = False


#: Only an enormous record uses up the work of a pass with two changes or fewer.
_PASSES = (
    *(_Pass(changes, 40 * MAX_WORK) for changes in range(3)),
    _Pass(2, 40 * MAX_WORK, follows_all=True),
    _Pass(3, MAX_WORK // 2),
    *(_Pass(changes, MAX_WORK // 4) for changes in range(4, MAX_CHANGES + 1)),
)


class _Node(NamedTuple):
    ruleset: Ruleset
    what_if: WhatIf
    reach: Reach
    blamed: str = ""
    """A rule that contradicts the others. The reach is then that of the rules before the latest change."""


def fewest_changes(rulesets: Iterable[Ruleset], trials: Trials) -> Steps[list[Change]]:
    """The answers all have the same number of changes, and are in the order of the rulesets."""
    search, roots, trials.work = _Search(trials), [], 0
    for ruleset in rulesets:
        is_seated = ruleset.players in ruleset["players"].value.numbers
        seating = {} if is_seated else dict(zip(["players"], values_of("players", [ruleset.players]), strict=False))
        roots.append(_Node(revised(ruleset, seating), seating, Trial(None, 1, 0, Match(ruleset, 0))))
    for count, work, follows_all in _PASSES:
        search.limit, search.follows_all = trials.work + work, follows_all
        yield from search.extend(roots, count)
        if search.found:
            order = [root.ruleset.name for root in roots]
            return (yield from search.answers(sorted(search.found, key=lambda node: order.index(node.ruleset.name))))
    return []


class _Search:
    def __init__(self, trials: Trials) -> None:
        self.trials, self.suspects = trials, Suspects(trials.hands)
        self.found: list[_Node] = []
        self.limit, self.follows_all = 0, False
        self._in_play: dict[object, Reach] = {}
        self._tried: dict[object, tuple[Reach, str]] = {}
        self._whole: dict[Reach, Trial] = {}

    def extend(self, untried: list[_Node], count: int, parent: _Node | None = None) -> Steps[None]:
        """Try these, and then change those that get furthest until they have `count` changes."""
        nodes = []
        for node in untried:
            if self.trials.work < self.limit and len(node.what_if) + len(self.suspects.certain(node.ruleset)) <= count:
                nodes.append(self._try(node))
                yield
        for node in sorted(nodes, key=lambda node: node.reach.progress, reverse=True):
            if not (node.blamed or node.reach.error):
                self.found.append(node)
                self.limit = min(self.limit, max(MAX_WORK * 2 // 3, self.trials.work + MAX_WORK // 4))  # for its equals
            elif len(node.what_if) < count and self.trials.work < self.limit and self._is_promising(node, parent):
                yield from self.extend(self._children(node, count), count, node)

    def _is_promising(self, node: _Node, parent: _Node | None) -> bool:
        if self.follows_all or not parent:
            return True
        return [*node.what_if][-1] in self.suspects.certain(parent.ruleset) or _brings_on(node, parent)

    def _children(self, node: _Node, count: int) -> list[_Node]:
        ruleset, trial, certain = node.ruleset, self._trial(node), self.suspects.certain(node.ruleset)
        names = [node.blamed] if node.blamed else self.suspects.rules(ruleset, trial)
        if node.blamed == "wild":  # there would be too many plays, which fewer ends would also mend
            names += ("ends", "later-doubles")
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
        self.trials.work += len(children)
        return children

    def _trial(self, node: _Node) -> Trial:
        """A refusal that is to be lifted is replayed, to see where it stands."""
        if isinstance(node.reach, Trial):
            return node.reach
        if node.reach not in self._whole:
            self._whole[node.reach] = self.trials.replay(node.ruleset)
        return self._whole[node.reach]

    def _try(self, node: _Node) -> _Node:
        ruleset, trials = node.ruleset, self.trials
        key = ruleset.name, frozenset(node.what_if.items())
        if key not in self._tried:
            trials.work += _WORK_OF_A_CHANGE
            blamed = next((name for name, _ in ruleset.contradictions()), "")
            self._tried[key] = node.reach if blamed else trials.like(ruleset) or self._reach(node), blamed
        return _Node(ruleset, node.what_if, *self._tried[key])

    def _reach(self, node: _Node) -> Reach:
        """Rules that have got past the lead share a refusal in play with others that differ only in their lead."""
        values, ruleset = node.ruleset.values, node.ruleset
        if node.reach.hand > 1 or node.reach.move < 2 or [*node.what_if][-1] in LEAD:
            return self.trials.replay(ruleset).reach
        # These take pieces from the stock, and so do bear on the play.
        takes = ruleset.draws_for_the_lead and values["named-piece"], values["opening"].word == "turn-up"
        key = way_of_playing(ruleset, (*LEAD, "redeal", "doubles", "play-scoring")), takes
        reach = self._in_play.get(key) or self.trials.replay(ruleset).reach
        # Two moves may contradict each other only because the lead ruled out some deals.
        is_plain = reach.error and not (reach.is_open or reach.error.earlier_move) and reach.rule not in ("", *LEAD)
        if is_plain and reach.hand == 1 and reach.move > 1:
            self._in_play[key] = reach
        return reach

    def answers(self, found: list[_Node]) -> Steps[list[Change]]:
        """The least odd, with one number for each form of a rule. Each is replayed under its very own rules."""
        least, distinct, answers = min(oddness(node.what_if) for node in found), dict[object, _Node](), []
        for node in found:
            if oddness(node.what_if) == least:
                distinct.setdefault((node.ruleset.name, *sorted((n, v.word) for n, v in node.what_if.items())), node)
        for ruleset, what_if, alike, _ in list(distinct.values())[:MAX_ANSWERS]:
            trial = (
                alike if isinstance(alike, Trial) and alike.match.ruleset is ruleset else self.trials.replay(ruleset)
            )
            if not trial.error:
                answers.append(Change(trial.match, {name: what_if[name] for name in ruleset.rules if name in what_if}))
            yield
        return answers


def _brings_on(child: _Node, parent: _Node) -> bool:
    """It gets further; stops only at a move that fits two ends; or gets as far, and breaks or needs another rule."""
    before, after, changed = parent.reach, child.reach, [*child.what_if][-1]
    if child.blamed:
        return child.blamed != parent.blamed
    if changed == "set" or (isinstance(after.error, AmbiguousMove) and not before.is_open):
        return True
    if parent.blamed or after.progress != before.progress:
        return after.progress >= before.progress
    return (after.rule != before.rule and not after.is_open) or changed in ("leader", "opening")
