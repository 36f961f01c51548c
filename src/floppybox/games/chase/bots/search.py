"""Searches for the cheapest way on from a position: to a clear field, or to a teleport.

`docs/strength/chase.md` describes the search and gives its strength.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import accumulate
from operator import itemgetter
from typing import NamedTuple

from floppybox.engine.thought import Thought
from floppybox.games.chase.bots.costs import HOPELESS, Costs
from floppybox.games.chase.rules import field, safety
from floppybox.games.chase.rules.field import AROUND, CELLS, STEPS, WIDTH, Cell, Cells, advance
from floppybox.games.chase.rules.rules import BOMB, TELEPORT
from floppybox.games.chase.rules.state import State

# How a line of play ranks among those of its length. Lower is better.
_PER_BOMB = 500
_PER_ROBOT = 5
_PER_DOOMED_ROBOT = -4

_PATIENCE = WIDTH  # turns without progress: time for any robot to cross the field
_BUDGET = 60_000
_LINES_PER_PAUSE = 40
_SORTED_PER_PAUSE = 500

# Rank, moves so far, man, robots, holes and bombs spent. A plain tuple is much faster to make.
Line = tuple[int, str, Cell, Cells, Cells, int]
Trouble = Callable[[Cells, Cells, float, float], float]  # as `Costs.trouble`


class Plan(NamedTuple):
    """Some moves, and what they cost."""

    cost: float
    moves: str  # one character each. They end in a teleport, or else clear the field


NO_PLAN = Plan(math.inf, "")

_CELL = itemgetter(1)  # of a step
_BESIDE = {
    cell: field.pack(to for move, to in STEPS[cell].items() if move in "2468") for cell in CELLS
}


@cache
def _beyond(slope: int, level: int, side: int) -> Cells:
    """Return the diagonal x + slope * y = level, and all to its right (side 1) or left (-1)."""
    cells = 0
    for y, row in enumerate(field.ROWS):
        x = level - slope * y
        if side < 0:
            x += 1
        first = field.cell_at(min(max(x, 0), WIDTH), y)
        right = row >> first << first
        cells |= right if side > 0 else row ^ right
    return cells


def _shadow(man: Cell, hole: Cell) -> Cells:
    """Return the wedge of cells whose robots fall into a hole beside the standing man."""
    (man_x, man_y), (x, y) = field.spot_of(man), field.spot_of(hole)
    dx, dy = x - man_x, y - man_y
    return _beyond(1, x + y, dx + dy) & _beyond(-1, x - y, dx - dy)


@lru_cache(8192)
def _shadows(man: Cell, holes: Cells) -> Cells:
    return sum(_shadow(man, hole) for hole in field.unpack(holes))


class Search:
    """A beam search from one position. `best` is the cheapest plan so far.

    It may spend a bomb for each of `prices`, and may teleport only if it is given `trouble`.
    """

    def __init__(self, state: State, prices: Sequence[float], trouble: Trouble | None) -> None:
        self.state = state
        self.best = NO_PLAN
        self.positions = 0
        self._trouble = trouble
        # Both by the number of bombs spent.
        self._next_price = [*prices, HOPELESS]
        self._paid = [0.0, *accumulate(prices), math.inf]

    def run(self, widths: Iterable[int]) -> Thought[Plan]:
        """Follow ever more lines at once, until a plan costs nothing or the widths run out."""
        for width in widths:
            yield from self._beam(width)
            if not self.best.cost:
                break
        return self.best

    def _beam(self, width: int) -> Thought[None]:
        state = self.state
        lines: list[Line] = [(0, "", state.man, state.robots, state.holes, 0)]
        fewest, idle = state.robots_left, 0
        while lines and idle < _PATIENCE and self.positions < _BUDGET:
            onward: list[Line] = []
            tried: dict[tuple[Cells, Cells], set[Cell]] = {}
            for first in range(0, len(lines), _LINES_PER_PAUSE):
                for line in lines[first : first + _LINES_PER_PAUSE]:
                    self._extend(line, tried, onward)
                yield
            lines = yield from self._narrow(onward, width)
            left = min((line[3].bit_count() for line in lines), default=fewest)
            if left < fewest:
                fewest, idle = left, 0
            else:
                idle += 1

    def _extend(
        self, line: Line, tried: dict[tuple[Cells, Cells], set[Cell]], onward: list[Line]
    ) -> None:
        """Add each line that is one safe move longer, and note any that ends well.

        Far robots move alike wherever the man steps, so many lines differ only in his cell.
        `tried` has the cells that such lines have stepped to already.
        """
        _, moves, man, robots, holes, spent = line
        fresh: set[Cell] = set()
        cells = tried.setdefault((robots, holes), fresh)  # one look-up: these keys are slow to hash
        if cells is fresh and self._trouble:
            self._offer_teleport(line, self._trouble)
        steps = [step for step in field.safe_steps(man, robots, holes) if step[1] not in cells]
        cells.update(map(_CELL, steps))
        self._follow(moves, steps, robots, holes, spent, onward)
        if self._paid[spent + 1] < self.best.cost:
            near = robots & AROUND[man]
            if near:
                self._follow(moves, [(BOMB, man)], robots ^ near, holes, spent + 1, onward)

    def _follow(
        self,
        moves: str,
        steps: list[tuple[str, Cell]],
        robots: Cells,
        holes: Cells,
        spent: int,
        onward: list[Line],
    ) -> None:
        self.positions += len(steps)
        for move, cell in steps:
            left, pits = advance(cell, robots, holes)
            if not left:
                self._offer(self._paid[spent], moves + move)
                continue
            rank = _PER_BOMB * spent + _PER_ROBOT * left.bit_count()
            shelter = pits & _BESIDE[cell]
            if shelter:
                rank += _PER_DOOMED_ROBOT * (left & _shadows(cell, shelter)).bit_count()
            onward.append((rank, moves + move, cell, left, pits, spent))

    def _offer(self, cost: float, moves: str) -> None:
        if cost < self.best.cost:
            self.best = Plan(cost, moves)

    def _offer_teleport(self, line: Line, trouble: Trouble) -> None:
        _, moves, _, robots, holes, spent = line
        risk = safety.teleport_risk(robots, holes)
        cost = self._paid[spent] + (-math.log1p(-risk) if risk < 1 else HOPELESS)
        if cost < self.best.cost:
            cost += trouble(robots, holes, risk, self._next_price[spent])
            self._offer(cost, moves + TELEPORT)

    def _narrow(self, lines: list[Line], width: int) -> Thought[list[Line]]:
        """Keep the best line to each of the best positions that could still beat the plan."""
        kept: dict[tuple[Cell, Cells, Cells], Line] = {}
        lines.sort(key=itemgetter(0))
        for count, line in enumerate(lines, 1):
            if self._paid[line[5]] < self.best.cost:
                kept.setdefault(line[2:5], line)
                if len(kept) == width:
                    break
            if count % _SORTED_PER_PAUSE == 0:
                yield
        return list(kept.values())


def priced_search(state: State, income: int, costs: Costs) -> Search:
    """Set up a player's search, for a game that brings `income` bombs a round."""
    return Search(state, costs.bomb_prices(state, income), costs.trouble)
