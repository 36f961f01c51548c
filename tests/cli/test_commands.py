import json
from pathlib import Path

import pytest

import floppybox
from floppybox.engine.scores import ScoreTable
from floppybox.store.folder import FolderStorage
from floppybox.store.scores import Score
from floppybox.store.store import Store
from tests.support import GOLDEN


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
    Path("sorry.floppy").write_bytes((GOLDEN / "sorry.floppy").read_bytes())
    _, out, _ = run("replay sorry.floppy --json")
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
