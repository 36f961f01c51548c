"""The text of a CMAZE.DTA file. `docs/cmaze.md` describes the format."""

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
    """A line's fields, between commas, semicolons or tabs, without any empty ones at its end."""
    fields = _split(line)
    # A spreadsheet that took each line for one column quotes the whole of it.
    return _split(fields[0]) if len(fields) == 1 else fields


def _split(line: str) -> list[str]:
    first = _FIRST_MARK.match(line)
    fields = []
    for match in _FIELDS[first[1] or first[2] if first else ","].finditer(line):
        quoted, bare, mark = match.groups()
        fields.append(bare.strip() if quoted is None else quoted.replace('""', '"'))
        if not mark:
            break
    while fields and not fields[-1]:
        fields.pop()
    return fields


def number(field: str) -> int | None:
    match = _NUMBER.fullmatch(field.strip().replace("−", "-"))
    return int(match[1]) if match else None


def pair(fields: list[str]) -> tuple[int, int] | None:
    """The two numbers that the fields begin with, if they do."""
    if len(fields) < 2:
        return None
    first, second = number(fields[0]), number(fields[1])
    return None if first is None or second is None else (first, second)


def character(fields: list[str]) -> str | None:
    """The character of a cell's line. Of several, the first counts."""
    return fields[2][0] if len(fields) == 3 and fields[2][0] != EMPTY else None


def _lines(text: str, source: str) -> Iterator[Line]:
    """The lines that hold anything, then the end of the file for ever."""
    text = text.partition(_END_OF_FILE)[0].lstrip("\ufeff")
    last = 0
    for count, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        if not _BLANK.fullmatch(line):
            last = count
            yield Line(source, count, line)
    while True:
        yield Line(source, last + 1, None)


def _is_title(line: Line) -> bool:
    """Words, and not a mistyped cell, which must never be dropped in silence."""
    fields = split_fields(line.text or "")
    if len(fields) == 1 and (alone := number(fields[0])) is not None:
        return alone > ROWS[-1]  # such as a year
    if line.text is None or not _WORD.search(line.text):
        return False
    numbers = sum(number(field) is not None for field in fields[:2])
    ends_as_a_cell = len(fields) == 3 and len(fields[2]) == 1
    if numbers == 1 and ends_as_a_cell:
        return fields[2].isdigit() and bool(_WORD.search(fields[0]))  # such as "Level 1,2,3"
    return numbers < 2


def _after_title(lines: Iterator[Line]) -> Iterator[Line]:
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
    if more := skipped[_MOST_WARNINGS:]:
        warnings.append(f"{more[0][0].source}: skipped {len(more):,} more out of range")
    return tuple(warnings)


def _read_pair(line: Line, first: range, second: range, expected: str) -> tuple[int, int]:
    fields = split_fields(line.text or "")
    both = pair(fields)
    if both is None or len(fields) > 2 or both[0] not in first or both[1] not in second:
        raise line.refuse(expected)
    return both


def moves_in(text: str) -> int | None:
    """The number of moves. Notes may follow it on its line, so 2,000 must not be read as 2."""
    text = text.strip().lstrip('"').strip()
    if grouped := _GROUPED.match(text):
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
    """The maze in a DTA file's text, or `BadFile` with the line and what was expected there."""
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
    """The one plain spelling of a maze, which `read` turns back into the same maze."""
    cells = [f"{row},{col},{_field(char)}\n" for row, col, char in maze.pieces()]
    return "".join(cells) + f"0,0,0\n{maze.row},{maze.col}\n{maze.drow},{maze.dcol}\n{maze.moves}\n"


def export(maze: Maze) -> bytes:
    """A file for the 1991 program: ASCII, CRLF and a closing Ctrl-Z.

    MBASIC cannot read a quotation mark as a field, so that and all but ASCII become plain wall.
    """
    foreign = {
        cell_at(row, col): WALL
        for row, col, char in maze.pieces()
        if char == '"' or not (char.isascii() and char.isprintable())
    }
    return (write(maze.painted(foreign)).replace("\n", "\r\n") + _END_OF_FILE).encode("ascii")
