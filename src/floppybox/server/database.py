"""Defines what the server needs of a database: numbered entries that are never changed."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError, NewerFile

VERSION = 1

# SQLite and PostgreSQL both read these. `{}` is a parameter.
SCHEMA = (
    "CREATE TABLE entries (code TEXT NOT NULL, number INTEGER NOT NULL,"
    " at DOUBLE PRECISION NOT NULL, body TEXT NOT NULL, address TEXT, PRIMARY KEY (code, number))",
    "CREATE INDEX first_entries ON entries (address, at, code) WHERE number = 0",
    "CREATE TABLE schema_version (version INTEGER NOT NULL)",
    f"INSERT INTO schema_version VALUES ({VERSION})",
)
READ_VERSION = "SELECT version FROM schema_version"
_READ = "SELECT * FROM entries WHERE code = {} AND number >= {} ORDER BY number"
_COUNT = "SELECT count(CASE WHEN address = {} THEN 1 END), count(*) FROM entries WHERE number = 0"
_EXPIRED = """SELECT code FROM entries AS made WHERE number = 0 AND at < {} AND {} >
    (SELECT at FROM entries WHERE code = made.code ORDER BY number DESC LIMIT 1) LIMIT 100"""
_DELETE_EXPIRED = f"DELETE FROM entries WHERE code IN ({_EXPIRED})"

_BETWEEN_COMMITS = 0.012  # seconds, in which a busy server gathers entries for the next


class DatabaseFailed(FloppyboxError):
    """The error for a database that cannot be used. A player can read its message."""


class Entry(NamedTuple):
    """One stored change to a table."""

    code: str
    number: int
    at: float
    body: str
    address: str | None = None  # of whoever made the table, in its first entry


def check_version(version: object) -> None:
    """Refuse a database whose `schema_version` is missing or too new."""
    if not isinstance(version, int):
        raise FloppyboxError("the database is damaged: schema_version holds no version")
    if version > VERSION:
        raise NewerFile(
            f"the database has schema {version}, from a newer Floppybox; "
            f"this one reads up to {VERSION}"
        )


class Database(ABC):
    """Keeps the entries of all tables, and gathers new ones into few commits."""

    def __init__(self) -> None:
        self.hear: Callable[[Json], object] = lambda note: None  # see `tell`
        self._waiting: list[tuple[Entry, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None

    @abstractmethod
    async def open(self) -> None: ...

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def _rows(self, statement: str, *values: object) -> list[tuple[object, ...]]: ...

    @abstractmethod
    async def _insert(self, entries: list[Entry]) -> list[bool]:
        """Commit them together, and say of each whether its number was still free."""

    def tell(self, note: Json) -> None:
        """Pass a note to the other servers, if there are any. It may be lost.

        They `hear` it, with `server` added. A store also says `changed` with a table's code when
        another server appends to it, and `missed` when notes may have been lost.
        """

    async def entries(self, code: str, first: int) -> list[Entry]:
        """Return a table's entries, from number `first` on."""
        return [Entry._make(row) for row in await self._rows(_READ, code, first)]

    async def count(self, address: str) -> tuple[int, int]:
        """Count the tables that this address made, and all tables."""
        ((own, total),) = await self._rows(_COUNT, address)
        assert isinstance(own, int) and isinstance(total, int)
        return own, total

    async def expire(self, before: float) -> None:
        """Remove the tables that last changed before this time, a few at once."""
        while await self._rows(_EXPIRED, before, before):
            await self._rows(_DELETE_EXPIRED, before, before)

    def append(self, entry: Entry) -> asyncio.Future[bool]:
        """Store an entry. The answer is True once it is on disk, or False if one was first."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, stored))
        if not self._writer:
            self._writer = asyncio.create_task(self._write())
        return stored

    async def _write(self) -> None:
        clock = asyncio.get_running_loop().time
        while self._waiting:
            batch = self._waiting
            self._waiting = []
            began = clock()
            try:
                outcomes = await self._insert([entry for entry, _ in batch])
            except Exception as error:
                for _, stored in batch:
                    stored.set_exception(error)
            else:
                for (_, stored), outcome in zip(batch, outcomes, strict=True):
                    stored.set_result(outcome)
            await asyncio.sleep(began + _BETWEEN_COMMITS - clock())
        self._writer = None
