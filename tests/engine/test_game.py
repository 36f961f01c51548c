import copy
from collections import Counter

import pytest

import floppybox
from floppybox.engine.chance import Chance
from tests.support import played


@pytest.mark.parametrize("count", [0, 1, 63, 64, 65, 128, 149])
def test_rewinding_gives_the_game_as_it_was(count):
    game = played("sorry", 150)
    game.rewind(count)
    assert game.state == played("sorry", count).state


def test_steps_tell_each_move_from_any_point():
    game = played("sorry", 150)
    steps = list(game.steps(70))
    assert [step.move for step in steps] == game.history[70:]
    assert steps[0].before == played("sorry", 70).state
    assert steps[-1] == game.last


def test_there_is_no_undo_before_the_first_move():
    with pytest.raises(floppybox.IllegalMove):
        floppybox.new("chase").undo()


def test_a_copy_is_independent():
    game = played("sorry", 70)
    twin = game.copy()
    twin.rewind(3)
    assert game.record() == played("sorry", 70).record()


def test_a_reseeded_copy_has_other_cards_to_come():
    game, cards = played("sorry", 10), set()
    for seed in range(30):
        twin = game.copy(seed=seed)
        assert twin.position() == game.position()
        twin.play(twin.moves()[0])
        cards.add(twin.position()["card"])
    assert len(cards) > 5


def test_every_order_of_a_shuffle_is_as_likely():
    chance, orders = Chance(1), Counter()
    for _ in range(6000):
        cards = [1, 2, 3]
        chance.shuffle(cards)
        orders[tuple(cards)] += 1
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_a_shallow_copy_is_independent_too():
    game = played("sorry", 5)
    copy.copy(game).play(game.moves()[0])
    assert game.record() == played("sorry", 5).record()


def test_a_bot_refuses_another_game():
    with pytest.raises(floppybox.FloppyboxError, match="plays chase, not sorry"):
        floppybox.bot("chase").choose(floppybox.new("sorry"))


def test_copies_share_their_past_and_never_each_others_future():
    def play(game, count):
        for _ in range(count):
            game.play(game.moves()[-1 if game is first else 0])

    first = floppybox.new("sorry", seed=1)
    play(first, 70)
    second, third = first.copy(), first.copy()
    play(second, 70)
    play(first, 70)
    first.rewind(10)
    play(first, 130)
    assert len(third.history) == 70
    for game in (first, second, third):
        again = floppybox.new("sorry", seed=1)
        for move in game.history:
            again.play(move)
        assert [step.after for step in game.steps(65)][-1] == again.state == game.state
