"""The portraits and the thief as small bitmaps, for terminals."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import pairwise, product
from math import ceil, sqrt

from floppybox.engine.thought import Thought, drain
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
    """Draw the portrait that is shrunk for a terminal: closer up, before a plain wall."""
    return _square(224, wall_color(suspect), at(112, -5, figure(Face(suspect.looks))))


def face(suspect: Suspect, size: int) -> Bitmap:
    """Return a suspect's portrait as a square bitmap, `size` pixels across."""
    pixels, steps = _begun(suspect, size)
    for _ in steps:
        pass
    return pixels


def paint_ahead(suspects: Iterable[Suspect], sizes: Iterable[int]) -> Thought[None]:
    """Do the work of `face` a little at a time."""
    for size, suspect in product(sizes, suspects):
        # Not `yield from`: dropping this thought would close a painting that `face` must finish.
        for _ in _begun(suspect, size)[1]:
            yield


@lru_cache(maxsize=64)
def _begun(suspect: Suspect, size: int) -> tuple[Bitmap, Thought[None]]:
    """Return a portrait's pixels, and the steps that are still needed to fill them in."""
    pixels: Bitmap = []

    def steps() -> Thought[None]:
        ink = _INK_WEIGHT if size >= min(FACE_SIZES) else 1.15
        rows = yield from _shrunk(face_drawing(suspect), size, ink)
        pixels.extend(rows)

    return pixels, steps()


@cache
def thief(stride: int) -> Bitmap:
    """Return one stride of the running thief as a bitmap."""
    drawing = _square(148, props.LAMPLIGHT, at(-17, 15, props.silhouette(stride)))
    return drain(_shrunk(drawing, THIEF_SIZE, _INK_WEIGHT))


def _square(side: int, wall: str, drawing: str) -> str:
    return document(side, side, shape(f"M0 0H{side}V{side}H0Z", wall, 0), drawing)


def _shrunk(svg: str, size: int, ink: float) -> Thought[Bitmap]:
    large = yield from painting(svg, size * _SAMPLES)
    weights = _WEIGHTS | {INK: ink}

    def pixel(patch: tuple[Colour, ...]) -> Colour:
        if patch.count(patch[0]) == len(patch):
            return patch[0]
        return max(dict.fromkeys(patch), key=lambda c: patch.count(c) * weights.get(c, 1))

    pixels = []
    for y in range(0, len(large), _SAMPLES):
        samples = (row[x::_SAMPLES] for row in large[y : y + _SAMPLES] for x in range(_SAMPLES))
        pixels.append([pixel(patch) for patch in zip(*samples, strict=True)])
        yield
    return pixels


def painting(svg: str, side: int) -> Thought[Bitmap]:
    """Paint a square drawing as pixels, with hard edges."""
    rows = [[WHITE] * side for _ in range(side)]
    for runs, fill, stroke, width, opacity in outlines(svg, side):
        for color, spans in ((fill, _inside(runs)), (stroke, _along(runs, width / 2))):
            if color != "none":
                _paint(rows, spans, color, opacity)
                yield
    return rows


def _paint(rows: Bitmap, spans: Iterator[_Span], color: Colour, opacity: float) -> None:
    side, tint = len(rows), cache(lambda under: mix(under, color, opacity))
    before: dict[int, list[Colour]] = {}  # so that spans which overlap tint only once
    for y, left, right in spans:
        start, end = round(left) if left > 0 else 0, round(right) if right < side else side
        if 0 <= y < side and start < end:
            if opacity < 1:
                if y not in before:
                    before[y] = rows[y][:]
                rows[y][start:end] = map(tint, before[y][start:end])
            else:
                rows[y][start:end] = [color] * (end - start)


def _rows_between(top: float, bottom: float) -> range:
    return range(ceil(top - 0.5), ceil(bottom - 0.5))


def _inside(runs: list[list[complex]]) -> Iterator[_Span]:
    """Yield the spans inside a shape by SVG's nonzero rule, which joins overlapping circles."""
    crossings: dict[int, list[tuple[float, int]]] = defaultdict(list)
    for run in runs:
        for a, b in pairwise([*run, run[0]]):
            way = 1 if a.imag < b.imag else -1
            rows = _rows_between(a.imag, b.imag) or _rows_between(b.imag, a.imag)
            if rows:
                slope = (b.real - a.real) / (b.imag - a.imag)
                start = a.real + (0.5 - a.imag) * slope
                for y in rows:
                    crossings[y].append((start + y * slope, way))
    for y, row in crossings.items():
        winding = 0
        for (left, way), (right, _) in pairwise(sorted(row)):
            winding += way
            if winding:
                yield y, left, right


def _along(runs: list[list[complex]], radius: float) -> Iterator[_Span]:
    """Yield the spans that a stroke covers. Each side is a band with round ends."""
    for run in runs:
        for a, b in pairwise(run):
            top, foot = (a, b) if a.imag < b.imag else (b, a)
            x, y, across, down = top.real, top.imag, foot.real - top.real, foot.imag - top.imag
            # A row reaches furthest from the points of the side that lie this far above and below.
            lean = radius * across / (abs(b - a) or 1)
            down = down or 1e-9
            for row in _rows_between(y - radius, y + down + radius):
                depth = row + 0.5 - y
                left, right = (depth - lean) / down, (depth + lean) / down
                left = 0 if left < 0 else 1 if left > 1 else left
                right = 0 if right < 0 else 1 if right > 1 else right
                yield (
                    row,
                    x + across * left - sqrt(abs(radius**2 - (depth - down * left) ** 2)),
                    x + across * right + sqrt(abs(radius**2 - (depth - down * right) ** 2)),
                )
