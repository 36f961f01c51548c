"""What the screens say is so."""

import pytest

import floppybox
from floppybox.games.peanut.rules import answers, gang_lore
from floppybox.games.peanut.rules.traits import CATEGORIES
from floppybox.games.peanut.screens import words
from tests.driver import LANDSCAPE, PHONE, Driver
from tests.games.peanut.screens.test_controls import enter
from tests.games.peanut.screens.test_tags import restarted


def test_an_exact_name_is_never_charged_as_a_typo():
    game = floppybox.new("peanut", gang=20261229, position={"prompt": "nose"})
    assert answers.understand("nose", "Greta") == ("big",)
    driver = Driver().start(game)
    driver.keys("space")
    enter(driver, "Greta")
    assert driver.game.history == []
    assert "accuse Greta" in driver.text()


def test_no_new_suspects_name_is_a_guess_unless_it_is_exactly_a_word_for_a_trait():
    names = [*gang_lore.WOMEN, *gang_lore.MEN]
    guesses = {
        name
        for name in names
        for category in CATEGORIES
        if not answers.is_only_a_name(category, name, names)
    }
    assert guesses <= {"Ruby"}


def test_a_typed_line_up_is_still_one_after_a_reload():
    driver = Driver("peanut", seed=1).keys("space")
    enter(driver, "lineup")
    driver.click("Roller")
    again = restarted(driver)
    assert again.stage.controls.view.lined_up
    again.keys("l", "a")
    assert again.stage.controls.view.line.text == ""


@pytest.mark.parametrize("size", [PHONE, LANDSCAPE])
def test_a_phone_says_that_the_mug_file_opens_once_a_case(size):
    driver = Driver("peanut", seed=1, size=size).keys("space")
    assert "once a case" in driver.text()
    enter(driver, "lineup")
    assert "once a case" in driver.text().replace("\n", " ")


def test_a_thing_is_missing_and_a_quality_is_not_so():
    assert [words.denied(miss) for miss in ("pipe", "blue")] == ["no pipe", "not blue"]
