"""Draws the man, the robots, holes and explosions, as SVG."""

import math
from functools import lru_cache
from typing import Literal, NamedTuple

from floppybox.ui import glyphs
from floppybox.ui.picture import svg
from floppybox.ui.theme import Colour, Theme, mix

Pose = Literal["stand", "run", "cheer", "caught"]

WIDE, HIGH = 20, 28  # the box of the man, of a robot and of a hole
BLAST_FRAMES = 8

_ROUND = 'stroke-linecap="round" stroke-linejoin="round"'


class Paints(NamedTuple):
    """The colours of the field and of all that stands on it."""

    floor: Colour = "#181c3c"
    tile: Colour = "#1d2247"
    steel: Colour = "#8fb4e8"
    shade: Colour = "#5676b8"
    dark: Colour = "#0a0c1e"
    eye: Colour = "#7dfcff"
    alarm: Colour = "#ff5468"
    suit: Colour = "#ffc145"
    boots: Colour = "#f58a2a"
    skin: Colour = "#ffe2c2"
    rim: Colour = "#f0803c"
    ember: Colour = "#ff7a3d"
    flame: Colour = "#ffd66b"


_BLACK, _WHITE, _CYAN, _MAGENTA, _YELLOW = "#000000", "#ffffff", "#55ffff", "#ff55ff", "#ffff00"
# fmt: off
_PAINTS = {
    "cga": Paints(
        _BLACK, _BLACK, _CYAN, _CYAN, _BLACK, _WHITE, _MAGENTA,
        _WHITE, _MAGENTA, _WHITE, _MAGENTA, _MAGENTA, _WHITE,
    ),
    "contrast": Paints(
        _BLACK, "#161616", "#8fd6ff", "#8fd6ff", _BLACK, _WHITE, "#ff6a6a",
        _YELLOW, _YELLOW, _WHITE, "#ff8a7a", "#ff8a7a", _YELLOW,
    ),
    "original": Paints(
        _BLACK, _BLACK, "#aaaaaa", "#aaaaaa", _BLACK, _WHITE, "#ff5555",
        "#ffff55", "#ffff55", _WHITE, "#ff55ff", "#ff5555", "#ffff55",
    ),
}
# fmt: on


def paints(theme: Theme) -> Paints:
    """Return Chase's colours in a theme."""
    return _PAINTS.get(theme.name, Paints())


def stroke(path: str, colour: Colour, width: float) -> str:
    """Return SVG for a line with round ends."""
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" {_ROUND}/>'


def block(x: float, y: float, w: float, h: float, radius: float, fill: Colour) -> str:
    """Return SVG for a filled rectangle with round corners."""
    return f'<rect x="{x:g}" y="{y:g}" width="{w}" height="{h}" rx="{radius}" fill="{fill}"/>'


def disc(x: float, y: float, radius: float, fill: Colour) -> str:
    """Return SVG for a filled circle."""
    return f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius:.2f}" fill="{fill}"/>'


@lru_cache(32)
def letter(name: str, colour: Colour, back: Colour = "") -> str:
    """Draw a character of the Original theme's field, perhaps in reverse video."""
    drawing = glyphs.glyph(name, colour)
    if not back:
        return drawing
    return drawing.replace("<path", block(0, 0, glyphs.WIDE, glyphs.HIGH, 0, back) + "<path", 1)


def robot_shapes(c: Paints, dx: int, dy: int, close: bool) -> str:
    """Draw a robot that looks the way it will go. It turns red when it is `close`."""
    if close:
        c = c._replace(steel=mix(c.steel, c.alarm, 0.45), shade=mix(c.shade, c.alarm, 0.55))
    x, y = 10 + 1.5 * dx, 11.2 + 0.7 * dy  # between its eyes
    eye = c.alarm if close else c.eye
    brows = f"M{x - 5} {y - 2.6}L{x} {y - 0.8}L{x + 5} {y - 2.6}"
    arms = "M5 19.5L1.8 18V15.5M15 19.5l3.2-1.5V15.5" if close else "M5 19H2.4v3M15 19h2.6v3"
    return "".join(
        (
            stroke(f"M10 6L{10 - dx} 3", c.shade, 1.3),
            disc(10 - dx, 2.4, 1.7, c.alarm),
            stroke(arms, c.shade, 1.7),
            block(5, 17, 10, 6.5, 1.5, c.shade),
            block(8.3 + dx, 18.7, 3.4, 2, 1, eye),
            block(3, 23, 14, 4, 2, c.steel),
            *(disc(wheel, 25, 0.95, c.dark) for wheel in (5.6, 10, 14.4)),
            block(1.8, 5.5, 16.4, 11.5, 3.6, c.steel),
            block(x - 6.2 - 0.7 * dx, y - 3.3, 12.4, 6.6, 2.8, c.dark),
            disc(x - 2.7, y, 1.8, eye),
            disc(x + 2.7, y, 1.8, eye),
            stroke(brows, c.dark, 1.2) if close else "",
        )
    )


@lru_cache(128)
def robot(theme: Theme, dx: int, dy: int, close: bool) -> str:
    """Return a robot that looks in the direction (dx, dy). A `close` one looks alarming."""
    c = paints(theme)
    if theme.name == "original":
        return letter("R", c.alarm if close else c.eye)
    return svg(WIDE, HIGH, robot_shapes(c, dx, dy, close))


_LIMBS: dict[Pose, tuple[str, str]] = {
    "stand": ("M7 15.5L3.8 20M13 15.5l3.2 4.5", "M8.2 21L7.6 26H6.4M11.8 21l.6 5h1.4"),
    "run": (
        "M7 15.5L3.5 16.5l-1 3M13 15.5l2.5 2.5l2.6-2",
        "M9 21L7 24L3.4 23.4M11 21l4 1.4V26h1.5",
    ),
    "cheer": ("M7 15.5L2.8 13L2 9M13 15.5l4.2-2.5l.8-4", "M8.2 21L6 26H5M11.8 21l2.2 5h1"),
    "caught": ("M7 15.5L2.2 14M13 15.5l4.8-1.5", "M8.2 21L4 25.5M11.8 21l4.2 4.5"),
}


def _face(c: Paints, pose: Pose) -> str:
    if pose == "caught":
        crosses = "M6.6 7.6l2.2 2.2m0-2.2l-2.2 2.2M11.4 7.6l2.2 2.2m0-2.2l-2.2 2.2"
        return stroke(f"{crosses}M8.6 12h3", c.dark, 0.9)
    eyes = disc(8.9, 8.9, 1.05, c.dark) + disc(13, 8.9, 1.05, c.dark)
    if pose == "run":
        return eyes + disc(11.2, 11.7, 1, c.dark)
    return eyes + stroke("M9.4 11.3q1.5 1.4 3 0", c.dark, 0.9)


def man_shapes(c: Paints, pose: Pose) -> str:
    """Draw the man, a mechanic in a hard hat, facing right."""
    arms, legs = _LIMBS[pose]
    return "".join(
        (
            stroke(arms + legs, c.dark, 3.8),
            stroke(legs, c.boots, 2.6),
            stroke(arms, c.suit, 2.3),
            block(6.2, 13.6, 7.6, 8.2, 2.4, c.suit),
            block(6.2, 19.4, 7.6, 2.4, 0.8, c.boots),
            disc(10, 8.4, 6.2, c.dark),
            disc(10, 8.4, 5.6, c.skin),
            f'<path d="M4.2 6.4a5.8 5.6 0 0 1 11.6 0z" fill="{c.suit}"/>',
            stroke("M3.9 6.3H17.6", c.boots, 1.5),
            _face(c, pose),
        )
    )


@lru_cache(64)
def man(theme: Theme, pose: Pose, faces_left: bool = False) -> str:
    """Return the man in one of his poses."""
    c = paints(theme)
    if theme.name == "original":
        return letter("*", c.dark, c.alarm) if pose == "caught" else letter("&", c.dark, c.suit)
    turn = f"translate({WIDE} 0) scale(-1 1)" if faces_left else "scale(1)"
    return svg(WIDE, HIGH, f'<g transform="{turn}">{man_shapes(c, pose)}</g>')


def hole_shapes(c: Paints) -> str:
    """Draw a hole: a pit with a glowing lip."""
    return "".join(
        f'<ellipse cx="10" cy="{y}" rx="{across}" ry="{down}" fill="{fill}"/>'
        for y, across, down, fill in (
            (14, 10, 9.4, c.rim),
            (14, 7.4, 6.8, mix(c.dark, c.rim, 0.4)),
            (15.3, 6.3, 5.4, _BLACK),
        )
    )


@lru_cache(8)
def hole(theme: Theme) -> str:
    """Return the hole that a crash leaves."""
    c = paints(theme)
    return letter("#", c.rim) if theme.name == "original" else svg(WIDE, HIGH, hole_shapes(c))


@lru_cache(8)
def floor(theme: Theme, cells: int, upright: float) -> str:
    """Draw a patch of chequered floor, whose cells are `upright` times as high as wide.

    A theme that has no shade for the tiles gets dots instead.
    """
    c = paints(theme)
    side, fill = (0.08, c.rim) if c.tile == c.floor else (1, c.tile)
    tiles = "".join(
        f"M{x + (1 - side) / 2:g} {y + (1 - side) / 2:g}h{side}v{side}h-{side}z"
        for y in range(cells)
        for x in range(1 - y % 2, cells, 2)
    )
    path = f'<path d="{tiles}" fill="{fill}" transform="scale({WIDE} {WIDE * upright:g})"/>'
    return svg(WIDE * cells, WIDE * cells * upright, path)


def _star(radius: float, fill: Colour, turn: float) -> str:
    points = []
    for corner in range(18):
        share = 0.6 if corner % 2 else 1 - 0.06 * (corner % 3)
        angle = turn + corner * math.tau / 18
        x = 20 + radius * share * math.cos(angle)
        y = 20 + radius * share * math.sin(angle)
        points.append(f"{x:.1f},{y:.1f}")
    return f'<polygon points="{" ".join(points)}" fill="{fill}"/>'


def blast_shapes(c: Paints, gone: float) -> str:
    """Draw an explosion in a box of 40, at the moment `gone`, from 0 to 1."""
    size = 17 * math.sin(math.pi * (0.12 + 0.85 * gone) ** 0.7)
    far = 7 + 11 * gone
    scrap = []
    for piece in range(7):
        angle = 0.4 + piece * math.tau / 7
        x, y = 20 + far * math.cos(angle), 20 + far * math.sin(angle)
        scrap.append(disc(x, y, 1.9 - gone, c.steel if piece % 2 else c.flame))
    return _star(size, c.ember, 0) + _star(size * 0.62, c.flame, 0.3) + "".join(scrap)


@lru_cache(64)
def blast(theme: Theme, frame: int) -> str:
    """Return one frame of an explosion."""
    return svg(40, 40, blast_shapes(paints(theme), frame / (BLAST_FRAMES - 1)))


@lru_cache(32)
def ring(colour: Colour, width: float) -> str:
    """Return an unfilled circle."""
    circle = f'<circle cx="50" cy="50" r="{49 - width / 2}" fill="none" stroke="{colour}"'
    return svg(100, 100, f'{circle} stroke-width="{width}"/>')


@lru_cache(8)
def cross(colour: Colour) -> str:
    """Return the cross that marks a fatal step."""
    return svg(10, 10, stroke("M1.5 1.5l7 7m0-7l-7 7", colour, 1.8))


@lru_cache(16)
def dot(colour: Colour) -> str:
    """Return a filled circle as a whole drawing."""
    return svg(10, 10, disc(5, 5, 5, colour))
