"""Takes the README's picture from the product: `python -m benchmarks.picture [SITE]`."""

import sys

from benchmarks.browser import chromium, is_my_turn, served
from domino_history.files import DATA
from domino_history.records.samples import samples
from domino_history.web.storage.links import play_link

PICTURE = DATA / "book" / "_static" / "play-1762.png"
SAMPLE, POSITION = "1762-basket", "&hand=2&step=10"


def main(site: str | None = None) -> None:
    with served(site) as address, chromium() as browser:
        page = browser.new_page(viewport={"width": 375, "height": 667}, reduced_motion="reduce")
        page.goto(f"{address}play.html{play_link(samples()[SAMPLE].match)}{POSITION}")
        assert is_my_turn(page)
        page.locator(".play-cloth").screenshot(path=PICTURE)
    print(PICTURE)


if __name__ == "__main__":
    main(*sys.argv[1:])
