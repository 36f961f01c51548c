"""The rooms of one server, kept in step with the store and with other servers."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.server.limits import DAY, Limits
from floppybox.server.messages import Refused
from floppybox.server.room import Client, Room, Visit
from floppybox.server.store import Store

log = logging.getLogger(__name__)

BEAT = 2.0  # seconds between a server's signs of life
_BEATS_MISSED = 3
_BETWEEN_SWEEPS = 60 * 60


class Rooms:
    """A table is in memory only while a client is at it."""

    def __init__(self, store: Store, limits: Limits) -> None:
        self._store, self._limits = store, limits
        self._rooms: dict[str, Room] = {}
        self._heard: dict[str, float] = {}  # when each other server last spoke
        self._behind: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        store.hear = self._hear

    @asynccontextmanager
    async def using(self, code: str) -> AsyncIterator[Room]:
        """The room, to one user at a time. Afterwards its clients hear of whatever changed."""
        if not (room := self._rooms.get(code)):
            room = self._rooms[code] = Room(code, self._store, self._limits)
        room.users += 1
        try:
            async with room.lock:
                yield room
        finally:
            room.users -= 1
            self._settle(room)

    def enter(self, client: Client, room: Room, token: str | None) -> None:
        if client.visit and client.visit.room is not room:
            self.leave(client)
        if not room.visits:
            room.tell_who_is_here(ask=True)
        client.visit = room.visits[client] = Visit(room, token)

    def leave(self, client: Client) -> None:
        if visit := client.visit:
            client.visit = None
            del visit.room.visits[client]
            self._settle(visit.room)

    def _settle(self, room: Room) -> None:
        room.announce()
        if not room.visits and not room.users:
            del self._rooms[room.table.code]

    def _hear(self, note: Json) -> None:
        server, room = note.get("server"), self._rooms.get(note.get("table", ""))
        if "missed" in note:
            for code in self._rooms:
                self._catch_up_soon(code)
        if "missed" in note or server not in self._heard:
            for each in self._rooms.values():
                each.tell_who_is_here(ask=True)
        if not server:
            return
        self._heard[server] = time.monotonic()
        if not room:
            return
        if "changed" in note:
            self._catch_up_soon(room.table.code)
        elif "say" in note:
            room.say(note["say"])
        elif "here" in note:
            room.elsewhere[server] = note["here"]
            if note["ask"]:
                room.tell_who_is_here()
            self._settle(room)

    def _catch_up_soon(self, code: str) -> None:
        task = asyncio.create_task(self._catch_up(code))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _catch_up(self, code: str) -> None:
        self._behind.discard(code)
        if code in self._rooms:
            try:
                async with self.using(code) as room:
                    await room.catch_up()
            except FloppyboxError:
                self._behind.add(code)

    async def keep_in_step(self) -> None:
        """For ever: show that this server lives, and forget the clients of one that does not."""
        while True:
            self._store.tell({})
            await asyncio.sleep(BEAT)
            for code in self._behind:
                self._catch_up_soon(code)
            for server, heard in [*self._heard.items()]:
                if time.monotonic() - heard > BEAT * _BEATS_MISSED:
                    del self._heard[server]
                    for room in [*self._rooms.values()]:
                        if room.elsewhere.pop(server, None):
                            self._settle(room)

    async def keep_expiring(self) -> None:
        while True:
            for room in [*self._rooms.values()]:
                for client in () if room.exists else [*room.visits]:
                    client.refuse(Refused("no_table", "This table has expired.", final=True))
            try:
                await self._store.expire(time.time() - self._limits.idle_days * DAY)
            except FloppyboxError as error:
                log.warning("old tables could not be removed: %s", error)
            await asyncio.sleep(_BETWEEN_SWEEPS)
