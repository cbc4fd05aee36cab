import random
import re
from xml.etree import ElementTree

import pytest

from domino_history.engine import Hand, Laid, Piece
from domino_history.render import svg
from domino_history.render.markup import element
from domino_history.render.text import line_in_words, line_text
from domino_history.rules import Look, library

# 6-6, then a piece on each side and on one tip, and a second on the first side.
CROSS = [
    Laid(6, 6, 0, None, 1, 1),
    Laid(6, 1, 0, 0, 2, 2),
    Laid(6, 2, 1, 0, 3, 3),
    Laid(6, 3, 3, 0, 4, 4),
    Laid(1, 5, 0, 1, 1, 5),
]


def tree(markup):
    return ElementTree.fromstring(markup)


def pips_drawn(markup):
    """The dots of each half in a picture, counted from the shapes that it refers to."""
    root = tree(markup)
    shapes = {group.get("id"): group for group in root.iterfind("{*}defs/{*}g")}
    halves = [shapes[use.get("href")[1:]] for use in root.iterfind(".//{*}use[@x]")]
    return [len(set(re.findall(r"M[^h]+h0", half[0].get("d")))) for half in halves]


@pytest.mark.parametrize("look", Look)
def test_every_half_up_to_fifteen_has_its_number_of_pips(look):
    for number in range(1, 16):
        assert pips_drawn(svg.piece_svg(Piece(number, 0), look)) == [number]


@pytest.mark.parametrize(
    ("numbers", "pieces", "pips"), [(range(1, 7), 21, 147), (range(7), 28, 168), (range(1, 10), 45, 450)]
)
def test_the_set_and_its_printed_sheets_are_whole(numbers, pieces, pips):
    picture = svg.set_svg(numbers, Look.CARDS)
    assert len(tree(picture).findall("{*}g")) == pieces
    assert sum(pips_drawn(picture)) == pips
    assert sum(sum(pips_drawn(sheet)) for sheet in svg.cards_svg(numbers, Look.CARDS)) == pips


def test_a_face_down_piece_shows_nothing_and_says_so():
    picture = svg.pieces_svg([Piece(6, 4), None, None], Look.BONE)
    assert pips_drawn(picture) == [6, 4]
    assert tree(picture).get("aria-label") == "6-4, 2 pieces face down"


def test_the_line_has_its_pieces():
    picture = svg.line_svg(library.game("1914-sebastopol").ruleset(), CROSS)
    assert pips_drawn(picture) == [6, 6, 6, 1, 6, 2, 6, 3, 1, 5]


@pytest.mark.parametrize(("counters", "discs"), [(0, 0), (9, 9), (1000, svg.MOST_COUNTERS)])
def test_the_basket_holds_the_pool(counters, discs):
    root = tree(svg.pool_svg(counters))
    assert len(root.findall(".//circle")) == discs
    assert (str(counters) if counters else "empty") in root.get("aria-label")


def test_a_cross_in_text_and_in_words():
    assert line_text(CROSS) == "[5|1] [1|6] [6|6] [6|2]\ntip of 6-6: [6|3]"
    assert line_text(CROSS, 20) == "[5|1] [1|6] [6|6] ~\n~ [6|2]\ntip of 6-6: [6|3]"
    assert line_in_words(CROSS) == "The line, from end to end: 5-1, 1-6, 6-6 and 6-2. From a tip of 6-6: 6-3."
    assert line_text([]) == ""


@pytest.mark.parametrize("game", library.games(), ids=lambda game: game.name)
def test_text_is_ascii_fits_and_loses_no_piece(game):
    hand, chance = Hand(game.ruleset(), seed=1), random.Random(1)
    while not hand.over:
        hand.play(chance.choice(hand.legal_moves))
    text = line_text(hand.line, 30)
    assert text.isascii()
    assert max(map(len, text.splitlines())) <= 30
    written = [Piece.of(int(a), int(b)) for a, b in re.findall(r"\[(\d+)\|(\d+)\]", text)]
    assert sorted(written) == sorted(laid.piece for laid in hand.line)


def test_text_stays_text_in_an_element():
    made = element("p", "<b>&", [element("i", 0), None, False], title='"><x', hidden=True, lang=None)
    assert made == '<p title="&quot;&gt;&lt;x" hidden>&lt;b&gt;&amp;<i>0</i></p>'
