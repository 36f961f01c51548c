"""Draws a caption under a game that is on show."""

from floppybox.ui import widgets
from floppybox.ui.geometry import Box
from floppybox.ui.grid import BOLD, LEAST_ROWS, Grid
from floppybox.ui.input import Action
from floppybox.ui.picture import Picture
from floppybox.ui.scene import Scene
from floppybox.ui.text import wrap_columns


def draw(p: Picture, room: Box, text: str) -> Box:
    """Draw the caption at the foot of a room, and return the room above it."""
    height, size = {"wide": (72, 20), "tall": (92, 15), "short": (54, 14)}[p.shape]
    strip, room = room.cut_bottom(height)
    card = strip.inset(12 if p.shape == "wide" else 6, 4).moved(0, -2)
    p.rect(card, p.theme.paper, widgets.RADIUS)
    p.paragraph(card.inset(12, 0), text, size, p.theme.ink, align="centre", middle=True)
    return room


def cells(grid: Grid, shown: Scene, text: str, click: Action) -> None:
    """Draw a scene with a caption over its last rows. A click anywhere does `click`."""
    lines = wrap_columns(text, grid.width - 2)
    shown.cells(grid.part(0, 0, grid.width, max(grid.height - 2, LEAST_ROWS)))
    strip = grid.part(0, grid.height - len(lines), grid.width, len(lines))
    strip.fill(grid.theme.paper)
    for y, line in enumerate(lines):
        strip.centre(y, line, grid.theme.ink, style=BOLD)
    grid.hot(0, 0, grid.width, grid.height, click)
