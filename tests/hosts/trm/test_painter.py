import random

import pyte
import pytest

from floppybox.hosts.trm.description import parse
from floppybox.hosts.trm.painter import Painter
from floppybox.ui.grid import REVERSE, Grid
from floppybox.ui.theme import DEFAULT
from tests.hosts.trm.samples import ANSI, ONLY_MOTION


def painter_for(text):
    return Painter(parse(text.encode(), "test"))


def grid_with(*texts):
    grid = Grid(30, 6, DEFAULT, 0, unicode=False)
    for x, y, text, style in texts:
        grid.put(x, y, text, style=style)
    return grid


@pytest.mark.parametrize("description", [ANSI, ONLY_MOTION], ids=["ansi", "only motion"])
def test_an_emulator_shows_each_grid_whatever_came_before(description):
    chance, painter, screen = random.Random(1), painter_for(description), pyte.Screen(30, 6)
    stream, texts = pyte.ByteStream(screen), []
    stream.feed(b"old text\r\n" * 3)
    for _ in range(300):
        text = "".join(chance.choices("ab  ●名", k=chance.randint(1, 20)))
        place = chance.randrange(30), chance.randrange(6)
        texts = [*texts[-chance.randint(1, 9) :], (*place, text, chance.choice([0, REVERSE]))]
        grid = grid_with(*texts)
        stream.feed(painter.paint(grid))
        lights = description is ANSI
        wanted = [(c.letter, lights and c.style == REVERSE) for row in grid.rows for c in row]
        cells = [screen.buffer[y][x] for y in range(6) for x in range(30)]
        assert [(cell.data, cell.reverse) for cell in cells] == [*wanted[:-1], (" ", False)]


def test_only_what_changed_is_sent():
    painter = painter_for(ANSI)
    painter.paint(grid_with((0, 2, "a long line of text", 0)))
    assert painter.paint(grid_with((0, 2, "a long line of text", 0))) == b""
    assert painter.paint(grid_with((0, 2, "a song lane of text", 0))) == b"\x1b[3;3Hsong la"
    assert painter.paint(grid_with((0, 2, "a song", 0))) == b"\x1b[3;8H\x1b[K"
    assert painter.paint(grid_with((0, 2, "a song", 0), (9, 0, "@", REVERSE))) == (
        b"\x1b[1;10H\x1b[7m@\x1b[0m"
    )
