"""Which table a score belongs in: there is one for each maze, mode and speed."""

import hashlib
from pathlib import PurePath
from typing import cast

from floppybox.engine.game import Game
from floppybox.engine.scores import ScoreTable
from floppybox.games.cmaze.data import mazes
from floppybox.games.cmaze.rules import dta
from floppybox.games.cmaze.rules.maze import Maze
from floppybox.games.cmaze.rules.rules import State, rules_in
from floppybox.kit.services import Services

NORMAL_SPEED = 12  # ticks a second
SPEEDS = {6: "Slow", 9: "Relaxed", NORMAL_SPEED: "Normal", 18: "Fast", 24: "Frantic"}
BY_COMMAND = 0  # the speed of a game in which no time passes

_SPEED_NAMES = {BY_COMMAND: "By command", **SPEEDS}


def speed_at(services: Services) -> int:
    return BY_COMMAND if services.host == "lines" else cast(int, services.setting("speed"))


def speed_of(game: Game[State]) -> int:
    """The slowest speed at which any of a game was played."""
    speeds = {str(speed): speed for speed in _SPEED_NAMES}
    return speeds.get(game.tags.get("speed", ""), NORMAL_SPEED)


def speed_with(game: Game[State], speed: int) -> int:
    """What `speed_of` becomes if the game goes on at this speed."""
    return min(speed, speed_of(game)) if game.history else speed


def title_of(maze: Maze, label: str) -> str:
    entry = mazes.identify(maze)
    return entry.title if entry else "Your maze" if label == mazes.CUSTOM else PurePath(label).name


def table(maze: Maze, label: str, mode: str, speed: int) -> ScoreTable:
    """A maze is known by what it holds, so a file keeps its scores when it is renamed."""
    entry = mazes.identify(maze)
    digest = hashlib.sha256(dta.write(maze).encode("utf-8", "replace")).hexdigest()[:12]
    title = f"{title_of(maze, label)}, {mode.title()}, {_SPEED_NAMES[speed].lower()}"
    return ScoreTable(f"{entry.name if entry else digest}-{mode}-{speed}", title)


def label_of(game: Game[State]) -> str:
    return str(game.rules.options.get("maze", mazes.CUSTOM))


def table_of(game: Game[State], speed: int) -> ScoreTable:
    rules = rules_in(game)
    return table(rules.maze, label_of(game), rules.options["mode"], speed)


def medals_of(game: Game[State]) -> dict[str, int]:
    """The score for each medal. Only Sweep on a bundled maze has any."""
    rules = rules_in(game)
    entry = mazes.identify(rules.maze)
    return entry.medals if entry and rules.sweep else {}
