"""Serving the built site to this computer alone, with `http.server`, less its listings and hidden files."""

import errno
import gzip
import sys
import zlib
from contextlib import suppress
from functools import lru_cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from typing import BinaryIO
from urllib.parse import urlsplit

from domino_history.errors import DominoError
from domino_history.text import say

HOST = "127.0.0.1"

#: A browser keeps saved games by port, so the usual ones come first. 0 asks for any that is free.
PORTS = (*range(8762, 8772), 0)

#: What hosts compress, so that a preview weighs what the published site will.
COMPRESSED = (".html", ".css", ".js", ".mjs", ".json", ".svg", ".txt", ".wasm")


@lru_cache(maxsize=256)
def _compressed(content: bytes) -> bytes:
    return gzip.compress(content, 6)


class _Handler(SimpleHTTPRequestHandler):
    # Browsers refuse modules and WebAssembly under any other type, and a system's own table may have them wrong.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".css": "text/css",
        ".svg": "image/svg+xml",
        ".webmanifest": "application/manifest+json",
        ".bib": "text/plain; charset=utf-8",
    }

    def send_head(self) -> BytesIO | BinaryIO | None:
        if not self._is_for_the_site():
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if urlsplit(self.path).path.endswith("/") else path
        if path.suffix in COMPRESSED and path.is_file() and "gzip" in self.headers.get("Accept-Encoding", ""):
            return self._send_compressed(path)
        return super().send_head()

    def _send_compressed(self, path: Path) -> BytesIO | None:
        content = path.read_bytes()
        tag = f'"{len(content):x}-{zlib.crc32(content):x}"'
        is_known = self.headers.get("If-None-Match") == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if is_known else HTTPStatus.OK)
        self.send_header("ETag", tag)
        self.send_header("Vary", "Accept-Encoding")
        if not is_known:
            content = _compressed(content)
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return None if is_known else BytesIO(content)

    def _is_for_the_site(self) -> bool:
        """False for a hidden file, a link that leads outside, or another site's name (DNS rebinding)."""
        site = Path(self.directory)
        try:
            asked = Path(self.translate_path(self.path))
            path = (asked / "index.html" if asked.is_dir() else asked).resolve()
            hidden = any(part.startswith(".") for part in path.relative_to(site).parts)
            host = urlsplit(f"//{self.headers.get('Host', HOST)}").hostname
            return host in (HOST, "localhost") and not hidden and path.is_file()
        except (ValueError, OSError):
            return False

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # a rebuilt page shows at once
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):  # the reader turned the page
            super().handle()

    def log_message(self, *_: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # where it would let two servers share a port
    request_queue_size = 64


def server_for(site: Path) -> ThreadingHTTPServer:
    """A server that listens on the first free port. `site` is the built folder, or its front page."""
    folder = site.parent if site.is_file() else site
    for port in PORTS:
        try:
            return _Server((HOST, port), partial(_Handler, directory=str(folder.resolve())))
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                break
    raise DominoError(say("site.serve.no-port", host=HOST, folder=folder))


def serve(site: Path) -> None:
    """Serve the site until Ctrl-C."""
    with server_for(site) as server:
        print(f"http://{HOST}:{server.server_port}/", flush=True)
        print(say("site.serve.running"), file=sys.stderr)
        server.serve_forever()
