import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import domino_history as dh
from domino_history.records.samples import samples

CLIPBOARD = ["clipboard-read", "clipboard-write"]
PHONE = {"width": 320, "height": 640}
TOUCH = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
NO_STORAGE = "Object.defineProperty(window, 'sessionStorage', {get() { throw new Error('no storage') }})"
# Foster's example: 5-0 0-6 5-2 6-6 2-0 6-4 4-4 pass 4-0, and seat 1 wins 7 at the block.
FOSTER = "hand-foster-block"


def viewer_at(page, address):
    page.goto(address)
    hand = re.sub(r"(-\d)?-move-\d+(&.*)?$", "", address.partition("#")[2])
    return page.locator(f"#{hand} .dh-viewer")


def button(viewer, name):
    return viewer.get_by_role("button", name=name, exact=True)


def laid(viewer):
    return viewer.locator(".dh-cloth svg:visible > g:not([data-away])")


def pieces_of(viewer, seat):
    return viewer.locator(f"[data-seat='{seat}'] .dh-held:visible")


def current(viewer):
    return viewer.locator(".dh-frames li:visible")


def copied_link(viewer):
    viewer.get_by_role("link", name="Link to this move").click()
    expect(viewer.page.get_by_role("status").filter(has_text="Link copied")).to_be_in_viewport()
    return viewer.page.evaluate("navigator.clipboard.readText()")


def test_buttons_slider_and_move_list_step_through_a_hand_from_a_file(page, site):
    viewer = viewer_at(page, f"{(site / 'games/1914-block.html').as_uri()}#{FOSTER}")
    expect(laid(viewer)).to_have_count(0)
    button(viewer, "Next").click()
    expect(current(viewer)).to_contain_text("Seat 1 plays 5-0.")
    expect(viewer.get_by_role("status")).to_contain_text("Seat 1 plays 5-0. Foster teaches leading from length.")
    expect(pieces_of(viewer, 1)).to_have_accessible_name("5-4, 5-3, 5-2, 4-4, 4-0, 2-0")
    button(viewer, "Last").click()
    expect(laid(viewer)).to_have_count(8)
    expect(current(viewer).locator("tfoot td")).to_have_text(["7", "0"])
    expect(current(viewer).locator("tbody")).to_contain_text("Seat 2 still holds 24 pips")
    button(viewer, "Back").click()
    expect(current(viewer)).to_contain_text("Seat 2 passes.")
    expect(current(viewer).locator(".dh-rule .domino-cite")).to_contain_text("Foster")
    viewer.get_by_role("slider").fill("3")
    expect(laid(viewer)).to_have_count(3)
    viewer.get_by_role("button", name=re.compile("^6 6-4.*a turning point")).click()
    expect(viewer.get_by_role("slider")).to_have_value("6")
    button(viewer, "First").click()
    expect(current(viewer)).to_contain_text("Each player takes 7 pieces.")


def test_arrow_keys_belong_to_the_viewer_that_has_the_focus(page):
    viewer = viewer_at(page, f"games/1914-block.html#{FOSTER}")
    viewer.focus()
    for key, step in (
        ("ArrowRight", 1),
        ("ArrowRight", 2),
        ("ArrowLeft", 1),
        ("End", 9),
        ("ArrowRight", 9),
        ("Home", 0),
    ):
        page.keyboard.press(key)
        expect(viewer.get_by_role("slider")).to_have_value(str(step))
    viewer.get_by_role("slider").press("ArrowRight")
    expect(viewer.get_by_role("slider")).to_have_value("1")
    button(viewer, "1 5-0").press("ArrowRight")
    expect(button(viewer, "2 0-6")).to_be_focused()
    page.get_by_role("link", name="Download the record").press("End")
    expect(viewer.get_by_role("slider")).to_have_value("2")


def test_autoplay_runs_to_the_end_and_yields_to_the_reader(page):
    page.clock.install()
    viewer = viewer_at(page, f"games/1914-block.html#{FOSTER}")
    button(viewer, "Autoplay").click()
    button(viewer, "First").click()
    page.clock.run_for(120_000)
    expect(viewer.get_by_role("slider")).to_have_value("0")
    button(viewer, "Autoplay").click()
    page.clock.run_for(120_000)
    expect(viewer.get_by_role("slider")).to_have_value("9")
    expect(button(viewer, "Autoplay")).to_have_attribute("aria-pressed", "false")


def test_fosters_blunder_is_marked_unless_the_reader_takes_a_seat(page):
    viewer = viewer_at(page, f"games/1914-block.html#{FOSTER}-move-6")
    expect(viewer.locator(".dh-marked[aria-current=step]")).to_have_text("6 6-4")
    expect(viewer.get_by_role("button", name=re.compile("6 6-4 ?, a turning point"))).to_be_visible()
    expect(current(viewer).locator(".dh-turning-point")).to_be_visible()
    viewer.get_by_role("combobox").select_option("1")
    expect(viewer.locator(".dh-marked, .dh-turning-point:visible")).to_have_count(0)


def test_a_link_opens_any_move_of_any_hand(new_page):
    page = new_page(permissions=CLIPBOARD)
    viewer = viewer_at(page, "games/1762-cards.html#hand-1762-basket-2-move-4")
    expect(current(viewer)).to_contain_text("Hand 2, move 4")
    expect(viewer.locator(".dh-table:visible")).to_be_in_viewport()
    expect(viewer.get_by_role("img", name="The pool: 9 counters")).to_be_visible()
    button(viewer, "Last").click()
    expect(viewer.get_by_role("img", name="The pool is empty")).to_be_visible()
    expect(current(viewer_at(new_page(), copied_link(viewer)))).to_contain_text("Hand 2, move 18")


def test_without_a_clipboard_the_link_is_shown_to_be_copied(page):
    page.add_init_script("Object.defineProperty(navigator, 'clipboard', {})")
    shown = []
    page.on("dialog", lambda dialog: (shown.append(dialog.default_value), dialog.dismiss()))
    viewer_at(page, f"games/1914-block.html#{FOSTER}-move-6").get_by_role("link", name="Link to this move").click()
    assert shown == [page.url]
    expect(page.get_by_text("Link copied")).to_have_count(0)


def test_a_seat_sees_only_what_it_could_know(page):
    draw = next(event for event in samples()["modern-boneyard"].match.hands[0].events if event.kind == "drew")
    viewer = viewer_at(page, f"games/modern-draw.html#hand-modern-boneyard-move-{draw.step}")
    eyes, drawer, other = viewer.get_by_role("combobox"), draw.seat, 3 - draw.seat
    eyes.select_option(str(other))
    expect(current(viewer)).to_contain_text(f"Seat {drawer} draws a piece.")
    expect(pieces_of(viewer, drawer)).to_have_accessible_name(re.compile(r"^\d+ face down$"))
    expect(pieces_of(viewer, drawer).locator("g + g:visible")).to_have_count(0)
    expect(pieces_of(viewer, other).locator("g + g:visible").first).to_be_visible()
    viewer.get_by_label("Read all the notes").check()
    either_way = f"{draw.piece.high}-{draw.piece.low}|{draw.piece.low}-{draw.piece.high}"
    assert not re.search(either_way, viewer.aria_snapshot() + viewer.inner_text())
    eyes.select_option(str(drawer))
    expect(viewer.locator(".dh-current")).to_contain_text(f"Seat {drawer} draws {draw.piece}.")


def expect_seat_two(viewer, step):
    expect(viewer.get_by_role("combobox")).to_have_value("2")
    expect(viewer.get_by_role("slider")).to_have_value(str(step))
    expect(pieces_of(viewer, 1)).to_have_accessible_name(re.compile("face down"))
    expect(viewer.page.get_by_text(samples()["modern-boneyard"].record.about[:25])).to_be_hidden()


@pytest.mark.parametrize("script", ["", NO_STORAGE], ids=["storage", "no storage"])
def test_a_seats_view_outlasts_a_link_a_reload_and_a_visit_to_a_source(new_page, script):
    page = new_page(permissions=CLIPBOARD, allow="no storage")  # the theme's own script does not expect it
    page.add_init_script(script)
    viewer = viewer_at(page, "games/modern-draw.html#hand-modern-boneyard")
    viewer.get_by_role("combobox").select_option("2")
    button(viewer, "Next").click()
    assert page.url.endswith("games/modern-draw.html#hand-modern-boneyard-move-1&seat=2")
    expect_seat_two(viewer_at(new_page(), copied_link(viewer)), 1)
    page.reload()
    expect_seat_two(viewer, 1)
    for go_back in (page.go_back, page.locator(".domino-back-links a:visible").click):
        current(viewer).locator(".domino-cite").first.click()
        page.wait_for_url("**/catalogue/*")
        go_back()
        page.wait_for_url("**/games/modern-draw.html*")
        expect_seat_two(viewer, 1)


def test_a_seat_is_kept_while_the_address_names_something_else(page):
    viewer = viewer_at(page, "games/modern-draw.html#hand-modern-boneyard-move-0&seat=2")
    page.get_by_role("link", name="History", exact=True).click()
    page.reload()
    expect_seat_two(viewer, 0)
    viewer_at(page, "games/modern-draw.html#hand-modern-boneyard-move-3")
    expect(viewer.get_by_role("combobox")).to_have_value("0")
    viewer_at(page, "games/modern-draw.html#hand-modern-boneyard-move-3&seat=9")
    expect(viewer.get_by_role("combobox")).to_have_value("1")


def test_nothing_shows_before_the_script_has_run(page):
    page.route("**/viewer.js*", lambda route: route.fulfill(body="", content_type="text/javascript"))
    expect(viewer_at(page, "games/modern-draw.html#hand-modern-boneyard-move-1&seat=2")).to_be_hidden()


def test_the_address_catches_up_with_a_browser_that_refuses_a_change(page):
    viewer = viewer_at(page, f"games/1914-block.html#{FOSTER}")
    page.evaluate("() => { history.replaceState = () => { delete history.replaceState; throw new Error() } }")
    button(viewer, "Last").click()
    page.wait_for_url(f"**/games/1914-block.html#{FOSTER}-move-9")


def test_the_address_of_a_game_that_is_kept_nowhere_else_is_left_alone(page):
    viewer = viewer_at(page, f"games/1914-block.html#{FOSTER}")
    page.evaluate("history.replaceState(null, '', '#game=unsaved')")
    button(viewer, "Next").click()
    assert page.url.endswith("#game=unsaved")


@pytest.mark.parametrize(
    ("path", "name"), [("games/modern-draw", "modern-boneyard"), ("replays/modern-last-two", "modern-last-two")]
)
def test_no_step_tells_a_seat_of_a_hidden_piece_or_of_what_is_to_come(page, path, name):
    hand = samples()[name].match.hands[0]
    viewer, replay = viewer_at(page, f"{path}.html#hand-{name}-move-0&seat=2"), page.locator(f"#hand-{name}")
    viewer.get_by_label("Read all the notes").check()
    for step in range(len(hand.moves)):
        now = hand.at(step)
        known = {str(piece) for piece in (*now.holding(2), *(laid.piece for laid in now.line))}
        titles = replay.locator("[title]:visible").evaluate_all("all => all.map(each => each.title).join(' ')")
        told = re.findall(r"\b(\d)-(\d)\b", " ".join([replay.aria_snapshot(), replay.inner_text(), titles]))
        assert {"-".join(sorted(piece, reverse=True)) for piece in told} == known
        expect(viewer.get_by_role("slider")).to_have_attribute("max", str(step))
        expect(
            replay.locator(".dh-turning-point:visible, .dh-note:visible:has(summary + .dh-turning-point)")
        ).to_have_count(0)
        expect(replay.get_by_text("allow", exact=False).filter(visible=True, has_text="same deal")).to_have_count(0)
        room = pieces_of(viewer, 1).evaluate("row => [...row.children].filter(each => each.getClientRects()[0]).length")
        assert room == len(now.holding(1)) + sum(laid.seat == 1 for laid in now.line)
        if step == 1:
            piece, cloth = laid(viewer).bounding_box(), viewer.locator(".dh-cloth").bounding_box()
            assert piece["x"] + piece["width"] / 2 == pytest.approx(cloth["x"] + cloth["width"] / 2, abs=2)
        button(viewer, "Next").click()


@pytest.mark.parametrize(
    "address",
    [
        "games/1762-cards.html#hand-1762-basket-move-12",
        "games/1770-nines.html#hand-1770-forty-five-move-28",
        "games/modern-draw.html#hand-modern-boneyard-move-6&seat=2",
    ],
)
def test_next_stays_under_the_thumb(new_page, address):
    page = new_page(**TOUCH)
    viewer = viewer_at(page, address)
    start, box = int(viewer.get_by_role("slider").input_value()), button(viewer, "Next").bounding_box()
    for _ in range(8):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        assert button(viewer, "Next").bounding_box() == pytest.approx(box, abs=2)
    expect(viewer.get_by_role("slider")).to_have_value(str(start + 8))


def test_a_move_in_the_list_and_the_choice_of_seat_stay_under_the_thumb(new_page):
    viewer = viewer_at(new_page(**TOUCH), f"games/1914-block.html#{FOSTER}-move-5")
    chip, eyes = viewer.locator("[data-go='6']"), viewer.get_by_role("combobox")
    for control, use in ((chip, chip.tap), (eyes, lambda: eyes.select_option("1"))):
        control.evaluate("control => control.scrollIntoView({block: 'center'})")
        box = control.bounding_box()
        use()
        assert control.bounding_box() == pytest.approx(box, abs=2)


def test_a_link_to_a_move_shows_its_text_the_controls_and_the_line_on_a_phone(new_page):
    page = new_page(**TOUCH)
    page.goto("replays.html")
    for link in [each.get_attribute("href") for each in page.locator(".dh-gallery a").all()[::4]]:
        viewer = viewer_at(page, f"{link}-move-4")
        expect(current(viewer)).to_contain_text("move 4")
        for part in (".dh-cloth svg", ".dh-controls", ".dh-event"):
            box = viewer.locator(f"{part}:visible").bounding_box()
            assert 56 <= box["y"] <= 640 - box["height"], (link, part)  # the header is 56 pixels high


@pytest.mark.parametrize(
    ("address", "seat_two_is"),
    [
        ("games/1762-cards.html#hand-1762-basket", "beside seat 1, on the right"),
        ("replays/four-handed-block.html#hand-four-handed-block", "above seat 1"),
    ],
)
def test_play_goes_round_as_the_rules_say(page, address, seat_two_is):
    viewer = viewer_at(page, address)
    one, two = (pieces_of(viewer, seat).bounding_box() for seat in (1, 2))
    places = {(True, False): "beside seat 1, on the right", (False, True): "above seat 1"}
    assert places[two["x"] > one["x"], two["y"] < one["y"]] == seat_two_is


def test_without_javascript_the_last_position_and_the_moves_remain(new_page):
    viewer = viewer_at(new_page(java_script_enabled=False), f"games/1914-block.html#{FOSTER}")
    expect(laid(viewer)).to_have_count(8)
    expect(pieces_of(viewer, 1).locator("svg:visible")).to_have_count(2)
    expect(current(viewer)).to_have_count(10)
    expect(viewer.locator("tfoot")).to_be_visible()
    expect(viewer.get_by_role("button")).to_have_count(0)


def test_the_record_downloads_and_replays_to_the_same_score(page):
    page.goto("games/1914-block.html")
    with page.expect_download() as download:
        page.locator(f"#{FOSTER}").get_by_role("link", name="Download the record").click()
    assert dh.replay(Path(download.value.path())).totals == (7, 0)


def test_play_goes_on_from_the_move_shown(page):
    viewer = viewer_at(page, f"games/1914-block.html#{FOSTER}-move-5")
    viewer.get_by_role("link", name="Play on from here").click()
    table = page.locator("[data-domino-play]")
    expect(table).to_have_attribute("data-state", "your-turn", timeout=60_000)
    expect(table.locator(".dh-line:visible [data-step]")).to_have_count(5)


def test_a_hand_says_what_it_is_and_who_else_would_allow_it(page):
    page.goto("games/1914-block.html")
    expect(page.locator(f"#{FOSTER}")).to_contain_text("A printed example, from Foster")
    expect(page.locator(f"#{FOSTER}").get_by_role("link", name="(1801)")).to_be_visible()
    page.goto("games/1762-cards.html")
    expect(page.locator("#hand-1762-basket")).to_contain_text(re.compile("A constructed.*model-written", re.DOTALL))
    expect(page.locator("#hand-1762-basket")).to_contain_text("No other game in this book allows")


def test_the_index_leads_to_every_hand_and_loads_no_pyodide(page, site):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto("replays.html")
    links = page.locator(".dh-gallery a").evaluate_all("links => links.map(link => link.getAttribute('href'))")
    assert sorted(link.partition("#hand-")[2] for link in links) == sorted(samples())
    for name, _, anchor in (link.partition("#") for link in links):
        assert f'id="{anchor}-move-0"' in (site / name).read_text(encoding="utf-8")
    assert not [url for url in requests if "pyodide" in url]


def test_pieces_fade_in_unless_motion_is_reduced(new_page):
    for preference, duration in (("no-preference", "0.25s"), ("reduce", "0s")):
        viewer = viewer_at(new_page(reduced_motion=preference), "games/1762-cards.html#hand-1762-basket")
        expect(laid(viewer).first).to_have_css("transition-duration", duration)


@pytest.mark.parametrize("scheme", ["dark"])
def test_a_small_phone_has_legible_pieces_no_sideways_scroll_and_no_axe_violation(new_page, axe, overflow, scheme):
    page = new_page(viewport=PHONE, color_scheme=scheme)
    viewer = viewer_at(page, "games/1770-nines.html#hand-1770-forty-five")
    button(viewer, "Last").click()
    box = laid(viewer).last.bounding_box()
    assert min(box["width"], box["height"]) >= 18
    assert (overflow(page), axe(page, ".dh-replay")) == (0, [])
    viewer = viewer_at(page, f"games/1914-block.html#{FOSTER}-move-6")
    assert (overflow(page), axe(page, f"#{FOSTER}")) == (0, [])
    viewer.get_by_role("combobox").select_option("2")
    assert axe(page, f"#{FOSTER}") == []
    page.goto("replays.html")
    assert (overflow(page), axe(page, ".dh-gallery")) == (0, [])


def test_the_link_back_to_a_citation_in_a_replay_shows_it_on_a_phone(new_page):
    page = new_page(viewport={"width": 375, "height": 667})
    page.goto("games/1762-cards.html")
    cited = page.locator(".dh-frames .domino-cite[id]").first.get_attribute("id")
    page.goto("about.html")
    page.goto(f"games/1762-cards.html#{cited}")
    expect(page.locator(f"#{cited}")).to_be_in_viewport()
