"""What is unknown for other reasons than the pieces left: moves that were not recorded, and earlier hands' scores."""

from collections.abc import Sequence
from typing import NamedTuple

from domino_history.engine.events import Event, Unknown
from domino_history.engine.kernel import codes
from domino_history.engine.kernel.state import BLOCKED, RuleCodes
from domino_history.engine.partial.endings import Ending
from domino_history.engine.pieces import PASS, Move


class Gaps(NamedTuple):
    rules: RuleCodes
    before: Unknown
    """What the last hand left open."""
    moves: Sequence[Move]
    is_a_score_pad: bool
    is_ambiguous: bool
    """The moves may have been other seats'."""

    @property
    def hide_play(self) -> bool:
        """Whether points may have been scored in play that the record cannot show."""
        rules = self.rules
        if self.is_ambiguous or (self.before.totals and (rules.first_score or rules.exact)):
            return True
        if self.is_a_score_pad:
            for_passes = rules.first_pass_bonus, rules.first_pass_double_bonus, rules.pass_bonus, rules.pass_penalty
            return any((rules.play_scoring, rules.all_pass_bonus, *for_passes))
        # That bonus is for a player who can play again, which only their next move shows, if even that does.
        is_stuck = any(move == PASS or move.is_discard for move in self.moves[-1:])
        is_waiting = is_stuck and (rules.drawable or rules.trains)
        return bool(rules.all_pass_bonus and (is_waiting or (rules.free_draw and PASS in self.moves)))

    def _hide_the_count(self, ending: Ending | None) -> bool:
        rules, before = self.rules, self.before
        went_out_unseen = self.is_a_score_pad and ending and ending.state.ending != BLOCKED
        if went_out_unseen and any((rules.double_bonus, rules.piece_bonus, rules.both_ends_bonus)):
            return True
        return bool(before.pool or (before.ties and rules.tie_bonus) or (before.totals and rules.reset))

    def unknown(self, ending: Ending | None, is_over: bool) -> Unknown:
        """All that is unknown, with whatever the `ending` leaves open."""
        rules, before, own = self.rules, self.before, ending.unknown if ending else Unknown()
        if self.is_ambiguous:
            has_pool = bool(rules.stake_each) or codes.COUNTERS in (rules.out_score, rules.block_score)
            own = Unknown(winners=True, pool=has_pool, finished=True)
        scores = (1 << rules.sides) - 1 if self.hide_play or (is_over and self._hide_the_count(ending)) else 0
        totals, pool = before.totals | scores, own.pool or before.pool
        winners = own.winners or bool(is_over and rules.exact and totals)
        may_end_otherwise = totals > 0 if rules.target else pool and rules.last_pool == codes.PLAY_ON
        return Unknown(
            scores=own.scores | scores,
            winners=winners,
            totals=own.totals | totals,
            pool=pool,
            ties=winners or (before.ties and not (ending and ending.state.winners)),
            finished=own.finished or (is_over and may_end_otherwise),
            match_winners=own.match_winners or totals > 0,
        )

    def would_guess(self, event: Event, unknown: Unknown) -> bool:
        """Whether telling an event would give away a guess."""
        return (
            (self.is_ambiguous and event.gain != 0)
            or (event.kind in ("void", "reset", "reached") and (self.before.totals > 0 or self.hide_play))
            or (event.rule == "play-scoring" and event.amount < self.rules.first_score and self.before.totals > 0)
            or (event.kind in ("won", "no-winner") and unknown.winners)
            or (event.kind == "match-over" and unknown.finished)
            or (event.kind == "took-pool" and self.before.pool)
            or (event.rule == "tie-bonus" and self.before.ties)
            or (event.rule == "all-pass-bonus" and self.hide_play)
        )
