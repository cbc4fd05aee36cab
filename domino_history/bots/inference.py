"""What the play gives away.

Each hand is a row of places, oldest first, and each place has traits that its piece cannot have. A pass, or a
draw that was forced, bars the suits that would have fitted from every place then in the hand; a drawn piece gets
a new place with nothing barred. So an older place is always barred from all that a newer one is.

A play gives a softer clue: the more often a piece could have been laid, the less likely it is still to be held.
"""

from domino_history.bots.state import Clues
from domino_history.engine.kernel import codes
from domino_history.engine.kernel.holding import is_wild, rank
from domino_history.engine.kernel.line import wanted_suits
from domino_history.engine.kernel.packing import DRAW, halves_of, is_play, piece_of
from domino_history.engine.kernel.play import lead_is_inherited
from domino_history.engine.kernel.state import MAX_PIECES, SUITS, RuleCodes, State

# A piece's traits are a bit for each of its suits, and these.
WILD, ABOVE_THE_OPENING = 1 << SUITS, 2 << SUITS

# `unplayed` is three masks of suits side by side: those left once, twice, and more often.
ALL_SUITS, TWO_MASKS = (1 << SUITS) - 1, (1 << 2 * SUITS) - 1
THRICE = 1 | 1 << SUITS | 1 << 2 * SUITS


def traits(rules: RuleCodes, clues: Clues, piece: int) -> int:
    a, b = halves_of(piece_of(piece))
    above = rank(rules, a, b) > clues.ceiling
    return 1 << a | 1 << b | (WILD if is_wild(rules, a, b) else 0) | (ABOVE_THE_OPENING if above else 0)


def start(rules: RuleCodes, clues: Clues) -> None:
    for suit in range(SUITS):
        clues.laid[suit] = 0
    for seat in range(rules.players):
        for place in range(rules.hand_size):
            clear(clues, seat, place)


def clear(clues: Clues, seat: int, place: int) -> None:
    clues.barred[seat * MAX_PIECES + place] = clues.unplayed[seat * MAX_PIECES + place] = 0


def note_laid(clues: Clues, play: int) -> None:
    near, far = halves_of(play)
    clues.laid[near] |= 1 << far
    clues.laid[far] |= 1 << near


def note(rules: RuleCodes, state: State, clues: Clues, move: int) -> None:
    """Learn from a move that is about to be made. This reads nothing on the table that is hidden from anyone."""
    seat = state.turn
    if is_play(move):
        if not state.ends and rules.opening == codes.HIGHEST_DOUBLE:
            note_opening(rules, state, clues, move)
        note_laid(clues, move)
        vacate(state, clues, traits(rules, clues, move))
        if not state.extra:
            note_unplayed(state, clues)
    elif not state.extra and not (move == DRAW and rules.free_draw):
        bar(state, clues, seat, wanted_suits(state) | WILD)
    if move == DRAW:
        clear(clues, seat, state.count[seat])


def note_opening(rules: RuleCodes, state: State, clues: Clues, play: int) -> None:
    """The leader has nothing higher; nor has anyone, if that is what made them the leader."""
    near, far = halves_of(play)
    clues.ceiling = rank(rules, max(near, far), min(near, far))
    for seat in range(rules.players):
        if seat == state.turn or (rules.leader == codes.HIGHEST_DOUBLE and not lead_is_inherited(rules, state)):
            bar(state, clues, seat, ABOVE_THE_OPENING)


def note_unplayed(state: State, clues: Clues) -> None:
    """Count, up to three, how often each suit has been open while a place's piece was kept back."""
    wanted = wanted_suits(state) * THRICE
    first = state.turn * MAX_PIECES
    for place in range(first, first + state.count[state.turn] - 1):
        clues.unplayed[place] |= ((clues.unplayed[place] & TWO_MASKS) << SUITS | ALL_SUITS) & wanted


def doubt(piece: int, unplayed: int) -> int:
    """How often the piece would have been kept back. Most players hurry to lay a double, and it counts twice."""
    high, low = halves_of(piece)
    return (unplayed & THRICE << high).bit_count() + (unplayed & THRICE << low).bit_count()


def bar(state: State, clues: Clues, seat: int, barred: int) -> None:
    for place in range(state.count[seat]):
        clues.barred[seat * MAX_PIECES + place] |= barred


def vacate(state: State, clues: Clues, played: int) -> None:
    """A piece may have come from several places. Emptying the oldest of them assumes least about what is left."""
    first = state.turn * MAX_PIECES
    gone = False
    for place in range(first, first + state.count[state.turn] - 1):
        gone = gone or not clues.barred[place] & played
        if gone:
            clues.barred[place], clues.unplayed[place] = clues.barred[place + 1], clues.unplayed[place + 1]


def lacks(state: State, clues: Clues, seat: int) -> int:
    """The traits that none of a seat's pieces can have."""
    return clues.barred[seat * MAX_PIECES + state.count[seat] - 1]
