import pytest

from floppybox import IllegalMove
from floppybox.games.sorry.rules.cards import SORRY
from floppybox.games.sorry.rules.notation import Move
from tests.games.sorry.tables import after, table


def busy(card):
    return table(card, red=[10, 20], yellow=["start", "start", 40])


@pytest.mark.parametrize(
    ("card", "typed", "recorded"),
    [
        (1, " R4  Start ", "r4 start"),
        (5, "r 2 + 5", "r2+5"),
        (4, "R2-04\n", "r2-4"),
        (7, "r2+4,r1+3", "r2+4 r1+3"),
        (7, "r1+3r2+4", "r1+3 r2+4"),
        (11, "r1SWAPy3", "r1 swap y3"),
        ("sorry", "r4\tSorry! Y3", "r4 sorry y3"),
    ],
)
def test_any_case_and_spacing_is_read_and_recorded_tidily(card, typed, recorded):
    game = busy(card)
    game.play(typed)
    assert game.history == [recorded]


def test_pawns_in_start_are_listed_as_one_but_any_may_be_named():
    game = busy(1)
    assert game.moves() == ["r1+1", "r2+1", "r3 start"]
    assert after(game, "r4 start") == {"r1": 10, "r2": 20, "r4": 4, "y3": 40}


def test_a_split_whose_order_changes_nothing_is_listed_once():
    game = table(7, red=[5, 32])
    assert len(game.moves()) == 2 + 6
    assert after(game, "r2+4 r1+3") == after(game, "r1+3 r2+4")
    assert len(game.rules.choices(game.state)) == 2 + 12


@pytest.mark.parametrize(
    "text", ["", "r5+1", "x1+1", "r1", "r1+", "r1+100", "r1+٣", "r1 swap", "\x1b"]
)
def test_nonsense_is_called_unreadable(text):
    with pytest.raises(IllegalMove, match="cannot read"):
        busy(3).play(text)


@pytest.mark.parametrize(
    ("card", "text"),
    [
        (3, "r1+5"),
        (3, "y3+3"),
        (3, "r3+3"),
        (3, "r3 start"),
        (3, "r1+1 r2+2"),
        (1, "r3 start with 2"),
        (2, "r3 start with 1"),
        (7, "r1+3 r1+4"),
        (7, "r1+7 r2+0"),
        (7, "r1+8 r2-1"),
        (11, "r1 swap r2"),
        ("sorry", "r1 sorry y3"),
    ],
)
def test_a_readable_move_that_the_card_forbids_is_called_illegal(card, text):
    game = busy(card)
    before = game.position()
    with pytest.raises(IllegalMove, match=r"is not legal for red with a.*legal: r"):
        game.play(text)
    assert game.position() == before


@pytest.mark.parametrize(
    "move",
    [
        Move("r4 start", "start", 2, pawn=3),
        Move("r2-1", "go", 10, pawn=1, distance=-1),
        Move("r2+5 r1+2", "split", 7, pawn=1, distance=5, second=0),
        Move("r1 swap y3", "swap", 11, pawn=0, target=10),
        Move("r3 sorry y3", "sorry", SORRY, pawn=2, target=10),
    ],
)
def test_choices_take_each_move_apart(move):
    game = busy("sorry" if move.card == SORRY else move.card)
    assert move in game.rules.choices(game.state)
