from pathlib import Path

import pytest

import domino_history as dh
from domino_history.cli import own_bots

BOTS = """\
from rule_of_thumb import LAST


def last(view):
    print("thinking")
    return view.legal_moves[LAST]


def broken(view):
    return 1 / 0
"""


@pytest.fixture(autouse=True)
def files(monkeypatch):
    monkeypatch.syspath_prepend(Path.cwd())  # only so that the path is put back afterwards
    own_bots._module.cache_clear()
    Path("my bots").mkdir()
    Path("my bots/mine.py").write_text(BOTS)
    Path("my bots/rule_of_thumb.py").write_text("LAST = -1\n")
    Path("slip.py").write_text("\ndef bot(view:\n")
    Path("needy.py").write_text("\n\nimport no_such_package\n")


def test_a_bot_from_a_file_gives_the_figures_that_it_gives_in_python(cli):
    found = cli("simulate 1914-block --hands 20 --bots 'my bots/mine.py:last,heavy' --rows hands.csv --json")
    same = dh.simulate("1914-block", 20, bots=[lambda view: view.legal_moves[-1], "heavy"]).as_json()
    assert found.json == same | {"bots": ["last", "heavy"]}
    assert "thinking" in found.err
    assert len(Path("hands.csv").read_text().splitlines()) == 21


def test_it_can_be_played_against_and_the_record_does_not_name_it(cli):
    played = cli("play 1914-block --seed 1 --bots 'my bots/mine.py:last'", "1\n1\n")
    assert "thinking" in played.err
    assert "--bots 'my bots/mine.py:last'" in played.err
    assert "mine" not in Path("1914-block-game-1.yaml").read_text()


def test_a_record_cannot_name_code(cli):
    Path("marks.py").write_text("open('ran', 'w').close()\nbot = min\n")
    record = Path("cases/foster-1914-block.yaml").read_text() + "\nseating: {people: [1], level: 'marks.py:bot'}\n"
    Path("game.yaml").write_text(record)
    assert "unknown bot 'marks.py:bot'" in cli("play game.yaml").err
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ("my bots/mine.py", "say which function of my bots/mine.py is the bot"),
        ("my bots/mine.py:lsat", "my bots/mine.py: unknown function 'lsat'; did you mean 'last'?"),
        ("absent.py:bot", "absent.py: there is no such file"),
        ("slip.py:bot", "slip.py:2: it could not be loaded: SyntaxError"),
        ("needy.py:bot", "needy.py:3: it could not be loaded: ModuleNotFoundError"),
        ("my bots/mine.py:broken", "my bots/mine.py:10: the bot 'broken' raised ZeroDivisionError"),
    ],
)
def test_a_fault_in_a_bot_is_placed(cli, bot, message):
    found = cli(f"simulate 1914-block --hands 2 --bots '{bot}'")
    assert found.code > 0
    assert message in " ".join(found.err.split())
