"""Draws a game as its own screens show it to one seat, standing still."""

import os
from datetime import date
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from floppybox.engine.game import Game
from floppybox.match.playback import Playback
from floppybox.shell.context import Context
from floppybox.shell.host import Host
from floppybox.shell.scenes.replay import ReplayScene
from floppybox.shell.state import Shell
from floppybox.store.storage import MemoryStorage
from floppybox.ui.geometry import SMALLEST, Viewport
from floppybox.ui.grid import LEAST_COLUMNS, LEAST_ROWS, Grid
from floppybox.ui.picture import Picture
from floppybox.ui.scene import Scene
from floppybox.ui.theme import DEFAULT

_SIZE = (960, 540)


class _Still(Playback[Any]):
    def __init__(self, game: Game[Any], seat: int | None) -> None:
        super().__init__(game, first=len(game.history))
        self._seat = seat

    @property
    def viewer(self) -> int | None:
        return self._seat


def _scene(game: Game[Any], seat: int | None) -> Scene:
    shell = Shell(MemoryStorage(), Host(still=True), {}, date.today)
    return ReplayScene(Context(shell, game.name), _Still(game, seat)).controls


def text(game: Game[Any], seat: int | None) -> str:
    """Return the terminal's screen as text."""
    grid = Grid(LEAST_COLUMNS, LEAST_ROWS, DEFAULT, colours=0)
    _scene(game, seat).cells(grid)
    return grid.text()


@cache
def _painter() -> Any:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from floppybox.hosts.window.painter import Painter

    return Painter()


def pixels(game: Game[Any], seat: int | None) -> NDArray[np.uint8]:
    """Return the window's picture as rows of red, green and blue."""
    painter, picture = _painter(), Picture(Viewport.of(*SMALLEST["wide"]), DEFAULT)
    import pygame

    _scene(game, seat).picture(picture, picture.box.inset(0, 8))
    surface = pygame.Surface(_SIZE, depth=32)
    painter.paint(surface, picture)
    return np.ascontiguousarray(pygame.surfarray.array3d(surface).swapaxes(0, 1), np.uint8)
