"""Tapping in a real game: the keys, the score, corrections, refusals and saving."""

import json
import random
from base64 import b64encode
from pathlib import Path

import pytest

from domino_history.engine import DRAW, PASS, Match, Piece
from domino_history.errors import IllegalMove
from domino_history.records.resolving import write_move
from domino_history.records.writing import as_record
from domino_history.rules import library
from domino_history.web.record.handler import RecordHandler
from domino_history.web.storage import links
from domino_history.web.storage.saved import SavedGame, SavedGames
from domino_history.web.tap.keys import MOST_KEYS
from domino_history.web.tap.moves import move_pad
from tests.web.tapping import Tapper, played

MINE = ("5-5", "6-4", "5-0", "3-2", "4-1", "6-1", "2-2")
FROZEN = (Path(__file__).parent / "frozen" / "record-1.json").read_text(encoding="utf-8")


def begun(games, name="modern-block", **options):
    return Tapper(games, **options).set_up(name, names=["Ann", "Bo"]).pick(*MINE).press("lead", 1)


def moves_of(you):
    return [f"{tap.seat} {tap.move}" for tap in you.now.entry.taps]


def within_two_taps(pad):
    """The moves that its keys make, and those that the keys behind them do."""
    pads = [pad, *(key.opens() for key in (*pad.keys, *pad.side) if key.opens)]
    assert all(len(each.keys) <= MOST_KEYS - 4 * bool(each.side) for each in pads)
    return {key.value.partition(" ")[2] for each in pads for key in (*each.keys, *each.side) if key.action == "move"}


def possible(hand, is_seen):
    moves = {write_move(hand, move) for move in hand.legal_moves if not (move.is_discard or move == DRAW)}
    if is_seen:
        moves |= {str(move) for move in hand.legal_moves if move.is_discard and move.piece}
        return moves | {f"draw({piece})" for piece in (hand.could_draw() if DRAW in hand.legal_moves else ())}
    return moves | {str(move).partition("(")[0] for move in hand.legal_moves if move.is_discard or move == DRAW}


@pytest.mark.parametrize(
    ("name", "players"), [*((name, None) for name in library.names()), ("modern-mexican-train", 8)]
)
def test_every_possible_move_and_no_other_is_within_two_taps_and_the_score_is_right(games, name, players):
    real = played(games[name].ruleset(players), seed=3)
    hand, you = real.hands[0], Tapper(games).set_up(name, way=2, players=players)
    you.start_hand(hand)
    while (step := len((seen := you.now.played[0]).moves)) < len(hand.moves):
        assert within_two_taps(move_pad(seen, seen.turn == 2, True)) == possible(seen, seen.turn == 2)
        before = you.taps
        assert you.follow(hand, step).taps - before <= 2
    assert you.finish_hand(hand).state == "result"
    assert you.now.match.totals == you.downloaded().totals == real.totals


@pytest.mark.parametrize("name", ["modern-cuban", "modern-jie-long", "modern-chicken-foot", "1762-cards"])
def test_with_nobodys_pieces(games, name):
    real, you = played(games[name].ruleset(), seed=5, hands=2), Tapper(games).set_up(name, way=0)
    for hand in real.hands:
        you.press("next") if hand.number > 1 else None
        first = you.tap_in(hand).now.played[-1].at(0)
        assert within_two_taps(move_pad(first, False, True)) == possible(first, False)
    assert you.now.match.totals == you.downloaded().totals == real.totals


def test_a_piece_that_an_earlier_pass_rules_out_is_not_offered(games):
    you = begun(games).move("1 6-4", "2 pass", "1 4-1")
    assert sorted(you.offered("move")) == ["2 1-0", "2 1-1", "2 1-2", "2 1-3", "2 1-5"]  # too few pieces allow a pass


def test_only_pieces_that_can_be_in_the_stock_are_offered_for_a_draw(games):
    you = begun(games, "1911-draw").move("1 5-5", "2 5-3", "1 5-0", "2 3-0")
    gone = {*MINE, "5-3", "3-0"}
    pieces = {f"{high}-{low}" for high, low in games["1911-draw"].ruleset().pieces}
    assert set(you.offered("move")) == {f"1 draw({piece})" for piece in pieces - gone}


def test_the_pieces_offered_for_a_draw_or_a_discard_follow_from_what_was_seen(games):
    hand = Match(games["1911-matador"].ruleset()).deal([" ".join(MINE), "6-3 ? ? ? ? ? ?"], "3-3", leader=1)
    hand.play("5-5")
    assert hand.could_draw() == (Piece(3, 3),)
    hand = Match(games["modern-gaple"].ruleset()).deal(["unknown"] * 4, leader=1)
    hand.play(lead := hand.legal_moves[0])
    hand.play("discard")
    assert set(hand.could_be_discarded(2)) == {piece for piece in hand.ruleset.pieces if lead.near not in piece}


def test_a_forced_pass_is_made_for_the_reader_and_taken_back_with_the_move_before(games):
    you = begun(games).move("1 5-5", "2 5-3", "1 5-0", "2 3-0")
    assert moves_of(you)[-1] == "1 pass"
    assert "Bo plays 3-0. Ann passes." in you.text("question")
    assert moves_of(you.reloaded().press("undo")) == ["1 5-5", "2 5-3", "1 5-0"]


def test_the_lead_is_asked_only_where_the_rules_leave_it_open(games):
    settled = Tapper(games).set_up("modern-draw").pick("6-6", *MINE[1:])
    assert settled.offered("move") == ["1 6-6"]
    assert Tapper(games).set_up("modern-draw").pick(*MINE).offered("lead") == ["1", "2"]


def test_the_piece_turned_up_and_those_drawn_for_the_lead_go_in_the_stock(games):
    you = Tapper(games).set_up("1762-cards", way=0).press("lead", 2).pick("5-3")
    assert as_record(you.downloaded())["hands"][0]["stock"] == "5-3"
    you = Tapper(games).set_up("modern-chicken-foot").pick(*MINE).press("lead", 0).pick("9-1").press("pick").pick("9-9")
    assert as_record(you.downloaded())["hands"][0]["stock"] == "9-1 ? 9-9"
    assert you.offered("move") == ["3 9-9"]


# Corrections


def corrected(you, step):
    return you.press("panel", "moves").press("correct", f"0 {step}")


def test_a_changed_move_keeps_the_later_ones_that_fit(games):
    you = corrected(begun(games).move("1 5-5", "2 5-3", "1 5-0", "2 0-6"), 1).move("2 5-4")
    assert moves_of(you) == ["1 5-5", "2 5-4", "1 5-0", "2 0-6"]
    assert not you.now.waiting


def test_later_moves_that_no_longer_fit_wait_through_a_reload_until_they_do(games):
    you = corrected(begun(games).move("1 5-5", "2 5-3", "1 3-2", "2 2-6", "1 6-1"), 1).move("2 5-4").reloaded()
    assert "Move 3 does not fit: Ann plays 3-2. 2 later moves are kept." in you.text("question")
    assert len(you.downloaded().hands[0].moves) == 2
    assert "A download or a link stops before them" in you.press("panel", "menu").text("panel")
    assert len(corrected(you, 1).move("2 5-3").now.played[0].moves) == 5


def test_a_removed_move_gives_no_later_one_to_another_player(games):
    you = Tapper(games).set_up("modern-block", way=0).press("lead", 1).move("1 5-5", "2 5-3", "1 5-0", "2 0-6")
    corrected(you, 1).press("remove")
    assert [tap.move for tap in you.now.waiting] == ["5-0", "0-6"]
    assert moves_of(you.move("2 pass")) == ["1 5-5", "2 pass", "1 5-0", "2 0-6"]
    assert not you.now.waiting


def test_a_forgotten_draw_is_put_in(games):
    you = corrected(begun(games, "modern-all-fives").move("1 5-5", "2 5-3", "1 5-0"), 1)
    you.press("insert", "before").move("2 draw")
    assert moves_of(you) == ["1 5-5", "2 draw", "2 5-3", "1 5-0"]
    assert len(you.now.played[0].holding(2)) == 7


def test_what_waits_goes_only_when_asked_and_undo_brings_it_back(games):
    you = corrected(begun(games).move("1 5-5", "2 5-3", "1 3-2", "2 2-6"), 1).move("2 5-4")
    assert len(moves_of(you.press("panel", "moves").press("drop"))) == 2
    assert len(moves_of(you.press("undo"))) == 4


def test_ones_own_pieces_are_corrected_after_play_has_begun(games):
    you = begun(games).move("1 5-5", "2 5-3", "1 5-0", "2 3-0")
    you.press("panel", "moves").press("again", "0 pieces").press("put_back", Piece(2, 2).code).pick("2-0")
    assert moves_of(you) == ["1 5-5", "2 5-3", "1 5-0", "2 3-0"]
    assert you.offered("move") == ["1 0-2"]


def test_a_change_to_a_game_with_fewer_pieces_asks_for_some_back(games):
    you = begun(games).move("1 5-5").do("switch", value="1911-muggins")
    assert "does not fit" in you.text("question")
    you.press("put_back", Piece(2, 2).code).press("put_back", Piece(3, 2).code)
    assert (you.state, you.now.match.totals) == ("moves", (10, 0))


def test_a_correction_in_an_earlier_hand_keeps_the_later_hands(games):
    real = played(games["modern-block"].ruleset(), seed=2, hands=2)
    you = Tapper(games).set_up("modern-block").tap_in(real.hands[0]).press("next").tap_in(real.hands[1])
    last = len(you.now.played[0].moves) - 1
    you.press("panel", "moves").press("sheet", 0).press("correct", f"0 {last}").press("remove")
    assert "1 later hand" in you.reloaded().press("panel", "moves").text("panel")
    assert you.follow(real.hands[0], last).now.match.totals == real.totals


# Something else


def test_a_forbidden_move_names_its_rule_and_source_and_offers_the_reading_that_allows_it(games):
    game = games["modern-draw"]
    you = Tapper(games).set_up(game.name, names=["Ann", "Bo"]).pick("6-6", *MINE[1:]).move("1 6-6")
    assert "does not fit" in you.press("keys", "other").press("move", "2 pass").reply["say"]
    you.wait()
    rule = game.ruleset()["stuck"]
    assert f"{rule.sentence} {rule.provenance}" in you.text("panel")
    assert "stuck" not in you.text("panel")
    assert moves_of(you.press("allow", 0)) == ["1 6-6", "2 pass"]
    assert not you.now.fault
    assert you.downloaded().hands[0].moves[-1] == PASS


def test_a_what_if_is_offered_where_no_reading_will_do_and_can_be_dropped_again(games):
    you = begun(games, "modern-all-fives").move("1 5-5", "2 draw").press("keys", "other").press("move", "2 pass").wait()
    assert [rule.name for rule in you.press("allow", 0).reloaded().now.draft.ruleset.what_ifs] == ["stuck"]
    assert 'name="what-if"' in you.press("panel", "menu").press("panel", "setup").reply["parts"]["panel"]
    assert you.do("choose", value=[]).now.waiting[0].move == "pass"


def test_a_contradiction_names_the_earlier_move_and_fits_once_that_is_corrected(games):
    you = begun(games).move("1 6-4", "2 pass", "1 4-1")
    you.press("keys", "other").press("keys", "lay").press("keys", 0).press("move", "2 6-3@6-4/6")
    assert "contradicts move 2, where Bo passes" in you.text("panel")
    assert not corrected(you, 1).move("2 4-4").now.waiting


def test_a_move_out_of_turn_finds_the_rule_that_gives_another_turn(games):
    you = begun(games).move("1 5-5").press("keys", "other").press("keys", "who").press("keys", 1)
    you.press("keys", "lay").press("keys", 0).press("move", "1 5-0@5-5").wait()
    assert "is Bo’s turn" in you.text("panel")
    assert you.press("allow", 0).now.draft.ruleset["extra-turn"].value.word != "none"


def test_a_pass_in_a_game_of_discards_is_refused_with_its_rule(games):
    hand = Match(games["modern-gaple"].ruleset()).deal(["unknown"] * 4, leader=1)
    hand.play(hand.legal_moves[0])
    with pytest.raises(IllegalMove, match=r"must discard a piece, written like discard\("):
        hand.play("pass")


# The end of a hand


def test_what_was_left_may_be_skipped_and_the_written_score_then_runs_on(games):
    real = next(m for seed in range(9) if (m := played(games["modern-block"].ruleset(), seed)).totals[0])
    hand, you = real.hands[0], Tapper(games).set_up("modern-block")
    you.tap_in(hand, stop=len(hand.moves))
    you.press("stop") if you.state == "moves" else None
    assert None in you.press("finish").now.match.totals
    you.do("scores", value=[["score", "37"], ["score", "0"]])
    assert you.downloaded().hands[0].written_scores == (37, 0)
    assert "Seat 1 37" in you.press("next").text("seats")
    you.press("panel", "scores").press("again", "0 left").finish_hand(hand)
    assert you.now.match.totals == real.totals


@pytest.mark.parametrize("name", ["modern-block", "modern-latin", "modern-gaple"])
def test_a_score_pad_keeps_the_totals_until_the_match_ends(games, name):
    real, you = played(games[name].ruleset(), seed=1, hands=99), Tapper(games).set_up(name, way="pad")
    for hand in real.hands:
        assert you.finish_hand(hand).now.match.totals == hand.totals
        you.press("next") if hand is not real.hands[-1] else None
    assert "the match" in you.text("panel")
    assert (you.offered("next"), you.reloaded().downloaded().winners) == ([], real.winners)


def test_a_pad_for_a_game_that_scores_in_play_goes_by_the_written_scores(games):
    you = Tapper(games).set_up("modern-all-fives", way="pad", names=["Ann", "Bo"])
    for scores in (("120", "40"), ("85", "10")):
        you.press("next") if you.state == "result" else None
        you.press("finish", "shown").press("finish").do("scores", value=[["score", score] for score in scores])
    assert "By the scores as written, Ann wins the match." in you.text("panel")


def test_a_pad_asks_for_the_scores_that_it_cannot_work_out(games):
    you = Tapper(games).set_up("modern-all-fives", way="pad")
    you.press("finish", "shown").pick("3-0").press("finish", "shown")
    assert "Enter the scores for this hand" in you.text("panel") and "if you like" not in you.text("panel")
    you.press("next").press("finish", "shown").pick("3-0").press("finish", "shown")
    assert "The totals need the scores of hand 1." in you.text("panel")


def test_a_pad_on_which_two_went_out_says_so_and_asks_again(games):
    you = Tapper(games).set_up("modern-block", way="pad").press("finish", "shown").press("finish", "shown")
    assert "which one player went out" in you.text("question")
    assert you.press("again", "0 left").press("finish", "shown").pick("6-5").press("finish", "shown").state == "result"


# Records


def test_every_tap_survives_a_reload_and_a_second_tab(games):
    you = Tapper(games).set_up("modern-block", names=["Ann", "Bo"]).pick(*MINE[:3])
    assert Tapper(games, you.storage).reply["parts"] == you.reloaded().reply["parts"]
    assert "3 of 7" in you.reloaded().text("question")
    assert len(you.storage) == 1
    assert "save" not in you.reloaded().reply


def test_version_1_opens(games):
    you = Tapper(games, {"old": FROZEN})
    assert you.now.draft.names == ("Ann", "Bo")
    assert (you.now.match.totals, you.now.match.hands[0].written_scores) == ((10, 0), (25, 0))
    assert [tap.move for tap in you.now.waiting] == ["3-2", "2-6"]


@pytest.mark.parametrize("draft", [{"hands": [{}]}, {"seat": 9}, {"hands": 3}])
def test_a_damaged_draft_is_kept_and_told_of(games, draft):
    saved = json.loads(FROZEN)
    text = json.dumps(saved | {"draft": saved["draft"] | draft})
    you = Tapper(games, {"old": text})
    assert "cannot be read" in you.text("notice")
    assert you.set_up("modern-block").storage["old"] == text


def test_a_table_does_not_take_a_record_for_a_game():
    assert not SavedGames({"old": FROZEN}).saved


def test_records_are_listed_reopened_and_deleted(games):
    you = begun(games).move("1 5-5")
    first = you.key
    you.press("panel", "menu").press("new").press("start").press("panel", "menu")
    assert you.text("panel").count("Ann and Bo") == 2
    assert moves_of(you.press("resume", first)) == ["1 5-5"]
    del you.storage[first]
    assert you.press("panel", "menu").do("delete", value=first).state == "setup"


@pytest.mark.parametrize("name", ["modern-all-fives", "modern-gaple", "modern-chicken-foot", "1762-cards"])
def test_a_link_carries_on_from_any_record_and_is_stored_once(games, name):
    real = played(games[name].ruleset(), seed=4, hands=2)
    real.hands[0].notes = {0: "Dealt", 2: "Hm"}
    seen = Tapper(games).set_up(name).tap_in(real.hands[0]).now.match
    for match in (real, seen):
        address = links.fragment(SavedGame(as_record(match)))[1:]
        you = Tapper(games, address=address)
        assert (you.state, you.now.match.totals) == ("result", match.totals)
        assert you.downloaded().hands[0].notes == match.hands[0].notes
        assert len(Tapper(games, you.storage, address).storage) == 1


def test_a_note_from_the_viewer_stays_with_its_move(games):
    you = begun(games, "modern-all-fives").move("1 5-5", "2 5-3")
    address = you.press("panel", "menu").press("view").reply["visit"].partition("#")[2]
    viewer = RecordHandler(games)
    key, _ = viewer.answer("open", {"address": f"{address}&hand=1&step=2"}, {"texts": you.storage})["key"]
    you.storage[key] = viewer.answer("note", {"value": "Bold"})["save"]
    you = Tapper(games, you.storage, viewer.answer("carry_on", {})["visit"].partition("#")[2])
    assert list(you.storage) == [key]
    corrected(you, 1).press("insert", "before").move("2 draw")
    assert you.downloaded().hands[0].notes == {3: "Bold"}


@pytest.mark.parametrize("way", [1, 0, "pad"])
def test_a_downloaded_file_opens_as_it_was(games, way):
    hand, you = played(games["modern-latin"].ruleset(), 1).hands[0], Tapper(games).set_up("modern-latin", way)
    text = (you.finish_hand(hand) if way == "pad" else you.tap_in(hand)).now.match.record()
    other = Tapper(games).do("load", name="mine.yaml", content=b64encode(text.encode()).decode())
    assert (other.now.match.record(), other.now.draft[2:4]) == (text, you.now.draft[2:4])


def test_a_shared_link_opens_the_same_record(games):
    you = begun(games).move("1 5-5", "2 5-3")
    page, _, packed = you.press("panel", "menu").press("share").reply["share"].partition("#game=")
    assert (page, links.unpack(packed).match(games).record()) == ("record.html", you.now.match.record())


def test_review_and_dating(games):
    you = begun(games).move("1 5-5", "2 5-3", "1 3-2")
    assert 'data-review="done"' in you.press("panel", "scores").press("judge", 0).wait().reply["parts"]["panel"]
    assert games["1914-block"].title in you.press("panel", "menu").press("date").wait().text("panel")


def test_names_stay_text_and_must_differ(games):
    names = ["<img src=x>", "'{a}: #\""]
    you = Tapper(games).set_up("modern-block", way=0, names=names).press("lead", 1).move("1 5-5")
    for panel in ("moves", "scores", "menu", "setup"):
        assert "<img" not in "".join(you.press("panel", panel).reply["parts"].values())
    assert "Two players are called" in you.do("choose", value=[["name", "Al"], ["name", " al"]]).text("panel")
    assert you.downloaded().names == tuple(names)


@pytest.mark.parametrize("name", ["modern-all-fives", "modern-jie-long", "modern-chicken-foot", "1762-cards"])
def test_no_run_of_taps_breaks_the_page_or_what_it_saves(games, name):
    you, chance = Tapper(games).set_up(name), random.Random(1)
    rare = {"new": 0, "browse": 0, "switch": 0, "delete": 0, "judge": 0, "date": 0, "move": 6, "pick": 6, "next": 30}
    for _ in range(200):
        controls = you.controls()
        you.press(*chance.choices(controls, [rare.get(action, 1) for action, _ in controls])[0])
    assert you.reloaded().now.draft == you.now.draft


def test_a_result_is_announced_and_a_written_score_that_differs_is_explained(games):
    you = Tapper(games).set_up("1911-block", names=["Ann", "Bo"]).pick("5-4", "5-3", "5-2", "5-0", "4-4", "4-0", "2-0")
    you.press("lead", 1).move("1 5-0", "2 0-6", "1 5-2", "2 6-6", "1 2-0", "2 6-4", "1 4-4", "2 pass", "1 4-0")
    you.pick("6-3", "6-1", "5-1", "1-1")  # 24 pips, against Ann's 17
    assert you.reply["say"].startswith("Ann wins")
    assert not you.controls("explain")
    you.do("scores", value=[["score", "41"], ["score", "0"]]).press("explain").wait()
    assert "would be right with the reading" in you.text("panel")
