from floppybox.engine.thought import drain
from floppybox.games.cmaze.rules import routes
from floppybox.games.cmaze.rules.maze import cell_at
from tests.games.cmaze.support import game_on, play

SNARE = "11,41,# 11,40,# 10,42,#"
BOXED = " ".join(f"{row},{col},#" for row in range(3, 8) for col in range(3, 8)) + " 5,5,$"


def test_a_trap_is_found_and_really_holds_the_ball():
    game = play(game_on(SNARE, mode="sweep"), "3" + "12346789" * 5)
    assert (10, 40) in routes.traps(game.rules.maze)
    assert not any(game.rules.steerable(step.after) for step in game.steps())


def test_a_target_buried_in_wall_is_out_of_reach():
    assert routes.out_of_reach(game_on(BOXED + " 12,12,$").rules.maze) == [(5, 5)]


def test_distances_go_round_walls():
    ways = routes.routes_of(game_on(" ".join(f"{row},41,|" for row in range(2, 18))).rules.maze)
    drain(ways.survey())
    assert ways.to_cell(cell_at(10, 42))[cell_at(10, 40)] == 16
    assert ways.to_cell(cell_at(10, 42))[cell_at(10, 50)] == 8
