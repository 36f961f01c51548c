"""Follows a ball that nobody steers, as it bounces off a maze's walls."""

from collections.abc import Iterator
from typing import NamedTuple

from floppybox.games.cmaze.rules.compass import STEERING, Direction
from floppybox.games.cmaze.rules.maze import EMPTY, STRIDE, Maze, cell_at, on_board, place_of


def rebound(maze: Maze, cell: int, drow: int, dcol: int) -> Direction:
    """Return the ball's direction once it has entered an occupied cell."""
    beside = maze.chars[cell - dcol] != EMPTY
    behind = maze.chars[cell - drow * STRIDE] != EMPTY
    if beside == behind:
        return -drow, -dcol
    if beside:
        return -drow, dcol
    return drow, -dcol


def coast(maze: Maze, cell: int, drow: int, dcol: int) -> Iterator[tuple[int, int, int]]:
    """Yield each cell that the ball enters if it never swerves, and its direction there.

    This ends if the ball would leave the board, since chance then picks its direction.
    """
    row, col = place_of(cell)
    while on_board(row + drow, col + dcol):
        row += drow
        col += dcol
        cell = cell_at(row, col)
        if maze.chars[cell] != EMPTY:
            drow, dcol = rebound(maze, cell, drow, dcol)
        yield cell, drow, dcol


def trapped(maze: Maze, cell: int, drow: int, dcol: int) -> bool:
    """Return whether the ball will rattle inside the walls for ever."""
    seen = set()
    for ball in coast(maze, cell, drow, dcol):
        if maze.chars[ball[0]] == EMPTY:
            return False
        if ball in seen:
            return True
        seen.add(ball)
    return False


class Flight(NamedTuple):
    """What one key does, from an empty cell to the next empty cell.

    A flight that hits a target is called a strike.
    """

    start: int
    key: str
    landing: int
    ticks: int
    hits: int  # the set of targets entered on the way


def fly(maze: Maze, start: int, key: str) -> Flight | None:
    """Return the flight that a key starts, or None if it ends in a trap or is left to chance."""
    hits = 0
    seen = set()
    for ticks, ball in enumerate(coast(maze, start, *STEERING[key]), 1):
        cell = ball[0]
        if maze.chars[cell] == EMPTY:
            return Flight(start, key, cell, ticks, hits)
        if ball in seen:
            break
        seen.add(ball)
        hits |= maze.targets.get(cell, 0)
    return None
