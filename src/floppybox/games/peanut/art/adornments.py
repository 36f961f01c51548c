"""What the suspects wear: round the neck, and on the head and face."""

from collections.abc import Callable

from floppybox.games.peanut.art.features import EAR_LINE
from floppybox.games.peanut.art.head import EYE_LINE, Face
from floppybox.games.peanut.art.shapes import (
    FINE,
    GOLD,
    INK,
    RED,
    STEEL,
    WHITE,
    at,
    cloud,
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

_FELT = "#37324a"
_LEATHER = "#a9682f"
_DENIM = "#2f6fd6"
_ROSE = "#ff5fa2"
_PLASTER = "#f6d7a8"


def _cap(face: Face) -> str:
    crown = shape("M-50 60C-52 8 46 4 50 58Q0 44 -50 60Z", _DENIM)
    seams = line("M0 21Q-22 30 -24 52M0 21Q20 28 24 50", FINE, darker(_DENIM, 0.4))
    peak = shape("M-22 54C10 40 66 36 92 54C74 68 30 58 -22 54Z", GOLD)
    return face.fitted(at(-2, 1, dot(0, 19, 4.5, GOLD, FINE), crown, seams, peak, turn=-5))


def _beret(face: Face) -> str:
    felt = "M-56 62C-96 58 -86 24 -30 18C20 12 72 26 70 48C69 56 60 58 52 58Q0 44 -56 62Z"
    fold = line("M-58 54Q0 36 56 50", FINE, darker(RED, 0.4))
    shine = line("M-62 36Q-44 25 -20 25", 3.5, lighter(RED))
    return face.fitted(cord("M-4 17l3 -9", 4, RED), shape(felt, RED), fold, shine)


def _chef_hat(face: Face) -> str:
    puffs = cloud([(-34, 28, 17), (-13, 21, 17), (13, 21, 17), (34, 28, 17), (0, 34, 18)], WHITE)
    pleats = line("M-24 42Q-28 34 -25 26M0 40V24M24 42Q28 34 25 26", FINE, "#b4bccb")
    return puffs + pleats + shape("M-39 44Q0 36 39 44L40 66Q0 57 -40 66Z", WHITE)


def _cowboy_hat(face: Face) -> str:
    crown = shape(whole("M0 14C12 14 18 4 30 7C44 12 48 40 50 60L0 62"), _LEATHER)
    band = shape("M-48 42Q0 50 48 42L50 58H-50Z", darker(_LEATHER, 0.6), FINE)
    brim = whole("M0 58C40 58 80 56 104 30C116 50 96 76 60 76Q30 72 0 73")
    shine = line("M-29 15Q-36 22 -38 34", 3.5, lighter(_LEATHER))
    stitch = pair(line("M0 66Q40 66 62 68Q92 64 103 44", 1.5, darker(_LEATHER, 0.35)))
    return crown + band + shine + shape(brim, lighter(_LEATHER, 0.12)) + stitch


def _mortarboard(face: Face) -> str:
    skullcap = shape("M-38 30H38L41 54Q0 44 -41 54Z", _FELT)
    board = shape("M0 6L80 22L0 41L-80 24Z", lighter(_FELT, 0.12))
    tassel = cord("M0 22L68 26V48", 1.6, GOLD) + shape("M65 46H71L75 68H61Z", GOLD, FINE)
    return skullcap + board + tassel + oval(0, 22, 5, 3, GOLD, 1.5)


def _headphones(face: Face) -> str:
    x = face.head.ear + 10
    band = cord(f"M{-x} 104C{-x - 8} 16 {x + 8} 16 {x} 104", 5, STEEL)
    # The cups are dark, since a bright ring at the ear would pass for an earring.
    cup = oval(x, EAR_LINE - 8, 11, 15, _FELT, 3) + oval(x + 1, EAR_LINE - 8, 4, 7, STEEL)
    aerial = cord(f"M{-x - 3} 100L{-x - 22} 34", 1.5, STEEL) + dot(-x - 22, 32, 5, RED, FINE)
    signal = at(-x - 22, 32, line("M-9 -7Q0 -16 9 -8M-14 -13Q0 -27 14 -14", FINE))
    return aerial + signal + band + pair(cup)


def _ribbon(color: str) -> str:
    loop = shape("M0 0C8 -12 20 -18 25 -13Q30 0 25 13C20 18 8 12 0 0Z", color, 2.6)
    return pair(loop, line("M6 -2L16 -6M6 2L16 6", 1.6, darker(color, 0.4))) + dot(
        0, 0, 6, color, 2.6
    )


def _bow(face: Face) -> str:
    if face.has("hair", "pigtails"):
        return pair(at(55, 62, _ribbon(GOLD), size=0.85, turn=42))
    return at(42, 46, _ribbon(_ROSE), size=1.15, turn=24)


def _lens(x: float, r: float, color: str) -> str:
    glint = line(f"M{x + 6} {EYE_LINE - 15}q6 2 9 8", FINE, WHITE)
    return ring(x, EYE_LINE, r, 3.4, color) + glint


def _glasses(face: Face) -> str:
    head = face.head
    arm = cord(f"M{head.eye + 22} {EYE_LINE - 3}L{head.ear + 3} {EYE_LINE - 6}", 1.6, _DENIM)
    return pair(arm, _lens(head.eye + 1, 21, _DENIM))


def _monocle(face: Face) -> str:
    x = face.head.eye + 1
    chain = line(f"M{x + 19} {EYE_LINE + 7}C{x + 60} 150 {x + 50} 200 {x + 28} 222", 2.8, "#8a5a00")
    return chain + _lens(x, 20, GOLD)


def _pipe(face: Face) -> str:
    stem = cord("M-10 8C-28 8 -30 26 -52 24", 3.4, _FELT)
    bowl = shape("M-72 0H-48V18C-48 34 -72 34 -72 18Z", "#93481f") + oval(-60, 0, 12, 4, INK, FINE)
    smoke = faint(0.85, line("M-62 -9C-76 -20 -60 -28 -74 -38C-84 -46 -76 -54 -82 -60", 4, WHITE))
    return at(0, face.head.mouth_line, smoke, stem, bowl, line("M-67 9V18", 2.4, "#cf8a55"))


def _bandage(face: Face) -> str:
    strip = shape("M-14 -5H14Q19 0 14 5H-14Q-19 0 -14 -5Z", _PLASTER, FINE)
    strip += shape("M-5 -5H5V5H-5Z", WHITE, 1.2)
    if face.has("hair", "bald"):
        clear = face.has("eyebrows", "slanted") and face.has("eyebrows", "thin")
        x, y, size = (22, 71, 1.1) if clear else (2, face.head.top + 7, 0.95)
        return at(x, y, at(0, 0, strip, turn=-25), at(0, 0, strip, turn=55), size=size)
    return at(36, face.head.chin - 17, strip, turn=-42)


def _necklace(face: Face) -> str:
    return "".join(dot(x, 229 - x * x / 62, 4.6, WHITE, 1.8) for x in range(-32, 33, 8))


def _collar(face: Face) -> str:
    spike = shape("M-4.5 0L0 13L4.5 0Q0 -4 -4.5 0Z", STEEL, 1.6)
    spikes = (at(x, 221 - x * x / 110, spike, turn=-2.2 * x) for x in (-28, -14, 0, 14, 28))
    return shape(whole("M0 212Q20 212 30 200L34 216Q20 229 0 229"), _FELT) + "".join(spikes)


def _scarf(face: Face) -> str:
    red_beard = face.has("face features", "beard") and face.has("eyebrows", "red")
    color = _DENIM if red_beard else RED  # red on red would hide the beard
    cloth = shape(whole("M0 196L44 192Q52 200 46 210Q26 228 0 239"), color)
    spots = ((0, 228), (13, 217), (29, 211), (-13, 217), (-29, 211))
    return cloth + dots(((x, y, 2.6) for x, y in spots), WHITE)


def _bow_tie(face: Face) -> str:
    return at(0, 226, _ribbon("#8a3fc4"), size=0.9)


Adornment = Callable[[Face], str]

ROUND_THE_NECK: dict[str, Adornment] = {
    "necklace": _necklace,
    "collar": _collar,
    "scarf": _scarf,
    "bow tie": _bow_tie,
}
ON_THE_HEAD: dict[str, Adornment] = {
    "cap": _cap,
    "beret": _beret,
    "chef hat": _chef_hat,
    "cowboy hat": _cowboy_hat,
    "mortarboard": _mortarboard,
    "headphones": _headphones,
    "bow": _bow,
    "bandage": _bandage,
    "glasses": _glasses,
    "monocle": _monocle,
    "pipe": _pipe,
}
