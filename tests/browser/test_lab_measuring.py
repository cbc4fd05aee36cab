"""The laboratory's figures and its walk, in a real browser."""

import json
from zipfile import ZipFile

import pytest

import domino_history as dh
from domino_history.analysis.studies import Study
from domino_history.analysis.studies.metrics import BOOK_SEED, QUICK_EXPERIMENTS
from domino_history.rules import library
from domino_history.web.lab.results import MEASURED, read_results
from tests.browser.tables import PHONE

STATES = """
window.states = [];
new MutationObserver((changes) => changes.forEach(({ target }) => states.push(target.dataset.state)))
  .observe(document, { subtree: true, attributeFilter: ["data-state"] });
"""


def blocks(page):
    row = page.locator("[data-figure=blocked]")
    return tuple(json.loads(row.get_attribute(f"data-{part}")) for part in ("mean", "low", "high"))


def test_every_game_of_the_archive_comes_measured(site):
    with ZipFile(site / "_static" / "play" / "python.zip") as bundle:
        known = read_results(bundle.read(MEASURED))
    rulesets = [game.ruleset(players) for game in library.games() for players in game.player_counts]
    assert Study([(each, each) for each in rulesets], BOOK_SEED, QUICK_EXPERIMENTS, known).is_done


def test_a_change_is_measured_as_python_measures_it(visit, axe, overflow):
    page = visit("lab.html#ruleset=1820-fishing", STATES, color_scheme="dark", **PHONE)
    page.wait_for_selector("[data-domino-lab][data-state=measured]")
    assert "measuring" not in page.evaluate("states")
    assert blocks(page) == dh.simulate("1820-fishing", 60_000, seed=BOOK_SEED).blocked

    page.evaluate("location.hash = 'ruleset=1820-fishing&set=stuck=pass'")
    page.wait_for_function("states.includes('measuring') && states.at(-1) === 'measured'", timeout=180_000)
    mean, low, high = blocks(page)
    changed = dh.ruleset("1820-fishing", what_if={"stuck": "pass"})
    assert (mean, low, high) == dh.simulate(changed, QUICK_EXPERIMENTS[0].size, seed=BOOK_SEED).blocked
    assert mean - 0.015 < low < high < mean + 0.015
    assert page.text_content("[data-domino-lab] > [role=log]").count("hands get stuck") == 1
    assert (axe(page, "[data-part=figures]"), overflow(page)) == ([], 0)


@pytest.mark.in_cpython
def test_two_games_are_walked_between(visit, axe, overflow):
    page = visit("lab.html#ruleset=1820-fishing", color_scheme="dark", **PHONE)
    page.wait_for_selector("[data-domino-lab][data-state=measured]")
    page.get_by_label("To", exact=True).select_option("1780-twenty-eight")
    page.wait_for_selector("[data-walk=measured]", timeout=180_000)
    assert "to=1780-twenty-eight" in page.url
    assert "unable to play → pass" in page.text_content("[data-walk] .lab-sentence")
    assert (axe(page, "[data-part=walk]"), overflow(page)) == ([], 0)
