"""Tables of four people on loopback: `floppybox serve` on SQLite, and boardgame.io in memory.

One client program drives both, and sends moves on a fixed timetable. Only those moves count: the
forced moves that Floppybox plays after them are extra work. It needs Linux and npm.
For a smaller run: `python -m benchmarks.server TABLES MOVES_A_SECOND SECONDS`.
"""

import asyncio
import gc
import json
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path
from websockets.asyncio.client import connect

from benchmarks.measure import Row
from tests.server.programs import Serve

PEER = "boardgame.io@0.50.2"
SEATS = 4
SEATED_AT_ONCE = 25  # tables


class Table:
    """Four connections from an address of their own, so that the usual limits hold."""

    def __init__(self, number, port):
        self.number, self.port, self.sockets = number, port, []
        self.n, self.heard, self.all_heard = -1, [-1] * SEATS, asyncio.Event()
        self.chance = random.Random(number)
        self.over = False

    async def connect(self, path):
        source = f"127.1.{self.number // 250}.{self.number % 250 + 1}", 0
        how = {"proxy": None, "compression": None, "ping_interval": None, "open_timeout": 60}
        socket = await connect(f"ws://127.0.0.1:{self.port}{path}", local_addr=source, **how)
        self.sockets.append(socket)
        return socket

    def listen(self, seat):
        async def read():
            async for text in self.sockets[seat]:
                if (n := await self.hear(seat, text)) is not None:
                    self.heard[seat] = n
                    if min(self.heard) > self.n:
                        self.n = n
                        self.all_heard.set()

        return asyncio.create_task(read())

    async def answered(self):
        async with asyncio.timeout(60):
            await self.all_heard.wait()
        self.all_heard.clear()


class Ours(Table):
    async def sit(self):
        message = {"do": "create", "game": "sorry", "seats": ["person"] * SEATS}
        for seat in range(SEATS):
            socket = await self.connect("/play")
            own = {"name": f"Player {seat}", "record_format": 2}  # so that the luck is secret
            await socket.send(json.dumps(message | own))
            message = {"do": "join", "table": json.loads(await socket.recv())["table"]}
        await self.sockets[0].send('{"do": "start"}')

    async def hear(self, seat, text):
        table = json.loads(text)
        assert table["is"] == "table", table
        self.over = table["over"]
        if table["moves"]:
            self.mover, self.moves = seat, table["moves"]
        return table["n"] if table["started"] else None

    async def move(self):
        message = {"do": "move", "n": self.n, "move": self.chance.choice(self.moves)}
        await self.sockets[self.mover].send(json.dumps(message))


class Peers(Table):
    """It speaks Socket.IO, where 2 is a ping, 3 a pong, 40 a greeting and 42 an event."""

    async def emit(self, seat, *event):
        await self.sockets[seat].send(f"42/sorry,{json.dumps(event)}")

    async def sit(self):
        for seat in range(SEATS):
            socket = await self.connect("/socket.io/?EIO=4&transport=websocket")
            await socket.recv()
            await socket.send("40/sorry,")
            await socket.recv()
            await self.emit(seat, "sync", f"table{self.number}", str(seat), None, SEATS)

    async def hear(self, seat, text):
        if text == "2":
            return await self.sockets[seat].send("3")
        kind, _, body, *_ = json.loads(text.partition(",")[2])
        if kind not in ("sync", "update"):
            return None
        state = body["state"] if kind == "sync" else body
        self.mover = state["ctx"]["currentPlayer"]
        return state["_stateID"]

    async def move(self):
        move = {"type": "play", "args": [self.chance.randrange(16)], "playerID": self.mover}
        action = {"type": "MAKE_MOVE", "payload": move}
        await self.emit(
            int(self.mover), "update", action, self.n, f"table{self.number}", self.mover
        )


class Figures(NamedTuple):
    rate: float
    per_cpu_second: float
    slowest_ms: float  # the 99th percentile
    kilobytes: float
    played: float  # for each move sent


def use_of(pid):
    """CPU seconds of all its threads, and kB in memory."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    seconds = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    return seconds, int(fields[21]) * resource.getpagesize() / 1000


async def load(kind, pid, port, count, rate, seconds):
    tables, readers, waits = [kind(number, port) for number in range(count)], [], []
    door, empty = asyncio.Semaphore(SEATED_AT_ONCE), use_of(pid)[1]

    async def seat(table):
        async with door:
            await table.sit()
            readers.extend(map(table.listen, range(SEATS)))
            await table.answered()

    async def play(table):
        for number in range(table.number, rate * seconds, count):
            if table.over:  # a rare short game, whose missing moves count against the rate
                return
            due = began + number / rate  # a late start counts as waiting
            await asyncio.sleep(due - time.monotonic())
            await table.move()
            await table.answered()
            waits.append(time.monotonic() - due)

    await asyncio.gather(*map(seat, tables))
    first, cpu, began = sum(table.n for table in tables), use_of(pid)[0], time.monotonic() + 0.1
    await asyncio.gather(*map(play, tables))
    took, (spent, memory) = time.monotonic() - began, use_of(pid)
    for reader in readers:
        reader.cancel()
    for table in tables:
        for socket in table.sockets:
            socket.transport.abort()
    return Figures(
        len(waits) / took,
        len(waits) / (spent - cpu),
        statistics.quantiles(waits, n=100)[-1] * 1000,
        (memory - empty) / (count * SEATS),
        (sum(table.n for table in tables) - first) / len(waits),
    )


def measure(*arguments):
    gc.disable()  # the client's pauses are not the server's
    try:
        return asyncio.run(load(*arguments))
    finally:
        gc.enable()


def ours(*size):
    with tempfile.TemporaryDirectory() as folder, Serve("--data-dir", folder) as server:
        return measure(Ours, server.pid, server.port, *size)


def peers(*size):
    folder = user_cache_path("floppybox", appauthor=False) / PEER
    if not (folder / "node_modules/.package-lock.json").exists():
        install = ["npm", "install", "--prefix", folder, "--ignore-scripts", "--no-audit", PEER]
        subprocess.run(install, check=True, capture_output=True)
    script = Path(__file__).with_name("server_peer.cjs")
    env = os.environ | {"NODE_PATH": str(folder / "node_modules"), "NODE_ENV": "production"}
    with subprocess.Popen(["node", script], env=env, stdout=subprocess.PIPE) as node:
        try:
            return measure(Peers, node.pid, int(node.stdout.readline()), *size)
        finally:
            node.kill()


def rows(tables: int = 1000, rate: int = 500, seconds: int = 40) -> Iterator[Row]:
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    peer, own = peers(tables, rate, seconds), ours(tables, rate, seconds)
    for what, field, unit, target, met in [
        ("Moves taken", "rate", "a second", f"{rate}", own.rate > rate * 0.99),
        (
            "Moves for each CPU second",
            "per_cpu_second",
            "moves",
            "the peer's",
            own.per_cpu_second >= peer.per_cpu_second,
        ),
        ("To all four seats, 99th percentile", "slowest_ms", "ms", "50 ms", own.slowest_ms < 50),
        ("Memory for each connection", "kilobytes", "kB", "30 kB", own.kilobytes < 30),
    ]:
        yield Row(f"{what}: {PEER} in memory (peer)", getattr(peer, field), unit)
        yield Row(f"{what}: Floppybox on SQLite", getattr(own, field), unit, target, met)
    yield Row("Moves that Floppybox played for each one sent", own.played, "moves")


if __name__ == "__main__":
    for row in rows(*map(int, sys.argv[1:])):
        print(f"{row.what}: {row.value:,.1f} {row.unit}")
