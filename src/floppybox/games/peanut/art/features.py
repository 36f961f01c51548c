"""Ears, nose, mouth, and the marks that a life of crime leaves on a face."""

from collections.abc import Callable

from floppybox.games.peanut.art.head import EYE_LINE, NOSE_LINE, Face
from floppybox.games.peanut.art.shapes import (
    FINE,
    GOLD,
    INK,
    RED,
    STEEL,
    WHITE,
    at,
    cord,
    darker,
    dot,
    dots,
    faint,
    lighter,
    line,
    oval,
    pair,
    ring,
    shape,
    whole,
)

EAR_LINE = 122
_THROAT = "#5c1428"
_TONGUE = "#ff6f91"


def _ear_size(face: Face) -> float:
    return 1.0 if face.has("ears", "big") else 0.6


def ears(face: Face) -> str:
    """Return SVG for a face's ears."""
    size = _ear_size(face)
    if face.has("ears", "pointed"):
        rim = "M-6 -12C6 -18 22 -26 36 -40C38 -14 30 12 14 20C6 24 -2 20 -6 14Z"
        hollow = "M2 -6C12 -10 20 -16 28 -24C27 -8 22 6 10 12C6 12 3 8 2 4Z"
    else:
        rim = "M-6 -12C0 -28 30 -28 30 -4C30 12 20 24 8 23C2 22 -4 18 -6 14Z"
        hollow = "M3 -6C8 -18 22 -16 22 -3C22 6 16 13 9 13C11 6 9 -2 3 -6Z"
    ear = shape(rim, face.skin, 3 / size) + shape(hollow, darker(face.skin, 0.3), 0)
    if face.has("ears", "hairy"):
        ear += shape("M2 -5L20 -11L13 -3L26 -1L14 3L21 12L2 6Z", face.brow, 1.5)
    return pair(at(face.head.ear, EAR_LINE, ear, size=size))


def earrings(face: Face) -> str:
    """Draw earrings in front of the cheeks, where jowls cannot hide them."""
    size = _ear_size(face)
    hoop = at(face.head.ear, EAR_LINE, ring(13 * size, 20 * size + 9, 8.5, 3, GOLD))
    return pair(hoop) if face.has("ears", "pierced") else ""


def nose(face: Face) -> str:
    """Return SVG for a face's nose."""
    color = "#ea4a4a" if face.has("nose", "red") else darker(face.skin, 0.07)
    draw = face.one("nose", _NOSES)
    return at(0, NOSE_LINE, draw(face, color))


def _round_nose(face: Face, color: str) -> str:
    if face.has("nose", "small"):
        return oval(0, 2, 8, 6.5, color, 2.4) + oval(-2.5, 0, 2.8, 1.8, lighter(color, 0.7))
    ball = pair(dot(15, 6, 6, face.shade, 2.4)) + oval(0, 0, 17, 15.5, color, 2.8)
    return ball + oval(-5, -6, 5, 3.4, lighter(color, 0.6))


def _pointed_nose(face: Face, color: str) -> str:
    if face.has("nose", "small"):
        path = "M-1 -9Q2 -1 13 3Q6 9 -4 8"
    elif face.has("nose", "long"):
        path = "M-2 -17C4 -6 30 2 58 11C34 17 10 18 -3 15C-11 13 -11 4 -5 2"
    else:
        path = "M-1 -22C3 -10 16 0 26 9C16 15 4 16 -6 13C-13 11 -12 3 -7 1"
    return at(0, 3, shape(path, face.shade, 0)) + shape(path, color, 2.8)


def _hooked_nose(face: Face, color: str) -> str:
    path = "M-1 -17C14 -20 40 -10 43 8C44 16 42 22 38 27C33 13 18 9 4 13C-10 16 -13 3 -5 0"
    return shape(path, lighter(color, 0.2), 3.2) + line(
        "M12 -10Q27 -7 34 3", 3, lighter(color, 0.6)
    )


def _flat_nose(face: Face, color: str) -> str:
    return line("M-9 -2Q0 -7 9 -2", FINE, face.crease) + pair(
        at(5, 4, oval(0, 0, 2.2, 4.4, INK), turn=25)
    )


_NOSES = {
    "round": _round_nose,
    "pointed": _pointed_nose,
    "hooked": _hooked_nose,
    "flat": _flat_nose,
}

_GRIN = whole("M0 -3Q18 -3 34 -9C31 14 16 23 0 23")
_SNARL = whole("M0 -8C16 -8 29 -3 32 13Q32 20 24 18Q12 14 0 14")


def mouth(face: Face) -> str:
    """Return SVG for a face's mouth."""
    if face.has("mouth", "round"):
        drawn = oval(0, 0, 8.5, 10, _THROAT, 2.8)
    elif face.has("mouth", "open"):
        drawn = _laugh(face) if face.has("mouth", "smile") else _snarl(face)
    else:
        drawn = face.one("mouth", {"zipper": _zipper, "red": _lips, "thin": _smirk})(face)
    return at(0, face.head.mouth_line, drawn, size=face.head.mouth_size)


def _laugh(face: Face) -> str:
    parts = {
        "teeth": shape(whole("M0 -3Q18 -3 34 -9L31 2Q16 8 0 8"), WHITE, 1.4)
        + pair(line("M0 -3V8M11 -3V7M22 -5V5", 1.2)),
        "buck teeth": pair(shape("M0 -3L11 -3.5L10.5 10Q10 12 8 12H0Z", WHITE, FINE)),
        "tongue": shape("M-7 13Q6 8 19 11C26 22 24 34 13 35C2 36 -5 26 -7 13Z", _TONGUE, 2.4)
        + line("M7 14Q11 20 12 26", 1.6, darker(_TONGUE, 0.4)),
    }
    corners = pair(line("M30 -12Q36 -11 38 -6", 2.4))
    return shape(_GRIN, _THROAT) + "".join(face.each("mouth", parts)) + corners


def _bared_teeth() -> str:
    """Draw two rows of teeth with a dark gap, since clenched ones would pass for a closed mouth."""
    jaw = shape(whole("M0 -8C16 -8 29 -3 32 13Q32 23 24 22Q12 21 0 21"), _THROAT)
    upper = shape(whole("M0 -8C14 -8 24 -5 28 3Q14 -1 0 -1"), WHITE, 1.4)
    lower = shape(whole("M0 15Q14 15 26 17L24 22Q12 21 0 21"), WHITE, 1.4)
    return jaw + upper + lower + pair(line("M0 -8V-1M11 -7V-1M0 15V21M11 15V21", 1.2))


def _snarl(face: Face) -> str:
    parts = {
        "teeth": _bared_teeth(),
        "tongue": shape("M-4 6H4Q6 18 3 24L9 35L0 28L-8 36L-4 24Q-2 16 -4 6Z", _TONGUE, FINE),
        "fangs": pair(shape("M8 -7Q15 -7 21 -3L15 19Z", WHITE, FINE)),
    }
    lipstick = cord(_SNARL, 7, RED) if face.has("mouth", "red") else ""
    edge = 1.5 if lipstick else 3.2
    return lipstick + shape(_SNARL, _THROAT, edge) + "".join(face.each("mouth", parts))


def _zipper(face: Face) -> str:
    track = "M-33 -8Q0 20 33 -8"
    teeth = "".join(
        at(x, 6 - x * x / 78, line(f"M0 0V{4 if n % 2 else -4}", 1.8), turn=-1.3 * x)
        for n, x in enumerate(range(-28, 28, 4))
    )
    pull = shape("M-4 0H4L6 19Q0 23 -6 19Z", GOLD, FINE) + oval(0, 14, 2, 3, INK)
    slider = at(31, -6, pull, dot(0, 0, 5, GOLD, FINE), turn=-8)
    return cord(track, 8, STEEL) + line(track, 1.8) + teeth + slider


def _lips(face: Face) -> str:
    lips = shape(whole("M0 -4Q5 -10 10 -5Q14 -3 18 -4C14 8 7 11 0 11"), RED, FINE)
    parting = line("M-20 -5Q0 8 20 -5", 2.2) + oval(-4, 6, 3.6, 1.3, lighter(RED, 0.6))
    return at(0, 0, lips, parting, turn=-9 if face.mood == "sly" else 0)


def _smirk(face: Face) -> str:
    return line("M-14 6Q5 14 19 3M16 0Q21 1 22 6", 3.4) + line("M-2 17h9", FINE, face.crease)


def _freckles(face: Face) -> str:
    spots = ((-9, -1), (-1, -3), (7, -2), (-5, 5), (3, 4), (11, 4))
    color = "#a8481c"
    return pair(at(face.head.cheek - 4, 140, dots(((x, y, 1.9) for x, y in spots), color)))


def _dimples(face: Face) -> str:
    x = 45 if face.has("mouth", "wide") else 24
    return pair(at(x, face.head.mouth_line - 2, line("M0 -5Q4 0 0 5", 2.8, face.crease)))


def _rosy_cheeks(face: Face) -> str:
    return faint(0.6, pair(oval(face.head.cheek, 143, 12, 8.5, "#ff4d6d")))


def _mole(face: Face) -> str:
    return dot(8 - face.head.cheek, face.head.mouth_line - 7, 3.2, INK)


def _wart(face: Face) -> str:
    hairs = line("M-3 -4l-5 -6M1 -5l1 -7", 1.4)
    wart = dot(0, 0, 6, "#6b3a2a", FINE) + dot(-2, -2, 1.5, "#b98a6e")
    return at(-face.head.cheek - 3, face.head.mouth_line + 14, hairs, wart)


def _scar(face: Face) -> str:
    stitches = line("M-5 -10H5M-5 -2H6M-5 6H5M-5 13H4", 1.8)
    return at(
        -face.head.cheek - 1, 145, line("M-1 -16Q2 0 -1 18", 3.4, "#c2274b"), stitches, turn=-14
    )


def _wrinkles(face: Face) -> str:
    head = face.head
    forehead = line(
        f"M-20 {head.top + 13}q20 -7 40 0M-13 {head.top + 20}q13 -5 26 0", FINE, face.crease
    )
    bag = at(head.eye, EYE_LINE + 19, line("M-7 2Q4 6 14 -2M2 8Q11 8 17 2", 1.8, face.crease))
    jowl = at(
        head.cheek, head.mouth_line, line("M-9 -17Q3 -8 2 12M7 -5Q10 2 8 9", FINE, face.crease)
    )
    return forehead + pair(bag, jowl)


def _cleft_chin(face: Face) -> str:
    y = face.head.chin
    bumps = pair(shape(f"M0 {y - 1}C3 {y + 7} 20 {y + 7} 21 {y - 5}", face.shade))
    return bumps + line(f"M0 {y - 1}v-9", 3)


def _stubble(face: Face) -> str:
    """Draw bristles over the jaw, inside a curve that is as round or as square as the chin."""
    head = face.head
    reach, depth = head.cheek + 9, head.chin - head.mouth_line
    squareness = 1.5 if face.has("head shape", "pointed") else 4
    bristles = ""
    for row, y in enumerate(range(head.mouth_line - 13, head.chin - 7, 7)):
        for x in range(-reach + row % 2 * 4, reach, 8):
            across, down = abs(x) / reach, max(y - head.mouth_line + 6, 0) / depth
            if across**squareness + down**squareness < 1:
                bristles += f"M{x + y % 3} {y + x % 4}l.6 2.4"
    return line(bristles, 2.2, darker(face.skin, 0.85))


def _mustache(face: Face) -> str:
    if face.has("mouth", "wide"):
        half = "M0 -4C12 -10 30 -8 40 4C46 12 46 22 52 27C40 30 35 20 31 13C24 6 10 8 0 5Z"
    else:
        half = "M0 -2C10 -9 18 0 27 0C33 0 36 -4 35 -10C45 0 36 12 22 11C12 11 5 8 0 4Z"
    strands = line("M8 0Q16 0 23 4", 1.5, darker(face.brow, 0.35))
    return at(0, face.head.mouth_line - 14, pair(shape(half, face.brow, 2.4), strands))


def _beard(face: Face) -> str:
    half = "M0 -9Q12 -8 22 -16Q28 -6 23 4L18 2Q17 11 10 14L8 10Q5 17 0 20"
    strands = pair(line("M6 -3Q8 2 5 7M15 -6Q17 -3 15 1", 1.5, darker(lighter(face.brow), 0.3)))
    return at(0, face.head.chin - 2, shape(whole(half), face.brow, 2.6), strands)


Mark = Callable[[Face], str]

ON_THE_SKIN: dict[str, Mark] = {
    "rosy cheeks": _rosy_cheeks,
    "stubble": _stubble,
    "freckles": _freckles,
    "wrinkles": _wrinkles,
    "dimples": _dimples,
    "scar": _scar,
    "mole": _mole,
    "wart": _wart,
    "cleft chin": _cleft_chin,
    "beard": _beard,
}
OVER_THE_MOUTH: dict[str, Mark] = {"mustache": _mustache}
