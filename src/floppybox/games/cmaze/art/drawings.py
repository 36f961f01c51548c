"""CMAZE's colours and small drawings."""

from functools import cache
from math import cos, sin, tau
from typing import NamedTuple

from floppybox.ui.picture import svg
from floppybox.ui.theme import Colour, Theme, mix

# A wall's character chooses its colour. Any other character is printed on its wall.
MATERIALS = {
    char: colour
    for chars, colour in (
        ("#", "#5b9dff"),
        ("=-_", "#35dcc8"),
        ("|:", "#a98bff"),
        ("+", "#ff77a9"),
        ("%", "#62df72"),
        ("./\\", "#7fd6ff"),
    )
    for char in chars
}
METALS = {"bronze": "#e0935a", "silver": "#d5dcec", "gold": "#ffd24a"}

_PLAIN_WALL = "#8f9bdc"
DOLLAR = (
    "M16 8.6C15.4 7.2 13.9 6.6 12 6.6C9.8 6.6 8.3 7.6 8.3 9.2C8.3 13 16 10.8 16 14.7"
    "C16 16.4 14.3 17.4 12 17.4C10 17.4 8.5 16.7 7.9 15.3M12 4.2V19.8"
)


class Colours(NamedTuple):
    floor: Colour
    ring: Colour
    coin: Colour
    ball: Colour
    wake: Colour
    rich: bool  # whether shades and glows can be shown


@cache
def colours(theme: Theme) -> Colours:
    if theme.name == "default":
        return Colours("#0a0c1e", "#5560c8", "#ffcb3d", "#ffffff", "#6fd3ff", rich=True)
    ball = theme.accent if theme.one_hue else theme.text
    coin = theme.text if theme.one_hue else theme.accent
    return Colours(theme.back, theme.line, coin, ball, theme.dim, rich=False)


def wall_colour(theme: Theme, char: str) -> Colour:
    return MATERIALS.get(char, _PLAIN_WALL) if colours(theme).rich else theme.blue


def stroked(path: str, colour: Colour, width: float) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def _glow(colour: Colour, strength: float) -> str:
    """A soft light that fills a square of 48."""
    return (
        '<defs><radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="24" cy="24" r="24">'
        f'<stop offset="0.3" stop-color="{colour}" stop-opacity="{strength}"/>'
        f'<stop offset="0.65" stop-color="{colour}" stop-opacity="{strength / 4}"/>'
        f'<stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient></defs>'
        '<circle cx="24" cy="24" r="24" fill="url(#glow)"/>'
    )


def _haloed(glow: str, body: str) -> str:
    """A drawing of 24 across, in the middle of a square twice as wide."""
    return svg(48, 48, f'{glow}<g transform="translate(12 12)">{body}</g>')


def coin_face(gold: Colour) -> str:
    return (
        f'<circle cx="12" cy="12" r="12" fill="{mix(gold, "#a85a00", 0.6)}"/>'
        f'<circle cx="12" cy="11.5" r="11.2" fill="{gold}"/>'
        + stroked("M3.4 9A9 9 0 0 1 8.5 3.2", "#fff6cf", 1.4)
        + stroked(DOLLAR, "#5c3200", 2.2)
    )


@cache
def coin(look: Colours, lit: bool) -> str:
    if not lit:
        edge = mix(look.floor, look.coin, 0.38) if look.rich else look.wake
        rim = f'stroke="{edge}" stroke-width="2"'
        ring = f'<circle cx="12" cy="12" r="9" fill="{look.floor}" {rim}/>'
        return _haloed("", ring + stroked("M8.3 12.200l2.7 2.700l4.7-5.4", edge, 2))
    if look.rich:
        return _haloed(_glow(look.coin, 0.5), coin_face(look.coin))
    disc = f'<circle cx="12" cy="12" r="12" fill="{look.coin}"/>'
    return _haloed("", disc + stroked(DOLLAR, look.floor, 2.4))


BALL_FACE = (
    '<circle cx="12" cy="12" r="12" fill="#8fb4e8"/>'
    '<circle cx="11" cy="10.8" r="10.2" fill="#e4efff"/>'
    '<circle cx="9" cy="8.5" r="5.5" fill="#ffffff"/>'
)


@cache
def ball(look: Colours) -> str:
    if look.rich:
        return _haloed(_glow(look.wake, 0.8), BALL_FACE)
    rim = f'stroke="{look.floor}" stroke-width="3"'
    return _haloed("", f'<circle cx="12" cy="12" r="13" fill="{look.ball}" {rim}/>')


@cache
def ghost(look: Colours) -> str:
    """The ball of the best run."""
    sheet = "M3 22V11a9 9 0 0 1 18 0v11l-3-3l-3 3l-3-3l-3 3l-3-3z"
    eyes = "".join(f'<circle cx="{x}" cy="11" r="2" fill="{look.floor}"/>' for x in (8.5, 15.5))
    return svg(24, 24, f'<path d="{sheet}" fill="{look.wake}"/>{eyes}')


@cache
def dot(colour: Colour) -> str:
    """A coin too small for its $."""
    return _haloed("", f'<circle cx="12" cy="12" r="12" fill="{colour}"/>')


@cache
def star(colour: Colour) -> str:
    """The usual wake. A font's asterisk sits too high to follow the ball's line."""
    return svg(24, 24, stroked("M12 3V21M4.2 7.500L19.8 16.500M4.2 16.500L19.8 7.5", colour, 3))


@cache
def sparks(colour: Colour, age: float) -> str:
    """Eight that fly out from a hit and shorten, as `age` goes from 0 to 1."""
    far = 19 - 13 * (1 - age) ** 3
    near = far * (0.55 + 0.4 * age)
    ways = [(cos(tau * n / 16), sin(tau * n / 16)) for n in range(1, 16, 2)]
    path = "".join(
        f"M{20 + near * x:.2f} {20 + near * y:.2f}L{20 + far * x:.2f} {20 + far * y:.2f}"
        for x, y in ways
    )
    return svg(40, 40, stroked(path, colour, 1.2))


def metal(theme: Theme, name: str) -> Colour:
    return theme.text if theme.palette else METALS[name]


@cache
def medal(theme: Theme, name: str, won: bool = True) -> str:
    """A medal on its ribbon, 32 by 40. Its numeral tells which, with or without colour."""
    look = colours(theme)
    rim = metal(theme, name)
    face, mark = (rim, look.floor) if won else (theme.panel, rim)
    ribbon = (theme.red, theme.blue) if won else (theme.line, theme.line)
    count = len(METALS) - list(METALS).index(name)
    pips = "".join(f"M{16 + 5.4 * (n - (count - 1) / 2):g} 21.500v9" for n in range(count))
    return svg(
        32,
        40,
        f'<path d="M3 0h9l8 16h-9z" fill="{ribbon[1]}"/>'
        f'<path d="M29 0h-9l-8 16h9z" fill="{ribbon[0]}"/>'
        f'<circle cx="16" cy="26" r="12.5" fill="{face}" stroke="{rim}" stroke-width="2"/>'
        + stroked(pips, mark, 2.4),
    )
