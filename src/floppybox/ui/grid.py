"""Provides the grid of cells that a view draws on for a terminal."""

import copy
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from floppybox.ui.commands import Command
from floppybox.ui.geometry import Box
from floppybox.ui.input import Action, Hot, TypedLine
from floppybox.ui.text import columns, letters, plain, shorten, wrap_columns
from floppybox.ui.theme import Colour, Theme, mix

LEAST_COLUMNS, LEAST_ROWS = 80, 24
BOLD, REVERSE, UNDERLINE = 1, 2, 4

_STAND_INS = {
    "-": "─━═–—−╌",
    "|": "│┃║",
    "+": "┌┐└┘├┤┬┴┼╭╮╰╯╔╗╚╝┏┓┗┛",
    "#": "█▓▀▄▌▐■",
    ":": "▒",
    ".": "░·…",
    "*": "•●★◆",
    "o": "○◦□◇",
    "<": "←◀◄‹«",
    ">": "→▶►›»",
    "^": "↑▲",
    "v": "↓▼✓",
    "/": "↗↙╱",
    "\\": "↖↘╲",
    "x": "×✕✗",
    "'": "‘’",
    '"': "“”",
}
_ASCII = {letter: stand_in for stand_in, letters in _STAND_INS.items() for letter in letters}


@lru_cache(1024)
def ascii_letter(letter: str) -> str:
    """Return the ASCII character that looks most like a letter."""
    bare = unicodedata.normalize("NFKD", letter)[:1]
    return _ASCII.get(letter) or (bare if bare.isascii() else "?")


@lru_cache(4096)
def _filled_by(letter: str, unicode: bool) -> tuple[str, ...]:
    """Return what goes in each of the columns that a letter fills."""
    width = columns(letter)
    if not unicode:
        return (ascii_letter(letter),) * width
    return (letter, "")[:width]


class Cell(NamedTuple):
    """One place on a terminal's screen: its letter, colours and style."""

    letter: str  # empty in the second column of a wide letter
    fg: Colour
    bg: Colour
    style: int = 0


_cell = lru_cache(1 << 14)(Cell)  # looking one up is quicker than making it


class Grid:
    """A terminal's screen, or a part of one. What falls outside it is dropped.

    `colours` is 0, 16, 256 or 2**24. With 0 only the styles show, so colour must never be the only
    sign of anything. Without `unicode`, each letter is swapped for a stand-in.
    """

    def __init__(
        self, width: int, height: int, theme: Theme, colours: int = 1 << 24, unicode: bool = True
    ) -> None:
        self.width, self.height = width, height
        self.theme, self.colours, self.unicode = theme, colours, unicode
        self.rows = [[Cell(" ", theme.text, theme.back)] * width for _ in range(height)]
        self.hots: list[Hot] = []
        self.instead: dict[Command, Command | None] = {}  # what the shell replaces or leaves out
        self._left = self._top = 0
        self._visible = (0, 0, width, height)

    def part(self, x: int, y: int, width: int, height: int) -> "Grid":
        """Return a part of this grid, which counts its own columns and rows from 0."""
        part = copy.copy(self)
        part.width, part.height = width, height
        x, y = part._left, part._top = self._left + x, self._top + y
        left, top, right, bottom = self._visible
        part._visible = max(left, x), max(top, y), min(right, x + width), min(bottom, y + height)
        return part

    def centred(self, width: int, height: int) -> "Grid":
        return self.part((self.width - width) // 2, (self.height - height) // 2, width, height)

    def put(
        self, x: int, y: int, text: str, fg: Colour = "", bg: Colour = "", style: int = 0
    ) -> int:
        """Write text and return the next x. Without `bg`, it keeps the background that is there."""
        text = plain(text)
        row, there, part = self._clear(x, y, columns(text))
        if row:
            shown = (list(text) if text.isascii() else self._letters(text))[part]
            # Half of a wide letter cannot be shown.
            shown[0] = shown[0] or " "
            shown[-1] = " " if columns(shown[-1]) > 1 else shown[-1]
            fg, bg = self.theme.snap(fg or self.theme.text), self.theme.snap(bg)
            pairs = zip(shown, row[there], strict=True)
            row[there] = [_cell(letter, fg, bg or old.bg, style) for letter, old in pairs]
        return x + columns(text)

    def _clear(self, x: int, y: int, count: int) -> tuple[list[Cell], slice, slice]:
        """Make way for some cells.

        Returns their row (empty if none of them shows), where they go in it, and which of them
        show.
        """
        left, top, right, bottom = self._visible
        x, y = x + self._left, y + self._top
        start, end = max(x, left), min(x + count, right)
        row = self.rows[y] if top <= y < bottom and start < end else []
        # A wide letter that is cut in half is rubbed out.
        if row and not row[start].letter:
            row[start - 1] = row[start - 1]._replace(letter=" ")
        if row and end < len(row) and not row[end].letter:
            row[end] = row[end]._replace(letter=" ")
        return row, slice(start, end), slice(start - x, end - x)

    def _letters(self, text: str) -> list[str]:
        """Split a text into one entry for each column."""
        shown: list[str] = []
        for letter in letters(text):
            filled = _filled_by(letter, self.unicode)
            if filled:
                shown += filled
            elif shown and self.unicode:  # an accent, which joins the letter before it
                shown[-1 if shown[-1] else -2] += letter
        return shown

    def centre(self, y: int, text: str, fg: Colour = "", bg: Colour = "", style: int = 0) -> None:
        text = shorten(plain(text), self.width)
        self.put((self.width - columns(text)) // 2, y, text, fg, bg, style)

    def paragraph(self, y: int, text: str, fg: Colour = "", style: int = 0) -> int:
        """Write text wrapped to the grid's width, and return the next y."""
        for line in wrap_columns(text, self.width):
            self.put(0, y, line, fg, style=style)
            y += 1
        return y

    def fill(self, bg: Colour, letter: str = " ", fg: Colour = "") -> None:
        for y in range(self.height):
            self.put(0, y, letter * self.width, fg, bg)

    def dim(self) -> None:
        """Push the whole screen into the background, behind a page."""
        faint, back = self.theme.snap(mix(self.theme.back, self.theme.line, 0.7)), self.theme.back
        shown = self.colours > 16 and not self.theme.palette
        for row in self.rows:
            row[:] = [_cell(cell.letter if shown else " ", faint, back, 0) for cell in row]

    def frame(self, title: str = "", fg: Colour = "") -> "Grid":
        """Draw a border, and return what lies within it."""
        fg, inner = fg or self.theme.line, self.width - 2
        self.put(0, 0, f"╭{'─' * inner}╮", fg)
        for y in range(1, self.height - 1):
            self.put(0, y, "│", fg)
            self.put(self.width - 1, y, "│", fg)
        self.put(0, self.height - 1, f"╰{'─' * inner}╯", fg)
        if title:
            self.put(2, 0, f" {shorten(title, inner - 4)} ", self.theme.accent, style=BOLD)
        return self.part(1, 1, inner, self.height - 2)

    def bitmap(self, x: int, y: int, pixels: Sequence[Sequence[Colour]]) -> None:
        """Draw square pixels, two rows of them to a line. It needs `unicode` and `colours`.

        The lower half block is the one that fonts draw without a gap.
        """
        snap, (half,) = self.theme.snap, _filled_by("▄", self.unicode)
        for line, (upper, lower) in enumerate(zip(pixels[::2], pixels[1::2], strict=False)):
            row, there, part = self._clear(x, y + line, len(upper))
            if row:
                row[there] = [
                    _cell(" " if above == below else half, snap(below), snap(above), 0)
                    for above, below in zip(upper[part], lower[part], strict=True)
                ]

    def hot(
        self,
        x: int,
        y: int,
        width: int,
        height: int,
        action: Action,
        label: str = "",
        *,
        cells: tuple[int, int] | None = None,
        drag: bool = False,
        other: Action | None = None,
    ) -> None:
        """Make some cells clickable."""
        box = Box(self._left + x, self._top + y, width, height)
        left, top, right, bottom = self._visible
        shown = box.overlap(Box(left, top, right - left, bottom - top))
        if shown.w and shown.h:
            self.hots.append(Hot(box if cells else shown, action, label, cells, drag, other))

    def key(self, x: int, y: int, key: str, label: str, action: Action | None = None) -> int:
        """Write a key and what it does, and return the x for the next.

        An action makes it clickable.
        """
        end = self.put(x, y, key, self.theme.accent, style=BOLD)
        end = self.put(end, y, f" {label}", self.theme.dim)
        if action:
            self.hot(x, y, end - x, 1, action, label)
        return end + 2

    def field(self, x: int, y: int, width: int, line: TypedLine, focused: bool = True) -> None:
        """Draw a line that is being typed, with its cursor."""
        typed = letters(line.text)
        cursor = sum(end <= line.cursor for end in accumulate(map(len, typed)))
        first, at = 0, sum(map(columns, typed[:cursor]))
        while first < cursor and at >= width:
            first, at = first + 1, at - columns(typed[first])
        part, raised = self.part(x, y, width, 1), self.theme.raised
        part.put(0, 0, " " * width, self.theme.line, raised, UNDERLINE)
        style = REVERSE if focused and line.selected else UNDERLINE
        part.put(0, 0, "".join(typed[first:]), style=style)
        if focused:
            under = typed[cursor] if cursor < len(typed) else " "
            part.put(at, 0, under, self.theme.accent, style=REVERSE)

    def text(self) -> str:
        """Return the whole screen as text, without its colours."""
        return "\n".join("".join(cell.letter for cell in row).rstrip() for row in self.rows)
