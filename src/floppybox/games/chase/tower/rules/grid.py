"""Defines the Tower's grid of 9 columns by 11 rows. A cell is its number in reading order."""

from collections.abc import Iterator
from typing import Final

from floppybox.games.chase.rules.field import DIRECTIONS, STAND, Spot

WIDTH: Final = 9
HEIGHT: Final = 11

Cell = int

CELLS: Final = range(WIDTH * HEIGHT)
SPOTS: Final = tuple((cell % WIDTH, cell // WIDTH) for cell in CELLS)
CENTRE: Final = len(CELLS) // 2
COMPASS: Final = tuple(direction for direction in DIRECTIONS if direction != STAND)


def cell_at(x: int, y: int) -> Cell:
    """Return the number of the cell in column x and row y."""
    return y * WIDTH + x


def distance(one: Cell, other: Cell) -> int:
    """Count the king's moves between two cells."""
    (x, y), (other_x, other_y) = SPOTS[one], SPOTS[other]
    return max(abs(x - other_x), abs(y - other_y))


def on_border(cell: Cell) -> bool:
    """Return whether a cell is in the first or last row or column."""
    x, y = SPOTS[cell]
    return x in (0, WIDTH - 1) or y in (0, HEIGHT - 1)


def _steps_from(cell: Cell) -> dict[str, Cell]:
    x, y = SPOTS[cell]
    return {
        direction: cell_at(x + dx, y + dy)
        for direction, (dx, dy) in DIRECTIONS.items()
        if 0 <= x + dx < WIDTH and 0 <= y + dy < HEIGHT
    }


# For each cell, where each of the moves 1 to 9 leads. One that would leave the grid is left out.
STEPS: Final = tuple(map(_steps_from, CELLS))


def ray(cell: Cell, direction: str) -> Iterator[Cell]:
    """Yield the cells in one of the eight directions from a cell, up to the edge."""
    while direction in STEPS[cell]:
        cell = STEPS[cell][direction]
        yield cell


def wrapped(cell: Cell, direction: str) -> Cell:
    """Return where a step leads if the grid's opposite edges are joined."""
    (x, y), (dx, dy) = SPOTS[cell], DIRECTIONS[direction]
    return cell_at((x + dx) % WIDTH, (y + dy) % HEIGHT)


def _nearer(place: int, goal: int) -> int:
    if place == goal:
        return place
    return place + 1 if place < goal else place - 1


def _steps_towards(man: Spot) -> tuple[Cell, ...]:
    columns = [_nearer(x, man[0]) for x in range(WIDTH)]
    rows = [_nearer(y, man[1]) for y in range(HEIGHT)]
    return tuple([y * WIDTH + x for y in rows for x in columns])


def _row_and_column(spot: Spot) -> frozenset[Cell]:
    x, y = spot
    return frozenset([*CELLS[x::WIDTH], *CELLS[y * WIDTH : (y + 1) * WIDTH]])


# These are all by the man's cell.
TOWARDS: Final = tuple(map(_steps_towards, SPOTS))  # where a robot steps to, from each cell
IN_LINE: Final = tuple(map(_row_and_column, SPOTS))
AROUND: Final = tuple(frozenset(steps.values()) for steps in STEPS)

# The teleport measures its distances on sets of cells that are integers, with a bit for each.
_ALL_BITS: Final = (1 << len(CELLS)) - 1
_FIRST_COLUMN: Final = sum(1 << cell for cell in CELLS[::WIDTH])
_LAST_COLUMN: Final = _FIRST_COLUMN << (WIDTH - 1)


def furthest_first(sources: list[Cell]) -> Iterator[Cell]:
    """Yield all other cells, starting with the furthest from its nearest source.

    Cells that are equally far come in reading order.
    """
    covered = sum([1 << cell for cell in sources])
    rings = []
    while covered and covered != _ALL_BITS:
        wide = covered | (covered & ~_LAST_COLUMN) << 1 | (covered & ~_FIRST_COLUMN) >> 1
        grown = (wide | wide << WIDTH | wide >> WIDTH) & _ALL_BITS
        rings.append(grown ^ covered)
        covered = grown
    for ring in reversed(rings):
        while ring:
            lowest_bit = ring & -ring
            yield lowest_bit.bit_length() - 1
            ring ^= lowest_bit
