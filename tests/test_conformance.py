"""What holds for every game in the list."""

import json
import subprocess
import sys

import pytest

import floppybox
from floppybox import games
from floppybox.engine.bots import LEVELS
from tests.support import GOLDEN, mutations, played

each_game = pytest.mark.parametrize("name", games.NAMES)


def walk(name, seed, limit=120):
    game, bot = floppybox.new(name, seed=seed), floppybox.bot(name, "easy", seed=seed)
    while not game.over and len(game.history) < limit:
        yield game
        game.play(bot.choose(game))
    yield game


@each_game
def test_a_game_has_moves_until_it_is_over_and_each_can_be_played(name):
    for game in walk(name, 2, 40):
        assert bool(game.moves()) != game.over
        for move in game.moves():
            twin = game.copy()
            twin.play(move)
            assert len(twin.history) == len(game.history) + 1


@each_game
def test_a_position_is_json_and_starts_a_game_that_looks_the_same(name):
    for game in walk(name, 3):
        position = json.loads(json.dumps(game.position()))
        twin = floppybox.new(name, position=position, **game.options)
        assert (twin.position(), twin.moves()) == (game.position(), game.moves())
        assert json.loads(json.dumps(game.result())) == game.result()


@each_game
def test_undo_then_the_same_move_gives_the_same_luck(name):
    for game in walk(name, 4):
        if game.history:
            position, move = game.position(), game.history[-1]
            game.undo()
            game.play(move)
            assert game.position() == position
    assert game.assisted


@each_game
@pytest.mark.parametrize("move", [None, 5, "accuse nobody at all"])
def test_a_refused_move_changes_nothing(name, move):
    game = played(name, 3)
    before = game.record(), game.position()
    with pytest.raises(floppybox.IllegalMove):
        game.play(move)
    assert (game.record(), game.position()) == before


@each_game
def test_a_saved_game_goes_on_with_the_same_luck(name):
    game = played(name, 10, level="easy")
    game.save("kept.floppy")
    loaded, bot = floppybox.load("kept.floppy"), floppybox.bot(name, "easy", seed=1)
    while not game.over and len(game.history) < 80:
        move = bot.choose(game)
        game.play(move)
        loaded.play(move)
    assert loaded.record() == game.record()
    assert loaded.position() == game.position()


@each_game
@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_sees_only_the_position_and_changes_nothing(name, level):
    game = played(name, 4, level="easy")
    before = game.record(), game.position()
    twins = [game, game.copy(seed=1), game.copy(seed=2)]
    moves = {floppybox.bot(name, level, seed=9).choose(twin) for twin in twins}
    assert len(moves) == 1
    assert (game.record(), game.position()) == before


@each_game
@pytest.mark.filterwarnings("ignore:.*skipped the cell")
def test_any_position_is_taken_or_refused_by_name(name):
    refused = 0
    for data in mutations(json.dumps(played(name, 5).position()).encode(), 400):
        try:
            position = json.loads(data)
        except (ValueError, RecursionError):
            continue
        try:
            game = floppybox.new(name, seed=1, position=position)
        except floppybox.FloppyboxError:
            refused += 1
        else:
            assert bool(game.moves()) != game.over
    assert refused > 20


@pytest.mark.parametrize(
    "arguments",
    [
        {"name": "pong"},
        {"name": "chase", "bombs": 6},
        {"name": "chase", "bombs": True},
        {"name": "sorry", "colour": "red"},
        {"name": "peanut", "seed": "7"},
        {"name": "cmaze", "position": [1]},
    ],
)
def test_a_bad_name_option_or_position_is_refused(arguments):
    with pytest.raises(floppybox.FloppyboxError):
        floppybox.new(**arguments)


@pytest.mark.parametrize("path", sorted(GOLDEN.glob("*.floppy")), ids=lambda path: path.stem)
def test_a_golden_record_ends_where_it_always_has(path):
    """These files were released. They must never be changed to make this pass."""
    expected = json.loads(path.with_suffix(".json").read_text("utf-8"))
    position = floppybox.load(path).position()
    assert {key: position[key] for key in expected} == expected


@each_game
def test_each_game_has_a_golden_record(name):
    assert floppybox.load(GOLDEN / f"{name}.floppy").name == name


def test_importing_loads_no_toolkit_and_prints_nothing():
    code = "import floppybox, sys; floppybox.new('sorry'); print(*sys.modules, end='', sep=',')"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert not done.stderr
    assert "\n" not in done.stdout
    assert not {"pygame", "textual", "typer", "rich", "filelock"} & set(done.stdout.split(","))


@each_game
def test_a_position_may_have_keys_from_a_later_release(name):
    position = played(name, 1).position()
    assert floppybox.new(name, position=position | {"later": 1}).position() == position
