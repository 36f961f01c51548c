"""Watches a connection: gives it up when it falls silent, and says when to open it again."""

import json
from collections.abc import Callable

from floppybox.engine.checks import Json
from floppybox.match.online.connection import Connect, Connection

# In seconds.
_QUIET = 15  # before a ping. A browser is not told of a line that has gone dead
_PATIENCE = 8  # for any answer
_RETRIES = (0.3, 1, 2, 3, 5)  # the last is repeated


class Wire:
    """The line to one server, over one connection after another."""

    def __init__(self, connect: Connect, url: str, clock: Callable[[], float]) -> None:
        self._connect = connect
        self._url = url
        self._clock = clock
        self._connection: Connection | None = None
        self._heard_at = clock()
        self._retry_at = clock()
        self._asked_at: float | None = None
        self.failures = 0  # since a connection last proved good

    @property
    def is_open(self) -> bool:
        return self._connection is not None

    @property
    def expecting(self) -> bool:
        return self._asked_at is not None

    @property
    def may_open(self) -> bool:
        return not self._connection and self._clock() >= self._retry_at

    def open(self, greeting: Json) -> None:
        """Make a new connection, and send its first message."""
        self._connection = self._connect(self._url)
        self.send(greeting)

    def send(self, message: Json) -> None:
        """Send a message, and expect an answer."""
        if self._connection:
            self._connection.send(json.dumps(message))
            self.expect()

    def expect(self) -> None:
        """Have the connection given up if no answer comes soon."""
        if self._connection and self._asked_at is None:
            self._asked_at = self._clock()

    def proved_good(self) -> None:
        """Note that the request that was waited on has had its whole answer."""
        self.failures = 0
        self._asked_at = None

    def take(self, any_answer_will_do: bool = True) -> tuple[list[str], str]:
        """Return the messages that have come, and why the connection is of no more use, if so.

        Unless `any_answer_will_do`, the wait for an answer goes on until `proved_good`.
        """
        if not self._connection:
            return [], ""
        ended = self._connection.ended
        texts = list(self._connection.take())
        now = self._clock()
        if texts:
            self._heard_at = now
        if texts and any_answer_will_do:
            self._asked_at = None
        elif self._asked_at is None and now - self._heard_at >= _QUIET:
            self.send({"do": "ping"})
        elif self._asked_at is not None and now - self._asked_at >= _PATIENCE:
            ended = ended or "it does not answer"
        return texts, ended

    def drop(self) -> None:
        """Close the connection. `may_open` then says when to try again."""
        if self._connection:
            self._connection.close()
        self._connection = None
        self._asked_at = None
        self._retry_at = self._clock() + _RETRIES[min(self.failures, len(_RETRIES) - 1)]
        self.failures += 1

    def wake(self) -> float:
        """Return the seconds until there is something to do, even if nothing comes."""
        if not self._connection:
            due = self._retry_at
        elif self._asked_at is None:
            due = self._heard_at + _QUIET
        else:
            due = self._asked_at + _PATIENCE
        return max(due - self._clock(), 0)
