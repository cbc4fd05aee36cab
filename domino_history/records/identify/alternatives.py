"""Other rules for a match's own game, under which a move that it refuses would be allowed."""

from dataclasses import replace

from domino_history.engine import Hand, Match
from domino_history.errors import IllegalMove
from domino_history.files import Words
from domino_history.records.identify.nearest import fewest_changes
from domino_history.records.identify.trials import Change, Steps, Trial, Trials, other_readings
from domino_history.records.loading import unjudged
from domino_history.records.parsing import ParsedHand
from domino_history.records.record import Record
from domino_history.rules import Ruleset

__all__ = ["allowing", "allowing_record", "other_readings"]


def allowing(match: Match, move: str, seat: int = 0) -> Steps[list[Change]]:
    """The rules under which the whole match replays with one more move, written as in a record, by this seat or any.

    They are other readings of its game if any will do, and otherwise the smallest what-ifs on top of its rules.
    Each `Change.match` ends with the move; `wording.offer` tells a change. Use `finish`, or take the steps in slices.
    """
    record, _ = unjudged(match)
    *earlier, last = record.hands
    leader = seat if seat and not match.hands[-1].moves else last.leader
    last = replace(last, moves=Words(f"{last.moves or ''} {move}"), leader=leader, left=(), scores=())
    _, hands = unjudged(replace(record, hands=(*earlier, last)))

    changes = yield from _smallest(match.ruleset, _KeepingSeats(hands, match.hands[-1], seat))
    for change in changes:
        change.match.headers, change.match.seed = dict(match.headers), match.seed
    return changes


def allowing_record(record: Record, ruleset: Ruleset) -> Steps[list[Change]]:
    """As `allowing`, for a record that these rules refuse anywhere."""
    return (yield from _smallest(ruleset, Trials(unjudged(record)[1], forced=False)))


class _KeepingSeats(Trials):
    """A record's moves name no seats, so other rules could give them to other players. Such rules will not do."""

    def __init__(self, hands: list[ParsedHand], before: Hand, seat: int) -> None:
        super().__init__(hands, forced=False)
        self.laid, self.seat = [(each.seat, each.piece) for each in before.line], seat

    def _replay(self, match: Match) -> Trial:
        if (trial := super()._replay(match)).error:
            return trial
        after = trial.match.hands[-1]
        mover = next((event.seat for event in after.events if event.step == len(after.moves)), 0)
        is_same = self.laid == [(each.seat, each.piece) for each in after.line[: len(self.laid)]]
        return (
            trial if is_same and self.seat in (0, mover) else replace(trial, error=IllegalMove(), move=trial.move - 1)
        )


def _smallest(ruleset: Ruleset, trials: Trials) -> Steps[list[Change]]:
    for others in other_readings(ruleset):
        changes = []
        for other in filter(trials.may_allow, others):
            trial = trials.replay(other)
            changes += [] if trial.error else [Change(trial.match, {})]
            yield
        if changes:
            return changes
    return [change for change in (yield from fewest_changes([ruleset], trials)) if change.what_if]
