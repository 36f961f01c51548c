"""CMAZE's disk on the shelf."""

from floppybox.games.cmaze.art.drawings import BALL_FACE, MATERIALS, coin_face, stroked
from floppybox.games.cmaze.rules.goals import GOALS
from floppybox.kit.label import Label
from floppybox.ui.picture import svg
from floppybox.ui.theme import mix

_NIGHT, _WAKE, _GOLD = "#0a0c1e", "#6fd3ff", "#ffcb3d"
_WALLS = {
    "M18 62V18H96": "#",
    "M52 112H128": "=",
    "M150 112H222V82": "+",
    "M124 18H160": "|",
    "M222 18V30": "%",
}


def _wall(path: str, colour: str) -> str:
    layers = ((mix(_NIGHT, colour, 0.14), 18), (colour, 11), (mix(_NIGHT, colour, 0.3), 7))
    return "".join(stroked(path, shade, width) for shade, width in layers)


def _placed(drawing: str, x: float, y: float, scale: float, glow: str) -> str:
    halo = "".join(
        f'<circle cx="12" cy="12" r="{radius}" fill="{glow}" opacity="0.1"/>' for radius in (15, 19)
    )
    return f'<g transform="translate({x} {y}) scale({scale})">{halo}{drawing}</g>'


_ART = svg(
    240,
    130,
    f'<rect width="240" height="130" fill="{_NIGHT}"/>'
    + "".join(_wall(path, MATERIALS[char]) for path, char in _WALLS.items())
    + stroked("M28 68L60 30", mix(_NIGHT, _WAKE, 0.22), 3)
    + stroked("M60 30L110 100", mix(_NIGHT, _WAKE, 0.45), 5)
    + stroked("M110 100L150 68", mix(_NIGHT, _WAKE, 0.8), 8)
    + _placed(coin_face(_GOLD), 14, 88, 0.8, _GOLD)
    + _placed(coin_face(_GOLD), 100, 38, 0.8, _GOLD)
    + _placed(coin_face(_GOLD), 168, 26, 1.6, _GOLD)
    + _placed(BALL_FACE, 139, 54, 1.05, _WAKE),
)

_HISTORY = (
    "Lee Bradley's version 2.4 dates from September 1991, ten years into the age of the PC. It "
    "was made for the 8-bit machines that still ran CP/M, or its successor the Z System.",
    "It was a BASIC program, compiled to 29 kilobytes. With no graphics to draw on, its walls "
    "were characters and its prizes were dollar signs. Each hit rang the terminal's bell.",
    "A maze was a small text file. If you had none, the program had you type one in first. Those "
    "files still play here, and the ones that you draw are written in the same form.",
)

LABEL = Label(
    title="CMAZE",
    author="Lee Bradley",
    machine="CP/M, 1991",
    blurb="Steer a crazy billiard ball into every dollar sign.",
    colour="#1f9e95",
    art=_ART,
    cells=("#####  ===    $ ", "#  *       ●    ", "  * *     *   | ", " $   * * *  $ | "),
    original="cpm",
    daily="CMAZE",
    goals=GOALS,
    history=_HISTORY,
)
