"""How large each page is, and how soon a slow phone can use it: `python -m benchmarks.pages [SITE]`."""

import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser

from benchmarks.browser import chromium, served
from benchmarks.rows import HEADING, Row
from domino_history.rules import library
from domino_history.site.build import build

MOST_ELEMENTS = 4000
MOST_MS = 1500
SLOWDOWN = 4
TRIES = 3

# Time to interactive: painted, with its scripts run, and past the last long task before the page falls quiet.
MEASURE = """async () => {
  const QUIET_MS = 300;
  let usable = performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd, isPainted = false;
  const observer = new PerformanceObserver((list) => {
    for (const { entryType, startTime, duration } of list.getEntries()) {
      usable = Math.max(usable, startTime + duration);
      isPainted ||= entryType === "paint";
    }
  });
  for (const type of ["paint", "longtask"]) observer.observe({ type, buffered: true });
  do await new Promise((done) => setTimeout(done, 100));
  while (!isPainted || performance.now() < usable + QUIET_MS);
  return [usable, document.querySelectorAll("*").length];
}"""


class Load(NamedTuple):
    ms: float
    elements: int


def pages_of(site: Path) -> list[str]:
    """Less the theme's own files, and the pages that only forward."""
    found = (path for path in site.rglob("*.html") if b"<article" in path.read_bytes())
    return sorted(name for path in found if not (name := path.relative_to(site).as_posix()).startswith("_"))


def states_of(site: Path) -> dict[str, str]:
    """The heaviest that a reader can make a page, by name, with its address."""
    largest = max(site.rglob("same-deal/*.js"), key=lambda path: path.read_bytes().count(b"<"))
    games = sorted(library.games(), key=lambda game: -len([*game.ruleset()]))
    names, pair = [game.name for game in games], f"deal={largest.stem}"
    return {
        "compare.html, with every game": f"compare.html#compare={','.join(names)}&{pair}",
        "compare.html, with four columns": f"compare.html#compare={','.join(names[:4])}&{pair}",
        "search.html, with a misspelling": "search.html?q=dominose",
    }


def load(browser: Browser, address: str) -> Load:
    with browser.new_page(viewport={"width": 360, "height": 640}) as page:  # with a cache of its own
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.goto(address)
        return Load(*page.evaluate(MEASURE))


def best_load(browser: Browser, address: str) -> Load:
    """A page that seems too slow is tried again, as the machine may have been busy."""
    loads = [load(browser, address)]
    while len(loads) < TRIES and min(loads).ms > MOST_MS:
        loads.append(load(browser, address))
    return min(loads)


def rows(site: str | None = None) -> Iterator[Row]:
    with TemporaryDirectory() as scratch:
        folder = Path(site) if site else build(Path(scratch, "site")).parent
        with served(str(folder)) as address, chromium() as browser:
            paths = {name: name for name in pages_of(folder)} | states_of(folder)
            loads = {name: best_load(browser, address + path) for name, path in paths.items()}
    elements, times = (
        {name: each.elements for name, each in loads.items()},
        {name: each.ms for name, each in loads.items()},
    )
    yield _row("Pages: elements", elements, MOST_ELEMENTS, "")
    yield _row(f"Pages: usable, with the processor slowed {SLOWDOWN} times", times, MOST_MS, " ms")


def _row(work: str, figures: Mapping[str, float], limit: int, unit: str) -> Row:
    worst = max(figures, key=lambda name: figures[name])
    over = [f"`{name}`" for name, figure in figures.items() if figure > limit]
    measured = f"{median(figures.values()):,.0f}{unit}; the worst of {len(figures)}, {figures[worst]:,.0f}"
    return Row(
        work,
        f"{measured}, in `{worst}`",
        f"Over the limit: {', '.join(over)}" if over else "",
        f"{limit:,}{unit}",
        not over,
    )


if __name__ == "__main__":
    print(HEADING, *rows(*sys.argv[1:]), sep="\n")
