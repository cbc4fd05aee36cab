"""simulate, solve and compare --measure."""

import json
import signal
from pathlib import Path

import pytest

import domino_history as dh
from domino_history.analysis.figures import Figure
from domino_history.cli.measures import in_words

# After 6-1, seat 2 must pass, and seat 1 goes out against 11 pips. After 6-2, seat 2 sheds 2-4, and is caught with 5.
ENDING = """\
format: 1
ruleset: 1914-block
rules: {deal: 3 each, out-score: others-pips}
hands:
  - deal: [6-6 6-1 6-2, 4-2 5-0 0-0]
    moves: 6-6 pass
"""


def test_simulate_gives_the_promised_figures(cli):
    found = cli("simulate 1762-cards --hands 300 --seed 4 --bots heavy,random,random,random --json").json
    assert found == dh.simulate("1762-cards", 300, seed=4, bots="heavy,random,random,random").as_json()
    assert (found["hands"], len(found["wins"]), len(found["scores"])) == (300, 4, 4)
    for figure in (found["blocked"], found["leader_wins"], found["tiles_played"], *found["wins"], *found["scores"]):
        assert figure["low"] < figure["mean"] < figure["high"]
    # In 1762 a hand has a winner unless it is blocked.
    assert found["blocked"]["mean"] + sum(seat["mean"] for seat in found["wins"]) == pytest.approx(1)


def test_simulate_prints_the_same_figures_for_a_reader(cli):
    line = "simulate modern-draw --matches 20 --players 3"
    found, told = cli(f"{line} --json").json, cli(line).words
    blocked, length = found["blocked"], found["match_length"]
    assert f"Blocked {blocked['mean']:.1%} {100 * blocked['low']:.1f} to {100 * blocked['high']:.1f}" in told
    assert f"In a match Hands {length['mean']:.2f}" in told
    assert "Seat 3" in told


def test_a_rare_pool_has_an_interval_and_what_cannot_happen_has_none(cli):
    told = cli("simulate 1914-pool --hands 100 --seed 1").words
    assert "Draws 0.00 exact Pool left 0.00 0.00 to 0.15" in told
    assert "Pool" not in cli("simulate modern-draw --hands 10").words


def test_a_narrow_interval_is_not_rounded_away():
    assert in_words(Figure(0, 0, 0.0002)) == ("0.0000", "0.0000 to 0.0002")
    assert in_words(Figure(0.00002, 0, 0.0001), share=True) == ("0.00%", "0.00 to 0.01")


def test_a_long_run_shows_progress_and_stops_cleanly(spawn):
    process = spawn("simulate 1762-cards --hands 100000000000 --jobs 1 --json")
    assert any(line.startswith(b"Playing: ") and b": 0 of" not in line for line in process.stderr)
    process.send_signal(signal.SIGINT)
    out, err = process.communicate()
    assert process.returncode == 130
    assert err.decode().splitlines()[-1] == f"Stopped after {json.loads(out)['hands']:,} hands."


def test_solve_gives_the_value_and_every_best_move(cli):
    Path("ending.yaml").write_text(ENDING)
    solved = cli("solve ending.yaml --all --json").json
    assert (solved["value"], solved["best"], solved["moves"]) == (11, ["6-1"], {"6-1": 11, "6-2": 5})
    assert "Seat 1 does best with 6-1: a win by 11 points for seat 1." in cli("solve ending.yaml").words


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("ending.yaml --budget 1", "budget of 1 nodes"),
        ("cases/1762-pool-claimed.yaml", "two sides"),
        ("cases/voleur-out.yaml", "the hand is over"),
    ],
)
def test_solve_says_why_it_has_no_answer(cli, arguments, cause):
    Path("ending.yaml").write_text(ENDING)
    code, out, err = cli(f"solve {arguments}")
    assert (code, out) == (1, "")
    assert err.startswith(arguments.split()[0])
    assert cause in err


def test_compare_measures_what_a_change_does(cli, monkeypatch):
    line = "compare 1780-twenty-eight --set stuck=draw --measure"
    (effect,) = cli(f"{line} --json").json["measures"]["effects"]
    blocked = effect["differences"]["blocked"]
    assert blocked["high"] < 0, "drawing makes a block rarer"
    monkeypatch.setenv("COLUMNS", "40")
    told = cli(line)
    assert f"change {100 * blocked['mean']:.1f} points" in told.out
    assert "Fewer hands get stuck" in told.words
    assert "Blocks *:" in told.out
    assert "borrowed values" in told.words
    assert max(map(len, told.out.splitlines())) <= 40


def test_compare_logs_early_figures_and_keeps_them_when_it_is_stopped(spawn, tmp_path):
    line = "compare modern-mexican-train --set deal=9 --set match=900-hands --measure --json"
    process = spawn(line, {"XDG_CACHE_HOME": str(tmp_path / "empty")})
    assert process.stderr.readline().startswith(b"So far, from modern-mexican-train to")
    process.send_signal(signal.SIGINT)
    out, err = process.communicate()
    found = json.loads(out)["measures"]
    assert (process.returncode, found["finished"]) == (130, False)
    assert "blocked" in found["effects"][0]["differences"]
    assert err.decode().splitlines()[-1] == "Stopped. These are the figures so far."


def test_compare_measures_each_pair_for_the_same_players_if_it_can(cli):
    found = cli("compare 1762-cards 1780-twenty-eight 1911-draw 1914-sebastopol --measure --json").json["measures"]
    players = {each["ruleset"]: each["players"] for each in found["rulesets"]}
    assert [(players[each["from"]], players[each["to"]]) for each in found["effects"]] == [(4, 4), (2, 2), (2, 4)]
    assert [each["left_out"] for each in found["effects"]] == [[], [], ["pieces", "match", "tactics-match"]]
    assert abs(found["effects"][0]["differences"]["tactics-match"]["mean"]) < 0.15


def test_compare_says_first_that_the_tables_differ(cli):
    told = cli("compare 1762-cards 1911-draw --measure").words
    assert "From 1762-cards to 1911-draw This sets 4 players beside 2" in told
    assert (told.count("Matches won"), told.count("Blocks")) == (1, 2)
