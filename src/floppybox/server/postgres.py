"""Keeps tables in PostgreSQL for any number of servers, which talk by LISTEN and NOTIFY."""

import asyncio
import json
import logging
import secrets
from collections import deque
from contextlib import suppress
from itertools import count
from typing import Any

import asyncpg

from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.files import reason
from floppybox.server.database import (
    READ_VERSION,
    SCHEMA,
    Database,
    DatabaseFailed,
    Entry,
    check_version,
)
from floppybox.server.messages import encode

log = logging.getLogger(__name__)

# In seconds.
PATIENCE = 10.0  # for which a request waits for a database that is restarting
_SILENCE = 2.0  # after which a connection is given up. It doubles, in case the database is slow
_RETRY_AFTER = 0.2

_CHANNEL = "floppybox"
_MOST_NOTES = 200_000
_SETTINGS = {"timeout": 5, "command_timeout": 30}
_LOST = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
)
# An entry that is there already counts as stored: the answer to its first try was lost.
# The notice is part of the commit, so a server that dies just then has still told the others.
_INSERT = f"""WITH stored AS (
    INSERT INTO entries
    SELECT * FROM unnest($1::text[], $2::int[], $3::float8[], $4::text[], $5::text[]) ORDER BY 1
    ON CONFLICT (code, number) DO UPDATE SET at = entries.at
    WHERE (entries.at, entries.body) = (excluded.at, excluded.body)
    RETURNING code, number
) SELECT code, number, pg_notify(
    '{_CHANNEL}', json_build_object('server', $6::text, 'table', code, 'changed', true)::text
) FROM stored"""
_TELL = f"SELECT pg_notify('{_CHANNEL}', note) FROM unnest($1::text[]) AS note"


class PostgresDatabase(Database):
    """A database with a small pool of connections for entries, and one more for notes."""

    def __init__(self, url: str) -> None:
        super().__init__()
        self._url = url
        self._name = secrets.token_hex(8)
        self._notes: deque[str] = deque(maxlen=_MOST_NOTES)
        self._note_numbers = count()  # PostgreSQL drops a notice that repeats another
        self._to_tell = asyncio.Event()

    async def open(self) -> None:
        try:
            await self._prepare()
            line = await self._listen()
        except ValueError:  # its message may hold the password
            raise FloppyboxError("the database's URL cannot be read") from None
        except (*_LOST, asyncpg.PostgresError) as error:
            why = reason(error) or "it does not answer"
            raise FloppyboxError(f"the database cannot be used: {why}") from None
        self._talking = asyncio.create_task(self._keep_talking(line))
        self._pool = await asyncpg.create_pool(
            self._url, min_size=0, max_size=4, init=_make_durable, reset=_unchanged, **_SETTINGS
        )

    async def _prepare(self) -> None:
        database = await asyncpg.connect(self._url, **_SETTINGS)
        try:
            async with database.transaction():
                await database.execute("SELECT pg_advisory_xact_lock(hashtext($1))", _CHANNEL)
                if not await database.fetchval("SELECT to_regclass('schema_version')"):
                    await database.execute(";".join(SCHEMA))
                check_version(await database.fetchval(READ_VERSION))
        finally:
            database.terminate()

    async def close(self) -> None:
        self._talking.cancel()
        with suppress(asyncio.CancelledError):
            await self._talking
        self._pool.terminate()

    async def _fetch(self, statement: str, *values: object) -> list[Any]:
        """Send a statement until it is answered. Every statement here is safe to send twice."""
        silence = _SILENCE
        try:
            async with asyncio.timeout(PATIENCE):
                while True:
                    try:
                        return await self._fetch_once(silence, statement, values)
                    except TimeoutError:
                        silence *= 2
                    except _LOST:
                        await asyncio.sleep(_RETRY_AFTER)
        except TimeoutError:
            raise DatabaseFailed("its database cannot be reached") from None
        except asyncpg.DiskFullError:
            raise DatabaseFailed("its disk is full") from None
        except asyncpg.PostgresError as error:
            log.warning("PostgreSQL said: %s", error.message)
            raise DatabaseFailed("its database refused") from None

    async def _fetch_once(
        self, seconds: float, statement: str, values: tuple[object, ...]
    ) -> list[Any]:
        """Send a statement on one connection, and cut that if it stays silent.

        `Pool.fetch` would instead wait for the silent connection to confirm the cancellation.
        """
        async with asyncio.timeout(seconds):
            connection = await self._pool.acquire()
            try:
                return list(await connection.fetch(statement, *values))
            except asyncio.CancelledError:
                with suppress(asyncpg.InterfaceError):  # it has been lost already
                    connection.terminate()
                await self._pool.expire_connections()  # after a failover, all of them are silent
                raise
            finally:
                await self._pool.release(connection)

    async def _rows(self, statement: str, *values: object) -> list[tuple[object, ...]]:
        numbered = statement.format(*(f"${number + 1}" for number in range(len(values))))
        return [tuple(row) for row in await self._fetch(numbered, *values)]

    async def _insert(self, entries: list[Entry]) -> list[bool]:
        rows = await self._fetch(_INSERT, *zip(*entries, strict=True), self._name)
        stored = {(code, number) for code, number, _ in rows}
        return [(entry.code, entry.number) in stored for entry in entries]

    def tell(self, note: Json) -> None:
        self._notes.append(encode(note | {"server": self._name, "n": next(self._note_numbers)}))
        self._to_tell.set()

    def _notified(self, line: object, process: int, channel: str, text: str) -> None:
        note = json.loads(text)
        if note["server"] != self._name:
            self.hear(note)

    async def _listen(self) -> Any:
        line = await asyncpg.connect(self._url, **_SETTINGS)
        line.add_termination_listener(lambda _: self._to_tell.set())
        await line.add_listener(_CHANNEL, self._notified)
        return line

    async def _keep_talking(self, line: Any) -> None:
        """Send notes on the line that listens, so that its silent death is noticed."""
        while True:
            try:
                if not line:
                    line = await self._listen()
                    self.hear({"missed": True})
                while True:
                    await self._to_tell.wait()
                    self._to_tell.clear()
                    notes = [*self._notes]
                    self._notes.clear()
                    await line.execute(_TELL, notes, timeout=_SILENCE)
            except (*_LOST, asyncpg.PostgresError):
                pass
            finally:
                if line:
                    line.terminate()
            line = None
            await asyncio.sleep(_RETRY_AFTER)


async def _make_durable(connection: Any) -> None:
    """Have each commit wait for the disk. PgBouncer would refuse this as a start-up parameter."""
    await connection.execute("SET synchronous_commit = on")


async def _unchanged(connection: object) -> None:
    """Skip the pool's reset of a connection, which would cost a round trip and undo the above."""
