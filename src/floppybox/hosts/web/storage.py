"""Keeps the player's files in the browser's `localStorage`, which all tabs share.

A file is one entry, `file:PATH`, holding "STAMP PARTS\\n" and the file's last bytes, one character
for each. Any earlier bytes are in the entries `part:N:PATH`. Every change takes effect with the one
write of the `file` entry, so a reload finds the old file or the new. `claim:PATH` names the tab
that is playing an autosave. `page/storage.js` puts the layout's version in front of each key.
"""

import re
import time
from collections.abc import Iterable
from itertools import count, takewhile
from typing import NamedTuple, Protocol

from floppybox.engine.errors import BadFile
from floppybox.engine.files import check_size
from floppybox.store.storage import Storage

_PART_SIZE = 4096  # the most that an append has to write again


class Locker(Protocol):
    """The object that `page/storage.js` provides. Storage that is blocked reads as empty."""

    tab: str

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, value: str) -> str | None:
        """Store a value. Return why that could not be done, or None if it was."""

    def remove(self, key: str) -> None: ...

    def starting(self, prefix: str) -> Iterable[str]: ...


class _Entry(NamedTuple):
    stamp: int = 0  # microseconds since 1970
    parts: int = 0
    tail: str = ""


class BrowserStorage(Storage):
    """The player's files, as a browser keeps them."""

    def __init__(self, locker: Locker) -> None:
        self._locker = locker
        self._claims: dict[str, int] = {}  # each with its file's stamp as this tab left it
        self._latest = 0

    def _entry(self, path: str) -> _Entry:
        text = self._locker.get(f"file:{path}")
        if text is None:
            return _Entry()
        head = re.match(r"([0-9]{1,20}) ([0-9]{1,6})\n", text)
        if head:
            return _Entry(int(head[1]), int(head[2]), text[head.end() :])
        return _Entry(1, 0, text)  # whoever reads it will find it damaged, and keep it

    def _set(self, key: str, value: str) -> None:
        refusal = self._locker.set(key, value)
        if refusal:
            raise BadFile(refusal)

    def _commit(self, path: str, parts: int, tail: str) -> None:
        self._latest = max(time.time_ns() // 1000, self._latest + 1)
        self._set(f"file:{path}", f"{self._latest} {parts}\n{tail}")
        if path in self._claims:
            self._claims[path] = self._latest

    def read(self, path: str, limit: int) -> bytes | None:
        entry = self._entry(path)
        if not entry.stamp:
            return None
        parts = [self._locker.get(f"part:{n}:{path}") or "" for n in range(entry.parts)]
        data = "".join([*parts, entry.tail]).encode("latin-1", "replace")
        check_size(len(data), path, limit)
        return data

    def write(self, path: str, data: bytes) -> None:
        self._check_claim(path)
        self._commit(path, 0, data.decode("latin-1"))
        self._drop_parts(path)

    def append(self, path: str, data: bytes) -> None:
        self._check_claim(path)
        _, parts, tail = self._entry(path)
        if len(tail) >= _PART_SIZE:
            self._set(f"part:{parts}:{path}", tail)
            parts, tail = parts + 1, ""
        self._commit(path, parts, tail + data.decode("latin-1"))

    def delete(self, path: str) -> None:
        self._check_claim(path)
        self._locker.remove(f"file:{path}")
        self._drop_parts(path)
        if path in self._claims:
            self._claims[path] = 0

    def _drop_parts(self, path: str) -> None:
        """Remove a file's parts from the last to the first, so that any left can be found."""
        keys = (f"part:{n}:{path}" for n in count())
        for key in reversed(list(takewhile(self._locker.get, keys))):
            self._locker.remove(key)

    def names(self, folder: str) -> list[str]:
        start = f"{folder}/" if folder else ""
        found = (
            key.removeprefix(f"file:{start}") for key in self._locker.starting(f"file:{start}")
        )
        names = [name for name in found if "/" not in name]
        return sorted(names, key=lambda name: self._entry(start + name).stamp, reverse=True)

    def folders(self) -> set[str]:
        paths = (key.removeprefix("file:") for key in self._locker.starting("file:"))
        return {path.partition("/")[0] for path in paths if "/" in path}

    def claim(self, path: str) -> bool:
        if path in self._claims or self._locker.get(f"claim:{path}") is not None:
            return False
        self._locker.set(f"claim:{path}", self._locker.tab)  # a full store can still be read
        self._claims[path] = self._entry(path).stamp
        return True

    def _check_claim(self, path: str) -> None:
        """Raise `BadFile` if another tab has taken up a game that this one had claimed.

        A tab that was taken for dead gets its claim back, unless another has used the file.
        """
        if path not in self._claims:
            return
        holder = self._locker.get(f"claim:{path}")
        if holder is None and self._entry(path).stamp == self._claims[path]:
            self._locker.set(f"claim:{path}", self._locker.tab)
        elif holder != self._locker.tab:
            raise BadFile("This game has been taken up in another tab.")

    def release(self, path: str) -> None:
        self._claims.pop(path, None)
        if self._locker.get(f"claim:{path}") == self._locker.tab:
            self._locker.remove(f"claim:{path}")

    def close(self) -> None:
        for path in list(self._claims):
            self.release(path)
