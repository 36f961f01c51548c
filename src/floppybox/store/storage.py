"""Defines the one interface to wherever files are kept. A path is `name` or `folder/name`."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager, nullcontext

from floppybox.engine.files import check_size


class Storage(ABC):
    """A set of named files. Every failure raises `BadFile`."""

    @abstractmethod
    def read(self, path: str, limit: int) -> bytes | None:
        """Return a file's bytes, or None if there is no such file."""

    @abstractmethod
    def write(self, path: str, data: bytes) -> None:
        """Replace a file in one step."""

    @abstractmethod
    def append(self, path: str, data: bytes) -> None:
        """Add to a file's end, making it if need be, without waiting for the disk."""

    @abstractmethod
    def delete(self, path: str) -> None:
        """Delete a file, if it is there."""

    @abstractmethod
    def names(self, folder: str) -> list[str]:
        """List the files in a folder, the most recently written first."""

    @abstractmethod
    def folders(self) -> set[str]:
        """Return the names of the folders."""

    def where(self, path: str) -> str:
        """Return what to call a file in a message."""
        return path

    def nearby(self, name: str) -> str | None:
        """Find a file in the current folder, in any letter case, and return its path."""
        return None

    def locked(self) -> AbstractContextManager[object]:
        """Keep other running copies out while a file is read, changed and written."""
        return nullcontext()

    @abstractmethod
    def claim(self, path: str) -> bool:
        """Take a file until it is released. Return False if any running copy has it already."""

    @abstractmethod
    def release(self, path: str) -> None:
        """Give up a claim."""

    def close(self) -> None:
        """Finish all writing, and give up all claims."""


class MemoryStorage(Storage):
    """Storage that lasts only as long as the program, for tests and for drawing a game."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.claims: set[str] = set()

    def claim(self, path: str) -> bool:
        free = path not in self.claims
        self.claims.add(path)
        return free

    def release(self, path: str) -> None:
        self.claims.discard(path)

    def read(self, path: str, limit: int) -> bytes | None:
        check_size(len(self.files.get(path, b"")), path, limit)
        return self.files.get(path)

    def write(self, path: str, data: bytes) -> None:
        self.delete(path)
        self.files[path] = data

    def append(self, path: str, data: bytes) -> None:
        self.write(path, self.files.get(path, b"") + data)

    def delete(self, path: str) -> None:
        self.files.pop(path, None)

    def names(self, folder: str) -> list[str]:
        places = (path.rpartition("/") for path in reversed(self.files))
        return [name for parent, _, name in places if parent == folder]

    def folders(self) -> set[str]:
        return {path.partition("/")[0] for path in self.files if "/" in path}
