"""Guessing where the hidden pieces lie, in ways that fit every clue."""

from domino_history.bots.inference import doubt, traits
from domino_history.bots.state import Mind
from domino_history.engine.kernel.holding import add_piece, holds
from domino_history.engine.kernel.packing import halves_of, has_bit, pack_piece
from domino_history.engine.kernel.rng import below
from domino_history.engine.kernel.state import MAX_PIECES, RuleCodes, copy_state

PATIENCE = 100_000  # swaps; only clues that no deal can fit need more
STIRS = 8  # to a shuffle, on average: stirring alone cannot reach every guess when the clues are tight
KEPT_BACK = 62  # times in a hundred that a piece which fits is not the one played


def list_hidden(rules: RuleCodes, mind: Mind) -> None:
    """Gather the pieces that the player cannot see, and the places where they can be."""
    seen, clues = mind.seen, mind.clues
    mind.hidden = 0
    for high in range(rules.lowest, rules.highest + 1):
        for low in range(rules.lowest, high + 1):
            if not holds(seen, seen.turn, high, low) and not has_bit(clues.laid[high], low):
                mind.guess[mind.hidden] = piece = pack_piece(high, low)
                mind.traits[piece] = traits(rules, clues, piece)
                mind.barred[mind.hidden] = mind.unplayed[mind.hidden] = 0
                mind.hidden += 1
    place = 0
    for seat in range(rules.players):
        if seat != seen.turn:
            for index in range(seen.count[seat]):
                mind.barred[place] = clues.barred[seat * MAX_PIECES + index]
                mind.unplayed[place] = clues.unplayed[seat * MAX_PIECES + index]
                place += 1


def imagine(rules: RuleCodes, mind: Mind) -> None:
    """Make `mind.world` a whole table that the player cannot tell from the real one."""
    if not mind.spent or not below(mind, STIRS):
        reshuffle(mind)
    stir(mind)
    world = mind.world
    copy_state(world, mind.seen)
    place = 0
    for seat in range(rules.players):
        if seat != world.turn:
            count, world.count[seat] = world.count[seat], 0
            for _ in range(count):
                high, low = halves_of(mind.guess[place])
                add_piece(world, seat, high, low)
                place += 1
    for index in range(world.taken, rules.size):
        world.pieces[index] = mind.guess[place]
        place += 1


def reshuffle(mind: Mind) -> None:
    """Shuffle, and then pass each misplaced piece on until all fit."""
    for place in range(1, mind.hidden):
        swap(mind, place, below(mind, place + 1))
    tries = 0
    for start in range(mind.hidden):
        place = start
        while not fits(mind, place, place) and tries < PATIENCE:
            other = below(mind, mind.hidden)
            tries += 1
            if fits(mind, other, place):
                swap(mind, place, other)
                place = other


def stir(mind: Mind) -> None:
    """Swap pieces about, so that each guess comes up as often as it is likely."""
    for _ in range(2):
        for place in range(mind.hidden):
            other = below(mind, mind.hidden)
            if fits(mind, other, place) and fits(mind, place, other) and is_welcome(mind, place, other):
                swap(mind, place, other)


def is_welcome(mind: Mind, one: int, other: int) -> bool:
    """Metropolis's rule: a swap that makes the guess less likely is made only that much of the time."""
    piece, second = mind.guess[one], mind.guess[other]
    more = doubt(piece, mind.unplayed[other]) + doubt(second, mind.unplayed[one])
    more -= doubt(piece, mind.unplayed[one]) + doubt(second, mind.unplayed[other])
    while more > 0 and below(mind, 100) < KEPT_BACK:
        more -= 1
    return more <= 0


def fits(mind: Mind, source: int, place: int) -> bool:
    """Whether the piece now at `source` could be at `place`."""
    return not mind.traits[mind.guess[source]] & mind.barred[place]


def swap(mind: Mind, one: int, other: int) -> None:
    mind.guess[one], mind.guess[other] = mind.guess[other], mind.guess[one]
