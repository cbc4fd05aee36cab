import json
import os
import random
import subprocess
import sys
import tracemalloc
from collections import Counter
from math import inf
from statistics import fmean, stdev

import pytest

from domino_history.analysis import figures, simulation, trials
from domino_history.analysis.bounds import SHARE, Bounds, bounds
from domino_history.analysis.figures import Figure
from domino_history.analysis.simulation import Interrupted, simulate
from domino_history.bots.interface import BOTS
from domino_history.engine import DRAW, MOVES, PASS, Hand, Match
from domino_history.errors import UsageError
from domino_history.rules import MAX_HANDS, library
from domino_history.rules.game import revised
from domino_history.rules.rule import read_values

every_game = pytest.mark.parametrize("name", library.names())


def rules(name, players=None, readings=(), **what_if):
    return library.game(name).ruleset(
        players, readings, {k.strip("_").replace("_", "-"): v for k, v in what_if.items()}
    )


def forced(seconds, monkeypatch):
    def run(*arguments, **options):
        with monkeypatch.context() as patch:
            patch.setattr("domino_history.jit.compiler.Compiled.wait", seconds)
            return simulate(*arguments, **options)

    return run


def every_figure(statistics):
    """By name and seat."""
    named = {name: (value,) if isinstance(value, Figure) else value for name, value in vars(statistics).items()}
    seated = {name: value for name, value in named.items() if isinstance(value, tuple) and name != "bots"}
    return {(name, seat): figure for name, value in seated.items() for seat, figure in enumerate(value)}


@pytest.fixture
def plain(monkeypatch):
    return forced(inf, monkeypatch)


@pytest.fixture
def fast(monkeypatch):
    return forced(0, monkeypatch)


@pytest.mark.parametrize(
    ("name", "players", "blocked", "leader_wins", "played"),
    [
        ("1762-cards", 4, 0.437, 0.213, 14.98),
        ("1762-cards", 5, 0.160, 0.276, 14.24),
        ("1770-nines", 4, 0.345, 0.205, 36.94),
        ("1780-twenty-eight", 2, 0.657, 0.574, 10.57),
        ("1780-piquet-voleur", 4, 0.274, 0.577, 18.70),
        ("modern-draw", 2, 0.202, 0.549, 17.81),
    ],
)
def test_random_play_agrees_with_an_independent_program(name, players, blocked, leader_wins, played):
    """Its figures are from 400,000 hands, so its shares are good to about 0.0016."""
    found = simulate(rules(name, players), 1_000_000)
    assert found.blocked.mean == pytest.approx(blocked, abs=0.003)
    assert found.leader_wins.mean == pytest.approx(leader_wins, abs=0.003)
    assert found.tiles_played.mean == pytest.approx(played, abs=0.025)


@every_game
def test_plain_and_compiled_play_are_identical(name, plain, fast):
    for ruleset in library.game(name).variations():
        assert plain(ruleset, 20, seed=5) == fast(ruleset, 20, seed=5)
    ruleset = rules(name)
    mixed = (["expert", "tactician", "heavy", "random"] * 3)[: ruleset.players]
    assert plain(ruleset, 4, bots=mixed, effort=150) == fast(ruleset, 4, bots=mixed, effort=150)
    assert plain(ruleset, matches=2, bots="tactician") == fast(ruleset, matches=2, bots="tactician")


def test_the_largest_game_is_identical_too(plain, fast):
    huge = {"set": "0-0 to 15-15", "ends": "spinner", "wild": "multiples of 2", "stuck": "draw", "free_draw": "yes"}
    for ruleset in (rules("1801-strutt", 2, deal="67 each", **huge), rules("1801-strutt", None, players_=12, **huge)):
        for bot in ("random", "tactician"):
            assert plain(ruleset, 1, bots=bot) == fast(ruleset, 1, bots=bot)
    last = ["random"] * 11 + ["expert"]
    assert plain(ruleset, 1, bots=last, effort=1) == fast(ruleset, 1, bots=last, effort=1)


def test_a_seed_decides_the_answer_however_the_work_is_shared(fast, monkeypatch):
    monkeypatch.setattr(simulation, "cores", lambda: 8)
    one, *others = (fast(rules("modern-draw"), 200_000, seed=-3, jobs=jobs) for jobs in (1, 2, 5))
    assert others == [one, one]
    assert fast(rules("modern-draw"), 200_000, seed=4).blocked != one.blocked


def test_each_figure_agrees_with_hands_played_through_the_api():
    ruleset, chance, rows = rules("1911-muggins"), random.Random(1), []
    for seed in range(2000):
        hand, choices = Hand(ruleset, seed=seed), []
        while not hand.over:
            move = chance.choice(hand.legal_moves)
            choices += [len(hand.legal_moves)] * (str(move) != "draw")
            hand.play(move)
        told = list(map(str, hand.moves))
        rows.append((told.count("pass"), told.count("draw"), not hand.outcome.winners, hand.outcome.scores[0], choices))
    found = simulate(ruleset, 300_000)
    *columns, choices = zip(*rows, strict=True)
    turns = [count for each in choices for count in each]
    columns += [list(map(len, choices)), turns, [count > 1 for count in turns]]
    expected = (found.passes, found.draws, found.ties, found.scores[0], found.turns, found.choices, found.real_choices)
    for figure, column in zip(expected, columns, strict=True):
        assert figure.mean == pytest.approx(fmean(column), abs=4 * stdev(column) / len(column) ** 0.5)


def counted(hand):
    """What the manual says of each figure, read from a finished hand."""
    ruleset, outcome, kinds = hand.ruleset, hand.outcome, [event.kind for event in hand.events]
    held = [
        [p for seat in hand.seats[side :: ruleset.sides] for p in hand.holding(seat)] for side in range(ruleset.sides)
    ]
    way = ruleset["out-winner" if outcome.ending == "out" else "block-winner"].value.word
    together = min if way == "lightest-hand" else sum
    pips = sorted(together(hand.pips_counted[side :: ruleset.sides]) for side in range(ruleset.sides))
    without_double = sum(all(a != b for a, b in pieces) for pieces in held)
    by_pips = way in ("lighter-side", "fewest-pips", "lightest-hand") or (
        way == "without-double" and without_double != 1
    )
    ahead = sum(outcome.scores[0] - score for score in outcome.scores[: ruleset.sides])
    return {
        trials.BLOCKS: outcome.ending == "blocked",
        trials.LEADER_WINS: hand.leader in outcome.winners,
        trials.TIES: by_pips and pips[0] == pips[1] and outcome.ending != "target",
        trials.PLAYED: kinds.count("played"),
        trials.PASSES: kinds.count("passed"),
        trials.DISCARDED: kinds.count("discarded"),
        trials.DRAWS: kinds.count("drew"),
        trials.TURNS: kinds.count("played") + kinds.count("passed") + kinds.count("discarded"),
        trials.POOL: outcome.pool,
        trials.WINS: 1 in outcome.winners,
        trials.SCORES: outcome.scores[0],
        trials.MARGINS: -ahead if ruleset.lowest_wins else ahead,
    }


@pytest.mark.parametrize("seed", range(60))
def test_simulated_matches_are_the_very_matches_that_match_plays(seed, any_rules, plain, monkeypatch):
    """The simulator's moves are made again through `Match`, which must deal, lead, score and stop in the same way."""
    for module in ("analysis.trials", "analysis.bounds", "engine.match"):  # some mixtures never end
        monkeypatch.setattr(f"domino_history.{module}.MAX_HANDS", 12)
    ruleset, bot, moves, apply = (
        any_rules(random.Random(seed)),
        ("random", "tactician")[seed % 3 == 0],
        [],
        trials.apply_move,
    )
    monkeypatch.setattr(trials, "apply_move", lambda *given: moves.append(MOVES[given[2]]) or apply(*given))
    found = plain(ruleset, matches=3, seed=seed, bots=bot)

    matches, waiting, sums = (
        [Match(ruleset, trials.match_seed(seed, trial)) for trial in range(3)],
        iter(moves),
        Counter(),
    )
    for hand in (hand for match in matches for hand in match):
        while not hand.over:
            hand.play(next(waiting))
        allowed, counts = bounds(ruleset, hand.number), counted(hand)
        assert all(allowed[count].least <= value <= allowed[count].most for count, value in counts.items())
        sums.update(counts)
    assert next(waiting, None) is None
    assert found.hands == sum(len(match.hands) for match in matches)
    told = (found.blocked, found.leader_wins, found.ties, found.tiles_played, found.passes, found.discards)
    told += (found.draws, found.turns, found.pool, found.wins[0], found.scores[0])
    means = [figure.mean for figure in told] + [found.margins[0].mean * (ruleset.sides - 1)]
    assert means == pytest.approx([total / found.hands for total in sums.values()])
    assert found.unfinished.mean == pytest.approx(fmean(not match.finished for match in matches))
    for seat, wins in enumerate(found.match_wins, 1):
        assert wins.mean == pytest.approx(fmean(seat in match.winners for match in matches))


@pytest.mark.parametrize("seed", range(30))
def test_compiled_matches_are_the_plain_ones_under_any_mixture(seed, any_rules, plain, fast):
    ruleset = any_rules(random.Random(seed))
    found = fast(ruleset, matches=2, seed=seed)
    assert all(low <= mean <= high for mean, low, high in every_figure(found).values())
    assert found.unfinished.mean or found == plain(ruleset, matches=2, seed=seed)  # an endless one takes too long


@pytest.mark.parametrize("seed", range(60))
def test_each_bot_plays_the_same_compiled_under_any_mixture(seed, any_rules, plain, fast):
    chance = random.Random(seed)
    ruleset = any_rules(chance, match="2 hands", **{"last-pool": "leave"})
    seats = (chance.sample(list(BOTS), 4) + ["heavy", "tactician"] * 4)[: ruleset.players]
    options = {"matches": 1, "seed": seed, "bots": seats, "effort": 40}
    assert plain(ruleset, **options) == fast(ruleset, **options)


def test_a_new_lot_is_cast_for_each_hand_of_a_match():
    assert simulate(rules("1801-strutt", match="5 points"), matches=100_000).match_length.mean == pytest.approx(
        7.73, abs=0.04
    )


def test_a_tie_is_a_tie_however_it_is_settled():
    ways = ("no-winner", "fewest-pieces", "share")
    (ties,) = {simulate(rules("1914-block", tie=way), 2000).ties for way in ways}
    assert ties.mean > 0.01


@pytest.mark.parametrize("name", ["1914-draw", "1869-tidley-wink", "modern-mexican-train", "modern-gaple", *range(60)])
def test_a_turn_had_a_choice_even_if_it_was_to_draw_or_to_decline(name, any_rules, plain, monkeypatch):
    ruleset = rules(name) if isinstance(name, str) else any_rules(random.Random(name))
    ruleset = revised(ruleset, read_values({"match": "1 hand", "last-pool": "leave"}))
    moves, apply, widest = [], trials.apply_move, []
    monkeypatch.setattr(trials, "apply_move", lambda *given: moves.append(MOVES[given[2]]) or apply(*given))
    found, waiting = plain(ruleset, matches=12), iter(moves)
    for trial in range(12):
        hand, offered = Match(ruleset, trials.match_seed(0, trial)).deal(), []
        while not hand.over:
            offered.append(len(hand.legal_moves))
            move = next(waiting)
            if move == PASS and hand.state.extra_ends:
                offered.append(widest.pop())
            if move != DRAW:
                widest.append(max(offered))
                offered = []
            hand.play(move)
    totals = [figure.mean * found.turns.mean * 12 for figure in (found.choices, found.real_choices)]
    assert totals == pytest.approx([sum(widest), sum(n > 1 for n in widest)])


def test_counters_balance_and_partners_share():
    cards = simulate(rules("1762-cards"), 500)
    assert sum(score.mean for score in cards.scores) == pytest.approx(-cards.pool.mean)
    assert sum(wins.mean for wins in cards.wins) == pytest.approx(1 - cards.blocked.mean)
    assert cards.ties.mean == 0
    pairs = simulate(rules("1780-piquet-voleur"), 500)
    assert pairs.scores[:2] == pairs.scores[2:]
    assert pairs.margins[0].mean == pytest.approx(pairs.scores[0].mean - pairs.scores[1].mean)


def test_a_lead_by_lot_goes_round():
    ruleset = rules("1801-strutt", deal="1 each")  # whoever leads goes out
    assert [wins.mean for wins in simulate(ruleset, 10).wins] == [0.5, 0.5]


@pytest.mark.parametrize("size", [{"hands": 60}, {"matches": 6}])
def test_intervals_hold_the_truth_nineteen_times_in_twenty(size, fast):
    ruleset = rules("1762-cards")
    truth = fast(ruleset, **{unit: count * 5000 for unit, count in size.items()}, seed=10**6)
    runs = [fast(ruleset, **size, seed=seed, jobs=1) for seed in range(400)]
    for name in ("blocked", "tiles_played", "choices", "real_choices", "pool"):
        held = [getattr(run, name).low <= getattr(truth, name).mean <= getattr(run, name).high for run in runs]
        assert 0.89 < fmean(held) < 0.985, name


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("1914-pool", {"hands": 1}),
        ("1914-pool", {"hands": 100}),
        ("1914-pool", {"matches": 1}),
        ("1914-pool", {"matches": 20}),
        ("1762-cards", {"hands": 5}),
        ("1914-matadore", {"hands": 40}),
        ("modern-draw", {"matches": 2}),
    ],
)
def test_intervals_hold_rare_things_and_short_runs_too(name, size, fast):
    ruleset, (unit,) = rules(name), size
    truth = every_figure(fast(ruleset, **{unit: 30_000}, seed=10**6))
    runs = [every_figure(fast(ruleset, **size, seed=seed, jobs=1)) for seed in range(200)]
    for key, (mean, _, _) in truth.items():
        assert fmean(run[key].low <= mean <= run[key].high for run in runs) > 0.89, key


@pytest.mark.parametrize(
    ("ruleset", "constant"),
    [
        (rules("1914-pool"), {"discards", "draws", "match_length", "unfinished"}),
        (rules("1762-cards"), {"discards", "draws", "ties"}),
        (rules("modern-draw"), {"discards", "pool"}),
        (rules("modern-draw", deal="14 each"), {"discards", "pool", "draws"}),
        (rules("modern-jie-long"), {"passes", "pool", "draws", "match_length", "unfinished"}),
    ],
)
def test_only_what_the_rules_make_constant_has_no_interval(ruleset, constant):
    for matches in (1, 3):
        found = every_figure(simulate(ruleset, matches=matches))
        assert {name for (name, _), figure in found.items() if figure.low == figure.high} == constant


def test_intervals_match_the_tables():
    assert figures._Sums(100, 50, 50, 100, 100, 50).figure(SHARE) == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert figures._Sums(10, 0, 0, 10, 10, 0).figure(SHARE) == pytest.approx((0, 0, 0.2775), abs=1e-4)
    one_to_five = figures._Sums(5, 15, 55, 5, 5, 15)
    assert one_to_five.figure(Bounds(-1e5, 1e5)) == pytest.approx((3, 1.04, 4.96), abs=0.01)
    assert [figures.student(n) for n in (1, 4, 9, 1000)] == pytest.approx([12.706, 2.776, 2.262, 1.962], abs=0.01)


def test_matches_have_their_length_and_their_winners():
    fixed = simulate(rules("1762-cards", readings=["stop-at-last-round"]), matches=30)
    assert (fixed.matches, fixed.hands, fixed.match_length) == (30, 30 * 48, (48, 48, 48))
    assert simulate(rules("1762-cards"), matches=30).match_length.mean > 48
    points = simulate(rules("modern-draw"), matches=200)
    assert sum(wins.mean for wins in points.match_wins) == pytest.approx(1)
    assert points.unfinished.mean == 0


def test_an_endless_match_stops_unfinished():
    found = simulate(rules("1801-strutt", match="100000 points"), matches=2)
    assert (found.match_length.mean, found.unfinished.mean, found.match_wins[0].mean) == (MAX_HANDS, 1, 0)


def test_sums_too_large_for_a_machine_word_are_still_right(plain, fast):
    """Nothing fits but 6-6, so the stakes pile up unclaimed for a thousand hands."""
    hoard = rules("1762-cards", players_=10, deal="2 each", stake="1000 each", matching="sum 12")
    found = fast(hoard, matches=2)
    assert found.pool.mean * MAX_HANDS > 2**32
    assert found == plain(hoard, matches=2)


@every_game
def test_the_thinking_bots_beat_the_simple_ones(name):
    """In the game's own score. Shedding pips is no plan where pips are not counted, so `heavy` is only an opponent."""
    ruleset = rules(name)

    def is_ahead(bot, rival, most):
        """A short run will do if the lead is twice what the interval asks."""
        bots = [rival if seat % ruleset.sides else bot for seat in range(ruleset.players)]
        short = simulate(ruleset, most // 5, bots=bots, effort=1000).margins[0]
        return short.low > short.mean / 2 > 0 or simulate(ruleset, most, bots=bots, effort=1000).margins[0].low > 0

    assert is_ahead("tactician", "heavy", 20_000)
    assert is_ahead("expert", "random", 1000)


def test_json_has_the_promised_shape():
    hands = json.loads(json.dumps(simulate(rules("1762-cards"), 1).as_json(), allow_nan=False))
    assert hands["hands"] == 1
    assert "match_length" not in hands
    for figure in (hands["blocked"], hands["leader_wins"], hands["tiles_played"], *hands["wins"], *hands["scores"]):
        assert figure["low"] <= figure["mean"] <= figure["high"]
    assert len(hands["wins"]) == len(hands["scores"]) == 4
    assert {"match_length", "pool"} <= set(simulate(rules("1762-cards"), matches=1).as_json())


@pytest.mark.parametrize("way", ["plain", "fast"])
def test_ctrl_c_keeps_just_what_a_shorter_run_would_find(way, request):
    def progress(done, total):
        assert total == 10**9
        if done:
            raise KeyboardInterrupt

    run = request.getfixturevalue(way)
    with pytest.raises(Interrupted) as stop:
        run(rules("modern-draw"), 10**9, progress=progress)
    assert stop.value.statistics == run(rules("modern-draw"), stop.value.statistics.hands)


def test_progress_runs_from_nothing_to_all(fast):
    reports = []
    fast(rules("modern-draw"), 500_000, progress=lambda done, total: reports.append(done))
    assert (reports[0], reports[-1], reports) == (0, 500_000, sorted(reports))


def test_memory_does_not_grow_with_the_hands(fast):
    def peak(hands):
        tracemalloc.start()
        try:
            fast(rules("1780-twenty-eight"), hands)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    fast(rules("1780-twenty-eight"), 1)
    assert peak(2_000_000) < peak(20_000) + 200_000


def test_a_small_run_does_not_wait_for_the_compiler(tmp_path):
    script = "import sys, domino_history as dh; dh.simulate('modern-draw', 2000); assert 'numba' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], env=os.environ | {"XDG_CACHE_HOME": str(tmp_path)}, check=True)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"hands": 0}, "hands must be a whole number from 1"),
        ({"hands": 2.5}, "hands must be a whole number"),
        ({"hands": 10**13}, "to 1,000,000,000,000"),
        ({"matches": -1}, "matches must be"),
        ({"jobs": 0}, "jobs must be"),
        ({"seed": "x"}, "the seed must be a whole number"),
        ({"hands": 5, "matches": 5}, "not both"),
        ({"bots": ["heavy", "random"]}, "one for each of the 4 seats, not 2"),
        ({"bots": []}, "one for each of the 4 seats, not 0"),
        ({"bots": "hevy"}, "did you mean 'heavy'"),
    ],
)
def test_wrong_calls_are_explained(options, message):
    with pytest.raises(UsageError, match=message):
        simulate(rules("1762-cards"), **options)
