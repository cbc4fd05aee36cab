"""No valid name of a game, a reading or a source clashes with another in the book."""

import json
import re
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import domino_history as dh
from domino_history.records.writing import as_record
from domino_history.rules import VOCABULARY, library
from domino_history.site.source_tree import book_files
from domino_history.sphinxext.clauses import all_clauses, reading_slugs
from domino_history.sphinxext.games import read_user_games, sources_of
from domino_history.sphinxext.markup import game_anchor, id_of, rule_anchor
from domino_history.web.slugs import slug
from domino_history.web.storage.saved import SavedGame


def names(*words):
    """Made of a few words, so that they run into each other, and into the slugs of each other."""
    joined = st.lists(st.sampled_from(words), min_size=1, max_size=2).map("-".join)
    return joined | joined.map(slug)


GAMES = names("modern-draw", "1914-block", "modern", "block", "next", "é", "É", "modern-draw.yaml", "it")
FILES = st.tuples(GAMES, st.sampled_from([".yaml", ".json"])).map("".join)
READINGS = names("a", "for-2", "à", "a_")
SOURCES = st.tuples(names("diary", "2", "con", "a-", "x" * 300), st.sampled_from(["One", "Another"]))
CONTENTS = st.tuples(st.lists(READINGS, max_size=3, unique=True), SOURCES)


def rule_file(readings=(), source=("diary", "One"), base="1801-strutt"):
    def deal(size):
        return {"deal": {"value": f"{size} each", "status": "attested", "source": source[0], "place": "p. 1"}}

    return {
        "format": 1,
        "title": "Ours",
        "date": "1900",
        "base": {"name": base},
        "sources": [{"id": source[0], "short": source[1]}],
        "rules": deal(4) | {"players": deal(4)["deal"] | {"value": "2, 3"}},
        "readings": {name: {"summary": name, "rules": deal(5), "for-players": {"2": deal(6)}} for name in readings},
    }


def user_games_of(folder, files):
    for name, fields in files.items():
        (folder / name).write_text(json.dumps(fields))
    return read_user_games(folder)


def repeated(things):
    return [thing for thing, times in Counter(things).items() if times > 1]


@settings(max_examples=40)
@given(st.dictionaries(FILES, CONTENTS, min_size=1, max_size=5))
@example({"modern-draw-next.yaml": (["a", "a-for-2", "a-for-3", "à", slug("à")], ("con", "One"))})
@example({f"{name}.yaml": ([], ("diary", name)) for name in ("é", slug("é"), "modern-draw", "modern-draw.yaml")})
def test_no_names_clash(files):
    with TemporaryDirectory() as folder:
        added = user_games_of(Path(folder), {name: rule_file(*contents) for name, contents in files.items()})
        assert len(added) == len(library.files_in(Path(folder)))
    games = [*library.games(), *added]
    assert not repeated(slug(game.name) for game in games)
    assert not repeated([*(game_anchor(g.name) for g in games), *(c.anchor for g in games for c in all_clauses(g))])
    pages = Counter(page.partition("/")[0] for page in book_files(added))
    sources = sources_of(games)
    assert (pages["games"], pages["printables"], pages["catalogue"]) == (len(games), len(games), len(sources))
    for name in (*sources, *(game.name for game in added)):
        assert re.fullmatch(r"(?!con$)[a-z0-9-]{1,200}", slug(name)) and slug(slug(name)) == slug(name)
    for game in added:
        (source,) = game.sources.values()
        assert sources[source.id] == source == game.ruleset()["deal"].citation.source
        assert not repeated(reading_slugs(game).values())
        deals = Counter(clause.reading for clause in all_clauses(game) if clause.rule.name == "deal")
        assert deals == {"": 1} | dict.fromkeys(game.readings, 2)


def test_no_rule_that_a_game_of_the_archive_might_gain_would_take_anothers_anchor():
    assert not repeated(rule_anchor(game, rule) for game in library.names() for rule in VOCABULARY)


def test_a_readings_anchor_cannot_be_a_rules():
    assert not [name for name in VOCABULARY for other in VOCABULARY if re.match(f"{other}-(in|for)-", name)]


@pytest.mark.parametrize("game", ["modern-draw", "modern-draw-next"])
def test_the_anchors_that_people_cite_are_made_of_the_name_alone(game):
    assert (id_of(game_anchor(game)), id_of(rule_anchor(game, "deal"))) == (f"game-{game}", f"rule-{game}-deal")


def test_a_borrower_names_the_users_game_and_source_and_not_their_namesakes(tmp_path):
    lender = rule_file(["more"], ("diary", "Another"), base="1914-block")
    lender["sources"].append({"id": "letter", "short": "A letter", "via": "diary"})
    borrower = {"format": 1, "title": "Ours", "date": "1901", "base": {"name": "1914-block", "readings": "more"}}
    files = {"0.yaml": rule_file(), "1914-block.yaml": lender, "club.yaml": borrower}
    _, block, club = user_games_of(tmp_path, files)
    assert (block.name, block.title) == ("1914-block.yaml", "Ours (your version)")
    assert (block.base.game, club.base.game) == (library.game("1914-block"), block)
    for rule in (club.ruleset()["deal"], club.ruleset(readings=["more"])["deal"]):
        source = rule.citation.source
        assert (rule.lender, source.id, source.short) == ("1914-block.yaml", "diary-2", "Another")
    assert (block.sources["letter"].via, block.sources["letter"].via_label) == ("diary-2", "Another (undated)")


def test_a_saved_game_goes_back_to_its_own_rules_whenever_it_was_saved(tmp_path):
    (theirs,) = user_games_of(tmp_path, {"1914-block.yaml": rule_file()})
    ours, before_the_archive_had_it = library.game("1914-block"), library.game(tmp_path / "1914-block.yaml")
    for played, expected in ((ours, ours), (theirs, theirs), (before_the_archive_had_it, theirs)):
        match = dh.Match(played.ruleset(), seed=1)
        match.deal()
        opened = SavedGame(as_record(match)).match({game.name: game for game in (ours, theirs)})
        assert opened.ruleset.game is expected


def test_a_game_that_is_downloaded_from_the_book_finds_the_users_file(tmp_path):
    (theirs,) = user_games_of(tmp_path, {"1914-block.yaml": rule_file()})
    assert library.named_by_file(theirs.name, tmp_path).path == theirs.path
