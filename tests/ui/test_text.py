import pytest
from rich.cells import cell_len

from floppybox.ui import text
from floppybox.ui.geometry import TAP, Viewport
from floppybox.ui.grid import Grid
from floppybox.ui.input import TypedLine
from floppybox.ui.theme import DEFAULT


def test_wrapped_lines_fit_and_lose_no_letter():
    words = "A thief with 李雷李雷李雷李雷 and an unbreakablylongnameofgreatlength"
    for room in range(2, 30):
        lines = text.wrap_columns(words, room)
        assert max(map(text.columns, lines)) <= room
        assert "".join(lines).replace(" ", "") == words.replace(" ", "")


def test_an_escape_code_never_reaches_a_screen():
    grid = Grid(20, 1, DEFAULT)
    grid.put(0, 0, "a\x1b[2J\x9b\nb")
    assert grid.text() == "a�[2J� b"


def test_half_a_wide_letter_is_never_shown():
    grid = Grid(5, 1, DEFAULT)
    grid.put(0, 0, "李雷李")
    grid.put(1, 0, "x")
    assert [cell.letter for cell in grid.rows[0]] == [" ", "x", "雷", "", " "]


EMOJI = {
    "family": "👨\u200d👩\u200d👧\u200d👦",
    "skin tone": "👍🏽",
    "profession": "👩🏿\u200d⚕\ufe0f",
    "heart": "❤\ufe0f",
    "rainbow flag": "🏳\ufe0f\u200d🌈",
    "country": "🇳🇿",
    "Wales": "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
    "keycap": "7\ufe0f\u20e3",
}
each_emoji = pytest.mark.parametrize("emoji", EMOJI.values(), ids=EMOJI)


@each_emoji
def test_a_joined_emoji_is_one_wide_letter(emoji):
    assert text.columns(f"a{emoji}{emoji}") == cell_len(f"a{emoji}{emoji}") == 5
    assert text.width(emoji, 10) == text.width("👍", 10)
    assert text.plain(f"{emoji}\x1b\u200d") == f"{emoji}��"


@each_emoji
def test_a_joined_emoji_is_never_split(emoji):
    assert text.shorten(emoji * 3, 4) == f"{emoji}…"
    for room in (1, 2, 3):
        assert text.wrap_columns(emoji * 3, room) == (emoji,) * 3
    grid = Grid(6, 1, DEFAULT)
    grid.put(0, 0, f"a{emoji}{emoji}{emoji}")
    assert [cell.letter for cell in grid.rows[0]] == ["a", emoji, "", emoji, "", " "]


def test_a_field_scrolls_by_whole_emoji():
    grid, line = Grid(6, 1, DEFAULT), TypedLine()
    line.set("👍🏽" * 5)
    grid.field(0, 0, 6, line)
    assert grid.text() == "👍🏽" * 2


def test_a_finger_gets_44_pixels_on_small_phones():
    for size in ((360, 560), (375, 553), (390, 844), (667, 331), (844, 340)):
        assert Viewport.of(*size).scale * TAP >= 44


def test_a_small_window_gets_a_layout_that_can_be_read():
    for size in ((640, 480), (800, 800), (800, 600), (800, 500), (600, 600), (1024, 768)):
        assert Viewport.of(*size).scale >= 0.8
