"""Choosing a puzzle, trying it again, and the stars that it earns."""

import re

import pytest

from floppybox.engine.medals import Medal
from floppybox.engine.solved import Best
from floppybox.engine.thought import drain
from floppybox.games.chase.rules.lessons import LESSONS
from floppybox.games.chase.rules.par import shortest
from floppybox.games.chase.screens import puzzle_book
from floppybox.shell.context import Context
from tests.driver import PHONE, Driver
from tests.games.chase.playing import disk_menu, ended


def solution(driver):
    return drain(shortest(driver.game.state))


def solve(driver):
    return ended(driver.keys(*solution(driver)))


def chase(driver):
    return Context(driver.app.shell, "chase")


def test_a_newcomer_starts_at_the_first_lesson_and_is_led_on_to_the_easy_puzzles():
    driver = disk_menu(Driver(size=PHONE)).click("Puzzles").keys("enter")
    for number, lesson in LESSONS.items():
        assert lesson.idea in driver.text().replace("\n", " ")
        assert solve(driver).title == f"Lesson {number} in par!"
        driver.click("Next puzzle")
    assert (driver.game.options["puzzle"], driver.game.seed) == ("easy", 1)
    assert chase(driver).progress().best == "36 stars"


@pytest.mark.parametrize(
    ("moves", "medal"), [("9L", Medal.GOLD), ("955L", Medal.SILVER), ("9555L", Medal.BRONZE)]
)
def test_stars_go_by_the_moves_over_par(moves, medal):
    driver = ended(Driver("chase", lesson=6).keys(*moves))
    assert puzzle_book.bests(chase(driver), "lessons") == {6: Best(len(moves), medal)}


def test_a_worse_try_leaves_the_best_alone():
    driver = solve(Driver("chase", lesson=3))
    ended(driver.click("Try again").keys(*"12L"))
    assert puzzle_book.bests(chase(driver), "lessons") == {3: Best(2, Medal.GOLD)}


def test_starting_again_is_not_help():
    driver = Driver("chase", seed=1, puzzle="easy", warned=True)
    first = solution(driver)[0]
    assert driver.keys(first, "t").game.history == [first]
    driver.keys("a")
    assert (driver.game.history, driver.game.seed, driver.game.assisted) == ([], 1, False)
    assert solve(driver).title == "Easy puzzle 1 in par!"


def test_an_undo_asks_first_and_then_costs_the_stars_but_not_the_tick():
    driver = Driver("chase", lesson=3, warned=True).keys("5", "ctrl+u")
    assert driver.game.history == ["5"]
    solve(driver.click("Undo"))
    assert puzzle_book.solved(chase(driver), "lessons") == {3}
    assert puzzle_book.bests(chase(driver), "lessons") == {}


def test_par_in_twenty_puzzles_is_a_goal():
    services = chase(Driver())
    services.remember("best.easy", [[number, 4, "gold"] for number in range(19)])
    services.remember("best.hard", [[1, 9, "silver"]])
    assert not any(services.progress().goals.values())
    services.remember("best.hard", [[1, 8, "gold"]])
    assert list(services.progress().goals.values()).count(True) == 1


def test_the_twentieth_par_is_announced_once():
    driver = Driver("chase", lesson=3)
    chase(driver).remember("best.easy", [[number, 4, "gold"] for number in range(19)])
    solve(driver)
    assert "Goal reached: Make par in 20 puzzles!" in driver.app.words()
    solve(driver.click("Next puzzle"))
    assert "Goal reached" not in str(driver.app.words())


def test_a_puzzle_leaves_the_unfinished_game_alone():
    driver = Driver("chase", seed=5).keys("5", "escape", "q")
    disk_menu(driver).click("Puzzles").keys("e", "enter")
    text = disk_menu(driver.keys(solution(driver)[0], "escape", "q")).text()
    assert "round 1, 0 points" in text
    assert "easy puzzle 1" in text


@pytest.mark.parametrize("kept", ["many", {"a": 1}, [None, "1", True, [1]], 7])
def test_damaged_results_count_as_none(kept):
    driver = Driver()
    for name in ("solved.lessons", "best.lessons", "grade"):
        chase(driver).remember(name, kept)
    assert "0 solved, 0 stars" in disk_menu(driver).click("Puzzles").text()


@pytest.mark.parametrize("host", ["window", "terminal"])
def test_the_picker_shows_stars_and_moves_and_opens_at_the_first_unsolved(host):
    driver = Driver(host=host)
    chase(driver).remember("solved.medium", [1, 2, 31])
    chase(driver).remember("best.medium", [[2, 9, "silver"]])
    disk_menu(driver).click("Puzzles").click("Medium")

    def solved():
        return [hot.label for hot in driver.draw().hots if "," in hot.label]

    assert solved() == ["Puzzle 1, solved", "Puzzle 2, 2 stars, 9 moves"]
    driver.keys("pagedown")
    assert solved() == ["Puzzle 31, solved"]
    game = driver.keys("pageup", "pageup", "down", "enter").game
    assert (game.options["puzzle"], game.seed) == ("medium", 11)


def test_a_puzzle_is_picked_by_typing_its_kind_and_number():
    driver = Driver(host="lines")
    told = [driver.say(line) for line in ("chase", "puzzles", "0", "lesson 13", "hard 7")]
    assert "neither a kind nor a number" in told[2]
    assert "from 1 to 12" in told[3]
    assert (driver.game.options["puzzle"], driver.game.seed) == ("hard", 7)


@pytest.mark.parametrize("host", ["window", "terminal", "lines"])
def test_the_exact_par_shows_from_the_start_and_after_a_reload(host):
    driver = Driver("chase", seed=9, puzzle="fiendish", host=host)
    par = r"(?i)\bpar\s+6\b"
    assert re.search(par, driver.text())
    driver.app.command(solution(driver)[0])
    place = driver.app.place
    driver.app.close()
    again = Driver(host=host, storage=driver.storage)
    again.app.resume(place)
    assert re.search(par, again.text())
