"""A hand from the deal to its end."""

from domino_history.engine.kernel import word
from domino_history.engine.kernel.holding import best_piece, holds, shift
from domino_history.engine.kernel.line import can_play, ends_score, lay
from domino_history.engine.kernel.reckoning import credit, settle
from domino_history.engine.kernel.state import (
    ANYONE,
    BLOCKED,
    DRAW,
    NO_SEAT,
    PASS,
    PLAYING,
    SUITS,
    WENT_OUT,
    Log,
    Rules,
    Table,
)


def clear_hand(rules: Rules, table: Table) -> None:
    """Make a used table ready for the match's next hand. A new table is ready as it is."""
    for seat in range(rules.players):
        table.count[seat] = table.pips[seat] = table.scores[seat] = 0
        for suit in range(rules.highest + 1):
            table.held[seat * SUITS + suit] = table.held[ANYONE * SUITS + suit] = 0
    table.played = table.winners = table.tied = table.ends = table.open = table.unfilled = table.extra = 0
    table.ending = PLAYING


def carry_over(rules: Rules, before: Table, table: Table) -> None:
    """Take up the match where the hand on another table left it."""
    for side in range(rules.sides):
        table.totals[side] = before.totals[side]
    table.hands, table.pool, table.next_leader = before.hands, before.pool, before.next_leader
    table.match_over = before.match_over


def deal(rules: Rules, table: Table, log: Log) -> None:
    """Give out `table.pieces` from the front, a whole hand at a time, and take the stakes."""
    for seat in range(rules.players):
        for index in range(seat * rules.hand_size, (seat + 1) * rules.hand_size):
            piece = table.pieces[index]
            shift(table, seat, piece >> 4, piece & 15, 1)
    table.taken = rules.players * rules.hand_size
    if log is not None:
        log.append(("dealt", NO_SEAT, rules.hand_size, "deal"))
    if rules.stake_each:
        for seat in range(rules.players):
            credit(table, seat % rules.sides, -rules.stake_each)
            table.pool += rules.stake_each
        if log is not None:
            log.append(("staked", NO_SEAT, rules.stake_each, "stake"))


def lead_is_inherited(rules: Rules, table: Table) -> bool:
    return table.hands > 0 and rules.next_leader != word.SAME_WAY


def due_leader(rules: Rules, table: Table) -> int:
    """Who must lead after the deal, or `NO_SEAT` where it is left to the lot."""
    if lead_is_inherited(rules, table):
        return table.next_leader
    if rules.leader == word.HIGHEST_DOUBLE:
        piece = best_piece(rules, table, ANYONE)
        for seat in range(rules.players):
            if holds(table, seat, piece >> 4, piece & 15):
                return seat
    return NO_SEAT


def begin(rules: Rules, table: Table, leader: int, log: Log) -> None:
    table.leader = table.turn = leader
    if log is not None:
        log.append(("leads", leader, 0, "next-leader" if lead_is_inherited(rules, table) else "leader"))
    if rules.opening == word.TURN_UP:
        piece = table.pieces[table.taken]
        table.taken += 1
        lay(rules, table, 0, piece >> 4, piece & 15)
        if log is not None:
            log.append(("turned-up", leader, piece, "opening"))
        if is_blocked(rules, table):
            settle(rules, table, BLOCKED, log)


def apply(rules: Rules, table: Table, move: int, log: Log) -> None:
    """Make a move that is known to be legal."""
    if move < PASS:
        play(rules, table, move, log)
    elif move == DRAW:
        draw(rules, table, log)
    else:
        if log is not None:
            log.append(("declined", table.turn, 0, "extra-turn") if table.extra else ("passed", table.turn, 0, "stuck"))
        end_turn(rules, table)


def play(rules: Rules, table: Table, move: int, log: Log) -> None:
    seat, near, far = table.turn, move >> 4 & 15, move & 15
    if log is not None:
        log.append(("played", seat, move, rule_behind(rules, table, move)))
    shift(table, seat, near, far, -1)
    showing = lay(rules, table, move >> 8, near, far)
    table.played += 1
    if rules.play_scoring:
        points = ends_score(rules, table)
        credit(table, seat % rules.sides, points)
        if log is not None and points:
            log.append(("scored", seat, points, "play-scoring"))
    if not table.count[seat]:
        settle(rules, table, WENT_OUT, log)
    elif is_blocked(rules, table):
        settle(rules, table, BLOCKED, log)
    elif rules.extra_turn and near == far and not table.extra and showing & table.open:
        # Offered even to a player with nothing to add, so that the offer tells the others nothing.
        table.extra = showing & table.open
    else:
        end_turn(rules, table)


def draw(rules: Rules, table: Table, log: Log) -> None:
    piece = table.pieces[table.taken]
    table.taken += 1
    shift(table, table.turn, piece >> 4, piece & 15, 1)
    if log is not None:
        log.append(("drew", table.turn, piece, "free-draw" if rules.free_draw else "stuck"))
    if is_blocked(rules, table):
        settle(rules, table, BLOCKED, log)


def end_turn(rules: Rules, table: Table) -> None:
    table.extra = 0
    table.turn = table.turn + 1 if table.turn + 1 < rules.players else 0


def is_blocked(rules: Rules, table: Table) -> bool:
    return table.taken >= rules.drawable and not can_play(rules, table, ANYONE)


def rule_behind(rules: Rules, table: Table, move: int) -> str:
    """The rule that allows a play which is about to be made."""
    if not table.ends:
        return "opening"
    if table.extra:
        return "extra-turn"
    if table.wants[move >> 8] != move >> 4 & 15:
        return "wild"
    return "ends" if table.unfilled or move >> 8 > 1 else "matching"
