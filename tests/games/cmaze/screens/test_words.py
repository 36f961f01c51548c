import pytest

from tests.driver import Driver
from tests.games.cmaze.screens.test_controls import driver_on


def told(cells="", **more):
    return driver_on(cells, host="lines", calm=False, **more)


@pytest.mark.parametrize(
    ("line", "moves"),
    [
        ("", "5"),
        ("9", "9"),
        ("<66", "<66"),
        ("roll 3", "555"),
        ("North East 2", "99"),
        ("sw", "1"),
        ("east 30", "6666"),
        ("to 8 43", "996"),
        ("x55", "X"),
    ],
)
def test_the_ball_advances_by_command(line, moves):
    driver = told("10,44,#")
    driver.say(line)
    assert "".join(driver.game.history) == moves


@pytest.mark.parametrize("line", ["up a bit", "to 30 30", "east -1", "roll " + "9" * 5000])
def test_a_command_that_is_not_understood_moves_nothing(line):
    driver = told()
    answer = driver.say(line)
    assert "not a command" in answer or "rows 1 to 19" in answer
    assert driver.game.history == []


def test_the_words_say_what_a_player_needs():
    driver = told("10,44,$ 5,40,$", mode="sweep")
    assert "heading east. Ahead: a $ in 4 ticks." in driver.text()
    answer = driver.say("east 9")
    assert "Bell! The $ at row 10, column 44 makes 1." in answer
    assert "1 of 2 $ lit" in answer
    assert "Nearest $: 5 north and 4 west (row 5, column 40)." in answer
    assert "@o" in driver.say("map")


def test_a_game_by_command_has_a_table_of_its_own():
    driver = told("10,41,$", moves=10)
    assert "Out of moves" in driver.say("656565656565")
    assert "small, Classic, by command" in driver.say("Lee")


@pytest.mark.parametrize("lines", [[], ["new"], ["key"], ["1"]])
def test_what_may_be_typed_stands_apart_from_how_things_stand(lines):
    driver = Driver("cmaze", host="lines")
    for line in lines:
        driver.say(line)
    status = " ".join(driver.app.words())
    assert driver.app.prompt() not in status
    assert "Type " not in status
