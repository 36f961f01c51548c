"""A connection that is watched: given up when it falls silent, and opened again by itself."""

import json
from collections.abc import Callable

from floppybox.engine.checks import Json
from floppybox.match.online.connection import Connect, Connection

# In seconds.
_QUIET = 15  # before a ping. A browser is not told of a line that has gone dead
_PATIENCE = 8  # for any answer
_RETRIES = (0.3, 1, 2, 3, 5)  # the last is repeated


class Wire:
    def __init__(self, connect: Connect, url: str, clock: Callable[[], float]) -> None:
        self._connect, self._url, self._clock = connect, url, clock
        self._connection: Connection | None = None
        self._heard_at = self._retry_at = clock()
        self._asked_at: float | None = None
        self.failures = 0  # in a row; its owner sets it back once a connection has proved good

    @property
    def expecting(self) -> bool:
        return self._asked_at is not None

    @property
    def may_open(self) -> bool:
        return not self._connection and self._clock() >= self._retry_at

    def open(self, greeting: Json) -> None:
        self._connection = self._connect(self._url)
        self.send(greeting)

    def send(self, message: Json) -> None:
        if self._connection:
            self._connection.send(json.dumps(message))
            self.expect()

    def expect(self) -> None:
        """If nothing comes soon, the connection is given up."""
        if self._connection and self._asked_at is None:
            self._asked_at = self._clock()

    def take(self) -> tuple[list[str], str]:
        """The messages that have come, and then why the connection is of no more use, if so."""
        if not self._connection:
            return [], ""
        ended, now = self._connection.ended, self._clock()
        if texts := list(self._connection.take()):
            self._heard_at, self._asked_at = now, None
        elif self._asked_at is None and now - self._heard_at >= _QUIET:
            self.send({"do": "ping"})
        elif self._asked_at is not None and now - self._asked_at >= _PATIENCE:
            ended = ended or "it does not answer"
        return texts, ended

    def drop(self) -> None:
        """`may_open` says when to try again."""
        if self._connection:
            self._connection.close()
        self._connection = self._asked_at = None
        self._retry_at = self._clock() + _RETRIES[min(self.failures, len(_RETRIES) - 1)]
        self.failures += 1

    def wake(self) -> float:
        """Seconds until there is something to do, even if nothing comes."""
        if not self._connection:
            due = self._retry_at
        elif self._asked_at is None:
            due = self._heard_at + _QUIET
        else:
            due = self._asked_at + _PATIENCE
        return max(due - self._clock(), 0)
