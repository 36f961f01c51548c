"""What the camera keeps in sight, and at which sizes."""

import pytest

import floppybox
from floppybox.games.chase.art import drawings
from floppybox.ui.picture import Sprites
from tests.driver import DESKTOP, LANDSCAPE, PHONE, Driver
from tests.games.chase.playing import centres, field_of, flat, near_man, playing


def rested(driver):
    for _ in range(3):
        driver.draw()
        driver.wait(1.5, 0.5)
    return driver.draw()


def robots_in_sight(frame):
    ways = (-1, 0, 1)
    looks = {
        drawings.robot(frame.theme, x, y, close) for x in ways for y in ways for close in (0, 1)
    }
    return sum(field_of(frame).box.holds(*at) for look in looks for at in centres(frame, look))


@pytest.mark.parametrize("size", [DESKTOP, PHONE, LANDSCAPE])
@pytest.mark.parametrize(("grade", "rows"), [("easy", 13), ("medium", 17), ("fiendish", 22)])
def test_a_puzzle_is_all_in_sight_in_no_more_rows_than_it_needs(size, grade, rows):
    driver = Driver("chase", seed=3, puzzle=grade, size=size)
    frame = driver.draw()
    assert robots_in_sight(frame) == driver.game.state.robots_left
    assert field_of(frame).cells[1] <= rows and field_of(frame).cells[0] < 59


def test_a_game_keeps_every_robot_in_sight_with_a_few_sizes_of_figure():
    driver, bot = Driver("chase", seed=2, bombs=3), floppybox.bot("chase", "normal", seed=1)
    sizes = set()
    while driver.game.state.round < 4:
        frame = rested(driver)
        assert robots_in_sight(frame) == driver.game.state.robots_left
        frame = driver.keys(bot.choose(driver.game)).wait(0.05, 0.05).draw()
        hole = drawings.hole(frame.theme)
        sizes |= {(i.w, i.h) for i in flat(frame.items) if isinstance(i, Sprites) and i.svg == hole}
    assert 1 < len(sizes) <= 5


def test_the_man_stays_where_he_is_at_the_instant_of_a_zoom():
    driver = playing("&" + "." * 18 + "R")
    rows, before = field_of(rested(driver)).cells[1], near_man(driver, 0, 0)
    driver.keys("w").wait(5)
    assert near_man(driver, 0, 0) == pytest.approx(before)
    assert field_of(rested(driver)).cells[1] < rows


def test_with_the_setting_off_the_whole_field_stays_in_sight():
    frame = rested(playing("&..R", settings={"chase.framing": False}))
    assert field_of(frame).cells == (59, 22)
