"""Draws the Tower's four kinds of robot, awake and asleep, in a square box."""

from functools import lru_cache

from floppybox.games.chase.art import drawings
from floppybox.games.chase.art.drawings import Paints, block, disc, stroke
from floppybox.games.chase.tower.rules.robots import CHARGER, LETTERS, RUNNER, TANK, WALKER
from floppybox.ui.picture import svg
from floppybox.ui.theme import Colour, Theme, mix

SIDE = drawings.HIGH

_COLOURS = {
    "default": {RUNNER: "#62e6a0", CHARGER: "#ff6b7d", TANK: "#bfa6ff"},
    "contrast": {RUNNER: "#3dffb0", CHARGER: "#ff8a7a", TANK: "#e2b8ff"},
    "original": {WALKER: "#ffffff", RUNNER: "#55ff55", CHARGER: "#ff5555", TANK: "#55ffff"},
    "cga": {RUNNER: "#ffffff", CHARGER: "#ff55ff", TANK: "#ffffff"},
}


def colour(theme: Theme, kind: str) -> Colour:
    """Return the colour of a kind of robot."""
    return _COLOURS[theme.name].get(kind, drawings.paints(theme).steel)


def _face(c: Paints, x: float, y: float, apart: float, asleep: bool) -> str:
    """Draw a dark visor about a point, with two eyes in it."""
    visor = block(x - apart - 3, y - 2.9, 2 * apart + 6, 5.8, 2.7, c.dark)
    if asleep:
        return visor + _lids(c, x, y, apart)
    return visor + disc(x - apart, y, 1.6, c.eye) + disc(x + apart, y, 1.6, c.eye)


def _lids(c: Paints, x: float, y: float, apart: float) -> str:
    lids = "".join(f"M{middle - 1.5:g} {y:g}q1.5 1.5 3 0" for middle in (x - apart, x + apart))
    return stroke(lids, c.steel, 0.9)


def _walker(c: Paints, dx: int, dy: int, asleep: bool) -> str:
    if asleep:
        shapes = drawings.robot_shapes(c._replace(eye=c.dark, alarm=c.shade), 0, 0, False)
        shapes += _lids(c, 10, 11.2, 2.7)
    else:
        shapes = drawings.robot_shapes(c, dx, dy, False)
    return f'<g transform="translate(4 0)">{shapes}</g>'


def _runner(c: Paints, dx: int, dy: int, asleep: bool) -> str:
    """Draw a slim robot with long legs and a winged head. It faces right unless `dx` is -1."""
    legs = "M12.5 19v7h2M15.5 19v7h2" if asleep else "M13 18.5L9.5 23L5.5 22M15 18.5l4.5 2.5v5h2.5"
    arms = "M11 14.5L9 19M17 14.5l2 4.5" if asleep else "M11.5 14L8 14.5L6.5 17M17 14l3 2l2.5-2"
    shapes = [
        stroke(legs, c.steel, 2.1),
        stroke(arms, c.shade, 1.7),
        block(11, 12, 6.5, 8, 2.4, c.shade),
        f'<path d="M10 9L1.5 1.5L12 3.5z" fill="{c.shade}"/>',
        block(7.5, 2.5, 15, 10, 5, c.steel),
        _face(c, 16, 7.5 + 0.5 * dy, 2.3, asleep),
    ]
    turn = f"translate({SIDE} 0) scale(-1 1)" if dx < 0 else "scale(1)"
    return f'<g transform="{turn}">{"".join(shapes)}</g>'


def _charger(c: Paints, dx: int, dy: int, asleep: bool) -> str:
    """Draw a bull, with wide horns and a ring in its nose."""
    x, y = 14 + dx, 12.6 + 0.6 * dy
    horns = "M8 12C2 11 .5 6 2.5 1.2C4 5.5 6 6.5 9.5 7z"
    horns += "M20 12C26 11 27.5 6 25.5 1.2C24 5.5 22 6.5 18.5 7z"
    brows = (
        "" if asleep else stroke(f"M{x - 5} {y - 2.3}L{x} {y - 0.6}L{x + 5} {y - 2.3}", c.dark, 1.3)
    )
    return "".join(
        (
            block(5, 20, 5.5, 7, 1.6, c.shade),
            block(17.5, 20, 5.5, 7, 1.6, c.shade),
            f'<path d="{horns}" fill="{c.skin}"/>',
            block(5, 6.5, 18, 15.5, 5.5, c.steel),
            _face(c, x, y, 3.2, asleep),
            brows,
            block(x - 5, 17, 10, 6, 3, c.shade),
            disc(x - 2.1, 19.8, 1, c.dark),
            disc(x + 2.1, 19.8, 1, c.dark),
        )
    )


def _tank(c: Paints, dx: int, dy: int, asleep: bool) -> str:
    """Draw a low, wide robot under a riveted dome, on tracks."""
    return "".join(
        (
            block(11, 2.2, 6, 3, 1, c.shade),
            f'<path d="M4 16V13a10 9 0 0 1 20 0v3z" fill="{c.steel}"/>',
            _face(c, 14 + 1.2 * dx, 11 + 0.6 * dy, 3, asleep),
            block(0.5, 19, 27, 8, 4, c.shade),
            *(disc(wheel, 23.6, 1.9, c.dark) for wheel in (4.6, 10.9, 17.1, 23.4)),
            f'<path d="M3 15h22l2.5 5.5H.5z" fill="{c.steel}"/>',
            stroke("M4 15h20", c.dark, 0.7),
            *(disc(rivet, 17.8, 0.8, c.dark) for rivet in (5.5, 11.2, 16.8, 22.5)),
        )
    )


_SHAPES = {WALKER: _walker, RUNNER: _runner, CHARGER: _charger, TANK: _tank}


@lru_cache(256)
def robot(theme: Theme, kind: str, dx: int = 0, dy: int = 0, asleep: bool = False) -> str:
    """Draw a robot that looks the way (dx, dy). In the Original theme it is a letter."""
    own = colour(theme, kind)
    if theme.name == "original":
        letter = LETTERS[kind]
        return drawings.letter(letter.lower() if asleep else letter, own)
    c = drawings.paints(theme)
    if kind != WALKER:
        c = c._replace(steel=own, shade=own if theme.palette else mix(own, c.dark, 0.35))
    return svg(SIDE, SIDE, _SHAPES[kind](c, dx, dy, asleep))
