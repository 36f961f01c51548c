"""Reads the maze that a name, a path or a file's bytes stand for."""

import os

from floppybox.engine import files
from floppybox.engine.errors import BadFile
from floppybox.games.cmaze.rules import bundled, dta

LOCAL_FILE = "CMAZE.DTA"


def read_data(data: bytes, name: str) -> dta.Reading:
    """Read a maze from a DTA file's bytes. `name` is used in error messages."""
    files.check_size(len(data), name, dta.SIZE_LIMIT)
    text = files.decode(data, name, errors="replace")  # a wall may be any 8-bit character
    return dta.read(files.before_ctrl_z(text), name)


def read_file(path: files.PathLike) -> dta.Reading:
    """Read a maze from a DTA file."""
    return read_data(files.read_bytes(path, dta.SIZE_LIMIT), str(path))


def find(label: str) -> dta.Reading:
    """Read the maze that a name or a path stands for. A bundled name wins over a file."""
    entry = bundled.by_name().get(label.lower())
    if entry:
        return dta.Reading(entry.maze)
    try:
        return read_file(label)
    except BadFile:
        if label.isalnum() and not os.path.lexists(label):
            names = ", ".join(bundled.by_name())
            raise BadFile(f"{label}: no such file or bundled maze; the mazes: {names}") from None
        raise
