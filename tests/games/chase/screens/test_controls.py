"""Keys, clicks and the comforts around them."""

import pytest

from floppybox.games.chase.screens import commands, sounds
from floppybox.ui.input import PRESETS, direction_keys
from tests.driver import DESKTOP, LANDSCAPE, PHONE
from tests.games.chase.playing import (
    CHASED,
    DOOMED,
    OPEN,
    ended,
    near_man,
    notices,
    playing,
    settled,
)


@pytest.mark.parametrize(
    ("preset", "names", "moves"),
    [
        ("standard", "1 2 3 4 5 6 7 8 9 space", "1234567895"),
        ("standard", "kp1 kp5 kp9", "159"),
        ("standard", "end down pagedown left right home up pageup", "12346789"),
        ("standard", "h j k y u n H", "4287934"),
        ("standard", "& é ç", "129"),
        ("standard", "B t", "BT"),
        ("laptop", "c v b d f g e r t k j", "123456789BT"),
        ("vi", "b j n h . l y k u x t", "123456789BT"),
    ],
)
def test_each_key_makes_its_move(preset, names, moves):
    driver = playing(OPEN, settings={"keys": preset, "chase.guard": False}).keys(*names.split())
    assert "".join(driver.game.history) == moves


@pytest.mark.parametrize("preset", PRESETS)
def test_no_command_shares_a_key_and_the_panel_shows_the_presets_own(preset):
    letters = {command: commands.KEYS.key(command, preset) for command in commands.KEYS.commands}
    assert len(set(letters.values())) == len(letters)
    assert not {letter.lower() for letter in letters.values()} & set(direction_keys(preset))
    driver = playing(DOOMED, host="terminal", settings={"keys": preset})
    assert f"{letters[commands.BOMB]} bomb" in driver.text()
    assert driver.keys(letters[commands.LAST_STAND]).game.history == ["L"]


def tap_cell(driver, dx, dy):
    """At so many cells from where the man is drawn."""
    driver.tap(*near_man(driver, dx, dy))


@pytest.mark.parametrize(
    ("dx", "dy", "move"), [(0, 0, "5"), (9, 1, "6"), (-1, -5, "8"), (-4, 5, "1"), (1, -1, "9")]
)
@pytest.mark.parametrize(
    ("host", "size"), [("window", DESKTOP), ("terminal", (80, 24)), ("terminal", (150, 40))]
)
def test_a_click_steps_towards_the_place(host, size, dx, dy, move):
    driver = playing(OPEN, host=host, size=size)
    tap_cell(driver, dx, dy)
    assert driver.game.history == [move]


@pytest.mark.parametrize("size", [PHONE, LANDSCAPE])
def test_a_tap_in_the_close_up_is_taken_from_where_the_man_is_drawn(size):
    driver = playing(OPEN, size=size)
    for dx, dy in ((0, 0), (-3, 0), (0, 3), (2, -2)):
        tap_cell(settled(driver), dx, dy)
    assert driver.game.history == ["5", "4", "2", "9"]


def test_the_guard_refuses_a_fatal_step_and_names_the_robot():
    driver = playing(CHASED).keys("8")
    assert driver.game.history == []
    assert notices(driver) == "A robot to the east would catch you there."
    assert sounds.REFUSED in driver.app.take_sounds()


def test_without_the_guard_the_step_is_taken():
    assert playing(CHASED, settings={"chase.guard": False}).keys("8").game.state.dead


@pytest.mark.parametrize(
    ("key", "why"), [("6", "hole is in the way"), ("8", "leave the field"), ("b", "no bombs")]
)
def test_an_illegal_move_says_why_and_costs_no_turn(key, why):
    driver = playing("&#...R", at=(5, 0), bombs=0).keys(key)
    assert why in notices(driver)
    assert driver.game.history == []


def test_wait_stands_while_it_is_safe_and_one_undo_takes_it_all_back():
    driver = playing(OPEN, settings={"chase.guard": False}).keys("4", "w", "w")
    assert driver.game.history == ["4"] + ["5"] * 20
    assert driver.game.position()["robots"] == [[20, 8]]
    assert driver.keys("ctrl+u").game.history == ["4"]


def test_wait_stops_at_the_end_of_the_round():
    driver = playing(DOOMED).keys("w")
    assert (driver.game.history, driver.game.state.round) == (["5"], 2)


@pytest.mark.parametrize(
    ("key", "spot"), [("shift+up", (20, 0)), ("shift+right", (30, 8)), ("shift+kp4", (0, 8))]
)
def test_a_run_stops_at_the_wall_or_short_of_danger(key, spot):
    state = playing(OPEN).keys(key).game.state
    assert (state.man_spot, state.dead) == (spot, False)


def test_a_fatal_last_stand_asks_first():
    driver = playing(OPEN).keys("l")
    assert "fatal" in driver.title
    assert driver.keys("enter").game.history == []
    assert driver.keys("l", "y").game.state.dead


def test_a_last_stand_is_shown_turn_by_turn():
    driver = playing("&.#......R", host="terminal").keys("l")
    columns = []
    while not driver.stage.controls.animation.state.cleared:
        columns.append(driver.text().splitlines()[9].index("R"))
        driver.wait(0.05, 0.05)
    assert sorted(set(columns)) == list(range(24, 30))


def test_new_input_cuts_an_animation_short():
    driver = playing(OPEN).keys("4", "4", "4")
    assert driver.game.history == ["4"] * 3
    assert driver.wait(0.2).stage.controls.ready


@pytest.mark.parametrize("still", [False, True])
def test_keys_are_dropped_until_the_new_round_has_been_shown(still):
    driver = playing(DOOMED, settings={"reduced_motion": still}).keys("5", "t", "t")
    assert "Round 1 cleared" in driver.text()
    assert driver.wait(0.5).keys("t").game.history == ["5"]
    assert settled(driver).keys("t").game.history == ["5", "T"]


def test_a_key_held_from_the_last_round_makes_no_move():
    driver = settled(playing(DOOMED).keys("5"))
    driver.app.input.key("5", repeat=True)
    assert driver.game.history == ["5"]


def test_keys_pressed_before_a_death_is_shown_do_not_reach_the_result():
    driver = playing(CHASED, settings={"chase.guard": False}).keys("5", "enter", "space", "t")
    assert "Caught!" in driver.text()
    assert (ended(driver).title, driver.game.history) == ("Caught by a robot", ["5"])


def test_reduced_motion_shows_a_move_at_once():
    driver = playing(OPEN, settings={"reduced_motion": True}).keys("t")
    assert driver.app.wake() is None
    assert sounds.TELEPORT in driver.app.take_sounds()


def test_an_idle_game_asks_for_no_frames():
    driver = playing(OPEN).keys("t")
    assert driver.app.wake() == 0
    assert driver.wait(2).app.wake() is None


def test_a_hint_asked_for_under_the_banner_waits_for_the_new_field():
    driver = playing(DOOMED, at=(0, 0), host="terminal").keys("5").wait(0.3)
    driver.stage.controls.hinted("7")
    assert "Round 1 cleared" in driver.text()


def test_the_guard_keeps_a_bomb_that_would_hit_nothing():
    driver = playing("&.R").keys("b")
    assert (driver.game.history, driver.game.state.bombs) == ([], 1)
    assert "wasted" in notices(driver)
    assert driver.keys("5", "b").game.history == ["5", "B"]
