"""Timed work for `earlier`, done by whichever `domino_history` is on the path. It uses only what every version has.

It first prints the tasks that it can do. Then for each that is named on a line of its input, it prints the seconds.
"""

import json
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from time import process_time

import domino_history as dh
from domino_history.analysis.solver import solve

HANDS = {"random": 100_000, "tactician": 20_000, "expert": 8}
DEALS, NODES = 12, 1_000_000
SMALL_DEALS, LARGE_DEALS = 500, 8


def solve_deals(hands: list[dh.Hand]) -> None:
    for hand in hands:
        solve(hand, NODES)


def tasks() -> dict[str, Callable[[], object]]:
    dh.simulate("1914-block", 2_000_000)  # loads the compiled kernel
    found: dict[str, Callable[[], object]] = {}
    for rules in dh.rulesets():
        for bot, hands in HANDS.items():
            found[f"{bot} {rules.name}"] = partial(dh.simulate, rules, hands, bots=bot, jobs=1)
        deals = [dh.Hand(rules, seed=seed) for seed in range(DEALS)]
        with suppress(dh.DominoError):  # more than two sides, or too large
            solve_deals(deals)
            found[f"solving {rules.name}"] = partial(solve_deals, deals)
    return found


def openings() -> dict[str, Callable[[], object]]:
    """Whole deals with no limit on nodes: many small ones, and a few large."""
    solve(dh.Hand("1914-draw", seed=0))  # loads the compiled search
    small = [dh.Hand(dh.ruleset("1780-twenty-eight", readings=["free-lead"]), seed=n) for n in range(SMALL_DEALS)]
    large = [dh.Hand("1914-draw", seed=seed) for seed in range(200, 200 + LARGE_DEALS)]
    return {"small": lambda: list(map(solve, small)), "large": lambda: list(map(solve, large))}


if __name__ == "__main__":
    work = openings() if "openings" in sys.argv else tasks()
    print(json.dumps(list(work)), flush=True)
    for line in sys.stdin:
        started = process_time()
        work[line.strip()]()
        print(process_time() - started, flush=True)
