"""A server that stops leaves nothing running on its closed database."""

import asyncio
import threading

from floppybox.server.sqlite import SqliteDatabase
from tests.server.players import in_a_loop, started


@in_a_loop
async def test_upkeep_ends_before_the_database_is_closed(server, monkeypatch):
    host, _ = await started(server)
    reading, finished = threading.Event(), threading.Event()
    entries = SqliteDatabase.entries

    async def slow_entries(self, code, first):
        reading.set()
        await asyncio.sleep(0.3)
        found = await entries(self, code, first)
        finished.set()
        return found

    monkeypatch.setattr(SqliteDatabase, "entries", slow_entries)
    note = {"server": "another", "table": host.code, "changed": True}
    server._loop.call_soon_threadsafe(server._database.hear, note)
    assert await asyncio.to_thread(reading.wait, 10)
    await asyncio.to_thread(server.stop)
    assert finished.is_set()
