"""The lines host as a script meets it: through a pipe."""

import os
import re
import subprocess
from pathlib import Path

import pytest

import floppybox
from floppybox.hosts.lines.host import LONGEST_LINE
from floppybox.hosts.terminal.process import signals
from tests.driver import Driver
from tests.hosts.terminal.endings import played_out
from tests.hosts.terminal.pseudo import (
    FLOPPYBOX,
    PATIENCE,
    PROBE,
    Pseudo,
    autosaved,
    environment,
    heed_signals,
    posted,
    skip_guides,
    store,
)
from tests.support import posix_only

PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def converse(command, typed, **env):
    data = typed if isinstance(typed, bytes) else "".join(f"{line}\n" for line in typed).encode()
    ended = subprocess.run(
        command, input=data, capture_output=True, env=environment(**env), timeout=PATIENCE
    )
    assert (ended.returncode, ended.stderr) == (0, b"")
    said = ended.stdout.decode().replace(os.linesep, "\n")
    assert said.replace("\n", "").isprintable()
    return said


def play_to_the_end(name, typed, *arguments):
    said = converse([*FLOPPYBOX, name, "--seed", "1", *arguments], typed)
    assert "Play again" in said
    assert len(store().history.read(name)) == 1
    return said


def test_chase_to_the_end():
    game = floppybox.new("chase", seed=1)
    while not game.over:
        game.play("T")
    play_to_the_end("chase", [*game.history, "Ann"])


def test_cmaze_to_the_end():
    game = floppybox.new("cmaze", seed=1, maze="billiard")
    while not game.over:
        game.play("5")
    said = play_to_the_end("cmaze", ["roll 1000", "Ann"], "--maze", "billiard")
    assert f"{game.result()['score']} points" in said
    assert posted("cmaze") == [("Ann", game.result()["score"])]


def test_sorry_to_the_end():
    rehearsal, typed = Driver("sorry", host="lines", seed=1, players=2), ["start"]
    while "Play again" not in (said := rehearsal.say(typed[-1])):
        typed.append(re.search(r"^(\w): ", said, re.MULTILINE)[1])  # the first choice
    assert rehearsal.title in play_to_the_end("sorry", typed, "--players", "2")


def test_peanut_butter_to_the_fortune():
    said = play_to_the_end("peanut", [*played_out("peanut").history, "Ann"])
    assert "Your fortune is made!" in said


def test_the_end_of_input_saves_the_game():
    converse([*FLOPPYBOX, "cmaze", "--maze", "billiard"], b"6\n2")
    assert autosaved("cmaze") == ["6", "2"]


def test_a_stop_that_dictation_adds_is_ignored():
    said = converse([*FLOPPYBOX, "chase", "--seed", "1"], ["help.", "North."])
    assert "How to play Chase" in said
    assert autosaved("chase") == ["8"]


def test_a_script_is_never_asked_whether_to_unrank_its_game():
    converse([*FLOPPYBOX, "chase", "--seed", "1"], ["5", "undo", "8"])
    assert autosaved("chase") == ["8"]


@pytest.mark.parametrize(("answer", "moves"), [("y", []), ("back", ["5"])])
def test_a_person_is_asked_before_the_game_is_unranked(answer, moves):
    skip_guides()
    with Pseudo(*FLOPPYBOX, "chase", "--seed", "1", "--ui", "lines", size=(200, 80)) as terminal:
        terminal.see("> ").send("5\nundo\n").see("Take your move back?")
        assert terminal.send(f"{answer}\n8\nquit\n").status() == 0
    assert autosaved("chase") == [*moves, "8"]


def test_quit_reads_no_further():
    assert "unread" not in converse(PROBE, ["quit", "unread"])


def test_a_script_as_people_save_it_reads_like_a_clean_one():
    assert converse(PROBE, b"\xef\xbb\xbfone\r\ntwo\rthree") == converse(
        PROBE, b"one\ntwo\nthree\n"
    )


def test_no_input_stops_the_game_or_comes_back_as_an_escape_code():
    typed = b"a\xff\xfe\n\x1b[2J\x00\n" + b"x" * (3 * LONGEST_LINE) + b"\nlast\n"
    said = converse(PROBE, typed).splitlines()
    assert [line for line in said[2:] if "Probe" not in line] == [
        *("a\ufffd\ufffd", "\ufffd[2J\ufffd"),
        *("That line is too long; the limit is 10,000 characters.", "last"),
    ]


@posix_only
@pytest.mark.parametrize("env", [{"PYTHONIOENCODING": "ascii"}, {"LC_ALL": "C"}])
def test_letters_that_the_locale_lacks_get_stand_ins(env):
    assert "Probe *-e." in converse(PROBE, [], **env)


def test_a_reader_that_goes_away_ends_it_quietly():
    with subprocess.Popen(PROBE, env=environment(), **PIPES) as process:
        process.stdout.readline()
        process.stdout.close()
        process.stdin.write(b"look\n")
        process.stdin.flush()
        assert (process.wait(PATIENCE), process.stderr.read()) == (0, b"")
    assert Path("closed").exists()


@posix_only
@pytest.mark.parametrize("number", signals("SIGTERM", "SIGHUP"))
def test_a_signal_puts_everything_away(number):
    with subprocess.Popen(PROBE, env=environment(), preexec_fn=heed_signals, **PIPES) as process:
        process.stdout.readline()
        process.send_signal(number)
        assert (process.wait(PATIENCE), process.stderr.read()) == (128 + number, b"")
    assert Path("closed").exists()


@pytest.mark.parametrize(("key", "status"), [("\x03", 130), ("\x04", 0)])
def test_at_a_terminal_it_prompts_and_ctrl_c_or_ctrl_d_ends_it(key, status):
    with Pseudo(*PROBE, "lines") as terminal:
        assert terminal.see("> ").send(key).status() == status
        assert b"\x1b" not in terminal.output
        assert b"Traceback" not in terminal.output
    assert Path("closed").exists()
