"""Every level can move, and say why, wherever the man stands."""

import random
from itertools import product

import pytest

import floppybox
from floppybox.games.chase.bots.levels import BOTS
from floppybox.games.chase.rules.field import HEIGHT, WIDTH
from floppybox.games.chase.rules.levels import ROUNDS

_CELLS = list(product(range(WIDTH), range(HEIGHT)))
_CORNERS_EDGES_AND_MIDDLE = list(product((0, 20, WIDTH - 1), (0, 8, HEIGHT - 1)))


def positions(luck, man):
    """In the open, in a crowd, hemmed in by robots or by holes, and with one robot left."""
    near = [cell for cell in _CELLS if max(abs(cell[0] - man[0]), abs(cell[1] - man[1])) == 1]
    far = [cell for cell in _CELLS if cell != man and cell not in near]
    luck.shuffle(far)
    fields = [
        (far[:6], far[6:9]),
        (far[:150], far[150:200]),
        (near, []),
        (far[:3], near),
        (near[:1], near[1:]),
        (far[:1], []),
    ]
    for robots, holes in fields:
        yield {
            "man": list(man),
            "robots": [list(cell) for cell in robots],
            "holes": [list(cell) for cell in holes],
            "round": luck.choice([1, ROUNDS]),
            "bombs": luck.choice([0, 1, 5]),
            "score": 0,
        }


@pytest.mark.parametrize("options", [{}, {"puzzle": "easy"}], ids=["game", "puzzle"])
@pytest.mark.parametrize("level", BOTS)
@pytest.mark.slow
def test_a_level_makes_a_legal_move_from_any_position(level, options):
    luck, bot = random.Random(1), floppybox.bot("chase", level, seed=1)
    for man in _CORNERS_EDGES_AND_MIDDLE:
        for position in positions(luck, man):
            game = floppybox.new("chase", seed=1, position=position, **options)
            assert game.position(seat=0) == game.position()
            move = bot.choose(game)
            assert move in game.moves()
            assert bot.explain(game, move) or level == "random"
