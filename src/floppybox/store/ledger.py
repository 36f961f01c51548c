"""Which daily games have been tried, and which saves may still be ranked.

A line is a key, a space and a mark. Of lines with one key the last counts.
"""

from collections.abc import Mapping

from floppybox.engine.errors import BadFile
from floppybox.engine.files import MEGABYTE
from floppybox.store.storage import Storage
from floppybox.store.trouble import Trouble

SIZE_LIMIT = 16 * MEGABYTE


class Ledger:
    def __init__(self, storage: Storage, trouble: Trouble) -> None:
        self._storage, self._trouble = storage, trouble
        self._unwritten: dict[str, dict[str, str]] = {}  # for each game

    def read(self, game: str) -> dict[str, str]:
        try:
            data = self._storage.read(f"ledger/{game}.txt", SIZE_LIMIT) or b""
        except BadFile as error:
            self._trouble.warn(str(error))
            data = b""
        lines = (line.partition(" ") for line in data.decode("utf-8-sig", "replace").splitlines())
        return {key: mark for key, _, mark in lines} | self.unwritten(game)

    def unwritten(self, game: str) -> dict[str, str]:
        return self._unwritten.setdefault(game, {})

    def write(self, game: str, marks: Mapping[str, str]) -> None:
        """Raises `BadFile`, and then nothing is marked."""
        # The line break comes first, so that a line torn by a crash cannot spoil the next.
        lines = (f"\n{key} {mark}" for key, mark in {**self.unwritten(game), **marks}.items())
        with self._storage.locked():
            self._storage.append(f"ledger/{game}.txt", "".join(lines).encode())
        self.unwritten(game).clear()

    def note(self, game: str, marks: Mapping[str, str]) -> None:
        """Marks that cannot be written now hold for this run, and go out with the next."""
        self.unwritten(game).update(marks)
        with self._trouble.writing():
            self.write(game, {})
