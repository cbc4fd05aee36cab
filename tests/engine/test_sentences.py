"""The vocabulary's sentences, written out a second time as plainly as possible, against the kernel in any mixture."""

import random
from fractions import Fraction
from math import floor
from pathlib import Path

import pytest

import domino_history as dh


def fits(rules, piece, number):
    wild, total = rules["wild"].number, rules["matching"].number
    return (wild and piece.pips % wild == 0) or (total - number if total else number) in piece


def check_choices(hand, rules):
    held, moves = hand.holding(hand.turn), hand.legal_moves
    offered = {move.piece for move in moves if move.piece}
    if not hand.line:
        by_rank = (lambda p: (p.is_double, p.pips, p)) if rules["no-double"].word == "heaviest" else None
        best = max(held, key=by_rank or (lambda p: (p.is_double, p)))
        assert offered == ({best} if rules["opening"].word == "highest-double" else set(held))
        return
    assert offered == {p for p in held for end in hand.ends if end.is_open and fits(rules, p, end.number)}
    last = hand.line[-1]
    adding = hand.moves and hand.moves[-1].piece and last.seat == hand.turn
    may_draw = rules["stuck"].word == "draw" and hand.stock_size > rules["reserve"].number and not adding
    assert not adding or (last.piece.is_double and rules["extra-turn"].word == "after-double")
    assert (dh.DRAW in moves) == (may_draw and (not offered or rules["free-draw"].word == "yes"))
    assert (dh.PASS in moves) == bool(adding or not (offered or may_draw))


def points_in_play(hand, rules):
    way, ends, line = rules["play-scoring"].word, hand.ends, hand.line
    if way == "equal-ends":
        with_a_double = len(line) > 1 and any(line[end.at].piece.is_double for end in ends)
        return (2 + with_a_double) * (ends[0].number == ends[1].number)
    showing = [end for end in ends if not end.is_tip]
    lone = [end.at for end in showing]
    total = sum(
        end.number
        * (1 + (line[end.at].piece.is_double and rules["doubles"].word == "across" and lone.count(end.at) < 2))
        for end in showing
    )
    multiples = [n for n, name in ((3, "threes"), (5, "fives")) if name in way and total % n == 0]
    return sum(total if rules["play-points"].word == "total" else total // n for n in multiples)


def winners_of(hand, rules, held):
    out = hand.outcome.ending == "out"
    way = rules["out-winner" if out else "block-winner"].word
    if way in ("player", "nobody"):
        return [(hand.line[-1].seat - 1) % len(held)] if out else []
    clean = [side for side, pieces in enumerate(held) if not any(piece.is_double for piece in pieces)]
    if way == "without-double" and len(clean) == 1:
        return clean
    weights = [(sum(p.pips for p in pieces), len(pieces) * (rules["tie"].word == "fewest-pieces")) for pieces in held]
    lightest = [side for side, weight in enumerate(weights) if weight == min(weights)]
    return lightest if len(lightest) == 1 or rules["tie"].word == "share" else []


def reckon(hand, rules, scores, pool):
    sides = range(len(scores))
    held = [[piece for seat in hand.seats[side :: len(sides)] for piece in hand.holding(seat)] for side in sides]
    pips = [sum(piece.pips for piece in pieces) for pieces in held]
    winners, way = (
        winners_of(hand, rules, held),
        rules[f"{'out' if hand.outcome.ending == 'out' else 'block'}-score"].word,
    )
    for side in sides:
        others = sum(pips) - pips[side]
        counted = {"others-pips": others, "difference": max(0, others - pips[side]), "all-pips": sum(pips)}
        if side in winners and way in counted:
            step = rules["rounding"].number or 1
            scores[side] += floor(Fraction(counted[way], step) + Fraction(1, 2)) * step
        elif side in winners:
            scores[side] += way == "one-point"
        elif way == "counters":
            scores[side] -= len(held[side])
            pool += len(held[side])
    for side in winners:
        scores[side] += pool // len(winners)
    return winners, pool % len(winners) if winners else pool


def is_finished(match, rules, totals, pool):
    length = rules["match"]
    if length.word == "point":
        return max(totals) >= length.number and totals.count(max(totals)) == 1
    hands = length.number * (match.ruleset.players if length.word == "round" else 1)
    return len(match.hands) >= hands and not (pool and rules["last-pool"].word == "play-on")


@pytest.mark.parametrize("seed", range(200))
def test_the_kernel_does_what_the_sentences_say(seed, any_rules):
    rng = random.Random(seed)
    match = dh.Match(any_rules(rng), seed)
    rules, players, sides = match.ruleset.values, match.ruleset.players, match.ruleset.sides
    totals, pool, due = [0] * sides, 0, range(1, players + 1)
    while len(match.hands) < 6 and not match.over:
        hand = match.deal()
        assert hand.leader in due
        scores = [-rules["stake"].number * players // sides] * sides
        pool -= sum(scores)
        while not hand.over:
            check_choices(hand, rules)
            side, move = (hand.turn - 1) % sides, rng.choice(hand.legal_moves)
            hand.play(move)
            scores[side] += points_in_play(hand, rules) if move.piece else 0
        winners, pool = reckon(hand, rules, scores, pool)
        seats = tuple(seat for seat in hand.seats if (seat - 1) % sides in winners)
        assert hand.outcome[1:] == (seats, tuple(scores * (players // sides)), pool)
        totals = [total + score for total, score in zip(totals, scores, strict=True)]
        assert match.finished == is_finished(match, rules, totals, pool)
        following = [hand.leader % players + 1]
        due = {"next-seat": following, "winner": seats or following}.get(rules["next-leader"].word, hand.seats)


@pytest.mark.parametrize(("score", "points"), [("others-pips", 14), ("difference", 0)])
def test_sides_that_share_a_block_are_still_opponents(score, points):
    record = Path(__file__).parents[1] / "records" / "typed" / "shared-block.yaml"
    assert dh.replay(record).totals == (28, 28)
    assert dh.replay(record, what_if={"block-score": score}).totals == (points, points)
