"""The session that the terminal and the browser share."""

import pytest

from domino_history.engine import PASS, Match
from domino_history.play.session import Session
from domino_history.records.loading import load_record
from domino_history.rules import library

NO_STOCK = """
format: 1
ruleset: modern-draw
rules: {deal: 2 each, leader: lot, opening: any-piece}
hands:
- {deal: [6-6 4-1, 6-4 0-0], leader: 1, moves: 6-6 6-4 4-1}
- {deal: [6-6 4-1, 6-4 0-0], leader: 2}
"""


def position(session):
    return [list(hand.moves) for hand in session.match.hands]


def play_two_hands(session):
    """Returns the position before each choice."""
    before = []
    while not (session.hand.over and (session.hand.number == 2 or session.match.over)):
        if session.hand.over:
            session.next_hand()
        elif not session.advance(forced=True):
            before.append(position(session))
            session.play(session.hand.legal_moves[-(len(before) % 2)])
    return before


@pytest.mark.parametrize("people", [(1,), (1, 2)])
@pytest.mark.parametrize("name", library.names())
def test_undo_goes_back_through_every_choice_and_nothing_else(name, people):
    session = Session(Match(name, seed=4), people)
    for before in reversed(play_two_hands(session)):
        assert session.can_undo and session.undo()
        assert position(session) == before
    assert not session.can_undo and not session.undo()


def test_undo_into_a_recorded_hand_gives_it_a_stock_to_draw_from():
    session = Session(load_record(NO_STOCK))
    assert not session.match.hands[0].stock_is_known
    assert session.undo()
    assert (session.hand.number, len(session.hand.moves), len(session.hand.stock)) == (1, 2, 24)


def test_a_persons_forced_move_is_made_only_if_asked():
    session = Session(Match("1762-cards", seed=1), range(1, 5))
    while not session.hand.forced_move:
        session.play(session.hint())
    assert not session.advance()
    assert session.advance(forced=True) and session.hand.moves[-1] == PASS


def test_the_next_hand_is_dealt_only_when_one_is_due():
    session = Session(Match(library.game("1914-block").ruleset(what_if={"match": "2 hands"}), seed=1))
    session.next_hand()
    assert session.hand.number == 1
    play_two_hands(session)
    session.next_hand()
    assert session.hand.number == 2


def test_a_function_can_play_the_other_seats():
    seats = []

    def last(view):
        seats.append(view.seat)
        return view.legal_moves[-1]

    session = Session(Match("1762-cards", seed=1), [2], last)
    play_two_hands(session)
    assert set(seats) == {1, 3, 4} and session.seating.level == ""
