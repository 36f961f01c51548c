"""A hand reaches only its owner, and is never spoken into a log."""

import re

import pytest

import floppybox
from floppybox.games.sorry.art import deck
from floppybox.games.sorry.art.paints import paints_for
from tests.driver import LANDSCAPE, PHONE, SMALL_PHONE, Driver
from tests.games.sorry.screens.seats import BUSY, labels, over, sit, view
from tests.games.sorry.tables import finished, playing, table

SCREENS = {"window": {}, "phone": {"size": PHONE}, "terminal": {"host": "terminal"}}
everywhere = pytest.mark.parametrize("screen", SCREENS.values(), ids=SCREENS)


def looking(**screen):
    driver = sit(table([3, 4, 5, 8, 12], **BUSY), people=2, hasty=True, **screen)
    driver.wait(2).keys("enter").wait(1)
    assert view(driver).hand == [3, 4, 5, 8, 12]
    return driver


def moved(**screen):
    driver = looking(**screen).keys("d").wait(0.5).keys("1")
    assert driver.game.history == ["r1+8"]
    return driver


def holds_no_hand(driver):
    state = driver.stage.game.state
    seen = f"{driver.text()} {driver.app.words()} {driver.app.take_spoken()}".lower()
    return not (state.hand or any(state.hands) or view(driver).hand or "your hand:" in seen)


@everywhere
@pytest.mark.parametrize("after", [0.1, 4], ids=["while the pawn hops", "on Pass to"])
def test_a_hint_does_not_show_the_next_hand(screen, after):
    driver = moved(**screen).wait(after).keys("tab").wait(4)
    assert view(driver).veiled
    assert holds_no_hand(driver)


@everywhere
def test_after_undo_the_hand_has_to_be_asked_for_again(screen):
    driver = moved(**screen).wait(4).keys("enter").wait(1).keys("ctrl+u").wait(1)
    assert driver.game.history == []
    assert view(driver).veiled
    assert holds_no_hand(driver)


@everywhere
def test_no_hand_shows_while_the_computer_plays_on(screen):
    driver = looking(**screen).keys("escape").wait(1)
    driver.click(next(label for label in labels(driver) if label.startswith("Watch")))
    for count in range(1, 5):
        driver.until(lambda count=count: len(driver.game.history) >= count)
        assert driver.stage.match.spectating
        assert holds_no_hand(driver)


def test_the_hand_is_in_the_words_and_a_refusal_does_not_speak_it():
    driver = sit(table([3, 4, 5, 8, 12], **BUSY), people=2, host="lines")
    for line in ("", "r1+10"):
        driver.app.command(line)
    spoken = driver.app.take_spoken()
    assert spoken
    assert not re.search(r"\b(3|4|5|8|12)\b", " ".join(spoken))
    assert any("3, 4, 5, 8 and 12" in line for line in driver.app.words())
    assert not any(line.startswith("Type") for line in driver.app.words())
    assert driver.app.prompt().startswith("Type")


def test_a_hints_reason_names_no_other_card_of_the_hand():
    bot = floppybox.bot("sorry", "normal", seed=1)
    for game in playing(3, "normal", players=2, variant="points"):
        if len(game.moves()) > 1:
            move = bot.choose(game)
            kept = {*game.state.hand} - {game.rules.shown(game.state, move, None)}
            named = re.findall(
                r"(?:saves the|your only|discarding the) (\d+)", bot.explain(game, move)
            )
            assert not kept & set(map(int, named))


@everywhere
def test_a_finished_game_reopens_at_its_result_and_review(screen):
    game = finished(1, players=2, variant="quick")
    last = game.history[-1]
    game.undo()
    driver = sit(game, people=2, **screen)
    driver.stage.match.play(last)
    title, place = driver.until(lambda: over(driver)).title, driver.app.place
    driver.app.close()
    again = Driver(storage=driver.storage, **screen)
    assert again.app.resume(place)
    assert again.until(lambda: over(again), seconds=1).title == title
    again.keys("v").until(lambda: not again.app.busy)
    assert "Luck" in again.text()
    assert "Going over" not in again.text()


@pytest.mark.parametrize("size", [PHONE, SMALL_PHONE, LANDSCAPE], ids=str)
@pytest.mark.parametrize("red", [[], ["safe1", "safe3"]], ids=["one move", "two moves"])
def test_show_my_hand_shows_it_even_if_only_one_card_can_be_played(size, red):
    driver = sit(table([1, 8, 8, 12, 12], red=red), people=2, size=size)
    frame = driver.wait(1).click("Show my hand").wait(3).draw()
    drawn = repr(frame.items)
    assert not driver.game.history
    assert all(deck.card(paints_for(frame.theme), card) in drawn for card in (1, 8, 12))
