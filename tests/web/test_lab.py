"""The laboratory's controls, cures, example deals and files, as the page's script asks for them."""

import json
from base64 import b64encode
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

import domino_history as dh
from domino_history.cli.app import run
from domino_history.rules import VOCABULARY, library
from domino_history.web.lab import parting, slicing
from domino_history.web.lab.handler import LabHandler
from domino_history.web.storage import links

DRAWING = "ruleset=1762-cards&players=4&set=stuck=draw&set=deal=4"
CLUB = Path(__file__).parents[1] / "rulesets" / "user_games"


@pytest.fixture(autouse=True)
def little_play(monkeypatch):
    monkeypatch.setattr(slicing, "SLICE", 0)


class Page:
    def __init__(self, games, address=""):
        self.handler, self.parts, self.address = LabHandler(games), {}, ""
        self.do("open", address=address)

    def do(self, action, **fields):
        self.reply = json.loads(json.dumps(self.handler.answer(action, fields)))
        self.parts |= self.reply["parts"]
        self.address = self.reply.get("address", self.address).removeprefix("#")
        return self.reply

    def part(self, name):
        return BeautifulSoup(self.parts[name], "html.parser")

    def rule(self, name):
        return (self.part("game") if name == "players" else self.part("rules")).select_one(f"[data-rule={name}]")

    def click(self, control):
        return self.do(control["data-do"], value=control.get("data-value", ""))

    def pick(self, name, words):
        self.do("set", value=self.rule(name).find("option", string=words)["value"])

    def example(self):
        while not self.handler.parting.is_done:
            assert self.reply["pause"]
            self.do("advance")
        return self.part("parting").get_text(" ")

    def load(self, name, text):
        self.do("load", name=name, content=b64encode(text.encode()).decode())

    @property
    def table_link(self):
        return {"game": self.part("play").a["data-page"].removeprefix("play.html#game=")}


@pytest.fixture
def lab(games):
    return lambda address="": Page(games, address)


def test_every_rule_has_a_control_and_only_a_few_stand_outside_the_folds(lab):
    rules = lab().part("rules")
    assert sorted(card["data-rule"] for card in rules.select("[data-rule]")) == sorted(set(VOCABULARY) - {"players"})
    assert all(
        len(rules.select(f"#lab-{name} option")) == len(term.forms)
        for name, term in VOCABULARY.items()
        if name != "players"
    )
    in_sight = [card["data-rule"] for card in rules.find_all("div", recursive=False)]
    assert len(in_sight) == 4 and "stuck" in in_sight and not rules.select("details[open]")


def test_a_what_if_is_marked_names_the_games_that_have_it_and_can_be_put_back(lab):
    page = lab("ruleset=1780-twenty-eight")
    plain = page.address
    page.pick("stuck", "Draw")
    card = page.rule("stuck")
    assert card.select_one("p .domino-badge").text == "what-if" and page.address == f"{plain}&set=stuck=draw"
    linked = {link["data-page"] for link in card.select("a")}
    assert "games/modern-draw.html" in linked and "games/modern-block.html" not in linked
    page.click(card.select_one("[data-do=restore]"))
    assert page.address == plain and not page.rule("stuck").has_attr("data-what-if")
    page.do("undo", value="")
    assert page.address.endswith("stuck=draw")
    page.do("set", value="deal=1 each")
    assert "No documented game" in page.rule("deal").text


def test_numbers_are_stepped_and_typed_and_a_wrong_one_changes_nothing(lab):
    page = lab()
    page.click(page.rule("deal").select("[data-do=step]")[0])
    page.do("numbers", value=[["set", "0"], ["set", "9"]])
    assert page.address.endswith("set=deal=4+each&set=set=0-0+to+9-9")
    before = page.address
    for typed in ("", "99", "-1", "2.5", "{0}"):
        page.do("numbers", value=[["deal", typed]])
        assert page.address == before and "from 1 to 68" in page.rule("deal").text
    page.do("numbers", value=[["left-out", "6-6 and 5-4"]])
    assert page.handler.chosen.after.set_size == 53


def test_the_address_holds_the_whole_state(lab):
    page = lab("ruleset=1770-nines")
    page.do("read", value=[["reading", "small-hands"]])
    page.do("players", value="7")
    page.do("set", value="worth=6-6 counts 50")
    again = lab(page.address)
    assert again.handler.chosen == page.handler.chosen and again.parts["rules"] == page.parts["rules"]
    assert again.handler.chosen.readings == ("small-hands",) and "what-if" in again.rule("players").text


def test_a_reading_goes_when_it_is_not_for_the_number_of_players(lab):
    page = lab("ruleset=1801-strutt&reading=nine-each")
    page.do("players", value="3")
    assert page.address == "ruleset=1801-strutt&players=3"
    assert "nine-each" in lab(f"{page.address}&reading=nine-each").part("notice").text


def test_a_reading_takes_the_place_of_one_that_it_cannot_go_with(lab, games):
    game, one, other = next(
        (game, one, other)
        for game in games.values()
        for one in game.readings.values()
        for other in game.readings.values()
        if one is not other and one.layer.rules.keys() & other.layer.rules.keys() and not one.players + other.players
    )
    page = lab(f"ruleset={game.name}&reading={one.name}")
    page.do("read", value=[["reading", one.name], ["reading", other.name]])
    assert page.handler.chosen.readings == (other.name,)


def test_a_change_with_no_effect_says_so_and_offers_what_would_give_it_one(lab):
    page = lab()
    page.pick("stuck", "Draw")
    assert "no piece is left that may be drawn" in page.reply["say"] and not page.part("play").a
    page.click(page.rule("stuck").select_one("[data-do=cure]"))
    assert page.handler.chosen == lab(DRAWING).handler.chosen and page.part("play").a and not page.parts["verdict"]


@pytest.mark.parametrize(
    ("address", "rule", "why", "cure"),
    [
        ("ruleset=modern-block&set=deal=20", "deal", "28 pieces cannot be dealt", "The deal → 14 each"),
        ("ruleset=modern-block&players=3&set=sides=partners", "sides", "cannot form two teams", "4 players"),
        ("ruleset=1762-cards&players=6", "players", "21 pieces cannot be dealt", "The deal → 3 each"),
        ("ruleset=modern-block&set=going-out=everyone", "going-out", "going out cannot win.", "the lighter side"),
    ],
)
def test_rules_that_clash_say_why_in_sight_and_are_cured_by_one_button(lab, address, rule, why, cure):
    page = lab(address)
    trouble = page.rule(rule).select_one(".lab-trouble")
    assert page.reply["state"] == "unplayable" and why in trouble.text and cure in trouble.button.text
    assert all(fold.has_attr("open") for fold in trouble.find_parents("details"))
    assert page.click(trouble.button)["state"] != "unplayable" and page.rule(rule).has_attr("data-what-if")


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("ruleset=<b>x</b>", "no game called '<b>x</b>'"),
        ("set=stuck=<img src=x>", "unknown value '<img src=x>'"),
        ("set=stuck", "not of the form RULE=VALUE"),
        ("set=colour=red", "unknown rule 'colour'"),
        ("players=13", "from 2 to 12"),
        ("reading=none", "unknown reading"),
        ("text=abc", "damaged"),
    ],
)
def test_an_address_that_asks_for_the_impossible_gets_a_message_as_text(lab, address, cause):
    page = lab(address)
    assert cause in page.part("notice").text and not page.part("notice").select("b, img")
    assert page.part("play").a


def test_the_example_shows_the_moment_at_which_the_games_part(lab):
    page = lab(DRAWING)
    first = page.example()
    was, what_if = (side.b.text for side in page.part("parting").select(".lab-sides > div"))
    assert was.endswith("must pass.") and what_if == was.replace("pass", "draw") and "dealt as the what-if" in first
    page.click(page.part("parting").button)
    assert page.example() != first


@pytest.mark.parametrize(
    ("what_if", "words"),
    [("deal=5", "at the deal"), ("set=0-0 to 9-9", "Of 55 pieces"), ("next-leader=loser", "go alike in both")],
)
def test_a_change_that_no_move_shows_is_said_to_be_so(lab, monkeypatch, what_if, words):
    monkeypatch.setattr(parting, "MOST_DEALS", 5)
    assert words in lab(f"ruleset=modern-block&set={what_if}").example()


def test_a_what_if_is_played_marked_saved_shared_and_downloaded(lab, reader, opened):
    rules = (page := lab(DRAWING)).handler.chosen.after
    you = reader(link=page.table_link)
    you.finish_hand()
    title = "What-if: Le Domino (1762)"
    friend = reader(link={"game": you.do("share", value="")["share"].removeprefix("#game=")})
    for other in (you, friend, reader(storage=you.storage), opened(you.do("download", value="")["download"][1])):
        assert other.match.ruleset.values == rules.values and other.text("heading").startswith(title)
        assert other.hand.moves == you.hand.moves
    you.do("panel", value="rules")
    assert you.having("data-page", "panel")[0]["data-page"].startswith("lab.html#")
    assert lab(you.having("data-page", "panel")[0]["data-page"].partition("#")[2]).handler.chosen.after == rules


def test_a_what_if_never_stands_in_for_its_game_and_a_new_game_may_keep_it(lab, reader):
    you = reader(link=lab(DRAWING).table_link)
    you.do("start", value="")
    assert you.match.ruleset.is_what_if
    chapter = reader("1762-cards", storage=dict(you.storage))
    chapter.do("panel", value="menu")
    assert not chapter.match.ruleset.is_what_if and "What-if: Le Domino" in chapter.text("panel")
    you.do("choose", value=[["players", "4"], ["person", "1"], ["level", "random"]])
    you.do("start", value="")
    assert not you.match.ruleset.is_what_if


@pytest.mark.parametrize(
    "address", [DRAWING, "ruleset=1770-nines&reading=small-hands&players=7", "ruleset=modern-draw&players=6&set=deal=3"]
)
def test_the_rule_file_is_short_passes_check_and_opens_as_the_same_game(lab, tmp_path, address):
    page = lab(address)
    page.do("name", value="Ann's: #1 <game>")
    name, text = page.do("download", value="")["download"]
    (path := tmp_path / name).write_text(text, encoding="utf-8")
    rules = page.handler.chosen.after
    assert name == "ann-s-1-game.yaml" and len(text.splitlines()) < 35 and not run(["check", str(path)])
    assert dh.ruleset(path).values | {"players": 0} == rules.values | {"players": 0}
    assert (dh.ruleset(path).players, dh.ruleset(path).game.title) == (rules.players, "Ann's: #1 <game>")
    page.load(name, text)
    assert "Ann's: #1 <game>" in page.part("game").text and lab(page.address).parts["rules"] == page.parts["rules"]
    page.click(page.part("game").select_one("[data-do=base]"))
    assert page.address.startswith(f"ruleset={rules.name}&") and page.handler.chosen.after.values == rules.values


def test_a_rule_file_is_never_named_so_as_to_hide_its_base(lab):
    page = lab(DRAWING)
    page.do("name", value="1762 Cards")
    assert page.do("download", value="")["download"][0] == "1762-cards-what-if.yaml"


def test_the_faults_of_a_rule_file_are_shown_by_line_and_nothing_is_lost(lab):
    page = lab(DRAWING)
    before, (_, text) = page.address, page.do("download", value="")["download"]
    text = text.replace("value: draw", "value: <i>drow</i>").replace("today", "soon")
    page.load("mine.yaml", text)
    faults = page.part("notice").select("li")
    assert [fault.code.text for fault in faults] == ["date: soon", "value: <i>drow</i>"] and page.address == before
    assert all(text.split("\n")[int(fault["data-line"]) - 1].strip() == fault.code.text for fault in faults)


@pytest.mark.parametrize("path", sorted(CLUB.glob("*.yaml")), ids=lambda path: path.stem)
def test_a_readers_own_game_is_changed_and_played(lab, games, path):
    page = lab()
    page.load(path.name, path.read_text("utf-8"))
    page.do("set", value="out-bonus=7 points")
    played, rules = links.unpack(page.table_link["game"]).match(games).ruleset, page.handler.chosen.after
    assert page.handler.chosen.before.values == library.game(path).ruleset().values
    assert all(played[rule.name].value == rule.value for rule in rules if rule.name != "players")


def test_a_rule_file_too_long_for_an_address_still_opens(lab, monkeypatch):
    page = lab(DRAWING)
    name, text = page.do("download", value="")["download"]
    monkeypatch.setattr(links, "MAX_LINK", 2000)
    page.load(name, f"{text}# {' '.join(str(n**7) for n in range(900))}")
    assert page.handler.chosen.file and page.address == ""
    assert "too long for a link" in page.do("share", value="")["parts"]["notice"]
