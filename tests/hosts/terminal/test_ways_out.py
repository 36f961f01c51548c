"""However the program ends or stops, the terminal is put back and the game is put away."""

import os
import re
import shlex
import signal
from pathlib import Path

import pytest

from tests.hosts.terminal.pseudo import (
    CTRL_C,
    CTRL_Z,
    FLOPPYBOX,
    PROBE,
    Pseudo,
    autosaved,
    skip_guides,
)
from tests.hosts.trm.samples import ANSI

both_hosts = pytest.mark.parametrize("trm", ["", "ANSI.TRM"])

pytest.importorskip("termios")


@pytest.fixture(autouse=True)
def ansi_trm(own_folders):
    Path("ANSI.TRM").write_text(ANSI)


def assert_put_back(terminal):
    switches = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", terminal.output))
    assert {mode for mode, state in switches.items() if state == b"h"} <= {b"7", b"25"}
    assert (switches[b"25"], switches.get(b"7", b"h")) == (b"h", b"h")  # the cursor, and wrapping
    assert len(re.findall(rb"\x1b\[>\d+u", terminal.output)) == terminal.output.count(b"\x1b[<u")
    assert terminal.modes() == terminal.modes_before


@both_hosts
@pytest.mark.parametrize(
    ("way", "status"), [("q", 0), ("!", 1), (signal.SIGTERM, 143), (signal.SIGHUP, 129)]
)
def test_every_way_out_puts_the_terminal_back(trm, way, status):
    with Pseudo(*PROBE, "terminal", trm) as terminal:
        assert terminal.see("Probe").modes() != terminal.modes_before
        (terminal.send if isinstance(way, str) else terminal.process.send_signal)(way)
        assert terminal.status() == status
        assert_put_back(terminal)
        after_the_game = terminal.output.rpartition(b"\x1b[?25h")[2]
        assert (b"ZeroDivisionError" in after_the_game) == (way == "!")
        assert (b"Traceback" in terminal.output) == (way == "!")
    assert Path("closed").exists()


@both_hosts
@pytest.mark.parametrize("launcher", [(), ("sh", "-c", 'trap "" HUP; exec "$@"', "sh")])
def test_a_terminal_that_goes_away_ends_the_program_even_with_no_signal(trm, launcher):
    with Pseudo(*launcher, *PROBE, "terminal", trm) as terminal:
        terminal.see("Probe").hang_up()
        assert terminal.status() in (0, 129)
    assert Path("closed").exists()


def test_a_hang_up_in_mid_game_loses_nothing():
    skip_guides()
    with Pseudo(*FLOPPYBOX, "cmaze", "--maze", "billiard", "--seed", "1") as terminal:
        terminal.see("Ready").send("6").until(lambda: terminal.text.count("*") >= 3).hang_up()
        assert terminal.status() == 129
    assert len(autosaved("cmaze")) >= 3


def test_with_no_display_the_shelf_opens_and_ctrl_c_asks_first():
    with Pseudo(*FLOPPYBOX) as terminal:
        terminal.see("Alan Meyer").send(CTRL_C).see("Quit Floppybox?")
        terminal.send("n").lose("Quit Floppybox?").send(CTRL_C).see("Quit Floppybox?")
        assert terminal.send("y").status() == 0
        assert_put_back(terminal)


def test_a_bad_file_is_one_line_and_the_terminal_is_never_touched():
    with Pseudo(*FLOPPYBOX, "cmaze", "--maze", "lost.dta") as terminal:
        assert terminal.status() in (1, 2)
        assert b"lost.dta" in terminal.output
        assert b"\x1b" not in terminal.output


@both_hosts
def test_ctrl_z_stops_the_whole_job_and_fg_resumes_it(trm):
    with Pseudo("sh", "-i", PS1="ready> ") as shell:
        # The inner shell stands for a launcher, such as `uv run`, that waits for the game.
        shell.see("ready>").send(f"sh -c '{' '.join(PROBE)} terminal {trm}; true'\n").see("Probe")
        shell.send("1").send(CTRL_Z).see("Stopped")
        assert_put_back(shell)
        shell.screen.reset()
        shell.send("bg; sleep 0.3; echo still-$((6 * 7))\n").see("still-42")
        assert "Probe" not in shell.text
        shell.send("fg\n").see("Probe").send("2").see("1 2")
        shell.send("q").see("ready>")
        assert_put_back(shell)


def test_a_stopped_game_can_be_killed_and_is_still_saved():
    skip_guides()
    with Pseudo("sh", "-i", PS1="ready> ") as shell:
        shell.see("ready>").send(f"{shlex.join(FLOPPYBOX)} chase --seed 1\n").see("Round 1")
        job = os.tcgetpgrp(shell.master)
        shell.send("3").send(CTRL_Z).see("Stopped")
        os.killpg(job, signal.SIGTERM)
        os.killpg(job, signal.SIGCONT)
        shell.until(lambda: "Terminated" in shell.text or not shell.send("\n"))
        assert_put_back(shell)
    assert autosaved("chase") == ["3"]
