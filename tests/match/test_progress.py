"""Bests, goals and the streak follow from what is stored."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from floppybox import games
from floppybox.engine.scores import ScoreTable
from floppybox.match.daily import streak
from floppybox.match.progress import progress
from floppybox.shell.state import label_of
from floppybox.store.folder import FolderStorage
from floppybox.store.history import Finish
from floppybox.store.scores import Score
from floppybox.store.storage import MemoryStorage
from floppybox.store.store import Store
from tests.support import GOLDEN


def earned(store, name):
    best, goals = progress(store, name, label_of(name).goals)
    return best, list(goals.values())


@pytest.fixture
def store():
    return Store(MemoryStorage(), games.from_record)


def test_the_first_releases_results_count():
    shutil.copytree(GOLDEN / "data", "old")
    old = Store(FolderStorage(Path("old")), games.from_record)
    assert earned(old, "chase") == ("59 points", [True, False, False, False])
    assert earned(old, "sorry") == ("", [False] * 3)


@pytest.mark.parametrize(("score", "stars"), [(49, 0), (50, 1), (179, 1), (180, 2), (1500, 3)])
def test_a_chase_score_tells_the_round(store, score, stars):
    store.scores.post("chase", label_of("chase").goals.tables[2], Score(score, "Ann", ""))
    assert sum(earned(store, "chase")[1]) == stars


def test_a_maze_counts_once_whatever_the_speed(store):
    for key in ("mine-sweep-6", "mine-sweep-12", *(f"{maze}-sweep-12" for maze in "abc")):
        store.scores.post("cmaze", ScoreTable(key, key), Score(9, "Ann", "", "gold"))
    assert earned(store, "cmaze") == ("12 medals", [True, False, False, False])


def test_an_easy_fortune_is_only_the_first_goal(store):
    store.scores.post("peanut", ScoreTable("easy", "", low_wins=True), Score(9, "Ann", ""))
    assert earned(store, "peanut") == ("Easy: 9 cases", [True, False, False])
    store.scores.post("peanut", ScoreTable("fortune", "", low_wins=True), Score(15, "Ann", ""))
    assert earned(store, "peanut") == ("Best 15 cases", [True, True, False])


def seats(table, winner):
    return {"levels": [None, "expert"], "winning_seats": [table.index(winner)]}


def test_a_line_from_before_levels_were_noted_tells_them_by_its_names(store):
    line = {"format": 1, "date": "", "assisted": False, "daily": "", "share": ""}
    line |= {"players": ["Ann", "Computer (expert)"], "winners": ["Ann"]}
    store.storage.write("history/sorry.txt", json.dumps(line).encode())
    assert earned(store, "sorry") == ("1 win", [True, True, False])


def test_a_person_is_no_computer_whatever_their_name(store):
    names = ["Ann", "Bo (expert)"]
    finish = Finish("", False, players=names, winners=names[:1])
    store.history.add("sorry", finish._replace(levels=[None, None], winning_seats=[0]))
    assert earned(store, "sorry") == ("1 win", [True, False, False])


def test_only_a_persons_unassisted_win_counts(store):
    table = ["Ann", "Computer (expert)"]
    for assisted, winner in ((True, "Ann"), (False, table[1])):
        store.history.add(
            "sorry", Finish("", assisted, "", "", table, [winner], **seats(table, winner))
        )
    assert earned(store, "sorry") == ("", [False] * 3)
    store.history.add("sorry", Finish("", False, "", "", table, ["Ann"], **seats(table, "Ann")))
    assert earned(store, "sorry") == ("1 win", [True, True, False])


def test_any_disks_daily_game_keeps_the_streak(store):
    for name, day in (("chase", 10), ("chase", 12), ("cmaze", 13), ("peanut", 14)):
        store.history.add(name, Finish("", False, f"2026-03-{day}", "", [], []))
    assert [streak(store, date(2026, 3, day)) for day in (14, 15, 16)] == [3, 3, 0]


@pytest.mark.parametrize("name", games.NAMES)
def test_the_label_knows_of_the_daily_game(name):
    assert bool(label_of(name).daily) == bool(games.scoring_of(name).daily)


@pytest.mark.parametrize(
    ("medal", "late", "days"), [("bronze", False, 2), ("", False, 1), ("gold", True, 1)]
)
def test_a_day_joins_an_old_streak_only_with_a_medal_won_on_that_day(store, medal, late, days):
    store.history.add("chase", Finish("", False, "2026-03-13"))
    store.history.add("chase", Finish("", False, "2026-03-14", medal=medal, late=late))
    assert streak(store, date(2026, 3, 14)) == days
