from pathlib import Path

import pytest

import floppybox
from floppybox import BadFile, FloppyboxError
from floppybox.engine.medals import Medal
from floppybox.games.cmaze import data
from floppybox.games.cmaze.rules import bundled, dta, routes
from tests.games.cmaze import support
from tests.games.cmaze.support import finish, play

NAMES = list(bundled.by_name())


def test_there_are_a_dozen_different_mazes_from_gentle_to_hard():
    listing = bundled.listing()
    assert len({bundled.by_name()[entry["name"]].maze for entry in listing}) >= 12
    assert (listing[0]["difficulty"], listing[-1]["difficulty"]) == ("gentle", "hard")
    for entry in listing:
        assert 0 < entry["bronze"] < entry["silver"] < entry["gold"] == entry["par"]


@pytest.mark.parametrize("name", NAMES)
def test_a_bundled_maze_has_no_trap_and_no_target_out_of_reach(name):
    maze = bundled.by_name()[name].maze
    assert routes.traps(maze) == routes.out_of_reach(maze) == []
    path = Path(data.__file__).parent / f"{name.upper()}.DTA"
    assert path.read_bytes() == dta.export(maze)


@pytest.mark.parametrize("name", NAMES)
def test_par_is_what_a_player_at_a_persons_rate_scores(name):
    score = finish(floppybox.new("cmaze", seed=99, maze=name, mode="sweep"), "normal").state.score
    assert score == pytest.approx(bundled.by_name()[name].par, rel=0.2)


def test_medals_go_by_shares_of_par():
    entry = bundled.first()._replace(par=50)
    assert entry.medals == {Medal.BRONZE: 20, Medal.SILVER: 35, Medal.GOLD: 50}


def test_the_default_maze_is_the_first():
    assert floppybox.new("cmaze").options["maze"] == NAMES[0]


def test_a_record_replays_without_its_maze_file():
    Path("mine.dta").write_text(support.dta("10,45,$"))
    game = play(floppybox.new("cmaze", seed=3, maze="mine.dta"), "66666")
    game.save("game.floppy")
    Path("mine.dta").unlink()
    loaded = floppybox.load("game.floppy")
    assert (loaded.position(), loaded.options["maze"]) == (game.position(), "mine.dta")
    assert floppybox.new("cmaze", position=game.position(), maze="mine.dta").state.score == 1


@pytest.mark.parametrize(
    ("maze", "error", "message"),
    [
        ("vualt", BadFile, "vualt: no such file or bundled maze; the mazes: billiard"),
        ("gone.dta", BadFile, "gone.dta: cannot be read"),
        (".", BadFile, "cannot be read"),
        (7, FloppyboxError, "maze must be text"),
    ],
)
def test_a_maze_that_is_not_there_is_named(maze, error, message):
    with pytest.raises(error, match=message):
        floppybox.new("cmaze", maze=maze)


def test_a_games_options_keep_their_maze_until_another_is_named():
    for name, cell in (("a.dta", "4,4,$"), ("b.dta", "5,5,$")):
        Path(name).write_text(support.dta(cell))
    first = floppybox.new("cmaze", maze="a.dta")
    Path("a.dta").unlink()
    assert floppybox.new("cmaze", **first.options).rules.maze == first.rules.maze
    for other in ("b.dta", Path("b.dta"), "vault"):
        game = floppybox.new("cmaze", **first.options | {"maze": other})
        assert game.options == floppybox.new("cmaze", maze=other).options


def test_a_path_is_a_file_even_if_a_bundled_maze_has_its_name():
    Path("billiard").write_text(support.dta("4,4,$"))
    game = floppybox.new("cmaze", maze=Path("billiard"))
    assert (len(game.rules.maze.targets), game.options["maze"]) == (1, "./billiard")
