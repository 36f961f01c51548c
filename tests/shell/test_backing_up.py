from pathlib import Path

import pytest

from floppybox.engine.errors import BadFile
from floppybox.shell.transfer import PlayersFiles
from floppybox.store import backup
from tests.driver import HOSTS, Driver
from tests.support import GOLDEN

NAME = "floppybox-2026-03-14.backup"


def test_a_game_goes_from_plain_lines_to_a_window():
    lines = Driver("chase", host="lines", seed=1)
    for line in ("5", "leave", "yes", "settings", "back up"):
        lines.say(line)
    assert "Written to" in lines.say(NAME)
    window = Driver().keys("o", "r").type(NAME).keys("enter")
    assert "1 unfinished game" in " ".join(window.app.words())
    game = window.keys("enter", "escape").click("Continue Chase").game
    assert (game.history, game.assisted) == (["5"], False)


def test_a_browser_downloads_one_and_takes_a_dropped_one():
    downloads = {}
    driver = Driver(host=HOSTS["web"]._replace(export=downloads.__setitem__))
    driver.app.open_file("old.backup", (GOLDEN / "first.backup").read_bytes())
    assert driver.click("Restore").app.shell.theme.name == "original"
    driver.keys("enter", "o", "b").app.open_file(NAME, downloads[NAME])
    assert "here already" in driver.keys("y").text()


def test_a_file_that_is_no_backup_changes_nothing_and_can_be_tried_again():
    Path("a.txt").write_text("hello")
    driver = Driver(host="terminal")
    before = dict(driver.storage.files)
    assert "not a Floppybox backup" in driver.keys("o", "r").type("a.txt").keys("enter").text()
    assert (driver.title, driver.storage.files) == ("Restore a backup", before)


@pytest.mark.parametrize("name", ["nul.DTA", "Con.DTA", "COM1 .DTA", "lpt²"])
def test_no_new_file_takes_a_name_that_windows_keeps(name):
    downloads = {}
    driver = Driver(host=HOSTS["web"]._replace(export=downloads.__setitem__))
    files = PlayersFiles(driver.app.shell)
    with pytest.raises(BadFile, match="Windows"):
        files.write(f"mazes/{name}", b"new")
    files.export(name, b"")
    assert list(downloads) == [f"_{name}"]
    driver.storage.write(f"mazes/{name}", b"from an earlier release")
    files.write(f"mazes/{name}", b"edited")
    assert files.read(f"mazes/{name}", 99) == b"edited"


def test_a_restore_names_what_it_set_aside():
    driver = Driver(host="web")
    driver.app.open_file("a.backup", backup.pack({"settings.json": b'{"format": 2}'}))
    told = " ".join(driver.click("Restore").app.words())
    assert "damaged/settings.json" in told
    assert "has joined" not in told
