"""Saved games, links and files. What is under frozen/ was written by release 1.0, and must open for ever."""

import json
import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace
from pathlib import Path
from urllib.parse import parse_qsl

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domino_history.engine import Match
from domino_history.errors import FileError
from domino_history.records.loading import open_record
from domino_history.records.replay import replay, result
from domino_history.records.rule_selection import select_rules
from domino_history.records.samples import samples
from domino_history.web.handler import TableHandler
from domino_history.web.storage import links
from domino_history.web.storage.saved import read_saved

HERE = Path(__file__).parent
SAVED = (HERE / "frozen" / "saved-1.json").read_text()
LINK = (HERE / "frozen" / "link-1.txt").read_text().strip()
RECORD = (HERE.parent / "records" / "cases" / "1762-pool-claimed.yaml").read_text(encoding="utf-8")
TOTALS = (-3, 9, -3, -3)


def fields(fragment):
    return dict(parse_qsl(fragment[1:], keep_blank_values=True))


def packed(content):
    return {"game": urlsafe_b64encode(zlib.compress(content)).decode()}


@pytest.mark.parametrize("way", [{"storage": {"old": SAVED}}, {"link": fields(LINK)}])
def test_version_1_opens(reader, way):
    you = reader(**way)
    session = you.session
    assert (you.match.totals, session.people, session.level) == (TOTALS, (2,), "tactician")


@pytest.mark.parametrize("change", ["corrected", "withdrawn"])
def test_a_saved_game_keeps_its_rules(games, change):
    others = {"1762-cards": replace(games["1914-block"], name="1762-cards")} if change == "corrected" else {}
    text = SAVED if others else SAVED.replace("1762-cards", "long-gone")
    assert read_saved(text).match(others).totals == TOTALS


def test_a_reload_and_a_link_both_resume_with_the_same_deals_to_come(reader, seated):
    you = seated("1914-draw", level="random")
    you.finish_hand()
    others = [reader("1914-draw", storage=dict(you.storage)), reader(link=fields(you.do("share", value="")["share"]))]
    for someone in (you, *others):
        someone.do("next", value="")
    assert [(other.hand.deal, other.match.totals) for other in others] == [(you.hand.deal, you.match.totals)] * 2


def test_looking_at_a_saved_game_does_not_write_it(reader):
    assert "save" not in reader(storage={"old": SAVED}).reply


def test_a_deal_that_nobody_played_gives_up_its_place(reader):
    you = reader("1762-cards")
    you.do("start", value="")
    assert len(you.storage) == 1


@pytest.mark.parametrize("sample", samples().values(), ids=list(samples()))
def test_play_goes_on_from_the_middle_of_every_sample(reader, sample):
    match = replay(sample.record, select_rules(sample.record))
    step = len(match.hands[0].moves) // 2
    you = reader(link=fields(f"{links.play_link(match)}&hand=1&step={step}"))
    assert you.hand.line == match.hands[0].at(step).line
    you.finish_hand()


def test_a_record_without_a_stock_gets_one(opened):
    you = opened(
        "format: 1\nruleset: modern-draw\nhands:\n"
        "- {deal: [6-6 6-4 6-1 3-3 2-2 1-1 5-5, 5-4 5-3 0-0 1-0 2-0 3-0 4-0], moves: 6-6}"
    )
    you.finish_hand()
    assert you.hand.stock_size < 14


def test_a_link_can_name_the_seat_or_just_a_game(reader):
    assert reader(link=fields(f"{LINK}&step=3&seat=4")).session.people == (4,)
    assert reader(link={"ruleset": "1914-bergen"}).reply["ruleset"] == "1914-bergen"


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (fields(LINK[:200]), "cut short"),
        ({"game": "not a game"}, "damaged"),
        ({"game": "A" * (links.MAX_LINK + 1)}, "limit of 32,000"),
        (packed(b" " * 5_000_000), "limit of 1 MB"),
        (packed(b"[" * 100_000), "damaged"),
        (packed(SAVED.replace('"version":1', '"version":2').encode()), "format '2'"),
        (packed(SAVED.replace("6-3 4-4 4-2", "6-3 5-3 4-2").encode()), "Rule 'stuck'"),
        (fields(f"{LINK}&step=99"), "from 0 to 17"),
        (fields(f"{LINK}&seat=0"), "from 1 to 4"),
        ({"ruleset": "1762-card"}, "did you mean '1762-cards'"),
    ],
)
def test_a_bad_link_says_why_and_leaves_a_table_to_play_at(reader, link, cause):
    you = reader(link=link)
    assert cause in you.text("notice") and you.reply["state"] == "your-turn"


def test_a_game_too_long_for_a_link_says_to_download_it(games):
    match = Match(games["1770-nines"].ruleset(what_if={"match": "1000 hands"}), seed=1)
    for hand, _ in zip(match, range(400), strict=False):
        while not hand.over:
            hand.play(hand.legal_moves[0])
    with pytest.raises(FileError, match="download it instead"):
        links.play_link(match)


@pytest.mark.parametrize(
    "text", ["{", SAVED.replace('"version":1', '"version":2'), SAVED.replace("6-3 4-4", "6-3 6-3")]
)
def test_an_unreadable_game_is_kept_and_offered(reader, text):
    you = reader(storage={"old": text})
    [offer, _] = you.having("data-do", "notice")
    assert you.click(offer)["download"][1] == text
    you.finish_hand()
    assert you.storage["old"] == text


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


@given(st.data(), JSON)
def test_no_damage_to_a_saved_game_stops_the_table(reader, data, junk):
    document = node = json.loads(SAVED)
    while True:
        key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not isinstance(node[key], dict | list) or not data.draw(st.integers(0, 4)):
            break
        node = node[key]
    node[key] = junk
    you = reader(storage={"old": json.dumps(document)})
    assert you.do("panel", value="menu")["state"] in ("your-turn", "waiting", "hand-over")


@pytest.mark.parametrize(
    "content",
    [
        RECORD.replace("\n", "\r\n").encode("utf-8-sig"),
        RECORD.encode("utf-16"),
        RECORD.replace("1762-cards", "1762–Cards").encode(),
        RECORD.replace("ruleset: 1762-cards", "").encode(),
        json.dumps(json.loads(SAVED)["record"]).encode(),
    ],
    ids=["windows", "utf-16", "word processor", "no ruleset", "json"],
)
def test_files_open_as_people_save_them(opened, content):
    assert opened(content).match.totals == TOTALS


@pytest.mark.parametrize("path", sorted(HERE.parent.glob("records/cases/*.yaml")), ids=lambda path: path.stem)
def test_a_file_gives_what_the_command_line_does(opened, path):
    record = open_record(path)[0]
    assert result(opened(path.read_bytes()).match) == result(replay(record, select_rules(record)))


def test_a_bad_file_is_named_with_its_line_and_the_game_goes_on(opened):
    you = opened("format: 1\nruleset: 1762-cards\nhnads: []\n")
    assert "mine.yaml:3: unknown key 'hnads'" in you.text("notice") and you.reply["state"] == "your-turn"


def test_a_users_text_stays_text(reader, opened, games):
    markup = "\"><img src=x onerror='alert(1)'>"
    text = SAVED.replace('"1762-cards"', json.dumps(markup))
    linked = reader(
        storage={"old": text.replace("tactician", "heavy"), "bad": json.dumps({"version": markup})},
        link=packed(text.encode()),
    )
    linked.do("panel", value="menu")
    assert markup in linked.text("heading") and markup in linked.text("panel")
    for you in (linked, opened(f"format: {json.dumps(markup)}", name=markup)):
        assert you.having("onerror") == []
    own = replace(games["1762-cards"], name=markup, title=markup, summary=markup)
    handler = TableHandler({markup: own}, markup)
    handler.answer("open", {})
    assert "<img" not in "".join(handler.answer("panel", {"value": "rules"})["parts"].values())


@pytest.mark.parametrize(("people", "level"), [((1, 2), "heavy"), ((3,), "expert")])
def test_a_downloaded_game_resumes_with_its_seats_level_and_deals_to_come(seated, opened, people, level):
    you = seated("1780-piquet-voleur", people=people, level=level)
    you.wait()
    again = opened(you.do("download", value="")["download"][1], answer=False)
    assert again.session.seating == you.session.seating
    assert again.reply["parts"]["pieces"] == you.reply["parts"]["pieces"]


def test_a_file_that_seats_nobody_asks_before_anything_is_shown_played_or_saved(opened):
    you = opened(RECORD, "1914-block", answer=False)
    assert [name for name, html in you.reply["parts"].items() if html] == ["heading", "panel"]
    assert not {"pause", "save", "say"} & set(you.reply)
    you.do("choose", value=[["level", "expert"]])
    assert you.do("start", value="")["state"] == "seating"
    you.do("choose", value=[["person", "2"], ["person", "4"], ["level", "expert"]])
    you.do("start", value="")
    assert (you.match.totals, you.session.seating.people) == (TOTALS, (2, 4))


def test_a_file_can_be_left_unopened(opened):
    you = opened(RECORD, "1914-block", answer=False)
    assert (you.do("escape")["ruleset"], you.reply["state"]) == ("1914-block", "your-turn")


@pytest.mark.parametrize("seat", "1234")
@pytest.mark.parametrize("link", [LINK, links.play_link(samples()["1762-basket"].match)], ids=["shared", "sample"])
def test_a_link_is_saved_again_only_when_it_is_played_on_again(reader, link, seat):
    storage, link = {}, fields(f"{link}&hand=1&step=2&seat={seat}")
    for _ in range(2):
        you = reader(storage=storage, link=link)
        you.wait()
        assert len(storage) == 1
    you.finish_hand()
    finished = dict(storage)
    again = reader(storage=storage, link=link)
    assert len(again.hand.moves) == 2
    again.wait()
    assert storage == finished and not again.reply["stored"]
    again.finish_hand()
    assert len(storage) == 2 and finished.items() <= storage.items()


def test_a_file_is_saved_once_unless_it_says_something_else(opened):
    storage = {}
    for text in (RECORD, RECORD, RECORD + "place: Paris\n"):
        opened(text, storage=storage)
    assert sorted(read_saved(text).record.get("place", "") for text in storage.values()) == ["", "Paris"]


def test_text_that_a_file_loses_is_mentioned_when_it_is_opened(opened):
    record = (Path(__file__).parents[1] / "records" / "typed" / "annotated.yaml").read_text()
    assert "mine.yaml:9: YAML takes '#3 5-2 6-6' for a comment" in opened(record.replace("0-6 ", "0-6 #3 ")).text(
        "notice"
    )
    assert opened(record).text("notice") == ""
