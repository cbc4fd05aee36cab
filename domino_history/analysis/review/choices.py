"""A seat's choices, each with just what the seat knew then, however much more or less its record gives."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from domino_history.bots.interface import state_from_view
from domino_history.engine import MOVES, UNSEEN, Event, Hand, Move, Piece, View
from domino_history.engine.events import MOVE_KINDS
from domino_history.engine.kernel import codes
from domino_history.engine.kernel.moves import legal_moves
from domino_history.engine.kernel.state import MAX_MOVES, RuleCodes
from domino_history.text import say


class Choice(NamedTuple):
    position: Hand
    view: View
    move: Move
    """The one that was made."""


def real_choices(hand: Hand, seat: int) -> tuple[list[Choice], list[int]]:
    """Where the seat had more than one move; and the numbers of its moves of which the record tells too little."""
    choices, unknown = [], []
    for event in () if hand.is_ambiguous else hand.events:
        is_forced = event.kind in ("drew", "passed") and event.rule == "stuck"
        if event.seat == seat and event.kind in MOVE_KINDS and not is_forced:
            position = hand.at(event.step - 1)
            if len(position.legal_moves) < 2:
                continue
            if not (view := view_at(hand, position)):
                unknown.append(event.step)
            elif len(view.legal_moves) > 1:
                choices.append(Choice(position, view, hand.moves[event.step - 1]))
    return choices, unknown


def view_at(hand: Hand, position: Hand) -> View | None:
    """Of the seat to move, at an earlier position of the hand. None, if the record does not give all of it.

    A hand is reviewed for its own score, so that a record need not say how the others were counted. The match's totals
    stay only where a play's score depends on them, and a pool is carried over only where no pips decide who takes it.
    """
    rules, view = position.rule_codes, position.view()
    pool_is_public = (rules.out_winner, rules.block_winner) == (codes.PLAYER, codes.NOBODY)
    view = replace(
        view,
        pieces=_own_pieces(hand, view.seat, len(position.moves)) if UNSEEN in view.pieces else view.pieces,
        events=_without_last_result(rules, view),
        totals=view.totals if rules.exact or rules.first_score else view.scores,
        pool=view.pool if pool_is_public else rules.stake_each * rules.players,
        ties=0,
    )
    if UNSEEN in (*view.pieces, *view.discards) or None in (*view.totals, *view.scores, view.pool):
        return None
    moves = [move.code for move in view.legal_moves]
    if position.is_partial:  # which lists every move that some deal allows
        moves = [0] * MAX_MOVES
        del moves[legal_moves(rules, state_from_view(rules, view).visible, moves) :]
    return replace(view, legal_moves=tuple(MOVES[code] for code in sorted(moves)))


def _without_last_result(rules: RuleCodes, view: View) -> tuple[Event, ...]:
    """Where the last hand's result decides which rule gave the lead, take the one that gives least away."""
    is_in_doubt = view.hand_number > 1 and (rules.reset or rules.tie_leader)
    is_plain = not any(event.kind in ("took", "turned-up") for event in view.events)
    if not (is_in_doubt and is_plain and rules.later_opening in (codes.SAME_WAY, codes.ANY_PIECE)):
        return view.events
    return tuple(event._replace(rule="next-leader") if event.kind == "leads" else event for event in view.events)


def left_out(hand: Hand, steps: list[int], name: str) -> str:
    """Why these moves cannot be judged."""
    position = hand.at(steps[0] - 1)
    lacks_pieces = UNSEEN in (*position.holding(position.turn), *position.discards(position.turn))
    return say("review.left-out", hand=hand.number, steps=steps, name=name, pieces=lacks_pieces)


def known_seats(hands: list[Hand]) -> list[int]:
    """Those whose deal is written in one of the hands; failing any, those whose deal follows from one."""
    written = {seat for hand in hands for seat in hand.seats if UNSEEN not in hand.deal[seat - 1]}
    return sorted(written or {s for hand in hands for s in hand.seats if UNSEEN not in _own_pieces(hand, s, 0)})


def _own_pieces(hand: Hand, seat: int, step: int) -> tuple[Piece, ...]:
    """What a seat held after so many moves, by working back from the end. It knew that, whatever the record says."""
    held = Counter(hand.holding(seat))
    for event in hand.events:
        if event.seat == seat and event.step > step and event.kind in ("played", "discarded", "drew"):
            if not event.piece:
                return (UNSEEN,)
            held[event.piece] += -1 if event.kind == "drew" else 1
    return tuple(sorted(held.elements(), reverse=True))
