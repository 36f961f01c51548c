"""Draws the floor, the man, and the marks that explain a move, on any field of robots."""

import math
from collections.abc import Iterable, Sequence

from floppybox.games.chase.art import drawings
from floppybox.games.chase.rules.field import DIRECTIONS, STAND, Spot
from floppybox.games.chase.screens.camera import UPRIGHT, Camera
from floppybox.ui.geometry import Box, Point, between, ease
from floppybox.ui.icons import icon
from floppybox.ui.picture import Picture
from floppybox.ui.theme import Colour

RIM = 5  # the width of the frame round a field

_PATCH = 4  # cells each way; an even number, so that the chequer runs on
_SMALL_CELL = 36  # in cells lower than this, the man is drawn larger than the robots
_SPARKS = 10


def frame(p: Picture, camera: Camera) -> None:
    """Draw the frame round a field. It is thick only where the field really ends."""
    window, ground = camera.window, camera.ground
    rim = window.inset(-RIM)
    p.rect(rim, drawings.paints(p.theme).floor, 4, p.theme.line, 1)
    for hidden, (edge, _) in (
        (window.x - ground.x, rim.cut_left(3)),
        (window.y - ground.y, rim.cut_top(3)),
        (ground.right - window.right, rim.cut_right(3)),
        (ground.bottom - window.bottom, rim.cut_bottom(3)),
    ):
        if hidden < 1:
            p.rect(edge, p.theme.dim)


def floor(p: Picture, camera: Camera) -> None:
    """Tile the floor with one small patch. A drawing as large as the window is slow to make."""
    if p.theme.name == "original":
        return
    window, ground = camera.window, camera.ground
    wide, high = _PATCH * camera.wide, _PATCH * camera.high
    left = window.x - (window.x - ground.x) % wide
    top = window.y - (window.y - ground.y) % high
    centres = [
        (left + (column + 0.5) * wide, top + (row + 0.5) * high)
        for row in range(math.ceil((window.bottom - top) / high))
        for column in range(math.ceil((window.right - left) / wide))
    ]
    patch = drawings.floor(p.theme, _PATCH, round(camera.high / camera.wide, 3))
    with p.clipped(window):
        p.sprites(patch, wide, high, centres)


def holes(p: Picture, camera: Camera, places: Sequence[Point], origin: Point = (0, 0)) -> None:
    """Draw holes at places in the picture, which are measured from `origin`."""
    wide = min(camera.wide, camera.high * 0.84)
    size = camera.sprite() if p.theme.name == "original" else (wide, wide * UPRIGHT)
    p.sprites(drawings.hole(p.theme), *size, places, 1, origin)


def man(
    p: Picture,
    camera: Camera,
    spot: Point,
    pose: drawings.Pose = "stand",
    faces_left: bool = False,
    opacity: float = 1,
) -> None:
    """Draw the man on a cell, or between two."""
    scale = 1.2 if camera.high < _SMALL_CELL and p.theme.name != "original" else 1
    box = Box.around(*camera.centre(spot), *camera.sprite(scale))
    p.art(drawings.man(p.theme, pose, faces_left), box, opacity)


def teleporting(
    p: Picture, camera: Camera, start: Spot, end: Spot, gone: float, faces_left: bool
) -> None:
    """Draw the man as he fades from one cell to another, with a trail of sparks."""
    man(p, camera, start, "stand", faces_left, 1 - 2 * gone)
    man(p, camera, end, "stand", faces_left, 2 * gone - 1)
    spark = drawings.dot(drawings.paints(p.theme).eye)
    for number in range(1, _SPARKS + 1):
        share = number / _SPARKS
        spot = part_way(start, end, ease(gone) * (1 + share) / 2)
        p.art(spark, Box.around(*camera.centre(spot), camera.high * share / 2), share)


def part_way(start: Point, end: Point, gone: float) -> Point:
    """Return the place that lies this much of the way from one cell to another."""
    return between(start[0], end[0], gone), between(start[1], end[1], gone)


def crosses(p: Picture, camera: Camera, spots: Iterable[Spot]) -> None:
    """Mark cells on which the man would be caught."""
    side = camera.high * 0.3
    p.sprites(drawings.cross(drawings.paints(p.theme).alarm), side, side, camera.centres(spots))


def wrecks(p: Picture, camera: Camera, spots: Iterable[Spot]) -> None:
    """Mark cells on which a previewed move would destroy robots."""
    paints = drawings.paints(p.theme)
    centres = camera.centres(spots)
    if p.theme.name == "original":
        p.sprites(drawings.letter("*", paints.dark, paints.alarm), *camera.sprite(), centres)
    else:
        blast = drawings.blast(p.theme, drawings.BLAST_FRAMES // 3)
        p.sprites(blast, camera.high, camera.high, centres)


def outline(p: Picture, camera: Camera, spot: Spot, colour: Colour) -> None:
    """Draw a line round a cell."""
    p.rect(camera.cell(spot).inset(-1.5), "", 5, colour, 2.5)


def hint(p: Picture, camera: Camera, spot: Spot, direction: str) -> None:
    """Point out the cell that a move leads to, with an arrow in the move's direction."""
    if direction == STAND:
        outline(p, camera, spot, p.theme.good)
        return
    dx, dy = DIRECTIONS[direction]
    p.rect(camera.cell(spot), p.theme.good, 5)
    arrow = icon("arrow", p.theme.on_accent, round(math.degrees(math.atan2(dx, -dy))))
    p.art(arrow, Box.around(*camera.centre(spot), camera.high * 0.8))


def path(p: Picture, camera: Camera, spots: Sequence[Spot]) -> None:
    """Draw the way that the man is to take, from the first of these cells."""
    p.line(camera.centres(spots), p.theme.good, 3)
    p.sprites(drawings.dot(p.theme.good), 8, 8, camera.centres(spots[1:]))
