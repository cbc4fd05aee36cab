"""Checking a deal that someone has written out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from domino_history.engine.notation import Pieces, as_pieces
from domino_history.engine.pieces import UNSEEN, Piece, is_unknown, whole_set
from domino_history.errors import DealError
from domino_history.rules import Ruleset
from domino_history.text import say


def deal_errors(ruleset: Ruleset, deal: list[list[Piece]], stock: list[Piece] | None) -> list[tuple[int, DealError]]:
    """Everything wrong with a deal, each with the index of the hand at fault; the stock comes after the last."""
    if len(deal) != ruleset.players:
        return [(0, DealError(say("errors.deal.players", count=len(deal), players=ruleset.players)))]
    errors = _piece_errors(ruleset, [*deal, stock or []])
    for index, held in enumerate(deal):
        if len(_sized(held, ruleset.hand_size)) != ruleset.hand_size:
            cause = say("errors.deal.size", seat=index + 1, count=len(held), size=ruleset.hand_size)
            errors.append((index, ruleset.broken(DealError, "deal", cause)))
    if not errors and len(_sized(stock or [], ruleset.undealt)) > ruleset.undealt:
        cause = say("errors.deal.long-stock", count=len(stock or ()), undealt=ruleset.undealt)
        errors.append((len(deal), ruleset.broken(DealError, "set", cause)))
    if not errors and stock and len(stock) < ruleset.undealt and _is_a_set([*chain(*deal), *stock]):
        errors.append((len(deal), ruleset.broken(DealError, "set", say("errors.deal.smaller-set"))))
    return sorted(errors, key=lambda error: error[0])


def _is_a_set(pieces: list[Piece]) -> bool:
    """Whether they are every pair of their numbers. A stock that stops early would hardly come to just that."""
    numbers = {half for piece in pieces for half in piece}
    pairs = len(numbers) * (len(numbers) + 1) // 2
    return UNSEEN not in pieces and len(pieces) == len(set(pieces)) == pairs and len(numbers) > 4


def _piece_errors(ruleset: Ruleset, lists: Sequence[Sequence[Piece]]) -> list[tuple[int, DealError]]:
    errors, pieces, seen = [], Counter[tuple[int, int]](ruleset.pieces), Counter[Piece]()
    for index, held in enumerate(lists):
        seen.update(held)
        if strangers := sorted(set(held).difference([UNSEEN], pieces)):
            cause = say("errors.deal.not-in-set", pieces=strangers[:9])
            errors.append((index, ruleset.broken(DealError, "set", cause)))
        if repeated := sorted(piece for piece in set(held) - {UNSEEN} if seen[piece] > max(1, pieces[piece])):
            errors.append((index, DealError(say("errors.deal.twice", pieces=repeated[:9], twins=ruleset.is_chinese))))
    return errors


def _sized(pieces: list[Piece], size: int) -> list[Piece]:
    """A `?` by itself is all the pieces. Beside all of them, it is only a mark of the writer's doubt."""
    known = [piece for piece in pieces if piece != UNSEEN]
    return known if len(known) == size else [UNSEEN] * size if is_unknown(pieces) else pieces


def checked_deal(
    ruleset: Ruleset, deal: Sequence[Pieces], stock: Pieces | None
) -> tuple[list[list[Piece]], list[Piece]]:
    """Each seat's pieces, and as much of the stock as is given."""
    held = [as_pieces(pieces, ruleset.numbers[-1]) for pieces in deal]
    rest = as_pieces(stock or (), ruleset.numbers[-1])
    if errors := deal_errors(ruleset, held, rest):
        raise errors[0][1]
    return [_sized(pieces, ruleset.hand_size) for pieces in held], _sized(rest, ruleset.undealt)


def is_whole(ruleset: Ruleset, deal: Sequence[Pieces], stock: Pieces | None) -> bool:
    """Whether every seat's pieces are given, and the stock is either given whole or left out."""
    return _is_whole(ruleset, *checked_deal(ruleset, deal, stock), has_stock=stock is not None)


def _is_whole(ruleset: Ruleset, held: list[list[Piece]], rest: list[Piece], *, has_stock: bool) -> bool:
    return UNSEEN not in chain(*held, rest) and (not has_stock or len(rest) == ruleset.undealt)


def checked_left(ruleset: Ruleset, left: Sequence[Pieces] | None) -> tuple[tuple[Piece, ...], ...]:
    """What each seat showed at the end of a hand."""
    if left is None:
        return ((UNSEEN,),) * ruleset.players
    shown = tuple(tuple(as_pieces(pieces, ruleset.numbers[-1])) for pieces in left)
    if len(shown) != ruleset.players:
        raise DealError(say("errors.deal.entries", key="left", count=len(shown), players=ruleset.players))
    if errors := _piece_errors(ruleset, shown):
        raise errors[0][1]
    if sum(map(len, shown)) - any(map(is_unknown, shown)) >= ruleset.set_size:  # an unknown seat may have gone out
        raise DealError(say("errors.deal.left-too-many", size=ruleset.set_size))
    return shown


def in_order(ruleset: Ruleset, deal: Sequence[Pieces], stock: Pieces | None) -> list[int]:
    """The whole set as the kernel deals it. A stock that was left out is filled in, in no meaningful order."""
    held, rest = checked_deal(ruleset, deal, stock)
    if not _is_whole(ruleset, held, rest, has_stock=stock is not None):
        raise DealError(say("errors.deal.not-whole"))
    return [piece.code for piece in chain(*held, rest or undealt(ruleset, chain(*held)))]


def undealt(ruleset: Ruleset, dealt: Iterable[Piece]) -> list[Piece]:
    """The rest of the set, lowest first."""
    return list((Counter(whole_set(ruleset)) - Counter(dealt)).elements())
