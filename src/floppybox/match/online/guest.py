"""One player or watcher at one table, from asking for a seat until leaving."""

import time
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.game import Game
from floppybox.engine.record import Player
from floppybox.match.keeper import Keeper
from floppybox.match.online import addresses, messages
from floppybox.match.online.connection import Connect
from floppybox.match.online.messages import Reaction, Table, Welcome
from floppybox.match.online.remote import RemoteMatch
from floppybox.match.online.wire import Wire

_LEEWAY = 0.2  # seconds, since the server rounds the time that it tells


class Changed(NamedTuple):
    """There is a new `Guest.table`. After coming back, `missed` counts the moves not yet seen."""

    before: Table | None
    missed: int | None = None


class Trouble(NamedTuple):
    """Something was refused or unfit, and the guest carries on."""

    text: str


class Dropped(NamedTuple):
    """The line is down, and will be tried again."""


class Ended(NamedTuple):
    """There is nothing more to try. The seat is `gone` if it can never be had back."""

    text: str
    gone: bool = False


News = Changed | Reaction | Trouble | Dropped | Ended


class Guest:
    """`request` is a `create` or a `join`. `players` names those at a table that has started."""

    def __init__(
        self,
        connect: Connect,
        server: str,
        request: Json,
        players: Callable[[Table], list[Player]],
        enter: Callable[[Game[Any]], Keeper],
        seen: int | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.server, self._request, self._players = server, request, players
        self._enter, self._seen, self._clock = enter, seen, clock
        self.welcome: Welcome | None = None
        self.table: Table | None = None
        self.match: RemoteMatch[Any] | None = None
        self.connected = False  # the table has been heard of on the present connection
        self._told_at = 0.0
        self._wire = Wire(connect, addresses.socket_of(server), clock)
        self._wire.open(request)

    # Asking

    def ask(self, do: str, **fields: object) -> None:
        if not self.connected:
            raise FloppyboxError("the line is down; Floppybox is trying to get it back")
        self._wire.send({"do": do, **fields})

    def _send_move(self, message: Json) -> None:
        """Send a move. While the line is down, the match keeps it until the line is back."""
        if self.connected:
            self._wire.send(message)

    def close(self) -> None:
        self._wire.drop()

    # How things stand

    @property
    def expecting(self) -> bool:
        """Whether an answer is on its way."""
        return self._wire.expecting

    @property
    def until_stand_in(self) -> float | None:
        """Seconds until this player may have a computer play for the mover, if ever."""
        table = self.table
        if not (self.connected and self.welcome and table):
            return None
        if None in (table.seat, table.turn) or table.turn == table.seat:
            return None
        idle = table.idle + self._clock() - self._told_at
        return max(self.welcome.stand_in_after + _LEEWAY - idle, 0)

    def wake(self) -> float:
        return min(self._wire.wake(), self.until_stand_in or float("inf"))

    # Hearing

    def hear(self) -> Iterator[News]:
        """All that has happened since this was last asked. After `Ended`, ask no more."""
        if self._wire.may_open:
            self._wire.open(self._request)
        texts, ended = self._wire.take()
        for text in texts:
            try:
                news = self._take(messages.read(text))
            except FloppyboxError as error:
                yield self._failed(f"The server sent something unfit: {error}.", Trouble)
                return
            if news:
                yield news
        if ended:
            why = f"Cannot reach {addresses.short(self.server)}: {ended}."
            yield self._failed(why, lambda _: Dropped())
        elif (
            not (self.connected and self.table and self.welcome)
            or self.table.code != self.welcome.code
        ):
            self._wire.expect()  # a table follows each seat

    def _failed(self, text: str, for_now: Callable[[str], News]) -> News:
        """A request for a new seat is not repeated, since it might take a second one."""
        self._wire.drop()
        self.connected = False
        return for_now(text) if self.table or "token" in self._request else Ended(text)

    def _take(self, message: Json) -> News | None:
        match message.get("is"):
            case "seat":
                self.welcome = welcome = messages.welcome(message)
                who = {"token": welcome.token} if welcome.token else {"watch": True}
                self._request = {"do": "join", "table": welcome.code, **who}
            case "table":
                return self._changed(message)
            case "reaction" if self.table:
                return messages.reaction(message, len(self.table.sitters))
            case "left":
                return Ended("You have left the table.", gone=True)
            case "refused":
                return self._refused(messages.refusal(message))
        return None

    def _changed(self, message: Json) -> Changed:
        table, before = messages.table(message), self.table
        if not self.welcome or table.code != self.welcome.code:
            raise FloppyboxError("it tells of another table")
        same = before is not None and before.code == table.code
        match = self.match if same else None
        seen = match.shown if match else 0 if before else self._seen
        if match:
            wanted = (True, match.rules.name, match.rules.options, match.viewer)
            if (table.started, table.rules.name, table.rules.options, table.seat) != wanted:
                raise FloppyboxError("the table has changed in mid-game")
            match.hear(message)
        elif table.started:
            match = RemoteMatch(
                table,
                self._players(table),
                message,
                seen,
                self._clock,
                self._send_move,
                self._enter,
            )
        self.table, self.match, self._told_at = table, match, self._clock()
        if self.connected:
            return Changed(before)
        self.connected, self._wire.failures = True, 0
        if match and match.pending:  # its number keeps it from being played twice
            self._wire.send(match.pending)
        return Changed(before, None if seen is None else max(match.told - seen, 0) if match else 0)

    def _refused(self, refusal: messages.Refusal) -> News | None:
        why, reason, do = refusal
        if not self.connected and reason == "no_seat" and "name" in self._request:
            self._request = {"do": "join", "table": self._request.get("table"), "watch": True}
            self._wire.send(self._request)
            return Trouble("Every seat is taken, so you are watching.")
        if reason == "no_table":
            return Ended(why, gone=True)
        if not self.connected:
            return self._failed(why, Trouble)
        if do == "move" and self.match:
            self.match.refused()
        return None if reason == "stale" else Trouble(why)
