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

_LONGEST_WAIT = 100  # moves between tries to write the whole game, while writing fails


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
        self._new = not game.history and seal is None  # there is no file yet
        self._discarded = False
        self._failures = self._wait = 0  # after each failure, twice as many moves go by
        self.keep()

    def keep(self) -> None:
        """Write down what has changed. Call it after each move, and after each step back."""
        if self._seal is not None:
            self._append(self._seal)
        elif self._wait:
            self._wait -= 1
        else:
            self._write_whole()

    def catch_up(self) -> bool:
        """Try now, however often writing has failed. Returns whether the file holds the game."""
        self._wait = 0
        self.keep()
        return self._seal is not None

    def _append(self, seal: str) -> None:
        game, lines = self._game, []
        entries = [f"+ {move}" for move in game.history[self._count :]]
        if len(game.history) < self._count:
            entries.append(f"- {len(game.history)}")
        if (who := _who(game)) != self._who:
            players = [player._asdict() for player in game.players]
            marks = {"players": players, "assisted": game.assisted, "tags": game.tags}
            entries.insert(0, f"= {to_json(marks)}")
        for entry in entries:
            seal = checksum(seal + entry)
            lines.append(f"{seal} {entry}\n")
        if lines:
            self._seal = None
            with self._trouble.writing():
                self._storage.append(self.path, "".join(lines).encode())
                self._seal, self._count, self._who = seal, len(game.history), who

    def _write_whole(self) -> None:
        # A new file is appended to nothing, so that a game's start does not wait for a sync.
        game, write = self._game, self._storage.append if self._new else self._storage.write
        self._new, self._wait = False, min(2**self._failures - 1, _LONGEST_WAIT)
        self._failures += 1
        with self._trouble.writing():
            write(self.path, record.write(game.record()).encode())
            self._seal, self._count, self._who = "", len(game.history), _who(game)
            self._failures = self._wait = 0

    def discard(self) -> bool:
        """The game is counted or given up. Returns whether its file is gone."""
        with self._trouble.writing():
            self._storage.delete(self.path)
            self._discarded = True
        return self._discarded

    def close(self) -> None:
        if not self._discarded:
            self.catch_up()
        self._storage.release(self.path)
