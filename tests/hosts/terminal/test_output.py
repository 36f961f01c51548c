"""What is sent to terminals of each kind."""

import base64
import re
import time
from pathlib import Path

import pytest

from tests.hosts.terminal.pseudo import FLOPPYBOX, PROBE, Pseudo, autosaved, skip_guides


def colour_codes(output):
    """The kinds of colour that were asked for."""
    kinds = {"true": rb"[34]8;2;", "256": rb"[34]8;5;", "16": rb"(?:[349]|10)[0-7][;m]"}
    plain = re.sub(rb"([34]8;2;)\d+;\d+;\d+|([34]8;5;)\d+", rb"\1\2", output)
    codes = b"".join(re.findall(rb"\x1b\[[0-9;]*m", plain))
    return {kind for kind, code in kinds.items() if re.search(rb"[\[;]" + code, codes)}


@pytest.mark.parametrize(
    ("env", "kinds"),
    [
        ({"COLORTERM": "truecolor"}, {"true"}),
        ({"TERM": "xterm-256color", "NO_COLOR": ""}, {"256"}),
        ({"TERM": "xterm"}, {"16"}),
        ({"TERM": "vt100"}, set()),
        ({"COLORTERM": "truecolor", "NO_COLOR": "1"}, set()),
    ],
)
def test_only_the_colours_that_the_terminal_has_are_used(env, kinds):
    with Pseudo(*PROBE, **env) as terminal:
        terminal.see("Probe").send("q").status()
        assert colour_codes(terminal.output) == kinds
        cells = [row[x] for row in terminal.screen.buffer.values() for x in range(80)]
        # A light background is safe if every cell has both its colours, or neither.
        assert {(cell.fg == "default", cell.bg == "default") for cell in cells} == {
            (not kinds,) * 2
        }
        assert terminal.screen.buffer[1][0].reverse == (not kinds)


@pytest.mark.parametrize(
    ("env", "e_acute"),
    [
        ({"LANG": "C"}, b"\xc3\xa9"),
        ({"LC_ALL": "POSIX"}, b"\xc3\xa9"),
        ({"LANG": "fr_FR.ISO-8859-1"}, b"\xe9"),
    ],
)
def test_a_locale_without_utf8_gets_only_ascii(env, e_acute):
    with Pseudo(*PROBE, **env) as terminal:
        terminal.see("colours *-e").send(b"1" + e_acute + b"2").see("1 e 2")
        assert terminal.output.isascii()


def test_the_bell_and_the_clipboard_are_the_terminals():
    with Pseudo(*PROBE) as terminal:
        assert b"\a" not in terminal.see("Probe").send("s1").see("s 1").output
        assert terminal.send("b2").see("b 2").output.count(b"\a") == 1
        assert (
            b"\x1b]52;c;" + base64.b64encode(b"a result") in terminal.send("c3").see("c 3").output
        )


def test_a_key_sends_only_what_changed_and_idling_costs_nothing():
    with Pseudo(*PROBE) as terminal:
        terminal.see("Probe").send("t").see("ticks=")
        while terminal.read(0.2):
            pass
        terminal.output = b""
        time.sleep(0.5)
        terminal.send("t").until(lambda: terminal.text.count("ticks=") == 2)
        first, second = map(int, re.findall(r"ticks=(\d+)", terminal.text))
        assert second == first + 1
        assert len(terminal.output) < 120


def test_a_resize_is_followed_even_if_the_environment_names_a_size():
    with Pseudo(*PROBE, COLUMNS="80", LINES="24") as terminal:
        terminal.see("Probe 80x24").resize(120, 40).see("Probe 120x40")


def test_too_small_a_terminal_pauses_the_game_and_says_what_it_needs():
    skip_guides()
    with Pseudo(*FLOPPYBOX, "cmaze", "--maze", "billiard") as terminal:
        terminal.see("Ready").send("6").lose("Ready").until(lambda: "*" in terminal.text)
        terminal.resize(70, 20).see("needs 80x24; this terminal is 70x20")
        terminal.send("x")  # it would end the game
        terminal.resize(71, 20).see("71x20").resize(100, 30).see("Paused  Steer")
        terminal.resize(20, 5).see("20x5")
        assert terminal.send("\x03").status() == 0
    assert "X" not in autosaved("cmaze")


def test_standard_error_may_be_redirected():
    with Pseudo("sh", "-c", 'exec "$@" 2>errors', "sh", *PROBE) as terminal:
        assert terminal.see("Probe").send("q").status() == 0
    assert Path("errors").read_text() == ""
