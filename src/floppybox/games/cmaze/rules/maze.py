"""The board, and a maze laid out on it.

A cell is one number, made from its row and column. A set of targets is one integer, in which each
target has its own bit.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

ROWS = range(1, 20)
COLS = range(1, 80)
MAZE_ROWS = range(2, 18)
MAZE_COLS = range(2, 78)
HEADINGS = range(-1, 2)
MOVES = range(2, 1_000_001)

TARGET = "$"
WALL = "#"
EMPTY = "\0"  # not a space: a maze may use that as a wall

Place = tuple[int, int]  # a row and a column

# A spare column, and a spare row at each end, give every cell of the board eight neighbours.
STRIDE = COLS.stop
CELLS = STRIDE * (ROWS.stop + 1) + 1  # the last is south-east of the bottom right corner


def cell_at(row: int, col: int) -> int:
    """Return the number of the cell in a row and a column."""
    return row * STRIDE + col


def place_of(cell: int) -> Place:
    """Return a cell's row and column."""
    return divmod(cell, STRIDE)


def on_board(row: int, col: int) -> bool:
    """Return whether the ball can be here, which it can in the outer ring of wall too."""
    return row in ROWS and col in COLS


def inside_ring(row: int, col: int) -> bool:
    """Return whether a cell lies within the wall that goes round the board."""
    return ROWS[0] < row < ROWS[-1] and COLS[0] < col < COLS[-1]


def buildable(row: int, col: int) -> bool:
    """Return whether a maze may put a character here."""
    return row in MAZE_ROWS and col in MAZE_COLS


_BARE = "".join(EMPTY if inside_ring(*place_of(cell)) else WALL for cell in range(CELLS))


@dataclass(frozen=True)
class Maze:
    """One maze, as a DTA file holds it: its cells, the ball's start and the game's length.

    `chars` has one character for each cell, the outer ring included.
    """

    chars: str = _BARE
    row: int = 10
    col: int = 40
    drow: int = -1
    dcol: int = 1
    moves: int = 1000

    @property
    def ticks(self) -> int:
        """The length of a game, which is one less than `moves`: the original counts from 1."""
        return self.moves - 1

    @cached_property
    def targets(self) -> dict[int, int]:
        """Each target's cell, and the bit that stands for it in a set of targets."""
        cells = [cell for cell, char in enumerate(self.chars) if char == TARGET]
        return {cell: 1 << number for number, cell in enumerate(cells)}

    @cached_property
    def all_targets(self) -> int:
        """The set of all the targets."""
        return (1 << len(self.targets)) - 1

    def cells_of(self, targets: int) -> list[int]:
        """Return the cells of a set of targets, in reading order."""
        return [cell for cell, target in self.targets.items() if target & targets]

    def occupied(self, row: int, col: int) -> bool:
        return self.chars[cell_at(row, col)] != EMPTY

    def pieces(self) -> Iterator[tuple[int, int, str]]:
        """Yield the row, column and character of each cell that the maze adds to the board."""
        for row in MAZE_ROWS:
            chars = self.chars[cell_at(row, MAZE_COLS.start) : cell_at(row, MAZE_COLS.stop)]
            for col, char in zip(MAZE_COLS, chars, strict=True):
                if char != EMPTY:
                    yield row, col, char

    def painted(self, changes: Mapping[int, str]) -> "Maze":
        """Return a copy with other characters, or `EMPTY`, in some cells."""
        chars = list(self.chars)
        for cell, char in changes.items():
            chars[cell] = char
        return replace(self, chars="".join(chars))
