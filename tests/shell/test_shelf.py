"""The shelf holds any number of disks, in every layout."""

from itertools import combinations

import pytest

from floppybox import games
from floppybox.ui.geometry import Viewport
from tests.driver import DESKTOP, LANDSCAPE, PHONE, SMALL_PHONE, Driver

SCREENS = [("window", size) for size in (DESKTOP, PHONE, SMALL_PHONE, LANDSCAPE)]
SCREENS.append(("terminal", (80, 24)))


@pytest.fixture(params=[4, 5, 9])
def disks(request, monkeypatch):
    for number in range(len(games.disks()), request.param):
        monkeypatch.setitem(games.PACKAGES, f"tricks{number}", "examples.tricks")
    return len(games.disks())


def within(inner, outer):
    return inner.overlap(outer)[2:] == pytest.approx(inner[2:])


@pytest.mark.parametrize(("host", "size"), SCREENS)
def test_clicks_reach_every_disk_and_nothing_overlaps(disks, host, size):
    driver, reached = Driver(host=host, size=size), set()
    width, height = size if host == "terminal" else Viewport.of(*size)[:2]
    for _ in range(disks):
        hots = driver.draw().hots
        reached |= {hot.action.value for hot in hots if hot.action.name == "open"}
        for hot in hots:
            assert within(hot.box, hot.box._make((0, 0, width, height))), hot.label
        for one, other in combinations(hots, 2):
            apart = min(one.box.overlap(other.box)[2:]) < 0.01
            assert apart or (one.action == other.action and within(other.box, one.box))
        for hot in [hot for hot in hots if hot.action == ("page", 1)]:
            driver.click(hot.label)
    assert reached - {None} == set(range(disks))


def test_keys_and_typed_numbers_reach_the_last_disk(disks):
    last, lines = games.disks()[-1], Driver(host="lines")
    lines.say(str(disks))
    assert lines.app.game_name == Driver().keys("left", "enter").app.game_name == last


@pytest.mark.parametrize(("host", "size"), SCREENS)
def test_the_shelf_shows_what_a_game_earned(host, size):
    driver = Driver("chase", host=host, size=size, seed=1)
    driver.game.state = driver.game.state._replace(score=50)
    while not driver.game.over:
        driver.stage.match.play("L")
    driver.until(lambda: driver.stage.ended, step=1)
    assert driver.keys("enter").app.words().count("Goal reached: Reach round 5!") == 1
    score, shelf = driver.game.state.score, driver.keys("q").text()
    assert f"{score} points" in shelf


def test_a_private_hint_is_shown_but_never_said():
    driver = Driver("sorry", seed=21, players=2, variant="points").keys("enter")
    driver.until(lambda: driver.stage.match.persons_turn and len(driver.game.moves()) > 1, 600, 0.5)
    (reason,) = driver.keys("tab").until(lambda: driver.game.assisted).app.shell.notices.texts
    assert reason in driver.app.words()
    assert reason not in driver.app.take_spoken()
