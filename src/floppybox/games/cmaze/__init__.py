"""CMAZE, after Lee Bradley's "Crazy MAZE" for CP/M: steer a rolling ball into the dollar signs."""

import os
import warnings

from floppybox.engine import checks
from floppybox.engine.checks import Json
from floppybox.games.cmaze import maze_files
from floppybox.games.cmaze.rules import bundled, dta


def _file_label(path: str) -> str:
    """Return a path in a form that cannot be taken for a bundled maze's name."""
    return f"./{path}" if path.lower() in bundled.by_name() else path


def prepare(options: Json, position: Json | None) -> Json:
    """Read the maze that the option `maze` names, unless the game has brought its own."""
    position = position or {}
    if options.get("number") is not None or "number" in position:
        return options  # the rules make a numbered maze themselves
    label = options.get("maze")
    text = options.get("maze_text")
    if isinstance(label, os.PathLike):
        label, text = _file_label(os.fsdecode(label)), None
    elif label is not None and options.get("maze_label") not in (None, label):
        text = None  # another game's options, with a different maze put in
    text = position.get("maze", text)
    if text is None:
        label = bundled.first().name if label is None else checks.text(label, "maze")
        maze, skipped = maze_files.find(label)
        text = dta.write(maze)
    else:
        maze, skipped = dta.read(checks.text(text, "the maze"))
        label = bundled.name_of(maze) if label is None else label
    for warning in skipped:
        warnings.warn(warning, stacklevel=3)
    return options | {"maze": label, "maze_text": text, "maze_label": label}
