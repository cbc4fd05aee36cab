"""list, show, replay, compare and identify."""

import json
import re
from importlib.metadata import version
from pathlib import Path

import pytest

EXPECTED = json.loads((Path(__file__).parents[1] / "records" / "cases" / "expected.json").read_text())


def test_version(cli):
    assert cli("--version") == (0, f"domino-history {version('domino-history')}\n", "")


def test_list_runs_from_1762_to_today(cli):
    names = [game["name"] for game in cli("list --json").json]
    assert (len(names), names[0], names[-1][:7]) == (43, "1762-cards", "modern-")
    assert [line.split()[0] for line in cli("list").out.splitlines()[2:]] == names


def test_show_gives_each_rule_with_its_status_and_source(cli):
    shown = cli("show 1762-CARDS").words
    assert "stuck: pass Whoever can play must; whoever cannot passes. [reported: Lalanne 2025, part" in shown


def test_show_applies_players_readings_and_what_ifs(cli):
    shown = cli("show 1770-nines --players 5 --reading small-hands --set stuck=draw --json").json
    rules = {rule["name"]: rule for rule in shown["rules"]}
    assert (shown["players"], rules["deal"]["value"], rules["deal"]["reading"]) == (5, "4 each", "small-hands")
    assert (rules["stuck"]["value"], rules["stuck"]["status"], rules["stuck"]["source"]) == ("draw", "what-if", None)


def test_brief_leaves_out_the_notes(cli):
    note = "No deal is recorded."
    assert note in cli("show 1770-nines").words
    assert note not in cli("show 1770-nines --brief").words


@pytest.mark.parametrize("case", EXPECTED)
def test_replay_gives_the_known_result(cli, case):
    result = cli(f"replay cases/{Path(case).stem}.yaml --json").json
    assert all(set(hand.pop("in_play")) == {0} for hand in result["hands"])
    assert {key: result[key] for key in EXPECTED[case]} == EXPECTED[case]


def test_replay_shows_annotations_and_itemises_the_score(cli):
    told = cli("replay hands/1762-basket.yaml").words
    assert "1 Seat 1 plays 5-5. Ends: 5 and 1. A double fits only one number" in told
    assert "Seat 1 puts 1 counter into the pool for 6-3. -1" in told
    assert "Constructed" in told


def test_replay_can_draw_every_step(cli):
    assert "2  Seat 2 plays 5-4.\n     [4|5] [5|5] [5|1]\n" in cli("replay hands/1762-basket.yaml --steps").out


def test_replay_by_other_rules_names_the_rule_that_is_broken(cli):
    code, out, err = cli("replay cases/1762-pool-claimed.yaml --ruleset 1780-twenty-eight")
    assert (code, out) == (1, "")
    assert re.match(r"cases/1762-pool-claimed.yaml:\d+: hand 1: .* Rule '\w+': ", err)


def test_compare_puts_differences_first_and_says_what_each_rests_on(cli):
    rows = cli("compare 1762-cards modern-draw --json").json["rows"]
    assert [row["differs"] for row in rows] == sorted((row["differs"] for row in rows), reverse=True)
    verdicts = {row["rule"]: row["verdict"] for row in rows}
    assert (verdicts["stuck"], verdicts["next-leader"], verdicts["matching"]) == ("documented", "gap", "same")
    assert "Unable to play Pass Draw a documented change" in cli("compare 1762-cards modern-draw").words


def test_compare_on_evidence_only(cli):
    rows = cli("compare 1762-cards 1770-nines modern-draw --evidence-only --json").json["rows"]
    assert {cell["status"] for row in rows for cell in row["cells"] if cell} == {"attested", "reported"}


@pytest.mark.parametrize(
    ("options", "changed"),
    [
        ("--set stuck=draw", "stuck"),
        ("--players 5", "deal match"),
        ("1762-cards --players 5 --set stuck=draw", "stuck"),
    ],
)
def test_one_ruleset_is_compared_with_itself_as_changed(cli, options, changed):
    rows = cli(f"compare 1762-cards {options} --json").json["rows"]
    assert [row["rule"] for row in rows if row["differs"]] == changed.split()


def test_compare_gives_a_reading_to_the_rulesets_that_have_it(cli):
    rulesets = cli("compare 1770-nines modern-draw --reading up-to-seven --json").json["rulesets"]
    assert [ruleset["readings"] for ruleset in rulesets] == [["up-to-seven"], []]


def test_identify_accounts_for_every_ruleset(cli):
    found = cli("identify cases/1762-pool-claimed.yaml --json").json
    assert (found["fits"][0]["ruleset"], found["fits"][0]["readings"]) == ("1762-cards", [])
    assert len({entry["ruleset"] for entry in found["fits"] + found["rejects"]}) == 43
    told = cli("identify cases/1762-pool-claimed.yaml --why").words
    assert all(f"{entry['ruleset']} {entry['reason']}" in told for entry in found["rejects"])


@pytest.mark.parametrize(
    ("line", "code", "message"),
    [
        ("", 2, "Commands:"),
        ("lst", 2, "Did you mean 'list'?"),
        ("show", 2, "RULESET"),
        ("show 1762-card", 2, "did you mean '1762-cards'?"),
        ("show 1762-cards --players 2", 2, "is for 4 or 5 players, not 2"),
        ("show 1762-cards --players two", 2, "--players"),
        ("show 1770-nines --reading small-hand", 2, "did you mean 'small-hands'?"),
        ("show 1770-nines --reading up-to-seven --reading up-to-eight", 2, "both change the rule 'set'"),
        ("show 1762-cards --set stuck", 2, "RULE=VALUE"),
        ("show 1762-cards --set stuk=draw", 2, "did you mean 'stuck'?"),
        ("show 1762-cards --set stuck=draw --set stuck=pass", 2, "two values"),
        ("show missing.yaml", 1, "missing.yaml: cannot be read"),
        ("replay missing.yaml", 1, "missing.yaml: cannot be read"),
        ("replay cases", 1, "cases: cannot be read"),
        ("identify missing.yaml", 1, "missing.yaml: cannot be read"),
        ("compare 1762-cards", 2, "at least two"),
        ("compare 1762-cards modern-draw --reading nonsense", 2, "unknown reading"),
        ("simulate 1762-cards --hands 0", 2, "hands must be"),
        ("simulate 1762-cards --hands 5 --matches 5", 2, "not both"),
        ("simulate 1762-cards --bots heavy,random", 2, "each of the 4 seats"),
        ("play 1762-cards --level expret", 2, "did you mean 'expert'?"),
        ("play 1762-cards --seat 5", 2, "from 1 to 4"),
        ("book --no-serve --with missing", 1, "missing"),
    ],
)
def test_a_mistake_is_explained_on_standard_error(cli, line, code, message):
    result = cli(line)
    assert (result.code, result.out) == (code, "")
    assert message in result.err
