"""The mazes that come with the game, with their pars and medals."""

import json
import pkgutil
from functools import cache
from typing import NamedTuple

from floppybox.engine.checks import Json
from floppybox.engine.medals import MedalScores
from floppybox.games.cmaze.rules import dta
from floppybox.games.cmaze.rules.maze import Maze
from floppybox.games.cmaze.rules.medals import BUNDLED_SHARES, scores_for

CUSTOM = "custom"


def data_text(name: str) -> str:
    """Return the text of one of CMAZE's own data files, with Unix line ends."""
    data = pkgutil.get_data("floppybox.games.cmaze.data", name) or b""
    return data.decode().replace("\r\n", "\n")


class Bundled(NamedTuple):
    """One of the mazes that come with the game. `scripts/cmaze_pars.py` sets its par."""

    name: str
    title: str
    difficulty: str
    about: str
    par: int

    @property
    def maze(self) -> Maze:
        return _bundled_maze(self.name)

    @property
    def medals(self) -> MedalScores:
        """The score in Sweep that each medal needs."""
        return scores_for(self.par, BUNDLED_SHARES)


@cache
def _bundled_maze(name: str) -> Maze:
    return dta.read(data_text(f"{name.upper()}.DTA"), name).maze


@cache
def by_name() -> dict[str, Bundled]:
    """Return the bundled mazes, from the gentlest to the hardest."""
    return {entry["name"]: Bundled(**entry) for entry in json.loads(data_text("mazes.json"))}


def first() -> Bundled:
    """Return the first of the bundled mazes."""
    return next(iter(by_name().values()))


def after(name: str) -> Bundled | None:
    """Return the maze that follows a bundled one, unless that is the last."""
    following = list(by_name()).index(name) + 1
    entries = list(by_name().values())
    return entries[following] if following < len(entries) else None


def listing() -> list[Json]:
    """Return the rows that `floppybox mazes` prints."""
    rows = []
    for entry in by_name().values():
        medals = {medal.word: score for medal, score in entry.medals.items()}
        sizes = {"targets": len(entry.maze.targets), "moves": entry.maze.moves}
        rows.append(entry._asdict() | medals | sizes)
    return rows


def identify(maze: Maze) -> Bundled | None:
    """Return the bundled maze that this one equals, whatever its file is called."""
    return next((entry for entry in by_name().values() if entry.maze == maze), None)


def name_of(maze: Maze) -> str:
    """Return a maze's bundled name, or `CUSTOM` if it has none."""
    entry = identify(maze)
    return entry.name if entry else CUSTOM
