"""The review: how long it takes, and whether its advice gains what it claims."""

import random
from collections.abc import Iterator
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev
from tempfile import TemporaryDirectory

import domino_history as dh
from benchmarks.commands import seconds, within
from benchmarks.rows import Row
from domino_history.analysis.figures import Z

MISTAKES = 100  # in each game
MOST_HANDS = 400  # some games seldom offer a choice
FOLLOWER = "tactician"
FAMILIAR = ("1914-block", "modern-latin", "modern-all-fives")


def played(ruleset: dh.Ruleset, seed: int) -> dh.Match:
    """One hand, in which each move is as likely to be at random as the heaviest piece."""
    match, rng = dh.Match(ruleset, seed), random.Random(seed)
    hand = match.deal()
    while not hand.over:
        hand.play(
            hand.suggest("heavy") if hand.legal_moves[1:] and rng.random() < 0.5 else rng.choice(hand.legal_moves)
        )
    return match


def lead_after(position: dh.Hand, move: dh.Move, seed: int) -> float:
    """The mover's lead over the mean of the other sides, once a bot has played out the real deal."""
    hand, ruleset = position.at(len(position.moves)), position.ruleset
    hand.play(move)
    while not hand.over:
        hand.play(hand.suggest(FOLLOWER, seed) if hand.legal_moves[1:] else hand.legal_moves[0])
    scores = hand.outcome.scores
    lead = (scores[position.turn - 1] * ruleset.sides - sum(scores[: ruleset.sides])) / (ruleset.sides - 1)
    return -lead if ruleset.lowest_wins else lead


def claims(ruleset: dh.Ruleset, count: int, first_seed: int) -> list[tuple[float, float]]:
    """For each mistake in new deals: the cost that was claimed, and what the best move really gained."""
    found: list[tuple[float, float]] = []
    for seed in range(first_seed, first_seed + MOST_HANDS * count // MISTAKES):
        for verdict in dh.review(played(ruleset, seed), seed % ruleset.players + 1, seed=seed).mistakes:
            best, made = (lead_after(verdict.position, move, seed) for move in verdict.compared)
            found.append((verdict.cost.mean, best - made))
        if len(found) >= count:
            break
    return found


def _row(work: str, found: list[tuple[float, float]], least: float = 0.7) -> Row:
    claimed, realised = zip(*found, strict=True)
    mean, half = fmean(realised), Z * stdev(realised) / sqrt(len(found))
    measured = f"Gained {mean:.2f} ({mean - half:.2f} to {mean + half:.2f}) in {len(found):,} mistakes"
    is_met = mean - half > 0 and mean + half >= least * fmean(claimed) and least * (mean - half) <= fmean(claimed)
    return Row(work, measured, f"Claimed: {fmean(claimed):.2f}", "about what it claims", is_met)


def advice() -> Iterator[Row]:
    seed, pooled = random.getrandbits(32), []
    for ruleset in dh.rulesets():
        if found := claims(ruleset, MISTAKES, seed):
            scale = fmean(claimed for claimed, _ in found)
            pooled += [(claimed / scale, realised / scale) for claimed, realised in found]
    yield _row("Following the review in every game, in units of each game's mean claim", pooled)
    for name in FAMILIAR:
        yield _row(f"Following the review in `{name}`, in points", claims(dh.ruleset(name), 6 * MISTAKES, seed + 10**6))


def speed() -> Iterator[Row]:
    """In each game, the seat with most choices in five hands."""
    with TemporaryDirectory() as scratch:
        times = {}
        for ruleset in dh.rulesets():
            matches = (played(ruleset, seed) for seed in range(5))
            seats = ((match, seat) for match in matches for seat in match.hands[0].seats)
            match, seat = max(seats, key=lambda each: len(dh.review(*each, effort=1).moves))
            match.save(Path(scratch, "hand.yaml"), replace=True)
            times[ruleset.name] = min(seconds(scratch, "review", "hand.yaml", "--seat", str(seat)) for _ in range(2))
        slowest = max(times, key=times.__getitem__)
        yield within(f"`review` of a hand, in the slowest game, `{slowest}`", times[slowest], 2)
