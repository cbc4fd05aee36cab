import json
import re
from html import unescape

from domino_history.records.loading import load_record
from domino_history.records.record import read_record
from domino_history.rules import library
from domino_history.web.dating import Dating, WrittenScores
from domino_history.web.lab.state import read_address

GAMES = {game.name: game for game in library.games()}
DEAL = ["5-4 5-3 5-2 5-0 4-4 4-0 2-0", "6-6 6-4 6-3 6-1 6-0 5-1 1-1"]


def record(moves, **entry):
    hand = {"deal": DEAL, "leader": 1, "moves": moves, **entry}
    return json.dumps({"format": 1, "ruleset": "1914-block", "hands": [hand]})


def finished(work):
    """Its HTML, and the laboratory's rules for each link, after the smallest slices."""
    while "pause" in work.advance(0):
        assert not work.is_done
        work.html()
    addresses = re.findall(r'data-page="lab\.html#([^"]*)"', html := work.html())
    return html, [read_address(unescape(each), GAMES, GAMES["1762-cards"]).after for each in addresses]


def test_the_games_that_fit_link_to_their_pages_and_the_laboratory():
    dating = Dating(load_record(record("5-0 0-6 5-2 6-6 2-0 6-4 4-4 pass 4-0")), GAMES)
    html, linked = finished(dating)
    assert linked == list(dating.found.fits)
    assert 'data-page="games/1801-strutt.html"' in html
    assert html.index("games fit") < html.index("rules out") < html.index("Cannot tell") < html.index("Ruled out")


def test_a_refused_record_links_to_the_nearest_games_as_changed():
    dating = Dating(read_record(record("5-0 0-6 5-2 6-6 2-0 6-4 4-4 draw pass 4-0"), "record"), GAMES)
    html, linked = finished(dating)
    assert linked
    assert {each.label for each in linked} == {change.ruleset.label for change in dating.changes}
    assert "Nearest, with one rule changed" in html


def test_a_written_score_is_explained_beside_the_sheet():
    moves = "5-0 0-6 5-2 6-6 2-0 6-4 4-4 pass 4-0"
    html, linked = finished(WrittenScores(load_record(record(moves, scores=[24, 0]))))
    assert "would be right with a what-if" in html
    assert str(linked[0]["block-score"].value) == "others-pips"
    agreeing = WrittenScores(load_record(record(moves, scores=[7, 0])))
    assert (agreeing.is_done, agreeing.html()) == (True, "")


def test_the_furthest_refusal_is_shown_while_the_search_goes_on():
    slip = record("5-0 0-6 5-2 6-6 2-0 6-4 4-4 draw pass 4-0 draw 1-3 0-1", deal=[DEAL[0], "unknown"])
    dating = Dating(read_record(slip, "record"), GAMES)
    while not dating.found:
        dating.advance(0)
    assert not dating.is_done
    assert re.search("Looking for the nearest.*stops here: hand 1, move 9", dating.html())
