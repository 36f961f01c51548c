"""Which daily games have been tried, and which saves may still be ranked.

A line is a key, a space and a mark. Of lines with one key the last counts.
"""

from collections.abc import Mapping

from floppybox.engine.errors import BadFile
from floppybox.engine.files import MEGABYTE, filled_lines
from floppybox.store.storage import Storage
from floppybox.store.trouble import Trouble

SIZE_LIMIT = 16 * MEGABYTE


def path_of(game: str) -> str:
    return f"ledger/{game}.txt"


def parse(data: bytes) -> dict[str, str]:
    pairs = (line.partition(" ") for line in filled_lines(data.decode("utf-8-sig", "replace")))
    return {key: mark for key, _, mark in pairs}


def lines(marks: Mapping[str, str]) -> bytes:
    """The line break comes first, so that a line torn by a crash cannot spoil the next."""
    return "".join(f"\n{key} {mark}" for key, mark in marks.items()).encode()


class Ledger:
    def __init__(self, storage: Storage, trouble: Trouble) -> None:
        self._storage, self._trouble = storage, trouble
        self._unwritten: dict[str, dict[str, str]] = {}  # for each game

    def read(self, game: str) -> dict[str, str]:
        try:
            data = self._storage.read(path_of(game), SIZE_LIMIT) or b""
        except BadFile as error:
            self._trouble.warn(str(error))
            data = b""
        return parse(data) | self.unwritten(game)

    def unwritten(self, game: str) -> dict[str, str]:
        return self._unwritten.setdefault(game, {})

    def write(self, game: str, marks: Mapping[str, str]) -> None:
        """Raises `BadFile`, and then nothing is marked."""
        with self._storage.locked():
            self._storage.append(path_of(game), lines({**self.unwritten(game), **marks}))
        self.unwritten(game).clear()

    def note(self, game: str, marks: Mapping[str, str]) -> None:
        """Marks that cannot be written now hold for this run, and go out with the next."""
        self.unwritten(game).update(marks)
        with self._trouble.writing():
            self.write(game, {})
