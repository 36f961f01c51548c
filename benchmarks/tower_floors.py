"""Checks that every floor of many runs of the Tower can be cleared, and times the dealing.

python -m benchmarks.tower_floors [--runs 1000]

The expert plays each run through the public API. A floor passes only if it is cleared with no
gadget, and if standing still from its start is fatal.
"""

import argparse
import statistics
import sys
import time
from collections import defaultdict

import floppybox


def climb(seed, deal_seconds):
    """Play one run, and return the floors that fail."""
    bot = floppybox.bot("tower", "expert", seed=seed)
    start = time.process_time()
    game = floppybox.new("tower", seed=seed)
    failed = []
    while True:
        floor = game.result()["floor"]
        deal_seconds[floor].append(time.process_time() - start)
        standing = game.copy()
        standing.play("L")
        gadgets = game.position()["gadgets"]
        while not (game.over or game.state.offer):
            game.play(bot.choose(game))
        if game.state.dead or game.position()["gadgets"] != gadgets or not standing.state.dead:
            failed.append(floor)
        if game.over:
            return failed
        move = bot.choose(game)
        start = time.process_time()
        game.play(move)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=1000)
    runs = parser.parse_args().runs
    deal_seconds = defaultdict(list)
    failures = [(seed, floor) for seed in range(runs) for floor in climb(seed, deal_seconds)]
    for floor, seconds in deal_seconds.items():
        median, longest = 1000 * statistics.median(seconds), 1000 * max(seconds)
        print(f"floor {floor}: dealt in {median:.0f} ms at the median, {longest:.0f} ms at most")
    floors = sum(map(len, deal_seconds.values()))
    print(f"{floors - len(failures):,} of {floors:,} floors pass; failures: {failures}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
