"""Joining a backup's files to those that are here, so that neither side loses any."""

import json
import re
from collections import Counter
from contextlib import suppress
from typing import Any

from floppybox.engine import record
from floppybox.engine.errors import BadFile
from floppybox.engine.files import check_size, decode, filled_lines
from floppybox.store import history, scores, settings
from floppybox.store.backup import Files
from floppybox.store.names import numbered
from floppybox.store.saves import SUFFIX, save_path
from floppybox.store.scores import Score


class Merge:
    """It only plans: `changes` is what has to be written, or deleted where it is None."""

    def __init__(self, here: Files, there: Files) -> None:
        self._here, self._there = here, there
        self._held = {path.casefold(): data for path, data in here.items()}
        self.changes: dict[str, bytes | None] = {}

    def put(self, path: str, data: bytes) -> None:
        if self._held.get(path.casefold()) != data:
            self._held[path.casefold()] = self.changes[path] = data

    def remove(self, path: str) -> None:
        del self._held[path.casefold()]
        self.changes[path] = None

    def keep_both(self, path: str, data: bytes) -> None:
        """Many systems do not tell capitals from small letters, so neither does this."""
        self.put(next(p for p in numbered(path) if self._get(p) in (None, data)), data)

    def add(self, path: str) -> None:
        """Take in one of the backup's files, in the way that suits its kind."""
        data, (folder, _, name) = self._there[path], path.rpartition("/")
        if (mine := self._get(path)) == data:
            return
        if folder == "seats" and mine is not None:  # the server knows how that table stands
            return
        if folder == "history" and mine is not None:
            self._add_lines(path, mine, data)
        elif folder == "finished" and mine is not None:
            self.keep_both(save_path(name.removesuffix(SUFFIX), "Finished elsewhere"), data)
        elif path == settings.FILE:
            self._add_settings(mine or b"", data)
        elif folder == "scores" or (not folder and name.endswith(".DAT")):
            self._add_scores(path, data)
        elif not (folder == "replays" and self._same_moves(path)):
            self.keep_both(path, data)

    def _get(self, path: str) -> bytes | None:
        return self._held.get(path.casefold())

    def _keep_unread(self, path: str, data: bytes) -> None:
        self.keep_both(f"damaged/{path.rpartition('/')[2]}", data)

    def _add_lines(self, path: str, mine: bytes, data: bytes) -> None:
        """Two games of the first release may have lines that are alike, so lines are counted."""
        new = Counter(filled_lines(decode(data))) - Counter(filled_lines(decode(mine)))
        joined = mine + "".join(f"\n{line}" for line in new.elements()).encode()
        check_size(len(joined), path, history.SIZE_LIMIT)
        self.put(path, joined)

    def _add_settings(self, mine: bytes, data: bytes) -> None:
        try:
            check_size(len(data), settings.FILE, settings.SIZE_LIMIT)
            own, other = (settings.parse(each, settings.FILE) for each in (mine, data))
            united = _united(own, other)
            text = settings.write(united)
            check_size(len(text), settings.FILE, settings.SIZE_LIMIT)
        except (BadFile, RecursionError):
            self._keep_unread(settings.FILE, data)
        else:
            if united != own:
                self.put(settings.FILE, text)

    def _add_scores(self, path: str, data: bytes) -> None:
        try:
            check_size(len(data), path, scores.SIZE_LIMIT)
            table, entries = scores.parse(data, path)
        except BadFile:
            self._keep_unread(path, data)
            return
        # A table with a fixed file name tells its game only by its replays.
        game = re.search(r"/([a-z0-9]+)-", " ".join([path, *(each.replay for each in entries)]))
        entries = [entry for entry in entries if not self._ended_otherwise(entry)]
        for place in (path, *(scores.own_files(game[1], table) if game else ())):
            with suppress(BadFile):  # as in play, a table that cannot be read is left alone
                mine = scores.parse(old, place)[1] if (old := self._get(place)) else []
                if (best := scores.united(table, mine, entries)) != mine:
                    self.put(place, scores.write(table, best))
                return
        self._keep_unread(path, data)

    def _ended_otherwise(self, entry: Score) -> bool:
        """A game that was played to two ends is ranked by the one that is here."""
        both = entry.replay in self._here and entry.replay in self._there
        return both and not self._same_moves(entry.replay)

    def _same_moves(self, path: str) -> bool:
        """Signing a score changes its replay's name, and nothing else."""
        if (mine := self._here.get(path)) in (None, self._there[path]):
            return mine is not None
        try:
            own, other = (record.read(decode(f[path]), path) for f in (self._here, self._there))
        except BadFile:
            return False
        return own.moves == other.moves


def _united(own: Any, other: Any) -> Any:
    """Objects and lists gain what they lack. A choice that was made here stands."""
    if isinstance(own, list) and isinstance(other, list):
        known = {json.dumps(item, sort_keys=True) for item in own}
        return own + [item for item in other if json.dumps(item, sort_keys=True) not in known]
    if not (isinstance(own, dict) and isinstance(other, dict)):
        return other if own is None else own
    united = dict(own)
    for name, value in other.items():
        if isinstance(value, str) and "\n" in value:  # a piece of work, such as a maze's draft
            name = next(n for n in numbered(name) if united.get(n, value) == value)
        united[name] = _united(united.get(name), value)
    return united
