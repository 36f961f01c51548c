"""A beam search for the cheapest way on from a position: to a clear field, or to a teleport.

Costs are in risk, where 0.01 is about one chance in a hundred of losing the game.
`docs/strength/chase.md` describes the search and gives its strength.
"""

import math
from collections.abc import Iterable
from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple

from floppybox.engine.thought import Thought
from floppybox.games.chase.rules import field, safety
from floppybox.games.chase.rules.field import AROUND, CELLS, STEPS, WIDTH, Cell, Cells, advance
from floppybox.games.chase.rules.rules import BOMB, TELEPORT
from floppybox.games.chase.rules.state import State

# How a line of play ranks among those of its length, in robots. Lower is better.
_PER_BOMB = 100
_PER_DOOMED_ROBOT = -0.8
_PER_CELL_IN_REACH = 0.12
_LINES_PER_CELL = 4

# The trouble that is left after a safe landing.
_TROUBLE_PER_ROBOT = 0.005
_RELIEF_PER_HOLE = 0.93
_HOPELESS = 100.0

_PATIENCE = WIDTH  # turns without progress: time for any robot to cross the field
_BUDGET = 100_000
_LINES_PER_PAUSE = 40

# Rank, moves so far, man, robots, holes and bombs spent. A plain tuple is much faster to make.
Line = tuple[float, str, Cell, Cells, Cells, int]


class Plan(NamedTuple):
    cost: float
    moves: str  # one character each. They end in a teleport, or else clear the field


NO_PLAN = Plan(math.inf, "")

_BESIDE = {
    cell: field.pack(to for move, to in STEPS[cell].items() if move in "2468") for cell in CELLS
}


@cache
def _beyond(slope: int, level: int, side: int) -> Cells:
    """The diagonal on which x + slope * y is `level`, and all to its right (1) or left (-1)."""
    cells = 0
    for y, row in enumerate(field.ROWS):
        first = field.cell_at(min(max(level - slope * y + (side < 0), 0), WIDTH), y)
        right = row >> first << first
        cells |= right if side > 0 else row ^ right
    return cells


def _shadow(man: Cell, hole: Cell) -> Cells:
    """The wedge of cells whose robots fall into a hole right beside the man, if he stands."""
    (man_x, man_y), (x, y) = field.spot_of(man), field.spot_of(hole)
    dx, dy = x - man_x, y - man_y
    return _beyond(1, x + y, dx + dy) & _beyond(-1, x - y, dx - dy)


@lru_cache(8192)
def _shadows(man: Cell, holes: Cells) -> Cells:
    return sum(_shadow(man, hole) for hole in field.unpack(holes))


class Search:
    """The search from one position. `best` is the cheapest plan so far."""

    def __init__(self, state: State, bomb_price: float, *, teleport: bool = True) -> None:
        self.state = state
        self.bomb_price = bomb_price
        self.teleport = teleport
        self.best = NO_PLAN
        self.positions = 0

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
            for first in range(0, len(lines), _LINES_PER_PAUSE):
                for line in lines[first : first + _LINES_PER_PAUSE]:
                    self._extend(line, onward)
                yield
            lines = self._narrow(onward, width)
            left = min((line[3].bit_count() for line in lines), default=fewest)
            fewest, idle = (left, 0) if left < fewest else (fewest, idle + 1)

    def _extend(self, line: Line, onward: list[Line]) -> None:
        """Add each line that is one safe move longer, and note any that ends well."""
        _, moves, man, robots, holes, spent = line
        if self.teleport:
            self._offer_teleport(line)
        steps = field.safe_steps(man, robots, holes)
        self._follow(moves, steps, robots, holes, spent, onward)
        if spent < self.state.bombs and (near := robots & AROUND[man]):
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
                self._offer(spent * self.bomb_price, moves + move)
                continue
            rank = _crowding(left)
            if shelter := pits & _BESIDE[cell]:
                rank += _PER_DOOMED_ROBOT * (left & _shadows(cell, shelter)).bit_count()
            onward.append((rank + _PER_BOMB * spent, moves + move, cell, left, pits, spent))

    def _offer(self, cost: float, moves: str) -> None:
        if cost < self.best.cost:
            self.best = Plan(cost, moves)

    def _offer_teleport(self, line: Line) -> None:
        _, moves, _, robots, holes, spent = line
        count, paid = robots.bit_count(), spent * self.bomb_price
        trouble = _TROUBLE_PER_ROBOT * count * _RELIEF_PER_HOLE ** holes.bit_count()
        if count == 1 and not holes:  # Only a bomb can destroy a lone robot on a bare field.
            trouble += self.bomb_price if spent < self.state.bombs else _HOPELESS
        if paid + trouble < self.best.cost:
            risk = safety.teleport_risk(robots, holes)
            cost = trouble - math.log1p(-risk) if risk < 1 else _HOPELESS
            self._offer(paid + cost, moves + TELEPORT)

    def _narrow(self, lines: list[Line], width: int) -> list[Line]:
        """The best lines that could still beat the plan, kept varied in place and in bombs."""
        kept: list[Line] = []
        seen: set[tuple[Cell, Cells]] = set()
        at_cell: dict[tuple[Cell, int], int] = {}
        with_bombs: dict[int, int] = {}
        lines.sort(key=itemgetter(0))
        for line in lines:
            _, _, man, robots, _, spent = line
            peers = with_bombs.get(spent, 0)
            if 2 * peers >= width or spent * self.bomb_price >= self.best.cost:
                continue
            neighbours = at_cell.get((man, spent), 0)
            if neighbours < _LINES_PER_CELL and (man, robots) not in seen:
                seen.add((man, robots))
                with_bombs[spent], at_cell[man, spent] = peers + 1, neighbours + 1
                kept.append(line)
                if len(kept) == width:
                    break
        return kept


@lru_cache(1024)
def _crowding(robots: Cells) -> float:
    """Robots far from the man move alike wherever he steps, so the same crowd comes up often."""
    return robots.bit_count() + _PER_CELL_IN_REACH * field.reach(robots).bit_count()
