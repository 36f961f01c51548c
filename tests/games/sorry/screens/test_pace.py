"""What the lively pace hurries, and a person's own card."""

import pytest

from floppybox.games.sorry.rules.events import preview
from floppybox.games.sorry.screens import pace
from floppybox.games.sorry.screens.animation import beats_of
from floppybox.games.sorry.screens.settings import Pace, pace_of
from tests.games.sorry.screens.seats import BUSY, busy, labels, sit, view
from tests.games.sorry.tables import table

BY_HAND = {"sorry.own_draw": True}


def seconds(speed, waited):
    """Of each part of another's move that hops, slides and bumps."""
    game = table(3, red=[21], blue=[26])
    events = preview(game.rules, game.state, "r1+3")
    return {b.kind: b.seconds for b in beats_of(events, pace.tempo(speed, False, waited), False)}


def test_a_long_wait_hurries_plain_moves_more_than_bumps():
    fresh, stale = seconds("lively", 0), seconds("lively", 100)
    assert stale["hop"] / fresh["hop"] < stale["bump"] / fresh["bump"] < 1
    assert stale["bump"] > 3 * stale["hop"]


@pytest.mark.parametrize(("speed", "times"), [("relaxed", 1.6), ("normal", 1), ("brisk", 0.5)])
def test_the_first_releases_speeds_are_even_and_as_they_were(speed, times):
    released = {"hop": 0.33 * times, "slide": 0.4 * times, "bump": 0.55 * times}
    assert seconds(speed, 0) == seconds(speed, 100) == pytest.approx(released)


@pytest.mark.parametrize("host", ["window", "terminal"])
def test_a_card_is_not_named_while_it_is_face_down(host):
    driver = sit(table(12, turn="blue", blue=[20]), host=host, settings={"sorry.speed": "relaxed"})
    driver.until(lambda: view(driver).animation.beat)
    assert view(driver).card is None
    assert "12" not in driver.text()
    assert "drew a 12" in driver.wait(0.5).text()


@pytest.mark.parametrize("host", ["window", "terminal"])
def test_a_forced_move_is_said_to_be_yours(host):
    driver = sit(table(3, red=[20]), host=host).wait(0.3)
    assert not driver.game.history
    assert "You drew a 3" in driver.text()
    assert "Your only move: go 3." in driver.text()


@pytest.mark.parametrize("pawns", [{}, {"red": [20]}, BUSY], ids=["forfeit", "forced", "choice"])
def test_a_person_who_turns_their_own_card_learns_nothing_until_they_do(pawns):
    driver = sit(table(5, **pawns), settings=BY_HAND).wait(2)
    assert (driver.game.history, view(driver).card, driver.app.wake()) == ([], None, None)
    assert (view(driver).prompt, view(driver).skippable) == ("", False)
    driver.click("Turn the card").until(lambda: driver.game.history or view(driver).answers)
    assert view(driver).card == 5
    assert "Turn the card" not in labels(driver)


def test_in_lines_return_turns_the_card():
    driver = busy(5, host="lines", settings=BY_HAND)
    assert "drew" not in driver.text()
    assert "You drew a 5. Which pawn?" in driver.say("")


def test_a_skip_turns_the_cards_on_the_way():
    driver = busy(5, settings=BY_HAND).keys("enter").wait(1).keys("1", "space")
    driver.until(lambda: view(driver).answers)
    assert len(driver.game.history) > 1


@pytest.mark.parametrize(
    ("stored", "shown", "in_force"),
    [
        ({}, "Lively", Pace()),
        ({"speed": "brisk"}, "Brisk", Pace("brisk")),
        ({"mode": "fast"}, "Fast: no draw", Pace(shows_draw=False)),
        ({"speed": "relaxed", "own_draw": True}, "I turn my card", Pace("relaxed", by_hand=True)),
        ({"speed": [], "mode": 7}, "Lively", Pace()),
        ({"mode": "fast", "own_draw": True, "pace": "normal"}, "Normal", Pace("normal")),
    ],
)
def test_the_three_earlier_settings_hold_until_a_pace_is_chosen(stored, shown, in_force):
    driver = busy(5, settings={f"sorry.{name}": value for name, value in stored.items()})
    assert pace_of(driver.stage.context) == in_force
    assert shown in driver.keys("escape").text()
