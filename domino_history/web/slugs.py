"""Names fit for an address, and where a game's page is. The book and the browser's Python both link by them."""

import re
import unicodedata
import zlib

GAME_PAGES = "games/"
MAX_SLUG = 200
"""A file's name may have 255 bytes."""

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")


def unaccented(text: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))


def slug(name: str) -> str:
    """A name fit for an anchor, a file and a directive. One that has to change gains a checksum, to stay distinct."""
    plain = "-".join(re.findall(r"[a-z0-9]+", unaccented(name).lower()))
    if plain == name and len(name) <= MAX_SLUG and not _WINDOWS_DEVICE.fullmatch(name):
        return name
    return f"{plain[:60].rstrip('-') or 'x'}-{zlib.crc32(name.encode(errors='replace')):08x}"


def game_page(game: str) -> str:
    return GAME_PAGES + slug(game)
