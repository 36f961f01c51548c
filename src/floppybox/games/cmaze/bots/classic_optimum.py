"""Perfect play in classic mode, worked backwards from the last tick.

A key in every tick overrides each bounce and swerve, so the ball goes where it likes, walls or no
walls. What is left to choose is which targets to pass and where to shuttle.
"""

from functools import lru_cache
from itertools import compress
from operator import add, mul, sub

from floppybox.engine.thought import Thought
from floppybox.games.cmaze.rules.maze import CELLS, STRIDE, TARGET, Maze, place_of
from floppybox.games.cmaze.rules.rules import STEERING, on_board

_STEPS = {key: drow * STRIDE + dcol for key, (drow, dcol) in STEERING.items()}
_ON_BOARD = [int(on_board(*place_of(cell))) for cell in range(CELLS)]
_MARGIN = STRIDE + 1
_PERIOD = 2  # a shuttle scores in every tick or in every second one


class Optimum:
    """`_worth[t][cell]` is the best score in t + 1 ticks, the first of which enters that cell."""

    def __init__(self, maze: Maze) -> None:
        self._points = [int(char == TARGET) for char in maze.chars]
        self._worth = [self._points]
        self._gain: int | None = None  # what each further period adds, once that has settled

    def extend(self, ticks: int) -> Thought[None]:
        """Look far enough ahead for a game with so many ticks left."""
        worth = self._worth
        while len(worth) < ticks and self._gain is None:
            padded = [0] * _MARGIN + worth[-1] + [0] * _MARGIN
            shifted = (padded[_MARGIN + step :] for step in _STEPS.values())
            best = map(add, map(max, *shifted), self._points)
            worth.append(list(map(mul, best, _ON_BOARD)))
            if len(worth) > _PERIOD:
                gains = set(compress(map(sub, worth[-1], worth[-1 - _PERIOD]), _ON_BOARD))
                self._gain = gains.pop() if len(gains) == 1 else None
            yield

    def scores(self, cell: int, ticks: int) -> dict[str, int]:
        """The most that can still be scored after each key that keeps the ball on the board."""
        periods = max(0, -((len(self._worth) - ticks) // _PERIOD))
        worth = self._worth[ticks - 1 - periods * _PERIOD]
        extra = periods * (self._gain or 0)
        steps = _STEPS.items()
        return {key: worth[cell + step] + extra for key, step in steps if _ON_BOARD[cell + step]}

    def best(self, cell: int, ticks: int, heading: tuple[int, int]) -> tuple[str, int | None]:
        """The best key, and the cell of the first target that best play hits, if it hits any."""
        keys = []
        for left in range(ticks, max(ticks - STRIDE, 0), -1):
            keys.append(self._best_key(cell, left, heading))
            cell += _STEPS[keys[-1]]
            if self._points[cell]:
                return keys[0], cell
        return keys[0], None

    def _best_key(self, cell: int, ticks: int, heading: tuple[int, int]) -> str:
        """Ties go to a key that is also best with a tick less, then to one that is no turn."""
        now, sooner = self.scores(cell, ticks), self.scores(cell, max(ticks - 1, 1))
        return max(now, key=lambda key: (now[key], sooner[key], STEERING[key] == heading))


@lru_cache(maxsize=4)
def optimum_of(maze: Maze) -> Optimum:
    return Optimum(maze)
