"""Numbered mazes: their making, their colour runs, their par and their players."""

import hashlib
from datetime import date
from statistics import median_low

import pytest

import floppybox
from benchmarks import cmaze_numbered
from floppybox import FloppyboxError
from floppybox.engine.medals import Medal
from floppybox.games.cmaze.rules import par, scoring
from floppybox.games.cmaze.rules.compass import STEERING
from floppybox.games.cmaze.rules.maze import place_of
from tests.games.cmaze.support import finish

PAR_OF_MAZE_1 = 117


def beside(game, cell):
    """Put the ball next to a cell. Return that game, and the key that hits the cell."""
    row, col = place_of(cell)
    for key, (drow, dcol) in STEERING.items():
        if not game.rules.maze.occupied(row - drow, col - dcol):
            position = game.position() | {"row": row - drow, "col": col - dcol}
            return floppybox.new("cmaze", seed=1, position=position), key
    raise AssertionError("the cell is walled in")


def points_for(cells, game=None):
    """Hit these cells of maze 1 in turn, and return what each hit scored."""
    game = game or floppybox.new("cmaze", number=1)
    points = []
    for cell in cells:
        game, key = beside(game, cell)
        before = game.state.score
        game.play(key)
        points.append(game.state.score - before)
    return points


def cells_by_colour():
    colours = floppybox.new("cmaze", number=1).rules.colours
    return [[c for c in colours if colours[c] == name] for name in ("yellow", "red", "green")]


@pytest.mark.parametrize("number", [1, 2, 3, 20261229, 99_999_999])
def test_a_maze_is_symmetrical_with_even_colours_and_every_target_in_reach(number):
    cmaze_numbered.check(number)


def test_a_run_scores_one_two_then_three_until_another_colour_ends_it():
    yellow, red, _ = cells_by_colour()
    assert points_for([*yellow[:4], *red[:2], yellow[4]]) == [1, 2, 3, 3, 1, 2, 1]


def test_a_dark_target_of_any_colour_neither_scores_nor_ends_a_run():
    yellow, red, _ = cells_by_colour()
    assert points_for([red[0], yellow[0], red[0], yellow[0], yellow[1]]) == [1, 1, 0, 0, 2]


def test_a_run_goes_on_into_the_next_sweep():
    yellow, red, green = cells_by_colour()
    assert points_for([*yellow, *red, *green, green[0]])[-2:] == [3, 3]


def test_a_number_means_sweep_for_720_ticks_and_needs_no_other_option():
    game = floppybox.new("cmaze", number=5)
    assert (game.options, game.rules.ticks) == ({"mode": "sweep", "number": 5}, 720)
    assert floppybox.new("cmaze", **game.options).position() == game.position()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"number": 0}, "number must be"),
        ({"number": 10**8}, "number must be"),
        ({"number": "5"}, "number must be"),
        ({"number": 5, "maze": "vault"}, "not both"),
        ({"number": 5, "maze_text": "0,0,0"}, "not both"),
        ({"number": 5, "mode": "classic"}, "always played in Sweep"),
    ],
)
def test_a_bad_number_or_one_with_another_maze_is_refused(options, message):
    with pytest.raises(FloppyboxError, match=message):
        floppybox.new("cmaze", **options)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"number": 6}, "is not maze number 6"),
        ({"number": None}, "number must be"),
        ({"run": {"colour": "mauve", "length": 2}}, "the run's colour"),
        ({"run": {"colour": "red", "length": -1}}, "the run's length"),
        ({"run": 3}, "run must be"),
    ],
)
def test_a_bad_position_is_refused(change, message):
    position = floppybox.new("cmaze", number=5).position() | change
    with pytest.raises(FloppyboxError, match=message):
        floppybox.new("cmaze", position=position)


@pytest.mark.slow
def test_numbers_give_the_mazes_and_the_pars_that_they_always_gave():
    positions = [floppybox.new("cmaze", number=number).position() for number in range(1, 21)]
    digest = hashlib.sha256(repr([(p["maze"], p["colours"]) for p in positions]).encode())
    assert digest.hexdigest()[:16] == "98244f182175dda7"
    assert par.search(1).finish() == PAR_OF_MAZE_1


@pytest.mark.slow
def test_par_is_the_median_of_nine_games_by_the_normal_player():
    games = [floppybox.new("cmaze", number=1, seed=seed) for seed in range(9)]
    assert median_low(finish(game, "normal").state.score for game in games) == PAR_OF_MAZE_1


def test_par_is_the_same_however_its_search_is_broken_up():
    search = par.ParSearch(1)
    for _ in range(100):
        search.advance()
    assert search.found is None
    assert search.finish() == PAR_OF_MAZE_1


@pytest.mark.slow
def test_only_the_players_who_follow_the_colours_win_a_medal():
    levels = ("random", "easy", "normal", "expert")
    games = [finish(floppybox.new("cmaze", number=1, seed=50), level) for level in levels]
    scores = [game.state.score for game in games]
    assert scores == sorted(scores) and scores[-1] > 1.3 * PAR_OF_MAZE_1
    random, easy, normal, expert = (scoring.verdict(game).medal for game in games)
    assert (random, easy, expert) == (None, None, Medal.GOLD) and normal >= Medal.SILVER


def test_a_hint_says_what_the_hit_does_to_the_run():
    game = floppybox.new("cmaze", number=1, seed=1)
    player = floppybox.bot("cmaze", "normal")
    assert "start a new run on the" in player.explain(game, player.choose(game))
    while not game.state.score:
        game.play(player.choose(game))
    hint = player.explain(game, player.choose(game))
    assert f"the {game.state.run.colour} $" in hint and "keeps your run going, for 2" in hint


def test_the_daily_maze_is_numbered_by_its_date():
    assert scoring.daily(date(2026, 3, 14)) == ({"number": 20260314}, 20260314)
