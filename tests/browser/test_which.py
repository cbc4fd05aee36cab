""" "Which dominoes do you play?", on a phone in the dark."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}, "color_scheme": "dark", "has_touch": True}


def test_from_a_tap_before_the_engine_to_ones_own_game_in_the_laboratory(new_page, axe, overflow):
    page, held = new_page(**PHONE), []
    page.context.route("**/python.zip", lambda route: held.append(route))
    page.goto("index.html")
    with page.context.expect_event("request", lambda request: request.url.endswith("python.zip")):
        page.get_by_role("link", name="Eight questions").click()
    app, heading = page.locator("[data-app]"), page.locator("[data-app] h2")

    def press(name):
        app.get_by_role("link", name=name).press("Enter")

    expect(app.get_by_role("link", name="I don't know")).to_be_in_viewport(ratio=1)
    app.get_by_role("link", name="Pick up pieces until").tap()
    expect(app).to_have_attribute("data-state", "loading")
    held.pop().continue_()
    page.context.unroute("**/python.zip")
    expect(heading).to_contain_text("Question 2 of 8", timeout=60_000)
    assert page.url.endswith("#stuck=draw")

    press("Back")
    expect(heading).to_contain_text("Question 1 of 8")
    expect(heading).to_be_focused()
    app.get_by_text("Something else").press("Enter")
    assert (axe(page, "[data-app]"), overflow(page)) == ([], 0)
    app.get_by_role("spinbutton").fill("3")
    page.keyboard.press("Enter")
    for number in range(2, 9):
        expect(heading).to_contain_text(f"Question {number} of 8")
        press("I don't know")
    expect(heading).to_contain_text("Your game is nearest to")
    page.go_back()
    expect(heading).to_contain_text("Question 8 of 8")
    page.go_forward()
    expect(app.locator(".which-game").first).to_contain_text("Yours: Pick up at most 3 pieces")
    assert (axe(page, "[data-app]"), overflow(page)) == ([], 0)

    press("Play your game")
    page.wait_for_url("**/lab.html#*set=stuck=draw+up+to+3*")
    expect(page.locator("[data-domino-lab]")).to_be_visible()
