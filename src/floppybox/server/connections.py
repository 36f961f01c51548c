"""Sees each connection from its request to its end, and holds it to the limits."""

import asyncio
import ipaddress
from collections.abc import Collection, Mapping
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response
from websockets.protocol import State

from floppybox.engine.errors import FloppyboxError
from floppybox.server import site
from floppybox.server.actions import Actions
from floppybox.server.database import Database, DatabaseFailed
from floppybox.server.limits import AddressCount, Allowance, Limits
from floppybox.server.messages import Refused, encode, refusal
from floppybox.server.room import Presence

CLOSE_SECONDS = 3

_HEALTH_SECONDS = 2.5
_DOWNLOAD_SECONDS = 600
_LARGE_FILE = 512 * 1024
_IPV6_NETWORK = 64  # bits; one household has all the rest


class ServedConnection(ServerConnection):
    """One client's connection. To the rooms it is a `Client`."""

    def __init__(self, reception: "Reception", *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.address = ""
        self.record_format = 1
        self.presence: Presence | None = None
        self.counted_in: list[AddressCount] = []
        self.refused = False  # for good
        self._limits = reception.limits
        self._open = reception.open
        self._deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._open.add(self)
        self.cut_after(self._limits.request_seconds)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._open.discard(self)
        self.cut_after(None)
        while self.counted_in:
            self.counted_in.pop().add(self.address, -1)

    def count_in(self, counts: AddressCount) -> None:
        """Count this connection among others, for as long as it lasts."""
        if not self.connection_lost_waiter.done():
            self.counted_in.append(counts)
            counts.add(self.address, 1)

    def cut_after(self, seconds: float | None) -> None:
        """Set the time after which the connection is cut, or with None remove it."""
        if self._deadline:
            self._deadline.cancel()
        self._deadline = self.loop.call_later(seconds, self.transport.abort) if seconds else None

    def wind_up(self) -> None:
        """End the connection as the server stops. Only a WebSocket gets time to close."""
        if self.state is State.OPEN:
            self.cut_after(CLOSE_SECONDS)
        else:
            self.transport.abort()

    def say(self, text: str) -> None:
        """Send a message without waiting, so that one slow reader holds up nobody else."""
        if self.refused or self.transport.is_closing():
            return
        if self.transport.get_write_buffer_size() > self._limits.backlog_bytes:
            self.refuse(Refused("limit", "You are not keeping up with the table.", final=True))
        else:
            broadcast([self], text)

    def refuse(self, error: FloppyboxError, do: str | None = None) -> None:
        """Send a `refused` message, and then close the connection if the error is final."""
        if not (isinstance(error, Refused) and error.final):
            self.say(refusal(error, do))
        elif not self.refused and not self.transport.is_closing():
            self.refused = True
            broadcast([self], refusal(error, do))
            self._closing = self.loop.create_task(self.close(CloseCode.POLICY_VIOLATION))
            self.cut_after(CLOSE_SECONDS)


async def drop_if_spoilt(connection: ServerConnection, *_: object) -> None:
    """Cut a connection that sent junk after its request, which `websockets` cannot answer."""
    if connection.protocol.eof_sent:
        connection.transport.abort()
        await connection.wait_closed()


class Reception:
    """Answers each request, and hears each WebSocket. With no database it serves only the site."""

    def __init__(
        self,
        database: Database | None,
        limits: Limits,
        origins: Collection[str],
        behind_proxy: bool,
    ) -> None:
        self.limits = limits
        self.open: set[ServedConnection] = set()
        self.actions = Actions(database, limits) if database else None
        self._database = database
        self._origins = origins
        self._behind_proxy = behind_proxy
        self._connections = AddressCount()
        self._downloads = AddressCount()
        self.set_site({})
        self.site_is_coming = False

    def set_site(self, files: Mapping[str, bytes]) -> None:
        own = {"server.json": encode({"play": "play"}).encode()} if self._database else {}
        self._files = site.prepare({**files, **own})
        self.site_is_coming = False

    async def answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """Answer an HTTP request, or return None to let it become a WebSocket."""
        assert isinstance(connection, ServedConnection)
        connection.address = self._address(connection, request)
        connection.count_in(self._connections)
        path = request.path.partition("?")[0]
        if path == "/play" and self.actions:
            if self._may_connect_from(request):
                return None
            return site.say(request, HTTPStatus.FORBIDDEN, "This site may not use this server.")
        if request.method not in ("GET", "HEAD"):
            return site.say(request, HTTPStatus.NOT_IMPLEMENTED, "Only GET and HEAD are served.")
        why = self._too_many(connection)
        if why:
            return site.say(request, HTTPStatus.TOO_MANY_REQUESTS, why)
        if path == "/health":
            return await self._health(request)
        return self._file(connection, request, path)

    def _file(self, connection: ServedConnection, request: Request, path: str) -> Response:
        name = path.removeprefix("/") + ("index.html" if path.endswith("/") else "")
        file = self._files.get(name)
        if not file and self.site_is_coming:
            return site.not_ready(request)
        if not file:
            why = "This server has no site just now." if path == "/" else "There is no such file."
            return site.say(request, HTTPStatus.NOT_FOUND, why)
        response = site.answer(request, file)
        if len(response.body) > _LARGE_FILE:
            if self._downloads.total >= self.limits.downloads:
                return site.say(request, HTTPStatus.TOO_MANY_REQUESTS, "The server is busy.")
            connection.count_in(self._downloads)
        connection.close_timeout = _DOWNLOAD_SECONDS
        connection.cut_after(_DOWNLOAD_SECONDS)
        return response

    async def _health(self, request: Request) -> Response:
        try:
            if self._database:
                await asyncio.wait_for(self._database.entries("", 0), _HEALTH_SECONDS)
        except (DatabaseFailed, TimeoutError) as error:
            why = str(error) or "its database does not answer"
            return site.say(request, HTTPStatus.SERVICE_UNAVAILABLE, why)
        return site.say(request, HTTPStatus.OK, "ok")

    def _address(self, connection: ServedConnection, request: Request) -> str:
        """Return the address that the limits go by. A proxy puts the true one last in its list."""
        text = connection.remote_address[0] if connection.remote_address else ""
        if self._behind_proxy:
            text = site.header(request, "X-Forwarded-For").rpartition(",")[2].strip() or text
        try:
            address = ipaddress.ip_address(text)
        except ValueError:
            return "unknown"
        if isinstance(address, ipaddress.IPv4Address):
            return str(address)
        network = ipaddress.IPv6Network((int(address), _IPV6_NETWORK), strict=False)
        return str(address.ipv4_mapped or network)

    def _may_connect_from(self, request: Request) -> bool:
        """Return whether the page that asks is allowed to. Only a browser names an origin."""
        origin = site.header(request, "Origin").lower()
        host = site.header(request, "Host").lower()
        return origin in ("", f"http://{host}", f"https://{host}", *self._origins)

    def _too_many(self, connection: ServedConnection) -> str | None:
        """Return why there is no room for this connection, if there is none."""
        most = self.limits.connections_per_address
        if self._connections.of[connection.address] > most:
            return f"One address may have {most:,} connections."
        if self._connections.total > self.limits.connections:
            return "The server is full."
        return None

    async def converse(self, connection: ServerConnection) -> None:
        """Act on a WebSocket's messages, one at a time, until it closes."""
        assert isinstance(connection, ServedConnection) and self.actions
        connection.cut_after(None)
        assert connection.request and connection.response
        connection.request.headers.clear()  # several kB, for as long as the game lasts
        connection.response.headers.clear()
        why = self._too_many(connection)
        if why:  # it is not said over HTTP, where a browser could not read it
            connection.refuse(Refused("limit", why, final=True))
        allowance = Allowance(self.limits.message_burst, self.limits.messages_a_second)
        try:
            with suppress(ConnectionClosed):
                while True:
                    text = await connection.recv()
                    if connection.refused:
                        continue
                    error = self._unfit(text, allowance)
                    if error:
                        connection.refuse(error)
                    else:
                        await self.actions.take(connection, str(text))
        finally:
            self.actions.rooms.leave(connection)

    def _unfit(self, text: str | bytes, allowance: Allowance) -> Refused | None:
        limits = self.limits
        allowed = allowance.take()
        if not allowed:
            why = f"A connection may send {limits.messages_a_second:,} messages a second."
            return Refused("limit", why, final=True)
        if len(text.encode() if isinstance(text, str) else text) > limits.message_bytes:
            why = f"A message may have {limits.message_bytes:,} bytes."
            return Refused("limit", why, final=True)
        return None if isinstance(text, str) else Refused("bad_message", "Send JSON as text.")
