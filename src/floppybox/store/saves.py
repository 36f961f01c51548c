"""Unfinished games, named saves, and the replays behind high scores."""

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
from floppybox.store.storage import Storage
from floppybox.store.trouble import Trouble

SUFFIX = ".floppy"
Rebuild = Callable[[Record, object], Game[Any]]


def safe_name(name: str) -> str:
    """A name that every file system takes, and that `unquote` turns back."""
    unsafe = r'[\x00-\x1f\x7f/\\:*?"<>|%\ud800-\udfff]'
    return re.sub(unsafe, lambda found: f"%{min(ord(found[0]), 255):02X}", name)


def _unique() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}"


class Saves:
    def __init__(self, storage: Storage, trouble: Trouble, rebuild: Rebuild) -> None:
        self._storage, self._trouble, self._rebuild = storage, trouble, rebuild

    def unfinished(self, name: str) -> list[str]:
        """The autosaves that are not being played, here or in another copy, the latest first."""
        paths = []
        for file in self._storage.names("autosave"):
            path = f"autosave/{file}"
            if re.fullmatch(rf"{name}\.\w*\.[\w-]+\.journal", file) and self._storage.claim(path):
                self._storage.release(path)
                paths.append(path)
        return paths

    @staticmethod
    def slot_of(path: str) -> str:
        return path.split(".")[1]

    def begin(self, game: Game[Any], slot: str) -> Journal:
        path = f"autosave/{game.name}.{slot}.{_unique()}.journal"
        self._storage.claim(path)
        return Journal(self._storage, self._trouble, path, game, None)

    def resume(self, path: str) -> tuple[Game[Any], Journal] | None:
        """An autosaved game and its journal. None if it is gone, in use or beyond repair."""
        if not self._storage.claim(path):
            return None
        source = self._storage.where(path)
        try:
            if data := self._storage.read(path, SIZE_LIMIT):
                saved, seal, damage = journal.read(data, source)
                game = self._game(saved, source, path.removeprefix("autosave/").split(".")[0])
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
        self._write(f"saves/{game.name}-{safe_name(title)}{SUFFIX}", game)

    def keep_replay(self, game: Game[Any]) -> str:
        """Returns its path, or nothing if it could not be written."""
        with self._trouble.writing():
            self._write(path := f"replays/{game.name}-{_unique()}{SUFFIX}", game)
            return path
        return ""

    def _write(self, path: str, game: Game[Any]) -> None:
        self._storage.write(path, record.write(game.record()).encode())

    def load(self, path: str, name: str) -> Game[Any]:
        source = self._storage.where(path)
        if (data := self._storage.read(path, SIZE_LIMIT)) is None:
            raise BadFile(f"{source}: the file is gone")
        return self._game(record.read(decode(data), source), source, name)

    def _game(self, saved: Record, source: str, name: str) -> Game[Any]:
        if saved.game != name:
            raise BadFile(f"{source}: expected a game of {name}, found {quote(saved.game)}")
        return self._rebuild(saved, source)
