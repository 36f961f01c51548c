"""A double tap or a held key answers one question, and typing ahead loses nothing."""

import pytest

from floppybox.games.peanut.screens import words
from tests.driver import PHONE, Driver
from tests.games.peanut.screens.test_controls import COCO

LAYOUTS = {"window": {}, "phone": {"host": "web", "size": PHONE}, "terminal": {"host": "terminal"}}


@pytest.fixture(params=LAYOUTS)
def driver(request):
    return Driver("peanut", seed=COCO, hasty=True, **LAYOUTS[request.param]).wait(5, step=1)


def screen(driver):
    return driver.stage.controls.view.screen


def place_of(driver, *labels):
    """Of whichever of these the layout has."""
    return [hot.box for hot in driver.draw().hots if hot.label in labels][-1]


def double_tap(driver, box):
    return driver.wait(2).tap(box.cx, box.cy).wait(0.12, step=0.04).tap(box.cx, box.cy)


def hold_return(driver, seconds):
    """A terminal cannot tell a repeat from a new press."""
    driver.app.input.key("enter")
    driver.wait(0.3)
    for _ in range(round((seconds - 0.3) * 30)):
        driver.app.input.key("enter", repeat=driver.host.sees_key_release)
        driver.wait(1 / 30)
    driver.app.input.release("enter")
    return driver.wait(1)


def test_a_double_tap_on_a_suggested_answer_makes_one_guess(driver):
    answer = driver.game.state.hint[0]
    assert double_tap(driver, place_of(driver, answer)).game.history == [answer]


def test_a_double_tap_on_an_accusation_leaves_the_rap_sheet_up(driver):
    double_tap(driver, place_of(driver, "Accuse", "accuse", words.BAR))
    assert (screen(driver), driver.game.history) == ("naming", [])
    driver.wait(1).click("Coco")
    if driver.host.draws_cells:
        driver.keys("enter").wait(0.12, step=0.04).keys("enter")
    else:
        double_tap(driver, place_of(driver, "Accuse"))
    assert (screen(driver), driver.game.history) == ("sheet", ["accuse Coco"])


def test_a_double_tap_on_the_rap_sheet_does_not_spend_the_next_mug_file(driver):
    beneath = place_of(driver, "Open the mug file (once a case)", "Mug file", "mug")
    driver.type("accuse coco").keys("enter")
    if driver.size == PHONE:  # there the mug file lies under a button that only turns the sheet
        beneath = place_of(driver, "Next case")
    double_tap(driver, beneath)
    assert (screen(driver), driver.game.history) == ("work", ["accuse Coco"])


@pytest.mark.parametrize("seconds", [0.45, 2])
def test_a_held_return_neither_takes_an_offered_accusation_nor_closes_its_sheet(driver, seconds):
    for _ in range(2):  # the second offer is word for word the first
        hold_return(driver.type("Clio"), seconds)
        assert (driver.game.history, driver.app.editing.text) == ([], "accuse Clio")
    hold_return(driver, seconds)
    assert (screen(driver), driver.game.history) == ("sheet", ["accuse Clio"])


def test_neither_a_held_return_nor_a_double_press_takes_the_miss(driver):
    assert hold_return(driver.type("zzz"), 2).game.history == []
    assert driver.type("qqq").keys("enter").wait(0.12, step=0.04).keys("enter").game.history == []
    assert driver.wait(2).keys("enter").game.history == ["unknown: qqq"]


@pytest.mark.parametrize("gap", [0, 0.04])
def test_typing_ahead_and_flipping_fast_lose_no_key(driver, gap):
    for letter in "yellow\nzzz\nzzz\nmug\n>>>":
        driver.keys({"\n": "enter", ">": "right"}.get(letter, letter)).wait(gap, step=0.04)
    assert driver.game.history == ["yellow", "unknown: zzz", "mug"]
    assert driver.stage.controls.view.face == 3


def test_undo_can_be_pressed_quickly(driver):
    for _ in range(2):
        driver.type(driver.game.state.hint[0]).keys("enter")
    assert len(driver.game.history) == 2
    assert driver.keys("ctrl+u").wait(0.2).keys("ctrl+u").game.history == []


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_tab_while_typing_asks_before_the_game_stops_counting(layout):
    driver = Driver("peanut", seed=COCO, hasty=True, warned=True, **layout).wait(5, step=1)
    driver.type("yel").keys("tab").wait(0.1).type("low").keys("enter").wait(1)
    assert (driver.game.assisted, driver.app.editing.text) == (False, "yel")
    driver.keys("tab").wait(1).keys("y").until(lambda: driver.game.assisted)
    assert driver.app.editing.text in driver.game.moves()
