"""Where mazes come from: those in the box, with their pars and medals, and the player's files."""

import json
import os
import pkgutil
from functools import cache
from typing import NamedTuple

from floppybox.engine import files
from floppybox.engine.checks import Json
from floppybox.engine.errors import BadFile
from floppybox.games.cmaze.rules import dta
from floppybox.games.cmaze.rules.maze import Maze

LOCAL_FILE = "CMAZE.DTA"
CUSTOM = "custom"

# The percentage of par that earns each medal.
MEDALS = {"bronze": 40, "silver": 70, "gold": 100}


def _data(name: str) -> bytes:
    return pkgutil.get_data(__name__, name) or b""


class Bundled(NamedTuple):
    """A maze that comes in the box. `scripts/cmaze_pars.py` sets its par."""

    name: str
    title: str
    difficulty: str
    about: str
    par: int

    @property
    def maze(self) -> Maze:
        return _bundled_maze(self.name)

    @property
    def medals(self) -> dict[str, int]:
        """The Sweep score that each medal needs."""
        return {medal: -(-self.par * share // 100) for medal, share in MEDALS.items()}


def medal_for(medals: dict[str, int], score: int) -> str | None:
    """The best of these medals that a score earns."""
    earned = [medal for medal, needed in medals.items() if score >= needed]
    return earned[-1] if earned else None


@cache
def _bundled_maze(name: str) -> Maze:
    return dta.read(files.decode(_data(f"{name.upper()}.DTA")), name).maze


@cache
def bundled() -> dict[str, Bundled]:
    """The mazes in the box by name, from the gentlest to the hardest."""
    return {entry["name"]: Bundled(**entry) for entry in json.loads(_data("mazes.json"))}


def first() -> Bundled:
    return next(iter(bundled().values()))


def listing() -> list[Json]:
    """What `floppybox mazes` prints."""
    return [
        entry._asdict()
        | entry.medals
        | {"targets": len(entry.maze.targets), "moves": entry.maze.moves}
        for entry in bundled().values()
    ]


def identify(maze: Maze) -> Bundled | None:
    """The bundled maze that this one equals, whatever its file is called."""
    return next((entry for entry in bundled().values() if entry.maze == maze), None)


def name_of(maze: Maze) -> str:
    entry = identify(maze)
    return entry.name if entry else CUSTOM


def read_data(data: bytes, name: str) -> dta.Reading:
    files.check_size(len(data), name, dta.SIZE_LIMIT)
    return dta.read(files.before_ctrl_z(files.decode(data)), name)


def read_file(path: files.PathLike) -> dta.Reading:
    return read_data(files.read_bytes(path, dta.SIZE_LIMIT), str(path))


def find(label: str) -> dta.Reading:
    """The maze that a name or a path stands for. A bundled name means the same in every folder."""
    if entry := bundled().get(label.lower()):
        return dta.Reading(entry.maze)
    try:
        return read_file(label)
    except BadFile:
        if label.isalnum() and not os.path.lexists(label):
            names = ", ".join(bundled())
            raise BadFile(f"{label}: no such file or bundled maze; the mazes: {names}") from None
        raise
