"""Each way into a game, and whether the game then counts."""

from datetime import timedelta

import pytest

import floppybox
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.thought import drain
from tests.match.evening import Evening


def under_way(moves=2):
    evening = Evening()
    evening.new(1)
    for _ in range(moves):
        evening.move()
    return evening


def test_a_game_is_ranked_as_it_ends_and_signing_only_names_it():
    evening = under_way()
    assert evening.finish().wants_name
    evening.restart()
    keeper = evening.open(evening.library.last_finished).keeper
    keeper.sign("Ann")
    result = keeper.result()
    assert ([entry.name for entry in result.scores], result.wants_name) == (["Ann"], False)
    assert len(evening.store.history.read("chase")) == 1


@pytest.mark.parametrize("first_try", ["finished", "hinted", "given up"])
def test_a_second_try_at_any_day_is_assisted(first_try):
    evening = Evening()
    assert not evening.daily().game.assisted
    if first_try == "finished":
        evening.finish()
    elif first_try == "hinted":
        drain(evening.match.hint())
    else:
        evening.today += timedelta(1)
        assert not evening.daily().game.assisted
        evening.today -= timedelta(1)
    evening.restart()
    assert evening.daily().game.assisted


def test_trying_todays_seed_uses_up_the_daily_game():
    evening = Evening()
    evening.new(20260314)
    assert evening.daily().game.assisted


def test_a_day_tried_under_the_first_release_is_remembered():
    evening = Evening()
    evening.store.settings.set("chase.daily tried", "2026-03-14")
    assert evening.daily().game.assisted


def test_a_friends_daily_game_is_assisted_and_leaves_ones_own_alone():
    friend, evening = Evening(), Evening()
    friend.daily()
    friend.move()
    assert evening.play_on(friend.match.game, own=False).game.assisted
    evening.finish()
    assert (evening.ranked(), evening.library.daily_finish()) == ([], None)
    assert not evening.daily().game.assisted


def test_a_save_counts_only_where_its_game_was_left_and_only_once():
    evening = under_way()
    evening.library.save(evening.match.game, "here")
    evening.new(2)
    assert not evening.play_on(evening.load("here"), own=True).game.assisted
    evening.move()
    evening.new(3)
    assert evening.play_on(evening.load("here"), own=True).game.assisted


def test_a_save_from_before_the_ledger_counts_once():
    evening = under_way()
    evening.store.saves.save(evening.match.game, "old")
    evening.storage.files = {k: v for k, v in evening.storage.files.items() if "saves/" in k}
    evening.restart()
    assert not evening.play_on(evening.load("old"), own=True).game.assisted
    evening.finish()
    assert evening.play_on(evening.load("old"), own=True).game.assisted


def test_an_unwritable_history_is_told_once_and_play_goes_on():
    evening = Evening()
    evening.storage.failing = ("history",)
    for seed in (1, 2):
        assert evening.new(seed).game.seed == seed
        assert not evening.finish().kept
    evening.leave()
    assert (len(evening.store.trouble.take()), evening.library.unfinished()) == (1, [])
    evening.storage.failing = ()
    evening.restart()
    evening.library.unfinished()
    assert (evening.ranked(), len(evening.store.history.read("chase"))) == ([1, 2], 2)


def test_help_that_could_be_forgotten_is_refused_but_moves_are_not():
    evening = under_way()
    evening.storage.failing = ("",)
    with pytest.raises(FloppyboxError, match="cannot be written"):
        evening.match.undo()
    evening.move()
    assert (len(evening.match.game.history), evening.match.game.assisted) == (3, False)


def test_help_is_given_where_nothing_is_ever_saved():
    evening = Evening()
    evening.storage.failing = ("",)
    evening.new(1)
    evening.move()
    evening.match.undo()
    assert (evening.match.game.history, evening.match.game.assisted) == ([], True)


def test_a_game_that_a_program_saved_is_assisted():
    game = floppybox.new("chase", seed=1)
    game.play("5")
    assert Evening().play_on(game, own=True).game.assisted
