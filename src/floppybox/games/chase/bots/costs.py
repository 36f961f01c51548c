"""Prices a bomb, and the trouble that a teleport leaves.

`scripts/train_chase.py` learns both.

A cost is the negative log of the share that is kept of the points still to come. So costs add up,
and 0.01 is about one chance in a hundred of losing the game.
"""

import json
from functools import cache
from importlib import resources
from math import exp, log, log1p, tanh
from operator import mul
from typing import NamedTuple

from floppybox.games.chase.rules.field import Cells, reach
from floppybox.games.chase.rules.state import State

HOPELESS = 100.0

# With more than one bomb a round: the price of the last bomb, and how fast a stock cheapens it.
_LAST_BOMB_PRICE = {2: 0.12, 3: 0.04, 4: 0.008, 5: 0.004}
_PLENTY = 0.35

_DEAREST = 0.5  # a bomb at this price is as good as none
_CHEAPEST = 0.01  # the network has seen few that are cheaper


class Costs(NamedTuple):
    """The learned table of bomb prices, and the weights of the small network."""

    prices: list[list[float]]  # with one bomb a round, by round and stock; the last go on for ever
    units: list[list[float]]  # each hidden unit's weights for the inputs, then for its output

    def bomb_prices(self, state: State, income: int) -> list[float]:
        """Return the price of each bomb that this round could use, in the order of spending."""
        stocks = range(state.bombs, 0, -1)[: state.robots_left]
        if income > 1:
            return [_LAST_BOMB_PRICE[income] * (2 / (stock + 1)) ** _PLENTY for stock in stocks]
        row = self.prices[min(state.round, len(self.prices)) - 1]
        return [row[min(stock, len(row)) - 1] for stock in stocks]

    def trouble(self, robots: Cells, holes: Cells, risk: float, price: float) -> float:
        """Estimate what the rest of the round costs after a safe landing.

        `price` is that of the next bomb.
        """
        if needs_bomb(robots, holes):
            return price
        seen = inputs(robots, holes, risk, price)
        total = 0.0
        for unit in self.units:
            total += unit[-1] * tanh(sum(map(mul, unit, seen)))
        return exp(total)


def needs_bomb(robots: Cells, holes: Cells) -> bool:
    """Return whether one robot is left on a bare field, with nothing to run into."""
    return not holes and robots.bit_count() == 1


def inputs(robots: Cells, holes: Cells, risk: float, price: float) -> tuple[float, ...]:
    """Return the numbers that the network sees.

    The amount of ground near the robots, or near the holes, tells it how widely they are spread.
    """
    near_robots = reach(reach(reach(robots)))
    return (
        1.0,
        log(robots.bit_count()),
        log1p(holes.bit_count()),
        risk,
        log(min(max(price, _CHEAPEST), _DEAREST)),
        near_robots.bit_count() / 1000,
        reach(reach(holes)).bit_count() / 1000,
        log1p((holes & ~near_robots).bit_count()),
    )


@cache
def learned() -> Costs:
    """Load the costs that were learned."""
    file = resources.files("floppybox.games.chase") / "data" / "costs.json"
    return Costs(**json.loads(file.read_bytes()))
