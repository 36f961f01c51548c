"""Finds perfect play in classic mode, by working backwards from the last tick.

A key in every tick overrides each bounce and swerve, so the ball goes where it likes, walls or no
walls. What is left to choose is which targets to pass and where to shuttle.
"""

from functools import lru_cache
from itertools import compress
from math import ceil
from operator import add, sub

from floppybox.engine.thought import Thought
from floppybox.games.cmaze.rules.compass import STEERING, Direction
from floppybox.games.cmaze.rules.maze import CELLS, STRIDE, TARGET, Maze, on_board, place_of
from floppybox.games.cmaze.rules.routes import STEPS

_ON_BOARD = [on_board(*place_of(cell)) for cell in range(CELLS)]
_MARGIN = STRIDE + 1
_PERIOD = 2  # a shuttle scores in every tick or in every second one


class Optimum:
    """The best possible score from each cell of a maze, for any number of ticks.

    `_worth[t][cell]` is the best score in t + 1 ticks, the first of which enters that cell. The
    table ends once every cell gains the same from each further period.
    """

    def __init__(self, maze: Maze) -> None:
        self._points = [1 if char == TARGET else 0 for char in maze.chars]
        self._worth = [self._points]
        self._gain: int | None = None  # what each further period adds, once that has settled

    def extend(self, ticks: int) -> Thought[None]:
        """Look far enough ahead for a game with so many ticks left."""
        worth = self._worth
        while len(worth) < ticks and self._gain is None:
            worth.append(self._with_one_more_tick(worth[-1]))
            if len(worth) > _PERIOD:
                gains = set(compress(map(sub, worth[-1], worth[-1 - _PERIOD]), _ON_BOARD))
                if len(gains) == 1:
                    self._gain = gains.pop()
            yield

    def _with_one_more_tick(self, worth: list[int]) -> list[int]:
        """Add each cell's own point to the worth of its best neighbour."""
        padded = [0] * _MARGIN + worth + [0] * _MARGIN
        neighbours = [padded[_MARGIN + step :] for step in STEPS.values()]
        totals = map(add, map(max, *neighbours), self._points)
        return [total if inside else 0 for total, inside in zip(totals, _ON_BOARD, strict=True)]

    def scores(self, cell: int, ticks: int) -> dict[str, int]:
        """Return the most that can still be scored after each key that stays on the board."""
        periods_past_table = max(0, ceil((ticks - len(self._worth)) / _PERIOD))
        worth = self._worth[ticks - 1 - periods_past_table * _PERIOD]
        extra = periods_past_table * (self._gain or 0)
        steps = STEPS.items()
        return {key: worth[cell + step] + extra for key, step in steps if _ON_BOARD[cell + step]}

    def best(self, cell: int, ticks: int, heading: Direction) -> tuple[str, int | None]:
        """Return the best key, and the cell of the first target that best play hits, if any."""
        keys = []
        for left in range(ticks, max(ticks - STRIDE, 0), -1):
            keys.append(self._best_key(cell, left, heading))
            cell += STEPS[keys[-1]]
            if self._points[cell]:
                return keys[0], cell
        return keys[0], None

    def _best_key(self, cell: int, ticks: int, heading: Direction) -> str:
        """Pick the best key. Ties go to one that is best with a tick less, then to no turn."""
        now = self.scores(cell, ticks)
        sooner = self.scores(cell, max(ticks - 1, 1))
        return max(now, key=lambda key: (now[key], sooner[key], STEERING[key] == heading))


@lru_cache(maxsize=4)
def optimum_of(maze: Maze) -> Optimum:
    """Return perfect play for a maze. It is cached, since it takes long to work out."""
    return Optimum(maze)
