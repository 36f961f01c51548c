"""Clients that speak the protocol, and keep every frame."""

import asyncio
import json
import random
from contextlib import closing
from functools import wraps
from http.client import HTTPConnection

from websockets.asyncio.client import connect

PATIENCE = 30  # seconds


def in_a_loop(test):
    @wraps(test)
    def run(*args, **kwargs):
        async def main():
            try:
                await test(*args, **kwargs)
            finally:
                while _open:
                    _open.pop().transport.abort()

        asyncio.run(main())

    return run


_open = []


class Client:
    def __init__(self, socket):
        self.socket, self.texts, self.frames = socket, [], []
        self.table = self.seat = self.token = self.code = None

    @classmethod
    async def to(cls, server, **how):
        url = server if isinstance(server, str) else f"ws://127.0.0.1:{server.port}/play"
        _open.append(await connect(url, proxy=None, max_queue=None, max_size=None, **how))
        return cls(_open[-1])

    async def send(self, do, **fields):
        await self.socket.send(json.dumps({"do": do, **fields}))

    async def next(self):
        async with asyncio.timeout(PATIENCE):
            self.texts.append(await self.socket.recv())
        self.frames.append(frame := json.loads(self.texts[-1]))
        if frame["is"] == "seat":
            self.code, self.seat, self.token = frame["table"], frame["seat"], frame["token"]
        elif frame["is"] == "table":
            self.table = frame
        return frame

    async def hear(self, kind):
        while (frame := await self.next())["is"] != kind:
            assert frame["is"] != "refused", frame
        return frame

    async def until(self, holds):
        while not (self.table and holds(self.table)):
            await self.hear("table")
        return self.table

    async def settle(self):
        """Read all that has been sent so far, and return it."""
        first = len(self.frames)
        await self.send("ping")
        while (await self.next())["is"] != "pong":
            pass
        return self.frames[first:-1]

    async def refusal(self, do, **fields):
        await self.send(do, **fields)
        return (await self.hear("refused"))["reason"]

    async def sit(self, do, **fields):
        await self.send(do, **fields)
        await self.hear("seat")
        await self.hear("table")
        return self


async def create(server, seats=("person", "person"), options=None, game="sorry", **how):
    client = await Client.to(server, **how)
    return await client.sit("create", game=game, options=options or {}, seats=seats, name="Host")


async def join(server, code, **fields):
    return await (await Client.to(server)).sit("join", table=code, **fields)


async def again(server, client):
    return await join(server, client.code, token=client.token)


async def started(server, seats=("person", "person"), guests_at=None, **how):
    people = [host := await create(server, seats, **how)]
    for number in range(1, seats.count("person")):
        people.append(await join(guests_at or server, host.code, name=f"Guest {number}"))
    await host.send("start")
    for person in people:
        await person.until(lambda table: table["started"])
    return people


def mover(people):
    return next(person for person in people if person.table["moves"])


async def play(clients, choices=10_000, seed=0):
    """Make so many choices at random, or play to the end. Return the last table."""
    chance = random.Random(seed)
    for _ in range(choices):
        if clients[0].table["over"]:
            break
        table = (person := mover(clients)).table
        await person.send("move", n=table["n"], move=chance.choice(table["moves"]))
        for client in clients:
            await client.until(lambda later, table=table: later["n"] > table["n"])
    return clients[0].table


def get(server, path, method="GET", **headers):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as connection:
        names = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, path, headers=names)
        response = connection.getresponse()
        response.body = response.read()
        return response
