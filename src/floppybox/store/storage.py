"""The one small interface to wherever things are kept. A path is `name` or `folder/name`."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager, nullcontext

from floppybox.engine.files import check_size


class Storage(ABC):
    """Every failure is a `BadFile`."""

    @abstractmethod
    def read(self, path: str, limit: int) -> bytes | None:
        """None if there is no such file."""

    @abstractmethod
    def write(self, path: str, data: bytes) -> None:
        """Replace a file in one step."""

    @abstractmethod
    def append(self, path: str, data: bytes) -> None:
        """Add to a file's end, making it if need be, without waiting for the disk."""

    @abstractmethod
    def delete(self, path: str) -> None: ...

    @abstractmethod
    def names(self, folder: str) -> list[str]:
        """The files in a folder, the one written last first."""

    @abstractmethod
    def folders(self) -> set[str]: ...

    def where(self, path: str) -> str:
        """What to call a file in a message."""
        return path

    def nearby(self, name: str) -> str | None:
        """The path of this file in the current folder, in any letter case."""
        return None

    def locked(self) -> AbstractContextManager[object]:
        """Keep other running copies out while a file is read, changed and written."""
        return nullcontext()

    @abstractmethod
    def claim(self, path: str) -> bool:
        """Take a file until it is released. False if it is taken, by this copy or another."""

    @abstractmethod
    def release(self, path: str) -> None:
        """Give up a claim."""

    def close(self) -> None:
        """Finish all writing, and give up all claims."""


class MemoryStorage(Storage):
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
