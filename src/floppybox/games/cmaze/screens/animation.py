"""Follows what is drawn besides the state: the gliding ball, its wake and its latest hits."""

from collections import deque
from typing import NamedTuple

from floppybox.engine.game import Step
from floppybox.engine.view import GameView
from floppybox.games.cmaze.rules.maze import EMPTY, Maze
from floppybox.games.cmaze.rules.rules import State
from floppybox.ui.geometry import between

Spot = tuple[float, float]  # a row and a column

WAKE_TICKS = 48
HIT_SECONDS = 0.6
KNOCK_SECONDS = 0.3

_ENDING_SECONDS = 0.9  # time runs out unasked, so a player is still steering every which way
_CHEER_SECONDS = 1.6
_TAIL_TICKS = 7
_REBUILT_TICKS = 2000  # how much of a lasting wake comes back with a saved game
_ROWS_FROM_WALL, _COLS_FROM_WALL = 0.6, 0.95  # how near a bouncing ball's centre comes to a wall's


class Hit(NamedTuple):
    """A hit on a lit target."""

    cell: int
    when: float
    swept: bool  # it was the last target of a sweep
    points: int
    colour: str | None  # on a numbered maze


class Knock(NamedTuple):
    """One bounce off a wall."""

    spot: Spot  # where the ball met a wall
    when: float


def spot_of(maze: Maze, before: State, after: State) -> Spot:
    """Return where to draw the ball. On a bounce it touches the wall that it is inside."""
    if maze.chars[after.cell] == EMPTY or maze.chars[before.cell] != EMPTY:
        return after.row, after.col
    drow, dcol = after.row - before.row, after.col - before.col
    row = after.row if after.drow == drow else after.row - drow * _ROWS_FROM_WALL
    col = after.col if after.dcol == dcol else after.col - dcol * _COLS_FROM_WALL
    return row, col


class Animation:
    """The moving parts of one game's screen, with a clock of their own."""

    def __init__(self, game: GameView[State], maze: Maze) -> None:
        self.maze = maze
        self.clock = 0.0
        self.progress = 1.0  # how far the ball has rolled from its last spot to its latest
        self.ending = 0.0  # seconds for which "Game over" has still to stand before the result
        self.hits: list[Hit] = []
        self.knocks: list[Knock] = []
        self.cheer = ""  # a few words on what has just been done
        self._cheered = 0.0
        self.wake: dict[int, int] = {}  # each cell's latest tick, the oldest first
        self.buried = False  # the ball has been inside the walls for more than a bounce
        self.spots: deque[Spot] = deque([(game.state.row, game.state.col)], _TAIL_TICKS)
        for step in game.steps(len(game.history) - _REBUILT_TICKS):
            self._follow(step)

    def _follow(self, step: Step[State]) -> None:
        """Add a move to the wake and to the ball's path."""
        before, after, chars = step.before, step.after, self.maze.chars
        if chars[before.cell] == EMPTY:
            self.wake.pop(before.cell, None)
            self.wake[before.cell] = before.moves_used
        self.buried = EMPTY not in (chars[before.cell], chars[after.cell])
        if len(self.spots) == 1:
            self.spots[0] = before.row, before.col
        self.spots.append(spot_of(self.maze, before, after))

    def moved(self, step: Step[State], swept: bool, last: bool) -> None:
        """Begin to show a move. It may have ended a sweep, and it may be the game's last."""
        self._follow(step)
        self.progress = 0.0
        self.ending = _ENDING_SECONDS if last else 0.0
        after = step.after
        points = after.score - step.before.score
        if points:
            hit = Hit(after.cell, self.clock, swept, points, after.run.colour)
            # A shuttle hits one $ many times a second, and starting anew each time would flicker.
            if swept or all(other.cell != hit.cell for other in self.hits):
                self.hits.append(hit)
        elif after.cell != after.drawn and not self.buried:
            row, col = self.spots[-1]
            edge = between(row, after.row, 0.6), between(col, after.col, 0.6)
            self.knocks.append(Knock(edge, self.clock))

    def announce(self, cheer: str) -> None:
        self.cheer, self._cheered = cheer, self.clock

    def advance(self, seconds: float, speed: float) -> None:
        self.clock += seconds
        self.ending = max(self.ending - seconds, 0)
        self.progress = min(self.progress + seconds * speed, 1.0)
        self.hits = [hit for hit in self.hits if self.clock - hit.when < HIT_SECONDS]
        self.knocks = [knock for knock in self.knocks if self.clock - knock.when < KNOCK_SECONDS]
        if self.clock - self._cheered >= _CHEER_SECONDS:
            self.cheer = ""

    @property
    def moving(self) -> bool:
        return self.progress < 1 or bool(self.hits or self.knocks or self.cheer)

    def tail(self) -> list[Spot]:
        """Return the ball's latest path, which ends where it is at this instant."""
        *earlier, (row, col) = self.spots
        if not earlier:
            return [(row, col)]
        last_row, last_col = earlier[-1]
        return [
            *earlier,
            (between(last_row, row, self.progress), between(last_col, col, self.progress)),
        ]

    def marks(self, state: State, lasting: bool) -> list[tuple[int, float]]:
        """Return each cell of the wake, and how fresh it is from 1 down to 0."""
        marks = []
        for cell, tick in reversed(self.wake.items()):
            freshness = 1 - (state.moves_used - tick) / WAKE_TICKS
            if freshness <= 0 and not lasting:
                break
            if cell != state.drawn:
                marks.append((cell, max(freshness, 0)))
        return marks
