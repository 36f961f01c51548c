"""A data folder as the first release wrote it. It must never be changed to make this pass."""

import shutil
from pathlib import Path

from floppybox import games
from floppybox.store.folder import FolderStorage
from tests.driver import TODAY, Driver
from tests.support import GOLDEN


def test_all_that_the_first_release_stored_still_opens():
    shutil.copytree(GOLDEN / "data", "old")
    driver = Driver(storage=FolderStorage(Path("old")))
    shell = driver.app.shell
    store = shell.store
    assert shell.theme.name == "original"
    ((_, (entry,)),) = store.scores.tables(
        "chase", games.part("chase", ".label").LABEL.goals.tables
    )
    assert entry[:4] == (59, "Zoë 李", "2026-03-14", "round 5")
    assert store.saves.load(entry.replay, "chase").result()["score"] == 59
    assert store.history.statistics("chase", TODAY).streak == 1
    assert store.history.statistics("sorry", TODAY).wins[1] == ("You", 0, 1)
    assert store.saves.load(store.saves.named("peanut")["Case 1/2"], "peanut").history == ["mug"]
    game = driver.click("Continue Who Stole the Peanut Butter?").game
    assert (game.history, game.assisted) == (["mug"], True)
    driver.app.launch("sorry")
    assert driver.keys("enter").game.options["colours"] == ["red", "yellow"]
    assert driver.app.shell.notices.texts == []
