"""A slow line between the browser and the book's server. A browser's own throttling may miss what a worker fetches."""

import socket
import threading
from http.server import ThreadingHTTPServer
from time import monotonic, sleep
from typing import Any

BYTES_A_SECOND = 10_000_000 / 8
DELAY = 0.03
"""Seconds before each response."""
_PACKET = 8192


class SlowLine:
    """All of a server's connections share it."""

    def __init__(self) -> None:
        self.sent = 0
        self._free_at = 0.0
        self._lock = threading.Lock()

    def connect(self, server: ThreadingHTTPServer) -> None:
        line, accept = self, server.get_request

        class Connection(socket.socket):
            def sendall(self, data: Any, flags: int = 0) -> None:
                for start in range(0, len(data), _PACKET):
                    line.carry(len(packet := data[start : start + _PACKET]))
                    super().sendall(packet)

            def recv_into(self, *arguments: Any, **options: Any) -> int:
                count = super().recv_into(*arguments, **options)
                sleep(DELAY)
                return count

        def get_request() -> tuple[socket.socket, Any]:
            plain, address = accept()
            return Connection(fileno=plain.detach()), address

        server.get_request = get_request  # type: ignore[method-assign]

    def wait(self, seconds: float) -> int:
        """Returns how many bytes were sent meanwhile."""
        before = self.sent
        sleep(seconds)
        return self.sent - before

    def carry(self, size: int) -> None:
        with self._lock:
            self.sent += size
            # A sleep that overruns a little is made up for, or the line would be slower than it says.
            self._free_at = until = max(self._free_at, monotonic() - 0.005) + size / BYTES_A_SECOND
        sleep(max(0, until - monotonic()))
