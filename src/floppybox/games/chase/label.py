"""Describes Chase for the shelf."""

from floppybox.games.chase.art import drawings
from floppybox.games.chase.rules.goals import GOALS
from floppybox.kit.label import Label
from floppybox.ui.picture import svg

_PAINTS = drawings.Paints()


def _at(x: float, y: float, scale: float, shapes: str, lean: float = 0) -> str:
    """Place some shapes in the label's picture."""
    return f'<g transform="translate({x} {y}) rotate({lean}) scale({scale})">{shapes}</g>'


def _robot(x: float, y: float, scale: float, dx: int = 1, lean: float = 0) -> str:
    return _at(x, y, scale, drawings.robot_shapes(_PAINTS, dx, 0, scale > 2), lean)


_SCENE = (
    '<rect width="240" height="130" fill="#141a3a"/>',
    '<circle cx="190" cy="74" r="54" fill="#232b5c"/>',
    '<rect y="104" width="240" height="26" fill="#2b3470"/>',
    _robot(70, 16, 1.3, lean=18),
    _robot(107, 22, 1.3, -1, -18),
    _at(72, 0, 1.4, drawings.blast_shapes(_PAINTS, 0.4)),
    _robot(14, 30, 2.9, lean=4),
    _robot(78, 60, 2.1, lean=5),
    _at(124, 90, 1.5, drawings.hole_shapes(_PAINTS)),
    '<path d="M138 62h16M132 73h18M140 84h12" stroke="#8fb4e8" stroke-width="2.5" '
    'stroke-linecap="round"/>',
    _at(165, 20, 3.2, drawings.man_shapes(_PAINTS, "run"), 6),
)

_HISTORY = (
    "The game is far older than this version. Creative Computing printed it, crediting Mac "
    "Oglesby with the idea and Bill Cotter and Arnold Loveridge with later changes. Many people "
    "know it as Robots.",
    "Alan Meyer had played the copy that came free with Xenix. He rebuilt it for DOS from "
    "memory, in Turbo C++ 1.0, partly to teach himself the language, and let anyone pass it on.",
    "You were an &, a robot was an R and a hole was a #. His manual reports scores above 1,500 "
    "with one bomb a round, and promises that the last round, of 1,000 robots, can be won.",
)

LABEL = Label(
    title="Chase",
    author="Alan Meyer",
    machine="DOS",
    blurb="Robots close in from every side. Make them crash into each other.",
    colour="#3d6fd6",
    art=svg(240, 130, "".join(_SCENE)),
    cells=(" R     R   R", "    #  &", " R        R", "     R  #"),
    original="dos",
    daily="Chase",
    goals=GOALS,
    history=_HISTORY,
)
