"""Starting a match and a hand: all that comes before the first move."""

from domino_history.engine.kernel import codes
from domino_history.engine.kernel.ends import is_blocked
from domino_history.engine.kernel.holding import add_piece, holds, named_piece
from domino_history.engine.kernel.leading import lead_is_inherited, lead_rule, opening_way
from domino_history.engine.kernel.line import lay
from domino_history.engine.kernel.packing import halves_of, side_of
from domino_history.engine.kernel.rng import shuffle
from domino_history.engine.kernel.scoring import settle
from domino_history.engine.kernel.state import (
    ANYONE,
    ANYONE_OFFSET,
    BLOCKED,
    MAX_SEATS,
    NO_SEAT,
    PLAYING,
    SUITS,
    Log,
    RuleCodes,
    State,
    seat_after,
)
from domino_history.engine.kernel.totals import credit


def clear_match(rules: RuleCodes, state: State) -> None:
    """Make a used state ready for a new match, after which it needs `clear_hand`. A new one is ready as it is."""
    state.hands = state.pool = state.ties = state.may_lead = state.match_over = 0
    for side in range(rules.sides):
        state.totals[side] = 0


def clear_hand(rules: RuleCodes, state: State) -> None:
    """Make a used state ready for the match's next hand."""
    for seat in range(MAX_SEATS):  # compiled, a fixed number of stores is quicker than a loop of just enough
        state.pieces_held[seat] = state.pips[seat] = state.scores[seat] = 0
    for seat in range(rules.players):
        for suit in range(SUITS):
            state.held[seat * SUITS + suit] = 0
    for suit in range(SUITS):
        state.held[ANYONE_OFFSET + suit] = 0
    state.played = state.winners = state.tied = state.num_ends = state.open_ends = state.unfilled = state.extra_ends = 0
    state.drawn = state.branches.laid = 0
    state.ending = PLAYING
    if rules.extras:
        state.extras.passes = state.extras.passed = state.extras.discard_count = 0
        for seat in range(ANYONE + 1):
            state.extras.twins[seat] = 0


def carry_over(rules: RuleCodes, before: State, state: State) -> None:
    """Take up the match where the hand in another state left it."""
    for side in range(rules.sides):
        state.totals[side] = before.totals[side]
    state.hands, state.pool, state.ties, state.match_over = before.hands, before.pool, before.ties, before.match_over
    state.next_leader, state.may_lead, state.lead_rule = before.next_leader, before.may_lead, before.lead_rule


def shuffle_for_a_deal(rules: RuleCodes, state: State) -> None:
    shuffle(rules, state)
    while rules.redeal and is_dealt_again(rules, state):
        shuffle(rules, state)


def is_dealt_again(rules: RuleCodes, state: State) -> bool:
    """Whether the rules would void the deal that `state.pieces` gives."""
    most = has_named = 0
    for seat in range(rules.players):
        doubles = 0
        for index in range(seat * rules.hand_size, (seat + 1) * rules.hand_size):
            high, low = halves_of(state.pieces[index])
            doubles += high == low
            has_named |= state.pieces[index] == named_piece(rules, state)
        most = max(most, doubles)
    if rules.redeal == codes.DOUBLES:
        return most >= rules.redeal_doubles
    return (rules.redeal == codes.NO_DOUBLE and not most) or (rules.redeal == codes.NO_NAMED_PIECE and not has_named)


def deal_out(rules: RuleCodes, state: State, log: Log) -> None:
    """Give out `state.pieces` from the front, all of a seat's at a time, and take the stakes."""
    for seat in range(rules.players):
        for index in range(seat * rules.hand_size, (seat + 1) * rules.hand_size):
            high, low = halves_of(state.pieces[index])
            add_piece(rules, state, seat, high, low)
    state.next_in_stock = rules.players * rules.hand_size
    if log is not None:
        log.append(("dealt", NO_SEAT, rules.hand_size, "deal"))
    if draws_for_the_lead(rules, state):
        draw_for_the_lead(rules, state, log)
    if rules.stake_each:
        for seat in range(rules.players):
            credit(state, side_of(rules, seat), -rules.stake_each)
            state.pool += rules.stake_each
        if log is not None:
            log.append(("staked", NO_SEAT, rules.stake_each, "stake"))
    if rules.exact:
        for side in range(rules.sides):
            state.extras.confirmed[side] = state.totals[side]


def draws_for_the_lead(rules: RuleCodes, state: State) -> bool:
    return rules.not_dealt == codes.DRAW and rules.leader == codes.NAMED_PIECE and not lead_is_inherited(state)


def draw_for_the_lead(rules: RuleCodes, state: State, log: Log) -> None:
    seat, (a, b) = 0, halves_of(named_piece(rules, state))
    while not holds(state, ANYONE, a, b):
        piece = take_from_stock(rules, state, seat)
        if log is not None:
            log.append(("took", seat, piece, "not-dealt"))
        seat = seat_after(rules, seat)


def take_from_stock(rules: RuleCodes, state: State, seat: int) -> int:
    """Returns the piece."""
    piece = state.pieces[state.next_in_stock]
    state.next_in_stock += 1
    high, low = halves_of(piece)
    add_piece(rules, state, seat, high, low)
    return piece


def begin(rules: RuleCodes, state: State, leader: int, log: Log) -> None:
    """Give the leader the turn, and turn up a piece if the rules open so."""
    state.leader = state.turn = state.last_player = leader
    if log is not None:
        log.append(("leads", leader, 0, lead_rule(state)))
    if opening_way(rules, state) == codes.TURN_UP:
        piece = state.pieces[state.next_in_stock]
        state.next_in_stock += 1
        high, low = halves_of(piece)
        lay(rules, state, 0, high, low)
        if log is not None:
            log.append(("turned-up", leader, piece, "opening"))
        if is_blocked(rules, state):
            settle(rules, state, BLOCKED, log)
