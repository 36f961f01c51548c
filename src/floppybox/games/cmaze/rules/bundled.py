"""The mazes that come with the game, with their pars and medals."""

import json
import pkgutil
from functools import cache
from typing import NamedTuple

from floppybox.engine.checks import Json
from floppybox.games.cmaze.rules import dta
from floppybox.games.cmaze.rules.maze import Maze

CUSTOM = "custom"

# The percentage of par that earns each medal.
MEDALS = {"bronze": 40, "silver": 70, "gold": 100}


def _data(name: str) -> str:
    return (pkgutil.get_data("floppybox.games.cmaze.data", name) or b"").decode()


class Bundled(NamedTuple):
    """`scripts/cmaze_pars.py` sets its par."""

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
    return dta.read(_data(f"{name.upper()}.DTA"), name).maze


@cache
def by_name() -> dict[str, Bundled]:
    """From the gentlest to the hardest."""
    return {entry["name"]: Bundled(**entry) for entry in json.loads(_data("mazes.json"))}


def first() -> Bundled:
    return next(iter(by_name().values()))


def listing() -> list[Json]:
    """What `floppybox mazes` prints."""
    return [
        entry._asdict()
        | entry.medals
        | {"targets": len(entry.maze.targets), "moves": entry.maze.moves}
        for entry in by_name().values()
    ]


def identify(maze: Maze) -> Bundled | None:
    """The bundled maze that this one equals, whatever its file is called."""
    return next((entry for entry in by_name().values() if entry.maze == maze), None)


def name_of(maze: Maze) -> str:
    entry = identify(maze)
    return entry.name if entry else CUSTOM
