"""Holds a table that is in use on this server, and tells its clients of each change."""

import asyncio
import logging
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from floppybox.engine.errors import FloppyboxError
from floppybox.server.database import Database, Entry
from floppybox.server.frames import Frames, write_heading
from floppybox.server.limits import DAY, Limits
from floppybox.server.messages import REACTIONS, Refused, encode, key_of
from floppybox.server.table import Change, Table

log = logging.getLogger(__name__)

Decision = Callable[[Table], Change | None]

_STEPS_ON_JOINING = 30


class Client(Protocol):
    """What a room needs of a connection."""

    address: str
    record_format: int  # the newest that it says it can read
    presence: "Presence | None"

    def say(self, text: str) -> None: ...

    def refuse(self, error: FloppyboxError, do: str | None = None) -> None: ...


class Presence:
    """One client's stay in one room, and how much it has been told. A watcher has no token."""

    __slots__ = ("following", "key", "room", "seat", "seen", "token")

    def __init__(self, room: "Room", token: str | None) -> None:
        self.room = room
        self.token = token
        self.key = key_of(token) if token else None
        self.seat: int | None = None
        self.seen: object = None  # how the room stood when the client was last told
        self.following = False  # whether it has the game so far, and needs only the new steps


class Room:
    """A table in memory, with the clients who are at it."""

    def __init__(self, code: str, database: Database, limits: Limits) -> None:
        self.table = Table(code)
        self.clients: dict[Client, Presence] = {}
        self.elsewhere: dict[str, list[str]] = {}  # the keys that are connected to other servers
        self.lock = asyncio.Lock()  # held from a decision until it is stored and applied
        self.users = 0  # who hold the lock or wait for it
        self.host_timer: asyncio.TimerHandle | None = None
        self._database = database
        self._limits = limits
        self._keys_here: set[str] = set()
        self._gone_since: dict[str, float] = {}  # by the key of each seated person who is away
        self._heading = ""
        self._heading_for: object = None

    @property
    def exists(self) -> bool:
        """Whether the table has been made, and has not expired."""
        age = time.time() - self.table.changed_at
        return self.table.entries > 0 and age < self._limits.idle_days * DAY

    # Who is here

    def away(self, key: str | None) -> float | None:
        """Return the seconds since a seated person was connected, or None if they are."""
        if key not in self._gone_since:
            return None
        return max(time.time() - self._gone_since[key], 0)

    @property
    def idle(self) -> float:
        """The seconds for which the mover has had the turn, or has been away if that is longer."""
        game = self.table.game
        if not game or game.over:
            return 0
        away = self.away(self.table.seating.seats[game.seat].key)
        return max(time.time() - self.table.moved_at, away or 0)

    def _next_host(self) -> str | None:
        """Return the key of the first seated person who is connected."""
        keys = (seat.key for seat in self.table.seating.people.values())
        return next((key for key in keys if key not in self._gone_since), None)

    def until_host_passes(self) -> float | None:
        """Return the seconds until an absent host's role passes on, or None if it will not."""
        seating = self.table.seating
        away = self.away(seating.host)
        if away is None or seating.rematch or not self._next_host():
            return None
        return max(self._limits.stand_in_seconds - away, 0)

    def pass_host(self, table: Table) -> Change | None:
        """Decide to pass on the host's role, if the time has come."""
        self._count_heads()
        if self.until_host_passes() != 0:
            return None
        return Change(replace(table.seating, host=self._next_host()))

    def tell_who_is_here(self, ask: bool = False) -> None:
        """Tell the other servers who is connected here, and perhaps `ask` the same of them."""
        self._database.tell({"table": self.table.code, "here": [*self._keys_here], "ask": ask})

    def _count_heads(self) -> None:
        keys = {presence.key for presence in self.clients.values() if presence.key}
        if keys != self._keys_here:
            self._keys_here = keys
            self.tell_who_is_here()
        connected = keys.union(*self.elsewhere.values())
        self._gone_since = {
            seat.key: self._gone_since.get(seat.key, time.time())
            for seat in self.table.seating.seats
            if seat.key and seat.key not in connected
        }

    # The database

    async def catch_up(self) -> None:
        """Apply the entries that this room has not seen."""
        table = self.table
        for entry in await self._database.entries(table.code, table.entries):
            try:
                table.apply(Change.read(entry.body), entry.at)
            except (FloppyboxError, ValueError, LookupError, TypeError, AssertionError) as error:
                # The error's text may hold a hand or the seed, so it goes to nobody.
                log.warning("entry %d of a table is unfit: %s", entry.number, type(error).__name__)
                why = "This server cannot read the table: it is damaged, or from a later release."
                raise Refused("storage", why) from None

    async def change(self, decide: Decision) -> None:
        """Store and apply a decision. If another server got in first, decide again."""
        while True:
            change = decide(self.table)
            if not change:
                return
            most = self._limits.changes
            if self.table.entries >= most:
                raise Refused("limit", f"A table may change {most:,} times, and this one has.")
            stored = await self.store(change)
            if stored:
                return
            await self.catch_up()

    async def store(self, change: Change, address: str | None = None) -> bool:
        """Store and apply a change, and return False if its place has been taken."""
        now = time.time()
        entry = Entry(self.table.code, self.table.entries, now, change.write(), address)
        stored = await self._database.append(entry)
        if stored:
            self.table.apply(change, now)
        return stored

    # Telling the clients

    def say(self, text: str) -> None:
        """Send a message to every client here."""
        for client in self.clients:
            client.say(text)

    def announce(self) -> None:
        """Bring every client up to date who is not."""
        table = self.table
        self._send_away_the_unseated()
        self._count_heads()
        state = (table.entries, set(self._gone_since))
        behind = [(client, own) for client, own in self.clients.items() if own.seen != state]
        if behind:
            self._update_heading()
            frames = Frames(table, self._heading, self.idle, time.time())
            for client, presence in behind:
                self._tell_seat(client, presence)
                client.say(frames.of(presence.seat, self._first_step(presence)))
                presence.seen = state
                presence.following = table.game is not None
        table.untold = []

    def _update_heading(self) -> None:
        """Write the heading anew, unless it is as it was. Most moves leave it so."""
        table = self.table
        away = [self.away(seat.key) for seat in table.seating.seats]
        facts = (table.seating, table.over, away)
        if facts != self._heading_for:
            self._heading_for = facts
            self._heading = write_heading(table, away)

    def _send_away_the_unseated(self) -> None:
        for client, presence in [*self.clients.items()]:
            if presence.key and self.table.seating.seat_of(presence.key) is None:
                del self.clients[client]
                client.presence = None
                client.say(encode({"is": "left", "table": self.table.code}))

    def _tell_seat(self, client: Client, presence: Presence) -> None:
        """Tell a client where it sits, if that is news."""
        seat = self.table.seating.seat_of(presence.key)
        if presence.seen and seat == presence.seat:
            return
        presence.seat = seat
        message = {
            "is": "seat",
            "table": self.table.code,
            "game": self.table.seating.game,
            "seat": seat,
            "token": presence.token,
            "reactions": REACTIONS,
            "stand_in_after": self._limits.stand_in_seconds,
        }
        client.say(encode(message))

    def _first_step(self, presence: Presence) -> int | None:
        """Return the move with which a whole message begins, or None if the client needs none."""
        if presence.following:
            return None
        choosers = self.table.chosen_by
        if presence.seen or "person" not in choosers:
            return 0  # an opening is sent in full, however long it is
        return len(choosers) - _STEPS_ON_JOINING
