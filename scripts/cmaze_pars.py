"""Set each bundled maze's Sweep par: the median score of the `normal` computer player.

Run it after changing a maze or that player: python scripts/cmaze_pars.py
"""

import json
from pathlib import Path
from statistics import median_low

import floppybox
from floppybox.games.cmaze import data
from floppybox.games.cmaze.rules import bundled

GAMES = 41
INDEX = Path(data.__file__).parent / "mazes.json"


def score(maze, level, seed):
    game = floppybox.new("cmaze", seed=seed, maze=maze, mode="sweep")
    player = floppybox.bot("cmaze", level, seed=seed)
    while not game.over:
        game.play(player.choose(game))
    return game.result()["score"]


def par(maze):
    return median_low(score(maze, "normal", seed) for seed in range(GAMES))


def main():
    entries = []
    for entry in bundled.by_name().values():
        entries.append(entry._replace(par=par(entry.name))._asdict())
        print(f"{entry.name:10} par {entries[-1]['par']}", flush=True)
    INDEX.write_text(json.dumps(entries, indent=2) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
