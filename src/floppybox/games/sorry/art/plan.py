"""Where things lie on the board, in squares from the middle of the top left one.

Red's side is the bottom one. The others are the same, turned clockwise.
"""

from floppybox.games.sorry.rules.board import (
    COLOUR_OF,
    EXITS,
    HOME,
    PAWNS_EACH,
    SAFE,
    SIDE,
    START,
    TURN_OFFS,
)
from floppybox.ui.geometry import Point

ACROSS = SIDE + 1
MIDDLE = SIDE / 2
YARD_RADIUS = 1.5

_YARDS = {START: (SIDE - EXITS[0] - 0.25, 12.85), HOME: (SIDE - TURN_OFFS[0] - 0.1, 8.0)}
_SEATS = ((-0.52, -0.42), (0.52, -0.42), (-0.52, 0.64), (0.52, 0.64))


def turned(colour: int, x: float, y: float) -> Point:
    """Turn a point on red's side of the board to where it lies for another colour."""
    for _ in range(colour):
        x, y = SIDE - y, x
    return x, y


def middle_of(colour: int, place: int) -> Point:
    """Return the middle of a place. The open track is the same for every colour."""
    if place >= HOME:
        return turned(colour, *_YARDS[place])
    if place >= SAFE:
        return turned(colour, SIDE - TURN_OFFS[0], SIDE - 1 - (place - SAFE))
    return turned(place // SIDE, SIDE - place % SIDE, SIDE)


def spot(pawn: int, place: int) -> Point:
    """Return where a pawn stands. In Start and Home each has a seat of its own."""
    x, y = middle_of(COLOUR_OF[pawn], place)
    dx, dy = _SEATS[pawn % PAWNS_EACH] if place >= HOME else (0, 0)
    return x + dx, y + dy
