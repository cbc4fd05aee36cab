"""What a move gives away, found by asking the kernel about pieces that a seat might hold. No rule is decided here."""

from collections.abc import Iterable, Mapping, Sequence

from domino_history.engine.kernel.ends import is_blocked
from domino_history.engine.kernel.holding import add_piece, named_piece, opening_piece, remove_piece
from domino_history.engine.kernel.leading import opening_way
from domino_history.engine.kernel.line import has_one_open_half
from domino_history.engine.kernel.moves import legal_moves
from domino_history.engine.kernel.packing import MAX_ENDS, halves_of, is_play, piece_of
from domino_history.engine.kernel.state import ANYONE, MAX_SEATS, RuleCodes, State, copy_position

_CLAIMS: dict[object, list[int]] = {}
_OPENINGS: dict[object, dict[int, frozenset[int]]] = {}
_KEPT = 256


def with_holdings(rules: RuleCodes, state: State, holdings: Mapping[int, Sequence[int]]) -> State:
    """The same position, but with only these pieces held, by seat."""
    other = State()
    copy_position(rules, other, state)
    other.held, other.pips, other.pieces_held = [0] * len(state.held), [0] * MAX_SEATS, [0] * MAX_SEATS
    other.extras.twins = [0] * (MAX_SEATS + 1)
    for seat, pieces in holdings.items():
        for piece in pieces:
            add_piece(rules, other, seat, *halves_of(piece))
    return other


def possible_moves(rules: RuleCodes, state: State, pieces: Iterable[int]) -> dict[int, frozenset[int]]:
    """Each move that the player could make with some of these pieces, and those that they then cannot be holding.

    Given them all, the player has the moves that give nothing away. Taking away what those would lay uncovers the
    next: a pass, say, or a lower opening piece.
    """
    if state.num_ends:
        return _uncovered(rules, state, frozenset(pieces))
    held = frozenset(pieces)  # the first move is slow to find, and so is kept
    key = held, opening_way(rules, state), rules.no_double, named_piece(rules, state), has_one_open_half(rules)
    if key not in _OPENINGS:
        if len(_OPENINGS) == _KEPT:
            _OPENINGS.clear()
        _OPENINGS[key] = _uncovered(rules, state, held)
    return _OPENINGS[key]


def _uncovered(rules: RuleCodes, state: State, left: frozenset[int]) -> dict[int, frozenset[int]]:
    lacking = frozenset[int]()
    state, buffer = with_holdings(rules, state, {state.turn: list(left)}), [0] * (2 * MAX_ENDS * (len(left) + 1))
    found: dict[int, frozenset[int]] = {}
    while left or state.num_ends:
        moves = buffer[: legal_moves(rules, state, buffer)]
        for move in moves:
            found.setdefault(move, lacking)
        if not (laid := {piece_of(move) for move in moves if is_play(move)}):
            break
        left, lacking = left - laid, lacking | laid
        for piece in laid:
            remove_piece(rules, state, state.turn, *halves_of(piece))
    return found


def by_claim_to_the_lead(rules: RuleCodes, state: State) -> list[int]:
    """The set's pieces, from the one that best gives its holder the lead. It is slow to find, and so is kept."""
    pieces = frozenset(rules.pieces[: rules.size])
    key = pieces, rules.leader, rules.no_double, named_piece(rules, state)
    if key not in _CLAIMS:
        state, order = with_holdings(rules, state, {0: list(pieces)}), []
        for _ in pieces:
            order.append(opening_piece(rules, state, ANYONE, rules.leader))
            remove_piece(rules, state, 0, *halves_of(order[-1]))
        _CLAIMS[key] = order
    return _CLAIMS[key]


def unblocking(rules: RuleCodes, state: State, pieces: Iterable[int]) -> list[set[int]]:
    """For each seat, those of the pieces that would keep the hand from being blocked if it held one."""
    state, found = with_holdings(rules, state, {}), [set[int]() for _ in range(rules.players)]
    for piece in set(pieces):
        for seat in range(rules.players):
            add_piece(rules, state, seat, *halves_of(piece))
            if not is_blocked(rules, state):
                found[seat].add(piece)
            remove_piece(rules, state, seat, *halves_of(piece))
    return found
