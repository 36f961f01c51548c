"""Connects a desktop to a server with `websockets`, in threads of its own."""

from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING

from floppybox.engine.errors import quote

if TYPE_CHECKING:
    from websockets.sync.client import ClientConnection

_LARGEST_MESSAGE = 1024 * 1024
_CLOSE_SECONDS = 1
_STATUSES = {
    403: "it does not let this program in",
    429: "it is too busy just now",
    500: "it has failed",
    502: "its proxy answers, but the server behind that is down",
    503: "it is not available just now",
    504: "its proxy answers, but the server behind that does not",
}


class Socket:
    """One WebSocket. It calls `wake` from another thread whenever there is something to take."""

    def __init__(self, wake: Callable[[], object], url: str) -> None:
        self.ended = ""
        self._wake = wake
        self._closed = False
        self._incoming: SimpleQueue[str] = SimpleQueue()
        self._outgoing: SimpleQueue[str | None] = SimpleQueue()
        Thread(target=self._listen, args=(url,), daemon=True).start()

    def send(self, text: str) -> None:
        self._outgoing.put(text)

    def take(self) -> list[str]:
        return [self._incoming.get() for _ in range(self._incoming.qsize())]

    def close(self) -> None:
        self._closed = True
        self._outgoing.put(None)

    def _listen(self, url: str) -> None:
        from websockets.exceptions import WebSocketException
        from websockets.sync.client import connect

        try:
            with connect(
                url,
                compression=None,
                proxy=url.startswith("wss:") or None,  # a home network is reached directly
                ping_interval=None,  # the match asks for itself, as it must in a browser
                close_timeout=_CLOSE_SECONDS,
                max_size=_LARGEST_MESSAGE,
            ) as socket:
                if self._closed:  # what was to be sent is no longer wanted
                    return
                Thread(target=self._speak, args=(socket,), daemon=True).start()
                while True:
                    text = socket.recv()
                    self._incoming.put(text if isinstance(text, str) else "")
                    self._tell()
        except (WebSocketException, OSError, ValueError, EOFError, ImportError) as error:
            self.ended = why_it_ended(error)
        self._tell()

    def _speak(self, socket: "ClientConnection") -> None:
        from websockets.exceptions import ConnectionClosed

        try:
            for text in iter(self._outgoing.get, None):
                socket.send(text)
        except ConnectionClosed:
            return
        socket.close()

    def _tell(self) -> None:
        if not self._closed:
            self._wake()


def why_it_ended(error: Exception) -> str:
    """Say why a connection could not be opened or has ended, to follow "Cannot reach X: "."""
    from websockets import exceptions

    match error:
        case exceptions.ConnectionClosed():
            return "it closed the connection"
        case exceptions.InvalidProxyStatus():
            return f"your proxy refused, with status {error.response.status_code}"
        case exceptions.ProxyError() | exceptions.InvalidProxy():
            return "your proxy cannot be used"  # the error's own text may hold its password
        case exceptions.InvalidURI():
            return f"it redirects to {quote(error.uri, 80)}; try that address"
        case exceptions.InvalidStatus() if error.response.status_code in _STATUSES:
            status = error.response.status_code
            return f"{_STATUSES[status]} (status {status})"
        case exceptions.InvalidStatus():
            return f"it is not a Floppybox server (status {error.response.status_code})"
        case exceptions.InvalidMessage() if isinstance(error.__cause__, EOFError | OSError):
            return "it closed the connection"
        case exceptions.SecurityError() if "redirect" in str(error):
            return "it redirects in a circle, or to an address with no encryption"
        case exceptions.WebSocketException():
            return "it is not a Floppybox server"
    return (getattr(error, "strerror", None) or str(error) or "no answer").lower()
