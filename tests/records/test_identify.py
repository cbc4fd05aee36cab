import json
from pathlib import Path

import pytest

from domino_history.records.identify import identify, wording
from domino_history.records.record import read_record
from domino_history.records.samples import samples
from domino_history.rules import library

CASES = Path(__file__).parent / "cases"


def identified(name):
    found = identify(CASES / f"{name}.yaml")
    return found, {r.name: r.readings for r in found.fits}, {r.game.name: r for r in found.rejects}


def test_a_hand_of_1762_fits_no_other_set():
    found, fits, rejects = identified("1762-pool-claimed")
    assert fits == {"1762-cards": ()}
    assert found.span == "1762"
    assert rejects["1914-bergen"].rule == "players"
    assert rejects["1770-nines"].rule == "deal"
    assert len(rejects) == len(library.names()) - 1


def test_fosters_hand_needs_a_free_lead_and_no_drawing():
    found, fits, rejects = identified("foster-1914-block")
    assert fits == {
        "1780-twenty-eight": ("free-lead",),
        "1801-strutt": (),
        "1869-all-fives": (),
        "1890-french": ("seven-each",),
        "1911-block": (),
        "1911-draw": ("no-drawing",),
        "1914-block": (),
        "1916-fives-and-threes": ("most-pieces", "no-drawing"),
        "modern-block": (),
        "modern-fives-and-threes": ("chip-out",),
    }
    assert found.span == "1780 to today"
    assert "seat 2 leads, not seat 1" in rejects["modern-draw"].reason


def test_a_draw_rules_out_1780_at_that_move():
    _, fits, rejects = identified("draw-reserve")
    assert "modern-draw" in fits
    assert rejects["1780-twenty-eight"].rule == "stuck"
    assert rejects["1780-twenty-eight"].reason.startswith("hand 1, move 8: seat 2 cannot draw")


def test_what_cannot_be_judged_without_a_stock_is_not_ruled_out():
    found, _, rejects = identified("foster-1914-block")
    undecided = {each.game.name: each.reason for each in found.undecided}
    assert "the order of the stock is needed" in undecided["1914-draw"]
    assert not [name for name, rejection in rejects.items() if "is needed" in rejection.reason or name in undecided]
    assert len(found.fits + found.rejects + found.undecided) == len(library.names())


@pytest.mark.parametrize("name", samples())
def test_a_sample_fits_its_own_game(name):
    sample = samples()[name]
    game = sample.match.ruleset.game
    assert [ruleset.name for ruleset in identify(sample.record, [game]).fits] == [game.name]


def test_the_moves_that_narrowed_it_are_told_in_order():
    found, _, rejects = identified("draw-reserve")
    told = wording.narrowing(found)
    assert told[0][0].startswith("Having 2 players rules out ")
    [(sentence, games)] = [(sentence, games) for sentence, games in told if rejects["1801-strutt"] in games]
    assert sentence == f"Move 8, a draw, rules out {len(games)} games."
    assert sum(len(games) for _, games in told) == len(rejects)


def partial(moves, **keys):
    record = {"format": 1, "players": ["Ann", "Bo"], "hands": [{"moves": moves, **keys}]}
    return identify(read_record(json.dumps(record), "record"))


def test_a_record_with_no_deal_is_dated_by_its_moves():
    found = partial("6-6 6-4 draw draw 4-1")
    assert "modern-draw" in found.matches
    assert {r.game.name: r.rule for r in found.rejects}["modern-block"] == "stuck"


def test_a_game_is_ruled_out_if_it_is_whichever_end_a_move_means():
    def verdict(moves):
        found = partial(moves, leader=1)
        return {r.game.name: r.is_certain for r in (*found.rejects, *found.undecided)}["1914-muggins"]

    spinner = "6-6 6-4 6-3 6-2"
    assert verdict(spinner) is False
    assert verdict(f"{spinner} 1-0") is True
