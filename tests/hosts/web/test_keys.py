import pytest

from floppybox.hosts.web.keys import Stroke, name_of


@pytest.mark.parametrize(
    ("stroke", "name"),
    [
        (Stroke("T", "KeyT", shift=True), "T"),
        (Stroke(" ", "Space"), "space"),
        (Stroke("ArrowUp", "ArrowUp", shift=True), "shift+up"),
        (Stroke("7", "Numpad7"), "kp7"),
        (Stroke("Home", "Numpad7"), "kp7"),
        (Stroke("Clear", "Numpad5"), "kp5"),
        (Stroke("Enter", "NumpadEnter"), "enter"),
        (Stroke("a", "KeyQ"), "a"),
        (Stroke("е", "KeyT"), "t"),
        (Stroke("#", "Digit3", ctrl=True, alt=True, alt_graph=True), "#"),
        (Stroke("#", "Digit3", alt=True), "#"),
        (Stroke("u", "KeyU", ctrl=True), "ctrl+u"),
        (Stroke("z", "KeyW", meta=True), "ctrl+u"),
        (Stroke("Z", "KeyZ", ctrl=True, shift=True), "ctrl+r"),
        (Stroke("F1", "F1"), "f1"),
    ],
)
def test_a_key_has_the_name_that_the_games_know(stroke, name):
    assert name_of(stroke) == name


@pytest.mark.parametrize(
    "stroke",
    [
        *(Stroke(key, key) for key in ("F5", "F6", "F11", "F12", "Shift", "Dead", "Unidentified")),
        *(Stroke(letter, "", ctrl=True) for letter in "rltwc+0"),
        Stroke("r", "KeyR", meta=True),
        Stroke("1", "Numpad1", ctrl=True),
        Stroke("d", "KeyD", alt=True),
        Stroke("ArrowLeft", "ArrowLeft", alt=True),
        Stroke("Tab", "Tab", shift=True),
        Stroke("Tab", "Tab", ctrl=True),
    ],
)
def test_the_browser_keeps_its_own_keys(stroke):
    assert name_of(stroke) is None


def test_ctrl_r_redoes_only_when_there_is_something_to_redo():
    assert name_of(Stroke("r", "KeyR", ctrl=True), can_redo=True) == "ctrl+r"


def test_a_name_is_typed_in_its_own_alphabet():
    assert name_of(Stroke("е", "KeyT"), typing=True) == "е"
