"""A study that is refined in slices, and looked at again and again."""

from contextlib import nullcontext
from itertools import pairwise
from random import Random

import pytest

import domino_history as dh
from domino_history.analysis.batches import load_simulator
from domino_history.analysis.figures import Figure, Z
from domino_history.analysis.simulation import play_until
from domino_history.analysis.studies import METRICS, Effect, Study, finishing
from domino_history.analysis.studies.metrics import QUICK_EXPERIMENTS, RISK, Experiment
from domino_history.analysis.studies.walks import Walk
from domino_history.jit.compiler import can_compile

BLOCK, DRAW = dh.ruleset("1780-twenty-eight"), dh.ruleset("modern-draw")
SMALL = Experiment("random", 120), Experiment("random", 40, True), Experiment("tactician", 60)


def finished(study):
    if can_compile():
        load_simulator()
    while not study.is_done:
        study.play_round(play_until)
    return study


@pytest.mark.parametrize("seed", range(3))
def test_however_it_is_sliced_each_look_has_the_figures_of_simulate(seed):
    study, rng, looks = Study([(BLOCK, DRAW)], seed, SMALL), Random(seed), {}
    while not study.is_done:
        study.play_round(play_until) if rng.random() < 0.01 else study.play_for(0)
        measured = study.measured(DRAW)
        looks |= {(each.name, each.size): measured.figures for each in measured.experiments}
    assert len(looks) == 3 + 2 + 2
    for size in (30, 60, 120):
        assert looks["random-hands", size]["blocked"] == dh.simulate(DRAW, size, seed=seed).blocked
    for size in (20, 40):
        assert looks["random-matches", size]["match"] == dh.simulate(DRAW, matches=size, seed=seed).match_length
    assert looks["tactician-hands", 60]["tactics"] == finishing.run_experiment(SMALL[2], DRAW, seed)["tactics"]


def test_a_slice_may_end_within_a_match_and_a_long_game_is_given_fewer_rounds():
    long = dh.ruleset("1780-twenty-eight", what_if={"match": "30 hands"})
    study, slices = Study([(long, long)], 0, [Experiment("random", 320, True, most_turns=1000)]), 0
    while not study.is_done:
        study.play_for(0)
        slices += 1
    assert (study.measured(long).experiments[0].size, slices) == (20, 20 * 30 + 1)


def test_the_blocks_come_first():
    study = Study([(BLOCK, DRAW)], 0, SMALL)
    for _ in range(2 * 30 + 1):
        study.play_for(0)
    assert list(study.effects()[0].differences) == ["blocked", "lead", "choices", "pieces"]


def test_what_is_known_is_not_played_again():
    known = {}
    first = finished(Study([(BLOCK, DRAW)], 0, SMALL, known))
    again = Study([(DRAW, BLOCK)], 0, SMALL, known)
    assert again.is_done
    assert again.measured(DRAW) == first.measured(DRAW)


def test_the_first_figures_do_not_wait_for_the_compiler(monkeypatch):
    monkeypatch.setattr(finishing, "compiling", lambda *_: nullcontext(lambda: True))
    monkeypatch.setattr(finishing, "load_simulator", lambda: pytest.fail("it waited"))
    study = Study([(BLOCK, DRAW)])
    for _ in finishing.refine(study):
        if {"blocked", "match", "tactics"} <= set(study.effects()[0].differences):
            break
    assert not study.is_done


@pytest.mark.skipif(not can_compile(), reason="it plays half a million hands")
def test_a_game_is_rarely_called_different_from_itself_however_often_we_look():
    """Other seeds are the worst case: the same deals would bring the two closer. Plain 95% intervals fail this."""
    experiments = Experiment("random", 1920), Experiment("random", 160, True), Experiment("tactician", 480)

    def at_each_round(seed):
        study = Study([(DRAW, DRAW)], seed, experiments)
        while not study.is_done:
            study.play_round(play_until)
            measured, risks = study.measured(DRAW), study.risks()
            for played in measured.experiments:
                names = [name for name in risks if METRICS[name].experiment.name == played.name]
                yield played, (measured, {name: risks[name] for name in names})

    def called(views):
        """With our allowance, and without."""
        plain = (Effect(before, after, dict.fromkeys(risks, RISK)) for before, after, risks in views)
        return any(Effect(*view).largest for view in views), any(effect.largest for effect in plain)

    sure = finished(Study([(DRAW, DRAW)], -1, [each._replace(size=each.size * 30) for each in experiments]))
    runs = [dict(at_each_round(seed)) for seed in range(81)]
    both_new = [called([(one[played][0], *other[played]) for played in one]) for one, other in pairwise(runs)]
    one_known = [called([(sure.measured(DRAW), *view) for view in run.values()]) for run in runs[1:]]
    for found in (both_new, one_known):
        allowing, naive = map(sum, zip(*found, strict=True))
        assert allowing <= 80 * RISK < 80 / 3 < naive


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [("blocked", (0.2, 0.197, 0.203), (0.02, 0.0035, 0.105)), ("tactics", (2.2, 2.14, 2.28), (0.94, 0.57, 1.54))],
)
def test_a_lopsided_interval_is_not_stretched_into_certainty(name, before, after):
    """One block in 50 hands comes once in 5,000 tries where a fifth of hands block."""
    trends = [METRICS[name].trend(Figure(*before), Figure(*after), risk) for risk in (0.01, 0.0001)]
    assert trends == [-1, 0]


def test_a_child_is_given_whole_numbers_where_they_will_do():
    assert METRICS["match"].plainly(24.9, 77.2) + METRICS["match"].plainly(48.8, 48.6) == ["25", "77", "48.8", "48.6"]


def test_a_real_difference_is_told_in_one_sentence():
    study = Study([(BLOCK, DRAW)], 0, QUICK_EXPERIMENTS)
    assert study.effects()[0].sentence(is_done=False) == "So far, any difference could be luck."
    (effect,) = finished(study).effects()
    before, after = (round(100 * dh.simulate(game, 6400).blocked.mean) for game in (BLOCK, DRAW))
    told = f"Fewer hands get stuck with nobody able to play: {after} in every 100, instead of {before}."
    assert effect.sentence(is_done=True) == told
    assert (effect.trends["blocked"], effect.trends["pieces"]) == (-1, 1)


def test_the_share_of_blocks_ends_within_a_point_and_a_half_even_at_one_half():
    assert Z * (0.25 / QUICK_EXPERIMENTS[0].size) ** 0.5 < 0.015
    assert QUICK_EXPERIMENTS[0].most_turns == float("inf")


def walked(start, goal):
    walk = Walk(start, goal, "blocked", 0, Experiment("random", 1000), {})
    while not walk.is_done:
        walk.play_for(1)
    return walk


def test_order_matters_where_one_rule_lets_another_act():
    """With five cards each, none is left to draw."""
    walk = walked(dh.ruleset("1762-cards"), dh.ruleset("1762-cards", what_if={"deal": 2, "stuck": "draw"}))
    assert [step.change.switched for step in walk.steps()] == [["deal"], ["stuck"]]
    assert walk.steps()[1].trends == {"blocked": -1}
    assert walk.order_matters()[1].differences == {"blocked": (0, 0, 0)}


def test_order_does_not_matter_between_a_rule_of_play_and_one_of_scoring():
    walk = walked(BLOCK, dh.ruleset("1780-twenty-eight", what_if={"stuck": "draw", "rounding": 5}))
    assert [step.trends["blocked"] for step in walk.steps()] == [-1, 0]
    assert (list(walk.reordered()), walk.order_matters()) == ([0, 1], {})
