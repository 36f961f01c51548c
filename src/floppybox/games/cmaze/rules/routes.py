"""Measures distances round a maze's walls, for a ball that is steered only in the open.

A set of cells is one integer with a bit for each cell, so a search moves its whole front in a few
shifts.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from floppybox.engine.thought import Thought, drain
from floppybox.games.cmaze.rules.ball import Flight, coast, fly, trapped
from floppybox.games.cmaze.rules.compass import STEERING
from floppybox.games.cmaze.rules.maze import EMPTY, STRIDE, Maze, Place, cell_at, place_of

FAR = 10_000  # the distance to what cannot be reached
STEPS = {key: drow * STRIDE + dcol for key, (drow, dcol) in STEERING.items()}  # added to a cell

_CELLS_BETWEEN_RESTS = 60
_MOST_FIELDS = 600


def members(bits: int) -> Iterator[int]:
    """Yield each member of a set of cells or targets, as a set of its own."""
    while bits:
        lowest = bits & -bits
        yield lowest
        bits ^= lowest


def keys_into_walls(maze: Maze, cell: int) -> list[str]:
    """Return the keys that would send the ball from a cell straight into an occupied one."""
    return [key for key, step in STEPS.items() if maze.chars[cell + step] != EMPTY]


def _shifted(cells: int, step: int) -> int:
    return cells << step if step > 0 else cells >> -step


class Field:
    """The fewest ticks from each cell to a goal, looked up as `field[cell]`.

    `within[t]` is the set of cells that need t ticks or fewer.
    """

    def __init__(self, within: list[int]) -> None:
        self.within = within

    def __getitem__(self, cell: int) -> int:
        bit = 1 << cell
        ticks = bisect_left(self.within, bit, key=bit.__and__)
        return ticks if ticks < len(self.within) else FAR


class Routes:
    """The flights and distances of one maze. Run `survey` before anything else."""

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
        while self._unsurveyed:
            start = self._unsurveyed.pop()
            for key in keys_into_walls(self.maze, start):
                flight = fly(self.maze, start, key)
                if flight:
                    self._note(flight)
            if len(self._unsurveyed) % _CELLS_BETWEEN_RESTS == 0:
                yield

    def _note(self, flight: Flight) -> None:
        """File a flight among the strikes if it hits, and among the shortcuts if it is one."""
        start = 1 << flight.start
        if flight.hits:
            self.strikes_from[flight.start].append(flight)
        for target in members(flight.hits):
            self.strikes[target].append(flight)
            self.launches[target] |= start
        if flight.landing != flight.start:
            reach = start
            for _ in range(flight.ticks):
                reach = self._grown(reach)
            if not reach & (1 << flight.landing):
                self._shortcuts[flight.landing - flight.start, flight.ticks] |= start

    def _grown(self, cells: int) -> int:
        """Return these cells and their empty neighbours."""
        cells |= cells << 1 | cells >> 1
        return (cells | cells << STRIDE | cells >> STRIDE) & self.open

    def _fronts(self, first: int, outwards: bool) -> Iterator[int]:
        """Yield the cells within 0, 1, 2... ticks of the first ones, from them or to them."""
        within = [first]
        # A front that has stopped growing can grow again while a shortcut is still in flight.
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
        """Yield the cells that a ball can reach from this one within 0, 1, 2... ticks."""
        return self._fronts(1 << cell, outwards=True)

    def to_cell(self, cell: int) -> Field:
        """Return the distances to one cell."""
        return self.field(1 << cell)

    def to_targets(self, targets: int) -> Field:
        """Return the distances to a cell from which one key hits any of these targets."""
        return self.field(self.launches_for(targets))

    def depths(self, cell: int, targets: int) -> dict[int, int]:
        """Count the columns from each target to the outermost one on this cell's side.

        A sweep that works inwards from that side leaves no stragglers to go back for. Targets that
        cannot be hit are left out.
        """
        listed = self.maze.targets.items()
        columns = {bit: at % STRIDE for at, bit in listed if bit & targets and self.strikes[bit]}
        ends = min(columns.values(), default=0), max(columns.values(), default=0)
        end = min(ends, key=lambda column: abs(column - cell % STRIDE))
        return {target: abs(column - end) for target, column in columns.items()}

    def launches_for(self, targets: int) -> int:
        """Return the cells from which one key hits any of these targets."""
        goal = 0
        for target, starts in self.launches.items():
            if target & targets:
                goal |= starts
        return goal


@lru_cache(maxsize=4)
def routes_of(maze: Maze) -> Routes:
    """Return a maze's routes, which all its players share."""
    return Routes(maze)


def traps(maze: Maze) -> list[Place]:
    """Find the cells from which, in Sweep, some key sends the ball into a wall for good."""
    found = []
    for cell, char in enumerate(maze.chars):
        if char == EMPTY:
            keys = keys_into_walls(maze, cell)
            if any(trapped(maze, cell, *STEERING[key]) for key in keys):
                found.append(place_of(cell))
    return found


def out_of_reach(maze: Maze) -> list[Place]:
    """Find the targets that a ball in Sweep cannot hit from its start."""
    routes = routes_of(maze)
    drain(routes.survey())
    start = cell_at(maze.row, maze.col)
    if maze.chars[start] != EMPTY:
        if trapped(maze, start, maze.drow, maze.dcol):
            return [place_of(cell) for cell in maze.targets]
        path = coast(maze, start, maze.drow, maze.dcol)
        start = next((cell for cell, _, _ in path if maze.chars[cell] == EMPTY), start)
    *_, reached = routes.spread(start)
    targets = maze.targets.items()
    return [place_of(cell) for cell, target in targets if not routes.launches[target] & reached]
