"""What the camera keeps in sight, and at which sizes."""

import pytest

import floppybox
from floppybox.games.chase.art import drawings
from floppybox.games.chase.screens.camera import UPRIGHT
from tests.driver import DESKTOP, LANDSCAPE, PHONE, Driver
from tests.games.chase.playing import centres, field_of, near_man, playing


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


def cell_size(frame):
    box, (across, down) = field_of(frame).box, field_of(frame).cells
    return round(box.w / across, 6), round(box.h / down, 6)


@pytest.mark.parametrize("size", [DESKTOP, PHONE, LANDSCAPE])
@pytest.mark.parametrize("grade", ["easy", "medium", "fiendish"])
def test_a_puzzle_is_all_in_sight_at_one_scale(size, grade):
    driver = Driver("chase", seed=3, puzzle=grade, size=size)
    bot = floppybox.bot("chase")
    first = cell_size(driver.draw())
    while not driver.game.over:
        frame = rested(driver)
        assert robots_in_sight(frame) == driver.game.state.robots_left
        assert cell_size(frame) == first
        driver.keys(bot.choose(driver.game))


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_only_the_player_changes_the_scale_and_cells_keep_their_shape(size):
    driver = Driver("chase", seed=2, bombs=3, size=size)
    bot = floppybox.bot("chase", "normal", seed=1)
    sizes = set()
    while driver.game.state.round < 3:
        sizes.add(cell_size(rested(driver)))
        driver.keys(bot.choose(driver.game))
    assert len(sizes) == 1
    sizes.add(cell_size(rested(driver.keys("z"))))
    assert [high / wide for wide, high in sizes] == [pytest.approx(UPRIGHT)] * 2


def test_a_window_starts_with_the_whole_field():
    assert field_of(rested(playing("&..R"))).cells == (59, 22)


def test_the_close_up_follows_the_man_to_the_wall():
    driver = playing("&" + "." * 30 + "R", size=PHONE).keys("shift+left")
    assert field_of(rested(driver)).box.holds(*near_man(driver, 0, 0))
