"""Games in the fragment of an address, which a browser never sends to a server."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from domino_history.engine import Match
from domino_history.errors import FileError
from domino_history.records.writing import as_record
from domino_history.web.storage.saved import Saved, read_saved

MAX_LINK = 32_000
MAX_UNPACKED = 1_000_000


def play_link(match: Match) -> str:
    """The fragment that opens a match at the table. `&hand=H`, `&step=N` and `&seat=S` may be added to it."""
    return f"#game={pack(Saved(as_record(match)))}"


def pack(saved: Saved) -> str:
    packed = urlsafe_b64encode(zlib.compress(str(saved).encode(), 9)).decode().rstrip("=")
    if len(packed) > MAX_LINK:
        raise FileError(f"this game is too long for a link (the limit is {MAX_LINK:,} characters); download it instead")
    return packed


def unpack(packed: str) -> Saved:
    if len(packed) > MAX_LINK:
        raise FileError(f"it is longer than the limit of {MAX_LINK:,} characters")
    stream = zlib.decompressobj()
    try:
        text = stream.decompress(urlsafe_b64decode(packed + "=="), MAX_UNPACKED)
    except (ValueError, zlib.error):
        raise FileError("it is damaged") from None
    if len(text) == MAX_UNPACKED:
        raise FileError(f"its game is larger than the limit of {MAX_UNPACKED // 10**6} MB")
    if not stream.eof:
        raise FileError("it has been cut short; ask for the whole link")
    return read_saved(text)
