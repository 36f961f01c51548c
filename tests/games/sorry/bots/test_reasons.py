import re

import pytest

import floppybox
from floppybox.games.sorry.bots.reasons import advice, making, reason
from tests.games.sorry.tables import SETUPS, label, playing, table

THREE_HOME = ["home"] * 3


@pytest.mark.parametrize(
    ("cards", "pawns", "move", "rival", "words"),
    [
        (1, {"red": ["safe5", *THREE_HOME]}, "r1+1", None, "wins the game"),
        (8, {}, "pass", None, "no pawn can use an 8"),
        (1, {}, "r1 start", None, "the only move"),
        (1, {"red": [20]}, "r2 start", "r1+1", "brings a pawn out"),
        (4, {"red": [30, 4]}, "r2-4", "r1-4", "backs pawn 2 round to just 8 steps from Home"),
        (3, {"red": [30, 1]}, "r2+3", "r1+3", "puts pawn 2 in safety"),
        (8, {"red": [30, 0]}, "r2+8", "r1+8", "brings pawn 2 Home"),
        (3, {"red": [30, 21]}, "r2+3", "r1+3", "slide for 4 extra squares"),
        (
            3,
            {"red": [30, 10], "blue": [13]},
            "r2+3",
            "r1+3",
            "Blue's 1 back to Start from 10 steps",
        ),
        (
            3,
            {"red": [21, 26]},
            "r2+3",
            "r1+3",
            "avoids moving pawn 1 forward 3, which sends your own pawn 2",
        ),
        (12, {"red": [10, 45], "blue": [40]}, "r2+12", "r1+12", "takes pawn 2 out of"),
        (3, {"red": [5, 30]}, "r2+3", "r1+3", "off a square where a 4 is a short cut"),
        (11, {"red": [10], "green": [58]}, "r1 swap g1", "r1+11", "nearer Home by 48 steps"),
        (11, {"red": [0], "green": [10]}, "pass", "r1 swap g1", "sets pawn 1 back 50 steps"),
        (3, {"red": [10, 40]}, "r2+3", "r1+3", "the pawn that has most to lose"),
        (3, {"red": [10, 40]}, "r1+3", "r2+3", "pawn 2 is better left where it is"),
        (1, {"variant": "teams"}, "y1 start", "r1 start", "brings a pawn out"),
        ([3, 3, 5, 5, 8], {}, "discard 3", "discard 8", "need that card least"),
        ([2, 3, 3, 3, 3], {"red": [20]}, "r1+2", "r1+3", "earns another play"),
        (
            [3, 3, 3, 3, "sorry"],
            {"red": [40], "blue": [20]},
            "r1+3",
            "r2 sorry b1",
            "saves a more useful card",
        ),
    ],
)
def test_the_reason_is_what_sets_a_move_apart(cards, pawns, move, rival, words):
    game = table(cards, **pawns)
    assert words in reason(game.rules, game.state, move, rival)


@pytest.mark.parametrize(
    ("cards", "move", "told", "spoken_of"),
    [
        (1, "r3 start", "Bring pawn 3 out", "bringing pawn 3 out"),
        (
            [1, 2, 3, 3, 3],
            "r3 start",
            "Bring pawn 3 out with the 1",
            "bringing pawn 3 out with the 1",
        ),
        (10, "r1+10", "Move pawn 1 forward 10", "moving pawn 1 forward 10"),
        (10, "r1-1", "Move pawn 1 back 1", "moving pawn 1 back 1"),
        (7, "r1+3 r2+4", "Move pawn 1 by 3 and pawn 2 by 4", "moving pawn 1 by 3 and pawn 2 by 4"),
        (11, "r1 swap b1", "Swap pawn 1 with Blue's 1", "swapping pawn 1 with Blue's 1"),
        ("sorry", "r3 sorry b1", "Bump Blue's 1 back to Start", "bumping Blue's 1 back to Start"),
        (11, "pass", "Pass", "passing"),
        ([3, 3, 5, 5, 8], "discard 5", "Discard the 5", "discarding the 5"),
    ],
)
def test_a_move_is_put_in_words_not_in_notation(cards, move, told, spoken_of):
    state = table(cards, red=[10, 20], blue=[40]).state
    assert (advice(state, move), making(state, move)) == (told, spoken_of)


@pytest.mark.parametrize("options", SETUPS, ids=label)
def test_every_hint_names_its_move_and_fits_on_a_line_or_two(options):
    bot = floppybox.bot("sorry")
    for game in playing(4, "normal", **options):
        if not game.over:
            move = bot.choose(game)
            hint = bot.explain(game, move)
            assert hint.startswith(f"{advice(game.state, move)}: ")
            assert not re.search(r"\b[rbyg][1-4]\b", hint)
            assert 20 < len(hint) <= 150


@pytest.mark.parametrize(("place", "saved"), [(51, False), (20, True)])
def test_a_card_is_said_to_be_saved_only_if_a_pawn_could_still_use_it(place, saved):
    game = table([8, 8, 8, 8, 12], red=[place, *THREE_HOME])
    why = reason(game.rules, game.state, "r1+8", "r1+12", in_review=True)
    assert ("saves the 12" in why) == saved
