"""Which pairs of games the book plays a deal for."""

from dataclasses import replace

from domino_history.rules import library
from domino_history.rules.game import Base
from domino_history.sphinxext.directives.same_deal import NEIGHBOURS, pairs_to_play


def added(count):
    return [replace(library.game("modern-draw"), name=f"mine-{n}", years=(1900 + n,) * 2) for n in range(count)]


def met(added):
    return pairs_to_play(sorted([*library.games(), *added], key=lambda game: game.order), added)


def test_each_added_game_costs_the_same_number_of_pairs():
    five, six, fifty = (len(met(added(count))) for count in (5, 6, 50))
    assert fifty - five == 45 * (six - five) == 45 * (len(library.games()) + NEIGHBOURS)


def test_an_added_game_meets_the_whole_archive_its_base_and_its_neighbours():
    *others, last = added(50)
    last = replace(last, base=Base(others[0], variant=True))
    rivals = {game for pair in met([*others, last]) if last in pair for game in pair} - {last}
    assert rivals == {*library.games(), others[0], *others[-NEIGHBOURS:]}
