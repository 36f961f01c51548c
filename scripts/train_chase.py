"""Remake the costs by which the Chase players plan. It needs numpy (the `dev` extra).

    python scripts/train_chase.py [--out FILE]

Starting from flat costs, each pass learns the trouble that a teleport leaves, and then prices the
bombs. Its deals come from no game's seed.
"""

import argparse
import itertools
import json
import math
import time
from pathlib import Path

import numpy as np

from floppybox.engine.chance import Chance
from floppybox.engine.thought import drain
from floppybox.games.chase.bots import costs as model
from floppybox.games.chase.bots.costs import HOPELESS, Costs
from floppybox.games.chase.bots.search import priced_search
from floppybox.games.chase.rules import field, rules, safety
from floppybox.games.chase.rules.state import ROBOTS_PER_ROUND

COSTS = Path(model.__file__).parent.parent / "data" / "costs.json"
FLAT = Costs(prices=[[0.1]], units=[[1, 0, 0, 0, 0, 0, 0, 0, -3]])
PASSES = ((100, 10), (1000, 60))  # games to learn from, and deals for each round
WIDTHS = (10, 100)  # the expert's last width takes most of the time, and changes the costs little

INCOMES = (1, 1, 1, 1, 1, 1, 2, 3)  # in turn, so that the network meets cheap bombs too
UNLIKELY = 0.03  # a game is dropped when its chance of having got so far is less
UNITS = 8
STEPS = 6000
BATCH = 512
RATE = 0.02
DECAY = 1e-5

# Pricing looks no further than these. Near them a bomb seems too cheap, so less is kept.
HORIZON, KEPT_ROUNDS = 42, 30
RICHEST, KEPT_STOCK = 12, 10
DIGITS = 4


def plan(state, income, costs):
    return drain(priced_search(state, income, costs).run(WIDTHS))


def land_safely(state, chance):
    deadly = field.reach(state.robots) | state.holes
    while deadly & field.BIT[cell := chance.pick(field.CELLS)]:
        pass
    return rules.teleport(state, cell)


def teleports(name, income, costs):
    """For each teleport of a game in which all land safely: the inputs, and what the rest cost."""
    alive, stock = 1, 0
    for number in range(1, HORIZON + 1):
        chance = Chance(f"{name}, round {number}")
        state, seen = rules.deal(number, stock + income, 0, chance), None
        while True:
            cost, moves = plan(state, income, costs) if state.robots else (0, "")
            if seen:
                yield seen, cost
            for move in moves.removesuffix(rules.TELEPORT):
                state = rules.turn(state, move)
            if not state.robots:
                break
            risk = safety.teleport_risk(state.robots, state.holes)
            alive *= 1 - risk
            if alive < UNLIKELY:
                return
            price = next(iter(costs.bomb_prices(state, income)), HOPELESS)
            plain = model.needs_bomb(state.robots, state.holes)
            seen = None if plain else model.inputs(state.robots, state.holes, risk, price)
            state = land_safely(state, chance)
        stock = state.bombs


def fit(examples):
    """Hidden units that foretell the share that is kept, exp(-cost), by Adam on squared error."""
    inputs, paid = map(np.array, zip(*examples, strict=True))
    kept, middle, spread = np.exp(-paid), inputs.mean(0), inputs.std(0)
    middle[0], spread[0] = 0, 1  # the first input is the constant
    inputs = (inputs - middle) / spread
    random = np.random.default_rng(1988)
    units = random.normal(0, 0.2, (UNITS, len(middle) + 1))
    units[0] = FLAT.units[0]
    mean, square = np.zeros((2, *units.shape))
    for rate in np.linspace(RATE, 0, STEPS):
        batch = random.integers(len(kept), size=BATCH)
        hidden = np.tanh(inputs[batch] @ units[:, :-1].T)
        cost = np.exp(hidden @ units[:, -1])
        # The true slope has a factor `cost`, under which the cheap cases would hardly be learned.
        error = (kept[batch] - np.exp(-cost)) * np.exp(-cost) * cost / (cost + 0.03) / BATCH
        back = error[:, None] * units[:, -1] * (1 - hidden**2)
        slope = np.c_[back.T @ inputs[batch], error @ hidden] + DECAY * units
        mean += 0.1 * (slope - mean)
        square += 0.01 * (slope**2 - square)
        units -= rate * mean / (np.sqrt(square) + 1e-8)
    units[:, :-1] /= spread
    units[:, 0] -= units[:, :-1] @ middle
    return units.round(DIGITS).tolist()


def price_bombs(units, deals):
    """Work back from the horizon. A bomb's price is the share of later points that goes with it."""
    table, to_come = [], np.zeros(RICHEST + 1)  # from the next round on, by bombs left over
    for number in range(HORIZON, 0, -1):
        most = min(number, RICHEST)
        half = ROBOTS_PER_ROUND * number / 2  # about half a round's points come before its risks
        stakes = half + to_come[: most + 1]
        prices = np.diff(np.log(stakes)).clip(10**-DIGITS).round(DIGITS).tolist()
        table.insert(0, prices)
        costs, kept = Costs([prices], units), np.ones((deals, most))
        for deal in range(deals):
            state = rules.deal(number, 0, 0, Chance(f"pricing round {number}, deal {deal}"))
            for stock in range(1, most + 1):
                if not (cost := plan(state._replace(bombs=stock), 1, costs).cost):
                    break
                kept[deal, stock - 1] = math.exp(-cost)
        to_come = half + stakes[1:] * kept.mean(0)
        to_come = np.append(to_come, to_come[-1])
    return table[:KEPT_ROUNDS]


def train():
    costs = FLAT
    for number, (games, deals) in enumerate(PASSES, 1):
        examples = [
            example
            for game, income in zip(range(games), itertools.cycle(INCOMES))
            for example in teleports(f"pass {number}, game {game}", income, costs)
        ]
        units = fit(examples)
        costs = Costs(price_bombs(units, deals), units)
        print(f"pass {number}: {len(examples):,} teleports, {time.process_time():.0f} s")
    return costs._replace(prices=[row[:KEPT_STOCK] for row in costs.prices])


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--out", type=Path, default=COSTS, help="the file for the costs")
    out = parser.parse_args(argv).out
    text = json.dumps(train()._asdict(), separators=(",", ":"))
    out.write_text(text.replace("],", "],\n") + "\n")


if __name__ == "__main__":
    main()
