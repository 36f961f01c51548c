"""Turns one grid into the next in few bytes, using only the sequences that a TRM file gives."""

from floppybox.hosts.trm.description import Description
from floppybox.ui.grid import REVERSE, Grid

Mark = tuple[str, bool]  # a letter, and whether it is highlighted

_BLANK: Mark = (" ", False)
_UNKNOWN: Mark = ("", False)


class Painter:
    """Remembers what a terminal shows, and paints grids on it. They must hold only ASCII."""

    def __init__(self, terminal: Description) -> None:
        self._terminal = terminal
        self._can_highlight = bool(terminal.highlight_on and terminal.highlight_off)
        self._out = bytearray()
        self._shown: list[list[Mark]] = []
        self._cursor: tuple[int, int] | None = None
        self._lit = False

    def forget(self) -> None:
        """Paint all of the next grid, since the screen may now hold anything."""
        self._shown = []

    def paint(self, grid: Grid) -> bytes:
        rows = [
            [(cell.letter, self._can_highlight and bool(cell.style & REVERSE)) for cell in row]
            for row in grid.rows
        ]
        if list(map(len, rows)) != list(map(len, self._shown)):
            self._begin(grid.width, grid.height)
        rows[-1][-1] = self._shown[-1][-1]  # a letter in the last corner would scroll the screen
        for y, row in enumerate(rows):
            if row != self._shown[y]:
                self._row(y, row)
        self._shown = rows
        self._light(False)
        sent, self._out = bytes(self._out), bytearray()
        return sent

    def leave(self) -> bytes:
        """Return the bytes that tidy the terminal when the program ends or stops."""
        terminal, last_row = self._terminal, max(len(self._shown) - 1, 0)
        self.forget()
        tidy = terminal.clear or terminal.motion.to(last_row, 0) + b"\r\n"
        return terminal.highlight_off + tidy + terminal.cursor_on

    def _begin(self, width: int, height: int) -> None:
        terminal = self._terminal
        self._out += terminal.highlight_off + terminal.clear + terminal.cursor_off
        self._shown = [[_BLANK if terminal.clear else _UNKNOWN] * width for _ in range(height)]
        self._cursor, self._lit = None, False

    def _row(self, y: int, row: list[Mark]) -> None:
        changed = [x for x, mark in enumerate(row) if mark != self._shown[y][x]]
        end = max((x + 1 for x, mark in enumerate(row) if mark != _BLANK), default=0)
        rubbed_out = [x for x in changed if x >= end]
        if not 0 < len(self._terminal.clear_line) < len(rubbed_out):
            rubbed_out = []
        for x in changed[: len(changed) - len(rubbed_out)]:
            self._go(y, x, row)
            self._write(row[x])
            self._cursor = (y, x + 1) if x + 1 < len(row) else None
        if rubbed_out:
            self._go(y, rubbed_out[0], row)
            self._light(False)
            self._out += self._terminal.clear_line

    def _go(self, y: int, x: int, row: list[Mark]) -> None:
        """Move the cursor. Over a short gap, writing the letters again takes fewer bytes."""
        if self._cursor == (y, x):
            return
        motion = self._terminal.motion.to(y, x)
        if self._cursor and self._cursor[0] == y and 0 < x - self._cursor[1] < len(motion):
            for mark in row[self._cursor[1] : x]:
                self._write(mark)
        else:
            self._out += motion
        self._cursor = y, x

    def _write(self, mark: Mark) -> None:
        self._light(mark[1])
        self._out += mark[0].encode("ascii")

    def _light(self, lit: bool) -> None:
        if lit != self._lit:
            self._out += self._terminal.highlight_on if lit else self._terminal.highlight_off
            self._lit = lit
