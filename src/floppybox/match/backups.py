"""Makes a backup of all that is stored, and restores one without losing anything that is here."""

from collections.abc import Iterator
from contextlib import ExitStack, suppress
from typing import NamedTuple

from floppybox import games
from floppybox.engine import record
from floppybox.engine.errors import BadFile
from floppybox.engine.record import Record
from floppybox.store import backup, history, journal
from floppybox.store.backup import Files
from floppybox.store.merging import Merge
from floppybox.store.saves import identity, save_path
from floppybox.store.store import Store

_MOST_LINES = 500_000  # of all histories: a game a minute, for a year


class Restored(NamedTuple):
    """What a restore did."""

    changed: list[str]  # paths
    set_aside: dict[str, str]  # each file that could not be read, and where it is kept instead


class _Autosave(NamedTuple):
    path: str
    record: Record

    def leads_to(self, other: "_Autosave") -> bool:
        """Return whether the other is this game, unchanged or played further."""
        if self.record.assisted and not other.record.assisted:
            return False
        return other.record.moves[: len(self.record.moves)] == self.record.moves


def make(store: Store) -> bytes:
    """Pack all the player's files into a backup."""
    with store.storage.locked():
        return backup.pack(backup.gather(store.storage))


def restore(store: Store, data: bytes, source: str) -> Restored:
    """Join a backup's files to those that are here. After a `BadFile`, nothing has changed.

    If the program is killed on the way, restoring again comes to the same end.
    """
    there = backup.unpack(data, source)
    logs = [each for path, each in there.items() if path.startswith("history/")]
    if sum(log.count(b"\n") + log.count(b"\r") for log in logs) > _MOST_LINES:
        raise BadFile(f"{source}: too many games; the limit is {_MOST_LINES:,}")
    with store.storage.locked(), ExitStack() as claims:
        merge = _Plan(store, there, claims).merge()
        # Files are deleted last, so that a crash loses no game.
        changes = dict(sorted(merge.changes.items(), key=lambda change: change[1] is None))
        try:
            backup.change_all(store.storage, changes)
        except BadFile as error:
            raise BadFile(f"Nothing was restored. {error}") from None
    store.settings.reread("")
    return Restored(list(changes), merge.set_aside)


class _Plan:
    """Decides what becomes of the backup's unfinished games. `Merge` does all other files."""

    def __init__(self, store: Store, there: Files, claims: ExitStack) -> None:
        self._storage = store.storage
        self._claims = claims
        self._here = backup.gather(store.storage)
        self._there = there
        self._merge = Merge(self._here, there)

    def merge(self) -> Merge:
        settled = set()
        for name in games.NAMES:
            ended = _ended(self._here, name) | _ended(self._there, name)
            own = list(_autosaves(self._here, name))
            for theirs in _autosaves(self._there, name):
                known = identity(theirs.record)
                copies = [mine for mine in own if identity(mine.record) == known]
                self._join(theirs, copies, known in ended)
                settled.add(theirs.path)
        for path in self._there:
            if path not in settled:
                self._merge.add(path)
        return self._merge

    def _join(self, theirs: _Autosave, copies: list[_Autosave], ended: bool) -> None:
        """Take in one of the backup's unfinished games, given the copies of it that are here."""
        behind = [mine for mine in copies if not theirs.leads_to(mine)]
        is_new = len(behind) == len(copies)  # no copy here has got as far
        if all(mine.leads_to(theirs) and self._claim(mine) for mine in behind) and not ended:
            for mine in behind:
                self._merge.remove(mine.path)
            if is_new:
                self._merge.keep_both(theirs.path, self._there[theirs.path])
        elif is_new:
            saved = theirs.record
            path = save_path(saved.game, f"From a backup, move {len(saved.moves)}")
            self._merge.keep_both(path, record.write(saved).encode())

    def _claim(self, autosave: _Autosave) -> bool:
        """Take an autosave until the restore ends. Return False if it is being played."""
        if not self._storage.claim(autosave.path):
            return False
        self._claims.callback(self._storage.release, autosave.path)
        return True


def _ended(files: Files, name: str) -> set[str]:
    """Return the identities of the games that have a result in these files."""
    log = files.get(history.path_of(name), b"")
    return {finish.id for finish in history.sound_finishes(log)}


def _autosaves(files: Files, name: str) -> Iterator[_Autosave]:
    for path, data in files.items():
        if path.startswith(f"autosave/{name}.") and len(data) <= record.SIZE_LIMIT:
            with suppress(BadFile):  # it is kept like any other file, and cannot be played
                yield _Autosave(path, journal.read(data, path).record)
