"""Steps come as fast as they are tapped, but nothing acts on what has not been seen."""

import pytest

import floppybox
from floppybox.shell.notices import DISMISS
from tests.driver import LANDSCAPE, PHONE, Driver
from tests.games.chase.boards import board, played
from tests.games.chase.playing import CHASED, DOOMED, OPEN, notices

SCREENS = {
    "window": {},
    "phone": {"size": PHONE},
    "sideways": {"size": LANDSCAPE},
    "terminal": {"host": "terminal"},
}
pytestmark = pytest.mark.parametrize("screen", SCREENS.values(), ids=SCREENS)


def teleported_to_death(game):
    while not game.over:
        game.play("T")
    return game


def hasty(game, screen):
    return Driver(hasty=True, **screen).start(game).wait(2)


@pytest.mark.parametrize("gap", [0, 0.04, 0.12])
def test_every_one_of_a_run_of_steps_is_made(screen, gap):
    driver = hasty(board(OPEN), screen)
    for _ in range(8):
        driver.keys("4").wait(gap)
    assert driver.game.history == ["4"] * 8


def test_a_double_tap_is_one_teleport_and_a_later_tap_another(screen):
    driver = hasty(board(OPEN), screen).keys("t").wait(0.12).keys("t")
    assert driver.game.history == ["T"]
    assert driver.wait(0.5).keys("t").game.history == ["T", "T"]


def test_a_run_of_taps_does_not_carry_into_the_next_round(screen):
    driver = hasty(board(DOOMED), screen)
    while driver.game.state.round == 1:
        driver.keys("5").wait(0.2)
    made = len(driver.game.history)
    for _ in range(9):
        driver.keys("5").wait(0.2)
    assert driver.stage.controls.ready
    assert len(driver.game.history) == made
    assert not notices(driver)


@pytest.mark.parametrize("gap", [0.12, 0.3, 0.5])
def test_tapping_t_after_a_fatal_teleport_leaves_the_name_alone(screen, gap):
    dealt = (floppybox.new("chase", seed=seed) for seed in range(50))
    lost = next(game for game in map(teleported_to_death, dealt) if game.state.score)
    driver = hasty(played(floppybox.new("chase", seed=lost.seed), lost.history[:-1]), screen)
    for _ in range(round(4 / gap)):
        driver.keys("t").wait(gap)
    assert driver.game.history == lost.history
    assert driver.app.editing.text == driver.stage.match.keeper.name


def test_a_double_tap_on_the_guards_notice_only_takes_it_away(screen):
    def refused():
        return hasty(board(CHASED), screen).keys("4").wait(1).keys("5").wait(1)

    hots = refused().draw().hots
    notice = next(hot.box for hot in hots if hot.action == DISMISS)
    for part in (0.05, 0.3, 0.5, 0.7, 0.8, 0.95):
        driver, place = refused(), (notice.x + part * notice.w, notice.cy)
        driver.tap(*place).wait(0.12).tap(*place).wait(0.5)
        assert not notices(driver)
        assert driver.app.top is driver.stage
        assert driver.game.history == ["4"]


def test_a_link_to_a_puzzle_leaves_the_ordinary_game_waiting(screen):
    driver = hasty(board(OPEN), screen).keys("4")
    place = driver.app.place
    driver.app.follow("chase?seed=7&puzzle=hard")
    assert driver.app.top is driver.stage
    assert (driver.game.seed, driver.game.options["puzzle"]) == (7, "hard")
    assert driver.app.resume(place)
    assert driver.game.history == ["4"]
