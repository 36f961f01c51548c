import os
import random
import signal
import time

import pytest

import floppybox
from floppybox import games
from floppybox.engine.errors import BadFile
from floppybox.engine.record import Player
from floppybox.store import journal
from floppybox.store.folder import FolderStorage
from floppybox.store.storage import MemoryStorage
from floppybox.store.store import Store
from tests.support import mutations, played


def open_store(storage):
    return Store(storage, games.from_record)


def autosaved(storage, moves=12):
    """The path of a journal, and its game."""
    game = floppybox.new("sorry", seed=1)
    log = open_store(storage).saves.begin(game)
    for _ in range(moves):
        game.play(game.moves()[0])
        log.keep()
    log.close()
    return log.path, game


def test_each_move_is_appended_and_nothing_is_rewritten():
    storage = MemoryStorage()
    path, _ = autosaved(storage)
    before = storage.files[path]
    game, log = open_store(storage).saves.resume(path)
    game.play(game.moves()[0])
    log.keep()
    assert storage.files[path].removeprefix(before).decode()[8:] == f" + {game.history[-1]}\n"


def test_undo_names_and_tags_are_kept():
    storage = MemoryStorage()
    path, _ = autosaved(storage)
    game, log = open_store(storage).saves.resume(path)
    game.rewind(4)
    game.players[1], game.tags["speed"] = Player("李\n", "easy"), "12"
    log.keep()
    game.play(game.moves()[-1])
    log.close()
    assert open_store(storage).saves.resume(path)[0].record() == game.record()


def test_a_torn_last_line_costs_one_move_and_no_warning():
    storage = MemoryStorage()
    path, whole = autosaved(storage)
    data = storage.files[path]
    for cut in range(2, len(data.splitlines()[-1])):
        storage.files[path] = data[:-cut]
        store = open_store(storage)
        game, log = store.saves.resume(path)
        assert (game.history, store.trouble.take()) == (whole.history[:-1], [])
        game.play(whole.history[-1])
        log.close()
        assert journal.read(storage.files[path], path).record == whole.record()


def test_a_damaged_journal_is_kept_and_its_sound_part_goes_on():
    storage = MemoryStorage()
    path, whole = autosaved(storage)
    lines = storage.files[path].splitlines(keepends=True)
    del lines[-4]
    storage.files[path] = damaged = b"".join(lines)
    store = open_store(storage)
    assert store.saves.resume(path)[0].history == whole.history[:-4]
    (kept,) = storage.names("damaged")
    assert storage.files[f"damaged/{kept}"] == damaged
    assert kept in store.trouble.take()[0]


def test_a_journal_from_a_newer_release_is_left_alone():
    storage = MemoryStorage()
    path, _ = autosaved(storage)
    storage.files[path] = newer = storage.files[path].replace(b"record 1", b"record 3")
    store = open_store(storage)
    assert store.saves.resume(path) is None
    assert storage.files == {path: newer}
    assert "newer Floppybox" in store.trouble.take()[0]


def test_no_damage_to_a_journal_raises_or_invents_a_move():
    storage = MemoryStorage()
    path, whole = autosaved(storage)
    for data in mutations(storage.files[path], 500):
        storage = MemoryStorage()
        storage.files[path] = data
        if opened := open_store(storage).saves.resume(path):
            assert opened[0].history == whole.history[: len(opened[0].history)]
        else:
            assert not data or data in storage.files.values()


def test_two_copies_never_share_an_autosave(tmp_path):
    path, _ = autosaved(FolderStorage(tmp_path))
    first, second = (open_store(FolderStorage(tmp_path)).saves for _ in range(2))
    _, log = first.resume(path)
    assert (second.unfinished("sorry"), second.resume(path)) == ([], None)
    other, _ = autosaved(FolderStorage(tmp_path))
    log.close()
    assert sorted(second.unfinished("sorry")) == sorted([path, other])


def test_a_full_disk_warns_once_and_saving_resumes_when_there_is_room():
    class Full(MemoryStorage):
        full = False

        def write(self, path, data):
            if self.full:
                raise BadFile(f"{path}: cannot be written: no space left on device")
            super().write(path, data)

    storage = Full()
    store, game = open_store(storage), floppybox.new("sorry", seed=1)
    log = store.saves.begin(game)
    for number in range(20):
        storage.full = number > 4
        game.play(game.moves()[0])
        log.keep()
        store.settings.set("volume", number)
    assert len(store.trouble.take()) == 1
    storage.full = False
    log.close()
    assert store.saves.resume(log.path)[0].history == game.history


@pytest.mark.parametrize(
    "title", ["Zoë 李雷", "../../up", "a/b\\c:*?", "100%25", "two\nlines", "."]
)
def test_a_named_save_keeps_its_name_and_its_folder(tmp_path, title):
    saves, game = open_store(FolderStorage(tmp_path / "data")).saves, played("chase", 1)
    saves.save(game, title)
    assert saves.load(saves.named("chase")[title], "chase").record() == game.record()
    assert [path.parent.name for path in tmp_path.rglob("*.floppy")] == ["saves"]


def play_until_killed(folder, report):
    """Take up the autosave, and report the number of moves before each next one."""
    saves = open_store(FolderStorage(folder)).saves
    opened = [saves.resume(path) for path in saves.unfinished("peanut")]
    game = floppybox.new("peanut", seed=1)
    game, log = next(filter(None, opened), None) or (game, saves.begin(game))
    while True:
        os.write(report, b"%d\n" % len(game.history))
        game.play("bank")
        log.keep()
        time.sleep(0.0002)


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "fork"), reason="it needs fork and SIGKILL")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_process_killed_at_200_moments_always_resumes(tmp_path):
    chance, reached = random.Random(1), 0
    autosaved(FolderStorage(tmp_path))  # loads all that the children need, once
    floppybox.new("peanut")
    for number in range(200):
        reading, writing = os.pipe()
        if not (child := os.fork()):
            try:
                play_until_killed(tmp_path, writing)
            finally:
                os._exit(1)
        os.close(writing)
        with os.fdopen(reading, "rb") as reports:
            first = reports.readline() if number % 4 else b""  # the rest die while resuming
            time.sleep(chance.uniform(0, 0.005))
            os.kill(child, signal.SIGKILL)
            assert os.waitpid(child, 0)[1] == signal.SIGKILL
            reached = max([reached, *map(int, (first + reports.read()).split())])
        store = open_store(FolderStorage(tmp_path))
        opened = list(filter(None, map(store.saves.resume, store.saves.unfinished("peanut"))))
        assert store.trouble.take() == []
        assert len(opened) <= 1
        kept = sum(len(game.history) for game, _ in opened)
        assert kept in (reached, reached + 1)
        reached = kept
        store.storage.close()
    assert reached > 150
