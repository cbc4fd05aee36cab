"""A game's other names, place, descent, family and kin."""

import json

import pytest

from domino_history.errors import FileError
from domino_history.rules import library
from domino_history.rules.family import Family
from domino_history.rules.kin import nearest_kin
from domino_history.sphinxext.games import read_user_games

CITED = {"source": "foster-1914", "place": "p. 1"}


@pytest.fixture
def write(tmp_path):
    def write(name="mine", base="modern-draw", values=None, **keys):
        choice = {"status": "editorial", "by": "me", "note": "For fun."}
        rules = {rule: {"value": value, **choice} for rule, value in (values or {}).items()}
        file = {"format": 1, "title": name, "date": 1900, "base": {"name": base}, "rules": rules}
        file |= {key.replace("_", "-"): value for key, value in keys.items()}
        (path := tmp_path / f"{name}.yaml").write_text(json.dumps(file))
        return path

    return write


def test_nothing_is_borrowed_from_a_base(write):
    game = library.game(write(base="1780-piquet-voleur"))
    assert (game.other_names, game.place, game.descent) == ((), None, None)


def test_a_place_is_filed_under_its_regions_or_else_its_name(write):
    assert library.game(write(where={"name": "Leeds"})).place.regions == ("Leeds",)
    place = library.game(write(where={"name": "Leeds", "regions": "Britain, Europe", "published": "yes"})).place
    assert (place.regions, str(place)) == (("Britain", "Europe"), "published in Leeds")


def test_only_a_variant_descends_from_its_base():
    assert library.game("1914-draw").descent.game.name == "1914-block"
    assert library.game("modern-spanish").descent is None
    assert library.game("1780-twenty-eight").descent.game.name == "1762-cards"  # its base is a later game


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"descent": {"name": "1914-block"}}, "'source'"),
        ({"descent": {"name": "1914-block", "source": "", "place": ""}}, "a descent needs the source"),
        ({"descent": {"name": "1914-blok", **CITED}}, "descent: .*1914-block"),
        ({"descent": {"name": "mine", **CITED}}, "loop"),
        ({"other_names": [{"name": "Yours", "language": "Old French"}]}, "no language tag"),
        ({"where": {"name": " "}}, "the name is empty"),
        ({"where": {"name": "Leeds", "source": "nobody", "place": "p. 1"}}, "nobody"),
        ({"other_names": [{"name": "Yours", "source": "foster-1914"}]}, "place"),
    ],
)
def test_a_mistake_is_named(write, keys, cause):
    with pytest.raises(FileError, match=rf"mine\.yaml.*{cause}"):
        library.game(write(**keys))


def test_a_name_in_another_script_has_its_language():
    names = [each for game in library.games() for each in game.other_names if max(each.name) > "\u2fff"]
    assert names and all(each.language for each in names)


def test_the_archive_cites_every_name_and_place_and_no_game_comes_from_a_later_one():
    games = library.games()
    assert [each for game in games for each in (*game.other_names, game.place) if each and not each.citation] == []
    assert [game.name for game in games if game.descent and game.descent.game.order > game.order] == []


@pytest.mark.parametrize(
    ("values", "family"),
    [
        ({}, Family.DRAW),
        ({"stuck": "pass"}, Family.BLOCK),
        ({"stuck": "pass", "players": "4", "sides": "partners"}, Family.PARTNERSHIP),
        ({"ends": "spinner"}, Family.BRANCHING),
        ({"ends": "private-trains"}, Family.BRANCHING),
        ({"ends": "spinner", "play-scoring": "fives"}, Family.SCORING),
        ({"matching": "sum 7"}, Family.MATADOR),
        ({"stuck": "discard"}, Family.DISCARDING),
    ],
)
def test_the_family_follows_from_the_rules(write, values, family):
    assert library.game(write(base="1916-draw", values=values)).family is family


def test_the_nearest_kin_of_a_changed_game_is_the_game_that_was_changed(write):
    game = library.game(write(base="modern-mexican-train", values={"match": "3 hands", "direction": "right"}))
    first, second = nearest_kin(game, [game, *library.games()], 2)
    assert (first.game.name, [term.name for term in first.differences]) == ("modern-mexican-train", ["match"])
    assert (first.distance, second.game.name) == (1, "modern-chicken-foot")


def test_in_the_book_a_descent_and_its_source_follow_their_renaming(write, tmp_path):
    write("1914-block")
    own = [{"id": "foster-1914", "short": "Another Foster"}]
    write(sources=own, descent={"name": "1914-block", **CITED}, where={"name": "Leeds", **CITED})
    parent, mine = read_user_games(tmp_path)
    assert (mine.descent.game.name, parent.name) == ("1914-block.yaml", "1914-block.yaml")
    assert {mine.descent.citation.source.id, mine.place.citation.source.id} == set(mine.sources) != {"foster-1914"}
