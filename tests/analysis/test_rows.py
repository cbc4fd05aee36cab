import csv
from statistics import mean

import pytest

import domino_history as dh
from domino_history.analysis import simulation


def simulated(tmp_path, name, **options):
    found = dh.simulate(name, seed=5, rows=(path := tmp_path / "hands.csv"), **options)
    rows = list(csv.DictReader(path.read_text().splitlines()))
    path.unlink()
    return found, rows


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("modern-draw", {"hands": 20_000}),
        ("1762-cards", {"matches": 20}),
        ("modern-jie-long", {"hands": 30, "bots": lambda view: view.legal_moves[0]}),
        ("modern-fives-and-threes", {"matches": 5}),
    ],
)
def test_the_means_of_the_rows_are_the_figures(tmp_path, name, options):
    found, rows = simulated(tmp_path, name, **options)
    columns = {key: [int(row[key]) for row in rows] for key in rows[0] if key != "ending"}
    assert len(rows) == found.hands
    for key in ("blocked", "leader_wins", "ties", "tiles_played", "passes", "discards", "draws", "turns", "pool"):
        assert mean(columns[key]) == pytest.approx(getattr(found, key).mean)
    for seat, (wins, score) in enumerate(zip(found.wins, found.scores, strict=True), 1):
        assert (mean(columns[f"wins_{seat}"]), mean(columns[f"score_{seat}"])) == pytest.approx((wins.mean, score.mean))
    assert sum(columns["total_choices"]) / sum(columns["turns"]) == pytest.approx(found.choices.mean)
    assert [row["ending"] == "blocked" for row in rows] == columns["blocked"]
    assert [int(row[f"wins_{row['leader']}"]) for row in rows] == columns["leader_wins"]
    assert (order := columns.get("match", columns["hand"])) == sorted(order)
    assert found == dh.simulate(name, seed=5, **options)


def test_a_short_run_has_the_first_rows_of_a_long_one(tmp_path):
    assert simulated(tmp_path, "1914-block", hands=9)[1] == simulated(tmp_path, "1914-block", hands=20_000)[1][:9]


def test_a_file_that_is_there_is_kept(tmp_path):
    (path := tmp_path / "hands.csv").write_text("mine")
    with pytest.raises(dh.FileError, match="already there"):
        dh.simulate("1914-block", 10**9, rows=path)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["mine"]


def test_an_interrupted_run_keeps_the_hands_that_were_finished(tmp_path):
    def stop(done, _):
        if done >= 3:
            raise KeyboardInterrupt

    bot, path = (lambda view: view.legal_moves[0]), tmp_path / "hands.csv"
    with pytest.raises(simulation.Interrupted) as caught:
        simulation.simulate(dh.ruleset("1914-block"), 100, bots=bot, progress=stop, rows=path)
    assert len(path.read_text().splitlines()) - 1 == caught.value.statistics.hands == 3
