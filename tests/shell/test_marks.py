"""The player always knows whether a game counts, and is asked before it stops counting."""

from datetime import timedelta

import pytest

from tests.driver import DESKTOP, LANDSCAPE, PHONE, SMALL_PHONE, Driver

LAYOUTS = [("window", DESKTOP), ("web", PHONE), ("web", SMALL_PHONE), ("web", LANDSCAPE)]


@pytest.mark.parametrize("key", ["tab", "ctrl+u"])
def test_the_first_help_asks_and_the_second_does_not(key):
    driver = Driver("chase", seed=1, warned=True).keys("5", "5", key, "enter").wait(1)
    assert (driver.game.history, driver.game.assisted) == (["5", "5"], False)
    driver.keys(key, "y").until(lambda: driver.game.assisted)
    assert driver.keys(key).app.top is driver.stage


def test_help_with_a_puzzle_asks_first_since_it_costs_the_stars():
    driver = Driver("chase", seed=1, puzzle="easy", warned=True).keys("tab")
    assert (driver.title, driver.game.assisted) == ("Take a hint?", False)


@pytest.mark.parametrize(("host", "size"), [*LAYOUTS, ("terminal", None)])
@pytest.mark.parametrize("number", "123")
def test_the_marks_show_in_every_layout(host, size, number):
    driver = Driver(host=host, size=size).keys("d", number).wait(5)
    assert "daily" in driver.text()
    driver.keys("tab").until(lambda: driver.game.assisted).app.clear_notices()
    assert "assisted" in driver.text()


@pytest.mark.parametrize(("host", "size"), LAYOUTS)
@pytest.mark.parametrize("name", ["chase", "cmaze", "peanut"])
def test_a_notice_hides_no_button_and_passes_no_tap_on(host, size, name):
    options = {"maze": "billiard"} if name == "cmaze" else {}
    driver = Driver(name, host=host, size=size, seed=1, **options).wait(5)
    buttons = [hot.box for hot in driver.draw().hots if hot.label and not hot.cells]
    driver.app.notify("That step is fatal")
    notice = driver.draw().hots[-1].box
    assert not any(all(box.overlap(notice)[2:]) for box in buttons)
    driver.hasty = True
    driver.tap(notice.cx, notice.cy).wait(0.12).tap(notice.cx, notice.cy).wait(1)
    assert (driver.app.shell.notices.texts, driver.game.history) == ([], [])


def test_a_menu_left_open_overnight_offers_the_new_day():
    driver = Driver().keys("1", "d", "escape", "q", "1")
    driver.today += timedelta(1)
    assert "Continue daily game of 2026-03-14" in driver.wait(1).text()
    assert driver.keys("d").game.tags["daily"] == "2026-03-15"


def test_letting_the_computer_play_on_asks_first():
    driver = Driver("chase", seed=1, warned=True).keys("5", "escape", "w", "enter")
    assert not driver.game.assisted
    assert driver.keys("w", "y").stage.match.spectating
