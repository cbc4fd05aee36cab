import random

import pytest
from playwright.sync_api import expect

from domino_history.rules import library
from domino_history.rules.comparison import Comparison

READ_TABLE = """rows => Object.fromEntries(rows.map(row => [row.dataset.rule, [...row.querySelectorAll("td")].map(
    cell => [cell.querySelector(".dh-brief")?.textContent ?? null, cell.dataset.verdict ?? "same"])]))"""


def explorer_at(page, address):
    page.goto(address)
    return page.locator(".dh-explorer")


def briefs(explorer, rule):
    return explorer.locator(f"[data-rule='{rule}'] .dh-brief")


def test_any_two_rulesets_compare_as_they_do_in_python(page):
    explorer = explorer_at(page, "compare.html")
    rulesets, chance = [ruleset for game in library.games() for ruleset in game.variations()], random.Random(0)
    for trial in range(20):
        pair, evidence_only = tuple(chance.sample(rulesets, 2)), trial % 2 == 1
        columns = ",".join("~".join([one.name, str(one.players), *one.readings]) for one in pair)
        page.goto(f"compare.html#compare={columns}{'&evidence=only' * evidence_only}")
        expect(explorer.get_by_label("Only what rests on evidence")).to_be_checked(checked=evidence_only)
        expected = {
            row.term.name: [
                [rule and rule.value.brief.replace("'", "’"), verdict]
                for rule, verdict in zip(row.cells, ("same", row.verdict), strict=True)
            ]
            for row in Comparison(pair, evidence_only).rows
        }
        assert explorer.locator("tbody tr").evaluate_all(READ_TABLE) == expected


def test_a_reader_chooses_games_and_readings_from_a_file_and_links_to_the_view(page, new_page, site):
    explorer = explorer_at(page, f"{(site / 'compare.html').as_uri()}#compare=1762-cards,1780-twenty-eight")
    expect(briefs(explorer, "stuck")).to_have_text(["Pass", "Pass"])
    explorer.get_by_label("Only differences").check()
    expect(briefs(explorer, "stuck")).to_have_count(0)
    explorer.get_by_label("Players and readings for game 2").select_option(label="2 players, free-lead")
    expect(briefs(explorer, "leader")).to_have_count(0)
    explorer.get_by_role("button", name="Add a game").click()
    expect(explorer.get_by_label("Game 3", exact=True)).to_be_focused()
    explorer.get_by_label("Game 3", exact=True).select_option("modern-draw")
    explorer.get_by_role("button", name="Remove game 1").click()
    expect(briefs(explorer, "leader")).to_have_text(["By lot", "The highest double"])
    link = explorer.get_by_role("link", name="Link to this view").evaluate("link => link.href")
    assert link == page.url
    again = explorer_at(new_page(), link)
    expect(again.locator("table")).to_have_text(explorer.locator("table").text_content())


def test_a_cell_opens_by_keyboard_and_leads_to_its_source(page):
    explorer = explorer_at(page, "compare.html#compare=1762-cards,modern-draw")
    cell, dialog = explorer.locator("[data-rule='stuck'] button").first, explorer.get_by_role("dialog")
    cell.press("ArrowRight")
    cell.press("Enter")
    expect(dialog).to_contain_text("whoever cannot passes")
    page.keyboard.press("Escape")
    expect(cell).to_be_focused()
    cell.click()
    dialog.get_by_role("button", name="Close").click()
    expect(dialog).to_be_hidden()
    cell.press("Enter")
    dialog.get_by_role("link", name="part 5, rule 7").click()
    page.wait_for_url("**/catalogue/lalanne-2025.html")
    page.go_back()
    page.reload()
    cell.click()
    dialog.get_by_role("link", name="See it in its chapter").click()
    expect(page.locator(":target")).to_contain_text("whoever cannot passes")


@pytest.mark.parametrize("fragment", ["compare=constructor,<b>,1762-cards~9&deal=__proto__", "compare=%", "deal="])
def test_a_damaged_link_gives_the_usual_view(page, fragment):
    explorer = explorer_at(page, f"compare.html#{fragment}")
    expect(briefs(explorer, "set")).to_have_count(4)
    expect(page.locator(".dh-moment")).to_contain_text("Unable to play")


def test_same_deal_loads_another_pair_from_a_file_and_links_to_it(page, new_page, site):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((site / "compare.html").as_uri())
    same = page.locator(".dh-same-deal")
    same.get_by_label("One game").select_option("modern-draw")
    same.get_by_label("Another").select_option("1762-cards")
    expect(same.get_by_role("status")).to_contain_text(
        "They part before the first move, over the rule “The first piece”"
    )
    expect(same.locator(".dh-fork strong")).to_contain_text(["turns up", "plays"])
    assert same.locator(".domino-cite").first.evaluate("link => link.href").endswith("/catalogue/lalanne-2025.html")
    expect(same.get_by_label("Another").locator("[value='1914-sebastopol']")).to_be_disabled()
    again = new_page()
    again.goto(page.url)
    expect(again.locator(".dh-moment")).to_contain_text("The first piece")
    assert not [url for url in requests if "pyodide" in url]


def test_a_pair_that_cannot_be_loaded_says_so(new_page):
    page = new_page(allow="Failed to load resource")
    page.route("**/same-deal/*", lambda route: route.abort())
    page.goto("compare.html#deal=1762-cards~modern-draw")
    expect(page.locator(".dh-parting")).to_contain_text("could not be loaded")


def test_without_javascript_one_pair_remains_and_no_dead_controls(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("compare.html")
    expect(page.locator(".dh-moment")).to_be_visible()
    expect(page.locator(".dh-explorer, .dh-same-deal").get_by_role("combobox")).to_have_count(0)


@pytest.mark.parametrize(("scheme", "width"), [("light", 320), ("dark", 320), ("light", 1280), ("dark", 1280)])
def test_twenty_columns_have_no_sideways_scroll_and_no_axe_violation(new_page, axe, overflow, scheme, width):
    page = new_page(viewport={"width": width, "height": 700}, color_scheme=scheme)
    explorer_at(page, f"compare.html#compare={','.join(library.names())}")
    assert overflow(page) == 0
    explorer = explorer_at(page, "compare.html#compare=1762-cards,1770-nines,modern-draw")
    assert axe(page, ".dh-explorer, .dh-same-deal") == []
    explorer.locator("td button").nth(1).click()
    assert axe(page, ".dh-explorer dialog") == []
