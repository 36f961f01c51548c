"""Turns keys, held arrows and the pointer into one move for each tick."""

from collections import deque
from collections.abc import Iterable
from functools import lru_cache

from floppybox.games.cmaze.rules.compass import COAST, KEY_FOR, STEERING, sign
from floppybox.games.cmaze.rules.maze import COLS, EMPTY, ROWS, Maze, Place, cell_at, place_of
from floppybox.games.cmaze.rules.routes import FAR, STEPS
from floppybox.games.cmaze.rules.rules import CALMER, TENTHS, WILDER, Cmaze, State

ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


# By how many rows and columns a click may miss a target, and one on a board of tiny cells.
CLOSE, ROUGH = (1, 2), (2, 5)

# How far beside the line of a turn its target may lie. A row is as high as two columns are wide.
_ROWS_ASIDE = ((-1, 0), (1, 0))
_COLUMNS_ASIDE = ((0, -1), (0, 1), (0, -2), (0, 2))


def arrows_key(names: Iterable[str]) -> str | None:
    """Return the number-pad key that these arrows add up to, if they add up to any."""
    ways = [ARROWS[name] for name in set(names) if name in ARROWS]
    return KEY_FOR.get((sum(drow for drow, _ in ways), sum(dcol for _, dcol in ways)))


def _lit(maze: Maze, state: State) -> list[Place]:
    return [place_of(cell) for cell in maze.cells_of(~state.dark)]


def _ticks(start: Place, end: Place) -> int:
    return max(abs(start[0] - end[0]), abs(start[1] - end[1]))


def goal_near(maze: Maze, state: State, row: int, col: int, slack: Place) -> Place:
    """Return what a click on a cell means: a lit target close by, or else the cell itself."""
    row, col = min(max(row, ROWS[0]), ROWS[-1]), min(max(col, COLS[0]), COLS[-1])
    lit = _lit(maze, state)
    near = [(r, c) for r, c in lit if abs(r - row) <= slack[0] and abs(c - col) <= slack[1]]
    return min(near, key=lambda at: 2 * abs(at[0] - row) + abs(at[1] - col), default=(row, col))


def _direct_way(maze: Maze, start: Place, goal: Place) -> Place | None:
    """Return the first step of a free path that wastes no tick. It may stray by one cell."""
    rows = range(min(start[0], goal[0]) - 1, max(start[0], goal[0]) + 2)
    cols = range(min(start[1], goal[1]) - 1, max(start[1], goal[1]) + 2)
    dead_ends: set[Place] = set()

    def way_from(at: Place) -> Place | None:
        best = sign(goal[0] - at[0]), sign(goal[1] - at[1])
        for way in sorted(KEY_FOR, key=lambda way: abs(way[0] - best[0]) + abs(way[1] - best[1])):
            step = at[0] + way[0], at[1] + way[1]
            nearer = _ticks(step, goal) < _ticks(at, goal) and step[0] in rows and step[1] in cols
            free = nearer and step not in dead_ends and not maze.occupied(*step)
            if step == goal or (free and way_from(step)):
                return way
        dead_ends.add(at)
        return None

    return way_from(start)


def _near_miss(rules: Cmaze, state: State, key: str) -> Place | None:
    """Return the lit target that a turn was meant for: the first on its line, or near it.

    On a numbered maze the ball is never drawn aside to a target that would end the run.
    """
    start = state.row, state.col
    drow, dcol = STEERING[key]
    maze = rules.maze
    wanted = {place_of(cell) for cell in maze.cells_of(rules.best_targets(state))}
    asides = _COLUMNS_ASIDE if drow else _ROWS_ASIDE
    line = [(start[0] + drow, start[1] + dcol)]
    while not maze.occupied(*line[-1]):
        line.append((line[-1][0] + drow, line[-1][1] + dcol))
    if line[-1] in _lit(maze, state):
        return line[-1]
    near = ((row + down, col + across) for row, col in line for down, across in asides)
    return next((at for at in near if at in wanted and _direct_way(maze, start, at)), None)


def key_towards(maze: Maze, state: State, goal: Place) -> str:
    """Return a step towards a cell. It slides along a wall, but seeks no way round one."""
    drow, dcol = sign(goal[0] - state.row), sign(goal[1] - state.col)
    ways = [way for way in ((drow, dcol), (0, dcol), (drow, 0)) if way in KEY_FOR]
    for way in ways:
        step = state.row + way[0], state.col + way[1]
        if step == goal or not maze.occupied(*step):
            return KEY_FOR[way]
    return KEY_FOR[ways[0]] if ways else COAST


@lru_cache(maxsize=32)
def _steps_to(maze: Maze, goal: int) -> dict[int, int]:
    """Count the steps to a cell from each empty one, by ways that touch nothing else."""
    steps = {goal: 0}
    waiting = deque([goal])
    while waiting:
        cell = waiting.popleft()
        for step in STEPS.values():
            if maze.chars[cell + step] == EMPTY and cell + step not in steps:
                steps[cell + step] = steps[cell] + 1
                waiting.append(cell + step)
    return steps


def key_round_walls(maze: Maze, state: State, goal: Place) -> str:
    """Return a step on a shortest way to a target, round the walls and the other targets."""
    steps = _steps_to(maze, cell_at(*goal))

    def how_far(key: str) -> tuple[int, int]:
        cell = state.cell + STEPS[key]
        row, col = place_of(cell)
        return steps.get(cell, FAR), abs(goal[0] - row) + abs(goal[1] - col)

    return min(STEPS, key=how_far)


class Steering:
    """What the player has asked for since the last tick. Only the latest turn counts."""

    def __init__(self, rules: Cmaze) -> None:
        self._rules = rules
        self.randomness: int | None = None  # what it is being brought to, a step in each tick
        self.let_go()

    def let_go(self) -> None:
        self.goal: Place | None = None
        self.pointing = False  # the pointer has steered since the last turn
        self._turn: str | None = None
        self._course: str | None = None  # in Sweep a turn holds until the next bounce
        self._held: str | None = None

    def turn(self, key: str) -> None:
        self._turn = key
        self.goal = None
        self.pointing = False

    def dial(self, state: State, key: str) -> None:
        now = state.randomness if self.randomness is None else self.randomness
        self.randomness = min(max(now + (1 if key == WILDER else -1), 0), TENTHS)

    def head_for(self, goal: Place) -> None:
        self._turn = None
        self._course = None
        self.goal = goal
        self.pointing = True

    def next_move(self, state: State, held: str | None) -> str:
        """Return this tick's move. `held` is the direction that is held down, if any."""
        rules, maze = self._rules, self._rules.maze
        # Two arrows are never let go in the same instant, so a new hold must last a tick to count.
        steady = held if held == self._held else None
        self._held = held
        if self._turn and rules.steerable(state):
            turn = self._turn
            self._turn = None
            if rules.sweep:
                self._course = turn
                self.goal = _near_miss(rules, state, turn)
            if not self.goal:
                return turn
        if self.randomness is not None and self.randomness != state.randomness:
            return WILDER if self.randomness > state.randomness else CALMER
        if maze.occupied(state.row, state.col):
            return COAST
        if self.goal and cell_at(*self.goal) in rules.colours:
            # A stray bounce could end a run, so on a numbered maze the ball finds its own way.
            return key_round_walls(maze, state, self.goal)
        if self.goal:
            way = _direct_way(maze, (state.row, state.col), self.goal)
            return KEY_FOR[way] if way else key_towards(maze, state, self.goal)
        course = self._course or steady
        return course if course and STEERING[course] != (state.drow, state.dcol) else COAST

    def moved(self, before: State, after: State) -> None:
        """Drop what a move has ended: a goal that is reached, or a course that met a wall."""
        rules = self._rules
        if self.goal == (after.row, after.col) or rules.maze.occupied(after.row, after.col):
            self.goal = self._course = None
        if not rules.steerable(before) and not rules.steerable(after):
            self._turn = None  # a turn waits out a bounce, but not a long rattle
