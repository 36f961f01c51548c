"""Which input was meant for the question before."""

import pytest

from floppybox.shell.input.guard import Guard


def after(first, *, unasked=False, releases=True):
    guard = Guard(releases, 24)
    assert not guard.swallows(first)
    guard.question_changed(unasked)
    return guard


def passes(guard, given, gap, **more):
    guard.tick(gap)
    return not guard.swallows(given, **more)


@pytest.mark.parametrize(
    ("first", "second", "gap", "meant"),
    [
        ("enter", "enter", 0.12, False),
        ("enter", "enter", 0.3, False),
        ("enter", "enter", 0.5, True),
        ("enter", "b", 0.02, True),
        ((100, 100), (108, 95), 0.12, False),
        ((100, 100), (100, 200), 0.12, True),
        ((100, 100), (100, 100), 0.5, True),
    ],
)
def test_only_the_same_input_soon_again_is_a_double(first, second, gap, meant):
    assert passes(after(first), second, gap) == meant


def test_a_held_key_never_answers_and_a_fresh_one_may_repeat():
    guard = after("enter")
    assert not any(passes(guard, "enter", 0.5, repeat=True) for _ in range(10))
    assert passes(guard, "enter", 1)
    assert passes(guard, "enter", 0.3, repeat=True)


def test_a_terminal_tells_a_held_key_from_typing_ahead_by_its_timing():
    held = after("enter", releases=False)
    assert not any(passes(held, "enter", gap) for gap in (0.5, *[0.03, 0] * 40))
    assert passes(after("enter", releases=False), "enter", 0)


def test_a_run_of_taps_types_nothing_until_it_pauses():
    guard = after("6", unasked=True)
    assert not any(passes(guard, "6", 0.3, typed=True) for _ in range(20))
    assert passes(guard, "6", 0.7, typed=True)


def test_one_who_goes_on_pressing_a_button_is_answered_in_the_end():
    guard = after("space", unasked=True)
    assert [passes(guard, "space", 0.35) for _ in range(4)] == [False, False, False, True]


def test_a_player_who_was_waiting_is_answered_at_once():
    guard = after("1")
    guard.tick(5)
    guard.question_changed(unasked=True)
    assert passes(guard, "1", 0)


def test_a_question_is_new_until_it_has_been_painted():
    guard = after("enter")
    guard.painted(0)
    guard.question_changed(unasked=False)
    assert not passes(guard, "enter", 5)
    guard.painted(1)
    assert not passes(guard, "enter", 1.2)
    guard.painted(0)  # a later frame does not make it new again
    assert passes(guard, "enter", 0.2)
