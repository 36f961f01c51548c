"""Defines the field, and moves the robots across it.

A cell is a number, and a set of cells is one big integer with a bit for each. So a few shifts
move a thousand robots as fast as five.
"""

from collections.abc import Iterable
from functools import cache
from itertools import compress
from typing import Final

WIDTH: Final = 59
HEIGHT: Final = 22

Cell = int
Cells = int
Spot = tuple[int, int]  # a cell as (x, y), counted from the top left

# A spare column keeps a shift from wrapping one row's end round to the next row's start.
_ROW: Final = WIDTH + 1

STAND: Final = "5"
LAST_STAND: Final = "L"
DIRECTIONS: Final[dict[str, Spot]] = {
    "1": (-1, 1),
    "2": (0, 1),
    "3": (1, 1),
    "4": (-1, 0),
    STAND: (0, 0),
    "6": (1, 0),
    "7": (-1, -1),
    "8": (0, -1),
    "9": (1, -1),
}


def cell_at(x: int, y: int) -> Cell:
    """Return the number of the cell in column x and row y."""
    return y * _ROW + x


def spot_of(cell: Cell) -> Spot:
    """Return a cell's column and row."""
    y, x = divmod(cell, _ROW)
    return x, y


def on_field(x: int, y: int) -> bool:
    """Return whether a column and a row lie inside the field."""
    return 0 <= x < WIDTH and 0 <= y < HEIGHT


def pack(cells: Iterable[Cell]) -> Cells:
    """Make a set from cells."""
    packed = 0
    for cell in cells:
        packed |= 1 << cell
    return packed


def unpack(cells: Cells) -> list[Cell]:
    """List the cells of a set, row by row."""
    digits = f"{cells:b}"[::-1]
    found = []
    cell = digits.find("1")
    while cell >= 0:
        found.append(cell)
        cell = digits.find("1", cell + 1)
    return found


SPOTS: Final = tuple(map(spot_of, range(_ROW * HEIGHT)))  # by cell
_FLAGS: Final = bytes.maketrans(b"01", b"\0\1")


def flags(cells: Cells) -> bytes:
    """Return a byte for each cell, so that `compress` can pick out a thousand at once."""
    return f"{cells:b}"[::-1].encode().translate(_FLAGS)


def spots(cells: Cells) -> list[Spot]:
    """List the cells of a set as (x, y), row by row."""
    return list(compress(SPOTS, flags(cells)))


CELLS: Final = tuple(cell_at(x, y) for y in range(HEIGHT) for x in range(WIDTH))
FIELD: Final = pack(CELLS)


def reach(cells: Cells) -> Cells:
    """Return these cells and their neighbours: where robots on them can be next turn."""
    wide = cells | cells << 1 | cells >> 1
    return (wide | wide << _ROW | wide >> _ROW) & FIELD


def _steps_from(cell: Cell) -> dict[str, Cell]:
    x, y = spot_of(cell)
    return {
        move: cell_at(x + dx, y + dy)
        for move, (dx, dy) in DIRECTIONS.items()
        if on_field(x + dx, y + dy)
    }


BIT: Final = {cell: 1 << cell for cell in CELLS}
AROUND: Final = {cell: reach(bit) for cell, bit in BIT.items()}
STEPS: Final = {cell: _steps_from(cell) for cell in CELLS}


COLUMNS: Final = [pack(cell_at(x, y) for y in range(HEIGHT)) for x in range(WIDTH)]
ROWS: Final = [pack(cell_at(x, y) for x in range(WIDTH)) for y in range(HEIGHT)]


def _sides(lines: list[Cells]) -> list[tuple[Cells, Cells, Cells]]:
    """Return, for each row or column, the cells before it, on it and after it."""
    return [(sum(lines[:i]), line, sum(lines[i + 1 :])) for i, line in enumerate(lines)]


_SIDES: Final = {
    cell_at(x, y): across + down
    for x, across in enumerate(_sides(COLUMNS))
    for y, down in enumerate(_sides(ROWS))
}


def headings(man: Cell, robots: Cells) -> dict[Spot, Cells]:
    """Group the robots by the step that each takes towards the man."""
    left, column, right, above, row, below = _SIDES[man]
    squads = {}
    for dy, rows in ((1, above), (0, row), (-1, below)):
        for dx, columns in ((1, left), (0, column), (-1, right)):
            squad = robots & rows & columns
            if squad:
                squads[dx, dy] = squad
    return squads


def shifted(cells: Cells, dx: int, dy: int) -> Cells:
    """Move a set of cells by one step, which must not take any off the field."""
    by = cell_at(dx, dy)
    return cells << by if by > 0 else cells >> -by


def advance(man: Cell, robots: Cells, holes: Cells) -> tuple[Cells, Cells]:
    """Step all robots towards the man, and return the robots and holes that are left.

    They move sideways first and then up or down. Two that meet half-way end on one cell, so the
    crashes of both halves are all the crashes that there are.
    """
    left, column, right, above, row, below = _SIDES[man]
    first, middle, last = (robots & left) << 1, robots & column, (robots & right) >> 1
    moved = first | last
    met = first & last | middle & moved
    if met:
        holes |= (met & above) << _ROW | met & row | (met & below) >> _ROW
    robots = moved | middle
    first, middle, last = (robots & above) << _ROW, robots & row, (robots & below) >> _ROW
    moved = first | last
    met = first & last | middle & moved
    if met:
        holes |= met
    robots = moved | middle
    fallen = robots & holes
    if fallen:
        robots ^= fallen
    return robots, holes


@cache
def _ways(man: Cell) -> list[tuple[tuple[str, Cell], Cells, Cells]]:
    """Return each step from a cell, with the cells round its end and the end itself."""
    return [((move, cell), AROUND[cell], BIT[cell]) for move, cell in STEPS[man].items()]


def safe_steps(man: Cell, robots: Cells, holes: Cells) -> list[tuple[str, Cell]]:
    """Return each step or stand that the man survives, and the cell that it takes him to."""
    holes &= AROUND[man]  # mostly none, which saves nine tests
    return [
        step for step, around, bit in _ways(man) if not (robots & around or (holes and holes & bit))
    ]


def outlasts(man: Cell, robots: Cells, holes: Cells) -> bool:
    """Return whether every robot is destroyed if the man never moves again."""
    around = AROUND[man]
    while robots and not robots & around:
        robots, holes = advance(man, robots, holes)
    return not robots
