"""Checking a deal that someone has written out."""

from collections import Counter
from collections.abc import Sequence

from domino_history.engine.pieces import Piece, whole_set
from domino_history.errors import DealError
from domino_history.rules.ruleset import Ruleset
from domino_history.words import counted, listed

Deal = Sequence[Sequence[Piece]]


def deal_errors(ruleset: Ruleset, deal: Deal, stock: Sequence[Piece] | None) -> list[tuple[int, DealError]]:
    """Everything wrong with a deal, each with the index of the hand at fault; the stock comes after the last."""
    if len(deal) != ruleset.players:
        return [(0, DealError(f"the deal is for {counted(len(deal), 'player')}, not {ruleset.players}"))]
    errors = []
    pieces = set(whole_set(ruleset))
    seen = Counter[Piece]()
    for index, held in enumerate([*deal, stock or ()]):
        seen.update(held)
        if strangers := sorted(set(held) - pieces):
            errors.append((index, ruleset.broken(DealError, "set", f"the set has no {listed(strangers[:9])}")))
        if repeated := sorted(piece for piece in set(held) if seen[piece] > 1):
            errors.append((index, DealError(f"{listed(repeated[:9])} cannot be dealt twice")))
        if index < len(deal) and len(held) != ruleset.hand_size:
            cause = f"seat {index + 1} has {counted(len(held), 'piece')}, not {ruleset.hand_size}"
            errors.append((index, ruleset.broken(DealError, "deal", cause)))
    if stock is not None and not errors and (missing := sorted(pieces - set(seen))):
        cause = f"the stock lacks {listed(missing)}; give all of it, or leave it out"
        errors.append((len(deal), ruleset.broken(DealError, "set", cause)))
    return errors


def in_order(ruleset: Ruleset, deal: Deal, stock: Sequence[Piece] | None) -> list[int]:
    """The whole set as the kernel deals it. A stock that was left out is filled in, in no meaningful order."""
    if errors := deal_errors(ruleset, deal, stock):
        raise errors[0][1]
    dealt = [piece for held in deal for piece in held]
    rest = sorted(set(whole_set(ruleset)) - set(dealt)) if stock is None else stock
    return [piece.code for piece in (*dealt, *rest)]
