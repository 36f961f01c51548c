"""Drawings for a terminal: portraits, the jar and the running thief."""

from math import ceil

from floppybox.games.peanut.art import bitmaps, props
from floppybox.games.peanut.art.props import BUTTER, LAMPLIGHT
from floppybox.games.peanut.art.shapes import INK, RED
from floppybox.games.peanut.rules.suspects import Suspect
from floppybox.games.peanut.screens.view import View
from floppybox.ui.grid import Grid
from floppybox.ui.theme import Colour, luminance

THIEF_ROWS = bitmaps.THIEF_SIZE // 2
_JAR_ROWS = 4
_INK = 0.05  # a pixel darker than this is part of a line


def largest(columns: int, rows: int) -> int:
    """Return the side, in pixels, of the largest portrait that fits."""
    fitting = (size for size in bitmaps.FACE_SIZES if size <= min(columns, 2 * rows))
    return max(fitting, default=min(bitmaps.FACE_SIZES))


def in_color(grid: Grid) -> bool:
    """Return whether this terminal and theme can show a drawing in color."""
    return bool(grid.colours and grid.unicode and not grid.theme.few_colours)


def portrait(grid: Grid, suspect: Suspect, size: int) -> None:
    """Draw a portrait. In a grid that is narrower than it, its sides are cut off."""
    cut = max(size - grid.width, 0) // 2
    _draw(grid, [row[cut : size - cut] for row in bitmaps.face(suspect, size)])


def _draw(grid: Grid, pixels: list[list[Colour]], ink: Colour = "", paper: Colour = "") -> None:
    """Draw pixels in color, or only the inked ones in a terminal that cannot show them all."""
    if in_color(grid):
        grid.bitmap(0, 0, pixels)
        return
    blank, low, high, full = " ▄▀█" if grid.unicode else ' ,"#'
    letters = {(False, False): blank, (False, True): low, (True, False): high, (True, True): full}
    inked = [[luminance(color) < _INK for color in row] for row in pixels]
    for y, (upper, lower) in enumerate(zip(inked[::2], inked[1::2], strict=True)):
        text = "".join(letters[halves] for halves in zip(upper, lower, strict=True))
        grid.put(0, y, text, ink, paper)


def jar(grid: Grid, x: int, y: int, share: float) -> None:
    """Draw a jar of nine columns by six rows, filled to a share from 0 to 1."""
    glass, filled = grid.theme.dim, ceil(share * _JAR_ROWS * 2)
    grid.put(x + 1, y, "▄▄▄▄▄▄▄", RED)
    for row in range(_JAR_ROWS):
        halves = min(max(filled - 2 * (_JAR_ROWS - 1 - row), 0), 2)
        grid.put(x, y + 1 + row, "│       │", glass)
        grid.put(x + 1, y + 1 + row, " ▄█"[halves] * 7, BUTTER)
    grid.put(x, y + 1 + _JAR_ROWS, "╰───────╯", glass)


def pantry(grid: Grid, view: View) -> None:
    """Draw a lit shelf of jars, which are empty where the thief has passed."""
    grid.fill(LAMPLIGHT)
    reached = _place(grid, view) + bitmaps.THIEF_SIZE // 2
    for x in range(3, grid.width - 6, 11):
        grid.put(x + 1, THIEF_ROWS - 3, "▄▄▄▄", RED)
        for y in (THIEF_ROWS - 2, THIEF_ROWS - 1):
            grid.put(x, y, "│    │", INK)
            grid.put(x + 1, y, "████" if x > reached else "", BUTTER)
    runner(grid, view)


def _place(grid: Grid, view: View) -> int:
    """Return the thief's left edge. When nothing may move, he stands in the middle."""
    share = view.progress if view.moving else 0.5
    return round((grid.width + bitmaps.THIEF_SIZE) * share) - bitmaps.THIEF_SIZE


def runner(grid: Grid, view: View) -> None:
    """Draw the thief on his way across from the left."""
    spot = grid.part(_place(grid, view), 0, bitmaps.THIEF_SIZE, THIEF_ROWS)
    _draw(spot, bitmaps.thief(view.stride % props.STRIDES), INK, LAMPLIGHT)
