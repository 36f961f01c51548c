"""Keeps the seats that the player holds at online tables, one small file for each."""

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


class Seat(NamedTuple):
    """All that is needed to come back to a table."""

    path: str  # `seats/GAME.ANYTHING.json`
    server: str  # empty for the one that this machine hosts
    code: str
    token: str  # empty for a watcher
    name: str
    company: str  # who else is there, in words
    seen: int = 0  # moves
    over: bool = False

    @property
    def unfinished(self) -> bool:
        """Whether the player has a game to go on with there."""
        return bool(self.token) and not self.over


def parse(data: bytes, path: str) -> Seat:
    """Read a seat's file."""
    fields = checks.mapping(from_json(decode(data, path)), "a seat")
    version = checks.whole(fields.get("format"), "the format", 1, 10**9)
    if version > FORMAT:
        raise NewerFile(f"seat format {version} is from a newer Floppybox")
    keys = ("server", "code", "token", "name", "company")
    server, code, token, name, company = (checks.text(fields.get(key), key) for key in keys)
    seen = checks.whole(fields.get("seen"), "seen", 0, MOVE_LIMIT)
    over = checks.flag(fields.get("over"), "over")
    return Seat(path, server, code, token, name, company, seen, over)


class Seats:
    """Reads, writes and forgets the player's seats."""

    def __init__(self, storage: Storage, trouble: Trouble) -> None:
        self._storage, self._trouble = storage, trouble

    def of(self, game: str = "") -> list[Seat]:
        """List the seats in one game, or in all, the latest first."""
        prefix = f"{game}." if game else ""
        files = self._storage.names(FOLDER)
        wanted = [file for file in files if file.startswith(prefix) and file.endswith(".json")]
        seats = [self.read(f"{FOLDER}/{file}") for file in wanted]
        return [seat for seat in seats if seat]

    def read(self, path: str) -> Seat | None:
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

    def keep(self, seat: Seat) -> None:
        """Write a seat to its file."""
        fields = {"format": FORMAT, **seat._asdict()}
        del fields["path"]
        with self._trouble.writing():
            self._storage.write(seat.path, f"{to_json(fields)}\n".encode())

    def forget(self, seat: Seat) -> None:
        """Delete a seat's file."""
        with self._trouble.writing():
            self._storage.delete(seat.path)
