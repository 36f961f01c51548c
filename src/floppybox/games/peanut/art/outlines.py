"""The part of SVG that `shapes` writes, read back as straight-sided outlines.

Points are complex numbers. The standard library has no reader, and a browser loads nothing else.
"""

import cmath
import re
from collections.abc import Iterator
from itertools import pairwise
from math import ceil, pi, radians, sqrt
from typing import NamedTuple
from xml.etree import ElementTree

_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?")
_STEP = re.compile("([A-DF-Za-df-z])([^A-DF-Za-df-z]*)")
_CURVE_SIDES = 6
_TURN_SIDES = 16  # of a whole ellipse


class Transform(NamedTuple):
    """Where the two axes and the origin go."""

    across: complex = 1
    down: complex = 1j
    origin: complex = 0

    def __call__(self, point: complex) -> complex:
        return self.origin + point.real * self.across + point.imag * self.down

    def within(self, outer: "Transform") -> "Transform":
        shift = outer.origin
        return Transform(outer(self.across) - shift, outer(self.down) - shift, outer(self.origin))

    @property
    def scale(self) -> float:
        return sqrt(abs((self.across.conjugate() * self.down).imag))


class Outline(NamedTuple):
    """One shape as runs of points, with its paint."""

    runs: list[list[complex]]
    fill: str  # a color or "none", as is `stroke`
    stroke: str
    width: float
    opacity: float


def outlines(svg: str, width: float) -> Iterator[Outline]:
    """Yield a drawing's outlines from back to front, scaled to this width."""
    root = ElementTree.fromstring(svg)
    scale = width / float(root.attrib["width"])
    return _walk(root, Transform(scale, scale * 1j), 1)


def _walk(part: ElementTree.Element, place: Transform, opacity: float) -> Iterator[Outline]:
    for name, numbers in re.findall(r"(\w+)\((.*?)\)", part.get("transform", "")):
        place = _transform(name, _numbers(numbers)).within(place)
    opacity *= float(part.get("opacity", 1))
    for child in part:
        yield from _walk(child, place, opacity)
    fill = part.get("fill")
    if fill:
        runs = _path(part.attrib["d"]) if "d" in part.attrib else [_ellipse(part.attrib)]
        placed = [[place(point) for point in run] for run in runs]
        width = float(part.get("stroke-width", 0)) * place.scale
        yield Outline(placed, fill, part.get("stroke", "none"), width, opacity)


def _numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]


def _transform(name: str, numbers: list[float]) -> Transform:
    if name == "translate":
        return Transform(origin=complex(*numbers))
    if name == "scale":
        return Transform(numbers[0], numbers[-1] * 1j)
    turn = cmath.rect(1, radians(numbers[0]))
    return Transform(turn, turn * 1j)


def _ellipse(given: dict[str, str]) -> list[complex]:
    x, y, rx, ry = (float(given[name]) for name in ("cx", "cy", "rx", "ry"))
    stretch = Transform(rx, ry * 1j, complex(x, y))
    return [stretch(cmath.rect(1, 2 * pi * n / _TURN_SIDES)) for n in range(_TURN_SIDES + 1)]


def _path(data: str) -> list[list[complex]]:
    runs: list[list[complex]] = []
    here = handle = 0j
    for letter, text in _STEP.findall(data):
        step, numbers = letter.upper(), _numbers(text)
        base = here if letter.islower() else 0j
        pairs = numbers[-2:] if step == "A" else numbers
        points = [base + complex(x, y) for x, y in zip(pairs[::2], pairs[1::2], strict=False)]
        if step == "M":
            runs.append([])
        elif step == "H":
            points = [complex(base.real + numbers[0], here.imag)]
        elif step == "V":
            points = [complex(here.real, base.imag + numbers[0])]
        elif step == "Z":
            points = runs[-1][:1]
        elif step == "A":
            points = _arc(here, points[0], numbers)
        elif step != "L":
            guides = [here, 2 * here - handle, *points] if step == "T" else [here, *points]
            handle = guides[-2]
            points = [_on_curve(guides, (n + 1) / _CURVE_SIDES) for n in range(_CURVE_SIDES)]
        runs[-1] += points
        here = points[-1]
    return runs


def _on_curve(guides: list[complex], t: float) -> complex:
    while len(guides) > 1:
        guides = [a + (b - a) * t for a, b in pairwise(guides)]
    return guides[0]


def _arc(start: complex, end: complex, numbers: list[float]) -> list[complex]:
    """Return points along an arc that is not tilted, by squeezing its ellipse into a circle."""
    rx, ry, _, large, clockwise = numbers[:5]
    a, b = (complex(point.real / rx, point.imag / ry) for point in (start, end))
    half = (b - a) / 2
    rise = sqrt(max(1 / abs(half) ** 2 - 1, 0))
    centre = a + half + half * 1j * (rise if large != clockwise else -rise)
    turn = cmath.phase((b - centre) / (a - centre)) % (2 * pi) - (0 if clockwise else 2 * pi)
    sides = ceil(abs(turn) / (2 * pi) * _TURN_SIDES)
    stretch = Transform(rx, ry * 1j)
    return [
        stretch(centre + (a - centre) * cmath.rect(1, turn * (n + 1) / sides)) for n in range(sides)
    ]
