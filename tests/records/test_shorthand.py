"""Moves that are left out are filled in one way only, or the record is refused."""

import random
from pathlib import Path

import pytest
import yaml

import domino_history as dh
from domino_history.records.resolving import write_moves

TYPED = Path(__file__).parent / "typed"
GAMES = [
    ("1914-draw", {}),
    ("1914-matadore", {}),
    ("1869-tidley-wink", {}),
    ("1914-draw", {"extra-turn": "after-double", "play-scoring": "fives"}),
]


@pytest.fixture
def replayed(tmp_path):
    def replay(record, moves):
        record["hands"][0]["moves"] = " ".join(moves)
        (tmp_path / "r.yaml").write_text(yaml.safe_dump(record))
        return dh.replay(tmp_path / "r.yaml").hands[0]

    return replay


def test_a_draw_that_may_be_forced_or_chosen_is_refused_with_both_meanings(replayed):
    with pytest.raises(dh.AmbiguousMove, match=r"omitted-draw.yaml:9: hand 1: .*write every draw") as raised:
        dh.replay(TYPED / "omitted-draw.yaml")
    record = yaml.safe_load((TYPED / "omitted-draw.yaml").read_text())
    offered = str(raised.value).split("'")[1::2]
    assert [replayed(record, [moves]).outcome.scores for moves in offered] == [(45, 0), (37, 0)]


@pytest.mark.parametrize(("name", "what_if"), GAMES)
def test_shorthand_never_means_another_game_than_the_one_played(name, what_if, replayed):
    rules, same = dh.ruleset(name, what_if=what_if), 0
    for seed in range(60):
        rng, match = random.Random(seed), dh.Match(rules, seed)
        hand, forced = match.deal(), []
        while not hand.over:
            forced.append(hand.forced_move)
            hand.play(rng.choice(hand.legal_moves))
        record, whole = yaml.safe_load(match.record()), write_moves(hand)
        assert replayed(record, whole).moves == hand.moves
        short = [text for text, was in zip(whole, forced, strict=True) if not (was and rng.random() < 0.8)]
        try:
            again = replayed(record, short)
        except dh.AmbiguousMove:
            assert rules["free-draw"].value.word == "yes"
            continue
        # The one case that no reader could tell apart: what was written is also a whole record of another game.
        last_written = max(step for step, move in enumerate(again.moves) if move.piece)
        if again.outcome != hand.outcome:
            assert again.moves[:last_written].count(dh.DRAW) <= short.count("draw")
        same += again.outcome == hand.outcome
    assert same > 25


def test_the_touching_half_tells_an_extra_play_from_one_after_a_round_of_passes(replayed):
    hand = {"deal": ["5-5 5-3 4-3 4-5", "0-0 1-0 1-1 2-2"], "leader": 1}
    record = {"format": 1, "ruleset": "1869-tidley-wink", "rules": {"deal": "4 each"}, "hands": [hand]}
    record["rules"] |= {"players": "2", "stuck": "pass", "leader": "lot", "opening": "any-piece"}
    start = ["3-4", "4-5", "5-5"]
    assert sorted(end.number for end in replayed(record, [*start, "5-3"]).ends) == [3, 3]
    assert sorted(end.number for end in replayed(record, [*start, "3-5"]).ends) == [5, 5]


def test_the_first_piece_shows_who_won_the_lot(replayed):
    record = yaml.safe_load((TYPED / "annotated.yaml").read_text())
    assert replayed(record, ["6-6"]).leader == 2
