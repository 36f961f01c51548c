"""From keys, held arrows and the pointer to one move for each tick."""

from collections import deque
from collections.abc import Iterable

from floppybox.games.cmaze.rules.compass import KEY_FOR, sign
from floppybox.games.cmaze.rules.maze import COLS, ROWS, Maze, place_of
from floppybox.games.cmaze.rules.rules import COAST, STEERING, TENTHS, Cmaze, State

ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}

_SNAP = (1, 2)  # how many rows and columns a click may miss a target by


def arrows_key(names: Iterable[str]) -> str | None:
    """The number-pad key that these arrows add up to."""
    ways = [ARROWS[name] for name in set(names) if name in ARROWS]
    return KEY_FOR.get((sum(drow for drow, _ in ways), sum(dcol for _, dcol in ways)))


def goal_near(maze: Maze, state: State, row: int, col: int) -> tuple[int, int]:
    """What a click on this cell means: a lit target close by, or else the cell itself."""
    row, col = min(max(row, ROWS[0]), ROWS[-1]), min(max(col, COLS[0]), COLS[-1])
    lit = (place_of(cell) for cell, target in maze.targets.items() if not target & state.dark)
    near = [(r, c) for r, c in lit if abs(r - row) <= _SNAP[0] and abs(c - col) <= _SNAP[1]]
    return min(near, key=lambda at: abs(at[0] - row) + abs(at[1] - col), default=(row, col))


def key_towards(maze: Maze, state: State, goal: tuple[int, int]) -> str:
    """A step towards a cell. It slides along a wall if that also leads nearer, but seeks no way."""
    drow, dcol = sign(goal[0] - state.row), sign(goal[1] - state.col)
    ways = [way for way in ((drow, dcol), (0, dcol), (drow, 0)) if way in KEY_FOR]
    for way in ways:
        step = state.row + way[0], state.col + way[1]
        if step == goal or not maze.occupied(*step):
            return KEY_FOR[way]
    return KEY_FOR[ways[0]] if ways else COAST


class Steering:
    """What the player has asked for since the last tick. Only the latest turn counts."""

    def __init__(self) -> None:
        self.goal: tuple[int, int] | None = None
        self._turn: str | None = None
        self._dials: deque[str] = deque(maxlen=TENTHS)
        self._held: str | None = None

    def turn(self, key: str) -> None:
        self._turn, self.goal = key, None

    def dial(self, key: str) -> None:
        """A step of randomness. Unlike turns, each one counts, in a tick of its own."""
        self._dials.append(key)

    def head_for(self, goal: tuple[int, int]) -> None:
        self._turn, self.goal = None, goal

    def next_move(self, rules: Cmaze, state: State, held: str | None) -> str:
        """`held` is the direction of the keys that are down."""
        # Two arrows are never let go in the same instant, so a new hold must last a tick to count.
        steady, self._held = held if held == self._held else None, held
        in_wall = rules.maze.occupied(state.row, state.col)
        if self._turn and rules.steerable(state):
            turn, self._turn = self._turn, None
            return turn
        if self._dials:
            return self._dials.popleft()
        if self.goal and not in_wall:
            return key_towards(rules.maze, state, self.goal)
        if steady and not in_wall and STEERING[steady] != (state.drow, state.dcol):
            return steady
        return COAST

    def moved(self, rules: Cmaze, before: State, after: State) -> None:
        if self.goal == (after.row, after.col) or rules.maze.occupied(after.row, after.col):
            self.goal = None
        if not rules.steerable(before) and not rules.steerable(after):
            self._turn = None  # a turn waits out a bounce, but not a long rattle
