"""What a seat could have worked out about the others' pieces: what was certain, and what was likely."""

from collections import Counter
from typing import NamedTuple

from domino_history.analysis.review.playouts import Tally
from domino_history.bots.inference import lacking
from domino_history.bots.interface import watch
from domino_history.bots.state import BotState
from domino_history.engine import Event, Piece, View
from domino_history.engine.kernel.ends import allowed_ends, suits_at
from domino_history.engine.kernel.packing import PIECE_CODES, has_bit
from domino_history.engine.kernel.state import SUITS, RuleCodes
from domino_history.text import say


class Holding(NamedTuple):
    """Another seat's pieces."""

    seat: int
    size: int
    shown: dict[int, Event]
    """Each suit of which it has none, with the latest pass, draw or discard that showed this."""
    suits: dict[int, float]
    """The chance that it has something of each suit. Only what is certain is 0 or 1."""
    pieces: dict[Piece, float]
    """The same for each piece that it may hold, the likeliest first."""


def holdings(rules: RuleCodes, view: View, bot: BotState, tally: Tally) -> tuple[Holding, ...]:
    """Of each other seat that has pieces. `bot` has listed the hidden pieces, and `tally` has counted its samples."""

    def chance(count: int, slots: range, any_of: set[int]) -> float:
        is_certain = count == tally.samples and not _can_deal(bot, hidden, slots, any_of)
        return 1.0 if is_certain else (count + 0.5) / (tally.samples + 1)

    found, first, stuck = [], 0, _stuck_on(rules, view)
    hidden = bot.sample[: bot.hidden_count]
    for seat, size in enumerate(view.counts):
        if seat == view.seat - 1 or not size:
            continue
        own, first = range(first, first + size), first + size
        pieces = {}
        for code in sorted({code for code in hidden if _fitting(bot, code, own)}, reverse=True):
            count = tally.pieces[seat * PIECE_CODES + code]
            pieces[Piece.from_code(code)] = chance(count, own, {code})
        suits = {}
        for suit in view.ruleset.numbers:
            of_suit = {piece.code for piece in pieces if suit in piece}
            suits[suit] = chance(tally.suits[seat * SUITS + suit], own, of_suit) if of_suit else 0.0
        lacks = lacking(bot.visible, bot.knowledge, seat)
        shown = {suit: stuck[seat, suit] for suit in suits if has_bit(lacks, suit)}
        found.append(Holding(seat + 1, size, shown, suits, dict(sorted(pieces.items(), key=lambda each: -each[1]))))
    return tuple(found)


def _fitting(bot: BotState, code: int, slots: range) -> bool:
    return any(not bot.features[code] & bot.excluded[slot] for slot in slots)


def _can_deal(bot: BotState, hidden: list[int], slots: range, barred: set[int]) -> bool:
    """Whether the hidden pieces can fill all the slots with none of `barred` in `slots`, by augmenting paths.

    Slots that exclude the same are taken together, as there are few kinds of them.
    """
    room = Counter((bot.excluded[slot], slot in slots) for slot in range(bot.hidden_count))
    placed: dict[tuple[int, bool], list[int]] = {kind: [] for kind in room}

    def place(code: int, tried: set[tuple[int, bool]]) -> bool:
        kinds = [k for k in room if k not in tried and not (bot.features[code] & k[0] or (k[1] and code in barred))]
        for kind in kinds:
            if len(placed[kind]) < room[kind]:
                placed[kind].append(code)
                return True
        tried.update(kinds)
        for kind in kinds:
            for index, other in enumerate(placed[kind]):
                if place(other, tried):
                    placed[kind][index] = code
                    return True
        return False

    return all(place(code, set()) for code in hidden)


def _stuck_on(rules: RuleCodes, view: View) -> dict[tuple[int, int], Event]:
    """By seat and suit, the latest move by which the seat showed that it could not follow."""
    state = BotState()
    found: dict[tuple[int, int], Event] = {}
    for event in watch(rules, view, state):
        if event.kind != "played" and event.rule == "stuck":
            suits = suits_at(state.visible, allowed_ends(rules, state.visible))
            found |= {(event.seat - 1, suit): event for suit in view.ruleset.numbers if has_bit(suits, suit)}
    return found


def suit_names(suits: list[int]) -> list[str]:
    names = say("review.suits").split()
    return [names[suit] for suit in suits]


def shown_lacking(holding: Holding, suits: list[int], name: str) -> str:
    """`Seat 2 had passed on fours and sixes`, of some suits in `holding.shown`."""
    by_kind: dict[str, list[int]] = {}
    for suit in suits:
        by_kind.setdefault(holding.shown[suit].kind, []).append(suit)
    deeds = [say(f"review.shown.{kind}", suits=suit_names(some)) for kind, some in by_kind.items()]
    return say("review.had", name=name, deeds=deeds)
