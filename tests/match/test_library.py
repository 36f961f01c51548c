"""Each way into a game, and whether the game then counts."""

from datetime import timedelta

import pytest

import floppybox
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.thought import drain
from floppybox.match.daily import results
from floppybox.match.playback import Playback, on_show
from floppybox.store.saves import identity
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


def test_a_days_result_is_the_first_that_is_finished():
    evening = Evening()
    evening.daily()
    evening.finish()
    first = results(evening.store)
    evening.restart()
    assert not evening.daily().counts
    evening.match.play("L")
    evening.finish()
    assert results(evening.store) == first != {}


def test_a_hint_in_the_daily_game_is_not_forgotten_by_leaving_it():
    evening = Evening()
    drain(evening.daily().hint())
    assert evening.daily().whole.assisted


def test_opening_yesterdays_save_leaves_todays_game_going():
    evening = Evening()
    evening.daily()
    evening.move()
    evening.today += timedelta(1)
    evening.daily()
    evening.move()
    today = evening.match.whole.record()
    evening.play_on(evening.load("Daily game of 2026-03-14"))
    assert evening.daily().whole.record() == today
    assert evening.match.counts


@pytest.mark.parametrize("moves", [0, 1])
def test_a_friends_daily_game_is_assisted_and_leaves_ones_own_alone(moves):
    friend, evening = Evening(), Evening()
    friend.daily()
    friend.move()
    taken_over = Playback(friend.match.whole, first=moves).taken_over()
    for record in (friend.match.whole, taken_over):
        assert evening.play_on(record).whole.assisted
        evening.finish()
    assert (evening.ranked(), results(evening.store)) == ([], {})
    assert evening.daily().counts


def test_looking_at_a_save_costs_nothing_and_the_first_end_counts():
    evening = under_way()
    evening.save("here")
    evening.move()
    assert evening.play_on(evening.load("here")).counts
    assert evening.play_on(evening.load("Last game given up")).counts
    evening.finish()
    assert not evening.play_on(evening.load("here")).counts
    evening.match.play("T")
    assert evening.finish().standing.place is None
    assert (evening.ranked(), len(evening.store.history.read("chase"))) == ([1], 1)


def test_taking_over_a_replay_of_ones_own_game_leaves_that_game_its_place():
    evening = under_way()
    evening.play_on(Playback(evening.match.whole, first=1).taken_over())
    evening.finish()
    evening.play_on(evening.load("Last game given up"))
    evening.finish()
    assert evening.ranked() == [1]


def test_a_game_that_its_record_calls_assisted_stays_so():
    evening = under_way()
    evening.match.undo()
    evening.save("helped")
    evening.new(2)
    assert evening.play_on(evening.load("helped")).whole.assisted


def test_a_ledger_from_an_earlier_release_is_not_read():
    evening = under_way()
    evening.storage.write("ledger/chase.txt", f"{identity(evening.match.whole)} helped".encode())
    evening.finish()
    assert evening.ranked() == [1]


def test_each_of_two_finished_games_opens_from_its_own_place():
    evening, places = Evening(), {}
    for seed in (1, 2):
        evening.new(seed)
        evening.finish()
        places[seed] = evening.match.keeper.place
    assert [evening.open(place).whole.seed for place in places.values()] == [1, 2]


@pytest.mark.parametrize("by_computer", [False, True])
def test_a_puzzle_is_no_game_finished_and_is_solved_only_by_its_player(by_computer):
    evening = Evening()
    match = evening.new(1, puzzle="easy")
    solution = on_show("chase", {"puzzle": "easy", "seed": 1})
    solution.run_turns_now()
    *moves, last = solution.whole.history
    if by_computer:
        playback = match.hand_over()
        playback.extend(moves)
        playback.seek(len(moves))
        match.take_over(playback)
    else:
        for move in moves:
            match.play(move)
    match.play(last)
    assert match.whole.state.cleared
    assert evening.store.settings.get("chase.solved.easy") == (None if by_computer else [1])
    assert evening.store.history.statistics("chase", evening.today).finished == 0


def test_an_unwritable_history_is_told_once_and_play_goes_on():
    evening = Evening()
    evening.storage.failing = ("history",)
    for seed in (1, 2):
        assert evening.new(seed).whole.seed == seed
        assert not evening.finish().kept
    evening.leave()
    assert (len(evening.store.trouble.take()), evening.library.autosaves.unfinished()) == (1, [])
    evening.storage.failing = ()
    evening.restart()
    evening.library.autosaves.unfinished()
    assert (evening.ranked(), len(evening.store.history.read("chase"))) == ([1, 2], 2)


def test_help_that_could_be_forgotten_is_refused_but_moves_are_not():
    evening = under_way()
    evening.storage.failing = ("",)
    with pytest.raises(FloppyboxError, match="cannot be written"):
        evening.match.undo()
    evening.move()
    assert (len(evening.match.whole.history), evening.match.whole.assisted) == (3, False)


def test_help_is_given_where_nothing_is_ever_saved():
    evening = Evening()
    evening.storage.failing = ("",)
    evening.new(1)
    evening.move()
    evening.match.undo()
    assert (evening.match.whole.history, evening.match.whole.assisted) == ([], True)


def test_a_game_that_a_program_saved_is_assisted():
    game = floppybox.new("chase", seed=1)
    game.play("5")
    assert Evening().play_on(game).game.assisted
