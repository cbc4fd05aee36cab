"""A piece that was guessed in order to replay a record is in nothing that is drawn from it."""

import json
import random
import re

import pytest

from domino_history.engine import UNSEEN
from domino_history.engine.partial.matching import Matching
from domino_history.records.loading import load_record
from domino_history.render.frames import frames
from domino_history.render.scores import what_is_unknown
from domino_history.render.svg import piece_svg, pieces_svg
from domino_history.render.text import pieces_text, table_text
from domino_history.render.viewer import Viewer
from domino_history.rules import library
from tests.records.test_partial_properties import hidden, played
from tests.render.test_replay import check_pieces_held

NAMES = [f"<Nom{letter}>" for letter in "abcdefghijkl"]


def guessing(monkeypatch, seed):
    """Start the search for a deal that fits from a shuffled one, so that it finds another."""

    def shuffled(size):
        order = random.Random(seed).sample(range(size), size)
        return Matching([(1 << size) - 1] * size, [order.index(copy) for copy in range(size)], order)

    monkeypatch.setattr(Matching, "of_any_deal", shuffled)


def drawings(match):
    hand = match.hands[-1]
    midway = hand.at(len(hand.moves) // 2)
    held = [pieces_text(now.holding(seat)) for now in (midway, hand) for seat in hand.seats]
    return {
        "viewer": Viewer([hand], len(match.hands), "k", lambda rule: rule.name).html("title"),
        "notebook": match._repr_html_() + midway._repr_html_() + hand.at(0)._repr_html_(),
        "text": "\n".join([table_text(midway), table_text(hand), *held]),
    }


def pieces_named(text):
    """In words, labels and attributes."""
    text = re.sub(r'data-steps="[^"]*"|<defs>.*?</defs>| d="[^"]*"|href="[^"]*"', "", text)
    found = re.findall(r"(?<![\w.-])(\d\d?)[-|](\d\d?)(?![\w-])", re.sub(r'data-gains="[^"]*"', "", text))
    return {tuple(sorted(map(int, halves))) for halves in found}


@pytest.mark.parametrize("name", library.names())
def test_what_is_drawn_is_the_same_whatever_is_guessed_and_names_only_what_was_written(name, monkeypatch):
    rng, ruleset = random.Random(name), library.game(name).ruleset()
    record = hidden(played(ruleset, rng, hands=1), rng) | {"players": NAMES[: ruleset.players]}
    record["hands"][0]["deal"][-1] = "unknown"
    guesses, drawn = [], []
    for seed in (1, 2):
        guessing(monkeypatch, seed)
        match = load_record(json.dumps(record))
        guesses.append(match.hands[0].at(0).state.pieces)
        drawn.append(drawings(match))
    assert guesses[0] != guesses[1]
    assert drawn[0] == drawn[1]
    written = pieces_named(json.dumps(record["hands"]) + json.dumps(record["rules"]))
    written |= pieces_named(" ".join(what_is_unknown(match.hands[0])))  # it lists every piece that a seat could hold
    for where, text in drawn[0].items():
        assert pieces_named(text) <= written, where
        assert not re.search(r"None|\[-1|-1-|[Ss]eat \d", text), where
        assert where == "text" or "<Nom" not in text
    check_pieces_held(match.hands[0], [frame.position for frame in frames(match.hands[0])])


def test_an_unseen_piece_is_a_back_with_no_name():
    ruleset = library.game("modern-block").ruleset()
    assert piece_svg(UNSEEN, ruleset) == piece_svg(None, ruleset)
    assert pieces_svg([UNSEEN] * 2, ruleset) == pieces_svg([None] * 2, ruleset)
    assert pieces_text([(6, 4), UNSEEN]) == "[6|4] [?|?]"


def test_a_score_pad_draws_what_was_shown_and_counts_nothing_else():
    match = load_record("format: 1\nruleset: modern-block\nplayers: [A, B, C]\nhands: [{left: ['', 6-4, unknown]}]")
    for html in (Viewer(match.hands, 1, "k", str).html("title"), match._repr_html_()):
        assert ('aria-label="6-4"' in html, html.count("Pieces not shown"), "piece face down" in html) == (
            True,
            1,
            False,
        )
