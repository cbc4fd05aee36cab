import random
import re
from collections import Counter
from xml.etree import ElementTree

import pytest

from domino_history.engine import Hand
from domino_history.records.samples import samples
from domino_history.render import notebook
from domino_history.render.arms import has_rows
from domino_history.render.frames import frames
from domino_history.render.layout import NARROW, WIDE
from domino_history.render.replay_svg import ReplaySvg
from domino_history.render.text import table_text
from domino_history.rules import library


def played(ruleset, seed=0):
    hand, chance = Hand(ruleset, seed=seed), random.Random(seed)
    while not hand.over:
        hand.play(chance.choice(hand.legal_moves))
    return hand


def tree(markup):
    """HTML's bare attributes are given the values that XML wants."""
    return ElementTree.fromstring(re.sub(r" (data-(away|taken|turned))", r' \1=""', markup))


def shown(root, step):
    for group in root:
        runs = (map(int, run.split("-")) for run in group.get("data-steps").split())
        if any(first <= step <= last for first, last in runs):
            yield from map(ElementTree.tostring, group)


def check_pieces_held(hand, positions):
    for seat in hand.seats:
        pieces = [piece.attrib for piece in tree(ReplaySvg(hand.ruleset, "k").held_pieces(positions, seat))]
        for step, now in enumerate(positions):
            there = [p for p in pieces if int(p["data-since"]) <= step < int(p.get("data-until", step + 1))]
            discarded = Counter(
                p.get("data-piece", "?") for p in there if int(p.get("data-discarded", step + 1)) <= step
            )
            assert discarded == Counter(map(str, now.discards(seat)))
            assert Counter(p.get("data-piece", "?") for p in there) - discarded == Counter(map(str, now.holding(seat)))


@pytest.mark.parametrize("game", library.games(), ids=lambda game: game.name)
def test_at_each_step_a_seat_is_drawn_with_what_it_holds_and_has_discarded(game):
    hand = played(game.ruleset())
    check_pieces_held(hand, [frame.position for frame in frames(hand)])


def test_any_mixture_of_rules_can_be_replayed_and_drawn(any_rules):
    for seed in range(40):
        hand = played(any_rules(random.Random(seed)))
        positions = [frame.position for frame in frames(hand)]
        check_pieces_held(hand, positions)
        if len(positions) < 40:
            assert len(tree(ReplaySvg(hand.ruleset, "k").table(positions, NARROW))) >= bool(hand.line)
        assert "dh-line" in notebook.hand_html(hand)
        assert max(map(len, table_text(hand, 40).splitlines()), default=0) <= 40


@pytest.mark.parametrize("game", [game for game in library.games() if has_rows(game.ruleset())], ids=lambda g: g.name)
def test_each_step_of_a_table_of_rows_shows_what_that_position_would_alone(game):
    positions = [frame.position for frame in frames(played(game.ruleset()))]
    drawing = ReplaySvg(game.ruleset(), "k")
    whole = tree(drawing.table(positions, NARROW))
    for step, now in enumerate(positions):
        assert sorted(shown(whole, step)) == sorted(shown(tree(drawing.table([now], NARROW)), 0))


def test_a_long_hand_of_nine_trains_weighs_little():
    hand = played(library.game("modern-mexican-train").ruleset(players=8), seed=1)
    positions, drawing = [frame.position for frame in frames(hand)], ReplaySvg(hand.ruleset, "drawn-a-long-name")
    assert len(hand.moves) > 90
    assert sum(len(drawing.table(positions, width)) for width in (NARROW, WIDE)) < 2000 * len(hand.moves)


def last_hand(name):
    return list(frames(samples()[name].match.hands[-1]))


def test_bonuses_void_scores_and_resets_show_at_their_seats_as_they_happen():
    assert last_hand("modern-dominican-three-bonuses")[1].gains == ("",) * 4
    assert last_hand("modern-dominican-three-bonuses")[24].gains == ("+25", "", "+25", "")
    assert last_hand("modern-fives-and-threes-exact-finish")[14].gains[0].endswith(" void")
    assert last_hand("modern-six-love-back-to-nil")[-1].gains == ("back to nil",) * 4


def test_a_discard_is_its_seats_secret_in_the_sentence_and_in_the_label():
    frame = last_hand("modern-jie-long-settlement")[8]
    for words in (frame.label, frame.sentences[0]):
        assert (words.secret_of, "1-1" in words.text, "1-1" in words.redacted) == (1, True, False)


def test_the_search_for_the_lead_is_told_seat_by_seat():
    secrets = [sentence for sentence in last_hand("modern-chicken-foot-fives")[0].sentences if sentence.secret_of]
    assert [s.redacted for s in secrets] == [
        "Seat 1 takes 2 pieces.",
        "Seat 2 takes 2 pieces.",
        "Seat 3 takes a piece.",
    ]
    assert secrets[1].text.endswith(" and 9-9.")
