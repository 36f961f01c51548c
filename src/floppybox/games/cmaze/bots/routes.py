"""Where a ball can go when it is steered only in the open, and how soon.

A set of cells is one integer with a bit for each, so a whole search front moves in a few shifts.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from floppybox.engine.thought import Thought, drain
from floppybox.games.cmaze.rules.maze import EMPTY, ROWS, STRIDE, Maze, cell_at, place_of
from floppybox.games.cmaze.rules.rules import STEERING, on_board, rebound

FAR = 10_000  # the distance to what cannot be reached

_CELLS_BETWEEN_RESTS = 60
_MOST_FIELDS = 600


def members(bits: int) -> Iterator[int]:
    """Each member of a set of cells or targets, as a set of its own."""
    while bits:
        yield (lowest := bits & -bits)
        bits ^= lowest


def _shifted(cells: int, step: int) -> int:
    return cells << step if step > 0 else cells >> -step


def coast(maze: Maze, cell: int, drow: int, dcol: int) -> Iterator[tuple[int, int, int]]:
    """Each cell that a ball left alone enters, and its direction there, until luck must decide."""
    row, col = place_of(cell)
    while on_board(row := row + drow, col := col + dcol):
        cell = cell_at(row, col)
        if maze.chars[cell] != EMPTY:
            drow, dcol = rebound(maze, cell, drow, dcol)
        yield cell, drow, dcol


def trapped(maze: Maze, cell: int, drow: int, dcol: int) -> bool:
    """Whether a ball that nobody may steer will rattle inside the walls for ever."""
    seen = set()
    for ball in coast(maze, cell, drow, dcol):
        if maze.chars[ball[0]] == EMPTY:
            return False
        if ball in seen:
            return True
        seen.add(ball)
    return False


class Flight(NamedTuple):
    """What one key does, from an empty cell to the next empty cell."""

    start: int
    key: str
    landing: int
    ticks: int
    hits: int  # the set of targets entered on the way


def fly(maze: Maze, start: int, key: str) -> Flight | None:
    """The flight that a key starts, or None if it ends in a trap or is left to luck."""
    hits = 0
    seen = set()
    for ticks, ball in enumerate(coast(maze, start, *STEERING[key]), 1):
        if maze.chars[ball[0]] == EMPTY:
            return Flight(start, key, ball[0], ticks, hits)
        if ball in seen:
            break
        seen.add(ball)
        hits |= maze.targets.get(ball[0], 0)
    return None


class Field:
    """The fewest ticks from each cell to a goal. `within[t]` holds those that need t or fewer."""

    def __init__(self, within: list[int]) -> None:
        self.within = within

    def __getitem__(self, cell: int) -> int:
        bit = 1 << cell
        ticks = bisect_left(self.within, bit, key=bit.__and__)
        return ticks if ticks < len(self.within) else FAR


class Routes:
    """One maze's flights and distances. Run `survey` before anything else."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.open = sum(1 << cell for cell, char in enumerate(maze.chars) if char == EMPTY)
        self.strikes: dict[int, list[Flight]] = {target: [] for target in maze.targets.values()}
        self.launches = dict.fromkeys(self.strikes, 0)  # the cells where those strikes start
        self.strikes_from: dict[int, list[Flight]] = defaultdict(list)
        # Flights through walls that beat any way round: their starts, by (step, ticks).
        self._shortcuts: dict[tuple[int, int], int] = defaultdict(int)
        self._unsurveyed = [cell for cell, char in enumerate(maze.chars) if char == EMPTY]
        self.field = lru_cache(_MOST_FIELDS)(self._field)

    def survey(self) -> Thought[None]:
        """Try every key that meets a wall. If this is dropped half-way, the next call goes on."""
        maze = self.maze
        while self._unsurveyed:
            start = self._unsurveyed.pop()
            for key, (drow, dcol) in STEERING.items():
                blocked = maze.chars[start + drow * STRIDE + dcol] != EMPTY
                if blocked and (flight := fly(maze, start, key)):
                    self._note(flight)
            if not len(self._unsurveyed) % _CELLS_BETWEEN_RESTS:
                yield

    def _note(self, flight: Flight) -> None:
        start = reach = 1 << flight.start
        if flight.hits:
            self.strikes_from[flight.start].append(flight)
        for target in members(flight.hits):
            self.strikes[target].append(flight)
            self.launches[target] |= start
        if flight.landing != flight.start:
            for _ in range(flight.ticks):
                reach = self._grown(reach)
            if not reach >> flight.landing & 1:
                self._shortcuts[flight.landing - flight.start, flight.ticks] |= start

    def _grown(self, cells: int) -> int:
        """These cells and their empty neighbours."""
        cells |= cells << 1 | cells >> 1
        return (cells | cells << STRIDE | cells >> STRIDE) & self.open

    def _fronts(self, first: int, outwards: bool) -> Iterator[int]:
        """The cells within 0, 1, 2... ticks of the first ones, flying from them or to them."""
        within = [first]
        patience = max((ticks for _, ticks in self._shortcuts), default=1)
        while len(within) <= patience or within[-1] != within[-1 - patience]:
            yield within[-1]
            cells = self._grown(within[-1])
            for (step, ticks), starts in self._shortcuts.items():
                if ticks > len(within):
                    continue
                if outwards:
                    cells |= _shifted(within[-ticks] & starts, step)
                else:
                    cells |= _shifted(within[-ticks], -step) & starts
            within.append(cells)

    def _field(self, goal: int) -> Field:
        return Field(list(self._fronts(goal, outwards=False)))

    def spread(self, cell: int) -> Iterator[int]:
        """The cells that a ball can reach from this one within 0, 1, 2... ticks."""
        return self._fronts(1 << cell, outwards=True)

    def to_cell(self, cell: int) -> Field:
        return self.field(1 << cell)

    def to_targets(self, targets: int) -> Field:
        """The distance to a cell from which one key hits any of these targets."""
        return self.field(self.launches_for(targets))

    def depths(self, cell: int, targets: int) -> dict[int, int]:
        """The columns from each target that can be hit to the end of them nearer to this cell.

        A sweep that works inwards from that end leaves no stragglers to go back for.
        """
        listed = self.maze.targets.items()
        columns = {bit: at % STRIDE for at, bit in listed if bit & targets and self.strikes[bit]}
        ends = min(columns.values(), default=0), max(columns.values(), default=0)
        end = min(ends, key=lambda column: abs(column - cell % STRIDE))
        return {target: abs(column - end) for target, column in columns.items()}

    def launches_for(self, targets: int) -> int:
        goal = 0
        for target, starts in self.launches.items():
            if target & targets:
                goal |= starts
        return goal


@lru_cache(maxsize=4)
def routes_of(maze: Maze) -> Routes:
    return Routes(maze)


@lru_cache(maxsize=64)
def sight_lines(maze: Maze, dark: int) -> dict[int, int]:
    """Each cell with a clear line to a lit target, and the ticks that the shortest takes."""
    lines: dict[int, int] = {}
    for cell, target in maze.targets.items():
        for drow, dcol in () if target & dark else STEERING.values():
            step, ticks = drow * STRIDE + dcol, 1
            while maze.chars[seen := cell + ticks * step] == EMPTY:
                lines[seen] = min(ticks, lines.get(seen, FAR))
                ticks += 1
    return lines


def traps(maze: Maze) -> list[tuple[int, int]]:
    """The cells from which, in Sweep, some key sends the ball into a wall for good."""
    return [
        place_of(cell)
        for cell in range(cell_at(ROWS[0], 0), cell_at(ROWS[-1], 0))
        if maze.chars[cell] == EMPTY
        and any(trapped(maze, cell, *direction) for direction in STEERING.values())
    ]


def out_of_reach(maze: Maze) -> list[tuple[int, int]]:
    """The targets that a ball in Sweep cannot hit from its start, so that no sweep can finish."""
    routes = routes_of(maze)
    drain(routes.survey())
    start = cell_at(maze.row, maze.col)
    if maze.chars[start] != EMPTY:
        if trapped(maze, start, maze.drow, maze.dcol):
            return [place_of(cell) for cell in maze.targets]
        path = coast(maze, start, maze.drow, maze.dcol)
        start = next((cell for cell, _, _ in path if maze.chars[cell] == EMPTY), start)
    targets = maze.targets.items()
    return [place_of(cell) for cell, target in targets if routes.to_targets(target)[start] == FAR]
