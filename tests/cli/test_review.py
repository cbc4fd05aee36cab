"""`review`, and its twin in Python."""

import re
from pathlib import Path

import pytest

import domino_history as dh

SEEN = """\
format: 1
ruleset: 1914-block
players: [Ann, <i>Bo]
hands:
  - deal: [5-4 5-3 5-2 5-0 4-4 4-0 2-0, unknown]
    leader: 1
    moves: 5-0 0-6 5-2 6-6 2-0 6-4 4-4 pass 4-0
"""


@pytest.fixture(autouse=True)
def record(scratch_folder):
    Path("seen.yaml").write_text(SEEN)


def test_the_json_is_the_same_for_the_whole_record_and_in_python(cli):
    found = cli("review seen.yaml --seed 2 --json").json
    assert found == cli("review seen.yaml --seed 2 --seat ann --json").json == dh.review("seen.yaml", seed=2).as_json()
    assert [(move["hand"], move["step"], move["played"]) for move in found["moves"]] == [
        (1, 1, "5-0"), (1, 3, "5-2"), (1, 7, "4-4"), (1, 9, "4-0"),
    ]  # fmt: skip
    whole = cli("review hands/foster-block.yaml --seat 1 --seed 2 --json").json
    assert [move["cost"] for move in whole["moves"]] == [move["cost"] for move in found["moves"]]
    assert set(found["moves"][0]["cost"]) == {"mean", "low", "high"}


def test_it_leads_with_the_move_that_mattered(cli):
    lines = cli("review seen.yaml").out.splitlines()
    assert next(line for line in lines if line.startswith("Move")) == "Move 9, 4-0: a mistake"
    text = " ".join(" ".join(lines).split())
    assert text.count("<i>Bo had passed on fours, and 0-4 on the 0 leaves fours open.") == 1
    assert any(re.fullmatch(r" +9 +\+\d\.\d +\|=+x+", line) for line in lines)


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("seen.yaml --seat 2", 1, "seen.yaml: Moves 2, 4 and 6 of hand 1 cannot be judged"),
        ("seen.yaml --seat 3", 2, "'3' is neither a seat from 1 to 2 nor a player: Ann and <i>Bo"),
        ("hands/foster-block.yaml", 2, "the pieces of seats 1 and 2 are given"),
    ],
)
def test_a_seat_that_cannot_be_reviewed(cli, line, code, cause):
    result = cli(f"review {line}")
    assert (result.code, result.out) == (code, "")
    assert cause in result.err


def test_in_a_notebook_it_draws_itself_and_names_stay_text():
    html = dh.review("seen.yaml")._repr_html_()
    assert html.index("Move 9") < html.index("Move 3")
    assert "&lt;i&gt;Bo had passed on blanks and fours." in html
    assert "<i>" not in html
    assert "after move 9" in html  # the chart


def test_a_first_piece_is_not_said_to_be_laid_on_a_number():
    """With one end, it may be laid either way round."""
    rules = dh.ruleset("1914-block", what_if={"ends": "one", "opening": "highest-double"})
    hand = dh.Hand(rules, ["6-1 5-2 4-3 6-2 5-1 4-1 3-1", "6-0 5-0 4-0 3-0 2-0 1-0 2-1"], leader=1)
    hand.play(hand.legal_moves[0])
    [verdict] = dh.review(hand, seat=1, effort=2000).moves
    assert verdict.compared[0].piece == verdict.compared[1].piece
    assert not re.search(r"\d-\d on the \d", verdict.reason + dh.review(hand, seat=1, effort=2000)._repr_html_())
