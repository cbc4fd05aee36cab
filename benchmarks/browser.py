"""How soon the play table is drawn, is ready and answers: `python -m benchmarks.browser [SITE]`."""

import shutil
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.rows import HEADING, Row
from domino_history.site.build import build
from domino_history.site.serve import server_for

COLD_STARTS = 5
GAMES = ("1762-cards", "1770-nines", "1914-sebastopol", "1914-matadore", "modern-draw")

# Each clock stops in the frame that shows the result.
CLOCKS = """
window.clocks = { moves: [] };
const shown = (note) => requestAnimationFrame(() => note(performance.now()));
new MutationObserver(() => {
  if (document.querySelector("[data-part=pieces] svg")) shown((now) => (clocks.drawn ??= now));
  if (document.querySelector("[data-state=your-turn]")) shown((now) => (clocks.ready ??= now));
}).observe(document, { subtree: true, childList: true, attributes: true });
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  const [start, { action }] = [performance.now(), JSON.parse(message.request)];
  this.addEventListener("message", () => shown((now) => clocks.moves.push([action, now - start])), { once: true });
  post.call(this, message);
};
const wait = setTimeout;
window.setTimeout = (then, ms, ...rest) => wait(then, ms < 1000 ? Math.min(ms, 50) : ms, ...rest);
"""


@contextmanager
def served(site: str | None) -> Iterator[str]:
    """The address of a built site, or of one that is built now."""
    with TemporaryDirectory() as scratch, server_for(Path(site) if site else build(Path(scratch, "site"))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


def is_my_turn(page: Page) -> bool:
    page.wait_for_selector("[data-state=your-turn], [data-state=hand-over]")
    return page.is_visible("[data-state=your-turn]")


def cold(browser: Browser, address: str) -> Page:
    page = browser.new_page(viewport={"width": 375, "height": 812})
    page.add_init_script(CLOCKS)
    page.goto(f"{address}play.html")
    page.wait_for_function("clocks.ready")
    return page


def play_against_experts(page: Page, game: str) -> None:
    page.select_option("[data-do=switch]", game)
    page.wait_for_selector(f'[data-domino-play="{game}"]')
    for control in ("[data-value=menu]", "[value=expert]", "[data-do=start]"):
        page.click(control)
    page.wait_for_selector(".play form", state="detached")
    while is_my_turn(page):
        page.locator("[data-move]").first.click()


def first_verdict(page: Page) -> float:
    """Milliseconds from asking for the review of the hand that has ended."""
    started = perf_counter()
    page.click("[data-value=review]")
    page.wait_for_selector(".review-detail, [data-review=done]")
    taken = 1000 * (perf_counter() - started)
    page.click("[data-value=review]")
    return taken


def rows(site: str | None = None) -> Iterator[Row]:
    times: dict[str, list[float]] = {"table drawn": [], "ready for the first move, cold": []}
    with served(site) as address:
        for _ in range(COLD_STARTS):
            with chromium() as browser:  # a new one each time, so that it has compiled and cached nothing
                clocks = cold(browser, address).evaluate("clocks")
            for found, name in zip(times.values(), ("drawn", "ready"), strict=True):
                found.append(clocks[name])
        with chromium() as browser:
            page = cold(browser, address)
            moves, verdicts = [], []
            for game in GAMES:
                play_against_experts(page, game)
                moves += page.evaluate("clocks.moves")
                verdicts.append(first_verdict(page))
                page.wait_for_selector(".review", state="detached")
                page.evaluate("clocks.moves = []")
    times["the reader's move"] = [time for action, time in moves if action in ("pick", "play")]
    times["an expert bot's move"] = [time for action, time in moves if action == "advance"]
    times["a review's first verdict"] = verdicts
    for (name, found), target in zip(times.items(), (1000, 5000, 100, 100, 2000), strict=True):
        measured = f"{median(found):,.0f} ms; the worst of {len(found)}, {max(found):,.0f}"
        yield Row(f"Browser: {name}", measured, "", f"{target:,} ms", max(found) <= target)


if __name__ == "__main__":
    print(HEADING, *rows(*sys.argv[1:]), sep="\n")
