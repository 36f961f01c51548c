"""Nothing is lost: autosaves, named saves and files."""

from datetime import timedelta
from pathlib import Path

import pytest

import floppybox
from floppybox.store.folder import FolderStorage
from tests.driver import Driver
from tests.support import GOLDEN


def under_way(**more):
    driver = Driver("chase", seed=1, **more).keys("5", "5")
    assert driver.game.history == ["5", "5"]
    return driver


def test_the_shelf_offers_to_continue_after_leaving():
    driver = under_way().keys("escape", "q")
    assert driver.title == "Floppybox"
    assert driver.click("Continue Chase").game.history == ["5", "5"]


def test_a_game_survives_a_program_that_never_closed():
    storage = under_way().storage
    storage.claims.clear()
    driver = Driver(storage=storage).click("Continue Chase")
    assert (driver.game.history, driver.game.assisted) == (["5", "5"], False)


def test_a_game_with_no_move_is_not_offered():
    driver = Driver("chase").keys("escape", "q")
    assert "Continue" not in driver.text()


def test_starting_anew_asks_first_and_keeps_the_old_game():
    driver = under_way().keys("escape", "n")
    assert driver.title == "Continue your game?"
    assert driver.keys("enter").game.history == ["5", "5"]
    driver.keys("escape", "n", "n")
    assert driver.game.history == []
    saves = driver.app.shell.store.saves
    assert saves.load(saves.named("chase")["Last game given up"], "chase").history == ["5", "5"]
    assert len(driver.storage.names("autosave")) == 1


def test_the_daily_game_does_not_displace_the_usual_one():
    driver = under_way().keys("escape", "q", "1", "d")
    assert driver.game.tags["daily"] == "2026-03-14"
    driver.app.close()
    assert len(driver.storage.names("autosave")) == 2


def test_a_named_save_can_be_played_on_and_deleted():
    driver = under_way().keys("escape", "s").type("Zoë 李").keys("enter", "escape", "5")
    driver.keys("escape", "q", "1", "g").click("Zoë 李").click("Play on")
    assert "Continue the game under way" in driver.text()
    driver.click("Play the one you chose")
    assert driver.game.history == ["5", "5"]
    driver.keys("escape", "q", "1", "g").click("Zoë 李").click("Delete").keys("y")
    assert "Zoë" not in driver.text()


def test_writing_over_a_file_asks_first():
    Path("mine").write_text("precious")
    driver = under_way().keys("escape", "s").click("Save to a file too")
    driver.type("mine").keys("enter", "enter")
    assert Path("mine").read_text() == "precious"
    driver.keys("s").type("again").click("Save to a file too").type("mine").keys("enter", "y")
    assert floppybox.load("mine").history == ["5", "5"]


def test_a_bad_path_is_named_and_can_be_mended():
    driver = Driver().keys("f").type("nowhere").keys("enter")
    assert "nowhere: cannot be read" in " ".join(driver.app.take_spoken())
    assert driver.app.editing.text == "nowhere"


def test_a_dropped_record_can_be_watched():
    driver = Driver(host="web")
    driver.app.open_file("old.floppy", (GOLDEN / "sorry.floppy").read_bytes())
    assert driver.click("Watch the replay").game.name == "sorry"


def test_a_folder_that_cannot_be_written_warns_once_and_play_goes_on():
    Path("file").touch()
    driver = under_way(storage=FolderStorage(Path("file/data")))
    assert sum("without saving" in line for line in driver.app.take_spoken()) == 1


def test_a_cancelled_new_game_does_not_license_a_later_one():
    driver = Driver("sorry", seed=3).keys("enter")
    driver.until(lambda: driver.game.history).keys("escape", "n", "n", "escape", "escape")
    count = len(driver.game.history)
    driver.app.watch(driver.game)
    assert driver.keys("t").title == "Continue your game?"
    assert len(driver.keys("enter").game.history) == count


def test_giving_up_a_daily_game_leaves_the_usual_one_given_up():
    driver = under_way().keys("escape", "n", "n", "escape", "q", "1", "d")
    driver.stage.match.play(floppybox.bot("chase").choose(driver.game))
    driver.today += timedelta(1)
    assert driver.keys("escape", "q", "1", "d").game.tags["daily"] == "2026-03-15"
    titles = set(driver.app.shell.store.saves.named("chase"))
    assert titles == {"Last game given up", "Daily game of 2026-03-14"}


def test_opening_a_save_costs_nothing():
    driver = under_way().keys("escape", "s").type("a").keys("enter", "escape", "5", "escape", "q")
    driver.keys("1", "g").click("a").click("Play on").click("Play the one you chose")
    assert (driver.game.history, driver.stage.match.counts) == (["5", "5"], True)


def test_a_save_and_the_game_under_way_can_be_told_apart_at_one_score():
    driver = under_way().keys("escape", "s").type("a").keys("enter", "escape", "5", "escape", "q")
    driver.keys("1", "g").click("a").click("Play on")
    details = [button.detail for button in driver.app.top.controls]
    assert details == ["round 1, 0 points; move 3", "round 1, 0 points; move 2"]


def test_a_game_that_cannot_be_saved_here_can_still_go_to_a_file():
    Path("file").touch()
    driver = under_way(storage=FolderStorage(Path("file/data"))).keys("escape", "s")
    driver.click("Save to a file too").type("mine").keys("enter")
    assert floppybox.load("mine").history == ["5", "5"]


@pytest.mark.parametrize(("name", "asks"), [("chase", False), ("sorry", True)])
def test_only_a_game_whose_manual_asks_before_leaving_does_so(name, asks):
    driver = Driver().start(floppybox.new(name, seed=1)).keys("f2")
    assert driver.title == ("Leave this game?" if asks else "Floppybox")


def test_a_damaged_save_is_named_and_can_be_deleted():
    driver = Driver()
    driver.storage.files["saves/chase-torn.floppy"] = b"floppybox record 1\n"
    assert "cut short" in " ".join(driver.keys("1", "g").click("torn").app.words())
    assert driver.click("Delete").keys("y").storage.names("saves") == []


def test_leaving_says_so_when_the_game_could_not_be_saved():
    Path("file").touch()
    driver = under_way(storage=FolderStorage(Path("file/data"))).keys("f2", "f2")
    assert "could NOT be saved" in " ".join(driver.app.words())
    assert driver.keys("enter").app.top is driver.stage
