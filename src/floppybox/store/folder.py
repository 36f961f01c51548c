"""Keeps the player's files in a folder that several running copies may share."""

import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from floppybox.engine.errors import BadFile
from floppybox.engine.files import (
    PathLike,
    read_bytes,
    reason,
    retrying,
    sweep_drafts,
    sync,
    sync_folder,
    write_atomically,
)
from floppybox.store.storage import Storage

if TYPE_CHECKING:
    from filelock import BaseFileLock

_LOCK_WAIT = 30  # seconds
_SYNC_EVERY = 0.25


def data_folder(given: PathLike | None = None) -> Path:
    """Return the data folder: the one given, or `FLOPPYBOX_DATA`, or the system's usual place."""
    chosen = given or os.environ.get("FLOPPYBOX_DATA")
    if chosen:
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (Path's can raise)
    from platformdirs import user_data_path

    return user_data_path("floppybox", appauthor=False)


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError as error:  # the system says "file exists", whatever is in the way
        place = Path(error.filename)
        if place.is_symlink() and not place.exists():
            raise BadFile(f"{place}: it links to {place.readlink()}, which is missing") from None
        raise BadFile(f"{place}: it is a file, where a folder is needed") from None


class FolderStorage(Storage):
    """Storage in a folder on the disk.

    An appended line reaches the system at once, so it outlives a kill. A thread then syncs it.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._claims: dict[str, BaseFileLock] = {}
        self._unsynced: set[Path] = set()
        self._syncer: threading.Thread | None = None
        self._sync_guard = threading.Lock()

    def where(self, path: str) -> str:
        return str(self.folder / path)

    def read(self, path: str, limit: int) -> bytes | None:
        file = self.folder / path
        if not os.path.exists(file):  # noqa: PTH110 (Path's raises in a forbidden folder)
            return None
        if not file.is_file():
            raise BadFile(f"{file}: cannot be read: it is not a file")
        return read_bytes(file, limit)

    @contextmanager
    def _writing(self, path: str) -> Iterator[Path]:
        file = self.folder / path
        try:
            _make_folder(file.parent)
            yield file
        except (OSError, ValueError) as error:
            raise BadFile(f"{file}: cannot be written: {reason(error)}") from None

    def write(self, path: str, data: bytes) -> None:
        with self._writing(path) as file:
            write_atomically(file, data)

    def append(self, path: str, data: bytes) -> None:
        with self._writing(path) as file, file.open("ab") as stream:
            stream.write(data)
        with self._sync_guard:
            self._unsynced.add(file)
            if self._syncer is None:
                self._syncer = threading.Thread(target=self._keep_syncing, daemon=True)
                self._syncer.start()

    def _keep_syncing(self) -> None:
        while True:
            time.sleep(_SYNC_EVERY)
            self._sync()
            with self._sync_guard:
                if not self._unsynced:
                    self._syncer = None
                    return

    def _sync(self) -> None:
        with self._sync_guard:
            files = list(self._unsynced)
            self._unsynced.clear()
        for file in files:
            with suppress(OSError), file.open("r+b") as stream:
                sync(stream.fileno())
            sync_folder(file.parent)

    def delete(self, path: str) -> None:
        with self._writing(path) as file:
            retrying(lambda: file.unlink(missing_ok=True))

    def names(self, folder: str) -> list[str]:
        found = []
        with suppress(OSError):
            for file in (self.folder / folder).iterdir():
                with suppress(OSError):  # another copy has just deleted it
                    if file.is_file() and not file.name.startswith("."):
                        found.append((file.stat().st_mtime_ns, file.name))
        return [name for _, name in sorted(found, reverse=True)]

    def folders(self) -> set[str]:
        return set(next(os.walk(self.folder), ("", [], []))[1])

    def nearby(self, name: str) -> str | None:
        with suppress(OSError):
            found = [file for file in Path.cwd().iterdir() if file.name.lower() == name.lower()]
            exact = [file for file in found if file.name == name]
            if found:
                return str(min(exact or found, key=lambda file: file.name))
        return None

    def _lock_file(self, path: str) -> Path:
        file = self.folder / path
        return file.with_name(f".{file.name}.lock")

    def _lock(self, path: str, wait: float) -> "BaseFileLock":
        from filelock import FileLock

        lock = FileLock(self._lock_file(path), thread_local=False)
        self._lock_file(path).parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(timeout=wait, poll_interval=0.005)
        return lock

    @contextmanager
    def locked(self) -> Iterator[None]:
        try:
            lock = self._lock("floppybox", _LOCK_WAIT)
        except (OSError, NotImplementedError):  # the write that follows reports any real trouble
            lock = None
        try:
            yield
        finally:
            if lock:
                lock.release()

    def claim(self, path: str) -> bool:
        if path in self._claims:
            return False
        try:
            self._claims[path] = self._lock(path, 0)
        except TimeoutError:
            return False
        except (OSError, NotImplementedError):  # a folder that takes no lock can still be read
            pass
        return True

    def release(self, path: str) -> None:
        lock = self._claims.pop(path, None)
        if lock:
            lock.release()
            with suppress(OSError):
                if not (self.folder / path).exists():
                    self._lock_file(path).unlink()

    def close(self) -> None:
        self._sync()
        for path in list(self._claims):
            self.release(path)
        sweep_drafts(self.folder)
