"""One seeded suite over every ruleset, number of players and choice of readings."""

import random

import pytest

from domino_history.engine import DRAW, PASS, Hand, Move
from domino_history.engine.kernel import scoring
from domino_history.records.conformance import broken_promises
from domino_history.rules import library

VARIATIONS = [ruleset for game in library.games() for ruleset in game.variations()]


@pytest.mark.parametrize("ruleset", VARIATIONS, ids=lambda ruleset: ruleset.label)
def test_every_variation_keeps_its_promises(ruleset):
    assert broken_promises(ruleset, hands=2 if ruleset.readings else 12) == {}


@pytest.mark.parametrize("seed", range(80))
def test_any_mixture_of_rules_keeps_the_engines_promises(seed, any_rules):
    broken = broken_promises(any_rules(random.Random(seed)), hands=3)
    assert set(broken) <= {"winnable"}


@pytest.mark.parametrize("which", [*library.names(), *range(30)])
def test_a_move_is_refused_with_a_reason_or_is_as_good_as_a_listed_one(which, any_rules):
    rng = random.Random(which)
    hand = Hand(any_rules(rng) if isinstance(which, int) else which, seed=1)
    while not hand.over and len(hand.moves) < 40:
        held, ends = hand.holding(hand.turn)[:8], range(len(hand.ends) + 1)
        plays = [Move.lay(a, b, end) for piece in held for a, b in (piece, piece[::-1]) for end in ends]
        accepted = [move for move in (*plays, *map(Move.discard, held), PASS, DRAW) if hand.objection(move) is None]
        listed = {move for move in hand.legal_moves if move.piece in (None, *held)}
        assert listed <= set(accepted)
        assert {(move.piece, move.is_play) for move in accepted} == {(move.piece, move.is_play) for move in listed}
        hand.play(rng.choice(accepted or hand.legal_moves))


def test_a_game_in_which_nobody_can_score_is_caught():
    ruleset = library.game("modern-draw").ruleset(what_if={"out-score": "pool", "block-score": "pool"})
    [broken] = broken_promises(ruleset).values()
    assert "breaks the promise that a match can be won" in broken


def test_lost_counters_are_caught(monkeypatch):
    credit = scoring.credit
    monkeypatch.setattr(scoring, "credit", lambda state, side, amount: credit(state, side, min(amount, 1)))
    assert "counters" in broken_promises(library.game("1762-cards").ruleset())


def test_a_leaking_view_is_caught(monkeypatch):
    monkeypatch.setattr("domino_history.engine.events.Event.seen_from", lambda event, seat: event)
    [broken] = broken_promises(library.game("modern-draw").ruleset())
    assert broken == "hidden"
