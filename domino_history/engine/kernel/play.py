"""Dealing, choosing the leader and making moves: all that changes a state until the hand ends."""

from domino_history.engine.kernel import codes
from domino_history.engine.kernel.holding import add_piece, holds, opening_piece, remove_piece
from domino_history.engine.kernel.line import ends_score, is_blocked, lay
from domino_history.engine.kernel.packing import DRAW, PASS, halves_of, side_of, unpack_play
from domino_history.engine.kernel.scoring import credit, settle
from domino_history.engine.kernel.state import (
    ANYONE,
    BLOCKED,
    NO_SEAT,
    PLAYING,
    SUITS,
    WENT_OUT,
    Log,
    RuleCodes,
    State,
    seat_after,
)


def clear_hand(rules: RuleCodes, state: State) -> None:
    """Make a used state ready for the match's next hand. A new one is ready as it is."""
    for seat in range(rules.players):
        state.pieces_held[seat] = state.pips[seat] = state.scores[seat] = 0
        for suit in range(rules.highest + 1):
            state.held[seat * SUITS + suit] = state.held[ANYONE * SUITS + suit] = 0
    state.played = state.winners = state.tied = state.num_ends = state.open_ends = state.unfilled = state.extra_ends = 0
    state.ending = PLAYING


def carry_over(rules: RuleCodes, before: State, state: State) -> None:
    """Take up the match where the hand in another state left it."""
    for side in range(rules.sides):
        state.totals[side] = before.totals[side]
    state.hands, state.pool, state.next_leader = before.hands, before.pool, before.next_leader
    state.match_over = before.match_over


def deal(rules: RuleCodes, state: State, log: Log) -> None:
    """Give out `state.pieces` from the front, all of a seat's at a time, and take the stakes."""
    for seat in range(rules.players):
        for index in range(seat * rules.hand_size, (seat + 1) * rules.hand_size):
            high, low = halves_of(state.pieces[index])
            add_piece(state, seat, high, low)
    state.next_in_stock = rules.players * rules.hand_size
    if log is not None:
        log.append(("dealt", NO_SEAT, rules.hand_size, "deal"))
    if rules.stake_each:
        for seat in range(rules.players):
            credit(state, side_of(rules, seat), -rules.stake_each)
            state.pool += rules.stake_each
        if log is not None:
            log.append(("staked", NO_SEAT, rules.stake_each, "stake"))


def lead_is_inherited(rules: RuleCodes, state: State) -> bool:
    return state.hands > 0 and rules.next_leader != codes.SAME_WAY


def due_leader(rules: RuleCodes, state: State) -> int:
    """Who must lead after the deal, or `NO_SEAT` where it is left to the lot."""
    if lead_is_inherited(rules, state):
        return state.next_leader
    if rules.leader == codes.HIGHEST_DOUBLE:
        high, low = halves_of(opening_piece(rules, state, ANYONE))
        for seat in range(rules.players):
            if holds(state, seat, high, low):
                return seat
    return NO_SEAT


def begin(rules: RuleCodes, state: State, leader: int, log: Log) -> None:
    """Give the leader the turn, and turn up a piece if the rules open so."""
    state.leader = state.turn = leader
    if log is not None:
        log.append(("leads", leader, 0, "next-leader" if lead_is_inherited(rules, state) else "leader"))
    if rules.opening == codes.TURN_UP:
        piece = state.pieces[state.next_in_stock]
        state.next_in_stock += 1
        high, low = halves_of(piece)
        lay(rules, state, 0, high, low)
        if log is not None:
            log.append(("turned-up", leader, piece, "opening"))
        if is_blocked(rules, state):
            settle(rules, state, BLOCKED, log)


def apply_move(rules: RuleCodes, state: State, move: int, log: Log) -> None:
    """Make a move that is known to be legal."""
    if move != PASS and move != DRAW:
        play_piece(rules, state, move, log)
    elif move == DRAW:
        draw(rules, state, log)
    else:
        if log is not None:
            log.append(
                ("declined", state.turn, 0, "extra-turn") if state.extra_ends else ("passed", state.turn, 0, "stuck")
            )
        state.extra_ends, state.turn = 0, seat_after(rules, state.turn)


def play_piece(rules: RuleCodes, state: State, move: int, log: Log) -> None:
    seat = state.turn
    end, near, far = unpack_play(move)
    if log is not None:
        log.append(("played", seat, move, rule_behind(state, end, near)))
    remove_piece(state, seat, near, far)
    showing = lay(rules, state, end, near, far)
    state.played += 1
    if rules.play_scoring:
        points = ends_score(rules, state)
        credit(state, side_of(rules, seat), points)
        if log is not None and points:
            log.append(("scored", seat, points, "play-scoring"))
    if not state.pieces_held[seat]:
        settle(rules, state, WENT_OUT, log)
    elif is_blocked(rules, state):
        settle(rules, state, BLOCKED, log)
    elif rules.extra_turn and near == far and not state.extra_ends and showing & state.open_ends:
        # Offered even to a player with nothing to add, so that the offer tells the others nothing.
        state.extra_ends = showing & state.open_ends
    else:
        state.extra_ends, state.turn = 0, seat_after(rules, state.turn)


def draw(rules: RuleCodes, state: State, log: Log) -> None:
    piece = state.pieces[state.next_in_stock]
    state.next_in_stock += 1
    high, low = halves_of(piece)
    add_piece(state, state.turn, high, low)
    if log is not None:
        log.append(("drew", state.turn, piece, "free-draw" if rules.free_draw else "stuck"))
    if is_blocked(rules, state):
        settle(rules, state, BLOCKED, log)


def rule_behind(state: State, end: int, near: int) -> str:
    """The rule that allows a play which is about to be made."""
    if not state.num_ends:
        return "opening"
    if state.extra_ends:
        return "extra-turn"
    if state.wants[end] != near:
        return "wild"
    return "ends" if state.unfilled or end > 1 else "matching"
