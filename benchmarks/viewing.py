"""How quickly the viewer opens a long match and takes a note: `python -m benchmarks.viewing [SITE]`."""

import sys
from collections.abc import Callable, Iterator
from time import perf_counter

from benchmarks.browser import chromium, served
from benchmarks.rows import HEADING, Row
from domino_history.engine import Match
from domino_history.rules import library

HANDS = 100


def long_record() -> bytes:
    match = Match(library.game("modern-draw").ruleset(what_if={"match": f"{HANDS} hands"}), seed=1)
    for hand in match:
        while not hand.over:
            hand.play(hand.legal_moves[0])
    return match.record().encode()


def rows(site: str | None = None) -> Iterator[Row]:
    content = long_record()
    with served(site) as address, chromium() as browser:
        page = browser.new_page(viewport={"width": 360, "height": 640})
        page.set_default_timeout(300_000)

        def timed(work: str, act: Callable[[], object], done: str, target: int) -> Row:
            started = perf_counter()
            act()
            page.wait_for_selector(done, state="attached")
            taken = 1000 * (perf_counter() - started)
            return Row(f"Viewer: {work}", f"{taken:,.0f} ms", "", f"{target:,} ms", taken <= target)

        def pick_file() -> None:
            page.set_input_files("input[type=file]", {"name": "long.yaml", "mimeType": "", "buffer": content})

        page.goto(f"{address}record.html")
        page.wait_for_selector("[data-state=empty]")
        yield timed(f"opening a file of {HANDS} hands", pick_file, ".dh-interactive", 5000)
        yield timed("turning to a hand", lambda: page.select_option("[data-do=hand]", "70"), "[data-hand='70']", 500)
        page.click(".record-note summary")
        yield timed("saving a note", lambda: page.fill(".record-note textarea", "A note"), ".dh-current .dh-note", 250)


if __name__ == "__main__":
    print(HEADING, *rows(*sys.argv[1:]), sep="\n")
