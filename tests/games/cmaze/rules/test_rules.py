import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import floppybox
from floppybox import FloppyboxError, IllegalMove
from floppybox.games.cmaze.rules import bundled
from floppybox.games.cmaze.rules.maze import place_of
from tests.games.cmaze.support import ball, game_on, play
from tests.support import CASES

TRACES = json.loads((CASES / "cmaze-traces.json").read_text())


@pytest.mark.parametrize("trace", TRACES, ids=range(len(TRACES)))
def test_every_tick_of_the_original_matches(trace, tmp_path):
    path = tmp_path / "CMAZE.DTA"
    path.write_bytes(trace["dta"].encode())
    game = floppybox.new("cmaze", maze=path)
    for key, after, heading in zip(trace["keys"], trace["after"], trace["direction"], strict=True):
        game.play(key)
        seen = game.position()
        assert [seen["row"], seen["col"], seen["score"]] == after
        assert heading in (None, [seen["drow"], seen["dcol"]])
    assert game.over


@pytest.mark.parametrize(
    ("key", "row", "col"),
    [("7", 9, 39), ("8", 9, 40), ("9", 9, 41), ("4", 10, 39), ("1", 11, 39), ("3", 11, 41)],
)
def test_the_number_pad_steers_before_the_ball_moves(key, row, col):
    assert ball(play(game_on(), key)) == (row, col, row - 10, col - 40)


@pytest.mark.parametrize(
    ("walls", "heading"),
    [
        ("11,41,# 11,40,#", (-1, 1)),
        ("11,41,# 10,41,#", (1, -1)),
        ("11,41,# 10,41,# 11,40,#", (-1, -1)),
        ("11,41,#", (-1, -1)),
    ],
)
def test_the_ball_enters_a_wall_and_bounces_by_its_neighbours(walls, heading):
    game = play(game_on(walls), "3")
    assert ball(game) == (11, 41, *heading)
    assert game.position()["drawn"] == [10, 40]


def test_a_key_in_mid_bounce_takes_the_ball_through_the_wall():
    assert ball(play(game_on("10,41,#"), "66")) == (10, 42, 0, 1)


def test_a_dollar_scores_bounces_and_stays():
    game = play(game_on("10,41,$"), "556565")
    assert game.result()["score"] == 3
    assert ball(game) == (10, 40, 0, -1)


def test_randomness_starts_at_one_tenth_and_stays_from_none_to_all():
    game = floppybox.new("cmaze", seed=1)
    assert game.position()["randomness"] == 1
    assert play(game, "<,<").position()["randomness"] == 0
    assert play(game, ">." * 6).position()["randomness"] == 10


def test_a_swerve_comes_as_often_as_the_randomness_says_and_goes_anywhere():
    game, headings = game_on(moves=9001, randomness=3), Counter()
    for _ in range(4500):
        headings[ball(play(game, "46"))[2:]] += 1
    del headings[0, 1]
    assert len(headings) == 8
    assert all(110 < count < 190 for count in headings.values())  # 4500 * 0.3 / 9 = 150


def test_a_ball_at_rest_stays_while_its_moves_run_out():
    game = play(game_on(heading=(0, 0)), "555")
    assert (ball(game), game.position()["moves_used"]) == ((10, 40, 0, 0), 3)


def test_a_ball_steered_off_the_board_takes_any_way_that_stays_on_it():
    ends = {ball(play(game_on(ball=(1, 1), seed=seed), "7"))[:2] for seed in range(40)}
    assert ends == {(1, 1), (1, 2), (2, 1), (2, 2)}


def test_a_maze_of_n_moves_lasts_one_tick_less():
    game = play(game_on(moves=4), "55")
    assert not game.over
    assert play(game, "5").over
    assert game.moves() == []
    with pytest.raises(IllegalMove, match="over"):
        game.play("5")


def test_x_ends_the_game_with_no_move():
    game = play(game_on(), "5x")
    assert game.over
    assert game.history == ["5", "X"]
    assert ball(game) == (10, 41, 0, 1)
    assert game.result() == {"score": 0, "moves_used": 1, "stopped": True}


@pytest.mark.parametrize("text", ["", "0", "66", "north", "５"])
def test_other_text_is_not_a_move(text):
    game = game_on()
    with pytest.raises(IllegalMove, match="not a move"):
        game.play(text)
    assert game.history == []


def test_in_sweep_a_dollar_scores_again_only_after_all_the_others():
    game = play(game_on("10,41,$ 10,39,$", mode="sweep"), "6565")
    assert (game.state.score, game.position()["dark"]) == (1, [[10, 41]])
    assert (play(game, "45").state.score, game.position()["dark"]) == (2, [])
    assert (play(game, "45").state.score, game.position()["dark"]) == (3, [[10, 39]])


def test_in_sweep_keys_do_nothing_inside_a_wall():
    assert ball(play(game_on("10,41,#", mode="sweep"), "66"))[:2] == (10, 40)


def test_in_sweep_randomness_stays_at_one():
    game = play(game_on(mode="sweep"), "<")
    assert game.state.randomness == play(game, ">>").state.randomness == 1
    assert game.state.moves_used == 3


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"row": 20}, "row"),
        ({"dcol": 2}, "dcol"),
        ({"score": -1}, "score"),
        ({"moves_used": 1000}, "moves_used"),
        ({"randomness": 0}, "Sweep"),
        ({"dark": [[3, 3]]}, "dark"),
        ({"dark": [[10, 41], [10, 39]]}, "every"),
        ({"drawn": [1]}, "drawn"),
        ({"stopped": 1}, "stopped"),
        ({"maze": 7}, "maze"),
        ({"maze": "4,x,$"}, "line 1"),
    ],
)
def test_a_bad_position_is_refused_by_name(change, named):
    with pytest.raises(FloppyboxError, match=named):
        game_on("10,41,$ 10,39,$", mode="sweep", **change)


def test_a_position_needs_no_maze_of_its_own():
    seen = {"row": 9, "col": 39, "drow": -1, "dcol": 1, "score": 0, "moves_used": 0}
    game = floppybox.new("cmaze", position=seen | {"randomness": 1}, maze="vault")
    assert game.rules.maze == bundled.by_name()["vault"].maze
    assert game.position().items() >= seen.items()


@settings(max_examples=60)
@given(
    name=st.sampled_from(list(bundled.by_name())),
    mode=st.sampled_from(["classic", "sweep"]),
    seed=st.integers(0, 99),
    keys=st.text("12346789555555<>", min_size=40, max_size=200),
)
def test_any_play_keeps_the_ball_on_the_board_and_the_position_whole(name, mode, seed, keys):
    game = play(floppybox.new("cmaze", seed=seed, maze=name, mode=mode), keys)
    maze = game.rules.maze
    for before, _, after, _ in game.steps():
        assert 1 <= after.row <= 19 and 1 <= after.col <= 79
        assert max(abs(after.row - before.row), abs(after.col - before.col)) <= 1
        assert after.score - before.score in (0, after.cell in maze.targets)
        assert not maze.occupied(*place_of(after.drawn))
    assert floppybox.new("cmaze", position=game.position(), mode=mode).state == game.state
    assert play(floppybox.new("cmaze", seed=seed, maze=name, mode=mode), keys).state == game.state
