import random

import pytest
from playwright.sync_api import expect

from domino_history.rules import library
from domino_history.rules.comparison import Comparison, at_same_players

READ_TABLE = """rows => Object.fromEntries(rows.map(row => [row.dataset.rule, [...row.querySelectorAll("td")].map(
    cell => [cell.querySelector(".dh-brief")?.textContent ?? null, cell.dataset.verdict ?? "same"])]))"""


def explorer_at(page, address):
    page.goto(address)
    return page.locator(".dh-explorer")


def briefs(explorer, rule):
    return explorer.locator(f"[data-rule='{rule}'] .dh-brief")


def test_any_two_rulesets_compare_as_they_do_in_python(page):
    explorer = explorer_at(page, "compare.html")
    rulesets, rng = [ruleset for game in library.games() for ruleset in game.variations()], random.Random(0)
    for trial in range(20):
        pair, evidence_only = tuple(rng.sample(rulesets, 2)), trial % 2 == 1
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


def test_games_take_the_same_number_of_players_as_they_do_in_python(page):
    explorer, rng = page.locator(".dh-explorer"), random.Random(0)
    for size in (2, 3, 4) * 5:
        games = rng.sample(library.games(), size)
        page.goto(f"compare.html#compare={','.join(game.name for game in games)}")
        rulesets = at_same_players(games)
        expect(explorer.locator("thead a + small")).to_have_text([f"{one.players} players" for one in rulesets])
        expect(explorer.get_by_role("status")).to_contain_text(Comparison(rulesets).caveat or "For ")


def test_five_pieces_in_1762_and_seven_today_are_no_documented_change(page):
    explorer = explorer_at(page, "compare.html#compare=1762-cards,modern-draw")
    expect(briefs(explorer, "deal")).to_have_text(["5 each", "5 each"])
    explorer.get_by_label("Players in game 2").select_option(label="2 players")
    expect(explorer.locator("[data-rule='deal'] small")).to_have_text("tied to the number of players")


def test_a_gap_is_laid_to_the_game_that_has_it(page):
    for games, phrase in ("1762-cards,1801-strutt", "this game"), ("1801-strutt,1762-cards", "the other game"):
        explorer = explorer_at(page, f"compare.html#compare={games}")
        expect(explorer.locator("[data-verdict='gap'] small").first).to_have_text(
            f"from a gap that we filled, in {phrase} only"
        )


def test_a_reader_chooses_games_and_readings_from_a_file_and_links_to_the_view(page, new_page, site):
    explorer = explorer_at(page, f"{(site / 'compare.html').as_uri()}#compare=1762-cards,1780-twenty-eight")
    expect(briefs(explorer, "stuck")).to_have_text(["Pass", "Pass"])
    explorer.get_by_label("Only differences").check()
    expect(briefs(explorer, "stuck")).to_have_count(0)
    explorer.get_by_text("Readings: 0 of").last.click()
    explorer.get_by_label(library.game("1780-twenty-eight").readings["free-lead"].summary).check()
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


def test_readings_are_chosen_by_their_words_and_give_way_where_they_cannot_go_together(page):
    explorer = explorer_at(page, "compare.html#compare=modern-dominican,modern-mexican-train~2")

    def reading(game, name):
        return explorer.get_by_label(library.game(game).readings[name].summary)

    for fold in explorer.locator(".dh-readings summary").all():
        fold.click()
    reading("modern-dominican", "blocker").check()
    reading("modern-dominican", "lightest-player").press("Space")
    expect(reading("modern-dominican", "lightest-player")).to_be_focused()
    expect(reading("modern-dominican", "blocker")).not_to_be_checked()
    reading("modern-mexican-train", "fifteen-each").check()
    expect(explorer.locator("thead a + small")).to_have_text(
        ["4 players, “lightest player”", "4 players, “fifteen each”"]
    )
    explorer.get_by_label("Players in game 2").select_option("8")
    expect(briefs(explorer, "deal")).to_have_text(["7 each", "10 each"])
    assert "compare=modern-dominican~4~lightest-player,modern-mexican-train~8" in page.url


def test_an_optional_rule_has_a_row_only_if_a_compared_game_has_it(page):
    explorer = explorer_at(page, "compare.html#compare=1762-cards,modern-latin")
    expect(briefs(explorer, "set")).to_have_count(2)
    expect(explorer.locator("[data-rule$='-bonus']")).to_have_count(0)
    explorer.get_by_label("Game 1", exact=True).select_option("modern-quinientos")
    expect(explorer.locator("[data-rule$='-bonus']")).to_have_count(3)


def test_an_optional_rule_that_a_game_lacks_is_no_gap(page):
    row = explorer_at(page, "compare.html#compare=modern-quinientos,modern-latin").locator("[data-rule='piece-bonus']")
    expect(row.locator("td").last).to_have_text("No bonus not mentioned an extra rule, in the other game only")


def test_many_games_are_grouped_by_value_as_in_python_and_each_can_be_changed(page):
    explorer = explorer_at(page, "compare.html#compare=1762-cards,modern-draw")
    explorer.get_by_role("button", name=f"All {len(library.names())} games").click()
    rows = Comparison(at_same_players(library.games())).rows
    expect(explorer.locator("tbody tr")).to_have_count(len(rows))
    for row in rows:
        assert briefs(explorer, row.term.name).count() == len({rule.value.meaning for rule in row.cells if rule})
    passing = [rule for row in rows for rule in row.cells if rule and (rule.name, str(rule.value)) == ("stuck", "pass")]
    group = explorer.locator("[data-rule='stuck'] button").first
    expect(group).to_have_text(f"Pass {len(passing)} games, {sum(rule.is_evidence for rule in passing)} on evidence")
    group.click()
    expect(explorer.get_by_role("dialog").get_by_role("listitem")).to_have_count(len(passing))
    page.keyboard.press("Escape")
    explorer.get_by_label("Change or remove one of").select_option(label="Strutt’s Domino (1801), 4 players")
    explorer.get_by_role("button", name="Remove game").click()
    assert [name for name in library.names() if name not in page.url] == ["1801-strutt"]
    group.click()
    explorer.get_by_role("dialog").get_by_role("link").first.click()
    expect(page.locator(":target")).to_contain_text("whoever cannot passes")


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
    dialog.get_by_role("link", name="See it on the game").click()
    expect(page.locator(":target")).to_contain_text("whoever cannot passes")


@pytest.mark.parametrize(
    ("fragment", "notices"),
    [("compare=constructor,<b>,1762-cards~9&deal=__proto__", 2), ("compare=%", 1), ("deal=", 0)],
)
def test_a_damaged_link_gives_the_usual_view_and_says_so(page, fragment, notices):
    explorer = explorer_at(page, f"compare.html#{fragment}")
    expect(briefs(explorer, "set")).to_have_count(4)
    expect(page.locator(".dh-headline")).to_contain_text("Unable to play")
    expect(page.locator(".dh-notice:visible")).to_have_count(notices)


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
    expect(same.locator(".dh-outcome strong")).to_contain_text(["No piece is turned up", "turns up"])
    assert same.locator(".domino-cite").last.evaluate("link => link.href").endswith("/catalogue/lalanne-2025.html")
    expect(same.locator("optgroup[label^='Cannot'] [value='1914-sebastopol']")).to_have_count(1)
    again = new_page()
    again.goto(page.url)
    expect(again.locator(".dh-headline")).to_contain_text("The first piece")
    assert not [url for url in requests if "pyodide" in url]


def test_the_last_pair_is_gone_while_the_next_loads(page):
    held = []
    page.route("**/same-deal/*", lambda route: held.append(route))
    page.goto("compare.html")
    with page.expect_request("**/same-deal/*"):
        page.get_by_label("One game").select_option("1914-draw")
    expect(page.locator(".dh-divergences")).to_have_text("Loading this pair…")
    page.unroute("**/same-deal/*")  # which lets the request go on
    expect(page.locator(".dh-headline")).to_contain_text("They part at move 1")


def test_a_reversed_pair_is_shown_in_the_order_asked_for(page):
    page.goto("compare.html#deal=modern-draw~1914-muggins")
    expect(page.get_by_label("One game")).to_have_value("modern-draw")
    expect(page.get_by_label("Another game")).to_have_value("1914-muggins")
    expect(page.locator(".dh-outcome strong")).to_contain_text(["The move scores nothing", "scores 5 points"])


def test_an_impossible_pair_says_why(page):
    page.goto("compare.html#deal=1762-cards~1914-draw")
    expect(page.get_by_label("Another game")).to_have_value("1914-draw")
    expect(page.locator(".dh-divergences p")).to_contain_text(
        ["cannot share", "5 each to 4 players", "7 each to 2 players"]
    )
    page.get_by_label("Another game").select_option("1762-cards")
    expect(page.locator(".dh-divergences")).to_contain_text("the same game twice")


def test_a_pair_that_was_not_played_says_so_and_the_most_alike_head_the_list(page):
    page.goto("compare.html#deal=modern-latin~modern-gaple")
    expect(page.locator(".dh-divergences")).to_contain_text("was not played")
    expect(page.locator(".dh-same-deal optgroup").first.locator("[value='modern-spanish']")).to_have_count(1)


def test_partners_have_their_score(page):
    page.goto("compare.html#deal=1780-piquet-voleur~1801-strutt")
    expect(page.locator(".dh-endings > div")).to_contain_text(["seats 1 and 3 have 0", "seat 1 has 0"])


def test_a_link_is_copied_and_confirmed(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    for name, fragment in (("view", "compare=1762-cards,1801-strutt"), ("pair", "deal=modern-draw~1914-draw")):
        page.goto(f"compare.html#{fragment}")
        page.reload()
        page.get_by_role("link", name=f"Link to this {name}").click()
        expect(page.get_by_text("Link copied")).to_be_visible()
        assert page.evaluate("navigator.clipboard.readText()") == page.url


@pytest.mark.parametrize(("width", "table"), [(360, "#side-by-side table"), (1280, ".dh-explorer table")])
def test_the_column_names_stay_in_sight_over_their_columns(new_page, width, table):
    page = new_page(viewport={"width": width, "height": 640})
    page.goto("compare.html")
    cell, heading = page.locator(f"{table} td").last, page.locator(f"{table} thead th").last
    cell.evaluate("cell => cell.scrollIntoView({block: 'end'})")
    expect(cell).to_be_in_viewport()
    expect(heading).to_be_in_viewport(ratio=0.95)
    assert heading.bounding_box()["x"] == cell.bounding_box()["x"]
    assert heading.evaluate("""heading => {
        const {x, y} = heading.getBoundingClientRect();
        return heading.contains(document.elementFromPoint(x + 5, y + 5));
    }""")


def test_a_pair_that_cannot_be_loaded_says_so(new_page):
    page = new_page(allow="Failed to load resource")
    page.route("**/same-deal/*", lambda route: route.abort())
    page.goto("compare.html#deal=1762-cards~modern-draw")
    expect(page.locator(".dh-divergences")).to_contain_text("could not be loaded")


def test_without_javascript_one_pair_remains_and_no_dead_controls(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("compare.html")
    expect(page.locator(".dh-headline")).to_be_visible()
    expect(page.locator(".dh-explorer, .dh-same-deal").get_by_role("combobox")).to_have_count(0)


@pytest.mark.parametrize(("scheme", "width"), [("dark", 320), ("light", 1280)])
def test_every_game_at_once_has_no_sideways_scroll_and_no_axe_violation(new_page, axe, overflow, scheme, width):
    page = new_page(viewport={"width": width, "height": 700}, color_scheme=scheme)
    explorer_at(page, f"compare.html#compare={','.join(library.names())}")
    assert (overflow(page), axe(page, ".dh-explorer")) == (0, [])
    explorer = explorer_at(page, "compare.html#compare=1762-cards,1770-nines,modern-draw")
    assert axe(page, ".dh-explorer, .dh-same-deal") == []
    explorer.locator("td button").nth(1).click()
    assert axe(page, ".dh-explorer dialog") == []
