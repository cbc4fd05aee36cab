"""The page on which any record opens, used as its script uses it."""

import json
import random
from base64 import b64encode
from pathlib import Path

import pytest
import yaml

from domino_history.engine import Match
from domino_history.errors import DominoError
from domino_history.records.loading import load_record, open_record
from domino_history.records.writing import as_record
from domino_history.web.record.handler import RecordHandler
from domino_history.web.storage import links
from domino_history.web.storage.records import SavedRecord, read_saved_record
from domino_history.web.storage.saved import SavedGame, read_saved
from tests.web.conftest import KEYS, Elements

FOSTER = """\
format: 1
title: Foster's <i>hand</i>
about: An old one.
source: foster-1914
place: p. 9
ruleset: 1914-block
players: [Ann, <b>Bo</b>]
date: 2026-12-25
seating: {people: [2], level: expert, seed: 7}
hands:
  - deal:
      - 5-4 5-3 5-2 5-0 4-4 4-0 2-0
      - 6-6 6-4 6-3 6-1 6-0 5-1 1-1
    leader: 1
    moves: 5-0 0-6 5-2 6-6 2-0 6-4 4-4 pass 4-0
    notes: {1: A quiet lead.}
    scores: [8, 0]
"""
SEEN_BY_ANN = FOSTER.replace("6-6 6-4 6-3 6-1 6-0 5-1 1-1", "unknown").replace("4-0\n", "4-0 pass pass\n")


class Visitor:
    def __init__(self, games, address="", storage=None, key=""):
        self.handler, self.storage, self.key = RecordHandler(games), {} if storage is None else storage, key
        self.parts, self.place, self.game = {}, None, ""
        self.do("open", address=address.removeprefix("#"))

    def do(self, action, **fields):
        fields |= {"place": self.place} if self.place else {}
        stored = {"texts": dict(self.storage), "current": self.key}
        self.reply = reply = json.loads(json.dumps(self.handler.answer(action, fields, stored)))
        self.parts |= reply["parts"]
        self.place, self.game = reply.get("place", self.place), reply.get("game", self.game)
        self.key = reply.get("key", [self.key])[0]
        if "save" in reply:
            self.key = self.key or f"record-{next(KEYS)}"
            self.storage[self.key] = reply["save"]
        return reply

    def load(self, text):
        self.do("load", name="mine.yaml", content=b64encode(text.encode()).decode())
        return self

    def note(self, step, text):
        self.place = self.place | {"step": step}
        return self.do("note", value=text)

    def finish(self):
        while self.reply["pause"]:
            self.do("advance")

    def downloaded(self):
        return yaml.safe_load(self.do("download")["download"][1])

    def text(self, part):
        return Elements(self.parts[part]).text

    def having(self, attribute, part):
        return [found[attribute] for found in Elements(self.parts[part]).found if attribute in found]


@pytest.fixture
def visit(games):
    return lambda *arguments, **options: Visitor(games, *arguments, **options)


def long_match(hands):
    match, chance = (
        Match(load_record(FOSTER).ruleset.game.ruleset(what_if={"match": f"{hands} hands"}), 1),
        random.Random(1),
    )
    for hand in match:
        while not hand.over:
            hand.play(chance.choice(hand.legal_moves))
    return match


def test_a_file_opens_with_its_names_and_what_a_user_wrote_stays_text(visit):
    you = visit().load(FOSTER)
    assert (you.reply["state"], you.storage) == ("open", {})
    assert "Foster's <i>hand</i>" in you.text("heading")
    assert "<b>Bo</b> plays 0-6." in you.text("viewer")
    assert "Seat" not in you.parts["viewer"] + you.parts["heading"]
    assert "<i>" not in str(you.parts) and "<b>Bo" not in str(you.parts)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("6-4 4-4", "6-4 5-3"), ("leader", "leeder"), ("5-4 5-3", "5-4 5-9 x"), ("  - deal", "\t- deal")],
)
def test_faults_are_those_of_the_command_line(visit, tmp_path, monkeypatch, right, wrong):
    monkeypatch.chdir(tmp_path)
    Path("mine.yaml").write_text(FOSTER.replace(right, wrong))
    with pytest.raises(DominoError) as error:
        open_record(Path("mine.yaml"))
    you = visit().load(FOSTER).load(FOSTER.replace(right, wrong))
    assert (you.reply["state"], you.parts["viewer"], you.game) == ("refused", "", "")
    assert all(fault.line and str(fault) in you.text("faults") for fault in error.value.faults)


def test_a_record_that_names_no_ruleset_can_be_given_one(visit):
    you = visit().load(FOSTER.replace("ruleset: 1914-block\n", ""))
    assert you.do("judge", value="1762-cards")["state"] == "refused"
    assert you.do("judge", value="1914-block")["state"] == "open"
    assert you.downloaded()["ruleset"] == "1914-block"


def test_pasted_text_may_be_a_record_or_a_link(visit):
    you = visit()
    you.do("paste", value=FOSTER)
    link = f" https://example.org/play.html{you.game}&step=3\n"
    assert visit().do("paste", value=link)["place"] == {"hand": 1, "step": 3, "seat": 0}
    you.do("paste", value="format: 1\nhands: 3")
    assert "pasted text:2: " in you.text("faults")


def test_a_link_of_version_1_opens_and_keeps_who_sat_where(visit):
    saved = read_saved(Path(__file__).with_name("frozen").joinpath("saved-1.json").read_text())
    you = visit(links.fragment(saved) + "&step=2&seat=1")
    assert you.place == {"hand": 1, "step": 2, "seat": 1}
    assert you.downloaded()["seating"] == {"people": list(saved.people), "level": saved.level, "seed": saved.seed}
    assert links.unpack(you.game.removeprefix("#game=")) == saved._replace(time=0)


@pytest.mark.parametrize("ending", ["&hand=2", "&step=99", "&seat=3", "&step=x", "!"])
def test_a_bad_link_says_why_and_stays_in_the_address(visit, ending):
    game = visit().load(FOSTER).game
    you = visit(game[:-9] if ending == "!" else game + ending)
    assert "That link cannot be opened" in you.text("notice")
    assert (you.reply["state"], "game" in you.reply) == ("empty", False)


@pytest.mark.parametrize("text", [FOSTER, SEEN_BY_ANN])
def test_notes_go_into_the_store_the_link_and_the_download_with_all_else(visit, text):
    you = visit().load(text)
    before = you.downloaded()
    assert yaml.safe_load(text).keys() <= before.keys()
    assert yaml.safe_load(text)["hands"][0].keys() <= before["hands"][0].keys()
    awkward = "no: <script>#3 'yes'\n\n- ü"
    assert "&lt;script&gt;" in you.note(0, awkward)["note"][2]
    you.note(4, "first")
    you.note(4, "second \ud83c")
    assert you.note(1, "  ")["note"] == [1, 1, ""]
    before["hands"][0]["notes"] = {0: awkward, 4: "second ?"}
    stored = visit(storage=you.storage)
    stored.do("resume", value=you.key)
    reloaded = visit("#hand=1&step=4", you.storage, you.key)
    for way in (you, stored, reloaded, visit(you.game), visit().load(you.do("download")["download"][1])):
        assert way.downloaded() == before
    assert len(you.storage) == 1


def test_a_stored_record_is_not_stored_twice_and_its_notes_are_offered_again(visit):
    you = visit().load(FOSTER)
    you.note(2, "mine")
    assert visit(you.game, you.storage).key == you.key
    again = visit(storage=you.storage).load(FOSTER)
    assert (again.key, again.reply["notes"]) == ("", {"1": "A quiet lead."})
    again.do("resume", value=again.having("data-value", "notice")[0])
    assert (again.key, again.reply["notes"]["2"]) == (you.key, "mine")


def test_a_note_keeps_what_was_tapped_in(visit):
    record = as_record(load_record(SEEN_BY_ANN.replace("seating", "# seating")))
    you = visit(links.fragment(SavedGame(record)), {"tapped": str(SavedRecord(record, 5, {"taps": 3}))})
    you.note(2, "mine")
    assert [read_saved_record(text).draft for text in you.storage.values()] == [{"taps": 3}]
    assert you.do("carry_on")["visit"] == f"tap.html{you.game}"


def test_a_long_match_is_drawn_one_hand_at_a_time(visit):
    match = long_match(30)
    you = visit().load(match.record())
    assert set(you.having("data-hand", "viewer")) == {"1"}
    you.place["seat"] = 2
    you.do("hand", value=17, at_its_end=True)
    assert set(you.having("data-hand", "viewer")) == {"17"}
    assert you.place == {"hand": 17, "step": len(match.hands[16].moves), "seat": 2}
    assert "viewer" not in you.note(3, "late")["parts"]
    assert [hand.get("notes") for hand in you.downloaded()["hands"]] == [None] * 16 + [{3: "late"}] + [None] * 13
    you.do("panel", value="scores")
    assert you.having("data-value", "panel") == list(map(str, range(1, 31)))


def test_a_record_too_long_for_a_link_opens_and_keeps_its_notes(visit, monkeypatch):
    monkeypatch.setattr(links, "MAX_LINK", 100)
    you = visit().load(FOSTER)
    assert you.note(2, "mine")["game"] == ""
    assert "share" not in you.do("share")
    assert "too long for a link" in you.text("notice")
    assert visit("#hand=1&step=2", you.storage, you.key).reply["notes"]["2"] == "mine"


def test_a_link_can_begin_the_review_or_the_dating(visit):
    game = visit().load(FOSTER).game
    you = visit(f"{game}&seat=2&panel=review")
    you.finish()
    assert (you.handler.review.seat, you.having("data-review", "panel")) == (2, ["done"])
    you = visit(f"{game}&panel=dating")
    you.finish()
    assert "Block" in you.text("panel")


def test_a_record_that_its_own_rules_refuse_can_be_dated(visit):
    you = visit().load(FOSTER.replace("1914-block", "1911-matador"))
    assert you.reply["state"] == "refused"
    you.do("panel", value="dating")
    you.finish()
    assert "Block" in you.text("panel")


def test_only_a_whole_record_can_be_played_on(visit):
    you = visit().load(FOSTER)
    you.place["step"] = 3
    assert you.do("play_on")["visit"] == f"play.html{you.game}&hand=1&step=3"
    assert "play_on" in you.having("data-do", "tools")
    assert "play_on" not in you.load(SEEN_BY_ANN).having("data-do", "tools")


def test_a_table_uses_the_records_names_and_keeps_them(opened):
    asked = opened(FOSTER.replace("seating", "# seating"), answer=False)
    assert "<b>Bo</b>" in asked.text("panel")
    you = opened(FOSTER)
    assert ("Ann" in you.text("seats"), "<b>Bo</b>" in you.text("status")) == (True, True)
    assert yaml.safe_load(you.do("download")["download"][1])["hands"][0]["scores"] == [8, 0]
    you.do("again")
    assert you.session.names == ["Ann", "<b>Bo</b>"]


def test_a_tables_game_opens_here_from_the_readers_seat(visit, seated):
    you = seated("modern-draw", people=(2,))
    you.wait()
    page, _, address = you.do("view")["visit"].partition("#")
    assert (page, visit(address).place) == ("record.html", {"hand": 1, "step": len(you.hand.moves), "seat": 2})


def test_a_table_sends_a_record_with_unseen_pieces_here(visit, reader, opened):
    game = visit().load(SEEN_BY_ANN).game
    for you in (opened(SEEN_BY_ANN), reader(link={"game": game.removeprefix("#game="), "step": "2"})):
        assert "does not give every piece" in you.text("notice")
        assert not you.match.is_partial
        assert "Ann" not in str(you.storage)
        page, _, address = you.having("data-page", "notice")[0]["data-page"].partition("#")
        assert (page, visit(address).reply["state"]) == ("record.html", "open")


def test_a_written_score_that_differs_can_be_explained(visit):
    you = visit()
    you.do("paste", value=FOSTER.replace("scores: [8, 0]", "scores: [24, 0]"))
    assert "panel:written" in you.parts["tools"]
    you.do("panel", value="written")
    while you.do("advance")["pause"]:
        pass
    assert "the winner scores the pips that the opponents hold" in you.parts["panel"]
    you.do("paste", value=FOSTER.replace("scores: [8, 0]", "scores: [7, 0]"))
    assert "panel:written" not in you.parts["tools"]
