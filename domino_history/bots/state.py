"""All that a computer player knows, and its room for thinking."""

from dataclasses import dataclass, field

from domino_history.engine.kernel.packing import PIECE_CODES
from domino_history.engine.kernel.state import (
    ANYONES,
    MAX_MOVES,
    MAX_PIECES,
    MAX_SEATS,
    SUITS,
    RuleCodes,
    State,
    copy_state,
    zeros,
)


@dataclass(slots=True)
class Clues:
    """What anyone who has watched the hand could know."""

    laid: list[int] = zeros(SUITS)  # bit b of [a]: a-b is on the table
    barred: list[int] = zeros(MAX_SEATS * MAX_PIECES)  # for each place in each hand, the traits that its piece lacks
    unplayed: list[int] = zeros(MAX_SEATS * MAX_PIECES)  # and the suits that were open while its piece stayed there
    ceiling: int = 0  # the rank of the opening piece, where the rules chose it


@dataclass(slots=True)
class Mind:
    # What it is given.
    moves: list[int] = zeros(MAX_MOVES)  # the legal ones
    seen: State = field(default_factory=State)  # the table, without the pieces that are hidden from the player
    clues: Clues = field(default_factory=Clues)
    random: int = 1
    effort: int = 0  # how many moves it may imagine for one choice
    # One way that the hidden pieces may lie: the other hands, place by place, and then the stock.
    hidden: int = 0
    guess: list[int] = zeros(MAX_PIECES)
    barred: list[int] = zeros(MAX_PIECES)
    unplayed: list[int] = zeros(MAX_PIECES)
    traits: list[int] = zeros(PIECE_CODES)  # by piece
    world: State = field(default_factory=State)
    # Playing it out.
    trial: State = field(default_factory=State)
    options: list[int] = zeros(MAX_MOVES)
    after: State = field(default_factory=State)  # just the line, as a play would leave it
    spent: int = 0
    worth: list[int] = zeros(MAX_MOVES)  # of each legal move


def look(rules: RuleCodes, state: State, mind: Mind) -> None:
    """Show the table to the player whose turn it is, without the other hands, the stock or the shuffle behind them."""
    seen = mind.seen
    copy_state(seen, state)
    seen.random = mind.spent = 0
    for index in range(rules.size):
        seen.pieces[index] = 0
    for seat in range(rules.players):
        if seat != seen.turn:
            seen.pips[seat] = 0
            for suit in range(rules.highest + 1):
                seen.held[seat * SUITS + suit] = 0
    for suit in range(rules.highest + 1):
        seen.held[ANYONES + suit] = seen.held[seen.turn * SUITS + suit]
