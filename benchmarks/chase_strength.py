"""A Chase player's strength, with the luck of its teleports taken out.

    python -m benchmarks.chase_strength [--level expert] [--bombs 1] [--games 100]

A fatal teleport is taken again until it lands safely, and each point counts by the chance of having
lived to score it. That has the same mean as the real score, and far less spread. Up to its first
fatal teleport, each game is the one that `floppybox simulate` plays with that seed.
"""

import argparse
import random
import statistics
from typing import NamedTuple

import floppybox
from floppybox.engine.bots import LEVELS
from floppybox.games.chase.rules.rules import TELEPORT
from floppybox.games.chase.rules.safety import teleport_risk

FIRST_SEED = 1_000_000
UNLIKELY = 0.15  # below this weight, half the games are dropped and the rest count double


class Outcome(NamedTuple):
    real_score: int
    real_win: bool
    weighted_score: float
    weighted_win: float


def play(seed, level, bombs):
    game = real = floppybox.new("chase", seed=seed, bombs=bombs)
    bot, luck = floppybox.bot("chase", level, seed=seed), random.Random(seed)
    weight, points = 1.0, 0.0
    while weight and not game.over:
        before, move = game.state, bot.choose(game)
        if move == TELEPORT:
            weight *= 1 - teleport_risk(before.robots, before.holes)
            position = game.position()
        game.play(move)
        while move == TELEPORT and weight and game.state.dead:
            game = floppybox.new("chase", seed=luck.getrandbits(62), position=position, bombs=bombs)
            game.play(move)
        points += weight * (game.state.score - before.score)
        if real.over and weight < UNLIKELY:
            weight *= luck.choice((0, 2))
    return Outcome(real.state.score, real.state.cleared, points, weight * game.state.cleared)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--level", choices=LEVELS, default="expert")
    parser.add_argument("--bombs", type=int, choices=range(1, 6), default=1)
    parser.add_argument("--games", type=int, default=100)
    given = parser.parse_args()
    if given.games < 2:
        parser.error("an interval takes at least two games")
    outcomes = [play(FIRST_SEED + n, given.level, given.bombs) for n in range(given.games)]
    for name, values in zip(Outcome._fields, zip(*outcomes, strict=True), strict=True):
        margin = 1.96 * statistics.stdev(values) / len(values) ** 0.5
        print(f"{name.replace('_', ' '):16}{statistics.fmean(values):12,.4f} ± {margin:,.4f}")


if __name__ == "__main__":
    main()
