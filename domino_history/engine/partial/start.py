"""The evidence before the first move: the deal as far as it is written, and what the lead says about the rest."""

from collections.abc import Sequence

from domino_history.engine.kernel import codes
from domino_history.engine.kernel.holding import named_piece
from domino_history.engine.kernel.leading import lead_is_inherited
from domino_history.engine.kernel.starting import draws_for_the_lead
from domino_history.engine.kernel.state import RuleCodes, State
from domino_history.engine.partial.evidence import Evidence
from domino_history.engine.partial.probing import by_claim_to_the_lead
from domino_history.engine.pieces import UNSEEN, Piece


def as_dealt(rules: RuleCodes, state: State, deal: Sequence[Sequence[Piece]], stock: Sequence[Piece]) -> Evidence:
    """`state` has the match so far. Pieces were taken in search of the lead only if the `stock` has the one sought."""
    evidence, dealt = Evidence.of_any_deal(rules), rules.players * rules.hand_size
    for places, pieces in zip(evidence.places, deal, strict=True):
        evidence = evidence.seen_in(places, [piece.code for piece in pieces if piece != UNSEEN])
    for place, piece in enumerate(stock, dealt):
        if piece != UNSEEN:
            evidence = evidence.seen_in(1 << place, [piece.code])
    evidence = _not_dealt_again(rules, state, evidence)
    named = Piece.from_code(named_piece(rules, state))
    if not draws_for_the_lead(rules, state):
        return evidence
    if named not in stock or any(named in pieces for pieces in deal):
        return evidence.first_found([named.code], (1 << dealt) - 1, (1 << dealt) - 1)
    for taken in range(stock.index(named) + 1):
        evidence = evidence.drawn(taken % rules.players, dealt + taken)
    evidence = evidence.nowhere_in((1 << dealt + stock.index(named)) - 1, [named.code])
    return evidence.in_any_order() if rules.discards and not rules.redeal else evidence


def _not_dealt_again(rules: RuleCodes, state: State, evidence: Evidence) -> Evidence:
    dealt = sum(evidence.places)
    doubles = [piece for piece in dict.fromkeys(evidence.pieces) if Piece.from_code(piece).is_double]
    if rules.redeal == codes.DOUBLES and rules.discards:
        for own in evidence.places:
            evidence = evidence.at_most(rules.redeal_doubles - 1, doubles, own)
    elif rules.redeal == codes.DOUBLES:  # a seat's places stay alike, so its doubles may as well have the first few
        return evidence.nowhere_in(sum(own & own << rules.redeal_doubles - 1 for own in evidence.places), doubles)
    elif rules.redeal:
        sought = doubles if rules.redeal == codes.NO_DOUBLE else [named_piece(rules, state)]
        return evidence.first_found(sought, dealt, dealt)
    return evidence


def led_by(rules: RuleCodes, state: State, evidence: Evidence) -> list[Evidence]:
    """For each seat, the evidence if that seat leads. Of two that hold twins with the best claim, the earlier does."""
    if rules.leader == codes.LOT or lead_is_inherited(state):
        return [evidence] * rules.players
    places, order = evidence.places, by_claim_to_the_lead(rules, state)
    return [evidence.first_found(order, sum(places), own, sum(places[:seat])) for seat, own in enumerate(places)]
