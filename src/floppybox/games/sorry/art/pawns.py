"""Draws the pawns: a turned foot, and a head in the colour's own shape that bears the number."""

from functools import cache

from floppybox.games.sorry.art.paints import Paints
from floppybox.games.sorry.art.shapes import EMBLEMS, emblem, gradient, lettering, stroke
from floppybox.ui.picture import svg

WIDTH, HEIGHT = 104, 138
FOOT = 118  # the height at which it meets the ground

_BODY = (
    "M40 70C40 92 34 102 22 110Q17 114 17 119C17 133 87 133 87 119"
    "Q87 114 82 110C70 102 64 92 64 70Z"
)
_HEAD = (52, 50)
_NUMBER_DROP = (-2, 0, 1, 0)
_GLINTS = ("M-31-13Q-30-24-20-25", "M-25-8V-20Q-25-25-20-25H-12", "M-30-12L-15-17", "M-31-3L-14-21")


def figure(paints: Paints, colour: int, number: str = "") -> str:
    """Return a pawn's shapes, to be placed in a larger drawing."""
    hue, name = paints.hues[colour], f"pawn{colour}"
    x, y = _HEAD
    head = f'd="{EMBLEMS[colour]}" transform="translate({x} {y})"'
    edge = f'stroke="{hue.dark}" stroke-width="5" stroke-linejoin="round"'
    halo = f'fill="none" stroke="{paints.halo}" stroke-width="12" stroke-linejoin="round"'
    parts = [
        gradient(f"{name}body", hue.light, hue.main, (10, 0, 62, 0)),
        gradient(f"{name}head", hue.light, hue.main, (-40, -56, -4, -4)),
        f'<path d="{_BODY}" {halo}/><path {head} {halo}/>',
        f'<path d="{_BODY}" fill="url(#{name}body)" {edge}/>',
        stroke("M23 112C36 121 68 121 81 112", hue.dark, 3, 0.55 if paints.rich else 1),
        f'<path {head} fill="url(#{name}head)" {edge}/>',
    ]
    if paints.rich:
        glint = stroke(_GLINTS[colour], "#ffffff", 4.5, 0.75)
        parts.append(f'<g transform="translate({x} {y})">{glint}</g>')
    if number:
        parts.append(lettering(number, x, y + _NUMBER_DROP[colour], 31, hue.ink, 4.3))
    return "".join(parts)


@cache
def pawn(paints: Paints, colour: int, number: str = "") -> str:
    """Return the drawing of one pawn."""
    return svg(WIDTH, HEIGHT, figure(paints, colour, number))


@cache
def badge(paints: Paints, colour: int) -> str:
    """Draw a colour's emblem alone."""
    hue = paints.hues[colour]
    return svg(100, 100, emblem(colour, 50, 50, 80, hue.main, hue.dark))


SHADOW = svg(100, 44, '<ellipse cx="50" cy="22" rx="48" ry="20" fill="#000000"/>')
