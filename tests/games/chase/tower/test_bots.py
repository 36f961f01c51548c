"""The Tower's computer players, their hints, and the way out."""

from statistics import mean

import pytest

import floppybox
from floppybox.engine.thought import drain
from floppybox.games.chase.tower.bots.way_out import way_out
from tests.games.chase.boards import played
from tests.games.chase.tower.floors import floor, run


@pytest.mark.slow
def test_each_level_climbs_higher_than_the_last_and_the_expert_needs_no_gadget():
    runs = [
        [run(level, seed) for seed in range(6)] for level in ("random", "easy", "normal", "expert")
    ]
    heights = [mean(game.result()["floor"] for game in games) for games in runs]
    assert heights == sorted(set(heights))
    for game in runs[-1]:
        assert game.result()["won"]
        assert all(len(move) == 1 or move.startswith("take") for move in game.history)


def test_the_expert_spends_the_one_gadget_that_can_finish_a_floor():
    game = floor("&.....W", gadgets={"teleport": 2, "dig": 1})
    bot = floppybox.bot("tower")
    while not (game.over or game.state.offer):
        game.play(bot.choose(game))
    assert (game.over, game.position()["gadgets"]) == (False, {"teleport": 2})


@pytest.mark.parametrize(
    ("picture", "reason"),
    [
        ("&.#.W", "Last stand: every robot is doomed."),
        ("&....W", "no way to clear the floor is in sight"),
        ("......W ..#.... &......", "clears the floor in"),
    ],
)
def test_a_hint_gives_its_reason(picture, reason):
    game = floor(picture)
    bot = floppybox.bot("tower")
    assert reason in bot.explain(game, bot.choose(game))


@pytest.mark.parametrize("seed", range(4))
def test_every_lost_run_has_a_way_out_that_clears_its_floor(seed):
    game = run("easy", seed)
    lost_on = game.result()["floor"]
    way = drain(way_out(game))
    game.rewind(way.number)
    assert game.state == way.state
    assert (played(game, way.moves).state.robots, game.state.floor) == ((), lost_on)
