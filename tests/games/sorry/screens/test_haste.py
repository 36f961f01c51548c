"""Input that was meant for one question does not answer the next."""

import pytest

from tests.driver import PHONE
from tests.games.sorry.screens.seats import BUSY, busy, sit, view
from tests.games.sorry.tables import table

SCREENS = {"window": {}, "phone": {"size": PHONE}, "terminal": {"host": "terminal"}}
pytestmark = pytest.mark.parametrize("screen", SCREENS.values(), ids=SCREENS)


def spot(driver, name, value=None):
    """The middle of the last region that does this."""
    hots = [hot for hot in driver.draw().hots if hot.action == (name, value)]
    return hots[-1].box.cx, hots[-1].box.cy


def discarding(screen):
    """Ann is looking at a hand that she can only discard from, and Ben is next."""
    driver = sit(table([3, 4, 5, 8, 12]), people=2, hasty=True, **screen).wait(2)
    return driver.keys("enter").wait(2)


@pytest.mark.parametrize("gap", [0.04, 0.12, 0.3])
@pytest.mark.parametrize("card", range(5))
def test_a_double_tap_on_a_discard_does_not_show_the_next_hand(screen, card, gap):
    driver = discarding(screen)
    place = spot(driver, "answer", card)
    driver.tap(*place).wait(gap).tap(*place).wait(1)
    assert len(driver.game.history) == 1
    assert view(driver).veiled
    assert not view(driver).hand


@pytest.mark.parametrize("gap", [0.04, 0.12, 0.3])
def test_return_twice_does_not_show_the_next_hand_but_a_later_return_does(screen, gap):
    driver = discarding(screen).keys("right").wait(1).keys("enter").wait(gap).keys("enter").wait(1)
    assert len(driver.game.history) == 1
    assert not view(driver).hand
    assert len(view(driver.keys("enter")).hand) == 5


@pytest.mark.parametrize("seed", range(6))
def test_a_second_tap_on_skip_answers_nothing(screen, seed):
    driver = sit(table(5, seed=seed, **BUSY), hasty=True, **screen).wait(2).keys("1").wait(0.5)
    place = spot(driver, "skip")
    driver.tap(*place).until(lambda: view(driver).answers, step=0.002)
    asked = driver.stage.question
    driver.wait(0.3).tap(*place).wait(0.1)
    assert driver.stage.question == asked


def test_a_double_tap_on_a_sevens_pawn_picks_the_pawn_alone(screen):
    for hot in busy(7, **screen).draw().hots:
        if hot.action.name == "answer":
            once, twice = (busy(7, hasty=True, **screen).wait(2) for _ in range(2))
            place = hot.box.cx, hot.box.cy
            once.tap(*place)
            twice.tap(*place).wait(0.12).tap(*place)
            assert twice.stage.question == once.stage.question
            assert twice.game.history == once.game.history


def test_different_keys_can_be_typed_at_speed(screen):
    driver = busy(7, hasty=True, **screen).wait(2).keys("1").wait(0.04).keys("7")
    assert driver.game.history == ["r1+7"]
