import random
from functools import cache
from itertools import pairwise

import pytest

import floppybox
from floppybox.engine.bots import LEVELS
from floppybox.engine.thought import drain
from floppybox.games.cmaze.rules import routes
from floppybox.games.cmaze.rules.compass import STEERING
from floppybox.games.cmaze.rules.maze import MAZE_COLS, MAZE_ROWS
from tests.games.cmaze.rules.test_routes import BOXED, SNARE
from tests.games.cmaze.support import finish, game_on
from tests.support import original


@pytest.mark.parametrize(("mode", "needed"), [("classic", 499), ("sweep", 95)])
def test_the_expert_meets_the_mark_on_the_authors_maze(mode, needed):
    game = floppybox.new("cmaze", seed=5, maze=original("CMAZE.DTA"), mode=mode)
    assert finish(game, "expert").state.score >= needed


def best_possible(targets, start, ticks):
    """The classic optimum by another road: hop from target to target, since walls stop nothing."""

    @cache
    def best(here, left):
        gaps = ((to, max(abs(to[0] - here[0]), abs(to[1] - here[1])) or 2) for to in targets)
        return max((1 + best(to, left - gap) for to, gap in gaps if gap <= left), default=0)

    return best(start, ticks)


@pytest.mark.parametrize("seed", range(6))
def test_the_classic_expert_plays_perfectly(seed):
    luck = random.Random(seed)
    targets = {(luck.randint(2, 17), luck.randint(2, 77)) for _ in range(8)}
    if seed % 2:
        targets |= {(2, 76), (3, 77)}  # a pair scores in every tick, if there is time to get there
    moves = (30, 60, 61, 120, 250, 251)[seed]
    cells = " ".join(f"{row},{col},$" for row, col in targets) + " " + SNARE
    game = finish(game_on(cells, moves=moves, randomness=5), "expert")
    assert game.state.score == best_possible(tuple(targets), (10, 40), moves - 1)


@pytest.mark.parametrize("maze", ["billiard", "hedges"])
def test_each_level_beats_the_one_below(maze):
    games = [floppybox.new("cmaze", seed=2, maze=maze, mode="sweep") for _ in LEVELS]
    scores = [finish(game, level).state.score for game, level in zip(games, LEVELS, strict=True)]
    assert all(lower < higher for lower, higher in pairwise(scores))


@pytest.mark.parametrize("level", LEVELS[:-1])
@pytest.mark.parametrize("mode", ["classic", "sweep"])
def test_the_lower_levels_press_one_key_in_four_ticks_at_most(level, mode):
    history = finish(floppybox.new("cmaze", seed=4, mode=mode), level).history
    pressed = [tick for tick, move in enumerate(history) if move != "5"]
    assert min(later - earlier for earlier, later in pairwise(pressed)) >= 4
    assert set(history) <= {"5", *STEERING}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("mode", ["classic", "sweep"])
def test_a_move_does_not_depend_on_the_hidden_seed(level, mode):
    game = floppybox.new("cmaze", seed=8, maze="pinball", mode=mode)
    one, other = (floppybox.bot("cmaze", level, seed=1) for _ in range(2))
    for tick in range(120):
        move = one.choose(game)
        assert other.choose(game.copy(seed=tick)) == move
        game.play(move)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("mode", ["classic", "sweep"])
@pytest.mark.parametrize("cells", ["", BOXED, "10,40,$"], ids=["bare", "buried", "on a $"])
def test_a_bot_finishes_and_explains_itself_on_an_awkward_maze(level, mode, cells):
    game, player = game_on(cells, moves=20, mode=mode), floppybox.bot("cmaze", level, seed=1)
    while not game.over:
        move = player.choose(game)
        assert player.explain(game, move).startswith(("Steer", "Let it roll", "Wait"))
        game.play(move)
    assert game.state.moves_used == 19


def score_by_heading_for_the_nearest(game):
    """The baseline: a key in every tick, by the shortest way round the walls to a lit target."""
    ways = routes.routes_of(game.rules.maze)
    drain(ways.survey())
    while not game.over:
        state, key = game.state, "5"
        if game.rules.steerable(state):
            field = ways.to_targets(~state.dark)
            flights = filter(None, (routes.fly(ways.maze, state.cell, key) for key in STEERING))
            costs = {
                flight.key: flight.ticks
                + (not flight.hits & ~state.dark) * (9 + field[flight.landing])
                for flight in flights
            }
            key = min(costs, key=costs.get)
        game.play(key)
    return game.state.score


@pytest.mark.slow
@pytest.mark.parametrize(
    ("targets", "walls", "moves"), [(20, 50, 400), (70, 150, 720), (300, 100, 200), (500, 0, 200)]
)
def test_the_sweep_expert_beats_heading_for_the_nearest_target(targets, walls, moves):
    free = [(row, col) for row in MAZE_ROWS for col in MAZE_COLS if (row, col) != (10, 40)]
    places = random.Random(1).sample(free, targets + walls)
    pieces = zip(places, "$" * targets + "#" * walls, strict=True)
    cells = " ".join(f"{row},{col},{char}" for (row, col), char in pieces)
    ours, baseline = (game_on(cells, moves=moves, mode="sweep") for _ in range(2))
    assert finish(ours, "expert").state.score > score_by_heading_for_the_nearest(baseline)


def test_the_sweep_expert_keeps_out_of_a_trap():
    game = finish(game_on(SNARE + " 14,44,$ 6,36,$", moves=120, mode="sweep"), "expert")
    assert game.state.score >= 20


@pytest.mark.parametrize("mode", ["classic", "sweep"])
def test_a_hint_names_the_key_and_the_target(mode):
    game, player = game_on("7,43,$", mode=mode, moves=4), floppybox.bot("cmaze")
    hint = player.explain(game, player.choose(game))
    assert hint == "Steer north-east (9): the best $ to hit next is 3 north and 3 east."


def test_a_thought_that_is_dropped_spoils_nothing():
    def score(drop):
        game = game_on("3,3,$ 15,70,$ 5,60,$ 9,9,#", mode="sweep", moves=150)
        player = floppybox.bot("cmaze")
        while not game.over:
            if drop:
                next(player.think(game.copy(seed=1)), None)
            game.play(player.choose(game))
        return game.state.score

    assert score(drop=True) == score(drop=False) > 3
