import pytest

import floppybox
from benchmarks.reward_v1 import RandomTies, RewardV1, StartFirst, reward
from floppybox.engine.bots import LEVELS
from tests.games.sorry.tables import SETUPS, label, playing, table

THREE_HOME = ["home"] * 3


def share_won(first, others, games, **options):
    """The share of games won by the side of the first seat."""
    bots, won = [floppybox.bot("sorry", level, seed=0) for level in (others, first)], 0
    for seed in range(games):
        game = floppybox.new("sorry", seed=seed, **options)
        ours = game.rules.sides[game.rules.colours[0]].colours
        while not game.over:
            game.play(bots[game.state.turn in ours].choose(game))
        won += game.state.winner in ours
    return won / games


@pytest.mark.slow
@pytest.mark.parametrize(
    ("stronger", "weaker", "games"),
    [("easy", "random", 200), ("normal", "easy", 200), ("expert", "normal", 400)],
)
def test_each_level_beats_the_one_below(stronger, weaker, games):
    assert share_won(stronger, weaker, games, players=2) > 0.55


@pytest.mark.slow
@pytest.mark.parametrize(
    "options", [{"variant": "teams"}, {"variant": "points", "players": 2}], ids=label
)
def test_the_expert_beats_normal_in_the_variants_with_their_own_weights(options):
    assert share_won("expert", "normal", 50, **options) > 0.6


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("options", SETUPS, ids=label)
def test_games_that_look_alike_but_hide_different_seeds_get_the_same_move(level, options):
    for game in playing(5, **options):
        if len(game.moves()) > 1 and len(game.history) % 5 == 0:
            before = game.state
            views = (game, game.copy(seed=1), game.copy(seed=2))
            moves = {floppybox.bot("sorry", level, seed=3).choose(view) for view in views}
            assert len(moves) == 1
            assert moves < set(game.moves())
            assert game.state is before


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_win_is_never_passed_up(level):
    game = table([1, 4, 10, 10, 3], red=["safe3", *THREE_HOME], blue=[1, *THREE_HOME])
    assert floppybox.bot("sorry", level).choose(game) == "r1+3"


@pytest.mark.parametrize(
    ("game", "move"),
    [
        (lambda: table(4, red=[30, 4]), "r2-4"),
        (lambda: table(10, red=[3]), "r1-1"),
        (lambda: table(11, red=[0], blue=[12]), "pass"),
        (lambda: table("sorry", blue=[40], green=[45, *THREE_HOME]), "r1 sorry g1"),
        (lambda: table(3, red=[20, 50], yellow=[23], variant="teams"), "r2+3"),
    ],
)
def test_the_expert_finds_the_plain_best_move(game, move):
    assert floppybox.bot("sorry").choose(game()) == move


def test_a_wide_choice_is_thought_over_in_many_small_steps():
    game = table(7, red=[5, 20, 35, 50], yellow=[7, 22, 37, 52], variant="teams")
    pauses = sum(1 for _ in floppybox.bot("sorry").think(game))
    assert pauses >= len(game.moves()) // 10 > 15


def test_reward_v1_counts_steps_safety_and_the_win_and_is_never_negative():
    state = table(3, red=["home", "safe1", 4], blue=[20]).state
    assert reward(state.board, 0, (0, 1, 2, 3)) == 3 * (75 + 70 + 1) - 2
    assert reward(state.board, 1, (0, 1, 2, 3)) == 0
    assert reward(table(3, red=["home"] * 4).state.board, 0, (0, 2)) == 400


def test_reward_v1_takes_the_first_of_equal_moves():
    assert RewardV1().choose(table(4, red=[30, 4])) == "r2-4"
    assert (
        RewardV1().choose(table(4, red=[30, 4], blue=THREE_HOME, green=[45, *THREE_HOME])) == "r1-4"
    )


def test_start_first_leaves_start_only_when_no_move_has_a_higher_reward():
    behind = table(2, red=[30], blue=THREE_HOME)
    assert (RewardV1().choose(behind), StartFirst().choose(behind)) == ("r1+2", "r2 start")
    assert StartFirst().choose(table(2, red=[30])) == "r1+2"


def test_random_ties_takes_each_of_equal_moves_but_never_a_worse_one():
    behind = (table(4, red=[square, 4], blue=THREE_HOME) for square in range(20, 40))
    assert {RandomTies().choose(game) for game in behind} == {"r1-4", "r2-4"}
    assert RandomTies().choose(table(4, red=[30, 4])) == "r2-4"
