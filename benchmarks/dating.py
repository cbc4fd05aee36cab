"""Whether `identify` finds rules as near as those that a hand was really played by."""

import json
import random
import warnings
from collections.abc import Iterator
from statistics import median
from time import process_time

from benchmarks.rows import Row
from domino_history.engine import Match
from domino_history.records.identify import identify
from domino_history.records.identify.trials import FIRST_HAND
from domino_history.records.identify.values import usual_values
from domino_history.records.record import Record, read_record
from domino_history.records.writing import as_record
from domino_history.rules import Ruleset, library
from domino_history.rules.game import revised

TRIALS = 400


def rows() -> Iterator[Row]:
    rng, times, found = random.Random(), list[float](), 0
    while len(times) < TRIALS:
        game, names = rng.choice(library.games()), rng.sample(FIRST_HAND, rng.choice([1, 2]))
        changes = {name: rng.choice(usual_values(name)) for name in names if usual_values(name)}
        ruleset = revised(game.ruleset(rng.choice(game.player_counts)), changes)
        if any(ruleset.contradictions()):
            continue
        record, started = _played(ruleset, rng, as_one_seat=len(times) % 2 == 1), process_time()
        with warnings.catch_warnings(action="ignore"):
            if not (dated := identify(record)).fits:
                found += any(len(change.what_if) <= len(changes) for change in dated.nearest)
                times.append(process_time() - started)
    yield Row(
        "The nearest games, for a hand played with one or two rules changed",
        f"No more changes than that in {found} of {TRIALS}",
        f"In {median(times):.2f} s; the worst, {max(times):.1f}",
        "99%",
        found >= 0.99 * TRIALS,
    )


def _played(ruleset: Ruleset, rng: random.Random, *, as_one_seat: bool) -> Record:
    match = Match(ruleset, rng.getrandbits(32))
    hand = match.deal()
    while not hand.over:
        hand.play(rng.choice(hand.legal_moves))
    [entry] = as_record(match)["hands"]
    if as_one_seat:  # which sees its own draws, and what comes from the stock before play
        taken = (event for event in hand.events if event.kind in ("took", "turned-up", "drew"))
        seen = [event.piece if event.kind != "drew" or event.seat == 1 else "?" for event in taken]
        entry |= {"deal": [entry["deal"][0], *["unknown"] * (ruleset.players - 1)], "stock": " ".join(map(str, seen))}
    return read_record(json.dumps({"format": 1, "hands": [entry]}), "record")
