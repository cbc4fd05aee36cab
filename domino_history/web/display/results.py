"""How a hand ended, in a few words: who won it, why, and by how much."""

from collections.abc import Iterator, Sequence

from domino_history.engine import Hand
from domino_history.engine.kernel import codes
from domino_history.engine.kernel.scoring import side_sum
from domino_history.play.session import Session
from domino_history.render.scores import match_result, side_names
from domino_history.render.sums import pips_sum
from domino_history.text import listed
from domino_history.words import counted


def result(session: Session) -> list[str]:
    """A headline, and the sentences that follow it."""
    hand, match, names = session.hand, session.match, session.names
    winners = [name for side, name in enumerate(side_names(hand.ruleset, names), 1) if side in hand.outcome.winners]
    verb = "wins" if len(hand.outcome.winners) == 1 and winners != ["You"] else "win"
    told = [f"{listed(winners)} {verb} the hand." if winners else "Nobody wins the hand.", _why(hand, names)]
    told += _amounts(hand, names)
    if match.over:
        return [match_result(match, names, cheer=True) or "The match stops here, unfinished.", *told]
    return told


def _why(hand: Hand, names: Sequence[str]) -> str:
    rules, table, won = hand.rule_codes, hand.state, hand.outcome.winners
    out = next((event for event in hand.events if event.kind == "went-out"), None)
    way = rules.out_winner if out else rules.block_winner
    if out:
        name = names[out.seat - 1]
        ending = f"{name} laid {'your' if name == 'You' else 'their'} last piece."
    else:
        ending = "Blocked: nobody can play."
    if way in (codes.PLAYER, codes.NOBODY):
        return ending
    pips = sorted(side_sum(rules, table.pips, side) for side in range(rules.sides))
    doubled = {(seat - 1) % rules.sides for seat in hand.seats if any(p.is_double for p in hand.holding(seat))}
    if way == codes.WITHOUT_DOUBLE and len(doubled) == rules.sides - 1:
        return f"{ending} The only side with no double wins."
    if pips[0] < pips[1]:
        return f"{ending} Fewest pips wins: {pips[0]} against {listed(pips[1:])}."
    decided = ", so fewest pieces wins" if won and rules.tie == codes.FEWEST_PIECES else ""
    return f"{ending} The fewest pips are level, at {pips[0]}{decided}."


def _amounts(hand: Hand, names: Sequence[str]) -> Iterator[str]:
    events = [event for event in hand.events if event.rule in ("out-score", "block-score")]
    paid = [event.amount for event in events if event.kind in ("paid", "pooled")]
    terms = f": {' + '.join(map(str, paid))} = {sum(paid)}" if paid[1:] else ""
    if any(event.kind == "pooled" for event in events):
        yield f"A counter for each piece left goes into the pool{terms}."
    elif paid:
        yield f"It is worth {counted(sum(paid), 'counter')}, one for each piece left{terms}."
    elif not hand.outcome.winners:
        yield f"The pool of {hand.outcome.pool} stays." if hand.outcome.pool else "Nobody scores for it."
    for event in events:
        if event.kind in ("scored", "took-pool"):
            working = pips_sum(hand, event) if event.kind == "scored" else ""
            yield event.tell(hand.ruleset, names).removesuffix(".") + (f": {working}." if working else ".")
