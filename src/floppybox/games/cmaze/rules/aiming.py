"""Chooses keys as a person does: follow the ball's line a short way, and line it up on a target.

The `normal` computer player steers by this, and its scores are the numbered mazes' gold. So what
it chooses must never change.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from floppybox.games.cmaze.rules.ball import coast, trapped
from floppybox.games.cmaze.rules.compass import AT_REST, COAST, STEERING, Direction
from floppybox.games.cmaze.rules.maze import EMPTY, Maze
from floppybox.games.cmaze.rules.routes import FAR, STEPS, routes_of
from floppybox.games.cmaze.rules.rules import State

HUMAN_GAP = 4  # ticks from one key to the next: three keys a second at the normal speed

_SIGHT = 14  # how many ticks ahead a person follows the ball's line
_TURNING = 3  # about what each further key costs a player who must wait to press it


class Aim:
    """Steers for the nearest of some targets. The maze's routes must have been surveyed."""

    def __init__(self, maze: Maze, sweep: bool, targets: int) -> None:
        self._maze = maze
        self._sweep = sweep
        self._cells = set(maze.cells_of(targets))
        self._field = routes_of(maze).to_targets(targets)
        self._clear_lines: dict[int, int] = {}
        for cell, ticks in self._cells_in_line():
            self._clear_lines[cell] = min(ticks, self._clear_lines.get(cell, FAR))
        self._estimates: dict[int, int] = {}

    def _cells_in_line(self) -> Iterator[tuple[int, int]]:
        """Yield each cell that has a clear line to a target, with that line's length."""
        for target in self._cells:
            for step in STEPS.values():
                ticks = 1
                while self._maze.chars[target + ticks * step] == EMPTY:
                    yield target + ticks * step, ticks
                    ticks += 1

    def key(self, state: State, gap: int) -> str:
        """Return the key that promises the soonest hit, to one who must then wait `gap` ticks."""
        cell = state.cell
        best_key = COAST
        soonest = self._ticks_to_hit(cell, (state.drow, state.dcol), 1, FAR)
        for key, direction in STEERING.items():
            ticks = self._ticks_to_hit(cell, direction, gap, soonest)
            if ticks < soonest:
                best_key, soonest = key, ticks
        return best_key

    def _ticks_to_hit(self, start: int, direction: Direction, wait: int, limit: int) -> int:
        """Estimate the time to a hit, going this way for `wait` ticks or more, up to a limit."""
        maze = self._maze
        soonest = limit
        if direction == AT_REST:
            return soonest
        path = islice(coast(maze, start, *direction), _SIGHT)
        for ticks, (cell, drow, dcol) in enumerate(path, 1):
            if ticks >= soonest:
                break
            if maze.chars[cell] != EMPTY:
                if self._sweep and trapped(maze, cell, drow, dcol):
                    break
                if cell in self._cells:
                    return ticks
            elif ticks >= wait:
                soonest = min(soonest, ticks + self._estimate(cell))
        return soonest

    def _estimate(self, cell: int) -> int:
        """Estimate the time to a hit from a cell in which a key may be pressed."""
        if cell not in self._estimates:
            with_turns = self._field[cell] + 1 + _TURNING
            self._estimates[cell] = min(self._clear_lines.get(cell, FAR), with_turns)
        return self._estimates[cell]


@lru_cache(maxsize=64)
def aim_at(maze: Maze, sweep: bool, targets: int) -> Aim:
    """Return the aim for a set of targets, which is kept from one tick to the next."""
    return Aim(maze, sweep, targets)
