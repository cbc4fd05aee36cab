"""Setting out a hand for its count: from its moves, or on a score pad, from nothing but the pieces that were left."""

from collections import Counter
from collections.abc import Sequence

from domino_history.engine.events import ENDING_KINDS, Event
from domino_history.engine.kernel.packing import pack_piece, side_of
from domino_history.engine.kernel.play import goes_out
from domino_history.engine.kernel.state import BLOCKED, WENT_OUT, RuleCodes, State
from domino_history.engine.kernel.totals import credit
from domino_history.engine.partial.endings import Ending, Left
from domino_history.engine.partial.evidence import Evidence
from domino_history.engine.partial.probing import with_holdings
from domino_history.engine.pieces import UNSEEN, Piece, is_unknown
from domino_history.errors import DealError
from domino_history.text import say


def after_moves(
    rules: RuleCodes, dealt: State, ended: State, events: Sequence[Event], evidence: Evidence, step: int
) -> Ending:
    """`dealt`, `ended` and `events` are those of one deal that fits: before its first move, and after its count."""
    start = with_holdings(rules, ended, {})
    at = next(index for index, event in enumerate(events) if event.kind in ENDING_KINDS)
    start.ending = BLOCKED if events[at].kind == "blocked" else WENT_OUT
    start.hands, start.ties, start.pool = dealt.hands, dealt.ties, dealt.pool
    for event in events[at:]:
        credit(start, side_of(rules, event.seat - 1), -event.gain)
    start.extras.confirmed = start.totals[:]
    for event in events[:at]:
        start.extras.confirmed[side_of(rules, event.seat - 1)] -= event.gain * (event.step == events[at].step)

    shown, unseen = [], []
    for seat in range(rules.players):
        discards = evidence.discards(seat)
        given = [evidence.pieces[copy] for copy in evidence.given_to(seat)]
        shown.append(given + [piece for piece in discards if piece is not None])
        unseen.append(evidence.count_held(seat) + len(discards) - len(shown[seat]))
    return Ending(rules, [start], Left(shown, unseen, evidence.unwritten()), step)


def on_a_score_pad(rules: RuleCodes, dealt: State, leaders: Sequence[int], left: Sequence[Sequence[Piece]]) -> Ending:
    """Any of the `leaders` may have led, and unless a seat went out, anyone may have laid the last piece."""
    seats, shown = range(rules.players), [[piece.code for piece in pieces if piece != UNSEEN] for pieces in left]
    rest = list((Counter(rules.pieces[: rules.size]) - Counter(p for pieces in shown for p in pieces)).elements())
    table = with_holdings(rules, dealt, {})
    table.pieces_held[: rules.players] = map(len, left)
    out = []
    for seat in seats:
        table.turn = seat
        out += [seat] * (not left[seat] and goes_out(rules, table, None))
    if not out and any(map(is_unknown, left)):
        raise DealError(say("errors.partial.pad-ending"))
    if len(out) > 1 and not rules.going_out:
        raise DealError(say("errors.partial.pad-two-out", seats=[seat + 1 for seat in out]))

    def start(leader: int, last: int) -> State:
        state = with_holdings(rules, dealt, {})
        state.leader, state.turn, state.last_player, state.ending = leader, last, last, WENT_OUT if out else BLOCKED
        state.extras.last_play = pack_piece(0, 1) if rules.bonus_piece != pack_piece(1, 0) else pack_piece(0, 2)
        return state

    unseen = [None if is_unknown(pieces) else pieces.count(UNSEEN) for pieces in left]
    starts = [start(leader, last) for leader in leaders for last in out or seats]
    return Ending(rules, starts, Left(shown, unseen, rest), 0)
