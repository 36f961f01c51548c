"""Defines what a host provides for reaching a server."""

from collections.abc import Callable, Iterable
from typing import Protocol


class Connection(Protocol):
    """One WebSocket. Nothing here waits or raises, and its host ticks when there is news."""

    @property
    def ended(self) -> str:
        """Why it could not be opened, or is open no longer. Until then it is empty."""

    def send(self, text: str) -> None:
        """Send a message, as soon as the connection has opened."""

    def take(self) -> Iterable[str]:
        """Return the messages that have come since this was last asked."""

    def close(self) -> None:
        """Close the connection, after all that was sent has gone."""


Connect = Callable[[str], Connection]  # from a `ws://` or `wss://` URL
