"""Measures how far careless and careful players get in the Tower.

python -m benchmarks.tower_strength [--runs 200] [--players greedy,expert]
"""

import argparse
import statistics
import time

import floppybox
from floppybox.engine.thought import Thought
from floppybox.games.chase.tower.bots.levels import Easy, Expert, Normal
from floppybox.games.chase.tower.rules.robots import safe_sequels
from floppybox.games.chase.tower.rules.state import State

FIRST_SEED = 1_000_000


class SafeStep(Easy):
    """Takes any safe step, and a gadget only when it has none."""

    def _on_a_floor(self, state: State) -> Thought[str]:
        safe = [move for move, _ in safe_sequels(state.layout)]
        if safe:
            return self.chance.pick(safe)
        return (yield from super()._on_a_floor(state))


class TwoTurns(Easy):
    turns = 2


class FiveTurns(Easy):
    turns = 5


PLAYERS = {
    "safe": SafeStep,
    "greedy": Easy,
    "2": TwoTurns,
    "3": Normal,
    "5": FiveTurns,
    "expert": Expert,
}


def run(player, seed):
    game = floppybox.new("tower", seed=seed)
    bot = player(seed)
    while not game.over:
        game.play(bot.choose(game))
    return game.result() | {"moves": len(game.history)}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--players", default=",".join(PLAYERS))
    given = parser.parse_args()
    names = given.players.split(",")
    if given.runs < 1 or not set(names) <= set(PLAYERS):
        parser.error(f"give at least one run, and players among {', '.join(PLAYERS)}")
    start = time.process_time()
    # All the players take one seed in turn, so that its floors are dealt only once.
    seeds = range(FIRST_SEED, FIRST_SEED + given.runs)
    by_seed = [[run(PLAYERS[name], seed) for name in names] for seed in seeds]
    print(f"{'player':8}{'won':>8}{'floor':>8}{'score':>8}{'moves':>8}")
    for name, results in zip(names, zip(*by_seed, strict=True), strict=True):
        won, *means = (
            statistics.fmean(result[key] for result in results)
            for key in ("won", "floor", "score", "moves")
        )
        print(f"{name:8}{won:8.1%}" + "".join(f"{mean:8.1f}" for mean in means))
    print(f"{given.runs} runs each, in {time.process_time() - start:.0f} s")


if __name__ == "__main__":
    main()
