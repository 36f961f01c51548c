"""A programmer's own bot plays at a screen, and whatever goes wrong is named and costs nothing."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import floppybox
from floppybox.cli import own_bots
from floppybox.cli.bot_process import BotProcess
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.record import Player
from tests.driver import HOSTS, Driver
from tests.friends import Friend, serve, started, together
from tests.support import played

pytestmark = pytest.mark.slow

SOUND = "return game.moves()[-1]"


def write_bot(body):
    Path("mine.py").write_text(
        f"import os\nclass Mine:\n    def choose(self, game):\n        {body}\n"
    )


@pytest.fixture
def bot():
    process = BotProcess("mine.py", move_seconds=1, quiet=True)
    yield process
    process.close()


def run(*arguments, typed=""):
    command = [sys.executable, "-m", "floppybox", *arguments]
    return subprocess.run(command, input=typed, capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("1 / 0", "ZeroDivisionError: division by zero (mine.py, line 4)"),
        ("while True: pass", "longer than 1 s"),
        ("return 'fly'", "it played 'fly'"),
        ("os._exit(3)", "its process died"),
    ],
)
def test_a_failure_names_its_cause_and_the_game_goes_on_once_it_is_mended(bot, body, cause):
    write_bot(body)
    game = floppybox.new("sorry", seed=1, players=2)
    game.players = [Player("Ann")] * 2
    game.players[game.seat] = Player("Honey", "easy")
    driver = Driver(host=HOSTS["window"]._replace(own_bot=bot)).start(game)
    driver.until(lambda: driver.title == "Your bot has stopped")
    assert cause in " ".join(driver.app.words())
    assert (game.history, len(driver.storage.names("autosave"))) == ([], 1)
    write_bot(SOUND)
    driver.keys("enter").until(lambda: game.history)
    assert "mine" in [player.name for player in game.players]
    assert not driver.stage.match.counts


def test_a_bot_plays_a_seat_at_a_table_and_a_failure_there_keeps_the_seat(bot):
    write_bot("1 / 0")
    with serve(Path("server")) as server:
        ann = Friend("Ann", server.address)
        bo = Friend("Bo", server.address, abilities={"own_bot": bot})
        started(ann, bo, players=2)
        bo.answer = lambda: None
        together([ann, bo], lambda: bo.title == "Your bot has stopped", playing=True)
        write_bot(SOUND)
        bo.keys("enter")
        stopped_at = ann.match.told
        together([ann, bo], lambda: ann.match.told > stopped_at + 20, playing=True)
        assert not ann.table.sitters[1].stand_in
        for friend in (ann, bo):
            friend.app.close()


def test_in_a_game_for_one_the_bot_plays_and_the_player_watches():
    write_bot("return 'T'")
    done = run("chase", "--bot", "mine.py", "--seed", "1", "--ui", "lines", typed="next\nnext\n")
    assert done.stdout.count("mine played T.") == 2


def test_a_missing_bot_is_a_mistake_in_the_arguments():
    done = run("sorry", "--bot", "gone.py", "--ui", "lines")
    assert (done.returncode, "no such file" in done.stderr) == (2, True)


def test_a_simulated_game_is_saved_and_reviewed():
    write_bot(SOUND)
    options = "--players 2 --bot mine.py --bot easy --games 2 --seed 7 --jobs 1 --save kept"
    assert run("simulate", "sorry", *options.split()).returncode == 0
    assert sorted(path.name for path in Path("kept").iterdir()) == ["7.floppy", "8.floppy"]
    game = floppybox.load("kept/7.floppy")
    review = json.loads(run("replay", "kept/7.floppy", "--review", "--json").stdout)
    assert [turn["move"] for turn in review["turns"]] == game.history
    assert review["seats"][0]["costliest"][0]["cost"] > 0
    assert "Luck and choices" in run("replay", "kept/7.floppy", "--review", "--ui", "lines").stdout


@pytest.mark.parametrize(("name", "cause"), [("chase", "no review"), ("sorry", "not finished")])
def test_a_record_with_no_review_says_why(name, cause):
    played(name, 3).save("a.floppy")
    done = run("replay", "a.floppy", "--review")
    assert (done.returncode, cause in done.stderr) == (1, True)


def test_a_level_is_not_offered_as_a_bot_where_it_is_refused():
    with pytest.raises(FloppyboxError, match="takes your own bot"):
        own_bots.check_name("expert")


def test_a_bot_starts_while_the_terminal_host_has_taken_stderr():
    write_bot(SOUND)
    script = """if True:
        import io, sys, floppybox
        from floppybox.cli.bot_process import BotProcess

        class Captured(io.StringIO):  # as Textual's is
            def fileno(self):
                return -1

        sys.stderr = Captured()
        print(BotProcess("mine.py", 30, quiet=True).choose(floppybox.new("chase")))
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.strip() == floppybox.new("chase").moves()[-1]
