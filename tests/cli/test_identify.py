"""What `identify` and `replay` say of other rules."""

import shlex
from pathlib import Path

RECORD = """\
format: 1
ruleset: 1914-block
hands:
  - deal: [5-4 5-3 5-2 5-0 4-4 4-0 2-0, unknown]
    leader: 1
    moves: 5-0 0-6 5-2 6-6 2-0 6-4 4-4 {rest}
"""


def test_the_nearest_game_replays_with_the_options_that_are_given(cli):
    Path("family.yaml").write_text(RECORD.format(rest="draw pass 4-0 draw pass draw(3-0) pass"))
    found = cli("identify family.yaml --json").json
    assert (found["fits"], found["nearest"][0]) == ([], {"ruleset": "1914-block", "set": {"stuck": "draw-and-pass"}})
    told = cli("identify family.yaml").words
    assert told.index("draws one piece and passes") < told.index("--set stuck=draw-and-pass") < told.index("Ruled out")
    options = " ".join(f"--set {shlex.quote('='.join(each))}" for each in found["nearest"][0]["set"].items())
    assert cli(f"replay family.yaml {options} --json").json["hands"][0]["ending"] == "unfinished"


def test_only_a_terminal_is_told_of_the_search_while_it_lasts(cli, monkeypatch):
    Path("family.yaml").write_text(RECORD.format(rest="draw pass 4-0 draw pass draw(3-0) pass"))
    assert cli("identify family.yaml").err == ""
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    result = cli("identify family.yaml")
    assert "Looking for the nearest games" in result.err
    assert "Looking for" not in result.out


def test_replay_tells_what_would_give_a_written_score(cli):
    ended = "pass 4-0\n    left: [5-4 5-3, 6-3 6-1 5-1 1-1]\n    scores: [{}, 0]"
    Path("written.yaml").write_text(RECORD.format(rest=ended.format(24)))
    assert "--set block-score=others-pips" in cli("replay written.yaml").words
    Path("written.yaml").write_text(RECORD.format(rest=ended.format(7)))
    assert "would be right" not in cli("replay written.yaml").words
