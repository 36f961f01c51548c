"""Keeps unfinished games, named saves, the last finished games, and the replays of high scores."""

import hashlib
import os
import re
import time
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

from floppybox.engine import record
from floppybox.engine.errors import BadFile, NewerFile, quote
from floppybox.engine.game import Game
from floppybox.engine.record import SIZE_LIMIT, Record
from floppybox.store import journal
from floppybox.store.journal import Journal
from floppybox.store.names import safe_name
from floppybox.store.storage import Storage
from floppybox.store.trouble import Trouble

SUFFIX = ".floppy"
Rebuild = Callable[[Record, object], Game[Any]]

_FINISHED_KEPT = 10  # of each game, so that every open tab can come back to its own result


def identity(game: Game[Any] | Record) -> str:
    """Return what a game has in common with every save of it, and with no other game."""
    return hashlib.sha256(ascii((game.seed, game.tags.get("id"))).encode()).hexdigest()[:16]


def replay_path(game: Game[Any]) -> str:
    """Return where the replay of a high score is kept."""
    return f"replays/{game.name}-{identity(game)}{SUFFIX}"


def save_path(name: str, title: str) -> str:
    """Return where a game that was saved under a title is kept."""
    return f"saves/{name}-{safe_name(title)}{SUFFIX}"


def finished_path(journal_path: str) -> str:
    """Return where an autosaved game is kept once it has ended."""
    stem = journal_path.removeprefix("autosave/").removesuffix(".journal")
    return f"finished/{stem}{SUFFIX}"


def timestamp() -> str:
    """Return the local time as text that sorts in the order of time."""
    return time.strftime("%Y%m%d-%H%M%S")


def _game_in(file: str) -> str | None:
    """Return which game an autosave holds, by its file's name."""
    return file.partition(".")[0] if file.endswith(".journal") else None


class Saves:
    """Reads and writes the files that hold games."""

    def __init__(self, storage: Storage, trouble: Trouble, rebuild: Rebuild) -> None:
        self._storage, self._trouble, self._rebuild = storage, trouble, rebuild

    def unfinished(self, name: str) -> list[str]:
        """List the autosaves that no running copy is playing, the latest first."""
        paths = []
        for file in self._storage.names("autosave"):
            path = f"autosave/{file}"
            if _game_in(file) == name and self._storage.claim(path):
                self._storage.release(path)
                paths.append(path)
        return paths

    def finished(self, name: str) -> list[str]:
        """List the last few finished games, the latest first."""
        files = self._storage.names("finished")
        return [f"finished/{file}" for file in files if file.startswith(f"{name}.")]

    def keep_finished(self, path: str, game: Game[Any]) -> None:
        """Keep a finished game, and delete the oldest if there are too many."""
        self.write(path, game)
        for old in self.finished(game.name)[_FINISHED_KEPT:]:
            self._storage.delete(old)

    def has(self, path: str) -> bool:
        """Return whether a file is in the store."""
        folder, _, file = path.partition("/")
        return file in self._storage.names(folder)

    def fingerprint(self, path: str) -> int:
        """Return a number that changes whenever a file does."""
        try:
            return hash(self._storage.read(path, SIZE_LIMIT))
        except BadFile:
            return 0

    def begin(self, game: Game[Any]) -> Journal:
        """Start a game's autosave. A game that has no identity yet gets one."""
        unique = f"{timestamp()}-{os.urandom(4).hex()}"
        game.tags.setdefault("id", unique)
        path = f"autosave/{game.name}.{unique}.journal"
        self._storage.claim(path)
        return Journal(self._storage, self._trouble, path, game, None)

    def resume(self, path: str) -> tuple[Game[Any], Journal] | None:
        """Open an autosave, or return None if it is gone, in use or beyond repair."""
        if not self._storage.claim(path):
            return None
        source = self._storage.where(path)
        try:
            data = self._storage.read(path, SIZE_LIMIT)
            if data:
                saved, seal, damage = journal.read(data, source)
                game = self._game(saved, source, _game_in(path.removeprefix("autosave/")))
                if not damage or self._trouble.set_aside(path, damage):
                    return game, Journal(self._storage, self._trouble, path, game, seal)
            else:
                with self._trouble.writing():  # a kill came between making and filling it
                    self._storage.delete(path)
        except NewerFile as error:
            self._trouble.warn(str(error))
        except BadFile as error:
            self._trouble.set_aside(path, error)
        self._storage.release(path)
        return None

    def named(self, name: str) -> dict[str, str]:
        """Return the title and the path of each named save, the latest first."""
        saves = {}
        for file in self._storage.names("saves"):
            found = re.fullmatch(rf"{name}-(.+){SUFFIX}", file)
            if found:
                saves[unquote(found[1])] = f"saves/{file}"
        return saves

    def save(self, game: Game[Any], title: str) -> None:
        """Save a game under a title, in place of any other with that title."""
        self.write(save_path(game.name, title), game)

    def write(self, path: str, game: Game[Any]) -> None:
        """Write a game's record to a path in the store."""
        self._storage.write(path, record.write(game.record()).encode())

    def load(self, path: str, name: str) -> Game[Any]:
        """Read a record of the game `name`, and play its moves."""
        return self._game(self.read(path), self._storage.where(path), name)

    def read(self, path: str) -> Record:
        """Read a record without playing its moves."""
        source = self._storage.where(path)
        data = self._storage.read(path, SIZE_LIMIT)
        if data is None:
            raise BadFile(f"{source}: the file is gone")
        return record.read(record.text_of(data), source)

    def _game(self, saved: Record, source: str, name: str | None) -> Game[Any]:
        if saved.game != name:
            raise BadFile(f"{source}: expected a game of {name}, found {quote(saved.game)}")
        return self._rebuild(saved, source)
