"""CMAZE played through keys, clicks and time."""

import re
from pathlib import Path

import pytest

import floppybox
from floppybox.engine.medals import Medal
from floppybox.games.cmaze.rules import bundled
from floppybox.games.cmaze.screens.sounds import BELL
from tests.driver import DESKTOP, LANDSCAPE, PHONE, Driver
from tests.games.cmaze import support

TICK = 1 / 12


def driver_on(cells="", heading=(0, 1), moves=1000, *, calm=True, **more):
    """A game on a small maze. With `calm`, its first tick has turned chance off."""
    Path("small.dta").write_text(support.dta(cells, (10, 39 if calm else 40), heading, moves))
    driver = Driver("cmaze", seed=1, maze="small.dta", **more)
    return ticks(driver.keys("<", "space"), 1) if calm else driver


def ticks(driver, count):
    return driver.wait(count * TICK, TICK)


def click_cell(driver, row, col):
    box = next(hot.box for hot in reversed(driver.draw().hots) if hot.label == "board")
    return driver.tap(box.x + (col - 0.5) * box.w / 79, box.y + (row - 0.5) * box.h / 19)


def test_the_ball_waits_on_the_ready_screen():
    driver = driver_on(calm=False).wait(2)
    assert "Ready" in driver.text()
    assert (driver.game.history, driver.app.wake()) == ([], None)


@pytest.mark.parametrize("frame", [1 / 144, 1 / 60, 1 / 7, 0.5])
def test_slow_and_fast_frames_both_give_twelve_ticks_a_second(frame):
    assert driver_on(calm=False).keys("space").wait(3, frame).game.state.moves_used == 36


def test_a_terminal_is_woken_once_for_each_tick():
    driver = driver_on(host="terminal")
    driver.app.tick(TICK / 4)
    assert driver.app.wake() == pytest.approx(TICK * 3 / 4)


def test_the_ball_rolls_smoothly_between_cells():
    driver = driver_on()
    driver.app.tick(TICK / 4)
    assert driver.stage.controls.animation.tail()[-1] == pytest.approx((10, 39.25))


@pytest.mark.parametrize("pause", ["space", "p", "escape", "f1", "tab"])
def test_a_pause_a_page_or_a_hint_stops_the_clock(pause):
    driver = driver_on("5,5,$").keys(pause).wait(1)
    assert driver.game.state.moves_used == 1


def test_a_hidden_window_pauses():
    driver = driver_on()
    driver.app.input.hidden()
    assert "Paused" in driver.wait(1).text()
    assert ticks(driver.keys("8"), 1).game.history == ["<", "8"]


def test_turns_do_not_pile_up():
    driver = driver_on(host="terminal").keys(*"8" * 20, "4")
    assert ticks(driver, 3).game.history[1:] == ["4", "5", "5"]


@pytest.mark.parametrize(
    ("key", "move"), [("kp9", "9"), ("home", "7"), ("pagedown", "3"), ("up", "8"), (".", ">")]
)
def test_the_pad_and_the_arrows_steer(key, move):
    assert ticks(driver_on().keys(key), 1).game.history[-1] == move


def test_two_held_arrows_make_a_diagonal_that_survives_letting_go():
    driver = driver_on()
    driver.app.input.key("up")
    driver.app.input.key("left")
    ticks(driver, 2).app.input.release("up")
    ticks(driver, 1).app.input.release("left")
    assert support.ball(ticks(driver, 2).game) == (5, 35, -1, -1)


def test_a_held_key_does_not_bore_through_a_wall():
    driver = driver_on("10,43,#")
    driver.app.input.key("right")
    for _ in range(12):
        ticks(driver, 1).app.input.key("right", repeat=True)
    assert max(step.after.col for step in driver.game.steps()) == 43


def test_in_sweep_a_turn_waits_out_a_bounce():
    driver = driver_on("10,41,#", calm=False, mode="sweep")
    ticks(ticks(driver.keys("6"), 1).keys("8"), 2)
    assert driver.game.history == ["6", "5", "8"]


@pytest.mark.parametrize(
    "screen", [{}, {"size": PHONE}, {"host": "terminal"}, {"host": "terminal", "size": (200, 50)}]
)
def test_a_click_near_a_target_sends_the_ball_there_and_rings_the_bell(screen):
    driver = click_cell(driver_on("6,48,$", **screen), 6, 49)
    driver.app.take_sounds()
    assert ticks(driver, 8).game.state.score == 1
    assert driver.app.take_sounds() == [BELL]


def test_0_toggles_the_statistics_and_is_no_move():
    driver = driver_on(host="terminal")
    assert "XD" not in driver.text()
    assert " ".join(driver.keys("0").text().split()).count(
        "Score 0 Moves 1 X 40 Y 10 XD 1 YD 0 Randomness 0"
    )
    assert "XD" not in driver.keys("0").text()
    assert driver.game.history == ["<"]


@pytest.mark.parametrize(("options", "trail"), [({}, "****@"), ({"wake": "o"}, "oooo@")])
def test_the_ball_leaves_its_wake(options, trail):
    assert trail in ticks(driver_on(host="terminal", **options), 3).text()


def test_an_empty_wake_leaves_nothing():
    row = ticks(driver_on(host="terminal", wake=""), 3).text().split("\n")[9]
    assert row[1:78].strip() == "@"


def test_a_ball_inside_a_wall_stays_drawn_outside_and_shows_where_it_has_sunk():
    driver = driver_on("10,41,# 10,42,# 10,43,#", host="terminal")
    assert "@#o#" in ticks(ticks(driver.keys("6"), 1).keys("6"), 1).text()


def test_a_trapped_ball_is_pointed_out():
    driver = driver_on("11,41,# 11,40,# 10,42,#", calm=False, mode="sweep")
    assert "Trapped" in ticks(driver.keys("3"), 4).text()


def test_x_ends_the_game_at_once():
    driver = driver_on().keys("X")
    assert driver.game.over
    assert driver.wait(0.1).title == "Stopped: 0 points"


@pytest.mark.parametrize("size", [DESKTOP, LANDSCAPE])
def test_a_whole_game_by_keys_and_clicks_wins_a_medal_and_a_best_score(size):
    driver = Driver("cmaze", seed=7, size=size).click("Orchard").click("Play")
    player, game = floppybox.bot("cmaze", "normal", seed=1), driver.game
    names = {"8": "north", "2": "south"}
    while not game.over:
        move = player.choose(game)
        ticks(driver.click(names[move]) if move in names else driver.keys(move), 1)
    score = game.state.score
    assert score >= bundled.by_name()["orchard"].medals[Medal.SILVER]
    assert driver.keys("6").wait(1.2).title.endswith(f" medal: {score} points")
    driver.type("Lee").keys("enter")
    assert "Orchard: " in driver.text()
    assert "Lee" in driver.keys("t").text()
    assert f"best {score}" in driver.keys("escape", "o").text()
    assert "best" not in driver.keys("s").text()


def test_a_game_counts_at_the_slowest_speed_that_it_was_played_at():
    driver = driver_on("10,45,$")
    for speed in (6, 24):
        driver.stage.context.remember("speed", speed)
        driver.wait(0.5, 1 / 48)
    assert driver.game.state.moves_used == 1 + 3 + 12
    assert "small, Classic, slow" in driver.keys("x").wait(0.1).keys("enter").text()


def test_a_saved_game_comes_back_paused_with_its_wake():
    driver = ticks(driver_on(host="terminal", wake="o"), 3)
    driver.app.close()
    again = Driver("cmaze", host="terminal", storage=driver.storage).keys("c")
    assert "oooo@" in again.text() and "Paused" in again.text()


@pytest.mark.parametrize("host", ["window", "terminal"])
@pytest.mark.parametrize("late", ["6" * 15, "93"])
def test_steering_that_runs_past_the_end_does_not_type_the_name(host, late):
    driver = driver_on("10,41,$", moves=12, calm=False, hasty=True, host=host).wait(1)
    while not driver.game.over:
        ticks(driver.keys("6"), 1)
    for key in late:
        driver.wait(0.2, 0.1).keys(key)
    name = driver.wait(2).app.editing
    assert name.selected or not name.text
    assert driver.keys("6").app.editing.text == "6"


def test_a_hint_is_given_in_the_bottom_right_corner():
    driver = Driver().start(support.game_on("4,4,$", row=19, col=79))
    driver.keys("tab").until(lambda: not driver.app.busy)
    assert driver.stage.controls.view().hint in ("4", "7", "8")


@pytest.mark.parametrize("screen", [{}, {"size": PHONE}, {"host": "terminal"}])
def test_a_button_held_on_a_target_steers_on_after_each_bounce_until_it_is_lifted(screen):
    driver = driver_on("10,44,$", **screen)
    box = next(hot.box for hot in reversed(driver.draw().hots) if hot.label == "board")
    driver.look().app.input.press(box.x + 43.5 * box.w / 79, box.y + 9.5 * box.h / 19)
    assert ticks(driver, 12).game.state.score == 5
    driver.app.input.lift()
    assert ticks(driver, 12).game.state.score == 5


def test_a_click_takes_the_ball_round_a_post_in_no_more_ticks():
    assert ticks(click_cell(driver_on("10,44,# 10,48,$"), 10, 48), 8).game.state.score == 1


def test_a_thumb_slides_across_the_pad_and_steers_while_it_is_down():
    driver = driver_on("8,40,#", size=PHONE)
    at = {hot.label: (hot.box.cx, hot.box.cy) for hot in driver.draw().hots}
    driver.look().app.input.press(*at["north"])
    assert ticks(driver, 4).game.history[1:] == ["8", "5", "5", "8"]
    driver.app.input.move(*at["west"], touch=True)
    assert ticks(driver, 1).game.history[-1] == "4"


@pytest.mark.parametrize(("mode", "straight"), [("sweep", True), ("classic", False)])
def test_only_in_sweep_does_a_turn_outlast_the_swerves(mode, straight):
    driver = ticks(driver_on("2,2,$", calm=False, mode=mode).keys("4"), 37)
    assert (support.ball(driver.game)[:2] == (10, 3)) == straight


@pytest.mark.parametrize(
    ("target", "key", "hits"),
    [("9,50", "6", 1), ("8,50", "6", 0), ("4,42", "8", 1), ("4,43", "8", 0), ("5,47", "9", 1)],
)
def test_in_sweep_a_turn_finds_a_target_that_it_would_just_miss(target, key, hits):
    driver = driver_on(f"{target},$", calm=False, mode="sweep").keys(key)
    assert ticks(driver, 10 if key == "6" else 7).game.state.score == hits


@pytest.mark.parametrize("screen", [{}, {"size": PHONE}, {"size": LANDSCAPE}, {"host": "terminal"}])
def test_randomness_is_set_in_sight_and_without_rolling_the_ball(screen):
    driver = driver_on(**screen).keys("space", *">" * 7).wait(1)
    assert driver.game.state.moves_used == 1
    assert re.search(r"(?i)random(ness)?\s7", driver.text())
    assert ticks(driver.keys("f1", "escape", "space"), 9).game.state.randomness == 7


def test_a_key_steers_though_the_button_is_still_down():
    driver = driver_on("10,60,$")
    box = next(hot.box for hot in driver.draw().hots if hot.label == "board")
    driver.look().app.input.press(box.x + 59.5 * box.w / 79, box.cy)
    assert support.ball(ticks(ticks(driver, 2).keys("8"), 3).game)[:2] == (7, 42)
