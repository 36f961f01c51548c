"""Reads and writes the text of a DTA file. `docs/cmaze-reference.md` describes the format."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from floppybox.engine.errors import BadFile, quote
from floppybox.games.cmaze.rules.maze import (
    COLS,
    EMPTY,
    HEADINGS,
    MAZE_COLS,
    MAZE_ROWS,
    MOVES,
    ROWS,
    WALL,
    Maze,
    buildable,
    cell_at,
)

SUFFIX = ".DTA"
SIZE_LIMIT = 1 << 20
END_OF_CELLS = (0, 0)

_END_OF_FILE = "\x1a"
_MOST_TITLE_LINES = 3  # a title, a subtitle and a spreadsheet's column names
_MOST_WARNINGS = 5
_NUMBER = re.compile(r"([-+]?[0-9]{1,12})(?:\.0{0,2})?")
_GROUPED = re.compile(r"[0-9]{1,3}(?:[,\s'][0-9]{3})+(?![0-9])")
_WORD = re.compile(r"[^\W\d]{2}|^\D*$")
_FIELDS = {
    mark: re.compile(rf'{gap}*+(?:"((?:[^"]|"")*+)"{gap}*+|([^{mark}]*+))({mark}|$)')
    for mark, gap in ((",", r"\s"), (";", r"\s"), ("\t", r"[^\S\t]"))
}
_FIRST_MARK = re.compile(r'\s*+(?:"[^"]*+")?+[^,;\t]*+(?:\s*+([,;])|(\t))')
_BLANK = re.compile(r'(?:[\s,;]|"")*+')

_CELL = "row,col,character, or 0,0,0 after the last cell"
_BALL = f"the ball's row,col (row {ROWS[0]} to {ROWS[-1]}, column {COLS[0]} to {COLS[-1]})"
_HEADING = "the ball's drow,dcol (each -1, 0 or 1)"
_MOVES = f"the number of moves ({MOVES[0]} to {MOVES[-1]:,})"


class Reading(NamedTuple):
    """A maze, and what was skipped in reading it."""

    maze: Maze
    warnings: tuple[str, ...] = ()


class Line(NamedTuple):
    """One line of a file. Its text is None where the file has ended."""

    source: str
    number: int
    text: str | None

    def refuse(self, expected: str) -> BadFile:
        found = "the end of the file" if self.text is None else quote(self.text.strip())
        return BadFile(f"{self.source}: line {self.number}: expected {expected}, found {found}")


def split_fields(line: str) -> list[str]:
    """Split a line at commas, semicolons or tabs, and drop any empty fields at its end."""
    fields = _split(line)
    # A spreadsheet that took each line for one column quotes the whole of it.
    return _split(fields[0]) if len(fields) == 1 else fields


def _split(line: str) -> list[str]:
    """Split a line at whichever separator comes first in it."""
    first = _FIRST_MARK.match(line)
    separator = (first[1] or first[2]) if first else ","
    fields = []
    for match in _FIELDS[separator].finditer(line):
        quoted, bare, mark = match.groups()
        fields.append(bare.strip() if quoted is None else quoted.replace('""', '"'))
        if not mark:
            break
    while fields and not fields[-1]:
        fields.pop()
    return fields


def number(field: str) -> int | None:
    """Return the whole number in a field, or None if it holds anything else."""
    match = _NUMBER.fullmatch(field.strip().replace("−", "-"))
    return int(match[1]) if match else None


def pair(fields: list[str]) -> tuple[int, int] | None:
    """Return the two numbers that the fields begin with, or None."""
    if len(fields) < 2:
        return None
    first, second = number(fields[0]), number(fields[1])
    return None if first is None or second is None else (first, second)


def character(fields: list[str]) -> str | None:
    """Return the character of a cell's line, or None. Of several, the first counts."""
    return fields[2][0] if len(fields) == 3 and fields[2][0] != EMPTY else None


def _lines(text: str, source: str) -> Iterator[Line]:
    """Yield the lines that hold anything, then the end of the file for ever."""
    text = text.partition(_END_OF_FILE)[0].lstrip("\ufeff")
    last = 0
    for count, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        if not _BLANK.fullmatch(line):
            last = count
            yield Line(source, count, line)
    while True:
        yield Line(source, last + 1, None)


def _is_title(line: Line) -> bool:
    """Return whether a line is a title. A mistyped cell must never be dropped as one."""
    fields = split_fields(line.text or "")
    lone_number = number(fields[0]) if len(fields) == 1 else None
    if lone_number is not None:
        return lone_number > ROWS[-1]  # such as a year
    if line.text is None or not _WORD.search(line.text):
        return False
    numbers = [field for field in fields[:2] if number(field) is not None]
    ends_as_a_cell = len(fields) == 3 and len(fields[2]) == 1
    if len(numbers) == 1 and ends_as_a_cell:
        return fields[2].isdigit() and bool(_WORD.search(fields[0]))  # such as "Level 1,2,3"
    return len(numbers) < 2


def _after_title(lines: Iterator[Line]) -> Iterator[Line]:
    """Skip any title lines, and return the lines that follow."""
    first = line = next(lines)
    for _ in range(_MOST_TITLE_LINES):
        if _is_title(line):
            line = next(lines)
    if _is_title(line):
        raise first.refuse(_CELL)
    return chain([line], lines)


def _read_cells(lines: Iterator[Line]) -> Reading:
    cells, skipped = {}, []
    for line in lines:
        fields = split_fields(line.text or "")
        place, char = pair(fields), character(fields)
        if place == END_OF_CELLS:
            break
        if place is None or char is None:
            raise line.refuse(_CELL)
        if buildable(*place):
            cells[cell_at(*place)] = char
        else:
            skipped.append((line, place))
    return Reading(Maze().painted(cells), _warnings(skipped))


def _warnings(skipped: list[tuple[Line, tuple[int, int]]]) -> tuple[str, ...]:
    warnings = [
        f"{line.source}: line {line.number}: skipped the cell {row},{col}: a maze has rows "
        f"{MAZE_ROWS[0]} to {MAZE_ROWS[-1]} and columns {MAZE_COLS[0]} to {MAZE_COLS[-1]}"
        for line, (row, col) in skipped[:_MOST_WARNINGS]
    ]
    more = [line for line, _ in skipped[_MOST_WARNINGS:]]
    if more:
        warnings.append(f"{more[0].source}: skipped {len(more):,} more out of range")
    return tuple(warnings)


def _read_pair(line: Line, first: range, second: range, expected: str) -> tuple[int, int]:
    fields = split_fields(line.text or "")
    both = pair(fields)
    if both is None or len(fields) > 2 or both[0] not in first or both[1] not in second:
        raise line.refuse(expected)
    return both


def moves_in(text: str) -> int | None:
    """Read the number of moves, or return None. Notes may follow, but 2,000 is not 2."""
    text = text.strip().lstrip('"').strip()
    grouped = _GROUPED.match(text)
    if grouped:
        text = re.sub(r"\D", "", grouped[0])
    moves = number(re.split(r'[\s;"]|,(?![0-9])', text, maxsplit=1)[0])
    return moves if moves is not None and moves in MOVES else None


def _read_moves(line: Line) -> int:
    moves = moves_in(line.text or "")
    if moves is None:
        raise line.refuse(_MOVES)
    return moves


@lru_cache(maxsize=32)
def read(text: str, source: str = "the maze") -> Reading:
    """Read a DTA file's text, or raise `BadFile` with the line and what was expected there."""
    if len(text) > SIZE_LIMIT:
        raise BadFile(f"{source}: too large; the limit is {SIZE_LIMIT >> 20} MB")
    lines = _after_title(_lines(text, source))
    maze, warnings = _read_cells(lines)
    row, col = _read_pair(next(lines), ROWS, COLS, _BALL)
    drow, dcol = _read_pair(next(lines), HEADINGS, HEADINGS, _HEADING)
    moves = _read_moves(next(lines))
    return Reading(replace(maze, row=row, col=col, drow=drow, dcol=dcol, moves=moves), warnings)


def _field(char: str) -> str:
    return '"' + char.replace('"', '""') + '"' if char in ',"' or char.isspace() else char


@lru_cache(maxsize=32)
def write(maze: Maze) -> str:
    """Return the one plain spelling of a maze, which `read` turns back into the same maze."""
    cells = [f"{row},{col},{_field(char)}\n" for row, col, char in maze.pieces()]
    return "".join(cells) + f"0,0,0\n{maze.row},{maze.col}\n{maze.drow},{maze.dcol}\n{maze.moves}\n"


def can_save(char: str) -> bool:
    """Return whether MBASIC can read this character: it knows only ASCII, and no `"` as a field."""
    return char.isascii() and char.isprintable() and char != '"'


def as_saved(maze: Maze) -> Maze:
    """Return a maze with plain wall in the place of each character that cannot be saved."""
    plain = {cell_at(row, col): WALL for row, col, char in maze.pieces() if not can_save(char)}
    return maze.painted(plain)


def export(maze: Maze) -> bytes:
    """Return a file that the 1991 program can read too: ASCII, CRLF and a closing Ctrl-Z."""
    text = write(as_saved(maze)).replace("\n", "\r\n") + _END_OF_FILE
    return text.encode("ascii")
