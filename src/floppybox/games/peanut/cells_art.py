"""Drawings for a terminal: portraits, the jar and the running thief."""

from math import ceil

from floppybox.games.peanut.art import bitmaps
from floppybox.games.peanut.art.pen import RED
from floppybox.games.peanut.art.props import BUTTER
from floppybox.games.peanut.view import View
from floppybox.ui.grid import BOLD, Grid
from floppybox.ui.theme import luminance

_BODY = ("    ▄██▄    ", "  ▀▀████▀▀  ", " ▄▄ ▄██▀ ▄█▄", "  ▀████▀▀▀█▀")
_LEGS = ("▀▄▄▀▀ ▀▀▄▄  ", "  ▄▄▀ █▄    ", "   ▄█▀▀▄    ")
THIEF_WIDTH = len(_BODY[0])
_JAR_ROWS = 4
_INK = 0.05  # a pixel darker than this is part of a line


def largest(columns: int, rows: int) -> int:
    """The side of the largest portrait that fits, in pixels."""
    fitting = (size for size in bitmaps.SIZES if size <= min(columns, 2 * rows))
    return max(fitting, default=min(bitmaps.SIZES))


def portrait(grid: Grid, name: str, size: int) -> None:
    """In color; or its inked lines alone, where there are no colors to trust or no half blocks."""
    pixels = bitmaps.bitmap(name, size)
    if grid.colours and grid.unicode and not grid.theme.few_colours:
        grid.bitmap(0, 0, pixels)
        return
    letters = " ▄▀█" if grid.unicode else ' ,"#'
    inked = [[luminance(color) < _INK for color in row] for row in pixels]
    for y, (upper, lower) in enumerate(zip(inked[::2], inked[1::2], strict=True)):
        grid.put(0, y, "".join(letters[2 * a + b] for a, b in zip(upper, lower, strict=True)))


def jar(grid: Grid, x: int, y: int, share: float) -> None:
    """Nine columns by six rows."""
    glass, filled = grid.theme.dim, ceil(share * _JAR_ROWS * 2)
    grid.put(x + 1, y, "▄▄▄▄▄▄▄", RED)
    for row in range(_JAR_ROWS):
        halves = min(max(filled - 2 * (_JAR_ROWS - 1 - row), 0), 2)
        grid.put(x, y + 1 + row, "│       │", glass)
        grid.put(x + 1, y + 1 + row, " ▄█"[halves] * 7, BUTTER)
    grid.put(x, y + 1 + _JAR_ROWS, "╰───────╯", glass)


def small_jar(grid: Grid, x: int, y: int, full: bool) -> None:
    grid.put(x + 1, y, "▄▄▄▄", RED)
    for row in (1, 2):
        grid.put(x, y + row, "│    │", grid.theme.dim)
        grid.put(x + 1, y + row, "████" if full else "", BUTTER)


def stand(grid: Grid, y: int, x: int | None = None, stride: int = 0) -> int:
    """The thief, five rows high, in the middle unless told otherwise. Returns his x."""
    x = (grid.width - THIEF_WIDTH) // 2 if x is None else x
    for row, text in enumerate((*_BODY, _LEGS[stride % len(_LEGS)])):
        grid.put(x, y + row, text, grid.theme.text, style=BOLD)
    return x


def runner(grid: Grid, y: int, view: View) -> int:
    """The thief on his way across from the left."""
    x = round((grid.width + THIEF_WIDTH) * view.progress) - THIEF_WIDTH
    return stand(grid, y, x, view.stride)
