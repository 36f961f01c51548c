"""Undo, hints, results and the daily game."""

from datetime import date

import pytest

from floppybox import games
from floppybox.shell.host import Host
from tests.driver import Driver


def lose(driver):
    """End a game of Chase with some points."""
    for move in "L" * 200:
        if not driver.game.over:
            driver.stage.play(move)
    return driver.until(lambda: driver.app.top is not driver.stage)


def scores(driver):
    tables = games.part("chase", ".disk").DISK.tables
    return [e for _, kept in driver.app.shell.store.scores.tables("chase", tables) for e in kept]


def test_undo_goes_back_to_the_persons_last_choice_and_redo_returns():
    driver = Driver("sorry", seed=3).keys("enter")

    def choosing():
        return driver.stage.persons_turn and len(driver.game.moves()) > 1

    driver.until(choosing, 600, 0.5)
    before = driver.game.history[:]
    driver.stage.play(driver.game.moves()[0])
    driver.until(choosing, 600, 0.5)
    after = driver.game.history[:]
    assert len(after) > len(before) + 1
    assert driver.keys("ctrl+u").game.history == before
    assert driver.game.assisted
    assert driver.keys("ctrl+r").game.history == after


def test_a_new_move_forgets_what_was_undone():
    driver = Driver("chase", seed=1).keys("5", "ctrl+u", "8", "ctrl+r")
    assert driver.game.history == ["8"]
    assert "nothing to play again" in driver.text()


@pytest.mark.parametrize("name", games.NAMES)
def test_a_hint_gives_a_reason_plays_nothing_and_marks_the_game(name):
    driver = Driver(name, seed=3)
    driver.keys(*{"chase": (), "peanut": ("x",)}.get(name, ("enter",)))
    driver.until(lambda: driver.stage.persons_turn and len(driver.game.moves()) > 1, 600, 0.5)
    count = len(driver.game.history)
    driver.keys("tab").until(lambda: driver.game.assisted)
    assert len(driver.app.shell.notices.texts[0].split()) > 3
    assert len(driver.game.history) == count


def test_a_score_is_entered_with_its_name_and_its_replay():
    driver = lose(Driver("chase", seed=1)).type("Zoë").keys("enter")
    (entry,) = scores(driver)
    assert (entry.name, entry.score) == ("Zoë", driver.game.result()["score"])
    assert driver.app.shell.store.saves.load(entry.replay, "chase").history == driver.game.history
    assert driver.storage.names("autosave") == []
    assert driver.keys("enter").game.history == []


def test_a_score_is_kept_when_the_program_is_closed_at_the_name():
    driver = lose(Driver("chase", seed=1))
    driver.app.close()
    driver.app.close()
    assert [entry.name for entry in scores(driver)] == ["Anonymous"]


def test_a_score_is_kept_when_the_program_is_killed_at_the_name():
    storage = lose(Driver("chase", seed=1)).storage
    storage.claims.clear()
    driver = Driver(storage=storage).click("Continue").until(lambda: storage.claims)
    driver.until(lambda: driver.app.editing).type("Ann").keys("enter")
    assert [entry.name for entry in scores(driver)] == ["Ann"]


def test_an_assisted_game_stays_off_the_table():
    driver = lose(Driver("chase", seed=1).keys("5", "ctrl+u"))
    assert "assisted game stays off" in driver.text()
    assert scores(driver) == []


def test_the_daily_game_is_the_same_for_all_and_counts_a_streak():
    copied = []
    host = Host("window", copy=copied.append)
    first, other = (Driver(host=host, seed=seed).keys("1", "d") for seed in (1, 2))
    assert first.game.position() == other.game.position()
    lose(first).app.close()
    second = Driver(host=host, storage=first.storage, today=date(2026, 3, 15)).keys("1", "d")
    assert second.game.position() != other.game.position()
    lose(second)
    second.keys("enter") if second.app.editing else None
    assert "Daily streak: 2 days" in "\n".join(second.app.words())
    second.app.command("copy")
    assert copied[0].startswith("Floppybox daily Chase 2026-03-15: ")


def test_quitting_asks_first():
    driver = Driver("chase").keys("ctrl+c", "enter")
    assert not driver.app.done
    assert driver.keys("ctrl+c", "y").app.done


def test_a_flag_overrides_a_setting_without_storing_it():
    driver = Driver(theme="cga")
    assert driver.draw().theme.name == "cga"
    assert Driver(storage=driver.storage).draw().theme.name == "default"
    driver.keys("f8", "f9")
    again = Driver(storage=driver.storage)
    assert (again.draw().theme.name, again.app.volume) == ("contrast", 0)
