"""The portraits and the thief as small bitmaps, for terminals."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from math import ceil, sqrt

from floppybox.games.peanut.art import props
from floppybox.games.peanut.art.head import IRISES, Face
from floppybox.games.peanut.art.outlines import outlines
from floppybox.games.peanut.art.portrait import figure, wall_color
from floppybox.games.peanut.art.shapes import INK, WHITE, at, document, shape
from floppybox.games.peanut.rules.suspects import Suspect
from floppybox.ui.theme import Colour, mix

Bitmap = list[list[Colour]]  # rows of pixels
_Span = tuple[int, float, float]  # a row, and from where to where

FACE_SIZES = (40, 60)
THIEF_SIZE = 26

_SAMPLES = 5  # along each side of a pixel
# A pixel takes the color that covers most of it, since blends turn to mud. These count for more.
_WEIGHTS = {WHITE: 1.2} | dict.fromkeys(IRISES.values(), 2.0)
_INK_WEIGHT = 1.55  # in a portrait of full size; a smaller one would be all ink


def face_drawing(suspect: Suspect) -> str:
    """The portrait as it is shrunk: closer up, before a plain wall."""
    return _square(224, wall_color(suspect), at(112, -5, figure(Face(suspect.looks))))


@lru_cache(maxsize=64)
def face(suspect: Suspect, size: int) -> Bitmap:
    ink = _INK_WEIGHT if size >= min(FACE_SIZES) else 1.15
    return _shrunk(face_drawing(suspect), size, ink)


@cache
def thief(stride: int) -> Bitmap:
    drawing = _square(148, props.LAMPLIGHT, at(-17, 15, props.silhouette(stride)))
    return _shrunk(drawing, THIEF_SIZE, _INK_WEIGHT)


def _square(side: int, wall: str, drawing: str) -> str:
    return document(side, side, shape(f"M0 0H{side}V{side}H0Z", wall, 0), drawing)


def _shrunk(svg: str, size: int, ink: float) -> Bitmap:
    large, weights = painted(svg, size * _SAMPLES), _WEIGHTS | {INK: ink}

    def pixel(x: int, y: int) -> Colour:
        patch = [color for row in large[y : y + _SAMPLES] for color in row[x : x + _SAMPLES]]
        if patch.count(patch[0]) == len(patch):
            return patch[0]
        cover = Counter(patch)
        return max(cover, key=lambda color: cover[color] * weights.get(color, 1))

    corners = range(0, len(large), _SAMPLES)
    return [[pixel(x, y) for x in corners] for y in corners]


def painted(svg: str, side: int) -> Bitmap:
    """A square drawing, with hard edges."""
    rows = [[WHITE] * side for _ in range(side)]
    for runs, fill, stroke, width, opacity in outlines(svg, side):
        for color, spans in ((fill, _inside(runs)), (stroke, _along(runs, width / 2))):
            if color != "none":
                _paint(rows, spans, color, opacity)
    return rows


def _paint(rows: Bitmap, spans: Iterator[_Span], color: Colour, opacity: float) -> None:
    side, tinted = len(rows), set[tuple[int, int]]()
    for y, left, right in spans:
        start, end = max(round(left), 0), min(round(right), side)
        if 0 <= y < side and start < end:
            if opacity < 1:
                tinted.update((x, y) for x in range(start, end))
            else:
                rows[y][start:end] = [color] * (end - start)
    for x, y in tinted:
        rows[y][x] = mix(rows[y][x], color, opacity)


def _rows_between(top: float, bottom: float) -> range:
    return range(ceil(top - 0.5), ceil(bottom - 0.5))


def _inside(runs: list[list[complex]]) -> Iterator[_Span]:
    """By SVG's nonzero rule, under which overlapping circles run together."""
    crossings: dict[int, list[tuple[float, int]]] = defaultdict(list)
    for run in runs:
        for a, b in pairwise([*run, run[0]]):
            way = 1 if a.imag < b.imag else -1
            for y in _rows_between(min(a.imag, b.imag), max(a.imag, b.imag)):
                share = (y + 0.5 - a.imag) / (b.imag - a.imag)
                crossings[y].append((a.real + (b.real - a.real) * share, way))
    for y, row in crossings.items():
        winding = 0
        for (left, way), (right, _) in pairwise(sorted(row)):
            if winding := winding + way:
                yield y, left, right


def _along(runs: list[list[complex]], radius: float) -> Iterator[_Span]:
    """A stroke, as a close row of round dabs."""
    for run in runs:
        for a, b in pairwise(run):
            dabs = ceil(abs(b - a) / max(radius * 0.8, 0.8)) or 1
            for n in range(a != run[0], dabs + 1):
                centre = a + (b - a) * n / dabs
                for y in _rows_between(centre.imag - radius, centre.imag + radius):
                    reach = sqrt(abs(radius**2 - (y + 0.5 - centre.imag) ** 2))
                    yield y, centre.real - reach, centre.real + reach
