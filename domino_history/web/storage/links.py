"""Games in the fragment of an address, which a browser never sends to a server."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping

from domino_history.engine import Match
from domino_history.errors import FileError
from domino_history.records.writing import as_record
from domino_history.text import say
from domino_history.web.storage.saved import SavedGame, read_saved

MAX_LINK = 32_000
MAX_UNPACKED = 1_000_000


def play_link(match: Match) -> str:
    """The fragment that opens a match at the table. `&hand=H`, `&step=N` and `&seat=S` may be added to it."""
    return fragment(SavedGame(as_record(match)))


def link_if_short(match: Match) -> str:
    """The same, or nothing for a match that is too long for a link."""
    try:
        return play_link(match)
    except FileError:
        return ""


def fragment(saved: SavedGame) -> str:
    return f"#game={packed(str(saved).encode())}"


def unpack(text: str) -> SavedGame:
    return read_saved(unpacked(text))


def packed(content: bytes) -> str:
    text = urlsafe_b64encode(zlib.compress(content, 9)).decode().rstrip("=")
    if len(text) > MAX_LINK:
        raise FileError(say("table.unopened.no-link", limit=MAX_LINK))
    return text


def number_in(fields: Mapping[str, str], field: str, allowed: range, otherwise: int) -> int:
    """A link's `hand`, `step` or `seat`."""
    if field not in fields:
        return otherwise
    if (text := fields[field]) not in map(str, allowed):
        raise FileError(say("table.unopened.field", field=field, text=text, lowest=allowed[0], highest=allowed[-1]))
    return int(text)


def unpacked(packed: str) -> bytes:
    if len(packed) > MAX_LINK:
        raise FileError(say("table.unopened.too-long", limit=MAX_LINK))
    stream = zlib.decompressobj()
    try:
        text = stream.decompress(urlsafe_b64decode(packed + "=="), MAX_UNPACKED)
    except (ValueError, zlib.error):
        raise FileError(say("table.unopened.damaged", incomplete=False)) from None
    if len(text) == MAX_UNPACKED:
        raise FileError(say("table.unopened.too-large", limit=MAX_UNPACKED // 10**6))
    if not stream.eof:
        raise FileError(say("table.unopened.cut-short"))
    return text
