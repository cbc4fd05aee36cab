import re

from domino_history.files import PACKAGE

AFTER_HAS = re.compile(r":has\([^{}]*\) (?:> )?(?:\*|:not\([^)]*\)) *[{,]")


def test_no_selector_makes_the_browser_restyle_the_whole_page_at_every_change():
    """Chromium does so if any selector has `:has` and ends in something that names no class, tag or attribute."""
    assert AFTER_HAS.search("tr:has(button) > * {") and AFTER_HAS.search("li:has(.a) > :not(.a) {")
    sheets = [*PACKAGE.rglob("*.css")]
    assert sheets and [found for path in sheets for found in AFTER_HAS.findall(path.read_text(encoding="utf-8"))] == []
