import json

import pytest

from floppybox import games
from floppybox.engine.scores import ScoreTable
from floppybox.store import scores
from floppybox.store.scores import Score
from floppybox.store.storage import MemoryStorage
from floppybox.store.store import Store
from tests.driver import Driver
from tests.support import mutations


def stored(data):
    storage = MemoryStorage()
    storage.files["settings.json"] = data
    return storage


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_settings_are_read_as_editors_save_them(encoding):
    assert Store(stored('{\r\n"name": "Zoë"}'.encode(encoding)), None).settings.get("name") == "Zoë"


@pytest.mark.parametrize("path", ["settings.json", "CHASE1.DAT"])
def test_a_file_saved_in_a_code_page_is_told_of_and_its_bytes_are_kept(path):
    table = ScoreTable("1", "One bomb", file="CHASE1.DAT")
    texts = {
        "settings.json": '{"name": "Zoë"}',
        "CHASE1.DAT": scores.write(table, [Score(9, "Zoë", "")]).decode(),
    }
    storage = MemoryStorage()
    storage.files[path] = data = texts[path].encode("cp1252")
    store = Store(storage, games.from_record)
    store.settings.set("theme", "cga")
    store.scores.post("chase", table, Score(5, "Ann", ""))
    (warning,) = store.trouble.take()
    assert path in warning
    assert "save the file as UTF-8" in warning
    assert data in storage.files.values()
    assert not any("\ufffd".encode() in each for each in storage.files.values())


def test_a_change_keeps_what_another_copy_or_release_wrote():
    storage = stored(b'{"format": 1, "from_later": [1]}')
    first, second = Store(storage, None), Store(storage, None)
    first.settings.set("theme", "cga")
    second.settings.set("volume", 20)
    kept = {"format": 1, "from_later": [1], "theme": "cga", "volume": 20}
    assert json.loads(storage.files["settings.json"]) == kept


def test_damaged_settings_are_kept_and_named():
    driver = Driver(storage=stored(b'{"theme": '))
    assert driver.storage.files["damaged/1-settings.json"] == b'{"theme": '
    assert "damaged/1-settings.json" in " ".join(driver.app.take_spoken())


def test_a_slip_in_edited_settings_is_named_by_its_line():
    store = Store(stored(b'{\n "theme": cga\n}'), None)
    assert "line 2 is not JSON" in store.trouble.take()[0]


def test_settings_from_a_newer_release_are_not_replaced():
    storage = stored(newer := b'{"format": 2}')
    Store(storage, None).settings.set("theme", "cga")
    assert storage.files == {"settings.json": newer}


def test_no_damage_to_the_settings_stops_a_game():
    first = Driver("sorry").keys("enter")
    for name, value in {"theme": "cga", "volume": 20, "keys": "vi", "last": "sorry"}.items():
        first.app.shell.store.settings.set(name, value)
    for data in mutations(first.storage.files["settings.json"], 150):
        driver = Driver("sorry", storage=stored(data)).keys("enter")
        assert 0 < driver.app.volume <= 1
        assert driver.game.name == "sorry"
