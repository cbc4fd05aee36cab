"""The page "Which dominoes do you play?", as its Python draws it."""

import random
import re
from dataclasses import replace
from html import unescape

import pytest

from domino_history.rules import VOCABULARY, library
from domino_history.rules.earliest import earliest_sources
from domino_history.rules.questions import Question
from domino_history.rules.terms import Form, Value
from domino_history.rules.usage import Usage
from domino_history.text import entries
from domino_history.web.lab.state import read_address
from domino_history.web.which.asking import question_page
from domino_history.web.which.handler import WhichHandler

GAMES = {game.name: game for game in library.games()}
HANDLER = WhichHandler(GAMES, earliest=earliest_sources(GAMES.values()))
UNASKED = ("worth", "tie", "stake", "rounding", "wild", "direction", "redeal", "doubles")


def page(address="", handler=HANDLER):
    return handler.answer("open", {"address": address.removeprefix("#")})["parts"]


def ending(address, handler=HANDLER):
    unknown = [f"{name}=unknown" for name in UNASKED]
    return page("&".join([*unknown, address]), handler)["step"]


def links(html):
    return {unescape(words): unescape(href) for href, words in re.findall(r'<a href="(#[^"]*)"[^>]*>([^<]*)<', html)}


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def in_the_laboratory(html):
    address = unescape(re.search(r'data-page="lab.html#([^"]*)"', html)[1])
    return read_address(address, GAMES, GAMES["1762-cards"])


def test_an_answer_goes_into_the_address_and_back_takes_it_out():
    first = links(page()["step"])
    assert first["Pass, or knock"] == "#stuck=pass" and first["I don't know"] == "#stuck=unknown"
    assert "Back" not in first
    second = links(page("#stuck=pass")["step"])
    third = page(second["I don't know"])["step"]
    assert "Question 3 of 8" in third and links(third)["Back"] == "#stuck=pass" and second["Back"] == "#"


def test_a_number_of_ones_own_is_an_answer():
    page("players=4")
    reply = HANDLER.answer("number", {"rule": "match", "example": "100 points", "number": 175})
    assert reply["address"] == "#players=4&match=175+points"


def test_the_ending_has_the_nearest_games_the_differences_the_sources_and_the_readers_game():
    html = ending(
        "stuck=draw+up+to+3&players=2&set=0-0+to+6-6&play-scoring=none&match=175+points&leader=highest-double"
    )
    assert re.findall(r'data-game="(.*?)"', html)[0] == "modern-draw" and html.count("data-game") == 3
    text = words(html)
    assert "Yours: Pick up at most 3 pieces, then pass This game: Pick up pieces until one fits" in text
    assert "Double 6 Earliest source, 1780: Fournier" in text
    assert "When someone reaches 175 points We have seen no source" in text
    state = in_the_laboratory(html)
    assert (state.game.name, state.players) == ("modern-draw", 2)
    assert {name: str(value) for name, value in state.what_ifs.items()} == {
        "stuck": "draw up to 3",
        "match": "175 points",
    }


def test_a_report_is_not_passed_off_as_a_source():
    assert "no source that says so at first hand. A later writer reports it for 1762" in words(
        ending("match=12+rounds")
    )


@pytest.mark.parametrize(
    ("address", "kept", "changed"),
    [
        ("players=6&deal=7+each&stuck=pass&leader=highest-double&ends=two", "deal", "set"),
        ("players=6&deal=7+each&set=0-0+to+6-6", "set", "deal"),
        ("players=3&sides=partners", "players", "sides"),
        (
            "players=4&sides=partners&stuck=draw&match=6+points&out-score=one-point&block-score=one-point&reset=when-all-have-scored",
            "stuck",
            "deal",
        ),
    ],
)
def test_rules_that_do_not_work_together_are_cured_and_the_reader_is_told(address, kept, changed):
    html = ending(address)
    state = in_the_laboratory(html)
    assert state.is_playable
    assert f"{kept}={state.players if kept == 'players' else state.after[kept].value}".replace(" ", "+") in address
    assert re.findall(r'data-rule="(.*?)"', re.search(r'"app-alert">.*?</dl>', html)[0]) == [changed]


def test_whatever_is_tapped_the_game_can_be_played():
    rng = random.Random(1)
    for _ in range(12):
        html = page()["step"]
        for _ in range(8):
            offered = links(html)
            assert "I don't know" in offered and len(links(html.partition("<details")[0])) <= 10
            html = page(rng.choice([href for label, href in offered.items() if label != "Back"]))["step"]
        assert in_the_laboratory(html).is_playable


def test_knowing_nothing_finds_nothing():
    html = ending("")
    assert "nothing to go on" in html and "data-game" not in html


@pytest.mark.parametrize("bad", ["stuck=<b>fly", "<b>=3", "players=2,3", "deal=leave+8", "players=99", "match="])
def test_a_bad_answer_in_the_address_is_named_and_the_rest_are_kept(bad):
    parts = page(f"sides=alone&{bad}")
    assert "left out" in parts["notice"] and "<b>" not in parts["notice"]
    assert "Question 2 of 8" in parts["step"]
    assert not HANDLER.answer("close", {"value": ""})["parts"]["notice"]


def test_a_users_text_stays_text_and_their_games_page_is_found():
    game = replace(GAMES["modern-draw"], name="Café <i>", title="<script>", summary="<img>")
    html = ending("stuck=draw", WhichHandler({game.name: game}, earliest={}))
    assert "<script>" not in html and "<img>" not in html
    assert re.search(r'data-page="games/cafe-i-\w{8}.html">&lt;script', html)


def test_every_rule_can_be_asked_with_every_value():
    usage = Usage(GAMES.values())
    for term in VOCABULARY.values():
        values = [value for value in usage.values(term) if term.name != "players" or len(value.numbers) == 1]
        html = question_page(Question(term, tuple(values)), {})
        assert html.count("<input") == html.count("<form") and "{" not in html, term.name


def test_a_new_rule_is_asked_in_the_vocabularys_words(monkeypatch):
    for key, text in {"label": "Tea", "brewed.sentence": "The loser makes the tea."}.items():
        monkeypatch.setitem(entries("rules"), f"tea.{key}", text)
    term = replace(VOCABULARY["direction"], name="tea", forms=(Form("tea", "brewed"),))
    html = question_page(Question(term, (Value(term.forms[0]),)), {})
    assert "Tea: which is true of your game?" in html and links(html)["The loser makes the tea."] == "#tea=brewed"


def test_the_catalogue_words_only_rules_and_values_that_exist():
    known = {
        f"rule.{name}.{word}" for name, term in VOCABULARY.items() for word in ("ask", *(f.word for f in term.forms))
    }
    assert {key for key in entries("which") if key.startswith("rule.")} <= known
