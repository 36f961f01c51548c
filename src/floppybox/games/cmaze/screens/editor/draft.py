"""A maze being made, and the typed answers that build one."""

from collections.abc import Iterator
from dataclasses import replace

from floppybox.engine.errors import FloppyboxError, quote
from floppybox.games.cmaze.rules import dta, routes
from floppybox.games.cmaze.rules.maze import (
    COLS,
    EMPTY,
    MAZE_COLS,
    MAZE_ROWS,
    MOVES,
    ROWS,
    Maze,
    Place,
    buildable,
    cell_at,
    inside_ring,
)

CELL_RANGE = f"row {MAZE_ROWS[0]} to {MAZE_ROWS[-1]}, column {MAZE_COLS[0]} to {MAZE_COLS[-1]}"
BALL_RANGE = f"row {ROWS[1]} to {ROWS[-2]}, column {COLS[1]} to {COLS[-2]}"
MOVES_RANGE = f"{MOVES[0]} to {MOVES[-1]:,}"


def line_of(start: Place, end: Place) -> Iterator[Place]:
    """Yield the cells of the straightest line from one place to another."""
    rows, cols = end[0] - start[0], end[1] - start[1]
    steps = max(abs(rows), abs(cols), 1)
    for step in range(steps + 1):
        yield start[0] + round(rows * step / steps), start[1] + round(cols * step / steps)


class Draft:
    """A maze being made, whose changes can be taken back.

    A change that is refused raises `FloppyboxError`, and leaves the maze as it was.
    """

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self._earlier: list[Maze] = []
        self._later: list[Maze] = []
        self._stroke_open = False

    def change(self, maze: Maze, same_stroke: bool = False) -> None:
        """Make this the draft's maze. All the changes of one stroke are taken back together."""
        if not same_stroke:
            self._stroke_open = False
        if maze == self.maze:
            return
        if not self._stroke_open:
            self._earlier.append(self.maze)
        self.maze = maze
        self._later = []
        self._stroke_open = True

    def undo(self) -> None:
        self._shift(self._earlier, self._later, "take back")

    def redo(self) -> None:
        self._shift(self._later, self._earlier, "redo")

    def _shift(self, source: list[Maze], other: list[Maze], verb: str) -> None:
        if not source:
            raise FloppyboxError(f"There is nothing to {verb}.")
        other.append(self.maze)
        self.maze = source.pop()
        self._stroke_open = False

    def draw(self, start: Place, end: Place, char: str, same_stroke: bool = False) -> None:
        """Put a character, or `EMPTY`, along a line, as far as a maze may hold it."""
        cells = {cell_at(*place): char for place in line_of(start, end) if buildable(*place)}
        self.change(self.maze.painted(cells), same_stroke)

    def place_ball(self, row: int, col: int, same_stroke: bool = False) -> None:
        if not inside_ring(row, col):
            raise FloppyboxError(f"The ball needs {BALL_RANGE}.")
        self.change(replace(self.maze, row=row, col=col), same_stroke)

    def point_ball(self, drow: int, dcol: int) -> None:
        self.change(replace(self.maze, drow=drow, dcol=dcol))

    def type_cell(self, text: str) -> None:
        fields = dta.split_fields(text)
        place, char = dta.pair(fields), dta.character(fields)
        if place is None or char is None:
            raise FloppyboxError("Type a row, a column and a character, such as 4,12,$")
        self.draw(checked(place), place, savable(char))

    def type_ball(self, text: str) -> None:
        self.place_ball(*typed_pair(text, "Type a row and a column, such as 9,39"))

    def type_moves(self, text: str) -> None:
        moves = dta.moves_in(text)
        if moves is None:
            raise FloppyboxError(f"The number of moves is from {MOVES_RANGE}.")
        self.change(replace(self.maze, moves=moves))

    def clear(self) -> None:
        pieces = self.maze.pieces()
        self.change(self.maze.painted({cell_at(row, col): EMPTY for row, col, _ in pieces}))


def checked(place: Place) -> Place:
    """Return a place, or raise if a maze may not use it."""
    if not buildable(*place):
        raise FloppyboxError(f"A cell needs {CELL_RANGE}.")
    return place


def savable(char: str) -> str:
    """Return a wall's character, or raise if a saved maze could not hold it."""
    if not dta.can_save(char):
        raise FloppyboxError(f'A wall cannot be {quote(char)}: a maze holds only ASCII, and no ".')
    return char


def typed_pair(text: str, advice: str) -> Place:
    """Read two typed numbers, or raise an error that gives the advice."""
    fields = text.replace(",", " ").split()
    both = dta.pair(fields)
    if both is None or len(fields) > 2:
        raise FloppyboxError(advice)
    return both


def flaw(maze: Maze, sweep: bool) -> str | None:
    """Describe the first thing that would spoil a game on this maze, if anything would."""
    if not maze.targets:
        return "This maze has no $ yet, so nothing can score."
    if not sweep:
        return None
    lost = routes.out_of_reach(maze)
    if lost:
        row, col = lost[0]
        return f"In Sweep the ball cannot reach the $ at row {row}, column {col}."
    traps = routes.traps(maze)
    if traps:
        row, col = traps[0]
        return f"In Sweep the walls by row {row}, column {col} can trap the ball."
    return None
