"""What the server does for each message of a client's."""

import logging
from dataclasses import replace

from floppybox.engine import checks, record
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.server import messages
from floppybox.server.limits import Allowance, Limits, Tally
from floppybox.server.messages import REACTIONS, Refused, encode, key_of
from floppybox.server.room import Client, Decision, Room, Visit
from floppybox.server.rooms import Rooms
from floppybox.server.seating import Seat, Seating
from floppybox.server.store import Store, StoreFailed
from floppybox.server.table import Change, Table

log = logging.getLogger(__name__)

_MINUTE = 60


class Actions:
    def __init__(self, store: Store, limits: Limits) -> None:
        self.rooms = Rooms(store, limits)
        self._store, self._limits = store, limits
        self._guesses: dict[str, Allowance] = {}  # the address that guessed longest ago is first
        self._making = Tally()  # tables on their way to the store
        self._by_name = {
            "create": self._create,
            "join": self._join,
            "set": self._set,
            "leave": self._leave,
            "start": self._start,
            "move": self._move,
            "react": self._react,
            "stand_in": self._stand_in,
            "back": self._back,
            "rematch": self._rematch,
            "ping": self._ping,
        }

    async def take(self, client: Client, text: str) -> None:
        do = None
        try:
            message = checks.mapping(record.from_json(text), "a message")
            do = checks.one_of(message.get("do"), "'do'", self._by_name)
            await self._by_name[do](client, message)
        except StoreFailed as error:
            log.warning("the database failed: %s", error)
            client.refuse(Refused("storage", f"The server cannot do that now: {error}."), do)
        except FloppyboxError as error:
            client.refuse(error, do)

    # Coming and going

    async def _create(self, client: Client, message: Json) -> None:
        name = messages.read_name(message.get("name"), self._limits.name_length)
        token = messages.new_token()
        seating = Seating.new(message.get("game"), message.get("options"), message.get("seats"))
        code = await self._make(client, Change(seating.joined(Seat(name, key=key_of(token)))))
        await self._return(client, code, token)

    async def _make(self, client: Client, first: Change) -> str:
        """Store a new table, and return its code."""
        limits, making, address = self._limits, self._making, client.address
        making.add(address, 1)
        try:
            own, total = making.of[address], making.total
            stored = await self._store.count(address)
            if own + stored[0] > (most := limits.tables_per_address):
                raise Refused("limit", f"One address may have {most:,} tables.", final=True)
            if total + stored[1] > limits.tables:
                raise Refused("limit", "The server has no room for another table.", final=True)
            while True:
                room = Room(messages.new_code(), self._store, limits)
                if await room.store(first, address):
                    return room.table.code
        finally:
            making.add(address, -1)

    async def _join(self, client: Client, message: Json) -> None:
        code = messages.read_code(message.get("table"))
        if (token := message.get("token")) is not None:
            if not isinstance(token, str):  # `checks` would repeat it
                raise FloppyboxError("the token must be text")
            return await self._return(client, code, token)
        watch = checks.flag(message.get("watch") or False, "watch")
        if not watch and (at := client.visit) and at.token and at.room.table.code == code:
            return await self._return(client, code, at.token)  # a double tap takes one seat
        name = "" if watch else messages.read_name(message.get("name"), self._limits.name_length)
        guesses = self._take_guess(client.address)
        async with self.rooms.using(code) as room:
            try:
                await room.catch_up()
            except StoreFailed:
                guesses.give_back()
                raise
            if not room.exists:
                raise Refused("no_table", "There is no table with that code.")
            guesses.give_back()
            if watch:
                watchers = sum(not visit.key for visit in room.visits.values())
                if watchers >= (most := self._limits.watchers):
                    raise Refused("limit", f"A table may have {most:,} watchers.", final=True)
            else:
                key = key_of(token := messages.new_token())
                await room.change(lambda table: table.join(key, name, self._limits.name_length))
            return self.rooms.enter(client, room, token)

    def _take_guess(self, address: str) -> Allowance:
        most, guesses = self._limits.wrong_codes_a_minute, self._guesses
        while guesses and guesses[oldest := next(iter(guesses))].whole:
            del guesses[oldest]
        own = guesses[address] = guesses.pop(address, Allowance(most, most / _MINUTE))
        if not own.take():
            raise Refused("limit", "Too many wrong codes. Wait a minute.", final=True)
        return own

    async def _return(self, client: Client, code: str, token: str) -> None:
        """It does not tell a wrong code from a wrong token, so it is of no use for guessing."""
        async with self.rooms.using(code) as room:
            await room.catch_up()
            if not room.exists or room.table.seating.seat_of(key := key_of(token)) is None:
                raise Refused("no_table", "That table is gone, or you have no seat at it.")
            await room.change(lambda table: table.back(key))
            self.rooms.enter(client, room, token)

    async def _leave(self, client: Client, message: Json) -> None:
        visit = _visit(client)
        if key := visit.key:
            await self._change(client, lambda table: Change(table.lobby().left(table.seat(key))))
        else:
            self.rooms.leave(client)
            client.say(encode({"is": "left", "table": visit.room.table.code}))

    # At the table

    async def _change(self, client: Client, decide: Decision) -> None:
        async with self.rooms.using(_visit(client).room.table.code) as room:
            if not room.exists:
                raise Refused("no_table", "This table has expired.")
            await room.change(decide)

    async def _set(self, client: Client, message: Json) -> None:
        key, wanted = _visit(client).key, (message.get("options"), message.get("seats"))
        await self._change(client, lambda table: Change(table.hosted_by(key).changed(*wanted)))

    async def _start(self, client: Client, message: Json) -> None:
        key = _visit(client).key
        await self._change(client, lambda table: table.start(table.hosted_by(key)))

    async def _move(self, client: Client, message: Json) -> None:
        key = _visit(client).key
        number = checks.whole(message.get("n"), "'n'", 0, record.MOVE_LIMIT)
        move = checks.text(message.get("move"), "the move")
        await self._change(client, lambda table: table.move(key, number, move))

    async def _stand_in(self, client: Client, message: Json) -> None:
        visit, needed = _visit(client), self._limits.stand_in_seconds
        await self._change(client, lambda table: table.stand_in(visit.key, visit.room.idle, needed))

    async def _back(self, client: Client, message: Json) -> None:
        key = _visit(client).key
        await self._change(client, lambda table: table.back(key))

    async def _react(self, client: Client, message: Json) -> None:
        visit = _visit(client)
        reaction = checks.one_of(message.get("reaction"), "the reaction", REACTIONS)
        await self._back(client, message)
        table = visit.room.table
        text = encode({"is": "reaction", "seat": table.seat(visit.key), "reaction": reaction})
        visit.room.say(text)
        self._store.tell({"table": table.code, "say": text})

    async def _rematch(self, client: Client, message: Json) -> None:
        visit = _visit(client)
        async with self.rooms.using(visit.room.table.code) as room:
            table = room.table
            table.seat(visit.key)
            if not (table.game and table.game.over):
                raise Refused("not_over", "The game is not over.")
            if not table.seating.rematch:
                code = await self._make(client, table.start(table.seating))
                await room.change(lambda table: _pointing(table, code))
        assert visit.token and table.seating.rematch
        await self._return(client, table.seating.rematch, visit.token)

    async def _ping(self, client: Client, message: Json) -> None:
        client.say(encode({"is": "pong"}))


def _visit(client: Client) -> Visit:
    if not client.visit:
        raise Refused("not_seated", "You are not at a table.")
    return client.visit


def _pointing(table: Table, code: str) -> Change | None:
    """Of two rematches that were asked for on two servers at once, the first stands."""
    return None if table.seating.rematch else Change(replace(table.seating, rematch=code))
