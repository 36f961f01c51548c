import pytest

import floppybox
from floppybox import IllegalMove
from tests.games.sorry.tables import after, out, table

FOUR_HOME = ["home"] * 4


def teams(card, **given):
    return table(card, variant="teams", **given)


@pytest.mark.parametrize("variant", ["quick", "points"])
def test_one_pawn_of_each_colour_in_play_begins_on_its_exit(variant):
    game = floppybox.new("sorry", variant=variant, players=3)
    assert out(game) == {"r1": 4, "b1": 19, "y1": 34}


def test_a_team_player_moves_either_colour_each_by_its_own_way():
    assert teams(1, turn="green").moves() == ["g1 start", "b1 start"]
    assert after(teams(3, yellow=[31]), "y1+3") == {"y1": "safe2"}
    assert after(teams(3, yellow=[6]), "y1+3") == {"y1": 13}


def test_landing_on_the_partner_bumps_it():
    game = teams(3, red=[20], yellow=[23])
    assert after(game, "r1+3") == {"r1": 23}


def test_a_sorry_card_is_played_on_the_partner_only_if_need_be():
    assert teams("sorry", yellow=[20]).moves() == ["r1 sorry y1"]
    assert teams("sorry", red=[20]).moves() == ["y1 sorry r1"]
    assert teams("sorry", yellow=[20], blue=[8]).moves() == ["r1 sorry b1", "y2 sorry b1"]


def test_partners_do_not_swap_with_each_other():
    assert teams(11, red=[10], yellow=[40]).moves() == ["r1+11", "y1+11"]


def test_a_seven_splits_between_the_partners():
    assert after(teams(7, red=[10], yellow=[40]), "y1+4 r1+3") == {"r1": 13, "y1": 44}


def test_a_team_needs_eight_home_and_wins_together():
    game = teams(2, red=["safe4", *FOUR_HOME], yellow=["safe5", *FOUR_HOME])
    game.play("r1+2")
    assert not game.over
    game = teams(1, red=FOUR_HOME, yellow=["safe5", *FOUR_HOME])
    game.play("y1+1")
    assert (game.result()["winner"], game.result()["winners"]) == ("red", ["red", "yellow"])
    measures = game.rules.measures(game.state)
    assert [measures[f"wins_seat_{seat}"] for seat in (1, 2, 3, 4)] == [True, False, True, False]


def test_a_points_player_plays_any_of_five_cards_and_draws_one():
    game = table([3, 5, 5, 4, "sorry"], red=[10])
    assert game.moves() == ["r1+3", "r1-4", "r1+5"]
    game.play("r1+5")
    assert game.position()["discards"] == ["5"]
    while game.position()["turn"] != "red":
        game.play(game.moves()[-1])
    hand = game.position()["hand"]
    assert (hand[:4], len(hand)) == (["3", "5", "4", "sorry"], 5)


def test_the_draw_comes_before_the_extra_play_of_a_two():
    game = table([2, 3, 5, 8, 12], red=[10])
    game.play("r1+2")
    assert (game.position()["turn"], len(game.position()["hand"])) == ("red", 5)


def test_with_nothing_playable_one_card_is_discarded():
    game = table([8, 3, 3, 12, 11])
    assert game.moves() == ["discard 3", "discard 8", "discard 11", "discard 12"]
    game.play("discard 12")
    assert (game.position()["discards"], game.position()["turn"]) == (["12"], "blue")
    game.undo()
    game.play("pass")
    assert game.history == ["discard 8"]


@pytest.mark.parametrize("move", ["discard 8", "pass"])
def test_a_player_with_a_playable_card_may_not_discard(move):
    with pytest.raises(IllegalMove):
        table([8, 3, 3, 12, 1]).play(move)


def test_a_swap_is_never_forced_on_a_hand():
    moves = table([11, 11, 8, 8, 12], red=[1], blue=[40]).moves()
    assert moves == ["r1 swap b1", "discard 8", "discard 11", "discard 12"]


@pytest.mark.parametrize(
    ("hand", "move", "spent"),
    [
        ([2, 1, 3, 3, 3], "r1 start", "1"),
        ([2, 1, 3, 3, 3], "r1 start with 1", "1"),
        ([2, 1, 3, 3, 3], "r3 start with 2", "2"),
        ([5, 2, 3, 3, 3], "r1 start", "2"),
        ([5, 2, 3, 3, 3], "r1 start with 2", "2"),
    ],
)
def test_starting_spends_the_one_unless_the_two_is_named(hand, move, spent):
    game = table(hand)
    game.play(move)
    assert game.position()["discards"] == [spent]


@pytest.mark.parametrize(
    ("blue", "yellow", "bonus"), [(0, 0, 100), (1, 1, 50), (2, 0, 25), (1, 2, 25), (3, 0, 0)]
)
def test_the_winner_scores_for_stranded_pawns_and_gets_the_highest_bonus(blue, yellow, bonus):
    red = ["safe5", *FOUR_HOME]
    game = table([1, 3, 3, 3, 3], red=red, blue=["home"] * blue, yellow=["home"] * yellow)
    losers = {"blue": 5 * blue, "yellow": 5 * yellow, "green": 0}
    assert game.result()["points"] == {"red": 15} | losers
    game.play("r1+1")
    won = 20 + 5 * (12 - blue - yellow) + bonus
    assert game.result()["points"] == {"red": won} | losers
    assert game.rules.measures(game.state)["points_seat_1"] == won


def test_colours_that_are_not_in_play_earn_the_winner_nothing():
    position = {"pawns": {"red": FOUR_HOME, "yellow": ["home", 1, 2, 3]}, "turn": "red"}
    game = floppybox.new("sorry", position=position, variant="points")
    assert game.result()["points"] == {"red": 20 + 15 + 50, "yellow": 5}
