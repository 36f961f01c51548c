from floppybox.games.sorry.rules.board import HOME, PAWN_NAMES, SAFE, START
from floppybox.games.sorry.rules.cards import CARD_NAMES, unseen
from floppybox.games.sorry.rules.events import preview, tell
from tests.games.sorry.tables import table


def story(game, move):
    foretold = preview(game.rules, game.state, move)
    game.play(move)
    assert tell(game.rules, game.last) == foretold
    return [
        (e.kind,) if e.pawn is None else (e.kind, PAWN_NAMES[e.pawn], *e.path) for e in foretold
    ]


def test_a_pawn_hops_then_bumps_then_slides_and_bumps_again():
    assert story(table(3, red=[13, 18], blue=[16]), "r1+3") == [
        ("hop", "r1", 13, 14, 15, 16),
        ("bump", "b1", 16, START),
        ("slide", "r1", 16, 17, 18, 19),
        ("bump", "r2", 18, START),
    ]


def test_a_split_is_told_in_the_order_that_was_picked():
    assert story(table(7, red=[1, "safe3"], blue=["safe1"]), "r2+3 r1+4") == [
        ("hop", "r2", SAFE + 2, SAFE + 3, SAFE + 4, HOME),
        ("home", "r2", HOME),
        ("hop", "r1", 1, 2, SAFE, SAFE + 1, SAFE + 2),
    ]


def test_a_swap_that_slides_may_bump_the_swapped_pawn():
    assert story(table(11, red=[18], blue=[16]), "r1 swap b1") == [
        ("swap", "r1", 18, 16),
        ("slide", "r1", 16, 17, 18, 19),
        ("bump", "b1", 18, START),
    ]


def test_a_sorry_card_does_not_slide_without_the_option():
    game = table("sorry", blue=[16], slide_after_swap=False)
    assert story(game, "r3 sorry b1") == [("sorry", "r3", START, 16), ("bump", "b1", 16, START)]


def test_the_three_kinds_of_pass_are_told_apart():
    assert story(table(11, red=[0]), "pass") == [("forfeit",)]
    assert story(table(11, red=[0], blue=[20]), "pass") == [("decline",)]
    assert story(table([3, 3, 5, 5, 8]), "discard 5") == [("discard",)]


def test_a_two_draws_again_and_the_last_card_brings_a_reshuffle():
    game = table(2, discards=[CARD_NAMES[card] for card in unseen(bytes([2]))])
    assert story(game, "r1 start") == [("start", "r1", START, 4), ("again",), ("reshuffle",)]


def test_nothing_follows_the_win():
    game = table(2, red=["safe4", "home", "home", "home"])
    assert [event[0] for event in story(game, "r1+2")] == ["hop", "home", "win"]
