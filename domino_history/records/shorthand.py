"""Filling in the moves that a writer may leave out: forced passes and draws, and declining an extra play.

Where a written move could also come after more that was left out, both meanings are followed to the end of the
hand, so that shorthand has one meaning or is refused.
"""

from collections.abc import Sequence
from contextlib import suppress

from domino_history.engine import DRAW, PASS, UNSEEN, Hand, Move, Piece
from domino_history.engine.notation import Written
from domino_history.errors import AmbiguousMove, DominoError, IllegalMove, UnknownStock
from domino_history.records.resolving import matching_moves, play_as_written, resolve, write_moves
from domino_history.text import say

MAX_MEANINGS = 50


def play_forced(hand: Hand, *, goes_on: bool = False) -> Hand:
    """Make the passes and draws that leave no choice, as far as the stock is known and the hand surely `goes_on`."""
    while (move := hand.forced_move) and (move == PASS or hand.stock_is_known) and (goes_on or not hand.may_be_blocked):
        hand.play(move)
    return hand


def play_written(hand: Hand, moves: Sequence[Written], *, must_end: bool = False) -> Hand:
    """The hand, or a copy of it, after these moves. An error that concerns one of them has its number as `move`."""
    try:
        [plain] = _meanings([hand], moves, plainest_only=True)
        kinds = (DRAW, PASS) if hand.is_partial else (DRAW,)
        if all(plain.moves.count(kind) <= sum(written.move == kind for written in moves) for kind in kinds):
            return plain  # none is left out, so each is the one that it seems
    except IllegalMove:
        if not _may_mean_more(hand):
            raise
    meanings = _meanings([hand.at(0)], moves)
    if must_end:
        meanings = [each for each in meanings if play_forced(each).over or each.may_be_blocked] or meanings[:1]
    if len(meanings) > 1:
        choices = say("common.or").join(repr(" ".join(write_moves(each))) for each in meanings[:4])
        raise AmbiguousMove(say("errors.move.which-draw", choices=choices))
    return meanings[0]


def _may_mean_more(hand: Hand) -> bool:
    """Whether any move so far could have had a second meaning. If none could, its refusal is final."""
    rules, is_all_plays = hand.rule_codes, all(move.is_play for move in hand.moves)
    return bool(rules.extra_turn or (not is_all_plays and (rules.free_draw or hand.is_partial)))


def _meanings(hands: list[Hand], moves: Sequence[Written], plainest_only: bool = False) -> list[Hand]:
    """Every position that the moves can lead to, by breadth-first search."""
    passes = 0
    for number, written in enumerate(moves, 1):
        passes = passes + 1 if written.move == PASS else 0
        after, objections = [], []
        try:
            for hand in hands:
                try:
                    after += _meanings_of_move(hand, written, passes, plainest_only)
                except IllegalMove as objection:
                    objections.append(objection)
            if not after:
                raise objections[0]
            for hand in after:
                hand.written_numbers.setdefault(len(hand.moves), number)
            hands = after[:1] if plainest_only or len(after) == 1 else _distinct(after)
        except DominoError as error:
            error.move = number
            raise
    return hands


def _meanings_of_move(hand: Hand, written: Written, passes: int, plainest_only: bool) -> list[Hand]:
    """The hand after a written move, in each of its meanings, the plainest first. `passes` counts those in a row."""
    move = _fill_in_before(hand, written, passes)
    if move is None:
        return [hand]
    later = None
    may_be_anothers = move == DRAW or (move == PASS and hand.is_partial)
    if (move.is_play and hand.is_extra_turn) or (may_be_anothers and not plainest_only and move == hand.forced_move):
        later = _played_later(hand, written)
    play_as_written(hand, move, written)
    if later is None:
        return [hand]
    fits_only_later = move.near != written.move.near == later.moves[-1].near  # as written, touching half first
    return [later, hand] if fits_only_later else [hand, later]


def _fill_in_before(hand: Hand, written: Written, passes: int) -> Move | None:
    """Make whatever was left out before a written move, and return that move; None for a pass after a block."""
    first_objection, piece = None, written.move.piece
    while True:
        if hand.over and hand.outcome.ending == "blocked" and 0 < passes <= len(hand.seats) + (DRAW in hand.moves[-1:]):
            return None  # the round of passes with which players discover a block
        try:
            return resolve(hand, written)
        except IllegalMove as objection:
            first_objection = first_objection or objection
            if hand.is_extra_turn:
                hand.play(PASS)
            elif hand.forced_move and (piece not in hand.holding(hand.turn) if piece else hand.forced_move == DRAW):
                if hand.forced_move == DRAW and hand.is_partial and not hand.stock_is_known:
                    raise UnknownStock(say("errors.deal.unwritten-draw", who=hand.called(hand.turn))) from None
                hand.play(hand.forced_move)
            else:
                raise (_not_held_error(hand, piece) or objection) if piece else first_objection from None


def _played_later(hand: Hand, written: Written) -> Hand | None:
    """The same move made by choice after the forced draws; or, in place of an extra play, after a round of passes."""
    later = hand.at(len(hand.moves))
    if later.is_extra_turn:
        later.play(PASS)
    with suppress(IllegalMove):
        if len(moves := matching_moves(play_forced(later, goes_on=True), written)) == 1:
            play_as_written(later, moves[0], written)
            return later
    return None


def _distinct(hands: list[Hand]) -> list[Hand]:
    found: dict[object, Hand] = {}
    for hand in hands:
        state = hand.state
        turn = state.turn, state.extra_ends, state.drawn == hand.rule_codes.most_draws, state.branches.private
        position = *state.held, *sorted(state.face[: state.num_ends]), *state.scores, *turn
        found.setdefault(tuple(hand.moves) if hand.is_partial else position, hand)
    if len(found) > MAX_MEANINGS:
        raise AmbiguousMove(say("errors.move.which-draw", choices=""))
    return list(found.values())


def _not_held_error(hand: Hand, piece: Piece) -> IllegalMove | None:
    """Where the piece is, if the player to move does not hold it; and the rule that made it their move."""
    if hand.over or {piece, UNSEEN} & set(hand.holding(hand.turn)):
        return None
    if piece not in hand.ruleset.pieces:
        return hand.ruleset.broken(IllegalMove, "set", say("errors.deal.not-in-set", pieces=[piece]))
    laid, discarded = [each.piece for each in hand.line], [p for seat in hand.seats for p in hand.discards(seat)]
    if [*laid, *discarded].count(piece) == hand.ruleset.pieces.count(piece):
        return IllegalMove(
            say(f"errors.move.{'on-the-table' if piece in laid else 'discarded'}", piece=piece, number=0)
        )
    holder, leads = next((seat for seat in hand.seats if piece in hand.holding(seat)), 0), not (hand.moves or hand.line)
    if hand.is_partial and not holder:
        return None
    rule = next((event.rule for event in hand.events if event.kind == "leads"), "leader") if leads else "stuck"
    stuck, who, has_it = hand.legal_moves[0].is_discard, hand.called(hand.turn), holder and hand.called(holder)
    cause = say("errors.move.out-of-turn", who=who, leads=leads, stuck=stuck, piece=piece, holder=has_it)
    return hand.ruleset.broken(IllegalMove, rule, cause)
