"""Data as the released versions wrote it. It must never be changed to make this pass."""

import json
import shutil
from pathlib import Path

import pytest

from floppybox import games
from floppybox.hosts.web.storage import BrowserStorage
from floppybox.match import backups
from floppybox.shell.state import label_of
from floppybox.store.folder import FolderStorage
from tests.driver import TODAY, Driver
from tests.hosts.web.fakes import Locker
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


@pytest.mark.parametrize("source", ["folder", "backup", "browser"])
def test_all_that_the_second_release_stored_still_opens_and_its_games_go_on(source):
    if source == "folder":
        shutil.copytree(GOLDEN / "data-2", "old")
    storage = FolderStorage(Path("old"))
    if source == "browser":
        entries = json.loads((GOLDEN / "browser/second-release.json").read_text("utf-8"))
        storage = BrowserStorage(Locker(entries))
    driver = Driver(storage=storage)
    shell = driver.app.shell
    if source == "backup":
        restored = backups.restore(shell.store, (GOLDEN / "second.backup").read_bytes(), "it")
        assert restored.set_aside == {}
    ((_, (entry,)),) = shell.store.scores.tables("chase", label_of("chase").goals.tables)
    assert entry.name == "Zoë"
    assert shell.store.saves.load(entry.replay, "chase").result()["score"] == entry.score
    assert list(shell.store.saves.named("chase")) == ["Early"]
    assert shell.library("chase").open(shell.library("chase").last_finished).whole.over
    found = {}
    for name in ("chase", "cmaze", "peanut"):
        for game in shell.library(name).autosaves.unfinished():
            assert driver.app.resume(game.path)
            found[name, game.day] = bool(driver.game.history), driver.stage.match.counts
            driver.stage.match.play(driver.game.moves()[0])
    assert found == {
        ("chase", ""): (True, True),
        ("chase", "2026-03-14"): (True, True),
        ("cmaze", "2026-03-14"): (True, True),
        ("peanut", ""): (True, False),
    }
    assert shell.store.trouble.take() == []
