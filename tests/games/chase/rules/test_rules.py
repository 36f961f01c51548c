from collections import Counter

import pytest

import floppybox
from floppybox import FloppyboxError, IllegalMove
from floppybox.engine.chance import Chance
from floppybox.games.chase.rules import field, rules
from tests.games.chase.boards import board, played


@pytest.mark.parametrize("number", [1, 2, 37, 200])
def test_a_round_starts_with_five_robots_for_each_round_on_cells_of_their_own(number):
    position = floppybox.new("chase", seed=3, start_round=number).position()
    assert len({tuple(spot) for spot in [position["man"], *position["robots"]]}) == 5 * number + 1
    assert (position["round"], position["holes"], position["score"]) == (number, [], 0)


def test_robots_are_dealt_over_the_whole_59_by_22_field():
    dealt = {
        spot
        for seed in range(12)
        for spot in floppybox.new("chase", seed=seed, start_round=200).state.robot_spots
    }
    assert dealt == {(x, y) for x in range(59) for y in range(22)}


def test_the_digits_step_as_on_a_number_pad():
    rows = [
        [played(board("&.......R"), move).position()["man"] for move in row]
        for row in ("789", "456", "123")
    ]
    assert rows == [[[x, y] for x in (19, 20, 21)] for y in (7, 8, 9)]


@pytest.mark.parametrize(
    ("picture", "at", "move", "reason"),
    [
        ("&....R", (0, 5), "4", "leave the field"),
        ("&....R", (9, 0), "9", "leave the field"),
        ("R....&", (53, 5), "6", "leave the field"),
        ("R....&", (9, 21), "2", "leave the field"),
        ("&#...R", (9, 5), "6", "a hole is in the way"),
        ("&R", (9, 5), "6", "a robot is in the way"),
        ("&...R", (9, 5), "B", "no bombs"),
        *(("&...R", (9, 5), text, "is not a move") for text in ("", "0", "55", "W", "５")),
    ],
)
def test_an_illegal_move_says_why_and_costs_no_turn(picture, at, move, reason):
    game = board(picture, at=at, bombs=0)
    before = game.position()
    with pytest.raises(IllegalMove, match=reason):
        game.play(move)
    assert move not in game.moves()
    assert (game.position(), game.history) == (before, [])


def test_letters_are_read_in_either_case():
    assert played(board("&R.......R"), ["b", " l\n"]).history == ["B", "L"]


def test_each_robot_steps_by_the_sign_of_its_distance_from_where_the_man_arrives():
    game = played(board("R...R.. ....... ....... ...&... ....... ....... ......R"), "6")
    assert game.position()["robots"] == [[21, 9], [24, 9], [25, 13]]


@pytest.mark.parametrize(
    ("picture", "points"), [("R... ...& R...", 2), ("R... R..& R...", 3), ("..R.. ..... ..&..", 0)]
)
def test_robots_on_one_cell_explode_leave_a_hole_and_score_one_each(picture, points):
    game = played(board(picture + " ." * 9 + " R"), "5")
    assert game.position()["holes"] == ([[21, 9]] if points else [])
    assert game.result()["score"] == points


def test_a_robot_that_steps_in_a_hole_explodes_and_the_hole_stays():
    position = played(board("R#.&....R"), "5").position()
    assert (position["robots"], position["holes"], position["score"]) == ([[27, 8]], [[21, 8]], 1)


@pytest.mark.parametrize("picture", ["R&", "R&R", "R.R .&. R.R"])
def test_any_number_of_robots_that_reach_the_man_end_the_game(picture):
    game = played(board(picture), "5")
    assert game.over
    assert (game.moves(), game.position()["holes"]) == ([], [])
    assert game.result() == {"score": 0, "round": 1, "won": False}
    with pytest.raises(IllegalMove, match="over"):
        game.play("T")


def test_the_turn_on_which_the_man_dies_scores_nothing():
    assert played(board("R#..&R", score=7), "5").result()["score"] == 7


def test_a_teleport_lands_evenly_on_every_cell_but_the_holes():
    free = [(0, 0), (58, 21), (30, 0), (9, 9), (10, 10), (40, 15)]
    holes = [[x, y] for x in range(59) for y in range(22) if (x, y) not in free]
    game = board("&", at=(40, 15), robots=[[9, 9]], holes=holes)
    ends = [next(rules.turns(game.state, "T", Chance(seed))) for seed in range(600)]
    landings = Counter(end.man_spot for end in ends)
    assert set(landings) == set(free)
    assert all(70 < count < 130 for count in landings.values())


def test_a_robot_on_or_next_to_the_landing_kills_the_man():
    state = board("&.......R").state
    fatal = {field.spot_of(cell) for cell in field.CELLS if rules.teleport(state, cell).dead}
    assert fatal == {(x, y) for x in (27, 28, 29) for y in (7, 8, 9)}


def test_after_a_safe_teleport_the_robots_step_towards_the_landing():
    position = played(board("&.R", seed=2), "T").position()
    x, y = position["man"]
    assert max(abs(x - 22), abs(y - 8)) > 2
    assert position["robots"] == [[22 + (x > 22) - (x < 22), 8 + (y > 8) - (y < 8)]]


def test_a_bomb_destroys_all_eight_neighbours_and_makes_no_hole_and_then_the_robots_step():
    position = played(board("RRR.. R&R.R RRR..", bombs=2), "B").position()
    assert (position["robots"], position["holes"]) == ([[23, 9]], [])
    assert (position["bombs"], position["score"]) == (1, 8)


def test_a_bomb_removes_no_hole():
    assert played(board("#&R...R"), "B").position()["holes"] == [[20, 8]]


def test_a_last_stand_lasts_until_the_round_is_won():
    assert played(board("&#..R....R"), "L").result() == {"score": 2, "round": 2, "won": False}


def test_a_fatal_last_stand_keeps_the_points_of_its_earlier_turns():
    game = played(board("R...&#R..R"), "L")
    assert game.over
    assert game.result()["score"] == 1


@pytest.mark.parametrize("income", range(1, 6))
def test_the_man_starts_with_n_bombs_and_gets_n_more_after_each_round(income):
    assert floppybox.new("chase", bombs=income).position()["bombs"] == income
    position = played(board("&#R", bombs=3, round=4, options={"bombs": income}), "5").position()
    assert (position["bombs"], position["round"]) == (3 + income, 5)
    assert (len(position["robots"]), position["holes"]) == (25, [])


def test_clearing_round_200_wins():
    game = played(board("&R", round=200, score=100_499), "B")
    assert game.over
    assert game.result() == {"score": 100_500, "round": 200, "won": True}
    assert game.copy(seed=1).result() == game.rules.measures(game.state)


def test_only_a_late_start_marks_a_game_as_assisted():
    assert floppybox.new("chase", start_round=2).assisted
    assert not floppybox.new("chase", start_round=1, bombs=5).assisted


@pytest.mark.parametrize(
    "options", [{"bombs": 0}, {"bombs": 6}, {"start_round": 201}, {"puzzle": "simple"}]
)
def test_an_option_out_of_range_is_refused_by_name(options):
    with pytest.raises(FloppyboxError, match=next(iter(options))):
        floppybox.new("chase", **options)
