"""Stores unsaved mazes. Each write makes a new file, so no running copy overwrites another's."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from floppybox.engine.errors import BadFile
from floppybox.engine.files import decode
from floppybox.games.cmaze.rules import dta
from floppybox.games.cmaze.rules.maze import Maze
from floppybox.kit.services import Services

_FOLDER = "drafts"
_SETTING = "drafts"  # where earlier releases kept them: DTA text by label, the latest last


class Unsaved(NamedTuple):
    """One stored draft, and the way to remove it."""

    label: str  # of the maze that it began as
    maze: Maze
    remove: Callable[[], object]


def keep(services: Services, label: str, maze: Maze) -> Unsaved:
    # A clock may be coarse, or be put back.
    """Store a draft in a new file, whose name sorts after all the others."""
    stems = (name.partition(".")[0] for name in services.files.names(_FOLDER))
    number = max([time.time_ns(), *(int(stem) + 1 for stem in stems if stem.isdecimal())])
    path = f"{_FOLDER}/{number:020}.txt"
    services.files.write(path, f"{label}\n{dta.write(maze)}".encode(errors="replace"))
    return Unsaved(label, maze, partial(services.files.remove, path))


def latest_first(services: Services) -> Iterator[Unsaved]:
    """Yield the stored drafts, the latest first. A damaged one is passed over."""
    for name in reversed(services.files.names(_FOLDER)):
        with suppress(BadFile):
            path = f"{_FOLDER}/{name}"
            label, _, text = decode(services.files.read(path, dta.SIZE_LIMIT), path).partition("\n")
            maze = dta.read(text).maze
            yield Unsaved(label.rstrip(), maze, partial(services.files.remove, path))
    for label, text in reversed(_in_settings(services).items()):
        with suppress(BadFile):
            yield Unsaved(label, dta.read(text).maze, partial(_remove_setting, services, label))


def _in_settings(services: Services, but: str | None = None) -> dict[str, str]:
    """Return the drafts that an earlier release kept in the settings, perhaps but one."""
    kept = services.recall(_SETTING)
    pairs = kept.items() if isinstance(kept, dict) else ()
    return {label: text for label, text in pairs if isinstance(text, str) and label != but}


def _remove_setting(services: Services, label: str) -> None:
    services.remember(_SETTING, _in_settings(services, but=label) or None)
