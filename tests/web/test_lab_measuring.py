"""The laboratory's figures and its walk, as the page's script asks for them."""

import json
import shlex

import pytest
from bs4 import BeautifulSoup

import domino_history as dh
from domino_history.analysis.studies.metrics import BOOK_SEED, Experiment
from domino_history.cli.app import run
from domino_history.web.lab import measuring, slicing, walk
from domino_history.web.lab.handler import LabHandler
from domino_history.web.lab.results import SHOWN, known_results

DRAWING = "ruleset=1780-twenty-eight&set=stuck=draw"


@pytest.fixture(autouse=True)
def little_play(monkeypatch):
    """Fewer hands, one to a slice, and nothing known from another test."""
    for module in (measuring, walk):
        small = Experiment("random", 480), Experiment("random", 20, True), Experiment("tactician", 30)
        monkeypatch.setattr(module, "QUICK_EXPERIMENTS", small)
    monkeypatch.setattr(slicing, "SLICE", 0)
    known_results.cache_clear()
    yield
    known_results.cache_clear()


class Page:
    def __init__(self, games, address):
        self.handler, self.parts, self.said, self.address = LabHandler(games), {}, [], ""
        self.do("open", address=address)

    def do(self, action, **fields):
        self.reply = json.loads(json.dumps(self.handler.answer(action, fields)))
        self.parts |= self.reply["parts"]
        self.said += filter(None, [self.reply.get("say")])
        self.address = self.reply.get("address", self.address)

    def looks(self):
        """Goes on as the script does, and pauses whenever something is drawn again."""
        while self.reply.get("pause"):
            self.do("advance")
            if self.reply["parts"]:
                yield

    def finish(self):
        list(self.looks())
        return self

    def __getitem__(self, part):
        return BeautifulSoup(self.parts[part], "html.parser")

    def figure(self, name):
        found = self["figures"].select_one(f"[data-figure={name}][data-mean]")
        return found and tuple(float(found[f"data-{part}"]) for part in ("mean", "low", "high"))


def test_intervals_narrow_and_a_screen_reader_is_told_once(games):
    page = Page(games, DRAWING)
    assert (page.reply["state"], page.figure("blocked")) == ("measuring", None)
    seen = list(dict.fromkeys(filter(None, (page.figure("blocked") for _ in page.looks()))))
    rules = dh.ruleset("1780-twenty-eight", what_if={"stuck": "draw"})
    assert seen == [dh.simulate(rules, hands, seed=BOOK_SEED).blocked for hands in (30, 60, 120, 240, 480)]
    assert page.reply["state"] == "measured"
    assert all(map(page.figure, SHOWN))
    assert page.said == [page["answer"].text]
    assert page.said[0].startswith("Fewer hands get stuck")


def test_the_picture_has_a_dot_for_each_hand_in_a_hundred(games):
    page = Page(games, DRAWING).finish()
    before, after = (path["d"].count("M") for path in page["figures"].select(".dc-solid"))
    assert after == round(100 * page.figure("blocked")[0])
    assert f"{after} in every 100, instead of {before}." in page["answer"].text


def test_the_command_that_is_offered_gives_the_same_figure(games, capsys):
    page = Page(games, "ruleset=1762-cards&players=3&set=deal=4&set=stuck=draw").finish()
    assert run([*shlex.split(page["figures"].code.text)[1:], "--json"]) == 0
    assert tuple(json.loads(capsys.readouterr().out)["blocked"].values()) == page.figure("blocked")
    assert "4 players beside 3" in page["figures"].text


def test_a_new_change_drops_the_old_run_and_an_old_one_is_remembered(games):
    page = Page(games, DRAWING).finish()
    drawing = page.figure("blocked")
    page.do("open", address="ruleset=1780-twenty-eight&set=deal=3")
    assert (page.reply["state"], page.figure("blocked")) == ("measuring", None)
    next(page.looks())
    page.do("open", address=DRAWING)
    assert (page.reply["state"], page.figure("blocked")) == ("measured", drawing)


def test_a_change_that_can_do_nothing_and_one_that_cannot_be_played(games):
    assert Page(games, "ruleset=1762-cards&set=stuck=draw")["answer"].text.startswith("Nothing changes")
    page = Page(games, "ruleset=1762-cards&set=deal=9").finish()
    assert (page.reply["state"], page.figure("blocked")) == ("unplayable", None)


def test_a_walk_shows_the_step_that_made_the_difference(games):
    page = Page(games, "ruleset=1762-cards")
    page.do("walk", value=[["from", "1820-fishing"], ["to", "1780-twenty-eight"], ["by", "blocked"]])
    assert page.address.endswith("from=1820-fishing&to=1780-twenty-eight&by=blocked")
    told = page.finish()["walk"]
    largest = int(told.select_one(".lab-sentence").text.split()[1].rstrip(","))
    row = told.select(".domino-chart li")[largest]
    assert "Unable to play → pass" in row.text
    assert row.select(".dc-moved")
    assert "ours, not history" in told.text
    assert "Does the order matter?Not that we could find" in told.text
    assert page.said == [told.select_one(".lab-sentence").text]
    assert Page(games, page.address[1:]).finish().parts["walk"] == page.parts["walk"]


def test_a_walk_says_when_the_games_share_no_number_of_players(games):
    page = Page(games, "ruleset=1762-cards&to=1890-french&by=pieces").finish()
    assert "share no number of players: the first is for 4–5, and the second for 2" in page["walk"].text
    assert [each["value"] for each in page["walk"].select("[name=by] option")] == [
        "blocked",
        "lead",
        "choices",
        "tactics",
    ]


def test_a_walk_to_the_same_game_and_to_an_unknown_measure(games):
    assert "play by the same rules" in Page(games, "ruleset=1762-cards&to=1762-cards")["walk"].text
    assert "unknown measure '<b>'" in Page(games, "to=1762-cards&by=<b>")["notice"].text


def test_a_change_that_needed_another_is_also_measured_apart_from_it(games):
    page = Page(games, "ruleset=1762-cards&players=4&set=stuck=draw&set=deal=4&name=Our+game")
    while page.reply.get("pause"):
        page.do("advance")
    assert page["answer"].text.startswith("Your 2 changes together. Fewer hands get stuck")
    apart = page["figures"].select_one(".lab-apart").text
    assert "draw" in apart and "deal" not in apart
    measured = page.handler.slicer.measuring.study.effects()[0].before
    fewer_dealt = dh.simulate(dh.ruleset("1762-cards", players=4, what_if={"deal": 4}), 480, seed=BOOK_SEED)
    assert measured.figures["blocked"] == fewer_dealt.blocked
    assert page.address.endswith("&name=Our+game") and page["keep"].input["value"] == "Our game"
