"""Other rules for a match's own game, under which a move that it refuses would be allowed."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from domino_history.engine import Hand, Match
from domino_history.errors import IllegalMove
from domino_history.files import Words
from domino_history.records.identify.nearest import Judge, fewest_changes
from domino_history.records.identify.trials import Change, Steps, Trial, try_rules
from domino_history.records.loading import unjudged
from domino_history.records.parsing import ParsedHand
from domino_history.records.record import Record
from domino_history.rules import Ruleset
from domino_history.rules.game import revised


def allowing(match: Match, move: str, seat: int = 0) -> Steps[list[Change]]:
    """The rules under which the whole match replays with one more move, written as in a record, by this seat or any.

    They are other readings of its game if any will do, and otherwise the smallest what-ifs on top of its rules.
    Each `Change.match` ends with the move; `wording.offer` tells a change. Use `finish`, or take the steps in slices.
    """
    record, _ = unjudged(match)
    *earlier, last = record.hands
    leader = seat if seat and not match.hands[-1].moves else last.leader
    last = replace(last, moves=Words(f"{last.moves or ''} {move}"), leader=leader)
    _, hands = unjudged(replace(record, hands=(*earlier, last)))

    def judge(ruleset: Ruleset) -> Trial:
        trial = try_rules(ruleset, hands, forced=False)
        if trial.error or _is_same_play(match.hands[-1], trial.match.hands[-1], seat):
            return trial
        return trial._replace(error=IllegalMove(), move=trial.move - 1)

    changes = yield from _smallest(match.ruleset, hands, judge)
    for change in changes:
        change.match.headers, change.match.seed = dict(match.headers), match.seed
    return changes


def allowing_record(record: Record, ruleset: Ruleset) -> Steps[list[Change]]:
    """As `allowing`, for a record that these rules refuse anywhere."""
    _, hands = unjudged(record)
    return (yield from _smallest(ruleset, hands, partial(try_rules, hands=hands, forced=False)))


def _is_same_play(before: Hand, after: Hand, seat: int) -> bool:
    """A record's moves name no seats, so other rules could give them to other players."""
    laid = [(each.seat, each.piece) for each in before.line]
    mover = next((event.seat for event in after.events if event.step == len(after.moves)), 0)
    return laid == [(each.seat, each.piece) for each in after.line[: len(laid)]] and seat in (0, mover)


def _smallest(ruleset: Ruleset, hands: list[ParsedHand], judge: Judge) -> Steps[list[Change]]:
    for others in other_readings(ruleset):
        changes = []
        for other in others:
            trial = judge(other)
            changes += [] if trial.error else [Change(trial.match, {})]
            yield
        if changes:
            return changes
    return [change for change in (yield from fewest_changes([ruleset], hands, judge)) if change.what_if]


def other_readings(ruleset: Ruleset) -> Iterator[list[Ruleset]]:
    """Its game with one reading switched on or off, then with two, and so on. Each keeps its what-ifs."""
    what_if = {rule.name: rule.value for rule in ruleset.what_ifs}
    others = [revised(variation, what_if) for variation in ruleset.game.variations(ruleset.players)]
    others = [other for other in others if other.values != ruleset.values and not any(other.contradictions())]
    for count in range(1, len(ruleset.game.readings) + 1):
        yield [other for other in others if len({*other.readings} ^ {*ruleset.readings}) == count]
