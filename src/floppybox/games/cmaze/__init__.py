"""CMAZE, after Lee Bradley's "Crazy MAZE" for CP/M: steer a rolling ball into the dollar signs."""

import os
import warnings

from floppybox.engine import checks
from floppybox.engine.checks import Json
from floppybox.games.cmaze import dta, mazes


def prepare(options: Json, position: Json | None) -> Json:
    """Read the maze that the option `maze` names, unless the game has brought its own."""
    label = options.get("maze")
    if isinstance(label, os.PathLike):
        label = os.fsdecode(label)
    text = (position or {}).get("maze", options.get("maze_text"))
    if text is None:
        label = mazes.first().name if label is None else checks.text(label, "maze")
        maze, skipped = mazes.find(label)
        text = dta.write(maze)
    else:
        maze, skipped = dta.read(checks.text(text, "the maze"))
        label = mazes.name_of(maze) if label is None else label
    for warning in skipped:
        warnings.warn(warning, stacklevel=3)
    return options | {"maze": label, "maze_text": text}
