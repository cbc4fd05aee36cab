"""Random hands and solved deals, beside the peers."""

import random
from collections.abc import Callable, Iterator
from time import perf_counter

import domino_history as dh
from benchmarks.rows import Row, four_of_seven, rates, two_of_seven
from benchmarks.solving import seconds_a_deal
from domino_history.analysis.simulation import cores
from domino_history.rules import Ruleset

MANY = 1_000_000
BLOCK = "1914-block"


def simulator(ruleset: Ruleset, jobs: int = 1) -> Callable[[int], object]:
    dh.simulate(BLOCK, MANY)  # loads the compiled kernel
    return lambda hands: dh.simulate(ruleset, hands, jobs=jobs)


def by_dominoes(hands: int) -> None:
    import dominoes

    for _ in range(hands):
        game = dominoes.Game.new()
        while game.result is None:
            game.make_move(*random.choice(game.valid_moves))


def by_open_spiel(hands: int) -> None:
    import open_spiel.python.games.block_dominoes  # noqa: F401 (registers the game)
    import pyspiel

    game = pyspiel.load_game("python_block_dominoes")
    for _ in range(hands):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))


def by_our_api(hands: int) -> None:
    rules = four_of_seven()
    for _ in range(hands):
        hand = dh.Hand(rules)
        while not hand.over:
            hand.play(random.choice(hand.legal_moves))


def race(work: str, ours: float, peer: str, theirs: float, target: int) -> Row:
    times = ours / theirs
    measured = f"{ours:,.0f} a second: {times:,.{0 if times > 10 else 2}f} times"
    return Row(
        work, measured, f"{peer}: {theirs:,.0f}", f"{target} times" if target > 1 else "As fast", times >= target
    )


def hands() -> Iterator[Row]:
    ours, theirs = rates((simulator(four_of_seven()), MANY), (by_dominoes, 5000))
    yield race("Random hands, four of seven in pairs, one core", ours, "`dominoes`", theirs, 150)
    ours, theirs = rates((simulator(two_of_seven()), MANY), (by_open_spiel, 1000))
    yield race("Random hands, two of seven, one core", ours, "OpenSpiel", theirs, 700)


def two_cores() -> Iterator[Row]:
    one, two = rates(*[(simulator(two_of_seven(), jobs), 4 * MANY) for jobs in (1, 2)], clock=perf_counter)
    beside = f"One core: {one:,.0f}" if cores() > 1 else "This machine has only one"
    measured = f"{two:,.0f} a second: {two / one:.2f} times"
    yield Row("Random hands, two of seven, two cores", measured, beside, "1.8 times", two >= 1.8 * one)


def api() -> Iterator[Row]:
    ours, theirs = rates((by_our_api, 2000), (by_dominoes, 2000))
    yield race("Hands played move by move in Python, uncompiled", ours, "`dominoes`", theirs, 1)


def moves() -> Iterator[Row]:
    """The cost of a move in each game, as a multiple of one in Block."""
    games, per_hand = dh.rulesets(), {}
    for rules in games:
        found = dh.simulate(rules, MANY // 50)
        per_hand[rules.name] = found.turns.mean + found.draws.mean
    runners = [(simulator(rules), int(2 * MANY / per_hand[rules.name])) for rules in games]
    costs = {name: 1e9 / rate / per_hand[name] for name, rate in zip(per_hand, rates(*runners), strict=True)}
    for rules in games:
        cost, limit = costs[rules.name], 8 if rules.trains else 4
        beside = f"{cost / costs[BLOCK]:.2f} times one in `{BLOCK}`"
        yield Row(f"A move in `{rules.name}`", f"{cost:.0f} ns", beside, f"{limit} times", cost <= limit * costs[BLOCK])


def solving() -> Iterator[Row]:
    ours, theirs = seconds_a_deal()
    measured = f"{ours * 1000:.1f} ms: {theirs / ours:,.0f} times"
    yield Row(
        "Solving a deal, four of seven", measured, f"`dominoes`: {theirs:.1f} s", "1,500 times", theirs >= 1500 * ours
    )
