"""CMAZE, played to its end on the terminal that a file describes."""

import re
from pathlib import Path

import pytest

from tests.hosts.terminal.pseudo import CTRL_L, FLOPPYBOX, PROBE, Pseudo, posted, skip_guides
from tests.hosts.trm.samples import ANSI, trm
from tests.support import original

# The ball starts beside a row of targets, so that it rings whatever chance does later.
MAZE = "4,12,$\n5,12,$\n6,12,$\n9,30,W\n0,0,0\n5,11\n0,1\n12\n"


class Vt52(Pseudo):
    """It knows only the sequences of the author's file, and fails on any other."""

    _PIECE = re.compile(rb"\x1bY[ -7][ -o]|\x1b[EK\x12\x13]|[\x1c\x12\a -~]")
    _UNFINISHED = re.compile(rb"(\x1b(Y.?)?)?")
    _waiting = b""

    def show(self, data):
        self.output += data
        data, screen = self._waiting + data, self.screen
        while piece := self._PIECE.match(data):
            data = data[piece.end() :]
            match list(piece[0]):
                case [27, 89, row, column]:
                    screen.cursor_position(row - 31, column - 31)
                case [27, 69]:
                    screen.reset()
                case [27, 75]:
                    screen.erase_in_line()
                case [letter] if letter >= 32:
                    screen.draw(chr(letter))
        assert self._UNFINISHED.fullmatch(data), data
        self._waiting = data


def play(kind, *arguments, **env):
    skip_guides()
    Path("CMAZE.DTA").write_text(MAZE)
    with kind(*FLOPPYBOX, "cmaze", "--seed", "2", *arguments, **env) as terminal:
        rows = terminal.see("Ready").text.split("\n")
        assert (rows[4][10:12], rows[8][29]) == ("@$", "W")
        terminal.send("6").see("Time up").see("Your name").answer("Lee\r").see("Play again")
        assert posted("cmaze") == [("Lee", 1)]
        assert terminal.send("\x03\x03").status() == 0
        assert terminal.text.strip() == ""
        assert terminal.output.isascii()
        assert b"\a" in terminal.output
        return terminal.output


def test_on_the_authors_vt52():
    assert play(Vt52, "--trm", str(original("CMAZE.TRM")), TERM="vt52").endswith(b"\x1b\x13")


def test_on_an_ansi_terminal_described_in_the_current_folder():
    Path("cmaze.trm").write_text(ANSI)
    sequences = re.sub(rb"\x1b\[(\d+;\d+H|2J|K|7m|0m|\?25[hl])", b"", play(Pseudo, TERM=None))
    assert re.fullmatch(rb"[ -~\a]+", sequences)


@pytest.fixture
def probe():
    Path("A.TRM").write_text(ANSI)
    with Pseudo(*PROBE, "", "A.TRM") as terminal:
        yield terminal.see("Probe")


def test_the_arrows_of_a_vt52_and_of_an_ansi_terminal_both_work(probe):
    probe.send("\x1bA").see("up").send("\x1bD\x1bD\x1bP").see("up left left f1")
    probe.send("\x1b[B\x1b[E").see("f1 down kp5").send("\x1b").see("kp5 escape")


def test_the_screen_is_painted_again_after_ctrl_l_and_a_resize(probe):
    probe.screen.reset()
    probe.send(CTRL_L).see("Probe").resize(60, 20).see("needs 80x24")
    probe.resize(90, 30).see("Probe 80x24")


def test_a_coordinate_that_is_a_line_feed_is_sent_as_it_is():
    Path("RAW.TRM").write_text(trm("Raw", b"\x1a", b"\x10%+\x08%.", b"", b"", b"", b"", b""))
    with Pseudo(*PROBE, "", "RAW.TRM") as terminal:
        terminal.see("Probe").send("1").until(lambda: terminal.output.endswith(b"1"))
        assert terminal.output.endswith(b"\x10\n\x001")


def test_a_bad_file_stops_the_program_before_anything_is_sent():
    Path("BAD.TRM").write_text('"Bad"\n2,27\n')
    with Pseudo(*FLOPPYBOX, "cmaze", "--trm", "BAD.TRM") as terminal:
        assert terminal.status() == 1
        assert terminal.output.startswith(b"floppybox: BAD.TRM: line 2, clear screen")
