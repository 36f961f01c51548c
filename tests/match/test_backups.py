"""A backup joins what is here: nothing is lost, and no game comes to count twice."""

import json
from pathlib import Path

import pytest

from floppybox import games
from floppybox.engine.errors import BadFile
from floppybox.games.chase.label import LABEL
from floppybox.hosts.web.storage import BrowserStorage
from floppybox.match import backups, keeper
from floppybox.store import backup
from floppybox.store.folder import FolderStorage
from floppybox.store.store import Store
from tests.hosts.web.fakes import Locker
from tests.match.evening import Evening
from tests.support import GOLDEN, mutations


@pytest.fixture
def pair():
    home, away = Evening(), Evening()
    away.seeds_by_replay = home.seeds_by_replay
    return home, away


def back_up(evening):
    evening.leave()
    return backups.make(evening.store)


def restore(evening, data):
    evening.leave()
    restored = backups.restore(evening.store, data, "a.backup")
    assert backups.restore(evening.store, data, "a.backup").changed == []
    return restored


def begun(evening, seed=1, moves=2):
    evening.new(seed)
    for _ in range(moves):
        evening.move()
    return evening


def carry_on(evening):
    evening.leave()
    (waiting,) = evening.library.autosaves.unfinished()
    return evening.open(waiting.path).whole


def with_files(files):
    evening = Evening()
    evening.storage.files |= files
    evening.restart()
    return evening


def test_every_folder_goes_from_a_desktop_to_a_browser_and_back():
    files = {"CHASE1.DAT": (GOLDEN / "data/CHASE1.DAT").read_bytes(), "notes.json": b"{}"}
    files |= {f"{folder}/Zoë 李.txt": bytes(range(256)) for folder in ("drafts", "new-kind")}
    storages = FolderStorage(Path("first")), BrowserStorage(Locker()), FolderStorage(Path("last"))
    for path, data in (files | {"holiday.jpg": b"x", ".ssh/id": b"x"}).items():
        storages[0].write(path, data)
    first, browser, last = (Store(storage, games.from_record) for storage in storages)
    backups.restore(browser, backups.make(first), "a")
    backups.restore(last, backups.make(browser), "b")
    found = (path for path in Path("last").rglob("[!.]*") if path.is_file())
    assert {path.relative_to("last").as_posix(): path.read_bytes() for path in found} == files


def test_a_released_backup_still_opens():
    evening = Evening()
    restore(evening, (GOLDEN / "first.backup").read_bytes())
    store = evening.store
    ((_, (entry,)),) = store.scores.tables("chase", LABEL.goals.tables)
    assert store.saves.load(entry.replay, "chase").result()["score"] == entry.score == 59
    assert store.settings.get("name") == "Zoë 李"
    assert list(store.saves.named("peanut")) == ["Case 1/2"]
    assert len(store.saves.unfinished("peanut")) == len(store.history.read("sorry")) == 1


def test_tables_and_histories_join(pair):
    home, away = pair
    begun(home, 1).finish()
    restore(away, back_up(home))
    begun(home, 2).finish()
    begun(away, 3).finish()
    restore(home, back_up(away))
    assert home.ranked() == [1, 2, 3]
    assert len(home.store.history.read("chase")) == 3
    assert home.open(home.library.last_finished).whole.seed == 3


def test_a_score_that_was_signed_later_is_still_one_score(pair):
    home, _ = pair
    begun(home).finish()
    data = backups.make(home.store)
    home.match.keeper.sign("Zoë")
    restore(home, data)
    assert (home.ranked(), len(home.storage.names("replays"))) == ([1], 1)


def test_scores_pass_by_a_table_that_cannot_be_read(pair):
    home, away = pair
    begun(away).finish()
    home.storage.write("CHASE1.DAT", b"from DOS")
    restore(home, back_up(away))
    assert (home.ranked(), home.storage.files["CHASE1.DAT"]) == ([1], b"from DOS")


def test_solved_puzzles_and_drafts_unite_and_choices_made_here_stand():
    own = {"theme": "cga", "chase.solved.hard": [1, 2], "cmaze.drafts": {"a": "1\n"}}
    other = {"theme": "original", "chase.solved.hard": [2, 9], "cmaze.drafts": {"a": "2\n"}}
    home = with_files({"settings.json": json.dumps(own).encode()})
    restore(home, backup.pack({"settings.json": json.dumps(other | {"mute": True}).encode()}))
    values = [home.store.settings.get(name) for name in (*own, "mute")]
    assert values == ["cga", [1, 2, 9], {"a": "1\n", "a 2": "2\n"}, True]


def test_files_that_differ_are_both_kept_whatever_their_capitals():
    home = with_files({"mazes/Big.DTA": b"mine", "mazes/Con.DTA": b"old"})
    restore(home, back_up(home))
    restore(home, backup.pack({"mazes/BIG.DTA": b"theirs"}))
    assert sorted(home.storage.names("mazes")) == ["BIG 2.DTA", "Big.DTA", "Con.DTA"]


def test_a_game_that_goes_to_and_fro_still_counts(pair):
    home, away = pair
    old = back_up(begun(home))
    restore(away, old)
    carry_on(away)
    away.move()
    restore(home, back_up(away))
    restore(home, old)
    assert len(carry_on(home).history) == 3
    home.finish()
    assert home.ranked() == [1]


def test_a_game_that_has_ended_here_cannot_be_ranked_from_a_backup(pair):
    home, _ = pair
    data = back_up(begun(home))
    carry_on(home)
    home.finish()
    restore(home, data)
    assert home.library.autosaves.unfinished() == []
    assert not home.play_on(home.load("From a backup, move 2")).counts


def test_a_game_that_has_ended_there_stops_counting_here(pair):
    home, away = pair
    restore(away, back_up(begun(home)))
    carry_on(away)
    away.finish()
    restore(home, back_up(away))
    carry_on(home)
    assert not home.match.counts
    home.finish()
    assert home.ranked() == [1]


def test_a_game_with_two_ends_has_one_score(pair):
    home, away = pair
    restore(away, back_up(begun(home)))
    carry_on(home)
    (own,) = home.finish().scores
    carry_on(away)
    away.match.play("T")
    assert away.finish().scores
    restore(home, back_up(away))
    assert home.store.scores.tables("chase", LABEL.goals.tables)[0][1] == [own]
    assert (len(home.store.history.read("chase")), len(home.storage.names("replays"))) == (1, 2)


def test_a_game_that_went_two_ways_is_kept_both_ways(pair):
    home, away = pair
    restore(away, back_up(begun(home)))
    carry_on(home)
    home.move()
    carry_on(away)
    away.match.play("T")
    restore(home, back_up(away))
    assert carry_on(home).history[-1] != "T"
    other = home.play_on(home.load("From a backup, move 3")).whole
    assert (other.history[-1], other.assisted) == ("T", False)


@pytest.mark.parametrize("writes", range(1, 9))
def test_a_restore_that_was_killed_comes_to_the_same_end_when_it_is_run_again(pair, writes):
    home, away = pair
    restore(away, back_up(begun(home, 1)))
    carry_on(away)
    away.move()
    away.daily()
    away.finish()
    away.save("kept")
    data = back_up(away)
    unbroken, killed = with_files(home.storage.files), with_files(home.storage.files)
    for path in restore(unbroken, data).changed[:writes]:
        killed.storage.files[path] = unbroken.storage.files[path]
    restore(killed, data)
    assert killed.storage.files == unbroken.storage.files
    assert not carry_on(killed).assisted


def test_of_two_games_under_way_the_one_played_last_comes_first(pair, monkeypatch):
    home, away = pair
    monkeypatch.setattr(keeper, "timestamp", lambda: "20260314-090000")
    begun(away, 2)
    monkeypatch.setattr(keeper, "timestamp", lambda: "20260314-100000")
    begun(home, 1).leave()
    untouched = Evening()
    untouched.new(3)
    for other in (away, untouched):
        restore(home, backups.make(other.store))
    unfinished = home.library.autosaves.unfinished()
    assert [game.view.dealt_from(seed) for seed, game in enumerate(unfinished, 1)] == [True] * 3


def test_a_folders_own_backup_changes_nothing_even_if_two_names_differ_only_in_capitals():
    home = with_files({"mazes/big.DTA": b"one", "mazes/BIG.DTA": b"two"})
    assert restore(home, back_up(home)).changed == []


@pytest.mark.parametrize(
    ("path", "data"), [("CHASE1.DAT", b"floppybox scores 1\n"), ("settings.json", b'{"format": 2}')]
)
def test_a_file_that_cannot_be_read_is_named_and_kept(path, data):
    home = Evening()
    kept = restore(home, backup.pack({path: data})).set_aside[path]
    assert home.storage.files[kept] == data


def test_a_hint_is_not_forgotten_by_restoring(pair):
    home, away = pair
    restore(away, back_up(begun(home)))
    carry_on(home)
    home.match.keeper.mark_assisted()
    carry_on(away)
    away.move()
    restore(home, back_up(away))
    assert carry_on(home).assisted


def test_a_game_that_another_copy_is_playing_stays_in_its_hands(pair):
    home, away = pair
    restore(away, backups.make(begun(home).store))
    carry_on(away)
    away.move()
    backups.restore(home.store, back_up(away), "a")
    home.finish()
    assert home.ranked() == [1]
    assert len(home.load("From a backup, move 3").history) == 3


def test_a_day_that_was_tried_here_does_not_count_again(pair):
    home, away = pair
    home.daily()
    home.finish()
    away.daily()
    away.move()
    restore(home, back_up(away))
    carry_on(home)
    assert not home.match.counts


@pytest.mark.parametrize("folder", ["history", "CHASE", "replays", "finished"])
def test_a_write_that_fails_leaves_all_as_it_was(pair, folder):
    home, away = pair
    begun(home, 1).finish()
    begun(away, 2).finish()
    data, before = back_up(away), dict(home.storage.files)
    home.storage.failing = (folder,)
    with pytest.raises(BadFile, match=r"Nothing was restored.*no space"):
        restore(home, data)
    assert home.storage.files == before


def test_a_history_of_empty_lines_is_refused_unread():
    with pytest.raises(BadFile, match="too many games"):
        restore(Evening(), backup.pack({"history/chase.txt": b"\n" * 600_000}))


def test_a_damaged_file_in_a_sound_backup_spoils_nothing_here():
    files = backup.unpack((GOLDEN / "first.backup").read_bytes(), "a")
    for path, data in files.items():
        for damaged in mutations(data, 12):
            home = with_files(files)
            restore(home, backup.pack(files | {path: damaged}))
            for name, before in files.items():
                grows = name.startswith(("history/", "ledger/"))
                after = home.storage.files[name][: len(before) if grows else None]
                assert after == before or name == path in ("settings.json", "CHASE1.DAT")


def test_a_seat_that_both_sides_hold_stays_one_seat():
    home = with_files({"seats/sorry.a.json": b"now"})
    restore(home, backup.pack({"seats/sorry.a.json": b"earlier", "seats/sorry.b.json": b"other"}))
    assert home.storage.files == {"seats/sorry.a.json": b"now", "seats/sorry.b.json": b"other"}
