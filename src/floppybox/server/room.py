"""A table that is in use on this server, with the clients who are at it."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

from floppybox.engine.errors import FloppyboxError
from floppybox.server.frames import Frames, heading
from floppybox.server.limits import DAY, Limits
from floppybox.server.messages import REACTIONS, Refused, encode, key_of
from floppybox.server.store import Entry, Store
from floppybox.server.table import Change, Table

Decision = Callable[[Table], Change | None]

_STEPS_ON_JOINING = 30


class Client(Protocol):
    address: str
    visit: "Visit | None"

    def say(self, text: str) -> None: ...

    def refuse(self, error: FloppyboxError, do: str | None = None) -> None: ...


class Visit:
    """One client's stay in one room, and how much it has been told."""

    __slots__ = ("following", "key", "room", "seat", "seen", "token")

    def __init__(self, room: "Room", token: str | None) -> None:
        self.room, self.token, self.key = room, token, token and key_of(token)
        self.seat: int | None = None
        self.seen: object = None
        self.following = False  # whether it has the game so far, and needs only the new steps


class Room:
    def __init__(self, code: str, store: Store, limits: Limits) -> None:
        self.table = Table(code)
        self.visits: dict[Client, Visit] = {}
        self.elsewhere: dict[str, list[str]] = {}  # the keys that are connected to other servers
        self.lock = asyncio.Lock()  # held from a decision until it is stored and applied
        self.users = 0  # who hold the lock or wait for it
        self._store, self._limits = store, limits
        self._keys: set[str] = set()
        self._connected: set[int] = set()
        self._gone_since: dict[int, float] = {}
        self._counted: object = None  # the seating and the keys that `_heading` was made for
        self._heading = ""

    @property
    def exists(self) -> bool:
        """An expired table is over for good, even before the store has removed it."""
        table = self.table
        return bool(table.entries) and time.time() - table.changed_at < self._limits.idle_days * DAY

    @property
    def idle(self) -> float:
        """For how long the mover has had the turn, or has been gone if that is longer."""
        if not (game := self.table.game) or game.over:
            return 0
        moved_at = self.table.moved_at
        return max(time.time() - min(moved_at, self._gone_since.get(game.seat, moved_at)), 0)

    async def catch_up(self) -> None:
        for entry in await self._store.entries(self.table.code, self.table.entries):
            try:
                self.table.apply(Change.read(entry.body), entry.at)
            except (FloppyboxError, ValueError, LookupError, TypeError) as error:
                why = f"This server cannot read the table: {error}"
                raise Refused("storage", why) from None

    async def change(self, decide: Decision) -> None:
        """If another server got in first, the decision is made again on what it stored."""
        table = self.table
        while change := decide(table):
            if table.entries >= (most := self._limits.changes):
                raise Refused("limit", f"A table may change {most:,} times, and this one has.")
            if await self.store(change):
                return
            await self.catch_up()

    async def store(self, change: Change, address: str | None = None) -> bool:
        table, now = self.table, time.time()
        if stored := await self._store.append(
            Entry(table.code, table.entries, now, change.write(), address)
        ):
            table.apply(change, now)
        return stored

    def say(self, text: str) -> None:
        for client in self.visits:
            client.say(text)

    def tell_who_is_here(self, ask: bool = False) -> None:
        self._store.tell({"table": self.table.code, "here": [*self._keys], "ask": ask})

    def announce(self) -> None:
        """Bring every client up to date who is not."""
        table, now = self.table, time.time()
        self._count_heads(now)
        state, frames = (table.entries, self._connected), None
        for client, visit in [*self.visits.items()]:
            if visit.seen == state:
                continue
            if not visit.following and not self._seat(client, visit):
                continue
            frames = frames or Frames(table, self._heading, self.idle, now)
            client.say(frames.of(visit.seat, self._first_step(visit)))
            visit.seen, visit.following = state, bool(table.game)
        table.untold = []

    def _first_step(self, visit: Visit) -> int | None:
        """An opening is sent in full, however many moves go by before anyone has a choice."""
        if visit.following:
            return None
        moves = self.table.chosen_by
        return 0 if visit.seen or "person" not in moves else len(moves) - _STEPS_ON_JOINING

    def _seat(self, client: Client, visit: Visit) -> bool:
        """Tell a client where it sits, if that is news. False if it has given up its seat."""
        seat = self.table.seating.seat_of(visit.key)
        if visit.key and seat is None:
            del self.visits[client]
            client.visit = None
            client.say(encode({"is": "left", "table": self.table.code}))
            return False
        if visit.seen is None or seat != visit.seat:
            visit.seat = seat
            own = {"is": "seat", "table": self.table.code, "seat": seat, "token": visit.token}
            rules = {"reactions": REACTIONS, "stand_in_after": self._limits.stand_in_seconds}
            client.say(encode(own | rules))
        return True

    def _count_heads(self, now: float) -> None:
        keys = {visit.key for visit in self.visits.values() if visit.key}
        if keys != self._keys:
            self._keys = keys
            self.tell_who_is_here()
        keys = keys.union(*self.elsewhere.values())
        if self._counted == (self.table.seating, keys):
            return
        self._counted, seats = (self.table.seating, keys), self.table.seating.seats
        self._connected = {number for number, seat in enumerate(seats) if seat.key in keys}
        self._gone_since = {
            number: self._gone_since.get(number, now)
            for number in range(len(seats))
            if number not in self._connected
        }
        self._heading = heading(self.table, self._connected)
