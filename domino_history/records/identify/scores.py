"""The scores that were written at the table, set against a game's: which rules would give them."""

from collections.abc import Iterator
from typing import NamedTuple

from domino_history.engine import Hand, Match
from domino_history.records.identify.trials import Change, Steps, Trials, WhatIf, other_readings
from domino_history.records.identify.values import oddness, usual_values, values_of
from domino_history.records.loading import unjudged
from domino_history.rules import VOCABULARY, Ruleset
from domino_history.rules.game import revised

MAX_WHAT_IFS = 3

_IN_PLAY = ("play-scoring", "play-points", "first-score", "doubles", "ends", "sides")
_SCORING = (*(name for name, term in VOCABULARY.items() if term.group in ("scoring", "bonuses")), *_IN_PLAY)


class Agreement(NamedTuple):
    """Hands by number. One whose score depends on an unseen piece may be in neither."""

    same: frozenset[int]
    different: frozenset[int]

    @property
    def rank(self) -> tuple[int, int]:
        return len(self.same), -len(self.different)


def agreement(match: Match) -> Agreement:
    same, different = set(), set()
    for hand in match.hands:
        pairs = _written_and_ours(hand)
        if hand.differs_from_written:
            different.add(hand.number)
        elif pairs and all(ours is not None for _, ours in pairs):
            same.add(hand.number)
    return Agreement(frozenset(same), frozenset(different))


def _written_and_ours(hand: Hand) -> list[tuple[int, int | None]]:
    pairs = zip(hand.written_by_side, hand.outcome.scores, strict=False) if hand.written_scores else ()
    return [(written, ours) for written, ours in pairs if written is not None]


def closest_reading(match: Match, trials: Trials) -> Steps[Match]:
    """The match under whichever of its game's readings give most of the written scores, with the fewest switched."""
    best = match
    for ruleset in (ruleset for others in other_readings(match.ruleset) for ruleset in others):
        if agreement(best).different and trials.may_allow(ruleset):
            if not (trial := trials.replay(ruleset)).error and agreement(trial.match).rank > agreement(best).rank:
                best = trial.match
            yield
    return best


def explaining(match: Match) -> Steps[list[Change]]:
    """Other rules for a match's game that would give the scores written, where those differ from ours.

    They are readings if any will do, and otherwise single what-ifs. They mend as many hands as can be, and spoil none.
    `wording.explanations` tells them. Use `finish`, or take the steps in slices.
    """
    ours, ruleset = agreement(match), match.ruleset
    if not ours.different:
        return []
    trials = Trials(unjudged(match)[1])
    found, most = list[Change](), 1
    tiers = [[(other, WhatIf()) for other in others] for others in other_readings(ruleset)]
    what_ifs = list(_what_ifs(match))
    tiers += [[(revised(ruleset, each), each) for each in what_ifs if oddness(each) == odd] for odd in (0, 1)]
    for tier in tiers:
        changes, least = list[Change](), most + bool(found)  # a larger change must mend more
        for other, what_if in tier if least <= len(ours.different) else ():
            if trials.is_spent or any(other.contradictions()) or any(other.no_effect(n, ruleset) for n in what_if):
                continue
            trial = trials.replay(other)
            yield
            theirs = agreement(trial.match)
            mended = len(theirs.same & ours.different)
            if not trial.error and theirs.different <= ours.different and ours.same <= theirs.same and mended >= least:
                changes, least = [*(changes if mended == least else ()), Change(trial.match, what_if)], mended
        if changes:
            found, most = changes, least
    return found[:MAX_WHAT_IFS] if found and found[0].what_if else found


def _what_ifs(match: Match) -> Iterator[WhatIf]:
    pairs = (pair for hand in match.hands for pair in _written_and_ours(hand))
    wrong = [(written, ours) for written, ours in pairs if ours is not None and written != ours]
    gaps = _believable([abs(written - ours) for written, ours in wrong])
    amounts = _believable([abs(written) for written, _ in wrong])
    for name in _SCORING:
        values = [*usual_values(name), *values_of(name, _with_amounts(name, match.ruleset, gaps, amounts))]
        yield from ({name: value} for value in dict.fromkeys(values) if value != match.ruleset.values[name])


def _believable(numbers: list[int]) -> list[int]:
    """Some bonus or other would explain any slip of arithmetic, so a number must be round or come again."""
    return [number for number in dict.fromkeys(numbers) if number % 5 == 0 or numbers.count(number) > 2][:3]


def _with_amounts(name: str, ruleset: Ruleset, gaps: list[int], amounts: list[int]) -> list[int] | list[str]:
    if VOCABULARY[name].group == "bonuses":
        own = ruleset.values[name].number
        return [gap + own for gap in gaps] + [own - gap for gap in gaps if gap < own]
    if name == "worth":
        return [f"0-0 counts {gap}" for gap in gaps]
    return [f"{amount} points" for amount in amounts if name in ("out-score", "block-score")]
