"""Unfinished games, named saves, last finished games, and the replays behind high scores."""

import hashlib
import os
import re
import time
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

from floppybox.engine import record
from floppybox.engine.errors import BadFile, NewerFile, quote
from floppybox.engine.files import decode
from floppybox.engine.game import Game
from floppybox.engine.record import SIZE_LIMIT, Record
from floppybox.store import journal
from floppybox.store.journal import Journal
from floppybox.store.names import safe_name
from floppybox.store.storage import Storage
from floppybox.store.trouble import Trouble

SUFFIX = ".floppy"
Rebuild = Callable[[Record, object], Game[Any]]


def identity(game: Game[Any] | Record) -> str:
    """What a game has in common with every save of it, and with no other game."""
    return hashlib.sha256(ascii((game.seed, game.tags.get("id"))).encode()).hexdigest()[:16]


def replay_path(game: Game[Any]) -> str:
    return f"replays/{game.name}-{identity(game)}{SUFFIX}"


def save_path(name: str, title: str) -> str:
    return f"saves/{name}-{safe_name(title)}{SUFFIX}"


def finished_path(name: str) -> str:
    """Where a disk's last finished game is kept."""
    return f"finished/{name}{SUFFIX}"


def _game_in(file: str) -> str | None:
    """Which game an autosave holds, by its file's name."""
    return file.partition(".")[0] if file.endswith(".journal") else None


class Saves:
    def __init__(self, storage: Storage, trouble: Trouble, rebuild: Rebuild) -> None:
        self._storage, self._trouble, self._rebuild = storage, trouble, rebuild

    def unfinished(self, name: str) -> list[str]:
        """The autosaves that are not being played, here or in another copy, the latest first."""
        paths = []
        for file in self._storage.names("autosave"):
            if _game_in(file) == name and self._storage.claim(path := f"autosave/{file}"):
                self._storage.release(path)
                paths.append(path)
        return paths

    def has(self, path: str) -> bool:
        folder, _, file = path.partition("/")
        return file in self._storage.names(folder)

    def fingerprint(self, path: str) -> int:
        """It changes when the file does."""
        try:
            return hash(self._storage.read(path, SIZE_LIMIT))
        except BadFile:
            return 0

    def begin(self, game: Game[Any]) -> Journal:
        unique = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}"
        game.tags.setdefault("id", unique)
        self._storage.claim(path := f"autosave/{game.name}.{unique}.journal")
        return Journal(self._storage, self._trouble, path, game, None)

    def resume(self, path: str) -> tuple[Game[Any], Journal] | None:
        """An autosaved game and its journal. None if it is gone, in use or beyond repair."""
        if not self._storage.claim(path):
            return None
        source = self._storage.where(path)
        try:
            if data := self._storage.read(path, SIZE_LIMIT):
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
        """The path of each named save of a game, the latest first."""
        found = (re.fullmatch(rf"{name}-(.+){SUFFIX}", f) for f in self._storage.names("saves"))
        return {unquote(file[1]): f"saves/{file[0]}" for file in found if file}

    def save(self, game: Game[Any], title: str) -> None:
        self.write(save_path(game.name, title), game)

    def write(self, path: str, game: Game[Any]) -> None:
        self._storage.write(path, record.write(game.record()).encode())

    def load(self, path: str, name: str) -> Game[Any]:
        source = self._storage.where(path)
        if (data := self._storage.read(path, SIZE_LIMIT)) is None:
            raise BadFile(f"{source}: the file is gone")
        return self._game(record.read(decode(data), source), source, name)

    def _game(self, saved: Record, source: str, name: str | None) -> Game[Any]:
        if saved.game != name:
            raise BadFile(f"{source}: expected a game of {name}, found {quote(saved.game)}")
        return self._rebuild(saved, source)
