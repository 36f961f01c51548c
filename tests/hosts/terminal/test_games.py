"""Each game, played to its end in a real terminal."""

import re
import shlex
import subprocess
import time

import pytest

import floppybox
from floppybox.engine.record import Player
from tests.hosts.terminal.endings import SHORT_MAZE, autosave_before_the_end, played_out
from tests.hosts.terminal.pseudo import (
    CTRL_C,
    FLOPPYBOX,
    LOOK,
    PATIENCE,
    Pseudo,
    environment,
    posted,
    skip_guides,
    store,
)
from tests.support import need

PAD = {"3": "\x1b[6~", "5": "\x1b[E"}  # without NumLock
ANSWER = re.compile(r"│  (\w)  [rbyg][1-4] ")  # a row beside the SORRY! board
HURRY = "x"  # it cuts an animation short, and is no key of any question or page


@pytest.fixture(autouse=True)
def no_guides(own_folders):
    skip_guides()


def quit_with_one_game_finished(terminal, name):
    assert terminal.see("Play again").send(CTRL_C * 2).status() == 0
    assert len(store().history.read(name)) == 1
    assert not store().saves.unfinished(name)


def test_chase_by_the_number_pad_in_a_plain_terminal():
    game = floppybox.new("chase", seed=23)
    for move in "35L":
        game.play(move)
    assert game.over
    with Pseudo(*FLOPPYBOX, "chase", "--seed", "23", NO_COLOR="1", LC_ALL="C") as terminal:
        terminal.see("Round 1").send("".join(PAD[move] for move in game.history[:-1]))
        terminal.send("l").see("fatal").send("y").see("Your name").answer("Ann\r").see("Play again")
        assert posted("chase") == [("Ann", game.result()["score"])]
        quit_with_one_game_finished(terminal, "chase")


def answer_once(terminal):
    """One answer to a screen: keys sent blindly pile up faster than a busy machine takes them."""
    terminal.until(lambda: ANSWER.search(terminal.text) or "Play again" in terminal.text)
    screen = terminal.text
    if "Play again" not in screen:
        terminal.answer(ANSWER.search(screen)[1].lower() + HURRY)
        terminal.until(lambda: terminal.text != screen, "an answer to be taken")


def test_sorry_against_the_computer_by_taking_each_first_answer():
    store().settings.set("sorry.speed", "instant")
    game = played_out("sorry", players=2, variant="quick")
    game.players = [Player("Ann"), Player("", "normal")]
    game.rewind(len(game.history) - 6)
    autosave_before_the_end(game)
    with Pseudo(*FLOPPYBOX, "sorry", size=(120, 40)) as terminal:
        terminal.see("Continue your game?").send("\r").lose("Continue your game?")
        while "Play again" not in terminal.text:
            answer_once(terminal)
        assert " won!" in terminal.text
        quit_with_one_game_finished(terminal, "sorry")


def test_peanut_butter_to_the_fortune():
    last = autosave_before_the_end(played_out("peanut"))
    with Pseudo(*FLOPPYBOX, "peanut", TERM="xterm") as terminal:
        terminal.see("Continue your game?").send("\r").see("FACTS-ON-FILE").answer(f"{last}\r")
        terminal.lose("FACTS-ON-FILE").answer("\r").see("Your fortune is made!").answer("Zoë 名\r")
        terminal.see("Play again")
        assert [name for name, _ in posted("peanut")] == ["Zoë 名"]
        quit_with_one_game_finished(terminal, "peanut")


def test_a_run_of_taps_types_no_name_and_a_held_return_starts_no_game(tmp_path):
    (tmp_path / "CMAZE.DTA").write_text(SHORT_MAZE)
    with Pseudo(*FLOPPYBOX, "cmaze", "--seed", "2") as terminal:
        terminal.see("Ready").until(lambda: "Your name" in terminal.repeat("6", 1).text)
        terminal.repeat("6", 15).answer("Lee").see("Lee").repeat("\r", 15)
        quit_with_one_game_finished(terminal, "cmaze")
    assert store().settings.get("name") == "Lee"


class Tmux:
    def __init__(self, socket):
        self._command = [need("tmux"), "-u", "-f", "/dev/null", "-S", socket]

    def __call__(self, *words):
        return subprocess.check_output(
            [*self._command, *words], env=environment(), encoding="utf-8"
        )

    def see(self, pattern):
        deadline = time.monotonic() + PATIENCE
        while not re.search(pattern, screen := self("capture-pane", "-p")):
            assert time.monotonic() < deadline, f"waited in vain for {pattern}:\n{screen}"
            time.sleep(0.05)


@pytest.fixture
def tmux():
    tmux = Tmux("socket")
    tmux("new-session", "-d", "-x", "80", "-y", "24", "sh")
    yield tmux
    tmux("kill-server")


def test_cmaze_in_tmux_with_a_resize(tmux, tmp_path):
    (tmp_path / "CMAZE.DTA").write_text(SHORT_MAZE)
    tmux("send-keys", f"{shlex.join(FLOPPYBOX)} cmaze --seed 2; echo status $?", "Enter")
    tmux.see("Ready")
    tmux("resize-window", "-x", "100", "-y", "30")
    tmux.see(r"\n {10}│ +@\$")
    tmux("send-keys", "Right")
    tmux.see("Time up")
    time.sleep(LOOK)
    tmux("send-keys", "Lee", "Enter")
    tmux.see("Play again")
    assert posted("cmaze") == [("Lee", 1)]
    tmux("send-keys", "C-c", "y")
    tmux.see("status 0")
    assert tmux("display", "-p", "#{alternate_on}#{cursor_flag}#{mouse_any_flag}") == "010\n"
