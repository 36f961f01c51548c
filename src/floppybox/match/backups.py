"""Making and restoring a backup, so that no game comes to count twice.

A game that both sides know still counts only if one side has simply played on from where the
other stopped.
"""

from collections.abc import Iterator
from contextlib import ExitStack, suppress
from typing import NamedTuple

from floppybox import games
from floppybox.engine import record
from floppybox.engine.errors import BadFile
from floppybox.engine.files import check_size
from floppybox.engine.record import Record
from floppybox.match.standing import DAILY, HELPED, UNDER_WAY, point_after
from floppybox.store import backup, history, journal, ledger
from floppybox.store.backup import Files
from floppybox.store.merging import Merge
from floppybox.store.saves import identity, save_path
from floppybox.store.store import Store

_MOST_LINES = 500_000  # of all histories and ledgers: a game a minute, for a year


class _Copy(NamedTuple):
    path: str
    record: Record

    @property
    def is_autosave(self) -> bool:
        return self.path.startswith("autosave/")

    def leads_to(self, other: "_Copy") -> bool:
        return other.record.moves[: len(self.record.moves)] == self.record.moves


class _Side:
    """What one set of files knows about one disk's games, each by its identity."""

    def __init__(self, files: Files, name: str) -> None:
        self.marks = ledger.parse(files.get(ledger.path_of(name), b""))
        finishes = list(history.sound_finishes(files.get(history.path_of(name), b"")))
        self.ended = {finish.id for finish in finishes}
        self.days = {*self.marks, *(finish.daily for finish in finishes)}
        self.open: dict[str, list[_Copy]] = {}  # the copies from which a game may go on ranked
        for copy in _copies(files, (f"autosave/{name}.", f"saves/{name}-")):
            known = identity(copy.record)
            if copy.is_autosave or self.marks.get(known) == point_after(copy.record.moves):
                self.open.setdefault(known, []).append(copy)

    def knows(self, known: str) -> bool:
        return known in self.marks or known in self.ended or known in self.open

    def autosaves(self, known: str) -> list[_Copy]:
        return [copy for copy in self.open.get(known, ()) if copy.is_autosave]

    def furthest(self, known: str) -> _Copy | None:
        """Where the game stands, if it has not ended and there is one such place."""
        if known in self.ended or known not in self.open or len(self.autosaves(known)) > 1:
            return None
        return (self.autosaves(known) or self.open[known])[0]


def _copies(files: Files, starts: tuple[str, ...]) -> Iterator[_Copy]:
    for path, data in files.items():
        if path.startswith(starts) and len(data) <= record.SIZE_LIMIT:
            with suppress(BadFile):  # it is kept like any other file, and cannot be played
                yield _Copy(path, journal.read(data, path).record)


def make(store: Store) -> bytes:
    """Each unfinished game now has a copy, so the ledger has to follow what becomes of it."""
    files = backup.gather(store.storage)
    for name in games.NAMES:
        marks = store.ledger.read(name)
        copies = {identity(copy.record) for copy in _copies(files, (f"autosave/{name}.",))}
        if unmarked := copies - marks.keys():
            store.ledger.note(name, dict.fromkeys(sorted(unmarked), UNDER_WAY))
    with store.storage.locked():
        return backup.pack(_with_unwritten(store, backup.gather(store.storage)))


def _with_unwritten(store: Store, files: Files) -> Files:
    for name in games.NAMES:
        if marks := store.ledger.unwritten(name):
            path = ledger.path_of(name)
            files[path] = files.get(path, b"") + ledger.lines(marks)
    return files


def restore(store: Store, data: bytes, source: str) -> list[str]:
    """Returns the paths that have changed. After a `BadFile`, none has."""
    there = backup.unpack(data, source)
    logs = (each for path, each in there.items() if path.startswith(("history/", "ledger/")))
    if sum(each.count(b"\n") + each.count(b"\r") for each in logs) > _MOST_LINES:
        raise BadFile(f"{source}: too many games; the limit is {_MOST_LINES:,}")
    with store.storage.locked(), ExitStack() as claims:
        changes = _Restoring(store, there, claims).changes()
        try:
            backup.change_all(store.storage, changes)
        except BadFile as error:
            raise BadFile(f"Nothing was restored. {error}") from None
    store.settings.reread("")
    return list(changes)


class _Restoring:
    def __init__(self, store: Store, there: Files, claims: ExitStack) -> None:
        self._storage, self._claims = store.storage, claims
        self._here, self._there = _with_unwritten(store, backup.gather(store.storage)), there
        self._merge = Merge(self._here, there)
        self._settled: set[str] = set()  # the backup's files that need no more doing

    def changes(self) -> dict[str, bytes | None]:
        for name in games.NAMES:
            self._join_games(name)
        for path in self._there:
            if path not in self._settled:
                self._merge.add(path)

        def urgency(change: tuple[str, bytes | None]) -> tuple[bool, bool]:
            """A crash part of the way must neither lose a game, nor let one count again."""
            return change[1] is None, not change[0].startswith(("ledger/", "history/"))

        return dict(sorted(self._merge.changes.items(), key=urgency))

    def _join_games(self, name: str) -> None:
        here, there = _Side(self._here, name), _Side(self._there, name)
        marks = there.marks | here.marks
        for known in sorted({*there.marks, *there.ended, *there.open}):
            if here.knows(known) and (mark := self._join_game(known, here, there)):
                marks[known] = mark
        for side, other in ((here, there), (there, here)):
            for known, (copy, *_) in side.open.items():
                if copy.record.tags.get(DAILY) in other.days and not other.knows(known):
                    marks[known] = HELPED  # the other side has had its own try at that day
        self._settled.add(path := ledger.path_of(name))
        if new := {key: mark for key, mark in marks.items() if here.marks.get(key) != mark}:
            joined = self._here.get(path, b"") + ledger.lines(new)
            check_size(len(joined), path, ledger.SIZE_LIMIT)
            self._merge.put(path, joined)

    def _join_game(self, known: str, here: _Side, there: _Side) -> str | None:
        """Settle a game, or a day, that both sides know. Returns its mark."""
        own, other = here.furthest(known), there.furthest(known)
        own_mark, other_mark = here.marks.get(known), there.marks.get(known)
        self._settled |= {copy.path for copy in there.autosaves(known)}
        if own and other:
            helped = own.record.assisted != other.record.assisted or HELPED in (
                own_mark,
                other_mark,
            )
            if other.leads_to(own):
                return HELPED if helped else own_mark
            if own.leads_to(other) and self._take_away(own):
                if other.is_autosave:
                    self._merge.keep_both(other.path, self._there[other.path])
                return HELPED if helped else other_mark or UNDER_WAY
        for _, saved in there.autosaves(known):
            path = save_path(saved.game, f"From a backup, move {len(saved.moves)}")
            self._merge.keep_both(path, record.write(saved).encode())
        can_go_on = known in here.open or known in there.open
        return HELPED if can_go_on or own_mark != other_mark else own_mark

    def _take_away(self, copy: _Copy) -> bool:
        """Make way for the same game, played further. False if a running copy is playing it."""
        if copy.is_autosave:
            if not self._storage.claim(copy.path):
                return False
            self._claims.callback(self._storage.release, copy.path)
            self._merge.remove(copy.path)
        return True
