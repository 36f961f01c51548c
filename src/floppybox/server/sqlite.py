"""Keeps tables in one SQLite file, which only one server may have open."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from floppybox.engine.errors import FloppyboxError, about
from floppybox.engine.files import reason
from floppybox.server.database import (
    READ_VERSION,
    SCHEMA,
    Database,
    DatabaseFailed,
    Entry,
    check_version,
)

T = TypeVar("T")

FILE = "tables.sqlite3"
_LOCK = "tables.lock"
_INSERT = "INSERT OR IGNORE INTO entries VALUES (?, ?, ?, ?, ?)"


class SqliteDatabase(Database):
    """A database that does all its work in one thread, so that no client waits on the disk."""

    _connection: sqlite3.Connection

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._path = folder / FILE
        self._thread = ThreadPoolExecutor(1, "floppybox-sqlite")
        self._lock = FileLock(folder / _LOCK, thread_local=False)

    async def _run(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except (sqlite3.Error, OSError) as error:
            full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
            raise DatabaseFailed("its disk is full" if full else reason(error)) from None

    async def open(self) -> None:
        try:
            await self._run(self._open)
        except FloppyboxError as error:
            await self.close()
            raise about(self._path, error) from None

    def _open(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            # Two servers on one file would never hear of each other's moves.
            raise FloppyboxError("another Floppybox is serving these tables already") from None
        if not self._path.exists():
            self._path.touch(0o600)  # it holds the seeds
        self._connection = sqlite3.connect(self._path, isolation_level="IMMEDIATE")
        with self._connection as database:
            database.execute("BEGIN IMMEDIATE")
            if not database.execute("SELECT 1 FROM sqlite_master").fetchall():
                for statement in SCHEMA:
                    database.execute(statement)
            row = database.execute(READ_VERSION).fetchone()
            check_version(row[0] if row else None)
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")

    async def close(self) -> None:
        if hasattr(self, "_connection"):
            await self._run(self._connection.close)
        self._thread.shutdown()
        self._lock.release()

    async def _rows(self, statement: str, *values: object) -> list[tuple[object, ...]]:
        def run() -> list[tuple[object, ...]]:
            with self._connection as database:
                return database.execute(statement.replace("{}", "?"), values).fetchall()

        return await self._run(run)

    async def _insert(self, entries: list[Entry]) -> list[bool]:
        def run() -> list[bool]:
            with self._connection as database:
                return [database.execute(_INSERT, entry).rowcount == 1 for entry in entries]

        return await self._run(run)
