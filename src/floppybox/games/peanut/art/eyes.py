"""Eyes and eyebrows, where most of an expression lives."""

from math import sqrt
from typing import NamedTuple

from floppybox.games.peanut.art.head import EYE_LINE, IRISES, Face
from floppybox.games.peanut.art.shapes import (
    BOLD,
    FINE,
    INK,
    RED,
    WHITE,
    at,
    darker,
    dot,
    flip,
    group,
    lighter,
    line,
    oval,
    shape,
)


class Look(NamedTuple):
    """What an expression does to the eyes."""

    lid: float  # how far a narrow eye's lid comes down, from -1 (open) to 1 (shut)
    tilt: float  # degrees by which the lid sinks towards the nose
    glance: float  # how far both eyes look to one side
    iris: float  # its radius in a round eye
    pupil: float
    cocked: float  # how much higher one eyebrow is than the other


LOOKS = {
    "happy": Look(-0.5, 0, 0, 12.4, 0.52, 0),
    "crazy": Look(-0.5, 0, 0, 8.6, 0.38, 6),
    "angry": Look(-0.42, 17, 0, 9.8, 0.4, 0),
    "sly": Look(-0.34, 5, 4.5, 9.8, 0.38, 7),
    "sleepy": Look(-0.14, -9, 0, 9.8, 0.36, 0),
}

# The eyebrow on the right, by its weight and its shape. The nose is to its left.
_BROWS = {
    ("thin", "arched"): "M-14 3C-8 -9 8 -11 18 3C8 -5 -6 -4 -14 3Z",
    ("thin", "slanted"): "M-18 13L-15 7L20 -9L21 -6Z",
    ("bushy", "arched"): "M-16 4L-18 -4L-12 -4L-11 -12L-4 -9L1 -16L6 -10L14 -13L14 -6L23 -5L19 -1"
    "L24 6C12 -1 -4 -2 -16 4Z",
    ("bushy", "slanted"): "M-20 15L-21 3L-13 2L-11 -5L-3 -4L1 -11L8 -9L15 -16L17 -10L26 -12L22 -5"
    "L25 0C10 2 -6 9 -20 15Z",
    (
        "bushy",
        "straight",
    ): "M-16 5L-18 -4L-11 -3L-8 -7L-1 -4L4 -8L9 -4L17 -7L17 -2L24 -1L20 2L23 6Z",
}


_BROW_INNER, _BROW_OUTER = 21, 26  # how far the widest brow reaches on each side of its middle
_BROW_GAP = 8  # from the nose to a brow that is not joined
_RIM = 6.5
_ROOMY_EYE = 25  # the least distance from the nose at which a narrow eye has its full size


def eyes(face: Face) -> str:
    """Draw both eyes. Close-set narrow ones are smaller, or they would join like glasses."""
    x = face.head.eye
    left_size = right_size = 1.0
    if face.mood == "crazy":
        left_size, right_size = 0.92, 1.16
    elif face.has("eyes", "narrow"):
        left_size = right_size = min(x / _ROOMY_EYE, 1)
    right = at(x, EYE_LINE, _eye(face, 1), size=right_size)
    left = at(x, EYE_LINE, _eye(face, -1), size=left_size)
    return flip(left) + right


def _eye(face: Face, side: int) -> str:
    """Draw one eye, with the nose to its left."""
    look = LOOKS[face.mood]
    narrow = face.has("eyes", "narrow")
    rx, ry = (17.0, 11.5) if narrow else (15.5, 17.0)
    sore = face.has("eyes", "bloodshot")
    x = -6.2 if face.has("eyes", "crossed") else look.glance * side - 1
    parts = [
        oval(0, 4, rx, ry, "#e58a98") if sore else "",
        oval(0, 0, rx, ry, "#ffe3de" if sore else WHITE),
        _veins(rx, ry) if sore else "",
        at(x, 1.5, _iris(face, 9.2 if narrow else look.iris, look.pupil, side)),
        oval(0, 0, rx, ry, "none", 2.6),
    ]
    if narrow:
        parts.append(_lid(face, rx, ry, look))
    else:
        parts.append(line(f"M{-rx} -2A{rx} {ry} 0 0 1 {rx} -2", 3.8))
    if face.has("eyes", "lashes"):
        parts.append(_FLUTTER if narrow else _LASHES)
    return group(f"rotate({-look.tilt if narrow else 0:g})", *parts)


_LASHES = shape("M13 -6L24 -9L14 -11L21 -17L10 -14L14 -22L5 -16Z", INK, 1.2)
_FLUTTER = shape("M15 0L27 -5L17 -4L23 -11L12 -4L15 -12L6 -3Z", INK, 1.2)


def _iris(face: Face, r: float, pupil: float, side: int) -> str:
    color = face.one("eyes", IRISES)
    return (
        dot(0, 0, r, color, 1.2)
        + oval(0, r * 0.5, r * 0.6, r * 0.34, lighter(color, 0.25))
        + dot(0, 0, r * pupil, INK)
        + dot(-0.34 * r * side, -0.3 * r, 0.27 * r, WHITE)
    )


def _veins(rx: float, ry: float) -> str:
    veins = "M1 0L.72 .1L.55 -.06M.72 .1L.6 .32M.5 .84L.36 .58L.44 .44M.5 -.84L.36 -.56L.2 -.6"
    inner = "M-1 .1L-.78 .2L-.64 .08"
    return group(f"scale({rx} {ry})", line(veins + inner, 0.11, RED))


def _lid(face: Face, rx: float, ry: float, look: Look) -> str:
    """Draw a lid that hides the top of the eye's rim, which would pass for a pair of glasses."""
    y = look.lid * ry
    x = rx * sqrt(1 - look.lid**2)
    arc = f"M{-x:.1f} {y:.1f}A{rx} {ry} 0 0 1 {x:.1f} {y:.1f}"
    color = darker(face.skin, 0.1)
    lid = shape(f"{arc}Z", color, 0) + line(arc, 3.6, color)
    return lid + line(f"M{-x:.1f} {y:.1f}H{x + 1:.1f}", BOLD + 0.6)


def eyebrows(face: Face) -> str:
    """Draw both eyebrows. They meet in the middle only on a face whose brows are joined."""
    path = _brow_path(face)
    if face.has("eyebrows", "bushy"):
        brow = shape(path, face.brow, FINE)
    else:
        brow = shape(path, face.brow, 0) + line(path, 1.6, face.brow)
    if not face.has("eyebrows", "joined"):
        return _on_both_sides(face, brow)
    y = _brow_line(face)
    bridge = f"M-7 {y + 3}L0 {y + 7}L7 {y + 3}L6 {y + 14}L0 {y + 18}L-6 {y + 14}Z"
    return shape(bridge, face.brow) + _on_both_sides(face, brow)


def skin_round_eyebrows(face: Face) -> str:
    """Draw a rim of skin for the eyebrows to lie on, so that they never run into a fringe."""
    return _on_both_sides(face, line(_brow_path(face), _RIM, face.skin))


def _brow_path(face: Face) -> str:
    traits = set(face.looks["eyebrows"])
    return next(path for style, path in _BROWS.items() if traits.issuperset(style))


def _brow_line(face: Face) -> int:
    return EYE_LINE - (21 if face.has("eyes", "narrow") else 26)


def _on_both_sides(face: Face, brow: str) -> str:
    """Put a brow over each eye. Brows that are not joined are narrowed until they stand apart."""
    x: float = face.head.eye
    if not face.has("eyebrows", "joined"):
        outer_end = min(x + _BROW_OUTER, face.head.skull - 5)
        squeeze = min((outer_end - _BROW_GAP) / (_BROW_INNER + _BROW_OUTER), 1)
        brow = group(f"scale({squeeze:.3f} 1)", brow)
        x = max(outer_end - _BROW_OUTER * squeeze, _BROW_GAP + _BROW_INNER * squeeze)
    y = _brow_line(face)
    return flip(at(x, y, brow)) + at(x, y - LOOKS[face.mood].cocked, brow)
