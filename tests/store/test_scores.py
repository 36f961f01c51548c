import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from floppybox import games
from floppybox.engine.errors import BadFile
from floppybox.engine.scores import ScoreTable
from floppybox.store import scores as score_files
from floppybox.store.folder import FolderStorage
from floppybox.store.history import Finish
from floppybox.store.scores import Score
from floppybox.store.storage import MemoryStorage
from floppybox.store.store import Store
from tests.support import mutations

TABLE = ScoreTable("1", "Chase, 1 bomb", file="CHASE1.DAT")
POSTER = """
import sys
from pathlib import Path
from floppybox.engine.scores import ScoreTable
from floppybox.store.folder import FolderStorage
from floppybox.store.history import Finish
from floppybox.store.scores import Score
from floppybox.store.store import Store

store, name = Store(FolderStorage(Path("data")), None), sys.argv[1]
print(flush=True)
sys.stdin.read()
for table in range(12):
    store.scores.post("chase", ScoreTable(str(table), ""), Score(1, name, ""))
    store.history.add("chase", Finish("", False, "", "", [], []))
store.settings.set(name, 1)
"""


@pytest.fixture
def store(tmp_path):
    return Store(FolderStorage(tmp_path / "data"), games.from_record)


def post(store, score, name="Ann", table=TABLE):
    return store.scores.post("chase", table, Score(score, name, "2026-01-01"))


def test_the_ten_best_are_kept_and_a_tie_ranks_below_the_older(store):
    for score in range(12):
        post(store, score)
    post(store, 9, "Late")
    kept = store.scores.read("chase", TABLE)
    assert [entry.score for entry in kept] == [11, 10, 9, 9, 8, 7, 6, 5, 4, 3]
    assert kept[3].name == "Late"
    assert [score_files.qualifies(TABLE, kept, score) for score in (3, 4)] == [False, True]


def test_a_table_may_rank_the_lowest_first(store):
    table = ScoreTable("cases", "Fewest", low_wins=True)
    post(store, 12, table=table)
    assert [entry.score for entry in post(store, 9, table=table)] == [9, 12]


@pytest.mark.parametrize("name", ["Zoë 李雷", 'a,"b"\tc', "x\ny\r\nend", "\x1b[2J\x1a", "\u2028"])
def test_a_name_stays_as_it_was(store, name):
    post(store, 5, name)
    assert [entry.name for entry in store.scores.read("chase", TABLE)] == [name]


def test_a_table_in_the_current_folder_is_used_in_any_case(store):
    Path("chase1.dat").write_bytes(score_files.write(TABLE, [Score(7, "Old", "")]))
    post(store, 9)
    assert b"Ann" in Path("chase1.dat").read_bytes()
    assert not Path("data/CHASE1.DAT").exists()


@pytest.mark.parametrize("place", ["CHASE1.DAT", "data/CHASE1.DAT"])
def test_a_file_that_cannot_be_read_is_never_touched(store, place):
    Path("data").mkdir()
    Path(place).write_bytes(original := b"\x05Alan\0\0\xdc\x05" * 10)
    post(store, 9)
    assert Path(place).read_bytes() == original
    assert [
        [entry.score for entry in kept] for _, kept in store.scores.tables("chase", [TABLE])
    ] == [[9]]
    (warning,) = store.trouble.take()
    assert str(Path(place)) in warning


def test_a_folder_that_cannot_be_written_warns_once_and_still_shows_the_score():
    Path("file").touch()
    store = Store(FolderStorage(Path("file/data")), games.from_record)
    assert [entry.score for entry in post(store, 9)] == [9]
    post(store, 8)
    assert len(store.trouble.take()) == 1


def test_only_bad_file_escapes_from_a_damaged_table():
    refused = 0
    for data in mutations(score_files.write(TABLE, [Score(7, "Zoë", "x", "y")] * 3), 2000):
        try:
            score_files.write(*score_files.parse(data, "CHASE1.DAT"))
        except BadFile as error:
            assert str(error).startswith("CHASE1.DAT: ")
            refused += 1
    assert refused > 1000


def test_eight_processes_posting_at_once_lose_nothing(store):
    names = [f"p{number}" for number in range(8)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    posters = [subprocess.Popen([sys.executable, "-c", POSTER, name], **pipes) for name in names]
    for poster in posters:
        poster.stdout.readline()
    for poster in posters:
        poster.stdin.close()
    assert [poster.wait(120) for poster in posters] == [0] * 8
    tables = store.scores.tables("chase", [])
    assert [sorted(entry.name for entry in kept) for _, kept in tables] == [names] * 12
    assert len(store.history.read("chase")) == 96
    assert all(map(Store(store.storage, None).settings.get, names))


def finish(daily="", winner="", assisted=False):
    return Finish("", assisted, daily, "", ["Ann", "Bo"], [winner])


def test_wins_count_only_unassisted_games(store):
    for each in (finish(winner="Bo"), finish(winner="Bo"), finish(winner="Ann", assisted=True)):
        store.history.add("sorry", each)
    assert store.history.statistics("sorry", date.today()) == (
        3,
        1,
        0,
        [("Bo", 2, 2), ("Ann", 0, 2)],
    )


def test_wins_count_every_seat_and_ignore_letter_case(store):
    computer = "Computer (normal)"
    for players, winners in (
        (["ann", "Ann"], ["Ann"]),
        (["ANN", computer, computer, computer], [computer, computer]),
    ):
        store.history.add("sorry", Finish("", False, "", "", players, winners))
    assert store.history.statistics("sorry", date.today()).wins == [(computer, 2, 3), ("ANN", 1, 3)]


@pytest.mark.parametrize(("today", "streak"), [(1, 2), (2, 2), (3, 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed(store, today, streak):
    for day in ("2026-02-26", "2026-02-28", "2026-03-01"):
        store.history.add("chase", finish(day))
    assert store.history.statistics("chase", date(2026, 3, today)).streak == streak


def test_damage_to_the_history_never_spoils_the_next_line():
    storage = MemoryStorage()
    history = Store(storage, None).history
    history.add("sorry", finish())
    for data in mutations(storage.files["history/sorry.txt"], 400):
        storage.files["history/sorry.txt"] = data
        history.add("sorry", finish("today"))
        assert history.read("sorry")[-1].daily == "today"
