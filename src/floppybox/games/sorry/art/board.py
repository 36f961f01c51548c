"""Draws the board: ivory tiles round a pond, with a chute for each slide."""

from functools import cache
from math import cos, radians, sin

from floppybox.games.sorry.art import plan
from floppybox.games.sorry.art.paints import Paints, bright
from floppybox.games.sorry.art.shapes import emblem, gradient, stroke
from floppybox.games.sorry.rules.board import COLOURS, EXITS, HOME, SAFE, SIDE, SLIDES, START, TRACK
from floppybox.ui.geometry import Point
from floppybox.ui.picture import svg
from floppybox.ui.theme import Colour, mix

RIM = 0.3  # in squares
SQUARES = plan.ACROSS + 2 * RIM

_UNIT = 100
_SIZE = SQUARES * _UNIT
_CENTRE = plan.MIDDLE * _UNIT
_YARD = plan.YARD_RADIUS * _UNIT


def _at(colour: int, place: int) -> Point:
    x, y = plan.middle_of(colour, place)
    return x * _UNIT, y * _UNIT


def _square(x: float, y: float, side: float, radius: float, paint: str) -> str:
    corner = f'x="{x - side / 2:g}" y="{y - side / 2:g}"'
    return f'<rect {corner} width="{side:g}" height="{side:g}" rx="{radius:g}" {paint}/>'


def _circle(x: float, y: float, radius: float, paint: str) -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:g}" {paint}/>'


def _paint(fill: Colour, edge: Colour = "", width: float = 4) -> str:
    return f'fill="{fill}"' + (f' stroke="{edge}" stroke-width="{width:g}"' if edge else "")


def _tile(paints: Paints, at: Point, fill: Colour, edge: Colour) -> str:
    x, y = at
    if not paints.rich:
        return _square(x, y, 92, 10, _paint(fill, edge))
    return _square(x, y + 3, 93, 16, _paint(edge)) + _square(x, y - 2, 92, 16, _paint(fill))


def _ground(paints: Paints) -> str:
    if not paints.rich:
        return _square(_CENTRE, _CENTRE, _SIZE - 14, 40, _paint(paints.felt, paints.rim, 14))
    light, dark = mix(paints.rim, "#ffd9a0", 0.35), mix(paints.rim, "#000000", 0.3)
    deep, shallow = mix(paints.felt, "#06101e", 0.45), mix(paints.felt, "#5fd0d0", 0.2)
    pond = (
        f'<defs><radialGradient id="pond" cx="{_CENTRE}" cy="{_CENTRE}" r="1000" '
        f'gradientUnits="userSpaceOnUse"><stop offset="0" stop-color="{shallow}"/>'
        f'<stop offset="1" stop-color="{deep}"/></radialGradient></defs>'
    )
    return (
        gradient("wood", light, dark, (0, 0, _SIZE * 0.6, _SIZE))
        + pond
        + _square(_CENTRE, _CENTRE, _SIZE, 52, _paint("url(#wood)"))
        + _square(_CENTRE, _CENTRE, plan.ACROSS * _UNIT + 16, 28, _paint("url(#pond)", dark))
    )


def _medallion(paints: Paints) -> str:
    """Draw ripples round the cards, with the four emblems afloat on them."""
    line = mix(paints.felt, "#bff0ea", 0.3) if paints.rich else paints.tile_edge
    parts = [_circle(_CENTRE, _CENTRE, 345, _paint("none", line, 5))]
    if not paints.rich:
        return parts[0]
    parts.append(_circle(_CENTRE, _CENTRE, 292, f'{_paint("#06101e", line, 3)} fill-opacity=".22"'))
    for n, (x, y) in enumerate(_round(_CENTRE, _CENTRE, 319, 32)):
        if n % 2:
            parts.append(_circle(x, y, 4.5, _paint(line)))
        else:
            colour = n // 2 % len(COLOURS)
            fill = mix(paints.hues[colour].main, paints.felt, 0.25)
            parts.append(emblem(colour, round(x), round(y), 27, fill, turn=n * 360 / 32))
    return "".join(parts)


def _slide(paints: Paints, colour: int, squares: range) -> str:
    """Draw a slide as if it were red's, which runs to the left."""
    hue, line = paints.hues[colour], bright(paints, colour)
    (start, y), (end, _) = _at(0, squares[0]), _at(0, squares[-1])
    if paints.rich:
        y -= 2  # the top of a shaded tile is raised
    chute = (
        f"M{start} {y - 25}L{end + 26} {y - 15}V{y - 32}L{end - 30} {y}"
        f"L{end + 26} {y + 32}V{y + 15}L{start} {y + 25}Z"
    )
    edge = hue.dark if paints.tile != paints.felt else line
    parts = [f'<path d="{chute}" {_paint(hue.main, edge)} stroke-linejoin="round"/>']
    for x in range(int(end) + 75, int(start) - 45, 50):
        mark = "#ffffff" if paints.rich else hue.dark
        parts.append(stroke(f"M{x + 6} {y - 9}l-10 9l10 9", mark, 6, 0.8 if paints.rich else 1))
    parts.append(_circle(start, y, 37, _paint(hue.main, edge)))
    parts.append(emblem(colour, start, y, 40, hue.ink, turn=-90 * colour))
    return "".join(parts)


def _ways(paints: Paints, colour: int) -> str:
    """Draw a colour's slides and its way out of Start, by turning red's."""
    (x, y), line = _at(0, EXITS[0]), bright(paints, colour)
    slides = (_slide(paints, colour, squares) for first, squares in SLIDES.items() if first < SIDE)
    gate = (
        f'<path d="M{x - 34} {y - 84}h68l-34 36z" {_paint(line, line, 8)} stroke-linejoin="round"/>'
    )
    return f'<g transform="rotate({90 * colour} {_CENTRE} {_CENTRE})">{"".join(slides)}{gate}</g>'


def _safety(paints: Paints, colour: int) -> str:
    hue, line, parts = paints.hues[colour], bright(paints, colour), []
    for place in range(SAFE, HOME):
        x, y = _at(colour, place)
        depth = (place - SAFE) / (HOME - SAFE)
        fill = mix(hue.wash, hue.main, 0.55 * depth) if paints.rich else hue.wash
        edge = mix(hue.main, hue.dark, 0.3) if paints.rich else line
        arrow = stroke("M-17 9L0-9L17 9", edge, 8, 0.7 if paints.rich else 1)
        parts.append(_tile(paints, (x, y), fill, edge))
        parts.append(f'<g transform="translate({x} {y}) rotate({90 * colour})">{arrow}</g>')
    return "".join(parts)


def _start(paints: Paints, colour: int) -> str:
    """Draw a Start as a well, with a string of beads inside its rim."""
    hue, line, (x, y) = paints.hues[colour], bright(paints, colour), _at(colour, START)
    if not paints.rich:
        return _circle(x, y, _YARD - 8, _paint(hue.wash, line, 12))
    well = mix(mix(paints.felt, "#06101e", 0.6), hue.main, 0.08)
    beads = (_circle(*bead, 3.5, _paint(hue.light)) for bead in _round(x, y, _YARD - 29, 30))
    return _circle(x, y, _YARD - 9, _paint(well, line, 15)) + "".join(beads)


def _round(x: float, y: float, radius: float, count: int) -> list[Point]:
    """Return points spaced evenly round a circle."""
    turns = (radians(360 * n / count) for n in range(count))
    return [(x + radius * sin(turn), y - radius * cos(turn)) for turn in turns]


def _home(paints: Paints, colour: int) -> str:
    """Draw a Home as a flower, with the colour's emblem at its heart."""
    hue, line, (x, y) = paints.hues[colour], bright(paints, colour), _at(colour, HOME)
    parts = [_circle(*petal, 29, _paint(line)) for petal in _round(x, y, _YARD - 27, 16)]
    parts.append(_circle(x, y, _YARD - 22, _paint(hue.wash, hue.dark if paints.rich else "", 3)))
    if paints.rich:
        parts.append(emblem(colour, x, y, 170, mix(hue.wash, hue.main, 0.3)))
    return "".join(parts)


@cache
def board(paints: Paints, playing: tuple[int, ...]) -> str:
    """Draw the board.

    A colour that is not in play keeps its slides, but its Start and Home fade.
    """
    parts = [_ground(paints), _medallion(paints)]
    parts += [_tile(paints, _at(0, n), paints.tile, paints.tile_edge) for n in range(TRACK)]
    for colour in range(len(COLOURS)):
        own = _start(paints, colour) + _safety(paints, colour) + _home(paints, colour)
        if colour in playing:
            parts.append(own)
        elif paints.rich:
            parts.append(f'<g opacity=".16">{own}</g>')
        parts.append(_ways(paints, colour))
    shift = (RIM + 0.5) * _UNIT
    return svg(_SIZE, _SIZE, f'<g transform="translate({shift:g} {shift:g})">{"".join(parts)}</g>')
