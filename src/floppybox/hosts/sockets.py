"""A desktop's connection to a server: `websockets`, in threads of its own."""

from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from websockets.sync.client import ClientConnection

_LARGEST_MESSAGE = 1024 * 1024
_CLOSE_SECONDS = 1


class Socket:
    """`wake` is called from another thread, whenever there is something to take."""

    def __init__(self, wake: Callable[[], object], url: str) -> None:
        self.ended = ""
        self._wake, self._closed = wake, False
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
        from websockets.exceptions import ConnectionClosed, WebSocketException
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
        except ConnectionClosed:
            self.ended = "it closed the connection"
        except WebSocketException:
            self.ended = "it is not a Floppybox server"
        except (OSError, ValueError, EOFError, ImportError) as error:
            self.ended = (getattr(error, "strerror", None) or str(error) or "no answer").lower()
        self._tell()

    def _speak(self, socket: "ClientConnection") -> None:
        from websockets.exceptions import ConnectionClosed

        try:
            while (text := self._outgoing.get()) is not None:
                socket.send(text)
        except ConnectionClosed:
            return
        socket.close()

    def _tell(self) -> None:
        if not self._closed:
            self._wake()
