"""Keeps the autosave: a record, followed by a checksummed line for each change since.

`+ MOVE` is a move, `- N` goes back to the first N moves, and `= JSON` changes who is playing.
Each checksum also covers the one before, so a missing line is noticed.
"""

from typing import Any, NamedTuple

from floppybox.engine import checks, record
from floppybox.engine.errors import BadFile, FloppyboxError
from floppybox.engine.game import Game
from floppybox.engine.record import Record, checksum, from_json, to_json
from floppybox.store.storage import Storage
from floppybox.store.trouble import Trouble

_LONGEST_WAIT = 100  # moves between tries to write the whole game, while writing fails


class Contents(NamedTuple):
    """What a journal holds, and how sound its end is."""

    record: Record
    seal: str | None  # the last checksum; None if the file does not end in a whole line
    damage: BadFile | None  # for a bad line before the last, which a crash cannot explain


def read(data: bytes, source: str) -> Contents:
    """Read a journal up to its first bad line. A plain record reads as a journal with no lines."""
    saved, lines = record.read_with_rest(record.text_of(data), source)
    seal = ""
    for number, line in enumerate(lines, 1):
        mark, _, entry = line.partition(" ")
        try:
            if mark != checksum(seal + entry):
                raise BadFile("its checksum does not match")
            _apply(saved, entry)
        except FloppyboxError as error:
            damage = BadFile(f"{source}: journal line {number} is damaged: {error}")
            return Contents(saved, None, damage if number < len(lines) else None)
        seal = mark
    return Contents(saved, seal if data.endswith(b"\n") else None, None)


def _apply(saved: Record, entry: str) -> None:
    """Make the change that one line of a journal describes."""
    kind, _, value = entry.partition(" ")
    if kind == "+" and len(saved.moves) < record.MOVE_LIMIT:
        saved.moves.append(value)
    elif kind == "-":
        kept = checks.whole(from_json(value), "the number of moves", 0, record.MOVE_LIMIT)
        del saved.moves[kept:]
    elif kind == "=":
        saved.players, saved.assisted, saved.tags = record.read_who(from_json(value))
    else:
        raise BadFile("it is of no known kind")


def _who(game: Game[Any]) -> tuple[object, ...]:
    """Return a copy of all that an `=` line records."""
    return game.players[:], game.assisted, dict(game.tags)


class Journal:
    """Keeps one game saved. It holds the file's claim until it is closed."""

    def __init__(
        self, storage: Storage, trouble: Trouble, path: str, game: Game[Any], seal: str | None
    ) -> None:
        self.path = path
        self._storage = storage
        self._trouble = trouble
        self._game = game
        self._seal = seal  # the file's last checksum; None while the file does not hold the game
        self._count = len(game.history)  # the moves in the file
        self._who = _who(game)
        self._new = not game.history and seal is None  # there is no file yet
        self._discarded = False
        self._failures = 0
        self._wait = 0  # moves until the next try; it doubles after each failure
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
        """Add a line for each change since the file was last written."""
        game = self._game
        who = _who(game)
        entries = []
        if who != self._who:
            players = [player._asdict() for player in game.players]
            marks = {"players": players, "assisted": game.assisted, "tags": game.tags}
            entries.append(f"= {to_json(marks)}")
        entries += [f"+ {move}" for move in game.history[self._count :]]
        if len(game.history) < self._count:
            entries.append(f"- {len(game.history)}")
        if not entries:
            return
        lines = []
        for entry in entries:
            seal = checksum(seal + entry)
            lines.append(f"{seal} {entry}\n")
        self._seal = None
        with self._trouble.writing():
            self._storage.append(self.path, "".join(lines).encode())
            self._note_written(seal)

    def _write_whole(self) -> None:
        """Write the whole game as a record, in place of whatever the file held."""
        # A new file is appended to nothing, so that a game's start does not wait for a sync.
        write = self._storage.append if self._new else self._storage.write
        self._new = False
        self._wait = min(2**self._failures - 1, _LONGEST_WAIT)
        self._failures += 1
        with self._trouble.writing():
            write(self.path, record.write(self._game.record()).encode())
            self._note_written("")
            self._failures = 0
            self._wait = 0

    def _note_written(self, seal: str) -> None:
        self._seal = seal
        self._count = len(self._game.history)
        self._who = _who(self._game)

    def discard(self) -> bool:
        """Delete the file of a game that is counted or given up, and return whether it is gone."""
        with self._trouble.writing():
            self._storage.delete(self.path)
            self._discarded = True
        return self._discarded

    def close(self) -> None:
        """Write any last change, and let another running copy have the file."""
        if not self._discarded:
            self.catch_up()
        self._storage.release(self.path)
