"""The viewer at tables with rows, crowded seats, discards and bonuses."""

import re

import pytest
from playwright.sync_api import expect

from domino_history.records.samples import samples
from tests.browser.test_viewer import TOUCH, button, current, pieces_of, viewer_at

TRAINS, FEET, DISCARDS = "modern-mexican-train-marked", "modern-chicken-foot-fives", "modern-jie-long-settlement"


@pytest.fixture
def replay(new_page, site):
    """Opens a sample hand on whichever page has it."""

    def open_at(name, place, **options):
        chapters = (path for folder in ("games", "replays") for path in (site / folder).iterdir())
        pages = (path for path in chapters if f'id="hand-{name}"' in path.read_text(encoding="utf-8"))
        return viewer_at(new_page(**options), f"{next(pages).relative_to(site).as_posix()}#hand-{name}-{place}")

    return open_at


@pytest.mark.parametrize(("name", "options"), [(TRAINS, TOUCH), (FEET, {})], ids=["phone", "desktop"])
def test_the_rows_show_the_ends_the_markers_and_what_is_owed_at_every_step(replay, name, options):
    hand, viewer = samples()[name].match.hands[0], replay(name, "move-0", **options)
    for step in range(len(hand.moves)):
        now = hand.at(step)
        ends = viewer.locator(".dh-cloth [data-end]:visible").evaluate_all(
            "all => all.map(({dataset, textContent}) => [+dataset.end, +textContent, 'owed' in dataset])"
        )
        assert sorted(ends) == [[end.end, end.number, end.is_owed] for end in now.ends]
        assert viewer.locator(".dh-marker:visible").count() == len(now.marked)
        viewer.press("ArrowRight")


def test_a_phone_shows_the_pieces_of_the_seat_to_move_or_of_one_that_is_tapped(replay):
    hand, viewer = samples()[FEET].match.hands[0], replay(FEET, "move-0", **TOUCH)
    rack = viewer.locator(".dh-rack .dh-held")
    expect(viewer.locator(".dh-held:visible")).to_have_count(1)
    expect(rack).to_have_accessible_name(re.compile("9-9"))
    expect(rack.locator(".dh-taken")).to_have_count(2)
    button(viewer, "Show the pieces of Seat 3").tap()
    button(viewer, "Next").tap()
    expect(rack.locator("svg:visible")).to_have_count(len(hand.at(1).holding(3)))
    expect(viewer.locator("[data-seat='2']")).to_contain_text(f"holds {len(hand.at(1).holding(2))}")
    viewer.get_by_role("combobox").select_option("1")
    expect(viewer.locator(".dh-rack b")).to_have_text("Seat 1")
    button(viewer, "Show the pieces of Seat 3").tap()
    expect(rack).to_have_accessible_name(re.compile(r"^\d+ face down$"))
    expect(rack.locator("g + g:visible")).to_have_count(0)


def test_a_discard_is_hidden_from_the_other_seats(replay):
    viewer = replay(DISCARDS, "move-8")
    expect(current(viewer)).to_contain_text("Seat 1 discards 1-1 face down.")
    expect(pieces_of(viewer, 1)).to_have_accessible_name(re.compile("; discarded: 1-1$"))
    expect(viewer.locator("[aria-current=step]")).to_have_text("8 ↓1-1")
    viewer.get_by_role("combobox").select_option("2")
    expect(current(viewer)).to_contain_text("Seat 1 discards a piece face down.")
    expect(pieces_of(viewer, 1)).to_have_accessible_name(re.compile("; discarded: 1 face down$"))
    expect(pieces_of(viewer, 1).locator(".dh-discarded > g:visible")).to_have_count(1)
    expect(pieces_of(viewer, 1).locator("g + g:visible")).to_have_count(0)
    expect(viewer.locator("[aria-current=step]")).to_have_text("8 ↓?")
    assert "1-1" not in viewer.locator("[aria-current=step]").get_attribute("title")
    button(viewer, "Back").click()
    expect(viewer.locator(".dh-discarded")).to_have_count(0)


def test_a_bonus_shows_at_the_seats_that_earn_it_for_that_move_alone(replay):
    viewer = replay("modern-dominican-three-bonuses", "move-24")
    expect(viewer.locator(".dh-gain:visible")).to_have_text(["+25", "+25"])
    button(viewer, "Back").click()
    expect(viewer.locator(".dh-gain:visible")).to_have_count(0)


@pytest.mark.parametrize(
    ("name", "place", "scheme"),
    [(TRAINS, "move-22", "dark"), (FEET, "move-26", "light"), (DISCARDS, "move-13", "dark")],
)
def test_a_phone_has_no_sideways_scroll_and_no_axe_violation(replay, axe, overflow, name, place, scheme):
    page = replay(name, place, color_scheme=scheme, **TOUCH).page
    assert (overflow(page), axe(page, f"#hand-{name}")) == (0, [])
