"""Leaving, a restart or a side trip neither opens nor closes anything."""

import json
import re

import pytest

import floppybox
from floppybox.games.peanut.rules.suspects import NAMES
from floppybox.games.peanut.screens import words
from tests.driver import Driver
from tests.games.peanut.screens.test_controls import COCO
from tests.games.peanut.screens.test_guard import driver, screen

__all__ = ["driver"]


def enter(driver, *lines):
    for line in lines:
        driver.wait(1, step=1).type(line).keys("enter")
    return driver.wait(1, step=1)


def restarted(old):
    place = old.app.place
    old.app.close()
    new = Driver(host=old.host, size=old.size, storage=old.storage, hasty=True)
    assert new.app.resume(place)
    return new.wait(1, step=1)


def view(driver):
    return driver.stage.controls.view


def test_a_shut_mug_file_stays_shut(driver):
    enter(enter(driver, "mug").keys("escape"), "exit")
    again = Driver("peanut", storage=driver.storage).keys("enter")
    assert (screen(again), again.game.history) == ("work", ["mug"])
    again = restarted(again)
    assert screen(again) == "work"
    assert view(restarted(enter(again, "mug"))).suspect is None


@pytest.mark.parametrize("aside", [[], ["bank"], ["wait"]])
def test_an_open_mug_file_stays_open(driver, aside):
    enter(enter(driver, "mug").keys("a"), *aside)
    assert view(restarted(driver)).suspect


def test_a_mug_file_that_is_opened_anew_after_undo_stays_open(driver):
    enter(enter(driver, "mug").keys("escape", "ctrl+u"), "mug")
    assert view(restarted(driver)).suspect


def test_undo_does_not_bring_back_a_rap_sheet_that_was_read(driver):
    enter(driver, "accuse tex", "", "mug").keys("escape", "ctrl+u")
    assert (screen(driver), driver.game.history) == ("work", ["accuse Tex"])


def test_the_bank_book_and_restart_return_to_an_accusation_begun_in_the_mug_file(driver):
    enter(driver, *["accuse tex", ""] * 4, "mug").keys("right", "a")
    for button, answer in (("Bank", "escape"), ("Restart", "y")):
        driver.wait(1).click(button.lower() if driver.host.draws_cells else button)
        driver.wait(1).keys(answer)
        assert (screen(driver), driver.app.editing.text) == ("naming", NAMES[1])
    assert driver.game.history[-3:] == ["mug", "bank", "restart"]
    assert view(driver.wait(1).keys("escape")).suspect.name == NAMES[1]


def test_a_rap_sheet_comes_back_until_it_has_been_read(driver):
    shown = enter(driver, "accuse tex").text()
    again = restarted(driver)
    assert (screen(again), again.text()) == ("sheet", shown)
    assert screen(restarted(again.keys("enter"))) == "work"


def test_the_last_rap_sheet_comes_back_before_the_result(driver):
    driver.start(floppybox.new("peanut", position={"thief": "Tex", "money": 199_999}))
    again = restarted(enter(driver.wait(5, step=1), "accuse tex"))
    assert (again.title, screen(again), again.game.over) == (words.TITLE, "sheet", True)
    result = again.keys("enter").wait(1).title
    assert restarted(again).title == result != words.TITLE


def test_a_rap_sheet_that_was_heard_is_not_told_again():
    driver = Driver("peanut", host="lines", seed=COCO)
    assert "WANTED" in driver.say("accuse tex")
    assert "WANTED" not in restarted(driver).say("look")


def test_a_new_game_from_the_menu_keeps_easy_mode(driver):
    driver.start(floppybox.new("peanut", seed=1, easy=True))
    enter(driver.wait(5, step=1), "zzz").keys("escape", "n").wait(1).keys("n")
    assert (driver.game.options, driver.game.history) == ({"easy": True}, [])


def test_names_that_release_1_0_kept_in_the_settings_come_back():
    driver = enter(Driver("peanut", host="terminal", seed=COCO).keys("space"), "accuse tex", "")
    others = [[], 5, [None], [f"{COCO} 0", "Lime"], [f"{COCO + 1} 1", "Wave"]]
    kept = [*others, [f"{COCO} 1", "Clio", "Tex", "Nobody", {}]]
    driver.storage.write("settings.json", json.dumps({"peanut.crossed": kept}).encode())
    again = restarted(driver)
    assert re.findall(r"--(\w+)--", again.text()) == ["Clio", "Tex"]
    assert view(restarted(again.click("Clio").wait(1).click("Tex"))).crossed == set()
