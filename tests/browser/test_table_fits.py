"""Everything needed for a move is in view at once, on a small phone, whatever the game and however it stands."""

import random
from collections import Counter
from itertools import count
from typing import NamedTuple

import pytest

from domino_history.engine import DRAW, Hand, Match, Piece
from domino_history.engine.encoding import encode
from domino_history.play.session import Session
from domino_history.rules import library
from domino_history.web.storage.links import fragment
from domino_history.web.storage.saved import SavedGame
from tests.browser.tables import PHONE, SIDEWAYS, settled

pytestmark = pytest.mark.in_cpython

OPENED = count()
MOST_IN_VIEW = 32
"""Of a player's own pieces. Any more may have to be scrolled to."""

# Returns what is wrong. A part is in view if it is inside the screen, and nothing else is drawn over it.
MEASURE = """async () => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const all = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.getClientRects().length);
  const [faults, sideways] = [[], innerWidth > innerHeight];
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
  check(".play-seat, .play-near, .play-pool, .play-stock, .play-whole, .play-discards", 0, ".play-cloth");
  check("[data-part=news] li", 0, ".play-cloth");
  check("[data-part=progress]", 0, ".play-head");
  check(".play-seat :is(.play-name > *, .dh-pieces, .play-held)", 0, ".play-seat");
  check(".play-train", 43.9, "[data-part=line]");
  check(".play-owner, .play-track > :first-child", 0, ".play-train");
  check(".play-track > :first-child", 18, ".play-track");
  check(".dh-line [data-step]", 9, "[data-part=line]");
  check(".play-place", 43.9, "[data-part=line]");
  check(".play-piece", sideways ? 35 : 41, "[data-part=pieces]");
  check("[data-part=prompt] p, [data-part=refusal] > div", 0, "[data-part]"); // a long rule may scroll
  check("[data-part=prompt] button, [data-part=refusal] button, [data-part=tools] button", 43.9);
  const places = all(".play-place").map((one) => one.getBoundingClientRect());
  const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  if (places.some((a, at) => places.slice(0, at).some((b) => meet(a, b)))) faults.push("two places overlap");
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return [...new Set(faults)];
}"""


def positions(ruleset):
    """Every position of some hands, in half of which the players draw whenever they may."""
    for seed in range(4 if ruleset.set_size > 50 else 12):
        hand, chance = Match(ruleset, seed).deal(), random.Random(seed)
        while not hand.over:
            ways = Counter(move.piece for move in hand.legal_moves)
            held = hand.holding(hand.turn)
            yield Position(hand, len(hand.moves), len(hand.line), {piece: ways[piece] for piece in held})
            hand.play(DRAW if seed % 2 and DRAW in hand.legal_moves else chance.choice(hand.legal_moves))
        yield Position(hand, len(hand.moves), len(hand.line), {})


class Position(NamedTuple):
    hand: Hand
    step: int
    laid: int
    ways: dict[Piece, int]
    """In how many ways each piece of the seat to move can go."""

    @property
    def session(self):
        match = Match(self.hand.ruleset, next(OPENED))
        match.hands.append(self.hand.at(self.step))
        return Session(match, [match.hands[0].turn])


def hardest(ruleset):
    """The positions that need most room, each with the piece to pick, if any, and what then shows."""
    every = [at for at in positions(ruleset) if len(at.ways) <= MOST_IN_VIEW]
    picks = [(ways, at.laid, at, piece) for at in every for piece, ways in at.ways.items() if len(at.ways) > 1]
    yield max(every, key=lambda at: (len(at.ways), at.laid)), None, ".play-pieces"
    for ending in ("out", "blocked"):
        if ended := [at for at in every if not at.ways and at.hand.outcome.ending == ending]:
            yield max(ended, key=lambda at: at.laid), None, ".play-result"
    if asking := [pick for pick in picks if pick[0] > 1]:
        yield *max(asking, key=lambda pick: pick[:2])[2:], ".play-place"
    refused = [pick for pick in picks if pick[0] == 0]
    for choose in (min, max):
        yield *choose(refused, key=lambda pick: pick[1])[2:], "[data-part=refusal] p"


def show(page, session):
    page.evaluate("link => { localStorage.clear(); location.hash = link }", fragment(SavedGame.of(session)))
    page.wait_for_function("!location.hash")
    settled(page)


def rulesets():
    """Each game with its fewest and most players, less those that need the same room as one before."""
    games = ((game, sorted(game.player_counts)) for game in library.games())
    every = [game.ruleset(counts[index]) for game, counts in games for index in (0, -1)]
    every.append(library.game("1914-muggins").ruleset(4, ["spinner"]))
    return {room(ruleset): ruleset for ruleset in every}.values()


def room(ruleset):
    """What bears on how much the table must show."""
    words = (ruleset.values[name].word for name in ("ends", "later-doubles", "stuck", "wild"))
    return ruleset.players, ruleset.set_size // 10, ruleset.in_counters, bool(encode(ruleset).play_scoring), *words


@pytest.mark.parametrize(("screen", "every"), [(PHONE, 1), (SIDEWAYS, 4)], ids=["upright", "sideways"])
def test_every_game_fits_a_phone(visit, screen, every):
    page = visit(reduced_motion="reduce", **screen)
    settled(page)
    faults = []
    for ruleset in sorted(rulesets(), key=room, reverse=True)[::every]:  # from the most players down
        for position, piece, shows in hardest(ruleset):
            show(page, position.session)
            if piece:
                page.dispatch_event(f"[data-do=pick][data-value='{piece.code}']", "click")
            page.wait_for_selector(shows)
            page.wait_for_selector(".play-shield", state="detached")
            faults += [f"{ruleset.label}, with {shows}: {fault}" for fault in page.evaluate(MEASURE)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_a_chapters_table_comes_into_view_and_opens_its_panels_there(visit, screen):
    page = visit("games/1770-nines.html#play-1770-nines", reduced_motion="reduce", **screen)
    settled(page)
    assert page.evaluate(MEASURE) == []
    for name in ("scores", "rules", "menu"):
        page.tap(f"[data-value={name}]")
        page.wait_for_selector(f"[data-value={name}][aria-expanded=true]")
        box = page.locator("[data-part=panel]").bounding_box()
        assert 0 <= box["y"] < box["y"] + 250 < box["y"] + box["height"] <= screen["viewport"]["height"]


@pytest.mark.parametrize(
    ("name", "players", "screen"),
    [("modern-draw", 2, PHONE), ("modern-jie-long", 4, SIDEWAYS)],
)
def test_a_passed_round_hand_fits_at_every_step_with_its_hints(visit, screen, name, players):
    session = Session(Match(library.game(name).ruleset(players), seed=1), range(1, players + 1))
    page = visit(f"play.html{fragment(SavedGame.of(session))}", reduced_motion="reduce", **screen)
    while settled(page) == "your-turn":
        if page.locator("button.play-piece").count() and not page.locator("[data-chosen]").count():
            page.dispatch_event("[data-do=hint]", "click")
            page.wait_for_selector("[data-hinted]")
        page.wait_for_selector(".play-shield", state="detached")
        assert page.evaluate(MEASURE) == []
        page.locator("[data-move]").first.tap(force=True)  # it has just been measured
