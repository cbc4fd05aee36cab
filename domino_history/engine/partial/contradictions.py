"""Telling why no deal fits a record: which two things in it contradict each other."""

from collections.abc import Sequence

from domino_history.engine.hand import Hand
from domino_history.engine.partial.evidence import Evidence, conflict
from domino_history.engine.pieces import DRAW, Move, Piece
from domino_history.errors import IllegalMove
from domino_history.text import say


def contradiction(
    hand: Hand,
    history: Sequence[Evidence],
    latest: Evidence,
    move: Move | None,
    shown: Piece | None = None,
    seat: int = 0,
) -> IllegalMove:
    """The error for a `move`, and the piece `shown` if it is a draw; or, with no move, for a piece left by a `seat`."""
    piece = shown or (move and move.piece)
    if piece and not history[-1].copies([piece.code]):
        return misplaced(hand, piece)
    # A pass says more than the plays that only use up what was drawn since.
    step, *also = sorted(conflict(history, latest), key=lambda step: not step or hand.moves[step - 1].is_play)
    act = _act(hand, move, shown, hand.called(seat or hand.turn))
    earlier = step and _act(before := hand.at(step - 1), hand.moves[step - 1], None, hand.called(before.turn))
    numbers = [hand.written_numbers.get(each, each) for each in (step, *sorted(filter(None, also)))]
    cause = say("errors.partial.contradicts", act=act, number=numbers[0], earlier=earlier, also=numbers[1:])
    stuck = [each for each in (move, hand.moves[step - 1] if step else None) if each and not each.is_play]
    is_opening = move is not None and move.is_play and (not hand.line or (step == 1 and not hand.at(0).line))
    rule = ("free-draw" if stuck[0] == DRAW else "stuck") if stuck else "opening" * is_opening
    error = hand.ruleset.broken(IllegalMove, "" if shown and not step else rule, cause)
    error.earlier_move = step
    return error


def _act(hand: Hand, move: Move | None, shown: Piece | None, who: str) -> str:
    kind = "left" if move is None else "lays" if move.is_play else "discards" if move.is_discard else str(move)
    ends = list(dict.fromkeys(end.number for end in hand.ends if end.is_open))
    return say(f"errors.partial.act.{kind}", who=who, piece=shown or (move and move.piece), ends=ends)


def misplaced(hand: Hand, piece: Piece) -> IllegalMove:
    """The error for a piece that nobody can have: it is not in the set, or an earlier move used it."""
    if piece not in hand.ruleset.pieces:
        return hand.ruleset.broken(IllegalMove, "set", say("errors.deal.not-in-set", pieces=[piece]))
    step = max((step for step, move in enumerate(hand.moves, 1) if move.piece == piece), default=0)
    key = "discarded" if step and hand.moves[step - 1].is_discard else "on-the-table"
    error = IllegalMove(say(f"errors.move.{key}", piece=piece, number=hand.written_numbers.get(step, step)))
    error.earlier_move = step
    return error
