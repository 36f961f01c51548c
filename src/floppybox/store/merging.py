"""Plans how a backup's files join those that are here, so that neither side loses any."""

import json
import re
from collections import Counter
from contextlib import suppress
from typing import Any

from floppybox.engine import record
from floppybox.engine.errors import BadFile
from floppybox.engine.files import check_size
from floppybox.store import history, scores, settings
from floppybox.store.backup import Files
from floppybox.store.names import numbered
from floppybox.store.saves import save_path
from floppybox.store.scores import Score

# In these folders a file that is here already stands. The server knows how a seat's table has gone
# on, and only earlier releases read a ledger.
_KEPT_AS_HERE = ("seats", "ledger")


class Merge:
    """A plan for joining two sets of files. It writes nothing.

    `changes` holds what has to be written, or None for a file to delete. `set_aside` names the
    backup's files that could not be read, each with the place where it is kept instead.
    """

    def __init__(self, here: Files, there: Files) -> None:
        self._here = here
        self._there = there
        # Many systems do not tell capitals from small letters, so neither does the plan.
        self._held = {path.casefold(): data for path, data in here.items()}
        self.changes: dict[str, bytes | None] = {}
        self.set_aside: dict[str, str] = {}

    def put(self, path: str, data: bytes) -> None:
        """Plan to write a file, unless it is just so already."""
        if self._get(path) != data:
            self._held[path.casefold()] = data
            self.changes[path] = data

    def remove(self, path: str) -> None:
        """Plan to delete a file."""
        self._held.pop(path.casefold(), None)
        self.changes[path] = None

    def keep_both(self, path: str, data: bytes) -> str:
        """Plan to write a file under the first name that no other file has, and return that."""
        free = next(name for name in numbered(path) if self._get(name) in (None, data))
        self.put(free, data)
        return free

    def add(self, path: str) -> None:
        """Take in one of the backup's files, in the way that suits its kind."""
        data = self._there[path]
        mine = self._get(path)
        folder, _, name = path.rpartition("/")
        if mine == data or (folder in _KEPT_AS_HERE and mine is not None):
            return
        if folder == "history" and mine is not None:
            self._add_lines(path, mine, data)
        elif folder == "finished" and mine is not None:
            game = name.partition(".")[0]
            self.keep_both(save_path(game, "Finished elsewhere"), data)
        elif path == settings.FILE:
            self._add_settings(mine or b"", data)
        elif folder == "scores" or (not folder and name.endswith(".DAT")):
            self._add_scores(path, data)
        elif not (folder == "replays" and self._same_moves(path)):
            self.keep_both(path, data)

    def _get(self, path: str) -> bytes | None:
        """Return what a path will hold after the changes that are planned so far."""
        if path in self._here and path not in self.changes:
            return self._here[path]
        return self._held.get(path.casefold())

    def _keep_unread(self, path: str, data: bytes) -> None:
        name = path.rpartition("/")[2]
        self.set_aside[path] = self.keep_both(f"damaged/{name}", data)

    def _add_lines(self, path: str, mine: bytes, data: bytes) -> None:
        """Add the lines that a history lacks. Old lines may be alike, so each is counted."""
        new = _count_lines(data) - _count_lines(mine)
        joined = mine + b"".join(b"\n" + line for line in new.elements())
        check_size(len(joined), path, history.SIZE_LIMIT)
        self.put(path, joined)

    def _add_settings(self, mine: bytes, data: bytes) -> None:
        try:
            check_size(len(data), settings.FILE, settings.SIZE_LIMIT)
            own = settings.parse(mine, settings.FILE)
            united = _united(own, settings.parse(data, settings.FILE))
            text = settings.write(united)
            check_size(len(text), settings.FILE, settings.SIZE_LIMIT)
        except (BadFile, RecursionError):
            self._keep_unread(settings.FILE, data)
            return
        if united != own:
            self.put(settings.FILE, text)

    def _add_scores(self, path: str, data: bytes) -> None:
        try:
            check_size(len(data), path, scores.SIZE_LIMIT)
            table, entries = scores.parse(data, path)
        except BadFile:
            self._keep_unread(path, data)
            return
        places = [path]
        # A table with a fixed file name tells its game only by its replays.
        game = re.search(r"/([a-z0-9]+)-", " ".join([path, *(each.replay for each in entries)]))
        if game:
            places += scores.own_files(game[1], table)
        entries = [entry for entry in entries if not self._ended_otherwise(entry)]
        for place in places:
            with suppress(BadFile):  # as in play, a table that cannot be read is left alone
                old = self._get(place)
                mine = scores.parse(old, place)[1] if old else []
                best = scores.united(table, mine, entries)
                if best != mine:
                    self.put(place, scores.write(table, best))
                return
        self._keep_unread(path, data)

    def _ended_otherwise(self, entry: Score) -> bool:
        """Return whether a score's game was played to another end here, which is then ranked."""
        both = entry.replay in self._here and entry.replay in self._there
        return both and not self._same_moves(entry.replay)

    def _same_moves(self, path: str) -> bool:
        """Return whether both sides' replays have the same moves. Signing changes only a name."""
        if path not in self._here:
            return False
        if self._here[path] == self._there[path]:
            return True
        try:
            own = record.read(record.text_of(self._here[path]), path)
            other = record.read(record.text_of(self._there[path]), path)
        except BadFile:
            return False
        return own.moves == other.moves


def _count_lines(data: bytes) -> Counter[bytes]:
    lines = (line.strip() for line in data.splitlines())
    return Counter(line for line in lines if line)


def _united(own: Any, other: Any) -> Any:
    """Join two settings: objects and lists gain what they lack, and a choice made here stands."""
    if isinstance(own, list) and isinstance(other, list):
        known = {json.dumps(item, sort_keys=True) for item in own}
        return own + [item for item in other if json.dumps(item, sort_keys=True) not in known]
    if not (isinstance(own, dict) and isinstance(other, dict)):
        return other if own is None else own
    united = dict(own)
    for name, value in other.items():
        if isinstance(value, str) and "\n" in value:  # a piece of work, such as a maze's draft
            name = next(free for free in numbered(name) if united.get(free, value) == value)
        united[name] = _united(united.get(name), value)
    return united
