import pytest

from floppybox.engine.thought import drain
from floppybox.games.chase.bots.way_out import way_out
from floppybox.games.chase.rules import rules
from floppybox.games.chase.rules.safety import safe_moves
from tests.games.chase.boards import board, finished, played


def can_clear(state):
    """By trying every safe step, with no beam to miss one."""
    states = {state}
    while states and not any(state.cleared for state in states):
        states = {rules.turn(state, move) for state in states for move in safe_moves(state)}
    return bool(states)


def test_the_way_out_is_at_the_last_moment_that_had_one():
    game = played(board("...... &#...R", at=(0, 0), bombs=0), "85555")
    open_ways = [can_clear(step.before) for step in game.steps()]
    way = drain(way_out(game))
    assert game.over
    assert way.sure
    assert open_ways[way.number :] == [True, False]
    game.rewind(way.number)
    assert game.state == way.state
    assert played(game, way.moves).state.round == 2


def test_a_bomb_that_went_unused_is_a_way_out():
    way = drain(way_out(played(board("&..R", at=(0, 0)), "555")))
    assert (way.number, way.moves) == (2, "B")


def test_with_no_sure_way_a_teleport_was_better_than_a_fatal_step():
    way = drain(way_out(played(board("RRR R&R RRR", bombs=0), "5")))
    assert (way.number, way.moves, way.sure) == (0, "T", False)


def test_an_unlucky_teleport_with_no_sure_way_had_no_way_out():
    crowd = [[x, y] for x in range(59) for y in range(22) if (x, y) != (20, 8)]
    game = played(board("&", robots=crowd, bombs=0), "T")
    assert game.over
    assert drain(way_out(game)) is None


def test_a_won_game_needs_no_way_out():
    assert drain(way_out(played(board("&R", round=200), "B"))) is None


@pytest.mark.parametrize("options", [{"bombs": 2}, {"puzzle": "hard"}])
@pytest.mark.slow
def test_every_sure_way_out_of_a_real_death_clears_that_round(options):
    sure = 0
    for seed in range(6):
        game = finished("easy", seed, **options)
        fatal_round, moves = game.state.round, game.history[:]
        way = drain(way_out(game))
        assert game.history == moves
        if way and way.sure:
            sure += 1
            game.rewind(way.number)
            assert "T" not in way.moves
            assert played(game, way.moves).state.cleared or game.state.round == fatal_round + 1
    assert sure >= 3
