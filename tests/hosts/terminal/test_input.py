"""What terminals really send, and what the shell hears of it."""

import re

import pytest

from tests.hosts.terminal.pseudo import CTRL_L, ESC, FLOPPYBOX, PROBE, Pseudo, skip_guides

SENT = {
    "digits": {"7": "7", "\x1bOw": "7", "\x1b[57406;129;55u": "7"},
    "pad without NumLock": {
        **{"\x1b[H": "home", "\x1b[1~": "home", "\x1bOH": "home", "\x1b[7~": "home"},
        **{"\x1b[F": "end", "\x1b[4~": "end", "\x1b[5~": "pageup", "\x1b[6~": "pagedown"},
        **{"\x1b[A": "up", "\x1bOB": "down", "\x1b[57417u": "left", "\x1bOM": "enter"},
    },
    "keypad 5": {
        **{"\x1b[E": "kp5", "\x1b[57427~": "kp5", "\x1b[57427u": "kp5"},
        **{"\x1b[G": "5", "\x1bOE": "5", "\x1bOu": "5"},
    },
    "function keys": {
        **{"\x1bOP": "f1", "\x1bOQ": "f2", "\x1b[12~": "f2", "\x1b[[B": "f2"},
        **{"\x1b[15~": "f5", "\x1b[[E": "f5", "\x1b[19~": "f8"},
    },
    "shift": {"\x1b[1;2A": "shift+up", "\x1b[Z": "shift+tab", "A": "A", "\x1b[97;2;65u": "A"},
    "control": {
        **{"\x03": "ctrl+c", "\x15": "ctrl+u", "\x11": "ctrl+q", "\x1b[99;5u": "ctrl+c"},
        **{"\x1c": "ctrl+break", "\x1b[92;5u": "ctrl+break"},
    },
    "editing": {"\r": "enter", "\n": "enter", "\t": "tab", " ": "space", "\x7f": "backspace"},
    "signs": {"?": "?", "+": "+", "<": "<", "é": "é", "名": "名", "\x1b[47;2;63u": "?"},
}


@pytest.fixture
def probe():
    with Pseudo(*PROBE, size=(100, 30)) as terminal:
        yield terminal.see("Probe")


def heard(terminal):
    """All that the probe has heard, once a last key has come through."""
    return terminal.send("$").see("$").text.split("\n", 2)[2].split()[:-1]


def test_each_key_has_one_name_whatever_the_terminal_sends(probe):
    names = {sent: name for group in SENT.values() for sent, name in group.items()}
    assert heard(probe.send("".join(names))) == list(names.values())


def test_esc_alone_is_a_key_and_what_is_no_key_is_dropped(probe):
    probe.send(ESC).see("escape")
    probe.send(b"\x1b[57441;2u\x1b[1;3A\x1b[2~\x00\xff\xfe")  # Shift, Alt-Up, Insert, no UTF-8
    assert heard(probe) == ["escape"]


def test_the_mouse_clicks_and_drags_with_either_button(probe):
    probe.click(3, 11).click(4, 12, button=2).click(5, 13, button=1)
    probe.send("\x1b[<0;1;11M\x1b[<32;2;11M\x1b[<32;3;12M\x1b[<0;3;12m\x1b[<35;9;12M")
    assert heard(probe) == ["left(3,1)", "right(4,2)", "left(0,0)", "left(1,0)", "left(2,1)"]


def test_a_burst_of_keys_is_not_painted_one_by_one(probe):
    paints = re.search(r"paints=(\d+)", probe.send("1" * 500 + "p").see("paints=").see(".").text)
    assert int(paints[1]) < 250


def test_a_paste_is_text_and_never_keys(probe):
    probe.send("e\x1b[200~q! 名前\r[b]x\x1b[201~").see("[q! 名前 [b]x]")
    assert heard(probe) == ["e"]


def test_ctrl_l_paints_everything_again(probe):
    probe.screen.reset()
    assert heard(probe.send(CTRL_L).see("Probe")) == []


def test_the_wheel_scrolls_a_page_and_a_click_closes_it():
    skip_guides()
    with Pseudo(*FLOPPYBOX, "cmaze", "--maze", "billiard") as terminal:
        terminal.see("Ready").send("?").see("↓ more")
        assert "↑ more" not in terminal.text
        terminal.send("\x1b[<65;40;12M").see("↑ more").send("\x1b[<64;40;12M").lose("↑ more")
        terminal.click(*terminal.place_of("Close")).lose("How to play").see("Ready")
