"""`floppybox simulate`, with bots good and bad."""

import json
import subprocess
import sys
import time
from pathlib import Path

import pytest

import floppybox
from floppybox.cli.simulation.estimates import Sums

START = "import floppybox; START = floppybox.new('chase', seed=1).position()"


def estimate(values):
    sums = Sums()
    for value in values:
        sums.add(value)
    return sums.estimate()


def bot(body, top="", file="bot.py"):
    Path(file).parent.mkdir(exist_ok=True)
    head = "import os, random, sys, time"
    Path(file).write_text(f"{head}; {top}\nclass Bot:\n def choose(self, game):\n  {body}")
    return Path(file).absolute()


def test_simulate_gives_the_same_result_for_any_jobs(run):
    Path("dice_bot.py").write_text(
        "import random\nclass Dice:\n def choose(self, game): return random.choice(game.moves())"
    )
    command = "simulate sorry --games 9 --seed 4 --players 2 --bot dice_bot:Dice --bot easy --json"
    one, three = (json.loads(run(f"{command} --jobs {jobs}")[1]) for jobs in (1, 3))
    assert one == three
    rates = [one["measures"][f"wins_seat_{seat}"]["value"] for seat in (1, 2)]
    assert sum(rates) == pytest.approx(1)


def test_a_programmers_bot_cannot_see_the_seed(run):
    Path("spy_bot.py").write_text(
        "class Spy:\n def choose(self, game):\n  assert game.seed != 4 and not game.history\n"
        "  return 'L'"
    )
    assert run("simulate chase --games 1 --seed 4 --bot spy_bot:Spy")[0] == 0


def test_a_bot_that_fails_is_reported_with_its_line(run):
    Path("bad_bot.py").write_text("class Bad:\n def choose(self, game):\n  return 1 / 0")
    code, _, err = run("simulate chase --games 1 --seed 4 --bot bad_bot:Bad")
    assert code == 1
    assert "move 1 of seed 4: ZeroDivisionError: division by zero (bad_bot.py, line 3)" in err


def test_intervals_match_the_textbook():
    assert estimate([True] * 81 + [False] * 182)[2:4] == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert estimate([(1, 4), (3, 4)]).value == 0.5
    assert estimate([2, 4, 6, 8])[1:4] == pytest.approx((5, 2.47, 7.53), abs=0.01)


def test_a_bot_that_prints_and_stalls_is_stopped(run):
    Path("idle_bot.py").write_text(
        "class Idle:\n def choose(self, game):\n  print(1)\n  return 'bank'"
    )
    code, out, err = run("simulate peanut --games 1 --bot idle_bot:Idle --json")
    assert (code, out) == (1, "")
    assert "getting nowhere" in err


def test_simulate_shows_its_progress_on_a_terminal_only(run, monkeypatch):
    command = "simulate sorry --games 3 --bot random --jobs 1 --json"
    assert run(command)[2] == ""
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    _, out, err = run(command)
    assert "100%" in err
    assert json.loads(out)["games"] == 3


def test_a_bot_named_by_its_file_may_print_at_import_and_import_its_neighbours(run):
    bot("return side.MOVE", "import side; print('hello')", "mine/bot.py")
    Path("mine/side.py").write_text("MOVE = 'L'")
    for name, jobs in (("mine/bot.py", 1), ("mine/bot.py:Bot", 2)):
        code, out, _ = run(f"simulate chase --games 2 --jobs {jobs} --json --bot {name}")
        assert (code, json.loads(out)["games"]) == (0, 2)


def test_rotation_moves_each_bot_round_the_table_and_each_game_gets_its_line(run):
    command = "simulate sorry --games 4 --seed 7 --players 2 --bot normal --bot random --jobs 1"
    *lines, summary = map(json.loads, run(f"{command} --rotate --each --json")[1].splitlines())
    assert [(line["seed"], line["bots"][0]) for line in lines] == [
        *zip(range(7, 11), ["normal", "random"] * 2, strict=True)
    ]
    won = [line["result"]["winner"] == ("red", "yellow")[n % 2] for n, line in enumerate(lines)]
    assert summary["measures"]["wins_bot_1"]["value"] == sum(won) / 4


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "flags", "cause"),
    [
        ("sys.exit()", "--jobs 1", "SystemExit"),
        ("random.choice([])", "--jobs 2", "(bot.py, line 4)"),
        ("time.sleep(60)", "--move-time 1 --jobs 1", "longer than 1 s"),
        ("10 ** 10 ** 10", "--move-time 1 --jobs 1", "longer than 1 s"),
    ],
)
def test_a_failure_ends_the_run_and_leaves_its_record(run, body, flags, cause):
    file = bot(f"return '5' if game.position() == START else {body}", START)
    code, out, err = run(f"simulate chase --games 2 --seed 1 --bot {file} {flags}")
    assert (code, out, len(err.splitlines())) == (1, "", 1)
    assert "move 2 of seed 1" in err
    assert cause in err
    assert floppybox.load("data/failures/chase-1.floppy").history == ["5"]
    assert ("Traceback" in Path("data/failures/chase-1.txt").read_text()) == ("time" not in flags)


def test_a_worker_that_dies_names_its_seed(run):
    code, _, err = run(f"simulate chase --games 2 --seed 9 --jobs 2 --bot {bot('os._exit(0)')}")
    assert code == 1
    assert "seed 9: its process died" in err


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="it needs signals")
@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_the_workers_end_with_the_command(ending):
    file = bot("open(f'{os.getpid()}.pid', 'w'); time.sleep(60)")
    command = f"-m floppybox simulate chase --games {10**9} --jobs 2 --bot {file}"
    with subprocess.Popen([sys.executable, *command.split()], stderr=subprocess.PIPE) as process:
        for _ in range(1200):
            if len(list(Path().glob("*.pid"))) == 2:
                break
            time.sleep(0.05)
        getattr(process, ending)()
        process.communicate(timeout=30)  # the pipe ends only when no worker holds it
    assert len(list(Path().glob("*.pid"))) == 2
