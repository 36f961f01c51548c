"""Keeps one server's rooms in step with the database, with other servers and with the clock."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.server.database import Database
from floppybox.server.limits import DAY, Limits
from floppybox.server.messages import Refused
from floppybox.server.room import Client, Presence, Room

log = logging.getLogger(__name__)

BEAT = 2.0  # seconds between a server's signs of life
_BEATS_MISSED = 3
_BETWEEN_SWEEPS = 60 * 60


class Rooms:
    """The tables that are in memory. A table is there only while a client is at it."""

    def __init__(self, database: Database, limits: Limits) -> None:
        self._database = database
        self._limits = limits
        self._rooms: dict[str, Room] = {}
        self._heard: dict[str, float] = {}  # when each other server last spoke
        self._behind: set[str] = set()  # the tables whose upkeep failed, until the next beat
        self._tasks: set[asyncio.Task[None]] = set()
        self._stopping = False
        database.hear = self._hear

    @asynccontextmanager
    async def using(self, code: str) -> AsyncIterator[Room]:
        """Lend a room to one user at a time. Afterwards its clients hear of whatever changed."""
        if code not in self._rooms:
            self._rooms[code] = Room(code, self._database, self._limits)
        room = self._rooms[code]
        room.users += 1
        try:
            async with room.lock:
                yield room
        finally:
            room.users -= 1
            self._settle(room)

    def enter(self, client: Client, room: Room, token: str | None) -> None:
        """Put a client in a room that is being used, as a watcher if it has no token."""
        if client.presence and client.presence.room is not room:
            self.leave(client)
        if not room.clients:
            room.tell_who_is_here(ask=True)
        client.presence = Presence(room, token)
        room.clients[client] = client.presence

    def leave(self, client: Client) -> None:
        """Take a client out of its room, if it is in one. Its seat stays its own."""
        if client.presence:
            room = client.presence.room
            client.presence = None
            del room.clients[client]
            self._settle(room)

    def stop(self) -> None:
        """Begin no more upkeep, since clients who go now do so because the server is stopping."""
        self._stopping = True

    def _settle(self, room: Room) -> None:
        """Tell a room's clients the news, time an absent host, and drop the room if it is empty."""
        room.announce()
        code = room.table.code
        if room.host_timer:
            room.host_timer.cancel()
            room.host_timer = None
        if not room.clients and not room.users:
            del self._rooms[code]
            return
        wait = room.until_host_passes()
        if wait is not None and code not in self._behind:
            room.host_timer = asyncio.get_running_loop().call_later(wait, self._tend_soon, code)

    # Upkeep that no client has asked for

    @asynccontextmanager
    async def upkeep(self) -> AsyncIterator[None]:
        """Run the regular chores. On the way out, wait until no upkeep is using the database."""
        chores = [asyncio.create_task(job()) for job in (self._keep_in_step, self._keep_expiring)]
        try:
            yield
        finally:
            self.stop()
            for chore in chores:
                chore.cancel()
            await asyncio.wait([*chores, *self._tasks])

    def _tend_soon(self, code: str) -> None:
        if self._stopping:
            return
        task = asyncio.create_task(self._tend(code))
        self._tasks.add(task)  # the event loop does not hold on to it
        task.add_done_callback(self._tasks.discard)

    async def _tend(self, code: str) -> None:
        """Read what other servers have stored, and pass on the host's role if that is due."""
        self._behind.discard(code)
        if code not in self._rooms:
            return
        async with self.using(code) as room:
            try:
                await room.catch_up()
                await room.change(room.pass_host)
            except FloppyboxError:
                self._behind.add(code)

    def _hear(self, note: Json) -> None:
        """Take a note from another server, or from the database itself: see `Database.tell`."""
        server = note.get("server")
        if "missed" in note:
            for code in self._rooms:
                self._tend_soon(code)
        if "missed" in note or server not in self._heard:
            for each in self._rooms.values():
                each.tell_who_is_here(ask=True)
        if not server:
            return
        self._heard[server] = time.monotonic()
        room = self._rooms.get(note.get("table", ""))
        if not room:
            return
        if "changed" in note:
            self._tend_soon(room.table.code)
        elif "say" in note:
            room.say(note["say"])
        elif "here" in note:
            room.elsewhere[server] = note["here"]
            if note["ask"]:
                room.tell_who_is_here()
            self._settle(room)

    async def _keep_in_step(self) -> None:
        """Show for ever that this server lives, and forget the clients of one that does not."""
        while True:
            self._database.tell({})
            await asyncio.sleep(BEAT)
            for code in self._behind:
                self._tend_soon(code)
            for server, heard in [*self._heard.items()]:
                if time.monotonic() - heard > BEAT * _BEATS_MISSED:
                    self._forget(server)

    def _forget(self, server: str) -> None:
        del self._heard[server]
        for room in [*self._rooms.values()]:
            if server in room.elsewhere:
                del room.elsewhere[server]
                self._settle(room)

    async def _keep_expiring(self) -> None:
        """Remove idle tables once an hour, for ever, and tell any client who is still at one."""
        while True:
            expired = [room for room in self._rooms.values() if not room.exists]
            for client in [client for room in expired for client in room.clients]:
                client.refuse(Refused("no_table", "This table has expired.", final=True))
            try:
                await self._database.expire(time.time() - self._limits.idle_days * DAY)
            except FloppyboxError as error:
                log.warning("old tables could not be removed: %s", error)
            await asyncio.sleep(_BETWEEN_SWEEPS)
