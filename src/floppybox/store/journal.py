"""The autosave: a record, followed by one checksummed line for each thing that has happened since.

`+ MOVE` is a move, `- N` goes back to the first N moves, and `= JSON` changes who is playing.
Each checksum also covers the one before, so a missing line is noticed.
"""

from typing import Any, NamedTuple

from floppybox.engine import record
from floppybox.engine.errors import BadFile, FloppyboxError
from floppybox.engine.files import decode
from floppybox.engine.game import Game
from floppybox.engine.record import Record, checksum, from_json, to_json
from floppybox.store.storage import Storage
from floppybox.store.trouble import Trouble

_RETRY_EVERY = 200  # moves between tries to write the whole game after a failure


class Reading(NamedTuple):
    record: Record
    seal: str | None  # the last checksum; None if the file does not end in a whole line
    damage: BadFile | None  # for a bad line before the last, which a crash cannot explain


def read(data: bytes, source: str) -> Reading:
    text = decode(data)
    saved, lines = record.read_with_rest(text, source)
    seal = ""
    for number, line in enumerate(lines, 1):
        mark, _, entry = line.partition(" ")
        try:
            if mark != checksum(seal + entry):
                raise BadFile("its checksum does not match")
            _apply(saved, entry)
        except FloppyboxError as error:
            damage = BadFile(f"{source}: journal line {number} is damaged: {error}")
            return Reading(saved, None, damage if number < len(lines) else None)
        seal = mark
    return Reading(saved, seal if data.endswith(b"\n") else None, None)


def _apply(saved: Record, entry: str) -> None:
    kind, _, value = entry.partition(" ")
    if kind == "+" and len(saved.moves) < record.MOVE_LIMIT:
        saved.moves.append(value)
    elif kind == "-" and isinstance(count := from_json(value), int):
        del saved.moves[count:]
    elif kind == "=":
        saved.players, saved.assisted, saved.tags = record.read_who(from_json(value))
    else:
        raise BadFile("it is of no known kind")


def _who(game: Game[Any]) -> tuple[object, ...]:
    return game.players[:], game.assisted, dict(game.tags)


class Journal:
    """Keeps one game saved. It holds the file's claim until it is closed."""

    def __init__(
        self, storage: Storage, trouble: Trouble, path: str, game: Game[Any], seal: str | None
    ) -> None:
        self._storage, self._trouble, self.path, self._game = storage, trouble, path, game
        self._seal = seal  # None while the file does not hold the game
        self._count, self._who = len(game.history), _who(game)
        self._begun = False
        self._retry_in = 0
        if seal is None and game.history:
            self._write_whole()

    def keep(self) -> None:
        """Write down what has changed. Call it after each move, and after each step back."""
        game = self._game
        if self._seal is None:
            self._retry_in -= 1
            if self._retry_in <= 0 and game.history:
                self._write_whole()
            return
        entries = [f"+ {move}" for move in game.history[self._count :]]
        if len(game.history) < self._count:
            entries.append(f"- {len(game.history)}")
        if (who := _who(game)) != self._who:
            self._who, players = who, [player._asdict() for player in game.players]
            marks = {"players": players, "assisted": game.assisted, "tags": game.tags}
            entries.insert(0, f"= {to_json(marks)}")
        if entries:
            self._append(self._seal, entries)

    def _append(self, seal: str, entries: list[str]) -> None:
        lines = []
        for entry in entries:
            seal = checksum(seal + entry)
            lines.append(f"{seal} {entry}\n")
        self._seal, self._begun, self._retry_in = None, True, _RETRY_EVERY
        with self._trouble.writing():
            self._storage.append(self.path, "".join(lines).encode())
            self._seal, self._count = seal, len(self._game.history)

    def _write_whole(self) -> None:
        game = self._game
        # A new game's file is appended to nothing, so that its first move does not wait for a sync.
        fresh = not self._begun and len(game.history) == 1 and not self._exists()
        self._begun, self._retry_in = True, _RETRY_EVERY
        with self._trouble.writing():
            write = self._storage.append if fresh else self._storage.write
            write(self.path, record.write(game.record()).encode())
            self._seal, self._count, self._who = "", len(game.history), _who(game)

    def _exists(self) -> bool:
        folder, _, name = self.path.rpartition("/")
        return name in self._storage.names(folder)

    def discard(self) -> None:
        """The game is over and counted. If it is taken up again, `keep` writes it anew."""
        self._seal, self._retry_in = None, 0
        with self._trouble.writing():
            self._storage.delete(self.path)

    def close(self) -> None:
        if not self._game.history:
            if self._exists():
                self.discard()
        elif not self._game.over:
            self._retry_in = 0
            self.keep()
        self._storage.release(self.path)
