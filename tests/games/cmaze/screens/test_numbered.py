"""A numbered maze on the screen: choosing it, its medals, its pause and its colours."""

import pytest

import floppybox
from floppybox.engine.medals import Medal
from floppybox.engine.record import Player
from floppybox.engine.view import GameView
from floppybox.games.cmaze.art import drawings
from floppybox.games.cmaze.rules import par, scoring
from floppybox.games.cmaze.rules.maze import place_of
from floppybox.games.cmaze.screens.steering import Steering
from floppybox.shell.context import Context
from tests.driver import PHONE, Driver
from tests.games.cmaze import support
from tests.games.cmaze.screens.test_controls import ticks
from tests.games.cmaze.screens.test_medals import run


@pytest.fixture(autouse=True)
def par_is_known():
    par.search(1).finish()


def number_page(**more):
    return Driver(seed=1, **more).click("CMAZE").click("Numbered mazes")


@pytest.mark.parametrize("screen", [{"size": PHONE}, {"host": "terminal"}])
def test_a_typed_number_is_played(screen):
    driver = number_page(**screen).type("1,204").keys("enter")
    assert driver.game.options == {"mode": "sweep", "number": 1204}


@pytest.mark.parametrize("typed", ["0", "x", "-4", "100000000", "²"])
def test_a_bad_number_is_asked_for_again(typed):
    driver = number_page().type(typed).keys("enter")
    assert driver.title == "Numbered mazes" and "from 1 to 99,999,999" in driver.text()


def test_the_maze_shows_at_once_and_its_medals_follow():
    par.search.cache_clear()
    driver = Driver("cmaze", number=1)
    medals = driver.stage.controls.medals
    assert "Ready" in driver.text() and medals.pending and not medals.needed
    driver.keys("6").until(lambda: medals.needed or driver.game.history)
    assert medals.needed
    driver.keys("space").wait(1)
    assert str(medals.needed[Medal.GOLD]) in driver.text()
    assert driver.stage.controls.wake() is None


def test_a_medal_leads_on_to_the_next_number():
    driver = run(Driver("cmaze", number=1, seed=1), 70).keys("enter")
    assert scoring.verdict(driver.game).medal == Medal.BRONZE
    assert number_page(storage=driver.storage).app.editing.text == "2"
    assert driver.keys("enter").game.options["number"] == 2


def test_a_pause_hides_the_maze_until_the_ball_rolls_or_a_hint_is_taken():
    def targets_shown():
        return any(token.symbol in driver.text()[:1520] for token in drawings.TOKENS.values())

    driver = Driver("cmaze", number=1, seed=1, host="terminal")
    assert targets_shown()
    ticks(driver.keys("4"), 2).keys("space")
    assert not targets_shown()
    driver.keys("space")
    assert targets_shown()
    driver.keys("escape", "escape")
    assert not targets_shown()
    driver.keys("tab").until(lambda: driver.game.assisted)
    assert targets_shown()


def test_a_paused_picture_is_the_same_whatever_the_maze():
    def board(number):
        driver = ticks(Driver("cmaze", number=number, seed=1).keys("2"), 1).keys("space")
        return [type(item) for item in driver.wait(4, 0.04).draw().items]

    par.search(7).finish()
    assert board(1) == board(7)


def test_plain_lines_name_the_colours_and_the_run():
    driver = Driver("cmaze", number=1, seed=1, host="lines")
    assert "Nearest green $" in driver.text() and "Gold at" in driver.text()
    cell = min(
        driver.game.rules.colours,
        key=lambda at: abs(place_of(at)[1] - 40) + abs(place_of(at)[0] - 10),
    )
    colour = driver.game.rules.colours[cell]
    told = driver.say("to {} {}".format(*place_of(cell)))
    assert f"The {colour} $" in told and f"Your run is {colour}, for 2 next" in told
    assert set("YRGo") <= set(driver.say("map"))


def test_a_turn_is_drawn_aside_only_to_a_target_that_keeps_the_run():
    start = floppybox.new("cmaze", number=1)
    cell, colour = min(start.rules.colours.items())
    row, col = place_of(cell)

    def goal_with_run_of(name):
        near = {"row": row - 1, "col": col - 3, "run": {"colour": name, "length": 1}}
        game = floppybox.new("cmaze", position=start.position() | near)
        steering = Steering(game.rules)
        steering.turn("6")
        steering.next_move(game.state, None)
        return steering.goal

    assert goal_with_run_of(colour) == (row, col)
    assert goal_with_run_of("red" if colour != "red" else "green") != (row, col)


@pytest.mark.parametrize("host", ["window", "lines"])
def test_ending_the_daily_maze_early_asks_first(host):
    game = floppybox.new("cmaze", number=1)
    game.tags["daily"] = "2026-03-14"
    driver = Driver(host=host).start(game)
    press = driver.say if host == "lines" else driver.keys
    press("x")
    assert (driver.title, game.over) == ("End the daily maze?", False)
    driver.say("End it") if host == "lines" else driver.click("End it")
    assert game.over


def test_the_ghost_of_a_challenge_is_the_friends_game(monkeypatch):
    friends = support.finish(floppybox.new("cmaze", number=1, seed=1), "easy")
    friends.players = [Player("Bo")]
    monkeypatch.setattr(Context, "rival", lambda _: GameView(friends, None))
    driver = Driver("cmaze", number=1, seed=1)
    assert "The ghost is Bo's run." in driver.text()
    assert driver.stage.controls.view().ghost.scores[-1] == friends.state.score


@pytest.mark.parametrize("number", [1, 20261229])
def test_a_tap_on_any_target_reaches_it_without_touching_anything_else(number):
    start = floppybox.new("cmaze", number=number, seed=1)
    for cell in start.rules.colours:
        game, steering = start.copy(), Steering(start.rules)
        steering.head_for(place_of(cell))
        while steering.goal:
            before = game.state
            game.play(steering.next_move(before, None))
            steering.moved(before, game.state)
        assert (game.state.cell, game.state.score) == (cell, 1)
