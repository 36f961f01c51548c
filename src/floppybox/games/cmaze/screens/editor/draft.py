"""A maze being made, and the typed answers that build one."""

from collections.abc import Iterator
from dataclasses import replace

from floppybox.engine.errors import FloppyboxError
from floppybox.games.cmaze.rules import dta, routes
from floppybox.games.cmaze.rules.maze import (
    COLS,
    EMPTY,
    MAZE_COLS,
    MAZE_ROWS,
    MOVES,
    ROWS,
    Maze,
    buildable,
    cell_at,
    inside_ring,
)

Place = tuple[int, int]

CELL_RANGE = f"row {MAZE_ROWS[0]} to {MAZE_ROWS[-1]}, column {MAZE_COLS[0]} to {MAZE_COLS[-1]}"
BALL_RANGE = f"row {ROWS[1]} to {ROWS[-2]}, column {COLS[1]} to {COLS[-2]}"
MOVES_RANGE = f"{MOVES[0]} to {MOVES[-1]:,}"


def line_of(start: Place, end: Place) -> Iterator[Place]:
    """The cells of the straightest line from one place to another."""
    rows, cols = end[0] - start[0], end[1] - start[1]
    steps = max(abs(rows), abs(cols), 1)
    for step in range(steps + 1):
        yield start[0] + round(rows * step / steps), start[1] + round(cols * step / steps)


class Draft:
    """Each change can be taken back. A refused one raises `FloppyboxError` and changes nothing."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self._earlier: list[Maze] = []
        self._later: list[Maze] = []
        self._stroke_open = False

    def change(self, maze: Maze, same_stroke: bool = False) -> None:
        """All the changes of one stroke are taken back together."""
        self._stroke_open &= same_stroke
        if maze != self.maze:
            if not self._stroke_open:
                self._earlier.append(self.maze)
            self.maze, self._later, self._stroke_open = maze, [], True

    def undo(self) -> None:
        self._shift(self._earlier, self._later, "take back")

    def redo(self) -> None:
        self._shift(self._later, self._earlier, "redo")

    def _shift(self, source: list[Maze], other: list[Maze], verb: str) -> None:
        if not source:
            raise FloppyboxError(f"There is nothing to {verb}.")
        other.append(self.maze)
        self.maze, self._stroke_open = source.pop(), False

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
        self.draw(checked(place), place, char)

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
    if not buildable(*place):
        raise FloppyboxError(f"A cell needs {CELL_RANGE}.")
    return place


def typed_pair(text: str, advice: str) -> Place:
    fields = text.replace(",", " ").split()
    both = dta.pair(fields)
    if both is None or len(fields) > 2:
        raise FloppyboxError(advice)
    return both


def flaw(maze: Maze, sweep: bool) -> str | None:
    """The first thing that would spoil a game on this maze, if anything."""
    if not maze.targets:
        return "This maze has no $ yet, so nothing can score."
    if sweep and (lost := routes.out_of_reach(maze)):
        return "In Sweep the ball cannot reach the $ at row {}, column {}.".format(*lost[0])
    if sweep and (traps := routes.traps(maze)):
        return "In Sweep the walls by row {}, column {} can trap the ball.".format(*traps[0])
    return None
