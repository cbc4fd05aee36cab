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

from benchmarks.line import SlowLine
from benchmarks.rows import HEADING, Row
from domino_history.site.build import build
from domino_history.site.serve import server_for

COLD_STARTS = 5
GAMES = ("1762-cards", "1770-nines", "1914-sebastopol", "1914-matadore", "modern-draw")
SLOW_PAGES = ("play.html", *(f"games/{game}.html#play-{game}" for game in (*GAMES[1:3], "modern-mexican-train")))
PHONE = {"width": 375, "height": 812}

# Each clock stops in the frame that shows the result.
CLOCKS = """
window.clocks = { moves: [] };
const shown = (note) => requestAnimationFrame(() => note(performance.now()));
new MutationObserver(() => {
  if (document.querySelector("[data-part=pieces] svg")) shown((now) => (clocks.drawn ??= now));
  if (document.querySelector("[data-state=your-turn]")) shown((now) => (clocks.ready ??= now));
  if (document.querySelector(".play:not([data-state=loading])")) shown((now) => (clocks.opened ??= now));
  if (document.querySelector(".play [data-do=undo]:not([aria-disabled])")) shown((now) => (clocks.answered ??= now));
}).observe(document, { subtree: true, childList: true, attributes: true });
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  const [start, { action }] = [performance.now(), JSON.parse(message.request)];
  const answered = (now) => (clocks.moves.push([action, now - start]), (clocks.engine ??= now));
  this.addEventListener("message", ({ data }) => data.id === message.id && shown(answered));
  post.call(this, message);
};
const wait = setTimeout;
window.setTimeout = (then, ms, ...rest) => wait(then, ms < 1000 ? Math.min(ms, 50) : ms, ...rest);
"""
FIRST_MOVE = "clocks.answered || void document.querySelector('[data-state=your-turn] [data-move]')?.click()"


@contextmanager
def built(site: str | None) -> Iterator[str]:
    with TemporaryDirectory() as scratch:
        yield site or str(build(Path(scratch, "site")))


@contextmanager
def served(site: str | None, line: SlowLine | None = None) -> Iterator[str]:
    """The address of a built site, or of one that is built now."""
    with built(site) as folder, server_for(Path(folder)) as server:
        if line:
            line.connect(server)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    program = shutil.which("chromium") or shutil.which("chromium-headless-shell")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


def is_my_turn(page: Page) -> bool:
    page.wait_for_selector("[data-state=your-turn], [data-state=hand-over]")
    return page.is_visible("[data-state=your-turn]")


def cold(browser: Browser, address: str) -> Page:
    page = browser.new_page(viewport=PHONE)
    page.add_init_script(CLOCKS)
    page.goto(address, wait_until="commit")
    page.wait_for_function("window.clocks?.ready")
    return page


def play_against_experts(page: Page, game: str) -> None:
    page.wait_for_function("clocks.engine")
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


def timed(name: str, found: list[float], target: float, unit: str = "ms") -> Row:
    measured = f"{median(found):,.0f} {unit}; the worst of {len(found)}, {max(found):,.0f}"
    return Row(f"Browser: {name}", measured, "", f"{target:,} {unit}", max(found) <= target)


def slow_visits(address: str, line: SlowLine) -> tuple[float, ...]:
    """The times of the first move and the engine; a hand's kilobytes; a second visit's table and engine."""
    with chromium() as browser:
        sent = line.sent
        page = cold(browser, address)
        page.wait_for_function(FIRST_MOVE)
        while is_my_turn(page):
            page.locator("[data-move]").first.click()
        page.wait_for_function("clocks.engine")
        first = page.evaluate("clocks")
        while line.wait(3):  # for whatever is kept for use offline
            pass
        sent = line.sent - sent
        page.click("[data-do=next], [data-do=again]")
        page.wait_for_selector("[data-state=your-turn]")
        page.goto("about:blank")
        page.goto(address)  # which has a saved game now
        page.wait_for_function("clocks.opened && clocks.engine")
        second = page.evaluate("clocks")
        return first["answered"], first["engine"], sent / 1000, second["opened"], second["engine"]


def slow_rows(site: str) -> Iterator[Row]:
    line = SlowLine()
    with served(site, line) as address:
        slow_visits(address + SLOW_PAGES[0], line)  # a host has its files compressed already
        answered, engine, size, again, engine_again = map(
            list, zip(*(slow_visits(address + page, line) for page in SLOW_PAGES), strict=True)
        )
    yield timed("first move made at 10 Mbit/s, play.html", answered[:1], 2000)
    yield timed("first move made at 10 Mbit/s, a game's page", answered[1:], 2000)
    yield Row("Browser: engine started at 10 Mbit/s", f"{median(engine):,.0f} ms", "", "", True)
    yield timed("downloaded for a first hand and for use offline", size, 5500, "kB")
    yield timed("a second visit's saved game is shown, and takes a move", again, 1500)
    yield timed("a second visit's engine has started, to answer that move", engine_again, 1500)


def rows(site: str | None = None) -> Iterator[Row]:
    with built(site) as folder:
        yield from local_rows(folder)
        yield from slow_rows(folder)


def local_rows(site: str) -> Iterator[Row]:
    times: dict[str, list[float]] = {"table drawn": [], "ready for the first move, cold": []}
    with served(site) as address:
        for _ in range(COLD_STARTS):
            with chromium() as browser:  # a new one each time, so that it has compiled and cached nothing
                clocks = cold(browser, f"{address}play.html").evaluate("clocks")
            for found, name in zip(times.values(), ("drawn", "ready"), strict=True):
                found.append(clocks[name])
        with chromium() as browser:
            page = cold(browser, f"{address}play.html")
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
        yield timed(name, found, target)


if __name__ == "__main__":
    print(HEADING, *rows(*sys.argv[1:]), sep="\n")
