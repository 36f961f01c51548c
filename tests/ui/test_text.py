from floppybox.ui import text
from floppybox.ui.geometry import TAP, Viewport
from floppybox.ui.grid import Grid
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


def test_a_finger_gets_44_pixels_on_small_phones():
    for size in ((360, 560), (375, 553), (390, 844), (667, 331), (844, 340)):
        assert Viewport.of(*size).scale * TAP >= 44


def test_a_small_window_gets_a_layout_that_can_be_read():
    for size in ((640, 480), (800, 800), (800, 600), (800, 500), (600, 600), (1024, 768)):
        assert Viewport.of(*size).scale >= 0.8
