"""The manual states the limits that the code has, and input past each is refused under a cap on memory."""

import re
import sys
from pathlib import Path

import pytest

from domino_history.analysis.review.reviewing import MAX_EFFORT
from domino_history.analysis.simulation import MAX_TRIALS
from domino_history.analysis.solver import BUDGET
from domino_history.engine.notation import MAX_WORDS
from domino_history.engine.partial.evidence import MAX_CASES
from domino_history.files.faults import MAX_FAULTS
from domino_history.files.tree import MAX_BYTES, MAX_DEPTH, MAX_NODES
from domino_history.records.identify.nearest import MAX_CHANGES
from domino_history.records.leading import MAX_OUTCOMES
from domino_history.records.players import MAX_NAME
from domino_history.records.shorthand import MAX_MEANINGS
from domino_history.rules import MAX_HANDS
from domino_history.rules.library import MAX_BASES
from domino_history.rules.rulefile import MAX_READINGS
from domino_history.rules.terms import MAX_SERIES
from domino_history.rules.vocabulary import MAX_ENDS, MAX_NUMBER, MAX_PLAYERS
from domino_history.sphinxext.games import MAX_USER_GAMES
from domino_history.web.storage.links import MAX_LINK, MAX_UNPACKED

PAGE = Path(__file__).parents[2] / "book" / "manual" / "limits.md"
MEMORY = 256 * 2**20

RECORD = "format: 1\nruleset: modern-draw\n"
RULES = "format: 1\ntitle: A game\ndate: today\nbase: {name: modern-draw}\n"
DEAL = "deal: [6-6 6-5 6-4 6-3 6-2 6-1 6-0, 5-5 5-4 5-3 5-2 5-1 5-0 4-4]"
CHOSEN = "status: editorial, by: me, note: Why not."
LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
READING = f"{{summary: No drawing., rules: {{stuck: {{value: pass, {CHOSEN}}}}}}}"

PAST_A_LIMIT = {
    "size": (RECORD + "#" * MAX_BYTES, "larger than the limit"),
    "nesting": (RECORD + "hands: " + "[" * 500 + "]" * 500, "nested more deeply"),
    "aliases": (RECORD + LAUGHS, "aliases expanded"),
    "values": (RECORD + "hands: [" + "x," * MAX_NODES + "]", f"{MAX_NODES:,} values"),
    "faults": (RULES + "".join(f"key{n}: x\n" for n in range(10_000)), f"stopped after {MAX_FAULTS} faults"),
    "hands": (RECORD + "hands:\n" + f"- {DEAL}\n" * (MAX_HANDS + 1), f"limit of {MAX_HANDS}"),
    "moves": (RECORD + f"hands:\n- {DEAL}\n  moves: " + "go " * 1_000_000, f"limit of {MAX_WORDS} moves"),
    "number": (RULES + f"rules: {{set: {{value: 0-0 to 16-16, {CHOSEN}}}}}", f"from 0 to {MAX_NUMBER}"),
    "players": (RULES + f"rules: {{players: {{value: 13, {CHOSEN}}}}}", f"from 2 to {MAX_PLAYERS}"),
    "readings": (
        RULES + "readings:\n" + "".join(f"  r{n}: {READING}\n" for n in range(MAX_READINGS + 1)),
        f"limit of {MAX_READINGS}",
    ),
    "bases": (RULES.replace("modern-draw", "base-0"), f"limit of {MAX_BASES}"),
}


def test_the_manual_states_the_limits_of_the_code():
    stated = dict(re.findall(r"^\| ([^|]+) \| ([0-9][0-9,]*(?: MB)?) \|", PAGE.read_text("utf-8"), re.MULTILINE))
    limits = {
        "Size of a file": f"{MAX_BYTES // 10**6} MB",
        "Levels of nesting": MAX_DEPTH,
        "Values in a file": MAX_NODES,
        "Faults reported for a file": MAX_FAULTS,
        "Highest number on a piece": MAX_NUMBER,
        "Ways to explain a hand's unseen discards": MAX_CASES,
        "Outcomes tried for a hand whose result is unknown": MAX_OUTCOMES,
        "Characters in a player's name": MAX_NAME,
        "Rules changed in the nearest games of `identify`": MAX_CHANGES,
        "A review's `effort`": MAX_EFFORT,
        "Players": MAX_PLAYERS,
        "Ends of the line": MAX_ENDS,
        "Amounts in `hand-bonus`": MAX_SERIES,
        "Readings of a game": MAX_READINGS,
        "Bases in a chain": MAX_BASES,
        "Hands in a record or a match": MAX_HANDS,
        "Moves written for a hand": MAX_WORDS,
        "Meanings of a hand's shorthand, at one move": MAX_MEANINGS,
        "Hands or matches in a simulation": MAX_TRIALS,
        "Moves tried by the solver": BUDGET,
        "Rule files added to the book": MAX_USER_GAMES,
        "Characters in a shared link": MAX_LINK,
        "Size of a link's game": f"{MAX_UNPACKED // 10**6} MB",
    }
    assert stated == {what: limit if isinstance(limit, str) else f"{limit:,}" for what, limit in limits.items()}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused_in_little_memory(spawn, limit):
    import resource

    text, cause = PAST_A_LIMIT[limit]
    Path("file.yaml").write_text(text)
    for number in range(MAX_BASES + 1):
        Path(f"base-{number}.yaml").write_text(RULES.replace("modern-draw", f"base-{number + 1}"))
    process = spawn("check file.yaml", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY)))
    assert cause in process.communicate()[1].decode()
    assert process.returncode == 1


def test_the_largest_game_can_be_played_and_replayed(cli):
    largest = "modern-draw --set 'set=0-0 to 15-15' --set players=12 --set 'match=1 hand'"
    assert cli(f"play {largest} --seed 1 --save game.yaml", "1\n" * 136).code == 0
    result = cli("replay game.yaml --json").json
    assert (result["finished"], len(result["totals"])) == (True, 12)
