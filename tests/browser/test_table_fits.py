"""Everything needed for a move is in view at once, on a small phone, whatever the game and however it stands."""

import random
from itertools import count

import pytest

from domino_history.engine import DRAW, Match
from domino_history.play.session import Session
from domino_history.rules import library
from domino_history.web.controller import TableController
from domino_history.web.storage.links import fragment
from domino_history.web.storage.saved import SavedGame
from tests.browser.tables import PHONE, SIDEWAYS, settled

OPENED = count()

# Returns what is wrong. A part is in view if it is inside the screen, and nothing else is drawn over it.
MEASURE = """async () => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const all = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.getClientRects().length);
  const faults = [];
  const check = (selector, least = 0, within = ".play-frame") => {
    for (const one of all(selector)) {
      const box = one.getBoundingClientRect();
      const outer = one.closest(within).getBoundingClientRect();
      const inside = (left, top, right, bottom) =>
        box.left >= left - 1 && box.top >= top - 1 && box.right <= right + 1 && box.bottom <= bottom + 1;
      const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      const size = Math.min(box.width, box.height);
      if (!inside(0, 0, innerWidth, innerHeight)) faults.push(`${selector} is off the screen`);
      if (!inside(outer.left, outer.top, outer.right, outer.bottom)) faults.push(`${selector} leaves ${within}`);
      if (!one.contains(top) && !top?.closest(".play-place, .play-connector")) faults.push(`${selector} is covered`);
      if (size < least) faults.push(`${selector} is ${size.toFixed(1)} px`);
    }
  };
  check(".play-seat, .play-near, .play-pool, .play-stock, [data-part=sums] li", 0, ".play-cloth");
  check(".play-seat .play-name > *, .play-seat .dh-pieces", 0, ".play-seat");
  check(".dh-line [data-step]", 9, "[data-part=line]");
  check(".play-place", 43.9, "[data-part=line]");
  check(".play-piece", 20, "[data-part=pieces]");
  check(".play-cloth p", 0, "[data-part]");
  check("[data-part=prompt] button, [data-part=refusal] button, [data-part=tools] button", 43.9);
  const places = all(".play-place").map((one) => one.getBoundingClientRect());
  const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  if (places.some((a, at) => places.slice(0, at).some((b) => meet(a, b)))) faults.push("two places overlap");
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return [...new Set(faults)];
}"""


def positions(ruleset):
    """Every position of some hands, in half of which the players draw whenever they may."""
    for seed in range(12):
        hand, chance = Match(ruleset, seed).deal(), random.Random(seed)
        while not hand.over:
            yield hand.at(len(hand.moves))
            hand.play(DRAW if seed % 2 and DRAW in hand.legal_moves else chance.choice(hand.legal_moves))
        yield hand


def table_at(hand):
    match = Match(hand.ruleset, next(OPENED))
    match.hands.append(hand)
    return TableController(Session(match, [hand.turn]))


def hardest(ruleset):
    """The positions that need most room, each with the piece to pick, if any, and what then shows."""
    tables = [table_at(hand) for hand in positions(ruleset)]
    picks = [(len(t.placements(p)), len(t.session.hand.line), t, p) for t in tables for p in held(t) if t.moves]
    yield max(tables, key=lambda t: len(held(t))), None, ".play-pieces"
    for ending in ("out", "blocked"):
        if ended := [t for t in tables if t.session.hand.outcome.ending == ending]:
            yield max(ended, key=lambda t: len(t.session.hand.line)), None, ".play-result"
    if asking := [pick for pick in picks if pick[0] > 1]:
        yield *max(asking, key=lambda pick: pick[:2])[2:], ".play-place"
    refused = [pick for pick in picks if pick[0] == 0]
    for choose in (min, max):
        yield *choose(refused, key=lambda pick: pick[1])[2:], "[data-part=refusal] p"


def held(table):
    return table.session.hand.holding(table.seat)


def show(page, table):
    page.evaluate("link => { localStorage.clear(); location.hash = link }", fragment(SavedGame.of(table.session)))
    page.wait_for_function("!location.hash")
    settled(page)


def rulesets():
    for game in library.games():
        yield from map(game.ruleset, game.player_counts)
    yield library.game("1914-muggins").ruleset(4, ["spinner"])


@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_every_game_fits_a_phone(visit, screen):
    page = visit(reduced_motion="reduce", **screen)
    settled(page)
    faults = []
    for ruleset in rulesets():
        for table, piece, shows in hardest(ruleset):
            show(page, table)
            if piece:
                page.tap(f"[data-do=pick][data-value='{piece.code}']")
            page.wait_for_selector(shows)
            page.wait_for_selector(".play-shield", state="detached")
            faults += [f"{ruleset.label}, with {shows}: {fault}" for fault in page.evaluate(MEASURE)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_a_chapters_table_comes_into_view_and_opens_its_panels_there(visit, screen):
    page = visit("1770.html#play-1770-nines", reduced_motion="reduce", **screen)
    settled(page)
    assert page.evaluate(MEASURE) == []
    for name in ("scores", "rules", "menu"):
        page.tap(f"[data-value={name}]")
        page.wait_for_selector(f"[data-value={name}][aria-expanded=true]")
        box = page.locator("[data-part=panel]").bounding_box()
        assert 0 <= box["y"] < box["y"] + 250 < box["y"] + box["height"] <= screen["viewport"]["height"]


@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
@pytest.mark.parametrize(("name", "players"), [("modern-draw", 2), ("1914-muggins", 4)])
def test_a_passed_round_hand_fits_at_every_step_with_its_hints(visit, screen, name, players):
    session = Session(Match(library.game(name).ruleset(players), seed=1), range(1, players + 1))
    page = visit(f"play.html{fragment(SavedGame.of(session))}", reduced_motion="reduce", **screen)
    while settled(page) == "your-turn":
        if page.locator("button.play-piece").count() and not page.locator(".play-place").count():
            page.tap("[data-do=hint]")
            page.wait_for_selector("[data-hinted]")
        page.wait_for_selector(".play-shield", state="detached")
        assert page.evaluate(MEASURE) == []
        page.locator("[data-move]").first.tap()
