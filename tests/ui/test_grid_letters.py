"""Wide letters, accents and pixels on the grid."""

import random

import pytest

from floppybox.ui.grid import Grid
from floppybox.ui.text import columns
from floppybox.ui.theme import DEFAULT

RED, BLUE = "#ff0000", "#0000ff"


@pytest.mark.parametrize(
    ("x", "text", "shown"),
    [(1, "x", " x前"), (2, "x", "名x"), (1, "字", " 字"), (3, "字", "名"), (-1, "字x", " x前")],
)
def test_half_of_a_wide_letter_is_never_left(x, text, shown):
    grid = Grid(4, 1, DEFAULT)
    grid.put(0, 0, "名前")
    grid.put(x, 0, text)
    assert grid.text() == shown


def test_whatever_is_written_a_row_fills_its_columns_and_is_only_text():
    chance = random.Random(1)
    for unicode in (True, False):
        grid = Grid(8, 1, DEFAULT, unicode=unicode)
        for _ in range(2000):
            text = "".join(chance.choices("a 名é\u0301\x1b\n", k=chance.randint(0, 6)))
            part = grid.part(chance.randint(-2, 4), 0, chance.randint(0, 9), 1)
            part.put(chance.randint(-3, 7), 0, text)
            row = "".join(cell.letter for cell in grid.rows[0])
            assert (columns(row), row.isprintable(), unicode or row.isascii()) == (8, True, True)


def test_a_bitmap_has_two_pixels_to_a_cell_and_is_cut_at_the_edge():
    grid = Grid(4, 1, DEFAULT)
    grid.part(1, 0, 2, 1).bitmap(-1, 0, [[BLUE, RED, RED, BLUE], [BLUE, BLUE, RED, BLUE]] * 2)
    assert [cell[:3] for cell in grid.rows[0][1:3]] == [("▄", BLUE, RED), (" ", RED, RED)]
    assert grid.rows[0][0].bg == grid.rows[0][3].bg == DEFAULT.back
