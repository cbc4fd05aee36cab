"""One deal that fits the evidence, played out, so that the kernel has a position to be asked about."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from domino_history.engine.kernel.ends import is_blocked
from domino_history.engine.kernel.play import apply_move
from domino_history.engine.kernel.starting import begin, deal_out
from domino_history.engine.kernel.state import BLOCKED, Log, RuleCodes, State
from domino_history.engine.partial.evidence import Evidence
from domino_history.engine.partial.matching import Matching
from domino_history.engine.partial.probing import unblocking, with_holdings
from domino_history.engine.pieces import DISCARD, Move, Piece


class Course(NamedTuple):
    """What is the same in every deal that fits."""

    rules: RuleCodes
    new_state: Callable[[], State]
    leader: int
    can_begin: bool
    """False if a piece is turned up which the record does not give."""
    moves: Sequence[Move]
    evidence: Evidence

    def guess(self) -> tuple[Matching, State]:
        """A deal that fits; and if there is one, a deal in which play goes on."""
        state = self.played(case := self.evidence.cases[0], None)
        if state.ending == BLOCKED:
            deals = (self.evidence.deal_with(each, at) for at, copies in self._unblocking(state) for each in copies)
            if other := next(filter(None, deals), None):
                return other, self.played(other, None)
        return case, state

    def played(self, case: Matching, log: Log) -> State:
        """A blocked hand ends at once. Any later moves were made by players who could not yet tell."""
        rules, state, pieces = self.rules, self.new_state(), self.evidence.pieces
        state.pieces[: rules.size] = self.evidence.in_order(case)
        deal_out(rules, state, log)
        state.leader = state.turn = self.leader
        if self.can_begin:
            begin(rules, state, self.leader, log)
        unseen = (Move.discard(Piece.from_code(pieces[case.copy_at[place]])) for place in case.discarded)
        for move in self.moves:
            if not state.ending:
                apply_move(rules, state, (next(unseen) if move == DISCARD else move).code, log)
        return state

    def if_blocked(self, state: State) -> Evidence:
        """The evidence, with nobody able to go on from this position."""
        evidence = self.evidence
        if not is_blocked(self.rules, with_holdings(self.rules, state, {})):
            return evidence.ruled_out()
        for places, copies in self._unblocking(state):
            evidence = evidence.nowhere_in(places, [evidence.pieces[each] for each in copies])
        return evidence

    def _unblocking(self, state: State) -> Iterable[tuple[int, list[int]]]:
        """Each seat's places, with the copies that would let play go on if one were there."""
        evidence = self.evidence
        pieces = unblocking(self.rules, state, (evidence.pieces[each] for each in evidence.copies()))
        return zip(evidence.places, map(evidence.copies, pieces), strict=True)
