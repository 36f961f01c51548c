"""Measures Alibi's computer players against each other, and whether its seats are fair.

python -m benchmarks.alibi_players [GAMES]

A shared win is split between its winners.
"""

import sys
from collections import Counter
from collections.abc import Sequence

import floppybox

FIRST_SEED = 1_000_000
SEAT_COUNTS = (2, 3, 4)
PAIRS = (("random", "easy"), ("easy", "random"), ("normal", "easy"), ("expert", "normal"))


def play(seed: int, levels: Sequence[str]) -> tuple[list[float], int]:
    """Play one game, and return each seat's share of the win and the number of turns."""
    game = floppybox.new("alibi", seed=seed, players=len(levels))
    bots = [floppybox.bot("alibi", level, seed=4 * seed + n) for n, level in enumerate(levels)]
    while not game.over:
        game.play(bots[game.seat].choose(game))
    winners = game.result()["winners"]
    shares = [1 / len(winners) if seat in winners else 0 for seat in range(game.seats)]
    return shares, len(game.history)


def main(games: int) -> None:
    totals: Counter[object] = Counter()
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        for seats in SEAT_COUNTS:
            shares, turns = play(seed, ["normal"] * seats)
            totals["turns", seats] += turns
            for seat, share in enumerate(shares):
                totals[seat, seats] += share
            for level, rivals in PAIRS:
                levels = [rivals] * seats
                levels[seed % seats] = level
                totals[level, seats] += play(seed, levels)[0][seed % seats]
    print("| Level | Against | Two seats | Three seats | Four seats |")
    print("| --- | --- | --- | --- | --- |")
    for level, rivals in PAIRS:
        rates = " | ".join(f"{totals[level, seats] / games:.0%}" for seats in SEAT_COUNTS)
        print(f"| `{level}` | `{rivals}` | {rates} |")
    print("\n| Seats | Wins by seat, all `normal` | Turns in a game |\n| --- | --- | --- |")
    for seats in SEAT_COUNTS:
        rates = ", ".join(f"{totals[seat, seats] / games:.0%}" for seat in range(seats))
        print(f"| {seats} | {rates} | {totals['turns', seats] / games:.0f} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
