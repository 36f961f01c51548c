"""Tables in PostgreSQL, shared by any number of servers, who talk by LISTEN and NOTIFY."""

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
from floppybox.server.messages import encode
from floppybox.server.store import READ_VERSION, SCHEMA, Entry, Store, StoreFailed, check_version

log = logging.getLogger(__name__)

PATIENCE = 10.0  # seconds for which a request waits for a database that is restarting

_CHANNEL = "floppybox"
_RETRY_AFTER = 0.2
_MOST_NOTES = 200_000
_SETTINGS = {"timeout": 5, "command_timeout": 30, "server_settings": {"synchronous_commit": "on"}}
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


class PostgresStore(Store):
    def __init__(self, url: str) -> None:
        super().__init__()
        self._url, self._name = url, secrets.token_hex(8)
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
            self._url, min_size=0, max_size=4, reset=_unchanged, **_SETTINGS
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
            await database.close()

    async def close(self) -> None:
        self._talking.cancel()
        with suppress(asyncio.CancelledError):
            await self._talking
        self._pool.terminate()

    async def _fetch(self, statement: str, *values: object) -> list[Any]:
        """Every statement is safe to send twice."""
        try:
            async with asyncio.timeout(PATIENCE):
                while True:
                    with suppress(*_LOST):
                        return list(await self._pool.fetch(statement, *values))
                    await asyncio.sleep(_RETRY_AFTER)
        except TimeoutError:
            raise StoreFailed("its database cannot be reached") from None
        except asyncpg.DiskFullError:
            raise StoreFailed("its disk is full") from None
        except asyncpg.PostgresError as error:
            log.warning("PostgreSQL said: %s", error.message)
            raise StoreFailed("its database refused") from None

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
        if (note := json.loads(text))["server"] != self._name:
            self.hear(note)

    async def _listen(self) -> Any:
        line = await asyncpg.connect(self._url, **_SETTINGS)
        line.add_termination_listener(lambda _: self._to_tell.set())
        await line.add_listener(_CHANNEL, self._notified)
        return line

    async def _keep_talking(self, line: Any) -> None:
        """Notes leave by the line that listens, so a line that has silently died is found out."""
        while True:
            try:
                if not line:
                    line = await self._listen()
                    self.hear({"missed": True})
                while await self._to_tell.wait():
                    self._to_tell.clear()
                    notes = [*self._notes]
                    self._notes.clear()
                    await line.execute(_TELL, notes)
            except (*_LOST, asyncpg.PostgresError):
                pass
            finally:
                if line:
                    line.terminate()
            line = None
            await asyncio.sleep(_RETRY_AFTER)


async def _unchanged(connection: object) -> None:
    """No statement changes a session, so the pool can save its round trip to reset one."""
