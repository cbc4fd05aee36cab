"""The rules as integers, and the state of a hand and its match."""

from dataclasses import dataclass, field
from typing import Literal

MAX_SEATS = 12
MAX_PIECES = 136
MAX_MOVES = 560  # four ends, each taking a whole suit and half the set as wild pieces, either way round
NO_SUIT = 16  # nobody ever holds it
SUITS = 17
ANYONE = MAX_SEATS  # a seat that holds whatever any player holds
ANYONE_OFFSET = ANYONE * SUITS  # where its suits begin in `State.held`
NO_SEAT = -1

LINE, TIPS = 0b0011, 0b1100
PLAYING, WENT_OUT, BLOCKED = 0, 1, 2

# An end's face is its number, plus one of these where that changes a score.
DOUBLED, BARE_TIP = 16, 32

Kind = Literal[
    "dealt", "staked", "leads", "turned-up", "played", "drew", "passed", "declined", "scored", "went-out", "blocked",
    "holds", "won", "no-winner", "rounded", "paid", "pooled", "received", "took-pool", "match-over",
]  # fmt: skip

#: An optional list that receives events, as rows of (kind, seat, amount, the rule behind it).
Log = list[tuple[Kind, int, int, str]] | None


@dataclass(frozen=True, slots=True)
class RuleCodes:
    """A ruleset in integers. A field holds one of `codes`, unless `encoding.py` gives it a number."""

    lowest: int
    highest: int
    size: int
    players: int
    sides: int
    hand_size: int
    leader: int
    opening: int
    no_double: int
    next_leader: int
    match_sum: int  # 0 where like goes to like
    wild_multiple: int
    doubles: int
    ends: int
    drawable: int  # `State.next_in_stock` may grow to this
    free_draw: int
    extra_turn: int
    play_scoring: int
    play_points: int
    stake_each: int
    out_winner: int
    out_score: int
    block_winner: int
    block_score: int
    tie: int
    round_to: int
    target: int  # points, or 0 where the match is a number of hands
    hands: int
    last_pool: int


def zeros(length: int) -> list[int]:
    """A dataclass field that is a list of fixed length."""
    return field(default_factory=([0] * length).copy)


@dataclass(slots=True)
class State:
    """A position, with every piece face up. Play changes it in place."""

    # The hand.
    pieces: list[int] = zeros(MAX_PIECES)  # the set in the order dealt, then drawn
    next_in_stock: int = 0  # the index of the first that has not been dealt, turned up or drawn
    held: list[int] = zeros((MAX_SEATS + 1) * SUITS)  # bit b of [seat * SUITS + a]: the seat holds a-b
    pieces_held: list[int] = zeros(MAX_SEATS)
    pips: list[int] = zeros(MAX_SEATS)
    leader: int = 0
    turn: int = 0
    played: int = 0
    ending: int = PLAYING
    winners: int = 0  # a bit for each side
    tied: int = 0  # whether the winners were left to the rule on equal pips
    scores: list[int] = zeros(MAX_SEATS)  # by side
    # The line. The masks have a bit for each end.
    num_ends: int = 0  # 0 before the first piece, then 2 or 4
    face: list[int] = zeros(4)
    wants: list[int] = zeros(4)  # the suit that goes on each end
    open_ends: int = 0
    untouched: int = 0  # ends of the first piece that have not been played to
    unfilled: int = 0  # arms of a cross that must be begun before play goes on
    extra_ends: int = 0  # ends of the double just laid, while its player may add to it
    # The match.
    hands: int = 0  # finished so far
    totals: list[int] = zeros(MAX_SEATS)  # by side, with this hand's scores so far
    pool: int = 0
    next_leader: int = 0
    match_over: int = 0
    random: int = 1  # the state of the generator that shuffles


def seat_after(rules: RuleCodes, seat: int) -> int:
    return seat + 1 if seat + 1 < rules.players else 0


def copy_state(state: State, source: State) -> None:
    """Make one state the same as another. Compiled, this is a single block copy."""
    for name in State.__slots__:
        value = getattr(source, name)
        setattr(state, name, value[:] if type(value) is list else value)
