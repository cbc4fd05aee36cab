"""The promises that every ruleset keeps, tried on seeded random play."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from domino_history.engine.hand import Hand
from domino_history.engine.match import Match
from domino_history.engine.pieces import whole_set
from domino_history.errors import DominoError
from domino_history.records.judging import rules_for
from domino_history.records.record import parse_record
from domino_history.records.replay import replay, result
from domino_history.records.writing import write_record
from domino_history.rules.ruleset import Ruleset

ENDS = "every hand ends"
PIECES = "no piece is lost or doubled"
COUNTERS = "counters only change hands"
SCORES = "a score is the sum of its items"
HIDDEN = "a player sees nothing that is hidden"
REPLAYS = "a saved match replays to the same result"
WINNABLE = "a match can be won"


def broken_promises(ruleset: Ruleset, hands: int = 12, seed: int = 0) -> list[str]:
    """Each promise that the ruleset breaks, in words; empty if it keeps them all."""
    broken: dict[str, str] = {}
    for promise, how in _breaches(ruleset, hands, random.Random(seed)):
        broken.setdefault(promise, f"{ruleset.label} breaks the promise that {promise}: {how}")
    return list(broken.values())


def _breaches(ruleset: Ruleset, hands: int, rng: random.Random) -> Iterator[tuple[str, str]]:
    # Each piece is drawn and played at most once, with at most a round of passes and a refusal to add between.
    most_moves = ruleset.set_size * (ruleset.players + 2)
    while hands > 0:
        match = Match(ruleset, rng.getrandbits(32))
        for hand in islice(match, hands):
            while not hand.over and hand.legal_moves and len(hand.moves) < most_moves:
                hand.play(rng.choice(hand.legal_moves))
            if not hand.over:
                yield ENDS, f"one was still going after {len(hand.moves)} moves"
                return
            for position in (hand.at(rng.randrange(len(hand.moves) + 1)), hand):
                yield from _position_breaches(position)
        hands -= len(match.hands)
        yield from _record_breaches(match)
    if ruleset.values["match"].word == "point" and not _anyone_gains(ruleset, rng):
        yield WINNABLE, "it is played to a score, but in 200 hands nobody scored"


def _position_breaches(hand: Hand) -> Iterator[tuple[str, str]]:
    ruleset, outcome = hand.ruleset, hand.outcome
    undealt = hand.stock or ()
    stock = undealt[len(undealt) - hand.stock_size :]
    held = {seat: hand.holding(seat) for seat in hand.seats}
    found = Counter([*stock, *(laid.piece for laid in hand.line), *(p for pieces in held.values() for p in pieces)])
    if found != Counter(whole_set(ruleset)):
        yield PIECES, f"after {len(hand.moves)} moves, the table does not hold the set once over"

    sides = range(ruleset.sides)
    points = any(event.kind == "scored" for event in hand.events)
    if _only_counters(ruleset) and (points or sum(hand.totals[side] for side in sides) + outcome.pool):
        yield COUNTERS, f"the totals {hand.totals} and a pool of {outcome.pool} do not add up to nothing"
    stake = ruleset.values["stake"].number * ruleset.players // ruleset.sides
    items = [sum(e.gain for e in hand.events if (e.seat - 1) % ruleset.sides == side) - stake for side in sides]
    if items != list(outcome.scores[: ruleset.sides]):
        yield SCORES, f"the items come to {items}, and the scores are {outcome.scores}"

    for seat in hand.seats:
        view = hand.view(seat)
        shown = {*view.pieces, *(event.piece for event in view.events), *(move.piece for move in view.legal_moves)}
        if secret := shown & {*stock, *(p for other in hand.seats if other != seat for p in held[other])}:
            yield HIDDEN, f"seat {seat} can see {secret.pop()}"


def _only_counters(ruleset: Ruleset) -> bool:
    values = ruleset.values
    settled = {values["out-score"].word, values["block-score"].word}
    return settled <= {"counters", "pool"} and values["play-scoring"].word == "none"


def _record_breaches(match: Match) -> Iterator[tuple[str, str]]:
    game = match.ruleset.game
    try:
        record = parse_record(write_record(match))
        again = replay(record, rules_for(record, known={game.name: game}))
    except DominoError as error:
        yield REPLAYS, f"it is refused: {error.faults[0].cause}"
    else:
        if result(again) != result(match) or [h.moves for h in again.hands] != [h.moves for h in match.hands]:
            yield REPLAYS, f"its totals were {match.totals}, and replay as {again.totals}"


def _anyone_gains(ruleset: Ruleset, rng: random.Random) -> bool:
    for _ in range(200):
        hand = Hand(ruleset, seed=rng.getrandbits(32))
        while not hand.over:
            hand.play(rng.choice(hand.legal_moves))
        if max(hand.outcome.scores) > 0:
            return True
    return False
