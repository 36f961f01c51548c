"""Each colour's emblem, and the round lettering of pawns and cards."""

from floppybox.ui.theme import Colour

# About 0, 0 and some 80 across: a heart, a square, a star and a diamond.
EMBLEMS = (
    "M0 38C-14 28-40 11-40-11C-40-25-30-34-19-34C-11-34-4-30 0-24C4-30 11-34 19-34"
    "C30-34 40-25 40-11C40 11 14 28 0 38Z",
    "M-22-33H22Q33-33 33-22V22Q33 33 22 33H-22Q-33 33-33 22V-22Q-33-33-22-33Z",
    "M-4-42Q0-47 4-42L17-24L39-17Q45-14 41-9L28 9L28 33Q27 39 21 37L0 30L-21 37Q-27 39-28 33"
    "L-28 9L-41-9Q-45-14-39-17L-17-24Z",
    "M-6-40Q0-46 6-40L40-6Q46 0 40 6L6 40Q0 46-6 40L-40 6Q-46 0-40-6Z",
)

# Each letter's width and strokes. All are 16 high.
_LETTERS = {
    "0": (9, "M0 4.5a4.5 4.5 0 0 1 9 0v7a4.5 4.5 0 0 1-9 0z"),
    "1": (5, "M0 3.2L4.3 0V16"),
    "2": (9.5, "M.3 3.8C.8-1.3 9-1.4 9 4.2C9 8 3 11 .3 16H9.5"),
    "3": (9.5, "M.6 2.4C2.6-1.3 8.8-.6 8.8 3.7C8.8 6.4 6.5 7.5 4.2 7.5"
          "C7 7.5 9.4 8.8 9.4 11.7C9.4 16.8 2 17.3 .1 13.3"),
    "4": (11, "M8.2 16V0L0 11.5H11"),
    "5": (9.5, "M8.6 0H1.6L.8 7.2C4 5 9.4 6 9.4 11C9.4 17 2 17.2 .2 13.6"),
    "7": (9.5, "M0 0H9.5L3.2 16"),
    "8": (9.6, "M4.8 7.3a4 3.65 0 1 1 .01 0a4.8 4.35 0 1 1-.01 0z"),
    "S": (9.5, "M8.9 2.5C7-1.2 .6-.8 .6 3.8C.6 9 9.4 6.6 9.4 12"
          "C9.4 17 1.8 17.2 0 13.3"),
    "O": (11, "M0 5.5a5.5 5.5 0 0 1 11 0v5a5.5 5.5 0 0 1-11 0z"),
    "R": (9.5, "M0 16V0H4.6a4.4 4.4 0 0 1 0 8.8H0M4.8 8.8L9.5 16"),
    "Y": (10, "M0 0L5 8.8L10 0M5 8.8V16"),
    "!": (0, "M0 0V10.3M0 15.9V16"),
}  # fmt: skip
_HEIGHT, _SPACING = 16, 5


def emblem(
    colour: int, x: float, y: float, size: float, fill: Colour, edge: Colour = "", turn: float = 0
) -> str:
    """Draw a colour's emblem, centred on x, y."""
    stroke = f' stroke="{edge}" stroke-width="7" stroke-linejoin="round"' if edge else ""
    place = f"translate({x:g} {y:g}) rotate({turn:g}) scale({size / 80:.4f})"
    return f'<path d="{EMBLEMS[colour]}" transform="{place}" fill="{fill}"{stroke}/>'


def lettering(
    text: str, x: float, y: float, height: float, colour: Colour, weight: float = 3.4
) -> str:
    """Draw text in the round lettering, centred on x, y."""
    strokes, at = [], 0.0
    for letter in text:
        width, path = _LETTERS[letter]
        strokes.append(f'<path d="{path}" transform="translate({at:g} 0)"/>')
        at += width + _SPACING
    place = f"translate({x:g} {y:g}) scale({height / _HEIGHT:.4f})"
    return (
        f'<g transform="{place} translate({(_SPACING - at) / 2:g} {-_HEIGHT / 2:g})" fill="none" '
        f'stroke="{colour}" stroke-width="{weight:g}" stroke-linecap="round" '
        f'stroke-linejoin="round">{"".join(strokes)}</g>'
    )


def stroke(path: str, colour: Colour, width: float, opacity: float = 1) -> str:
    """Return SVG for a line with round ends."""
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:g}" '
        f'stroke-opacity="{opacity:g}" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def gradient(name: str, start: Colour, end: Colour, line: tuple[float, float, float, float]) -> str:
    """Return SVG that defines a named gradient, which runs along `line`."""
    x1, y1, x2, y2 = line
    return (
        f'<defs><linearGradient id="{name}" x1="{x1:g}" y1="{y1:g}" x2="{x2:g}" y2="{y2:g}" '
        f'gradientUnits="userSpaceOnUse"><stop offset="0" stop-color="{start}"/>'
        f'<stop offset="1" stop-color="{end}"/></linearGradient></defs>'
    )
