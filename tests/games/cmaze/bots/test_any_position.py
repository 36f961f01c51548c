"""Every level has a move, and a reason for it, wherever the rules let the ball be."""

import random
from itertools import product

import pytest

import floppybox
from floppybox.games.cmaze.bots.levels import BOTS
from floppybox.games.cmaze.rules import bundled, dta
from floppybox.games.cmaze.rules.maze import COLS, HEADINGS, ROWS, place_of
from floppybox.games.cmaze.rules.rules import MODES, SWEEP
from tests.games.cmaze import support
from tests.games.cmaze.rules.test_routes import BOXED, SNARE

MAZES = {
    "bundled": dta.write(bundled.by_name()["vault"].maze),
    "no target": support.dta("5,5,#"),
    "out of reach": support.dta(BOXED),
    "trap": support.dta(f"{SNARE} 3,3,$"),
    "corners": support.dta("2,2,$ 2,77,$ 17,2,$ 17,77,$ 17,76,#"),
}


def places(maze, luck):
    """The corners, the edges and the cells beside them; then inside walls and targets."""
    rows = (*ROWS[:2], luck.choice(ROWS), *ROWS[-2:])
    cols = (*COLS[:2], luck.choice(COLS), *COLS[-2:])
    pieces = [(row, col) for row, col, _ in maze.pieces()]
    targets = [place_of(cell) for cell in maze.targets]
    return [*product(rows, cols), *luck.choices(pieces, k=5), *targets[:2]]


@pytest.mark.parametrize("level", BOTS)
@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("name", MAZES)
def test_a_bot_plays_and_explains_from_any_legal_position(name, mode, level):
    luck, maze = random.Random(f"{name} {mode} {level}"), dta.read(MAZES[name]).maze
    targets, sweep = [list(place_of(cell)) for cell in maze.targets], mode == SWEEP
    for (row, col), left in product(places(maze, luck), (1, 2, maze.ticks)):
        position = {
            "maze": MAZES[name],
            "row": row,
            "col": col,
            "drow": luck.choice(HEADINGS),
            "dcol": luck.choice(HEADINGS),
            "score": 0,
            "moves_used": maze.ticks - left,
            "randomness": 1 if sweep else luck.randint(0, 10),
            "dark": luck.sample(targets, luck.randrange(len(targets))) if sweep and targets else [],
        }
        game = floppybox.new("cmaze", seed=luck.randrange(99), mode=mode, position=position)
        player = floppybox.bot("cmaze", level, seed=1)
        for _ in range(min(left, 3)):
            move = player.choose(game)
            assert player.explain(game, move), position
            game.play(move)
        assert game.state.moves_used == maze.ticks - left + min(left, 3), position
