"""Turns trouble with files into warnings, so that it is told once and never stops play."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count

from floppybox.engine.errors import BadFile
from floppybox.engine.record import SIZE_LIMIT
from floppybox.store.storage import Storage


class Trouble:
    """Collects warnings about files until the shell shows them."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._waiting: list[str] = []
        self._told: set[str] = set()
        self.failures = 0  # to write, so far

    def warn(self, message: str, kind: str = "") -> None:
        """Add a warning, unless the same one, or one of the same `kind`, has been given."""
        key = kind or message
        if key not in self._told:
            self._told.add(key)
            self._waiting.append(message)

    def take(self) -> list[str]:
        """Return the warnings that have not been shown yet, and forget them."""
        waiting, self._waiting = self._waiting, []
        return waiting

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Turn a failure to write into a warning, and count it."""
        try:
            yield
        except BadFile as error:
            self.failures += 1
            self.warn(f"Playing on without saving. {error}", "writing")

    def set_aside(self, path: str, error: BadFile, sound: bytes = b"") -> bool:
        """Move a damaged file to the folder `damaged`, and return whether that worked.

        Its `sound` part, if there is one, takes its place.
        """
        storage, name = self._storage, path.rpartition("/")[2]
        taken = storage.names("damaged")
        kept = next(f"damaged/{n}-{name}" for n in count(1) if f"{n}-{name}" not in taken)
        try:
            storage.write(kept, storage.read(path, SIZE_LIMIT) or b"")
            if sound:
                storage.write(path, sound)
            else:
                storage.delete(path)
        except BadFile:
            with suppress(BadFile):  # or each new try would leave another copy
                storage.delete(kept)
            self.warn(f"{error}. It is left as it is.")
            return False
        self.warn(f"{error}. It is kept as {storage.where(kept)}.")
        return True
