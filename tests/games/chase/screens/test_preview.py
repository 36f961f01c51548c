"""Danger on the field, and what a step is shown to do before it is taken."""

import pytest

from floppybox.games.chase.art import drawings
from tests.driver import PHONE
from tests.games.chase.playing import CHASED, centres, near_man, playing

# Standing wrecks both robots two cells to the east. A step north wrecks neither.
PAIR = "...R &... ...R"


def bursts(driver):
    frame = driver.draw()
    return centres(frame, drawings.blast(frame.theme, drawings.BLAST_FRAMES // 3))


def test_the_mouse_previews_the_step_that_a_click_would_take_until_a_key_is_used():
    driver = playing(PAIR)
    driver.app.input.move(*near_man(driver, 0, -2))
    assert bursts(driver) == []
    driver.app.input.move(*near_man(driver, 0, 0))
    assert bursts(driver) == [pytest.approx(near_man(driver, 2, 0))]
    assert bursts(driver.keys("o")) == []
    assert driver.game.history == []


def test_a_thumb_previews_with_one_tap_and_steps_with_a_second():
    driver = playing(PAIR, size=PHONE).click("Preview").wait(10, 1).click("north").click("stand")
    assert (driver.game.history, len(bursts(driver))) == ([], 1)
    assert driver.click("stand").game.history == ["5"]


def test_a_held_key_does_not_take_the_step_that_it_previews():
    driver = playing(PAIR).keys("p", "8")
    driver.app.input.key("8", repeat=True)
    assert driver.game.history == []


def test_a_terminal_previews_in_small_letters():
    driver = playing(PAIR, host="terminal").keys("p")
    assert "& *" in driver.keys("5").text().replace("─", " ")
    assert "& r·" in driver.keys("8").text().replace("─", " ")


@pytest.mark.parametrize(
    ("picture", "line", "told"),
    [
        (PAIR, "preview 5", "2 robots explode: crash 2 east."),
        (PAIR, "preview north", "no robot explodes"),
        (CHASED, "preview 8", "a robot catches you"),
        (CHASED, "preview 6", "in the way"),
    ],
)
def test_a_preview_in_words_costs_no_turn(picture, line, told):
    driver = playing(picture, host="lines")
    assert told in driver.say(line)
    assert driver.game.history == []


def test_a_cross_marks_each_fatal_step():
    driver = playing(CHASED)
    frame = driver.draw()
    crosses = centres(frame, drawings.cross(drawings.paints(frame.theme).alarm))
    fatal = [near_man(driver, dx, dy) for dx in (0, 1) for dy in (-1, 1)]
    assert sorted(crosses) == [pytest.approx(at) for at in fatal]


def test_a_preview_shows_the_new_places_of_only_the_near_robots():
    driver = playing("&...R" + "." * 12 + "R").wait(1).keys("p", "5")
    frame = driver.draw()
    robots = centres(frame, drawings.robot(frame.theme, -1, 0, False))
    assert sorted(robots) == [pytest.approx(near_man(driver, dx, 0)) for dx in (3, 4, 17)]
