"""A position of a reviewed hand, set up to be played on from: with its real deal, or with one that the seat could not
have told from that."""

from collections import Counter
from contextlib import suppress
from itertools import chain

from domino_history.analysis.review.choices import view_at
from domino_history.bots.inference import features
from domino_history.bots.interface import prepare, watch
from domino_history.bots.sampling import determinize, list_hidden
from domino_history.bots.state import BotState
from domino_history.engine import DRAW, MOVES, PASS, UNSEEN, Hand, Move, Piece, View
from domino_history.engine.events import MOVE_KINDS
from domino_history.engine.kernel.state import MAX_PIECES, NO_SEAT, RuleCodes, State
from domino_history.errors import DealError, IllegalMove
from domino_history.text import say

MOST_TRIES = 2000


def is_whole(hand: Hand) -> bool:
    """Whether every piece is known."""
    return hand.stock is not None and UNSEEN not in chain(*hand.deal, hand.stock, *map(hand.discards, hand.seats))


def set_up(hand: Hand, step: int, seed: int) -> Hand:
    """A separate hand after so many moves, as it is reviewed. Unless the hand `is_whole`, all that the seat to move had
    not seen is dealt afresh."""
    position = hand.at(step)
    if position.over or not (view := view_at(hand, position)):
        raise DealError(say("review.error.no-choice"))
    before = _hand_before(position, view)
    if is_whole(hand):
        return _played(Hand(view.ruleset, hand.deal, hand.stock, view.leader, after=before), position.moves)
    rules, bot = prepare(view, seed)
    list_hidden(rules, bot)
    places, size = _places(rules, view, hand.deal[view.seat - 1]), rules.hand_size
    for _ in range(MOST_TRIES):  # the sampling does not know every rule of the deal and the lead, but the engine does
        determinize(rules, bot)
        order, moves = _dealt(rules, view, bot, places)
        deal = [order[seat * size : (seat + 1) * size] for seat in range(rules.players)]
        with suppress(DealError, IllegalMove):
            fresh = _played(Hand(view.ruleset, deal, order[rules.players * size :], view.leader, after=before), moves)
            if not fresh.over:
                return fresh
    raise DealError(say("review.error.no-deal"))


def _played(hand: Hand, moves: list[Move]) -> Hand:
    for move in moves:
        hand.play(move)
    return hand


def _hand_before(position: Hand, view: View) -> Hand | None:
    """A stand-in, which carries over just what the view has."""
    if view.hand_number == 1:
        return None
    rules, before = position.rule_codes, Hand(view.ruleset, seed=0)
    is_inherited = any(event.kind == "leads" and event.rule != "leader" for event in view.events)
    before.state = state = State(hands=view.hand_number - 1, next_leader=view.leader - 1 if is_inherited else NO_SEAT)
    state.pool = view.pool - rules.stake_each * rules.players
    state.totals[: rules.sides] = [view.totals[side] - view.scores[side] for side in range(rules.sides)]
    return before


def _places(rules: RuleCodes, view: View, dealt: tuple[Piece, ...]) -> tuple[dict[int, Piece], list[int]]:
    """By their places in the order of dealing and drawing: the pieces seen, and then the place of each in a sample."""
    size, own = rules.hand_size, view.seat - 1
    slots = [list(range(seat * size, (seat + 1) * size)) for seat in range(rules.players)]
    stock, seen, discards = iter(range(rules.players * size, rules.size)), {}, []
    held = Counter(piece for piece in dealt if piece != UNSEEN)
    had = Counter[Piece]()  # by the seat, in the order laid, less what it is known to have drawn
    state = BotState()
    moves = watch(rules, view, state)
    for event in view.events:
        seat, piece = event.seat - 1, event.piece
        if event.kind in MOVE_KINDS:
            next(moves)
        if event.kind in ("took", "drew", "turned-up"):
            place = next(stock)
            if piece:
                seen[place] = piece
                had[piece] -= event.kind != "turned-up"
            else:
                slots[seat].append(place)
        elif event.kind == "played" and piece and seat == own:
            had[piece] += 1
        elif event.kind == "played" and piece:  # from the oldest slot that could hold it, as the inference has it
            excluded, has = state.knowledge.excluded[seat * MAX_PIECES :], features(rules, state.knowledge, piece.code)
            seen[slots[seat].pop(next(at for at in range(len(slots[seat])) if not excluded[at] & has))] = piece
        elif event.kind == "discarded" and seat != own:
            discards.append(slots[seat].pop())
    had.update([*view.pieces, *view.discards])
    seen |= zip(slots.pop(own), [*held.elements(), *(had - held).elements()], strict=True)
    return seen, [*(place for some in slots for place in some), *discards, *stock]


def _dealt(
    rules: RuleCodes, view: View, bot: BotState, places: tuple[dict[int, Piece], list[int]]
) -> tuple[list[Piece], list[Move]]:
    """The whole set in order, and the moves so far, as the latest sample has them."""
    seen, unseen = places
    sample = [Piece.from_code(code) for code in bot.sample[: bot.hidden_count]]
    order = [piece for _, piece in sorted((*seen.items(), *zip(unseen, sample, strict=True)))]
    if taken := sum(event.kind == "took" for event in view.events):  # the search for the lead ended with its piece
        found, last = order.index(Piece.from_code(bot.knowledge.named)), rules.players * rules.hand_size + taken - 1
        order[found], order[last] = order[last], order[found]
    discards, moves = iter(sample[sum(view.counts) - len(view.pieces) :]), []
    for event in view.events:
        if event.kind == "discarded":
            moves.append(Move.discard(event.piece or next(discards)))
        elif event.kind in MOVE_KINDS:
            moves.append(MOVES[event.amount] if event.kind == "played" else DRAW if event.kind == "drew" else PASS)
    return order, moves
