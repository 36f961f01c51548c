"""Keeps the settings, and other small things that are remembered between runs."""

import json
from typing import Any

from floppybox.engine import checks
from floppybox.engine.checks import Json
from floppybox.engine.errors import BadFile, FloppyboxError, NewerFile
from floppybox.engine.files import MEGABYTE, before_ctrl_z, decode
from floppybox.engine.record import from_json
from floppybox.store.storage import Storage
from floppybox.store.trouble import Trouble

FILE = "settings.json"
FORMAT = 1
SIZE_LIMIT = MEGABYTE


def parse(data: bytes, source: str) -> Json:
    """Read the settings file. An empty one holds no settings."""
    text = decode(data, source).strip() or "{}"
    try:
        values = checks.mapping(from_json(before_ctrl_z(text)), "the settings")
        version = checks.whole(values.pop("format", FORMAT), "the format", 1, 10**9)
    except FloppyboxError as error:
        raise BadFile(f"{source}: {error}") from None
    if version > FORMAT:
        raise NewerFile(f"{source}: settings format {version} is from a newer Floppybox")
    return values


def write(values: Json) -> bytes:
    """Return the bytes of the settings file."""
    return f"{json.dumps({'format': FORMAT, **values}, indent=1)}\n".encode()


class Settings:
    """The values in the settings file.

    Each change is merged into the file, so that two running copies keep each other's changes.
    """

    def __init__(self, storage: Storage, trouble: Trouble) -> None:
        self._storage, self._trouble = storage, trouble
        self._values = self._read() or {}
        self._unsaved: set[str] = set()

    def _read(self) -> Json | None:
        """Read the file, or return None if it cannot be read and must not be replaced."""
        try:
            return parse(self._storage.read(FILE, SIZE_LIMIT) or b"", self._storage.where(FILE))
        except NewerFile as error:
            self._trouble.warn(f"{error}. It is left as it is, and changes are not kept.")
        except BadFile as error:
            if self._trouble.set_aside(FILE, error):
                return {}
        return None

    def reread(self, prefix: str) -> None:
        """Take in what the file now holds under the names that begin with `prefix`."""
        stored = self._read() or {}
        fresh = (name for name in stored.keys() - self._unsaved if name.startswith(prefix))
        self._values |= {name: stored[name] for name in fresh}

    def get(self, name: str) -> Any:
        """Return a stored value, or None. It comes from a file, so the caller must check it."""
        return self._values.get(name)

    def set(self, name: str, value: object) -> None:
        """Change a value, and write it to the file."""
        if self._values.get(name) == value:
            return
        self._values[name] = value
        self._unsaved.add(name)
        with self._trouble.writing(), self._storage.locked():
            stored = self._read()
            if stored is not None:
                self._storage.write(FILE, write({**stored, name: value}))
                self._unsaved.discard(name)
