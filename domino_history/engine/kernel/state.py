"""The rules as integers, and the state of a hand and its match."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cache
from itertools import takewhile
from operator import attrgetter
from typing import Any, Literal

from domino_history.engine.kernel.packing import MAX_ENDS

MAX_SEATS = 12
MAX_PIECES = 136
MAX_MOVES = 644  # the most plays that the rules allow, a draw, and room for `add_plays` to write ahead
NO_SUIT = 16  # nobody ever holds it
SUITS = 17
ANYONE = MAX_SEATS  # a seat that holds whatever any player holds
ANYONE_OFFSET = ANYONE * SUITS  # where its suits begin in `State.held`
NO_SEAT = -1

LINE = 0b11  # the ends at the two halves of the first piece
PLAYING, WENT_OUT, BLOCKED, REACHED_TARGET = range(4)
LEAD_RULES = ("next-leader", "block-leader", "tie-leader")

# An end's face is its number, plus one of these where that changes a score or the ends to come.
DOUBLED, BARE_TIP, SPINNER_SIDE = 16, 32, 48

Kind = Literal[
    "dealt", "staked", "leads", "turned-up", "played", "drew", "passed", "declined", "scored", "went-out", "blocked",
    "holds", "won", "no-winner", "rounded", "paid", "pooled", "received", "took-pool", "match-over",
    "took", "discarded", "marked", "unmarked", "owed", "lapsed", "finished", "counts", "multiplied", "adds", "loses",
    "bonus", "penalty", "void", "reached", "reset",
]  # fmt: skip

#: An optional list that receives events, as rows of (kind, seat, amount, the rule behind it).
Log = list[tuple[Kind, int, int, str]] | None


@dataclass(frozen=True, slots=True)
class RuleCodes:
    """A ruleset in integers. A field holds one of `codes`, unless `encoding.py` gives it a number."""

    # The set and the start.
    lowest: int
    highest: int
    size: int
    has_twins: int
    players: int
    sides: int
    hand_size: int
    redeal: int
    redeal_doubles: int
    leader: int
    opening: int
    named_count: int
    not_dealt: int
    no_double: int
    next_leader: int
    block_leader: int
    tie_leader: int
    later_opening: int
    # The play.
    match_sum: int  # 0 where like goes to like
    wild_multiple: int
    doubles: int
    ends: int
    first_ends: int  # once the first double has all its arms
    trains: int  # how many
    own_train_first: int
    later_doubles: int
    cover: int  # how many pieces a later double must take
    drawable: int  # `State.next_in_stock` may grow to this
    most_draws: int  # in one turn
    drawn_piece_waits: int
    discards: int
    free_draw: int
    extra_turn: int
    play_scoring: int
    play_points: int
    first_score: int
    going_out: int
    # The scoring.
    stake_each: int
    recounts: int  # whether a seat's count can differ from the pips that it holds
    out_winner: int
    out_score: int
    out_points: int  # where the score is flat
    block_winner: int
    block_score: int
    block_points: int
    tie: int
    round_to: int
    round_unit: int  # what a rounded count is divided by
    paid_by: int
    pays_over: int
    clean_times: int
    # The bonuses, each with its sign.
    has_bonuses: int
    out_bonus: int
    block_bonus: int
    double_bonus: int
    bonus_piece: int
    piece_bonus: int
    both_ends_bonus: int
    both_ends_double_bonus: int
    both_ends_must_differ: int
    first_pass_bonus: int
    first_pass_double_bonus: int
    all_pass_bonus: int
    pass_bonus: int
    pass_penalty: int
    hand_bonus_count: int
    tie_bonus: int
    # The match.
    target: int  # points, or 0 where the match is a number of hands
    exact: int
    hands: int
    sign: int  # 1, or -1 where the lowest total wins
    reset: int
    last_pool: int
    # Which parts of the kernel are in use.
    limits_ends: int  # whether a player may be kept from an open end
    branches: int
    counts_suits: int  # whether anything depends on a suit being all on the table
    extras: int
    # Tables, of fixed lengths.
    pieces: list[int]  # the set, lowest first
    suit_size: list[int]
    wild: list[int]  # bit b of [a]: a-b is wild
    worth: list[int]  # by piece, at the end of a hand
    named: list[int]  # the named piece of each hand in turn
    hand_bonus: list[int]


def zeros(length: int) -> list[int]:
    """A dataclass field that is a list of fixed length."""
    return field(default_factory=([0] * length).copy)


@dataclass(slots=True)
class Branches:
    """What must be known of a line that is more than two plain ends."""

    laid: int = 0  # pieces on the table
    first_double: int = 0  # the value of `laid` once it was down; 0 before that
    private: int = 0  # the ends of trains that are not marked
    suit_laid: list[int] = zeros(SUITS)  # how many of each suit are on the table
    train: list[int] = zeros(MAX_SEATS + 1)  # the ends of each seat's train, and then of the common one
    at: list[int] = zeros(MAX_ENDS)  # which piece shows each end, in the order laid
    root: list[int] = zeros(MAX_ENDS)  # and on which piece its arm begins


@dataclass(slots=True)
class Extras:
    """What only the games with twins, discards, special counts, bonuses or an exact target keep."""

    last_play: int = 0
    is_first_piece: int = 0  # whether it began the line
    ends_fitted: int = 0  # by the piece with which a player went out
    passes: int = 0  # since the last play
    passed: int = 0  # a bit for each seat that made one of them
    discard_count: int = 0
    twins: list[int] = zeros(MAX_SEATS + 1)  # for each seat and `ANYONE`, the pieces held twice
    confirmed: list[int] = zeros(MAX_SEATS)  # by side, the totals before the latest move
    counts: list[int] = zeros(MAX_SEATS)  # by seat: these four are filled in by `recount`
    pieces_left: list[int] = zeros(MAX_SEATS)
    lightest: list[int] = zeros(MAX_SEATS)
    lowest_half: list[int] = zeros(MAX_SEATS)
    discards: list[int] = zeros(MAX_PIECES)  # in order, each packed as a play with its seat for the end


@dataclass(slots=True)
class State:
    """A position, with every piece face up. Play changes it in place."""

    # The hand.
    next_in_stock: int = 0  # the index of the first of `pieces` that has not been dealt, turned up or drawn
    pieces_held: list[int] = zeros(MAX_SEATS)
    pips: list[int] = zeros(MAX_SEATS)
    leader: int = 0
    turn: int = 0
    last_player: int = 0  # who laid the latest piece
    drawn: int = 0  # in this turn
    played: int = 0
    ending: int = PLAYING
    winners: int = 0  # a bit for each side
    tied: int = 0  # whether the winners were left to the rule on equal pips
    scores: list[int] = zeros(MAX_SEATS)  # by side
    # The line. The masks have a bit for each end.
    num_ends: int = 0  # 0 before the first piece, and it never falls
    open_ends: int = 0
    untouched: int = 0  # ends of the first piece that have not been played to
    unfilled: int = 0  # arms of a double that must be begun before play goes on
    extra_ends: int = 0  # ends of the double just laid, while its player may add to it
    # The match.
    hands: int = 0  # finished so far
    totals: list[int] = zeros(MAX_SEATS)  # by side, with this hand's scores so far
    pool: int = 0
    ties: int = 0  # hands with no winner since the last win
    next_leader: int = 0  # or `NO_SEAT`, where the next hand is begun as the first was
    may_lead: int = 0  # a bit for each other seat that may take that lead
    lead_rule: int = 0  # which of the `LEAD_RULES` gave it
    match_over: int = 0
    random: int = 1  # the state of the generator that shuffles
    # These come last, so that a copy can leave out what is not needed.
    branches: Branches = field(default_factory=Branches)
    extras: Extras = field(default_factory=Extras)
    held: list[int] = zeros((MAX_SEATS + 1) * SUITS)  # bit b of [seat * SUITS + a]: the seat holds a-b
    face: list[int] = zeros(MAX_ENDS)  # what each end shows
    wants: list[int] = zeros(MAX_ENDS)  # and the suit that goes on it
    pieces: list[int] = zeros(MAX_PIECES)  # the set in the order dealt, then drawn


def seat_after(rules: RuleCodes, seat: int) -> int:
    return seat + 1 if seat + 1 < rules.players else 0


def copy_position(rules: RuleCodes, state: State, source: State) -> None:
    """Make one state the same as another, but for its `pieces`."""
    copy_fields(state, source)
    copy_items(state.held, source.held, 0, 2 * SUITS)  # compiled, a fixed length is much the quickest
    if rules.players > 2:
        copy_items(state.held, source.held, 2 * SUITS, 4 * SUITS)
    if rules.players > 4:
        copy_items(state.held, source.held, 4 * SUITS, ANYONE_OFFSET)
    copy_items(state.held, source.held, ANYONE_OFFSET, ANYONE_OFFSET + SUITS)
    copy_items(state.face, source.face, 0, 2)
    copy_items(state.wants, source.wants, 0, 2)
    if rules.branches:
        copy_items(state.face, source.face, 2, MAX_ENDS)
        copy_items(state.wants, source.wants, 2, MAX_ENDS)
        copy_fields(state.branches, source.branches)
    if rules.extras:
        copy_fields(state.extras, source.extras)


def copy_items(items: list[int], source: list[int], start: int, stop: int) -> None:
    items[start:stop] = source[start:stop]


def copy_fields(record: Any, source: Any) -> None:
    """Copy a dataclass's numbers and lists, as far as the first dataclass in it. Compiled, this is one block copy."""
    values, inner, lists = _plan_of_copy(record.__class__)
    record.__init__(*values(source), *inner(record))  # many times faster than setting each by name
    for name in lists:
        setattr(record, name, getattr(source, name)[:])


@cache
def _plan_of_copy(kind: Any) -> tuple[Callable[[Any], Any], Callable[[Any], Any], list[str]]:
    """Getters of the fields that are copied and of those that are kept, and the names of the lists among the first."""
    copied = list(takewhile(lambda each: not is_dataclass(each.type), fields(kind)))
    names, kept = kind.__slots__[: len(copied)], kind.__slots__[len(copied) :]
    lists = [each.name for each in copied if each.type is not int]
    return attrgetter(*names), attrgetter(*kept) if kept else lambda _: (), lists
