"""Shows a grid of cells as one Textual widget, and sends only the cells that change."""

from functools import lru_cache
from itertools import groupby

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from floppybox.hosts.terminal import colours
from floppybox.ui.grid import BOLD, REVERSE, UNDERLINE, Cell, Grid
from floppybox.ui.theme import Colour, channels

_BLOCKS = frozenset("▀▄▌▐█░▒▓")  # pictures, whose colours need not stand out from each other


@lru_cache(8192)
def style_of(fg: Colour, bg: Colour, style: int, count: int, text: bool = True) -> Style:
    """Return a cell's style on a terminal that has `count` colours.

    With colours, reverse video is done by swapping them, since terminals differ over bright ones.
    """
    bold, underline = bool(style & BOLD), bool(style & UNDERLINE)
    if not count:
        return Style(bold=bold, underline=underline, reverse=bool(style & REVERSE))
    if style & REVERSE:
        fg, bg = bg, fg
    if count == 16:
        ground = colours.of_16(bg)
        number = colours.readable_of_16(fg, ground) if text else colours.of_16(fg)
        if number < colours.BRIGHT:
            bold = False  # many terminals would brighten it
        ink, paper = Color.from_ansi(number), Color.from_ansi(ground)
    elif count == 256:
        ink, paper = Color.from_ansi(colours.of_256(fg)), Color.from_ansi(colours.of_256(bg))
    else:
        ink, paper = Color.from_rgb(*channels(fg)), Color.from_rgb(*channels(bg))
    return Style(color=ink, bgcolor=paper, bold=bold, underline=underline)


@lru_cache(1 << 14)
def _style(cell: Cell, count: int) -> Style:
    letter, fg, bg, style = cell
    if letter == "█":
        bg = fg  # many fonts draw a full block short of its cell
    return style_of(fg, bg, style, count, letter not in _BLOCKS)


def strip_of(row: list[Cell], count: int) -> Strip:
    """Join a row's cells into runs of one style.

    A space shows no ink, so it joins the run before it. That halves what is sent.
    """
    runs: list[tuple[list[str], Style]] = []
    ground = ""  # of the last run, if a plain space would look the same in it
    for cell, alike in groupby(row):
        letters = cell.letter * len(list(alike))
        if not (cell.letter == " " and not cell.style and cell.bg == ground):
            style = _style(cell, count)
            if not runs or style is not runs[-1][1]:
                runs.append(([], style))
            ground = "" if cell.style & ~BOLD or cell.letter == "█" else cell.bg
        runs[-1][0].append(letters)
    return Strip([Segment("".join(letters), style) for letters, style in runs], len(row))


def changed_span(old: list[Cell], new: list[Cell]) -> range:
    """Return the columns from a row's first change to its last, with wide letters whole."""
    changed = [x for x, cell in enumerate(new) if cell != old[x]]
    first, end = changed[0], changed[-1] + 1
    # The second half of a wide letter is a cell with no letter.
    if not new[first].letter:
        first -= 1
    if end < len(new) and not new[end].letter:
        end += 1
    return range(first, end)


class Cells(Widget):
    """The one widget, which fills the terminal."""

    ALLOW_SELECT = False

    def __init__(self, count: int) -> None:
        super().__init__()
        self._count = count
        self._rows: list[list[Cell]] = []
        self._strips: dict[int, Strip] = {}

    def show(self, grid: Grid) -> None:
        before, self._rows = self._rows, grid.rows
        if list(map(len, before)) != list(map(len, grid.rows)):
            self._strips.clear()
            self.refresh()
            return
        for y, (old, new) in enumerate(zip(before, grid.rows, strict=True)):
            if old != new:
                self._strips.pop(y, None)
                span = changed_span(old, new)
                self.refresh(Region(span.start, y, len(span), 1))

    def render_lines(self, crop: Region) -> list[Strip]:
        """Return the grid's own lines, without Textual's styles and colour filters."""
        return [self._strip(y).crop_extend(crop.x, crop.right, None) for y in crop.line_range]

    def _strip(self, y: int) -> Strip:
        if y not in self._strips:
            self._strips[y] = strip_of(self._rows[y] if y < len(self._rows) else [], self._count)
        return self._strips[y]
