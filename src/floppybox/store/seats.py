"""Keeps the seats that the player holds at online tables, one small file for each."""

import time
from typing import NamedTuple

from floppybox.engine import checks
from floppybox.engine.errors import BadFile, FloppyboxError, NewerFile, about
from floppybox.engine.files import decode
from floppybox.engine.record import MOVE_LIMIT, from_json, to_json
from floppybox.store.storage import Storage
from floppybox.store.trouble import Trouble

FOLDER = "seats"
FORMAT = 1
SIZE_LIMIT = 16 * 1024

# In seconds after a game's end.
_EVENING = 12 * 60 * 60  # for which a menu offers its seat, in case of a rematch
_KEPT = 30 * 24 * 60 * 60  # for which the table's link still leads to it


class HeldSeat(NamedTuple):
    """All that is needed to come back to a table."""

    path: str  # `seats/GAME.ANYTHING.json`
    server: str  # empty for the one that this machine hosts
    code: str
    token: str  # empty for a watcher
    name: str = ""
    company: str = ""  # who else is there, in words
    seen: int = 0  # moves
    over: bool = False
    evening: str = ""  # the code that was shared, which is that of the evening's first table
    waiting_move: str = ""  # one that the server has not answered
    ended_at: int = 0  # when the game was seen to be over, in seconds since 1970

    @property
    def may_go_on(self) -> bool:
        """Whether the game has ended so lately that the others may have begun another."""
        return self.over and bool(self.company) and time.time() - self.ended_at < _EVENING


def parse(data: bytes, path: str) -> HeldSeat:
    """Read a seat's file."""
    fields = checks.mapping(from_json(decode(data, path)), "a seat")
    version = checks.whole(fields.get("format"), "the format", 1, 10**9)
    if version > FORMAT:
        raise NewerFile(f"seat format {version} is from a newer Floppybox")
    keys = ("server", "code", "token", "name", "company")
    server, code, token, name, company = (checks.text(fields.get(key), key) for key in keys)
    seen = checks.whole(fields.get("seen"), "seen", 0, MOVE_LIMIT)
    over = checks.flag(fields.get("over"), "over")
    # Earlier releases did not write these three.
    evening, move = (checks.text(fields.get(key, ""), key) for key in ("evening", "waiting_move"))
    ended_at = checks.whole(fields.get("ended_at", 0), "ended_at", 0, 10**12)
    return HeldSeat(path, server, code, token, name, company, seen, over, evening, move, ended_at)


class Seats:
    """Reads, writes and forgets the player's seats."""

    def __init__(self, storage: Storage, trouble: Trouble) -> None:
        self._storage, self._trouble = storage, trouble

    def of(self, game: str = "") -> list[HeldSeat]:
        """List the seats in one game, or in all, the latest first."""
        prefix = f"{game}." if game else ""
        files = self._storage.names(FOLDER)
        wanted = [file for file in files if file.startswith(prefix) and file.endswith(".json")]
        seats = [self.read(f"{FOLDER}/{file}") for file in wanted]
        return [seat for seat in seats if seat]

    def to_continue(self, game: str) -> list[HeldSeat]:
        """List the seats that a menu offers: each unfinished one, and the latest that may go on."""
        seats = [seat for seat in self.of(game) if seat.token]
        unfinished = [seat for seat in seats if not seat.over]
        ended = [seat for seat in seats if seat.may_go_on]
        return unfinished + ended[:1]

    def at(self, code: str) -> list[HeldSeat]:
        """List the player's seats at a table, or at any table of the evening that it began."""
        return [seat for seat in self.of() if seat.token and code in (seat.code, seat.evening)]

    def forget_spent(self) -> None:
        """Forget watchers' places, which only a reload needs, and games that ended long ago."""
        for seat in self.of():
            if not seat.token or (seat.over and time.time() - seat.ended_at > _KEPT):
                self.forget(seat)

    def read(self, path: str) -> HeldSeat | None:
        """Read one seat, or return None if it is gone or cannot be read."""
        try:
            data = self._storage.read(path, SIZE_LIMIT)
            return None if data is None else parse(data, path)
        except NewerFile as error:
            self._trouble.warn(str(about(self._storage.where(path), error)))
        except FloppyboxError as error:
            where = self._storage.where(path)
            named = isinstance(error, BadFile)
            self._trouble.set_aside(path, BadFile(error) if named else about(where, error))
        return None

    def keep(self, seat: HeldSeat) -> None:
        """Write a seat to its file."""
        fields = {"format": FORMAT, **seat._asdict()}
        del fields["path"]
        with self._trouble.writing():
            self._storage.write(seat.path, f"{to_json(fields)}\n".encode())

    def forget(self, seat: HeldSeat) -> None:
        """Delete a seat's file."""
        with self._trouble.writing():
            self._storage.delete(seat.path)
