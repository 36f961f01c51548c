"""Whole games and puzzles, and the pages before and after them."""

import re
from itertools import product

import pytest

import floppybox
from floppybox.games.chase.art import drawings
from floppybox.games.chase.screens import guide, help, sounds
from floppybox.ui.picture import Group
from floppybox.ui.widgets import DIRECTION_NAMES
from tests.driver import DESKTOP, PHONE, Driver
from tests.games.chase.playing import DOOMED, disk_menu, ended, flat, playing, settled

BUTTONS = DIRECTION_NAMES | {"5": "stand", "T": "Teleport", "B": "Bomb", "L": "Last stand"}


def play_until_round(driver, last, make):
    bot = floppybox.bot("chase", "normal", seed=1)
    while driver.game.state.round < last and not driver.game.over:
        make(bot.choose(driver.game))
        settled(driver)


@pytest.mark.parametrize(
    ("host", "size", "mouse"),
    [("window", DESKTOP, False), ("window", PHONE, True), ("terminal", (80, 24), False)],
)
def test_a_whole_game_ends_in_its_table_and_one_key_plays_again(host, size, mouse):
    driver = Driver("chase", seed=5, host=host, size=size, bombs=3)
    make = (lambda move: driver.click(BUTTONS[move])) if mouse else driver.keys
    play_until_round(driver, 3, make)
    make("L")
    driver.click("Stand anyway")
    score = ended(driver).game.state.score
    assert score >= 15
    driver.type("Zoë").keys("enter")
    assert "Zoë" in driver.storage.read("CHASE3.DAT", 10_000).decode()
    driver.keys("enter")
    assert (driver.game.history, driver.game.options["bombs"]) == ([], 3)
    assert driver.stage.context.best(help.TABLES[3]) == score
    assert str(score) in driver.text().split("Best" if host == "terminal" else "BEST")[1]


def test_a_whole_game_can_be_played_in_words():
    driver = Driver("chase", seed=5, host="lines")
    play_until_round(driver, 3, driver.say)
    assert "fatal" in driver.say("last stand")
    assert "A robot catches you." in driver.say("y")
    driver.say("Ada")
    assert "Ada" in driver.storage.read("CHASE1.DAT", 10_000).decode()


def test_clearing_round_200_wins():
    driver = playing(DOOMED, round=200, score=100_498).keys("l")
    assert "You win!" in driver.wait(1).text()
    assert sounds.WON in driver.app.take_sounds()
    assert "100,500" in ended(driver).text()
    assert "way out" not in driver.text()


def test_the_shelf_offers_one_to_five_bombs():
    driver = disk_menu(Driver()).click("More bombs").keys("4")
    assert (driver.game.state.bombs, driver.game.assisted) == (4, False)


def test_a_later_first_round_is_for_practice():
    driver = disk_menu(Driver()).click("More bombs").keys("up", "right", "2")
    assert (driver.game.state.robots_left, driver.game.assisted) == (25, True)


def caught_needlessly(host):
    driver = playing(".#.. &..R", host=host, bombs=0, settings={"chase.guard": False})
    return ended(driver.keys("5", "5", "5"))


@pytest.mark.parametrize("host", ["window", "terminal"])
def test_after_a_death_the_way_out_can_be_retried(host):
    driver = caught_needlessly(host).keys("w")
    driver.until(lambda: driver.title == "The way out")
    assert "you could still clear the field" in driver.text()
    driver.keys("r")
    assert driver.app.top is driver.stage
    assert (driver.game.history, driver.game.over) == (["5"], False)


def test_a_way_out_that_is_found_under_the_help_page_waits_there():
    driver = caught_needlessly("window").keys("w", "f1")
    driver.until(lambda: not driver.app.busy)
    assert driver.title == "How to play Chase"
    assert driver.keys("escape").until(lambda: not driver.app.busy).title == "The way out"
    assert driver.keys("enter").game.history == ["5"]


def test_the_way_out_is_pointed_out_move_by_move_until_the_round_is_won():
    driver = playing(".#.. &..R", host="lines", bombs=0, settings={"chase.guard": False})
    for line in ("5", "5", "5", "find", "guide me"):
        told = driver.say(line)
    while "The way: " in told:
        leg = told.partition("The way: ")[2].splitlines()[0].split(",")[0].rstrip(".")
        told = driver.say(re.sub(r" (twice|\d+ times)$", "", leg))
    assert driver.game.state.round == 2


def test_the_guide_shows_each_kind_of_move_and_clears_its_round_within_a_minute():
    driver = Driver("chase", guides=True)
    shown = driver.game
    driver.until(lambda: not driver.stage.match.spectating, seconds=59, step=0.1)
    assert shown.history == [move for lesson in guide.guide().lessons for move in lesson.moves]
    assert set("5BTL") < set(shown.history)
    assert (shown.state.round, shown.state.dead) == (3, False)


@pytest.mark.parametrize(("preset", "key"), [("standard", "B"), ("laptop", "K"), ("vi", "X")])
def test_help_names_the_keys_of_the_preset(preset, key):
    driver = playing(DOOMED, host="terminal", size=(100, 70), settings={"keys": preset})
    assert f"{key} Bomb: destroy" in " ".join(driver.keys("f1").text().split())


@pytest.mark.parametrize(
    "screen", [{}, {"size": (390, 760)}, {"host": "terminal", "size": (80, 50)}]
)
def test_the_way_out_shows_every_robot_however_far(screen):
    rows = [".#.." + "." * 50, "&..R", *["."] * 15, "." * 56 + "R"]
    driver = playing(" ".join(rows), at=(1, 1), settings={"chase.guard": False}, **screen)
    ended(driver.keys("5", "5", "5")).keys("w").until(lambda: driver.title == "The way out")
    frame = driver.draw()
    if "host" in screen:
        assert frame.text().count("·R") + frame.text().count("&R") >= 2
        return
    page = [item for item in frame.items if isinstance(item, Group)][-1]
    looks = {drawings.robot(frame.theme, *look) for look in product((-1, 0, 1), (-1, 0, 1), (0, 1))}
    drawn = [c for i in flat([page]) if getattr(i, "svg", "") in looks for c in i.centres]
    assert len(drawn) == 2
