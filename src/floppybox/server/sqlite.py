"""Tables in one SQLite file, for one server."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from floppybox.engine.errors import FloppyboxError, about
from floppybox.engine.files import reason
from floppybox.server.store import READ_VERSION, SCHEMA, Entry, Store, StoreFailed, check_version

T = TypeVar("T")

FILE = "tables.sqlite3"
_INSERT = "INSERT INTO entries VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"


class SqliteStore(Store):
    _database: sqlite3.Connection

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._path = folder / FILE
        self._thread = ThreadPoolExecutor(1, "floppybox-sqlite")  # no client waits on the disk

    async def _run(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except (sqlite3.Error, OSError) as error:
            full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
            raise StoreFailed("its disk is full" if full else reason(error)) from None

    async def open(self) -> None:
        try:
            await self._run(self._open)
        except FloppyboxError as error:
            await self.close()
            raise about(self._path, error) from None

    def _open(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if not self._path.exists():
            self._path.touch(0o600)  # it holds the seeds
        self._database = database = sqlite3.connect(self._path, isolation_level="IMMEDIATE")
        with database:
            database.execute("BEGIN IMMEDIATE")
            if not database.execute("SELECT 1 FROM sqlite_master").fetchall():
                for statement in SCHEMA:
                    database.execute(statement)
            check_version(*database.execute(READ_VERSION).fetchone())
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")

    async def close(self) -> None:
        if hasattr(self, "_database"):
            await self._run(self._database.close)
        self._thread.shutdown()

    async def _rows(self, statement: str, *values: object) -> list[tuple[object, ...]]:
        def run() -> list[tuple[object, ...]]:
            with self._database as database:
                return database.execute(statement.replace("{}", "?"), values).fetchall()

        return await self._run(run)

    async def _insert(self, entries: list[Entry]) -> list[bool]:
        def run() -> list[bool]:
            with self._database as database:
                return [database.execute(_INSERT, entry).rowcount == 1 for entry in entries]

        return await self._run(run)
