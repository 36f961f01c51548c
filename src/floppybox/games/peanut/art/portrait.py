"""A mug shot, put together from the back wall forwards."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache

from floppybox.games.peanut.art import adornments, features
from floppybox.games.peanut.art.eyes import eyebrows, eyes, skin_round_eyebrows
from floppybox.games.peanut.art.hair import hairdo
from floppybox.games.peanut.art.head import Face
from floppybox.games.peanut.art.shapes import (
    INK,
    WHITE,
    at,
    darker,
    document,
    dot,
    faint,
    line,
    shape,
    whole,
)
from floppybox.games.peanut.rules.suspects import Suspect

SIZE = 240

# Each face stands before a wall that sets its color off.
_WALLS = {
    "pink": "#9fd8d2",
    "pale": "#8fb4d9",
    "tan": "#a9d4ee",
    "brown": "#f7d98b",
    "green": "#d5c2ea",
    "blue": "#f5b9a0",
    "purple": "#cfe3a1",
}
_BLEACHED_WALL = "#40f0f0"
_STRIPE, _CLOTH = "#444259", "#f4f1ea"


@lru_cache(maxsize=64)
def portrait(suspect: Suspect, bleached: bool = False) -> str:
    """Draw a suspect with no wall. A bleached one keeps its lines in a theme of few colors."""
    return document(SIZE, SIZE, at(SIZE / 2, 0, figure(Face(suspect.looks, bleached))))


def wall_color(suspect: Suspect, bleached: bool = False) -> str:
    """Return the color of the wall behind a suspect, chosen to set off the skin."""
    return _BLEACHED_WALL if bleached else Face(suspect.looks).one("face color", _WALLS)


def figure(face: Face) -> str:
    """Draw a head and shoulders, with the nose at x = 0."""

    def drawn(category: str, table: Mapping[str, Callable[[Face], str]]) -> str:
        return "".join(draw(face) for draw in face.each(category, table))

    hair = hairdo(face)
    layers = (
        hair.behind,
        _shoulders(face),
        drawn("adornments", adornments.ROUND_THE_NECK),
        features.ears(face),
        _head(face),
        drawn("face features", features.ON_THE_SKIN),
        hair.in_front,
        skin_round_eyebrows(face),
        features.earrings(face),
        eyes(face),
        features.mouth(face),
        drawn("face features", features.OVER_THE_MOUTH),
        drawn("adornments", adornments.ON_THE_HEAD),
        eyebrows(face),
        features.nose(face),
    )
    return "".join(layers)


@cache
def wall_marks() -> str:
    """Draw the lamp's light and the height lines, which suit a wall of any color."""
    heights = "".join(
        f"M0 {y}H{SIZE}M0 {y + 15}h10M{SIZE} {y + 15}h-10" for y in range(15, SIZE, 30)
    )
    light = faint(0.3, dot(SIZE / 2, SIZE / 2, 108, WHITE))
    return document(SIZE, SIZE, light, faint(0.16, line(heights, 1.2, INK)))


def _shoulders(face: Face) -> str:
    shirt = whole("M0 204L30 204C60 208 86 216 94 246L0 246")
    stripes = whole("M0 213L60 211L75 219L0 222") + whole("M0 230L85 228L91 237L0 239")
    neck = whole("M0 180L23 180L25 206Q18 222 0 222")
    return (
        shape(shirt, _CLOTH, 0)
        + shape(stripes, _STRIPE, 0)
        + shape(shirt, "none")
        + shape(neck, darker(face.skin, 0.24))
    )


def _head(face: Face) -> str:
    """Draw the head. Its lit side is the same outline, a little smaller, over the shadow."""
    outline = whole(face.head.half)
    lit = at(-2.6, 4.5, shape(outline, face.skin, 0), size=0.945)
    return shape(outline, face.shade, 0) + lit + shape(outline, "none", 3.6)
