"""How well the expert plays, on deals from a new seed at each run."""

import random
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from time import process_time

import domino_history as dh
from benchmarks.rows import Row, four_of_seven
from domino_history.analysis.trials import Settings, start_hand
from domino_history.bots.inference import record_move
from domino_history.bots.interface import EFFORT
from domino_history.bots.policy import EXPERT, decide
from domino_history.bots.state import BotState, observe
from domino_history.engine.encoding import encode
from domino_history.engine.kernel.moves import legal_moves
from domino_history.engine.kernel.packing import halves_of, has_bit, is_play, side_of
from domino_history.engine.kernel.play import apply_move
from domino_history.engine.kernel.rng import below
from domino_history.engine.kernel.state import RuleCodes, State
from domino_history.jit.compiler import compiled
from domino_history.jit.native import to_native

DEALS = 2000  # each played from both sides, so a share is good to about 1.5 in a hundred
#: Its players that see only their own pieces, each sorting the moves in turn, and how many hands they are given. A pair
#: of numbers is its search over sampled deals: the move at which that starts, and the samples.
PEERS = {
    "`double`": (2 * DEALS, ["double"]),
    "`bota_gorda`": (2 * DEALS, ["bota_gorda"]),
    "`double`, then `probabilistic_alphabeta` from move 15": (DEALS // 2, ["bota_gorda", "double", (15, 20)]),
}
HANDS = (200, 800, 3200, 12_800, 51_200)  # in each game, until the interval lies above half its mean


def in_every_game() -> Iterator[Row]:
    """The expert plays one side, and every other seat plays at random. Its lead is in the game's own score."""
    number = random.getrandbits(32)
    for rules in dh.rulesets():
        bots = ["random" if side_of(rules, seat) else "expert" for seat in range(rules.players)]
        for hands in HANDS:
            found = dh.simulate(rules, hands, seed=number, bots=bots)
            mean, low, high = found.margins[0]
            if low > mean / 2 > 0:
                break
        unit = "counters" if rules.in_counters else "points"
        rivals = sum(wins.mean for wins in found.wins[1 : rules.sides]) / (rules.sides - 1)
        yield Row(
            f"The `expert` against random play in `{rules.name}`",
            f"{mean:.2f} {unit} a hand better ({low:.2f} to {high:.2f})",
            f"It wins {found.wins[0].mean:.0%} of {hands:,} hands, and a rival {rivals:.0%}",
            "an interval above 0",
            low > 0,
        )


def against_random() -> Iterator[Row]:
    rules, number = four_of_seven(), random.getrandbits(32)
    dh.simulate(rules, 1_000_000)  # loads the compiled kernel
    started = process_time()
    first = dh.simulate(rules, DEALS, seed=number, bots=["expert", "random"] * 2)
    second = dh.simulate(rules, DEALS, seed=number, bots=["random", "expert"] * 2)
    cost = (process_time() - started) / (2 * DEALS) * 1000
    wins, points = (first.wins[0].mean + second.wins[1].mean) / 2, (first.margins[0].mean + second.margins[1].mean) / 2
    name, (peers_wins, peers_points) = max(((name, by_peer(name)) for name in PEERS), key=lambda p: p[1])
    yield Row(
        "An `expert` pair against a random pair",
        f"{wins:.1%} of hands, {points:+.1f} points a hand, in {cost:.1f} ms",
        f"`dominoes`, {name}: {peers_wins:.1%}, {peers_points:+.1f}",
        "+28, 20 ms",
        points >= 28 and cost < 20,
    )


def by_peer(name: str) -> tuple[float, float]:
    """The share of hands that one of the peer's players wins against a random pair, and its points a hand."""
    import dominoes

    players, (deals, chain) = dominoes.players, PEERS[name]
    chain = [
        getattr(players, each) if isinstance(each, str) else players.probabilistic_alphabeta(*each) for each in chain
    ]
    points = []
    for index in range(deals):
        game = dominoes.Game.new(starting_player=index % 4)
        while game.result is None:
            dominoes.players.random(game)
            for player in chain if game.turn % 2 == 0 else ():
                player(game)
            game.make_move(*game.valid_moves[0])
        points.append(game.result.points)
    return sum(each > 0 for each in points) / len(points), sum(points) / len(points)


def against_doubles() -> Iterator[Row]:
    rules, settings = encode(four_of_seven()), Settings(seed=random.getrandbits(32), infers=1)

    def wins_as(side: int) -> int:
        return int(compiled(duel)(*map(to_native, (rules, settings, State(), BotState(effort=EFFORT), side, DEALS))))

    with ThreadPoolExecutor() as pool:
        wins = sum(pool.map(wins_as, (0, 1))) / (2 * DEALS)
    yield Row("An `expert` pair against doubles first", f"{wins:.1%} of hands", "", "60%", wins >= 0.6)


def duel(rules: RuleCodes, settings: Settings, state: State, bot: BotState, side: int, deals: int) -> int:
    """How many hands the expert wins for one side."""
    wins = 0
    for trial in range(deals):
        state.hands = state.totals[0] = state.totals[1] = 0
        start_hand(rules, settings, state, bot, None, trial)
        while not state.ending:
            found = legal_moves(rules, state, bot.moves)
            observe(rules, state, bot)
            ours = side_of(rules, state.turn) == side
            move = decide(rules, bot, EXPERT, found) if ours else doubles_first(bot, found)
            record_move(rules, state, bot.knowledge, move)
            apply_move(rules, state, move, None)
        wins += has_bit(state.winners, side)
    return wins


def doubles_first(bot: BotState, found: int) -> int:
    """Any double that can be played, or else any move."""
    doubles = 0
    for index in range(found):
        move = bot.moves[index]
        near, far = halves_of(move)
        if is_play(move) and near == far:
            bot.options[doubles] = move
            doubles += 1
    return bot.options[below(bot, doubles)] if doubles else bot.moves[below(bot, found)]
