"""Does what each of a client's messages asks for. `docs/server.md` lists the messages."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from weakref import WeakValueDictionary

from floppybox.engine import checks, record
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.server import messages
from floppybox.server.database import Database, DatabaseFailed
from floppybox.server.limits import Limits, WrongCodes
from floppybox.server.messages import REACTIONS, Refused, encode, key_of
from floppybox.server.room import Client, Decision, Presence, Room
from floppybox.server.rooms import Rooms
from floppybox.server.seating import Seat, Seating
from floppybox.server.table import Change, Table

log = logging.getLogger(__name__)


class Actions:
    """One method for each kind of message."""

    def __init__(self, database: Database, limits: Limits) -> None:
        self.rooms = Rooms(database, limits)
        self._database = database
        self._limits = limits
        self._wrong_codes = WrongCodes(limits.wrong_codes_a_minute)
        self._making = 0  # tables on their way to the database
        self._makers: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()  # by address
        self._by_name = {
            "create": self._create,
            "join": self._join,
            "set": self._set,
            "leave": self._leave,
            "remove": self._remove,
            "start": self._start,
            "move": self._move,
            "react": self._react,
            "stand_in": self._stand_in,
            "back": self._back,
            "rematch": self._rematch,
            "ping": self._ping,
        }

    async def take(self, client: Client, text: str) -> None:
        """Act on one message, or tell its sender why not."""
        do = None
        try:
            message = checks.mapping(record.from_json(text), "a message")
            do = checks.one_of(message.get("do"), "'do'", self._by_name)
            if message.get("record_format") is not None:
                newest = checks.whole(message["record_format"], "record_format", 1, 10**9)
                client.record_format = min(newest, record.FORMAT)
            await self._by_name[do](client, message)
        except DatabaseFailed as error:
            log.warning("the database failed: %s", error)
            client.refuse(Refused("storage", f"The server cannot do that now: {error}."), do)
        except FloppyboxError as error:
            client.refuse(error, do)

    # Coming and going

    def _newcomer(self, client: Client, message: Json) -> tuple[Seat, str]:
        """Return the person that a `create` or a `join` names, and a new token for them."""
        name = messages.read_name(message.get("name"), self._limits.name_length)
        token = messages.new_token()
        return Seat(name, key=key_of(token), record_format=client.record_format), token

    async def _create(self, client: Client, message: Json) -> None:
        person, token = self._newcomer(client, message)
        seating = Seating.new(message.get("game"), message.get("options"), message.get("seats"))
        code = await self._make(client, Change(seating.joined(person, self._limits.name_length)))
        await self._return(client, code, token)

    async def _make(self, client: Client, first: Change) -> str:
        """Store a new table, and return its code. An address makes its tables one at a time."""
        async with self._makers.setdefault(client.address, asyncio.Lock()):
            self._making += 1
            try:
                await self._check_room_for_table(client.address)
                while True:
                    room = Room(messages.new_code(), self._database, self._limits)
                    stored = await room.store(first, client.address)
                    if stored:
                        return room.table.code
            finally:
                self._making -= 1

    async def _check_room_for_table(self, address: str) -> None:
        limits = self._limits
        making = self._making
        own, total = await self._database.count(address)
        if own >= limits.tables_per_address:
            why = f"One address may have {limits.tables_per_address:,} tables."
            raise Refused("limit", why, final=True)
        if total + making > limits.tables:
            raise Refused("limit", "The server has no room for another table.", final=True)

    async def _join(self, client: Client, message: Json) -> None:
        code = messages.read_code(message.get("table"))
        token = message.get("token")
        watch = checks.flag(message.get("watch") or False, "watch")
        resume = checks.flag(message.get("resume") or False, "resume")
        if token is not None:
            if not isinstance(token, str):  # an error from `checks` would repeat it
                raise FloppyboxError("the token must be text")
            await self._return(client, code, token, resume)
        elif watch:
            async with self._by_code(client, code, follow=not resume) as room:
                self._watch(client, room)
        else:
            await self._sit_down(client, code, message)

    async def _sit_down(self, client: Client, code: str, message: Json) -> None:
        here = client.presence
        if here and here.token and code in (here.room.table.code, here.room.table.evening):
            await self._return(client, here.room.table.code, here.token)  # it was a double tap
            return
        person, token = self._newcomer(client, message)
        longest = self._limits.name_length
        async with self._by_code(client, code, follow=True) as room:
            await room.change(lambda table: Change(table.seating.joined(person, longest)))
            self.rooms.enter(client, room, token)

    def _watch(self, client: Client, room: Room) -> None:
        watchers = [each for each in room.clients.values() if not each.key]
        most = self._limits.watchers
        if len(watchers) >= most:
            raise Refused("limit", f"A table may have {most:,} watchers.", final=True)
        self.rooms.enter(client, room, None)

    @asynccontextmanager
    async def _by_code(self, client: Client, code: str, follow: bool) -> AsyncIterator[Room]:
        """Use a table whose code may be a guess, and count the guess if it is wrong."""
        if not self._wrong_codes.allows(client.address):
            raise Refused("limit", "Too many wrong codes. Wait a minute.", final=True)
        async with self._finding(code, follow) as room:
            if not room.exists:
                self._wrong_codes.count(client.address)
                raise Refused("no_table", "There is no table with that code.")
            yield room

    @asynccontextmanager
    async def _finding(self, code: str, follow: bool) -> AsyncIterator[Room]:
        """Use a table's room, brought up to date. With `follow`, use its evening's latest."""
        while True:
            async with self.rooms.using(code) as room:
                await room.catch_up()
                later = room.table.seating.rematch
                if not (follow and later and room.exists):
                    yield room
                    return
            code = later

    async def _return(self, client: Client, code: str, token: str, resume: bool = False) -> None:
        async with self._finding(code, follow=False) as room:
            await self._take_own_seat(client, room, token, resume)

    async def _take_own_seat(self, client: Client, room: Room, token: str, resume: bool) -> None:
        """Seat a token's owner. A wrong code and a wrong token get one answer, to foil guessing."""
        key = key_of(token)
        if room.exists and key in room.table.seating.lapsed:
            raise Refused("no_table", "Your seat at that table has been freed.", lapsed=True)
        if not room.exists or room.table.seating.seat_of(key) is None:
            raise Refused("no_table", "That table is gone, or you have no seat at it.")
        fields: Json = {"record_format": client.record_format}
        if not resume:
            fields["stand_in"] = False
        await room.change(lambda table: table.change_seat(key, **fields))
        self.rooms.enter(client, room, token)

    async def _leave(self, client: Client, message: Json) -> None:
        presence = _presence(client)
        key = presence.key
        if key:
            await self._change(client, lambda table: table.leave(key))
        else:
            self.rooms.leave(client)
            client.say(encode({"is": "left", "table": presence.room.table.code}))

    # At the table

    async def _change(self, client: Client, decide: Decision) -> None:
        """Make a change at the client's own table."""
        async with self.rooms.using(_presence(client).room.table.code) as room:
            if not room.exists:
                raise Refused("no_table", "This table has expired.")
            await room.change(decide)

    async def _set(self, client: Client, message: Json) -> None:
        key = _presence(client).key
        options = message.get("options")
        seats = message.get("seats")
        await self._change(client, lambda table: table.arrange(key, options, seats))

    async def _remove(self, client: Client, message: Json) -> None:
        presence = _presence(client)

        def decide(table: Table) -> Change:
            seats = table.seating.seats
            number = checks.whole(message.get("seat"), "the seat", 0, len(seats) - 1)
            away = presence.room.away(seats[number].key)
            return table.remove(presence.key, number, away, self._limits.stand_in_seconds)

        await self._change(client, decide)

    async def _start(self, client: Client, message: Json) -> None:
        key = _presence(client).key
        await self._change(client, lambda table: table.start(key))

    async def _move(self, client: Client, message: Json) -> None:
        key = _presence(client).key
        number = checks.whole(message.get("n"), "'n'", 0, record.MOVE_LIMIT)
        move = checks.text(message.get("move"), "the move")
        await self._change(client, lambda table: table.move(key, number, move))

    async def _stand_in(self, client: Client, message: Json) -> None:
        presence = _presence(client)
        room = presence.room
        needed = self._limits.stand_in_seconds
        await self._change(client, lambda table: table.stand_in(presence.key, room.idle, needed))

    async def _back(self, client: Client, message: Json) -> None:
        key = _presence(client).key
        await self._change(client, lambda table: table.back(key))

    async def _react(self, client: Client, message: Json) -> None:
        presence = _presence(client)
        reaction = checks.one_of(message.get("reaction"), "the reaction", REACTIONS)
        await self._back(client, message)
        table = presence.room.table
        text = encode({"is": "reaction", "seat": table.seat(presence.key), "reaction": reaction})
        presence.room.say(text)
        self._database.tell({"table": table.code, "say": text})

    async def _ping(self, client: Client, message: Json) -> None:
        client.say(encode({"is": "pong"}))

    # The evening's next game

    async def _rematch(self, client: Client, message: Json) -> None:
        presence = _presence(client)
        table = presence.room.table
        if not table.seating.rematch:
            await self._make_next(client, message)
        assert table.seating.rematch
        async with self._finding(table.seating.rematch, follow=True) as room:
            if presence.token:
                await self._take_own_seat(client, room, presence.token, resume=False)
            elif room.exists:
                self._watch(client, room)
            else:
                raise Refused("no_table", "That table has expired.")

    async def _make_next(self, client: Client, message: Json) -> None:
        """Make the evening's next table, unless someone else has just done so."""
        presence = _presence(client)
        async with self._finding(presence.room.table.code, follow=False) as room:
            if room.table.seating.rematch:
                return
            if not room.table.over:
                raise Refused("not_over", "The game is not over.")
            first = room.table.next_table(presence.key, message.get("game"), message.get("options"))
            assert first.seating
            game = first.seating.game
            code = await self._make(client, first)
            # Of two that were made on two servers at once, the first stands.
            await room.change(lambda t: None if t.seating.rematch else t.lead_to(code, game))
        if room.table.seating.evening and room.table.seating.rematch == code:
            await self._renew_link(room.table.evening, code, game)

    async def _renew_link(self, evening: str, code: str, game: str) -> None:
        """Point an evening's first table at its latest, which also delays the first's expiry.

        An evening is a table and its rematches. `evening` is the first table's code, and `code` and
        `game` are those of the latest.
        """
        with suppress(FloppyboxError):  # the tables in between still lead there
            async with self._finding(evening, follow=False) as room:
                if room.exists:
                    await room.change(lambda table: table.lead_to(code, game))


def _presence(client: Client) -> Presence:
    if not client.presence:
        raise Refused("not_seated", "You are not at a table.")
    return client.presence
