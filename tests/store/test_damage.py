"""What a crash, a full disk or another program leaves behind costs as little as it can."""

import os
import tracemalloc
from pathlib import Path

import pytest

import floppybox
from floppybox.engine import files, record
from floppybox.engine.errors import BadFile
from floppybox.engine.scores import ScoreTable
from floppybox.store import journal, scores, settings
from floppybox.store.folder import FolderStorage
from floppybox.store.history import Finish, History
from floppybox.store.scores import Score, Scores
from floppybox.store.storage import MemoryStorage
from floppybox.store.trouble import Trouble
from tests.support import GOLDEN

FIXED, FREE = ScoreTable("1", "", file="CHASE1.DAT"), ScoreTable("free", "")
HISTORY = "history/chase.txt"
READERS = {
    "sorry.floppy": lambda data: record.read(record.text_of(data), ""),
    "data/CHASE1.DAT": lambda data: scores.parse(data, ""),
    "data/settings.json": lambda data: settings.parse(data, ""),
}


@pytest.mark.parametrize("name", READERS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("padding", ["\x1a", "\0" * 99, "\0\x1a\r\n", "\x1aleft\nover"])
def test_padding_after_the_end_is_ignored(name, encoding, padding):
    clean = (GOLDEN / name).read_bytes()
    for text in (clean.decode(), clean.decode().rstrip()):
        assert READERS[name]((text + padding).encode(encoding)) == READERS[name](clean)


@pytest.mark.parametrize("name", READERS)
def test_a_ctrl_z_before_the_end_is_refused(name):
    clean = (GOLDEN / name).read_bytes().rstrip()
    for at in range(len(clean)):
        with pytest.raises(BadFile):
            READERS[name](clean[:at] + b"\x1a" + clean[at + 1 :])


def test_a_ctrl_z_in_mid_journal_is_damage_and_at_its_end_is_padding():
    head, seal, lines = record.write(floppybox.new("chase", seed=1).record()), "", ""
    for _ in range(5):
        seal = record.checksum(seal + "+ 5")
        lines += f"{seal} + 5\n"
    for at in range(len(lines) * 3 // 5):
        assert journal.read(f"{head}{lines[:at]}\x1a{lines[at + 1 :]}".encode(), "").damage
    padded = journal.read(f"{head}{lines}\x1a\x1a".encode(), "")
    assert (padded.record.moves, padded.damage) == (["5"] * 5, None)


def test_a_record_in_an_8_bit_code_page_names_the_cause():
    saved = floppybox.new("chase").record()
    saved.players = [record.Player("Zoë")]
    with pytest.raises(BadFile, match="UTF-8"):
        record.read(record.text_of(record.write(saved).encode("cp1252")), "")


@pytest.mark.parametrize("sound_lines", [0, 1, 11])
def test_a_file_of_short_lines_is_refused_without_being_split(sound_lines):
    lines = record.write(floppybox.new("chase").record()).splitlines(keepends=True)
    text = "".join(lines[:sound_lines]) + "ab\n" * 2_000_000
    tracemalloc.start()
    try:
        with pytest.raises(BadFile):
            record.read(text, "")
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < len(text)


def test_no_line_is_cut_in_a_long_text():
    lines = [str(number) for number in range(50_000)] + ["x" * 200_000, "last"]
    assert list(files.filled_lines(" \n\n".join(lines))) == lines


def tables(storage):
    return Scores(storage, Trouble(storage))


def post(storage, table, *points):
    for each in points:
        tables(storage).post("chase", table, Score(each, "Ann", ""))


def standing(storage, table):
    return [entry.score for entry in tables(storage).read("chase", table)]


@pytest.mark.parametrize("table", [FIXED, FREE])
@pytest.mark.parametrize("mended", [False, True])
@pytest.mark.parametrize("folder", ["data", "."])
def test_scores_made_while_a_table_was_unreadable_stay(table, mended, folder):
    storage = FolderStorage(Path(folder).absolute())
    post(storage, table, 7)
    file = storage.folder / (table.file or f"scores/{storage.names('scores')[0]}")
    sound = file.read_bytes()
    file.write_bytes(b"junk")
    post(storage, table, 9, 5)
    if mended:
        file.write_bytes(sound)
    else:
        file.unlink()
    kept = [9, 7, 5] if mended else [9, 5]
    assert standing(storage, table) == kept
    post(storage, table, 1)
    assert [entry.score for entry in scores.parse(file.read_bytes(), "")[1]] == [*kept, 1]
    assert len(storage.names("scores")) == (table is FREE)


def test_a_spare_table_that_cannot_be_deleted_adds_no_score_twice():
    storage = MemoryStorage()
    storage.files["CHASE1.DAT"] = b"junk"
    post(storage, FIXED, 9)
    del storage.files["CHASE1.DAT"]
    spare = dict(storage.files)
    post(storage, FIXED, 5)
    storage.files |= spare
    assert standing(storage, FIXED) == [9, 5]


def test_a_table_in_the_current_folder_takes_nothing_from_the_data_folder():
    storage = FolderStorage(Path("data").absolute())
    storage.write("CHASE1.DAT", b"junk")
    post(storage, FIXED, 9)
    Path("CHASE1.DAT").touch()
    post(storage, FIXED, 5)
    assert standing(storage, FIXED) == [5]
    Path("CHASE1.DAT").unlink()
    assert standing(storage, FIXED) == [9]


def history_with(line, storage):
    history = History(storage, Trouble(storage))
    history.add("chase", Finish("first", False, "", "", [], []))
    storage.append(HISTORY, b"\n" + line)
    history.add("chase", Finish("second", False, "", "", [], []))
    return storage.files[HISTORY]


def warnings_of_a_run(storage):
    trouble = Trouble(storage)
    for _ in range(2):
        assert [f.date for f in History(storage, trouble).read("chase")] == ["first", "second"]
    return trouble.take()


@pytest.mark.parametrize("line", [b'{"format": 1, "da', b'\x1a"format": 1}', b'{"date": "Zo\xc3'])
def test_a_torn_history_line_is_told_of_once_and_kept(line):
    storage = MemoryStorage()
    torn = history_with(line, storage)
    assert [len(warnings_of_a_run(storage)) for _ in range(2)] == [1, 0]
    assert storage.files["damaged/1-chase.txt"] == torn


def test_a_history_line_from_a_newer_release_stays():
    storage = MemoryStorage()
    history_with(b'{"format": 2}\ntorn', storage)
    assert any("newer Floppybox" in warning for warning in warnings_of_a_run(storage))
    assert b'{"format": 2}' in storage.files[HISTORY]


def test_a_history_that_cannot_be_mended_is_still_read_and_leaves_no_copies():
    storage = MemoryStorage()
    torn, write = history_with(b"torn", storage), storage.write

    def refuse_the_history(path, data):
        if path == HISTORY:
            raise BadFile("no space left")
        write(path, data)

    storage.write = refuse_the_history
    assert len(warnings_of_a_run(storage)) == 1
    assert storage.files == {HISTORY: torn}


@pytest.mark.skipif(os.name == "nt", reason="a link needs special rights")
@pytest.mark.parametrize("path", ["settings.json", HISTORY])
def test_a_data_folder_that_links_to_nothing_is_named_so(path):
    Path("data").symlink_to("unplugged/games")
    with pytest.raises(BadFile, match="data: it links to unplugged/games, which is missing"):
        FolderStorage(Path("data")).write(path, b"")


def test_a_file_in_place_of_the_data_folder_is_named_so():
    Path("data").touch()
    with pytest.raises(BadFile, match="data: it is a file, where a folder is needed"):
        FolderStorage(Path("data")).write("settings.json", b"")


def test_what_a_killed_write_left_is_swept_up(monkeypatch):
    storage = FolderStorage(Path("data"))
    with monkeypatch.context() as killed:
        killed.setattr(Path, "replace", lambda *_: None)
        storage.write("settings.json", b"")
        storage.write("saves/mine.floppy", b"")
        Path("data/.mine.tmp").touch()
        for file in Path("data").rglob("*.tmp"):
            os.utime(file, (0, 0))
        storage.write("scores/being-written.txt", b"")
    storage.close()
    left = sorted(Path("data").rglob("*.tmp"))
    assert (len(left), left[0].name, left[1].parent.name) == (2, ".mine.tmp", "scores")
