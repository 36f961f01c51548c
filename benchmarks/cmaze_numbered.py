"""CMAZE's numbered mazes: that each is fair, how different players score, and a contact sheet.

python -m benchmarks.cmaze_numbered fair [COUNT]
python -m benchmarks.cmaze_numbered players [COUNT]
python -m benchmarks.cmaze_numbered sheet FILE.png [FIRST]
"""

import sys
import time
from collections import Counter
from statistics import mean, median, stdev

import floppybox
from floppybox.engine.chance import Chance
from floppybox.engine.medals import Medal
from floppybox.games.cmaze.bots import levels
from floppybox.games.cmaze.rules import numbered, par, scoring
from floppybox.games.cmaze.rules.compass import STEERING
from floppybox.games.cmaze.rules.maze import place_of
from floppybox.games.cmaze.rules.rules import Cmaze
from floppybox.games.cmaze.screens import picture_board
from floppybox.games.cmaze.screens.steering import Steering
from floppybox.ui.geometry import Box, Viewport
from floppybox.ui.picture import Picture
from floppybox.ui.theme import theme_for

REACTION = 4  # ticks from a hit to the next tap: a third of a second at the normal speed
SHEET_COLUMNS, SHEET_ROWS = 5, 20
TILE = 400, 180


def explore(number):
    """Try every key in every empty cell that the ball can reach, by the rules' own `play`.

    Return the cells of the targets that were hit. Raise if the ball is ever caught in a wall.
    """
    rules = Cmaze({"number": number})
    chance = Chance(0)
    start = rules.start(chance)
    waiting, reached, hit = [start], {start.cell}, set()
    while waiting:
        origin = waiting.pop()._replace(dark=0, moves_used=0)
        for key in STEERING:
            state = rules.play(origin, key, chance)
            while not rules.steerable(state):
                assert not rules.over(state), f"maze {number} traps the ball"
                hit.add(state.cell)
                state = rules.play(state, key, chance)
            if state.cell not in reached:
                reached.add(state.cell)
                waiting.append(state)
    return hit & set(rules.maze.targets)


def check(number):
    """Raise unless a maze is as the rules promise."""
    maze, colours = numbered.deal(number)
    assert 14 <= len(maze.targets) <= 26, number
    assert explore(number) == set(maze.targets), number
    counts = Counter(colours.values())
    assert len(counts) == 3 and max(counts.values()) - min(counts.values()) <= 1, number
    pieces = {(row, col): char for row, col, char in maze.pieces()}
    mirrored = {(row, 80 - col): char for (row, col), char in pieces.items()}
    turned = {(20 - row, 80 - col): char for (row, col), char in pieces.items()}
    assert pieces in (mirrored, turned), number


def fair(count="1000"):
    seconds, mazes = [], set()
    for number in range(1, int(count) + 1):
        start = time.process_time()
        mazes.add(numbered.deal(number).maze)
        seconds.append(time.process_time() - start)
        check(number)
    print(f"{count} mazes, {len(mazes)} different: every $ is in reach, and there is no trap.")
    print(f"To make one: median {median(seconds) * 1000:.0f} ms, most {max(seconds) * 1000:.0f} ms")


class Nearest(levels.Normal):
    """The normal player, taking no notice of the colours."""

    def wanted(self, rules, state):
        return rules.lit(state)


def by_bot(kind):
    def play(game):
        player = kind(game.seed)
        while not game.over:
            game.play(player.choose(game))

    return play


def by_tapping(follows_colour):
    """Return a player who taps the nearest $, through the same steering as a person's finger."""

    def play(game):
        rules = game.rules
        steering = Steering(rules)
        idle = 0
        while not game.over:
            state = game.state
            idle = 0 if steering.goal else idle + 1
            if idle > REACTION and rules.steerable(state):
                wanted = rules.best_targets(state) if follows_colour else rules.lit(state)
                steering.head_for(place_of(levels.nearest(rules.maze, state, wanted)))
            game.play(steering.next_move(state, None))
            steering.moved(state, game.state)

    return play


PLAYERS = {
    "`random`": by_bot(levels.Random),
    "`easy`": by_bot(levels.Easy),
    "Taps the nearest `$`": by_tapping(follows_colour=False),
    "Steers for the nearest `$`": by_bot(Nearest),
    "Taps the run's colour": by_tapping(follows_colour=True),
    "`normal`": by_bot(levels.Normal),
    "`expert`": by_bot(levels.Expert),
}


def players(count="50"):
    scores = {name: [] for name in PLAYERS}
    medals = {name: [] for name in PLAYERS}
    seconds = []
    for number in range(1, int(count) + 1):
        numbered.deal(number)
        start = time.process_time()
        par.search(number).finish()
        seconds.append(time.process_time() - start)
        for name, play in PLAYERS.items():
            game = floppybox.new("cmaze", number=number, seed=1_000_000 + number)
            play(game)
            scores[name].append(game.state.score)
            medals[name].append(scoring.verdict(game).medal or 0)
    print("| Player | Score | Any medal | Silver or gold | Gold |")
    print("| --- | ---: | ---: | ---: | ---: |")
    for name in PLAYERS:
        margin = 1.96 * stdev(scores[name]) / len(scores[name]) ** 0.5
        rates = [f"{mean(won >= medal for won in medals[name]):.0%}" for medal in Medal]
        print(f"| {name} | {mean(scores[name]):.0f} ± {margin:.0f} | {' | '.join(rates)} |")
    print(f"To find par: median {median(seconds):.2f} s, most {max(seconds):.2f} s")


def sheet(path, first="1"):
    """Draw 100 mazes, as the window would paint them."""
    import pygame

    from floppybox.hosts.window.painter import Painter

    size = TILE[0] * SHEET_COLUMNS, TILE[1] * SHEET_ROWS
    p = Picture(Viewport(*size, "wide", 1), theme_for("default"))
    tiles = Box(0, 0, *size).tiles(SHEET_COLUMNS, SHEET_ROWS, 6)
    for number, tile in enumerate(tiles, int(first)):
        picture_board.whole(p, picture_board.Board.within(tile), *numbered.deal(number))
        p.text(tile.x + 10, tile.y + 16, str(number), 13)
    surface = pygame.Surface(size, depth=32)
    Painter().paint(surface, p)
    pygame.image.save(surface, path)


if __name__ == "__main__":
    commands = {"fair": fair, "players": players, "sheet": sheet}
    if len(sys.argv) < 2 or sys.argv[1] not in commands:
        sys.exit(__doc__)
    commands[sys.argv[1]](*sys.argv[2:])
