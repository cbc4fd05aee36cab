import io
import shutil
import signal
import sys
from pathlib import Path

import pytest

import domino_history as dh
from domino_history.rules import library

ALWAYS_THE_FIRST = "1\n" * 2000
PLAY = "play 1801-strutt --seed 3 --set 'match=5 hands'"
RECORD = Path("1801-strutt-game-1.yaml")


def moves_in(path):
    return [hand.moves for hand in dh.replay(path, forced=False).hands]


def read_until(process, text):
    assert any(text in line for line in process.stdout)


def test_a_whole_match_is_saved_with_its_result(cli):
    played = cli("play modern-draw --seed 1", ALWAYS_THE_FIRST)
    saved = cli("replay modern-draw-game-1.yaml --json").json
    assert (played.code, played.err) == (0, "Saved as modern-draw-game-1.yaml\n")
    assert saved["finished"]
    assert max(saved["totals"]) >= 100
    winner = "You win" if saved["totals"][0] > saved["totals"][1] else "Player 2 wins"
    assert played.words.endswith("Total {} {} {} the match.".format(*saved["totals"], winner))


def test_a_seed_decides_the_whole_game(cli):
    first, again, other = (cli(f"play 1820-fishing --level expert --seed {s}", "1\n1\n").out for s in (1, 1, 2))
    assert first == again != other.replace("seed 2", "seed 1")


def test_the_level_is_the_bot_that_plays(cli):
    for level in ("heavy", "random"):
        cli(f"{PLAY} --level {level} --save {level}.yaml", "1\n" * 5)
    hand = dh.replay("heavy.yaml").hands[0]
    turns = [(hand.at(step), move) for step, move in enumerate(hand.moves) if hand.at(step).turn == 2 and move.piece]
    assert turns
    assert all(move.piece.pips == max(m.piece.pips for m in before.legal_moves) for before, move in turns)
    assert moves_in("heavy.yaml") != moves_in("random.yaml")


def test_nothing_hidden_is_shown(cli):
    shown = cli("play modern-draw --seed 5 --seat 2", "hint\nscore\n1\n1\n1\n1\n").out.partition("Hand 1")[2]
    hand = dh.replay("modern-draw-game-1.yaml", forced=False).hands[-1]
    assert not hand.over
    for high, low in (*hand.holding(1), *hand.stock[-hand.stock_size :]):
        assert not any(f"{a}{mark}{b}" in shown for a, b in ((high, low), (low, high)) for mark in "-|")


def test_a_piece_can_be_typed_and_a_wrong_one_is_explained(cli):
    hand = dh.Match("1762-cards", seed=1).deal()
    misfit = next(p for p in hand.holding(hand.turn) if p not in [move.piece for move in hand.legal_moves])
    move = hand.legal_moves[0]
    typed = f"banana\n{misfit}\n9\n[{move.near}|{move.far}]\n"
    told = cli(f"play 1762-cards --seed 1 --seat {hand.turn} --save game.yaml", typed).words
    assert "'banana' is not a move" in told
    assert "Rule 'matching'" in told
    assert "Lalanne 2025" in told
    assert moves_in("game.yaml")[0][0] == move


def test_a_hint_is_a_legal_move_and_changes_nothing(cli):
    advice = cli(PLAY, "hint\n").words.partition("would choose ")[2].split()[0].rstrip(".")
    cli(f"{PLAY} --save untouched.yaml")
    assert RECORD.read_text() == Path("untouched.yaml").read_text()
    dh.replay(RECORD, forced=False).hands[-1].play(advice)


@pytest.mark.parametrize("choices", [1, 3, 12])
def test_undo_goes_back_choice_by_choice_even_across_hands(cli, choices):
    cli(PLAY)
    played = cli(f"{PLAY} --save undone.yaml", "1\n" * choices + "undo\n" * (choices + 1))
    assert "You have no move to take back." in played.out
    assert ("Hand 2" in played.out) == (choices == 12)
    assert moves_in("undone.yaml") == moves_in(RECORD)


def test_undo_goes_back_into_the_record_that_is_played_on(cli):
    cli(PLAY)
    cli(f"{PLAY} --save half.yaml", "1\n" * 12)
    cli("play half.yaml --save undone.yaml", "undo\n" * 12)
    assert len(moves_in("half.yaml")) > 1
    assert moves_in("undone.yaml") == moves_in(RECORD)


def test_a_saved_game_can_be_played_on(cli):
    assert f"domino-history play {RECORD}\n" in cli(f"{PLAY} --seat 2", "1\nquit\n").err
    before = RECORD.read_text()
    cli(f"play {RECORD} --seat 2 --seed 1", ALWAYS_THE_FIRST)
    begun = moves_in(RECORD)[0]
    assert RECORD.read_text() == before
    assert moves_in("1801-strutt-game-2.yaml")[0][: len(begun)] == begun
    assert dh.replay("1801-strutt-game-2.yaml").finished


@pytest.mark.parametrize("place", ["mine.yaml", "missing/game.yaml"])
def test_play_does_not_begin_without_a_new_file_to_save_in(cli, place):
    Path("mine.yaml").write_text("precious")
    code, out, err = cli(f"{PLAY} --save {place}", "1\n")
    assert (code, out, Path("mine.yaml").read_text()) == (1, "", "precious")
    assert err.startswith(f"{place}: ")


def test_a_record_that_cannot_be_saved_is_written_out(cli):
    class LosesTheFolder(io.StringIO):
        def readline(self):
            shutil.rmtree("folder", ignore_errors=True)
            return super().readline()

    Path("folder").mkdir()
    code, out, _ = cli(f"{PLAY} --save folder/game.yaml", LosesTheFolder("1\n1\n"))
    Path("rescued.yaml").write_text(out[out.index("format: 1") :])
    cli(PLAY, "1\n1\n")
    assert code == 1
    assert moves_in("rescued.yaml") == moves_in(RECORD)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize(("stop", "code"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_the_game_outlives_a_signal(cli, spawn, stop, code):
    process = spawn(f"{PLAY} --save stopped.yaml")
    process.stdin.write(b"1\n1\nhelp\n")
    process.stdin.flush()
    read_until(process, b"> help")
    process.send_signal(getattr(signal, stop))
    assert process.wait() == code
    assert b"Traceback" not in process.stderr.read()
    cli(PLAY, "1\n1\n")
    assert moves_in("stopped.yaml") == moves_in(RECORD)


def test_playing_on_keeps_the_seat_the_level_and_the_deals_to_come(cli):
    game = "play 1914-block --seat 2 --level random --seed 3"
    cli(f"{game} --save whole.yaml", "1\n" * 14)
    cli(f"{game} --save half.yaml", "1\n" * 2)
    cli("play half.yaml --save rest.yaml", "1\n" * 12)
    assert Path("whole.yaml").read_text().count("moves:") > 1
    assert Path("rest.yaml").read_text() == Path("whole.yaml").read_text()


@pytest.mark.parametrize("name", library.names())
def test_every_game_is_played_to_the_end_of_a_hand(cli, name):
    played = cli(f"play {name} --seed 1 --set 'match=1 hand' --save game.yaml", ALWAYS_THE_FIRST)
    assert played.code == 0 and dh.replay("game.yaml").hands[0].over


def test_a_train_is_named_wherever_a_piece_may_go(cli):
    told = cli("play modern-mexican-train --seed 2", "1\n").words
    assert "Hand 1 of 13, on 12-12; lowest wins" in told
    assert "@train-1 on the 12 of your train" in told


def test_neither_enter_nor_a_bare_piece_makes_a_discard(cli):
    match = dh.Match(dh.ruleset("modern-jie-long", players=2, what_if={"deal": 2}))
    hand = match.deal(["5-2 6-6", "2-1 5-1"], leader=1)
    hand.play("5-2")
    hand.play("2-1")
    match.save("stuck.yaml")
    assert "you must discard a piece" in cli("play stuck.yaml --save slip.yaml", "\n6-6\n").words
    cli("play stuck.yaml --save meant.yaml", "discard 6-6\n")
    assert moves_in("slip.yaml") == [hand.moves]
    assert str(moves_in("meant.yaml")[0][2]) == "discard(6-6)"


def test_a_winner_may_hand_the_lead_to_their_partner(cli):
    match = dh.Match(dh.ruleset("modern-six-love", what_if={"deal": 1}), seed=1)
    match.deal(["6-6", "5-5", "4-4", "3-3"]).play("6-6")
    match.save("won.yaml")
    assert "2) let Partner lead Your move> 2 Partner leads." in cli("play won.yaml --save on.yaml", "\n2\n").words
    assert dh.replay("on.yaml").hands[1].leader == 3


def test_a_record_with_unseen_pieces_is_not_played_on(cli):
    Path("seen.yaml").write_text(
        "format: 1\nruleset: 1914-block\nhands: [{deal: [unknown, unknown], leader: 1, moves: 5-0}]"
    )
    refused = cli("play seen.yaml", ALWAYS_THE_FIRST)
    assert (refused.code > 0, refused.out, list(Path().glob("*game*"))) == (True, "", [])
    assert "seen.yaml: the record does not give every piece" in refused.err
