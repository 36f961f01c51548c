from collections import Counter

import pytest

import floppybox
from floppybox import FloppyboxError, IllegalMove
from tests.games.sorry.tables import COLOURS, after, out, table

THREE_HOME = ["home"] * 3


def test_the_deck_is_five_ones_and_four_of_each_other_card_and_is_then_reshuffled():
    game, drawn = floppybox.new("sorry", seed=1), []
    for _ in range(90):
        position = game.position()
        assert position["discards"] == drawn[len(drawn) // 45 * 45 :]
        drawn.append(position["card"])
        game.play(game.moves()[0])
    others = ["2", "3", "4", "5", "7", "8", "10", "11", "12", "sorry"]
    assert Counter(drawn[:45]) == Counter(drawn[45:]) == {"1": 5} | dict.fromkeys(others, 4)
    assert drawn[:45] != drawn[45:]


def test_any_seat_may_go_first():
    firsts = {floppybox.new("sorry", seed=seed).position()["turn"] for seed in range(30)}
    assert firsts == set(COLOURS)


@pytest.mark.parametrize(
    ("options", "colours"),
    [
        ({}, list(COLOURS)),
        ({"players": 2}, ["red", "yellow"]),
        ({"players": 3}, ["red", "blue", "yellow"]),
        ({"colours": ["green", "red", "blue"]}, ["red", "blue", "green"]),
    ],
)
def test_the_colours_in_play_take_turns_clockwise(options, colours):
    game = floppybox.new("sorry", seed=2, **options)
    assert list(game.position()["pawns"]) == game.options["colours"] == colours
    assert game.rules.seats == game.options["players"] == len(colours)
    assert floppybox.new("sorry", seed=2, **game.options).position() == game.position()
    for _ in range(20):
        before = game.position()
        seat = colours.index(before["turn"])
        assert game.rules.seat(game.state) == seat
        game.play(game.moves()[0])
        assert game.position()["turn"] == colours[(seat + (before["card"] != "2")) % len(colours)]


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"players": 1}, "from 2 to 4"),
        ({"colours": ["red"]}, "two to four different"),
        ({"colours": []}, "two to four different"),
        ({"colours": ["red", "red"]}, "two to four different"),
        ({"colours": ["red", "pink"]}, "pink"),
        ({"colours": ["red", "blue"], "players": 3}, "players is 3"),
        ({"variant": "teams", "players": 3}, "four players"),
    ],
)
def test_impossible_seatings_are_refused(options, complaint):
    with pytest.raises(FloppyboxError, match=complaint):
        floppybox.new("sorry", **options)


@pytest.mark.parametrize("card", [1, 2])
@pytest.mark.parametrize(("colour", "square"), [*zip(COLOURS, (4, 19, 34, 49), strict=True)])
def test_a_one_or_a_two_starts_a_pawn_onto_its_exit(card, colour, square):
    game = table(card, turn=colour)
    assert game.moves() == [f"{colour[0]}1 start"]
    assert after(game, game.moves()[0]) == {f"{colour[0]}1": square}


@pytest.mark.parametrize("card", [3, 4, 5, 7, 8, 10, 11, 12, "sorry"])
def test_with_no_legal_move_the_turn_is_forfeit(card):
    assert table(card).moves() == ["pass"]


@pytest.mark.parametrize(
    ("card", "squares"),
    [(4, [6]), (10, [20, 9]), *((card, [10 + card]) for card in (1, 2, 3, 5, 7, 8, 11, 12))],
)
def test_each_card_goes_its_distance(card, squares):
    game = table(card, red=[10, *THREE_HOME])
    assert [after(game, move)["r1"] for move in game.moves()] == squares


def test_a_player_who_can_move_must():
    with pytest.raises(IllegalMove, match="pass is not legal"):
        table(4, red=[20]).play("pass")


def test_a_two_draws_again_even_after_a_forfeit():
    game = table(2, red=["safe5", *THREE_HOME])
    game.play("pass")
    assert game.position()["turn"] == "red"


def test_pawns_jump_over_others_and_bump_the_one_they_land_on():
    game = table(3, red=[20, 21], blue=[22, 23])
    assert after(game, "r1+3") == {"r1": 23, "r2": 21, "b1": 22}


def test_starting_bumps_an_opponent_on_the_exit():
    assert after(table(1, blue=[4]), "r1 start") == {"r1": 4}


def test_a_pawn_may_not_land_on_its_own_colour():
    assert table(3, red=[20, 23]).moves() == ["r2+3"]
    assert table(1, red=[4]).moves() == ["r1+1"]
    assert table(3, red=["safe1", "safe4"]).moves() == ["pass"]


def test_safety_zones_are_private():
    assert after(table(3, red=[1], blue=["safe2"]), "r1+3") == {"r1": "safe2", "b1": "safe2"}
    assert after(table(3, red=[17]), "r1+3") == {"r1": 20}


def test_home_needs_the_exact_count_and_is_final():
    assert after(table(3, red=["safe3", "home"]), "r1+3") == {"r1": "home", "r2": "home"}
    assert table(5, red=["safe3"]).moves() == ["pass"]
    assert table(4, red=["home"]).moves() == ["pass"]


def test_backward_moves_pass_the_turn_off_and_may_leave_safety():
    assert after(table(4, red=[4]), "r1-4") == {"r1": 0}
    assert after(table(4, red=["safe1"]), "r1-4") == {"r1": 59}
    assert after(table(10, red=["safe1"]), "r1-1") == {"r1": 2}
    assert after(table(10, red=["safe3"]), "r1-1") == {"r1": "safe2"}


def test_another_colours_slide_carries_a_pawn_and_clears_everyone_off_it():
    game = table(3, red=[21, 26], blue=[24, 28, 29])
    assert after(game, "r1+3") == {"r1": 28, "b3": 29}


def test_a_backward_move_slides_too():
    assert after(table(4, red=[20]), "r1-4") == {"r1": 19}


def test_a_pawn_does_not_ride_its_own_colours_slide():
    assert after(table(3, red=[6], blue=[11]), "r1+3") == {"r1": 9, "b1": 11}


def test_a_seven_splits_between_two_pawns_and_all_of_it_must_be_used():
    assert table(7, red=["safe5", "safe2", "home", "home"]).moves() == ["pass"]
    assert table(7, red=["safe5", 20]).moves() == ["r1+1 r2+6", "r2+7"]


def test_the_second_part_of_a_split_may_take_the_square_that_the_first_left():
    game = table(7, red=[33, 36])
    assert after(game, "r2+4 r1+3") == {"r1": 36, "r2": 40}
    with pytest.raises(IllegalMove):
        game.play("r1+3 r2+4")


def test_the_order_of_a_split_decides_who_is_caught_on_a_slide():
    game = table(7, red=[23, 20], blue=[27])
    assert after(game, "r1+1 r2+6") == {"r1": 28, "r2": 26}
    assert after(game, "r2+6 r1+1") == {"r1": 28}
    assert {"r1+1 r2+6", "r2+6 r1+1"} <= set(game.moves())


def test_a_pawn_bumped_by_the_first_part_of_a_split_cannot_go_the_second():
    with pytest.raises(IllegalMove):
        table(7, red=[18, 25]).play("r1+6 r2+1")


def test_an_eleven_swaps_only_on_the_open_track():
    game = table(11, red=[20, "safe1"], blue=[40, "safe2"])
    assert game.moves() == ["r1+11", "r1 swap b1"]
    assert after(game, "r1 swap b1") == {"r1": 40, "r2": "safe1", "b1": 20, "b2": "safe2"}


def test_one_who_cannot_go_eleven_may_pass_instead_of_swapping():
    assert table(11, red=[0], blue=[40]).moves() == ["r1 swap b1", "pass"]


def test_a_sorry_card_needs_a_pawn_in_start_and_an_opponent_on_the_open_track():
    game = table("sorry", red=[8], blue=[40, "safe1"])
    assert game.moves() == ["r2 sorry b1"]
    assert after(game, "r2 sorry b1") == {"r1": 8, "r2": 40, "b2": "safe1"}
    assert table("sorry", red=[8, *THREE_HOME], blue=[40]).moves() == ["pass"]


@pytest.mark.parametrize(("card", "red"), [(11, [5]), ("sorry", [])])
def test_the_option_decides_whether_a_swap_or_a_sorry_card_slides(card, red):
    move = "r1 swap b1" if red else "r1 sorry b1"
    swapped = {"b1": 5} if red else {}
    assert after(table(card, red=red, blue=[24, 26]), move) == {"r1": 28} | swapped
    game = table(card, red=red, blue=[24, 26], slide_after_swap=False)
    assert after(game, move) == {"r1": 24, "b2": 26} | swapped


def test_the_swapped_opponent_never_slides_but_is_bumped_if_it_lies_in_the_way():
    assert after(table(11, red=[9], blue=[20]), "r1 swap b1") == {"r1": 20, "b1": 9}
    assert after(table(11, red=[26], blue=[24]), "r1 swap b1") == {"r1": 28}


def test_targets_are_listed_clockwise_from_the_mover():
    game = table("sorry", turn="yellow", red=[5], blue=[6], green=[7])
    assert game.moves() == ["y1 sorry g1", "y1 sorry r1", "y1 sorry b1"]


def test_the_first_with_four_home_wins():
    game = table(2, red=["safe4", *THREE_HOME], yellow=["home", 40], green=[48])
    assert game.result()["winner"] is None
    game.play("r1+2")
    assert game.over
    assert game.moves() == []
    assert game.result() == {
        "winner": "red",
        "winners": ["red"],
        "standings": [
            {"colour": "red", "home": 4, "to_go": 0},
            {"colour": "yellow", "home": 1, "to_go": 58 + 2 * 65},
            {"colour": "blue", "home": 0, "to_go": 4 * 65},
            {"colour": "green", "home": 0, "to_go": 4 * 65},
        ],
    }
    wins = {f"wins_seat_{seat}": seat == 1 for seat in (1, 2, 3, 4)}
    assert game.rules.measures(game.state) == wins | {"cards": 1}
    with pytest.raises(IllegalMove, match="red has won"):
        game.play("pass")


def test_four_home_of_two_colours_do_not_win():
    game = table(1, red=["start", "start", "safe5", "home"], blue=["home", "home"])
    game.play("r3+1")
    assert out(game) == dict.fromkeys(["r3", "r4", "b1", "b2"], "home")
    assert not game.over
