"""Draws the stars that mark goals and puzzles."""

from functools import cache

from floppybox.ui.geometry import Box
from floppybox.ui.picture import Picture, svg
from floppybox.ui.theme import Colour

_OUTLINE = "M12 2.5l2.9 6.1 6.6.9-4.8 4.6 1.2 6.6L12 17.5l-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z"


@cache
def _drawing(fill: Colour, edge: Colour) -> str:
    paint = f'fill="{fill}" stroke="{edge}" stroke-width="1.8" stroke-linejoin="round"'
    return svg(24, 24, f'<path d="{_OUTLINE}" {paint}/>')


def draw(p: Picture, x: float, y: float, side: float, won: bool) -> None:
    """Draw a star around a point: solid if it is won, and else an outline."""
    drawing = _drawing(p.theme.accent, p.theme.accent) if won else _drawing("none", p.theme.dim)
    p.art(drawing, Box.around(x, y, side))


def letter(won: bool) -> str:
    """Return the character that stands for a star in a terminal."""
    return "★" if won else "·"
