from dataclasses import replace
from pathlib import Path

import nbclient
import nbformat

from domino_history.engine import Match
from domino_history.render import notebook
from domino_history.rules import library
from domino_history.rules.comparison import Comparison

TOUR = Path(__file__).parents[2] / "examples" / "tour.ipynb"


def test_the_example_notebook_runs_and_its_objects_draw_themselves():
    tour = nbclient.execute(nbformat.read(TOUR, as_version=4))
    outputs = [output for cell in tour.cells for output in cell.get("outputs", ())]
    ruleset, hand, match, comparison = (o.data["text/html"] for o in outputs if "text/html" in o.get("data", ()))
    assert "The 21 pieces from 1-1 to 6-6" in ruleset
    assert "The line, from end to end: 4-4, 4-5, 5-5, 5-1 and 1-3." in hand
    assert "The match is over." in match
    assert "a documented change" in comparison
    printed = "".join(output.get("text", "") for output in outputs)
    assert "this game has no drawing" in printed
    assert "Against tactician, it wins" in printed
    assert "image/png" in outputs[-1].data


def test_a_users_text_stays_text():
    text = '"><script>alert(1)</script>'
    game = replace(library.game("1762-cards"), name=text, title=text, summary=text, reconstruction=text)
    ruleset = game.ruleset()
    match = Match(ruleset, seed=0)
    hand = match.deal()
    for html in (
        notebook.ruleset_html(ruleset),
        notebook.hand_html(hand),
        notebook.match_html(match),
        notebook.comparison_html(Comparison((ruleset, ruleset))),
    ):
        assert "&lt;script&gt;" in html
        assert "<script" not in html


def test_a_match_can_be_drawn_before_its_first_deal():
    assert "0 hands" in notebook.match_html(Match(library.game("modern-draw").ruleset()))
