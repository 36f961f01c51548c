"""Replays, the computer on show, the demo and the guides."""

import pytest

import floppybox
from floppybox import games
from floppybox.shell.scenes.demo import DemoScene
from floppybox.shell.scenes.guide import GuideScene
from tests.driver import Driver
from tests.support import GOLDEN

each_game = pytest.mark.parametrize("name", games.NAMES)


def watching(name, **more):
    driver, game = Driver(**more), floppybox.load(GOLDEN / f"{name}.floppy")
    driver.app.watch(game)
    return driver, game


@each_game
@pytest.mark.parametrize("host", ["window", "terminal"])
def test_a_replay_plays_pauses_steps_and_seeks(name, host):
    driver, game = watching(name, host=host)
    driver.until(lambda: len(driver.game.history) >= 2).keys("space")
    at = len(driver.game.history)
    assert len(driver.wait(3).game.history) == at
    assert driver.keys("right", "right", "left").game.history == game.history[: at + 1]
    assert f"move {at + 1} of" in driver.text()
    assert driver.keys("end").game.position() == game.position()
    assert f"move {len(game.history):,} of" in driver.text()
    assert driver.keys("home").game.history == []


def test_a_replay_keeps_its_pace_at_each_speed():
    for keys, ticks in ((), 24), (("up", "up"), 96), (("down",), 12):
        driver, _ = watching("cmaze")
        assert len(driver.keys(*keys).wait(2, 1 / 50).game.history) == pytest.approx(ticks, abs=2)


@each_game
def test_taking_over_goes_on_from_there_as_an_assisted_game(name):
    driver, game = watching(name)
    driver.keys("right", "right", "t")
    assert (driver.game.history, driver.game.assisted) == (game.history[:2], True)
    assert not driver.stage.match.spectating
    assert any(player.level is None for player in driver.game.players)


@each_game
def test_the_computer_plays_on_show_and_leaves_no_trace(name):
    driver = Driver()
    driver.app.top.command(name)
    driver.keys("w")
    driver.until(lambda: len(driver.game.history) >= 4).draw()
    driver.app.close()
    assert list(driver.storage.files) == ["settings.json"]


def test_taking_over_from_the_computer_keeps_its_moves():
    driver = Driver("chase", seed=1).keys("5", "escape", "w")
    shown = driver.until(lambda: len(driver.game.history) == 3).game.history[:]
    driver.keys("t")
    assert (driver.game.history, driver.game.assisted) == (shown, True)


def test_an_idle_shelf_shows_a_demo_until_any_key():
    driver = Driver().wait(44, 1)
    assert driver.title == "Floppybox"
    assert isinstance(driver.wait(2, 1).app.top, DemoScene)
    assert driver.keys("x").wait(2, 1).title == "Floppybox"


@pytest.mark.slow
@each_game
@pytest.mark.parametrize("host", ["window", "terminal"])
def test_the_guide_comes_once_and_takes_under_a_minute(name, host):
    driver = Driver(name, guides=True, host=host)
    assert isinstance(driver.app.top, GuideScene)
    driver.until(lambda: not (driver.draw() and isinstance(driver.app.top, GuideScene)), 60, 0.1)
    assert not isinstance(Driver(name, guides=True, storage=driver.storage).app.top, GuideScene)


def test_the_guide_can_be_skipped_and_leaves_the_seed_for_the_game():
    assert Driver("chase", guides=True, seed=77).keys("escape").game.seed == 77


def test_stepping_back_from_the_end_stays_there():
    driver, game = watching("chase")
    assert driver.keys("end", "right", "left").wait(3).game.history == game.history[:-1]


def test_no_demo_plays_out_of_sight():
    driver = Driver()
    driver.app.input.hidden()
    assert driver.wait(60, 1).app.wake() is None
