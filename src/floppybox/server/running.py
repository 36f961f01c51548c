"""Runs a whole server in a thread of its own."""

import asyncio
import errno
import logging
import sys
import threading
from collections.abc import Collection, Mapping
from concurrent.futures import Future
from contextlib import AsyncExitStack, suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Self

from websockets.asyncio.server import serve

from floppybox.engine.errors import FloppyboxError
from floppybox.engine.files import reason
from floppybox.server.connections import CLOSE_SECONDS, Reception, ServedConnection, drop_if_spoilt
from floppybox.server.database import Database
from floppybox.server.limits import Limits
from floppybox.server.sqlite import SqliteDatabase

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run  # it takes less CPU for each message, but has no Windows version

# Silent unless a program asks, since a terminal game may be on the screen.
logging.getLogger("floppybox.server").addHandler(logging.NullHandler())
_sockets_log = logging.getLogger("floppybox.server.sockets")
_sockets_log.setLevel(logging.WARNING)  # below that it would log tokens

_READ_TO_REFUSE = 16  # times the limit; a longer message is not read, and gets close code 1009
# asyncio buries the cause in a long sentence, and `os.strerror` lacks Windows' socket errors.
_WHY_NOT: dict[object, str] = {
    errno.EADDRINUSE: "address already in use",
    errno.EADDRNOTAVAIL: "this machine has no such address",
    errno.EACCES: "permission denied",
}
_LISTEN_BACKLOG = 1024
_PING_SECONDS = 30


class CannotListen(FloppyboxError):
    """The error for a port that is taken, or an address that is not this machine's."""


class Server:
    """A server, which listens from when it is made until `stop` or the end of a `with`.

    Tables are kept at the PostgreSQL URL `database`, or else in `folder`. With neither, it serves
    only the site. Port 0 is any free one. `site_is_coming` promises a call of `set_site`, and
    until then browsers are asked to wait.
    """

    def __init__(
        self,
        host: str,
        port: int,
        folder: Path | None = None,
        *,
        database: str | None = None,
        limits: Limits | None = None,
        origins: Collection[str] = (),
        behind_proxy: bool = False,
        site_is_coming: bool = False,
    ) -> None:
        self.host = host
        self._database = _choose_database(folder, database)
        self._reception = Reception(self._database, limits or Limits(), origins, behind_proxy)
        self._reception.site_is_coming = site_is_coming
        self._stopping = asyncio.Event()
        self._listening: Future[int] = Future()
        self._stopped = threading.Event()  # a `join` that Ctrl-C cuts short marks a thread as ended
        threading.Thread(target=self._run, args=(port,), daemon=True).start()
        self.port = self._listening.result()

    @property
    def address(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"http://{host}:{self.port}/"

    def set_site(self, files: Mapping[str, bytes]) -> None:
        """Serve these files from now on. Any thread may call it."""
        self._reception.set_site(files)

    def wait(self) -> None:
        while not self._stopped.wait(1):  # on Windows, Ctrl-C does not end a wait with no limit
            pass

    def stop(self) -> None:
        with suppress(RuntimeError):  # it has stopped already
            self._loop.call_soon_threadsafe(self._stopping.set)
        self.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def _run(self, port: int) -> None:
        try:
            run(self._serve(port))
        except Exception as error:
            if self._listening.done():
                raise
            self._listening.set_exception(error)
        finally:
            self._stopped.set()

    async def _serve(self, port: int) -> None:
        self._loop = asyncio.get_running_loop()
        reception = self._reception
        async with AsyncExitStack() as stack:
            if self._database and reception.actions:
                await self._database.open()
                stack.push_async_callback(self._database.close)
                await stack.enter_async_context(reception.actions.rooms.upkeep())
            try:
                server = await serve(
                    reception.converse,
                    self.host,
                    port,
                    process_request=reception.answer,
                    process_response=drop_if_spoilt,
                    create_connection=partial(ServedConnection, reception),  # type: ignore[arg-type]
                    compression=None,
                    server_header=None,
                    open_timeout=None,  # it would cut a slow download; each connection keeps time
                    close_timeout=CLOSE_SECONDS,
                    max_size=reception.limits.message_bytes * _READ_TO_REFUSE,
                    max_queue=4,
                    ping_interval=_PING_SECONDS,
                    logger=_sockets_log,
                    backlog=_LISTEN_BACKLOG,
                )
            except (OSError, UnicodeError) as error:
                why = _WHY_NOT.get(getattr(error, "errno", None)) or reason(error)
                raise CannotListen(f"{self.host} port {port}: {why}") from None
            self._listening.set_result(next(iter(server.sockets)).getsockname()[1])
            await self._stopping.wait()
            if reception.actions:
                reception.actions.rooms.stop()
            server.close()
            for connection in [*reception.open]:
                connection.wind_up()
            await server.wait_closed()


def _choose_database(folder: Path | None, database: str | None) -> Database | None:
    if database is None:
        return SqliteDatabase(folder) if folder else None
    if not database.startswith(("postgresql://", "postgres://")):
        raise FloppyboxError("the database's URL must begin with postgresql://")
    if not find_spec("asyncpg"):
        raise FloppyboxError("PostgreSQL needs one more library: pip install asyncpg")
    from floppybox.server.postgres import PostgresDatabase

    return PostgresDatabase(database)
