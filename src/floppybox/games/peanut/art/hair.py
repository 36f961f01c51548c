"""Heads of hair. Each has a part behind the head and a part in front of it."""

from collections.abc import Callable
from math import cos, radians, sin
from typing import NamedTuple

from floppybox.games.peanut.art.head import Face
from floppybox.games.peanut.art.shapes import (
    FINE,
    WHITE,
    at,
    cloud,
    darker,
    faint,
    lighter,
    line,
    oval,
    pair,
    shape,
    whole,
)
from floppybox.ui.theme import mix

_KINKS = ((-10, 0), (-7, -3), (-2, 2), (2, -4), (8, 1), (12, -4), (15, -4))


class Hairdo(NamedTuple):
    """The SVG that goes behind a head, and the SVG that goes in front of it."""

    behind: str = ""
    in_front: str = ""


def _shine(color: str) -> str:
    return lighter(color, 0.3)


def _curls(color: str) -> Hairdo:
    side = [(60, 94, 9), (62, 79, 11), (52, 66, 12), (36, 58, 12), (18, 56, 12), (70, 88, 7)]
    puffs = [*side, (0, 58, 12), *((-x, y, r) for x, y, r in side)]
    coils = "".join(f"M{x - 4} {y + 3}a5 5 0 1 1 9 -2a3 3 0 0 1 -5 -1" for x, y, _ in puffs)
    return Hairdo(in_front=cloud(puffs, color) + line(coils, 1.8, darker(color, 0.4)))


def _long_waves(color: str) -> Hairdo:
    mane = whole(
        "M0 38C44 36 74 56 76 90C77 106 94 112 92 132C90 148 80 152 88 168C96 182 106 188 98 206"
        "C92 220 72 226 56 218L0 200"
    )
    strand = darker(color, 0.25)
    ripples = line("M82 124C88 140 70 152 78 170C84 184 94 192 86 206", FINE, strand) + line(
        "M62 160C56 174 76 186 70 206M46 182C44 192 56 198 52 208", FINE, strand
    )
    fringe = (
        "M-66 112C-76 66 -44 42 -4 42C44 40 76 66 66 112C58 104 60 92 52 84C42 74 26 78 16 62"
        "C8 76 -10 74 -24 75C-44 76 -48 82 -54 92C-58 100 -58 106 -66 112Z"
    )
    parting = line("M16 62Q18 52 14 44M4 56C-10 66 -32 56 -48 72M28 58Q46 62 56 76", FINE, strand)
    shine = line("M-42 58Q-28 48 -10 50", 3.5, lighter(color, 0.7))
    return Hairdo(shape(mane, color) + pair(ripples), shape(fringe, color) + parting + shine)


def _pompadour(color: str) -> Hairdo:
    surf = (
        "M-60 100C-68 80 -66 62 -56 52C-58 34 -42 26 -30 30C-26 12 -4 8 8 18C20 0 56 4 60 28"
        "C52 20 42 24 44 34C46 44 66 44 64 70L60 100L53 98L52 78C42 68 32 80 18 74"
        "C4 68 -4 80 -18 74C-32 68 -42 80 -52 78L-53 98Z"
    )
    swell = line(
        "M-52 66C-40 50 -28 66 -14 58C0 48 10 66 24 58C34 52 44 60 52 60"
        "M-46 46C-34 34 -24 50 -10 38C2 28 12 46 28 40M18 26Q28 12 44 15M-20 28Q-12 18 -2 23",
        3,
        lighter(color, 0.72),
    )
    return Hairdo(in_front=shape(surf, color) + swell)


def _spikes(color: str) -> Hairdo:
    crest = (
        "M-59 100L-84 74L-62 72L-86 40L-52 50L-60 16L-28 40L-18 12L2 36L24 12L32 40L64 18L54 52"
        "L88 42L63 72L84 78L59 100L52 80L40 68L30 74L18 64L4 76L-10 64L-24 74L-38 68L-52 80Z"
    )
    ribs = line("M-44 62L-50 38M-14 56L-16 32M16 56L21 32M42 60L50 40", FINE, darker(color, 0.3))
    return Hairdo(in_front=shape(crest, color) + ribs)


def _wire(x: float, y: float, turn: float, size: float = 1) -> str:
    """Return the path of one kinked hair."""
    heading = size * complex(cos(radians(turn)), sin(radians(turn)))
    points = (complex(x, y) + complex(*point) * heading for point in _KINKS)
    return "M" + "L".join(f"{point.real:.1f} {point.imag:.1f}" for point in points)


def _frizz(x: float, y: float, rx: float, ry: float, color: str, wires: int) -> str:
    """Draw a bush of hair with kinked wires springing out of it."""
    bush, springs, glints = [], "", ""
    for n in range(wires):
        turn = n * 360 / wires
        across, down = rx * cos(radians(turn)), ry * sin(radians(turn))
        bush.append((across * 0.8, down * 0.8, 8 + n * 5 % 4))
        turn += n * 37 % 50 - 25
        springs += _wire(across * 0.92, down * 0.92, turn)
        if n % 2:
            glints += _wire(across * 0.7, down * 0.7, turn, 0.8)
    mass = cloud(bush, color) + oval(0, 0, rx * 0.8, ry * 0.8, color)
    return at(x, y, line(springs, 2.2), mass, line(glints, 1.6, mix(color, "#8a8499", 0.6)))


def _wiry_mane(color: str) -> Hairdo:
    fringe = whole("M0 48Q50 48 62 100L54 88L52 92L46 76L40 80L32 68L24 74L16 66L8 72L0 66")
    return Hairdo(_frizz(0, 142, 132, 108, color, 48), shape(fringe, color, FINE))


def _wiry_tufts(color: str) -> Hairdo:
    return Hairdo(pair(_frizz(62, 88, 24, 19, color, 10)), _DOME)


def _bob(color: str) -> Hairdo:
    helmet = whole("M0 40C48 40 80 62 82 112L84 166Q66 174 40 168L0 160")
    bangs = whole("M0 42C46 42 70 64 68 110L58 112Q58 90 52 74L0 74")
    combed = pair(line("M12 58V71M28 58L30 71M43 60L46 71M76 110L77 162", FINE, _shine(color)))
    return Hairdo(shape(helmet, color), shape(bangs, color) + combed)


def _trim(color: str) -> Hairdo:
    # It ends above the ears, since sideburns would pass for whiskers.
    crop = whole("M0 50C40 48 66 56 65 84L62 104L54 100L52 84L44 76L0 72")
    return Hairdo(in_front=shape(crop, color) + pair(line("M58 80V97", 1.6, _shine(color))))


def _pigtails(color: str) -> Hairdo:
    tail = "M50 62C66 34 104 42 108 92C110 124 108 160 112 192L102 184L98 200L90 184L82 194"
    tail += "C86 150 92 104 62 82Z"
    strands = line(
        "M78 60C98 76 96 130 92 174M92 62C104 86 102 130 103 170", FINE, darker(color, 0.35)
    )
    cap = whole("M0 46C40 46 68 70 65 112C58 96 56 86 46 76C32 70 12 74 0 60")
    combed = line("M0 60V47", FINE) + pair(line("M10 56Q34 56 50 72", 2.4, _shine(color)))
    return Hairdo(pair(shape(tail, color), strands), shape(cap, color) + combed)


_DOME = faint(0.65, line("M-38 76Q-30 65 -16 63", 4.5, WHITE))

# The first whose traits are all there is the one that is drawn.
_HAIRDOS: dict[tuple[str, ...], Callable[[str], Hairdo]] = {
    ("bald", "wiry"): _wiry_tufts,
    ("long", "pigtails"): _pigtails,
    ("long", "wavy"): _long_waves,
    ("long", "wiry"): _wiry_mane,
    ("short", "curly"): _curls,
    ("short", "wavy"): _pompadour,
    ("short", "spiky"): _spikes,
    ("short", "bob"): _bob,
    ("short", "straight"): _trim,
}


def hairdo(face: Face) -> Hairdo:
    """Return the hair that a face's traits call for, fitted to its head."""
    traits = set(face.looks["hair"])
    if traits == {"bald"}:
        return Hairdo(in_front=_DOME)
    draw = next(draw for style, draw in _HAIRDOS.items() if traits.issuperset(style))
    behind, in_front = draw(face.hair)
    return Hairdo(face.fitted(behind), face.fitted(in_front))
