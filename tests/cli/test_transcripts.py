"""One seeded hand of each game, word for word. To accept a change, run these with UPDATE_TRANSCRIPTS=1."""

import os
from pathlib import Path

import pytest

import domino_history as dh
from domino_history.rules import library

TRANSCRIPTS = Path(__file__).parent / "transcripts"


def assert_as_recorded(text, name):
    path = TRANSCRIPTS / f"{name}.txt"
    if os.environ.get("UPDATE_TRANSCRIPTS"):
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", library.names())
def test_replay(cli, name):
    match = dh.Match(name, seed=1762)
    hand = match.deal()
    while not hand.over:
        hand.play(min(hand.legal_moves))
    match.save("hand.yaml")
    assert_as_recorded(cli("replay hand.yaml").out, name)


def test_play(cli):
    assert_as_recorded(cli("play 1762-cards --seed 1762", "1\nundo\npass\n1\n1\n1\n1\nscore\nquit\n").out, "play")
