"""CMAZE's colours, and its small drawings as SVG."""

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

_PLAIN_WALL = "#8f9bdc"
DOLLAR = (
    "M16 8.6C15.4 7.2 13.9 6.6 12 6.6C9.8 6.6 8.3 7.6 8.3 9.2C8.3 13 16 10.8 16 14.7"
    "C16 16.4 14.3 17.4 12 17.4C10 17.4 8.5 16.7 7.9 15.3M12 4.2V19.8"
)


class Token(NamedTuple):
    """How the targets of one colour look on a numbered maze. Each differs in shape too."""

    shape: str  # its name
    outline: str  # an SVG path, about 24 across
    dollar: str  # the SVG transform that fits the $ inside that
    colour: Colour
    symbol: str  # for a terminal
    letter: str  # for where there is only ASCII


TOKENS = {
    "yellow": Token(
        "circle", "M1 12a11 11 0 0 0 22 0a11 11 0 0 0-22 0z", "scale(1)", "#ffcb3d", "●", "Y"
    ),
    "red": Token("triangle", "M12-2.5L25 21H-1z", "translate(3 4) scale(.75)", "#ff6470", "▲", "R"),
    "green": Token("square", "M2 2H22V22H2z", "scale(1)", "#4fe08a", "■", "G"),
}


class Colours(NamedTuple):
    """The colours of the board in one theme."""

    floor: Colour
    ring: Colour
    coin: Colour
    ball: Colour
    wake: Colour
    rich: bool  # whether shades and glows can be shown


def token_colour(theme: Theme, colour: str) -> Colour:
    """Return how a theme shows one of a numbered maze's colours."""
    if colours(theme).rich:
        return TOKENS[colour].colour
    return {"yellow": theme.yellow, "red": theme.red, "green": theme.green}[colour]


@cache
def colours(theme: Theme) -> Colours:
    """Return CMAZE's colours in a theme."""
    if theme.name == "default":
        return Colours("#0a0c1e", "#5560c8", "#ffcb3d", "#ffffff", "#6fd3ff", rich=True)
    ball = theme.accent if theme.one_hue else theme.text
    coin = theme.text if theme.one_hue else theme.accent
    return Colours(theme.back, theme.line, coin, ball, theme.dim, rich=False)


def wall_colour(theme: Theme, char: str) -> Colour:
    """Return the colour of a wall that is written with this character."""
    return MATERIALS.get(char, _PLAIN_WALL) if colours(theme).rich else theme.blue


def stroked(path: str, colour: Colour, width: float) -> str:
    """Draw a path as a line with round ends."""
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def _glow(colour: Colour, strength: float) -> str:
    """Draw a soft light that fills a square of 48."""
    return (
        '<defs><radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="24" cy="24" r="24">'
        f'<stop offset="0.3" stop-color="{colour}" stop-opacity="{strength}"/>'
        f'<stop offset="0.65" stop-color="{colour}" stop-opacity="{strength / 4}"/>'
        f'<stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient></defs>'
        '<circle cx="24" cy="24" r="24" fill="url(#glow)"/>'
    )


def _haloed(glow: str, body: str) -> str:
    """Set a drawing of 24 across in the middle of a square twice as wide, over a glow."""
    return svg(48, 48, f'{glow}<g transform="translate(12 12)">{body}</g>')


def coin_face(gold: Colour) -> str:
    """Return the SVG shapes of a coin with a $ on it."""
    return (
        f'<circle cx="12" cy="12" r="12" fill="{mix(gold, "#a85a00", 0.6)}"/>'
        f'<circle cx="12" cy="11.5" r="11.2" fill="{gold}"/>'
        + stroked("M3.4 9A9 9 0 0 1 8.5 3.2", "#fff6cf", 1.4)
        + stroked(DOLLAR, "#5c3200", 2.2)
    )


@cache
def coin(look: Colours, lit: bool) -> str:
    """Draw a target: a coin while it is lit, and a ticked ring once it is dark."""
    if not lit:
        edge = mix(look.floor, look.coin, 0.38) if look.rich else look.wake
        rim = f'stroke="{edge}" stroke-width="2"'
        ring = f'<circle cx="12" cy="12" r="9" fill="{look.floor}" {rim}/>'
        return _haloed("", ring + stroked("M8.3 12.200l2.7 2.700l4.7-5.4", edge, 2))
    if look.rich:
        return _haloed(_glow(look.coin, 0.5), coin_face(look.coin))
    disc = f'<circle cx="12" cy="12" r="12" fill="{look.coin}"/>'
    return _haloed("", disc + stroked(DOLLAR, look.floor, 2.4))


@cache
def token(theme: Theme, colour: str, lit: bool, plain: bool = False) -> str:
    """Draw a numbered maze's target. A `plain` one is too small for its $."""
    look = colours(theme)
    kind = TOKENS[colour]
    paint = token_colour(theme, colour)
    if not lit:
        edge = mix(look.floor, paint, 0.36) if look.rich else look.wake
        outline = stroked(kind.outline, edge, 2.6)
        return _haloed("", f'<g transform="translate(4.2 4.2) scale(.65)">{outline}</g>')
    body = f'<path d="{kind.outline}" fill="{paint}"/>' + stroked(kind.outline, paint, 2)
    if plain:
        return _haloed("", body)
    body += f'<g transform="{kind.dollar}">{stroked(DOLLAR, look.floor, 2.4)}</g>'
    return _haloed(_glow(paint, 0.5) if look.rich else "", body)


BALL_FACE = (
    '<circle cx="12" cy="12" r="12" fill="#8fb4e8"/>'
    '<circle cx="11" cy="10.8" r="10.2" fill="#e4efff"/>'
    '<circle cx="9" cy="8.5" r="5.5" fill="#ffffff"/>'
)


@cache
def ball(look: Colours) -> str:
    """Return the drawing of the ball, which glows in the default theme."""
    if look.rich:
        return _haloed(_glow(look.wake, 0.8), BALL_FACE)
    rim = f'stroke="{look.floor}" stroke-width="3"'
    return _haloed("", f'<circle cx="12" cy="12" r="13" fill="{look.ball}" {rim}/>')


@cache
def ghost(look: Colours) -> str:
    """Draw the ghost that stands for the ball of another run."""
    sheet = "M3 22V11a9 9 0 0 1 18 0v11l-3-3l-3 3l-3-3l-3 3l-3-3z"
    eyes = "".join(f'<circle cx="{x}" cy="11" r="2" fill="{look.floor}"/>' for x in (8.5, 15.5))
    return svg(24, 24, f'<path d="{sheet}" fill="{look.wake}"/>{eyes}')


@cache
def dot(colour: Colour) -> str:
    """Draw a coin that is too small for its $."""
    return _haloed("", f'<circle cx="12" cy="12" r="12" fill="{colour}"/>')


@cache
def star(colour: Colour) -> str:
    """Draw the usual wake. A font's asterisk sits too high to follow the ball's line."""
    return svg(24, 24, stroked("M12 3V21M4.2 7.500L19.8 16.500M4.2 16.500L19.8 7.5", colour, 3))


@cache
def sparks(colour: Colour, age: float) -> str:
    """Draw eight sparks that fly out from a hit and shorten, as `age` goes from 0 to 1."""
    far = 19 - 13 * (1 - age) ** 3
    near = far * (0.55 + 0.4 * age)
    ways = [(cos(tau * n / 16), sin(tau * n / 16)) for n in range(1, 16, 2)]
    path = "".join(
        f"M{20 + near * x:.2f} {20 + near * y:.2f}L{20 + far * x:.2f} {20 + far * y:.2f}"
        for x, y in ways
    )
    return svg(40, 40, stroked(path, colour, 1.2))
