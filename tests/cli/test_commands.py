import io
import json
from pathlib import Path

import pytest

import floppybox
from floppybox.cli.main import main
from floppybox.cli.simulation import estimate
from floppybox.engine.scores import ScoreTable
from floppybox.store.folder import FolderStorage
from floppybox.store.scores import Score
from floppybox.store.store import Store
from tests.support import GOLDEN


@pytest.fixture
def run(capsys, monkeypatch):
    def run(command, typed=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
            monkeypatch.delenv(name, raising=False)
        with pytest.raises(SystemExit) as stop:
            main(command.split())
        return (stop.value.code, *capsys.readouterr())

    return run


@pytest.mark.parametrize(
    ("command", "status", "cause"),
    [
        ("chase 6", 2, "from 1 to 5"),
        ("chase 2 --bombs 3", 2, "both"),
        ("web", 2, "command"),
        ("chase --seed x", 2, "--seed"),
        ("cmaze /oo", 2, "one character"),
        ("sorry --players 5", 2, "players"),
        ("sorry --colours red,red", 2, "colour"),
        ("peanut --theme pink", 2, "pink"),
        ("peanut extra", 2, "extra"),
        ("--ui hologram", 2, "hologram"),
        ("pong", 2, "pong"),
        ("scores pong", 2, "pong"),
        ("simulate pong", 2, "pong"),
        ("simulate chase --games 0", 2, "--games"),
        ("simulate chase --bot genius", 2, "genius"),
        ("simulate chase --bot no_such:Bot", 2, "no_such"),
        ("simulate chase --bot easy --bot easy", 2, "1 seat"),
        ("cmaze --maze gone.dta", 1, "gone.dta"),
        ("replay gone.floppy", 1, "gone.floppy"),
        ("replay . --json", 1, "cannot be read"),
    ],
)
def test_an_error_is_one_line_that_names_the_cause(run, command, status, cause):
    code, out, err = run(command)
    assert (code, out, len(err.splitlines())) == (status, "", 1)
    assert cause in err


def test_a_bad_maze_in_the_current_folder_names_its_line(run):
    Path("cmaze.dta").write_text("4,12,$\n0,0,0\n9,x\n")
    code, _, err = run("cmaze")
    assert code == 1
    assert "cmaze.dta" in err
    assert "line 3" in err


@pytest.mark.parametrize("command", ["--help", "chase -h", "cmaze //", "simulate sorry --help"])
def test_help_is_printed(run, command):
    code, out, _ = run(command)
    assert (code, "Usage" in out) == (0, True)


@pytest.mark.parametrize("command", ["--version", "sorry --version"])
def test_the_version_is_printed(run, command):
    assert run(command) == (0, f"floppybox {floppybox.__version__}\n", "")


@pytest.mark.parametrize(
    "command", ["chase 3 --seed 5 --data-dir d", "--seed 5 --data-dir d chase 3"]
)
def test_flags_reach_the_game_from_either_side_of_its_name(run, command):
    assert run(command, "t\n")[0] == 0
    (journal,) = Path("d/autosave").glob("*.journal")
    assert 'seed 5\noptions {"bombs": 3' in journal.read_text()


def test_replay_prints_the_last_position(run):
    _, out, _ = run(f"replay {GOLDEN / 'sorry.floppy'} --json")
    assert json.loads(out) == floppybox.load(GOLDEN / "sorry.floppy").position()


def test_scores_are_printed_as_text(run):
    name = "[red]Zoë\x1b[2J"
    store = Store(FolderStorage(Path("data")), None)
    store.scores.post("cmaze", ScoreTable("m", "[bold]Maze"), Score(1234, name, "2026-01-01"))
    _, out, _ = run("scores")
    assert all(part in out for part in ("[bold]Maze", "[red]Zoë�[2J", "1,234"))
    (table,) = json.loads(run("scores cmaze --json")[1])["cmaze"]["tables"]
    assert table["scores"][0]["name"] == name


def test_each_listed_maze_has_a_par_and_can_be_played(run):
    mazes = json.loads(run("mazes --json")[1])
    assert len(mazes) >= 12
    for maze in mazes:
        assert maze["par"] > 0
        assert floppybox.new("cmaze", maze=maze["name"]).moves()
        assert maze["name"] in run("mazes")[1]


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
