"""The jar, the scampering thief and the rubber stamps."""

from functools import cache

from floppybox.games.peanut.art.shapes import (
    FINE,
    RED,
    WHITE,
    at,
    darker,
    document,
    dot,
    faint,
    lighter,
    line,
    oval,
    shape,
    whole,
)

BUTTER = "#d8913a"
LAMPLIGHT = "#ffd98a"
JAR_SIZE = (100, 120)
THIEF_SIZE = (170, 140)
STAMP_SIZE = (300, 130)
JAR_LEVELS = 20

_SHADOW = "#17121f"
_GLASS = "#e4f1f4"


def _peanut() -> str:
    shell = whole("M0 -19C11 -19 13 -8 8 -2Q7 0 8 2C15 9 11 20 0 20")
    pits = line("M-3 -12h1M3 -8h1M-3 -5h1M-4 7h1M3 6h1M0 12h1", FINE, darker(BUTTER, 0.4))
    return shape(shell, "#f0c078", FINE) + pits


def _jar(level: float) -> str:
    """Draw a jar around the middle of its base, filled to a level from 0 to 1."""
    glass = whole("M0 -94L32 -94L32 -88Q43 -85 43 -72L43 -14Q43 0 29 0L0 0")
    top = -13 - 64 * level
    butter = (
        f"M-40 {top:g}Q-20 {top - 6:g} 0 {top:g}T40 {top:g}V-14Q40 -3 29 -3H-29Q-40 -3 -40 -14Z"
    )
    last_kiss = "M-14 -3Q-14 -10 -5 -12Q3 -13 3 -20Q13 -13 14 -3Z"
    ridges = line("".join(f"M{x} -108v10" for x in range(-28, 29, 8)), FINE, darker(RED, 0.3))
    return (
        shape(glass, _GLASS, 0)
        + shape(butter if level else last_kiss, BUTTER, 0)
        + faint(0.7, line("M-33 -74V-20", 4.5, WHITE))
        + shape(glass, "none")
        + oval(0, -46, 23, 19, "#fff7df", 2.4)
        + at(0, -46, _peanut(), turn=55, size=0.8)
        + shape("M-33 -114H33Q38 -114 38 -109V-93H-38V-109Q-38 -114 -33 -114Z", RED)
        + ridges
    )


@cache
def jar(level: int = JAR_LEVELS) -> str:
    """Draw a jar of no brand, from scraped clean at 0 to full at `JAR_LEVELS`."""
    return document(*JAR_SIZE, at(50, 117, _jar(level / JAR_LEVELS)))


# Each stride: how high he bobs, then hip to toe for the back leg and for the front leg.
_STRIDES = (
    (0, "M72 92L50 108L26 100l-5 11", "M80 92L106 102L116 126l13 -5"),
    (5, "M72 92L58 110L42 116l4 11", "M80 92L92 108L84 128h14"),
    (-5, "M74 92L66 116L50 132l12 5", "M80 92L106 92L96 112l12 5"),
)
STRIDES = len(_STRIDES)


@cache
def thief(stride: int) -> str:
    """Draw one frame of the thief, running to the right with the jar held out in front."""
    return document(*THIEF_SIZE, silhouette(stride))


def silhouette(stride: int) -> str:
    """Return SVG for one stride of the running thief's shadow."""
    bob, back_leg, front_leg = _STRIDES[stride]
    flap = 5 * stride
    coat = f"M92 44Q108 52 100 70L88 98Q66 102 {34 + flap} {78 + flap}Q62 70 72 52Z"
    hat = "M68 29Q100 31 130 20L130 14L113 16L108 3Q98 8 86 7L86 21L68 22Z"
    scarf = f"M88 48Q70 {36 + flap} 52 {36 + flap}l5 6l-7 6Q70 {46 + flap} 84 55Z"
    body = line(back_leg + front_leg + "M92 58L112 72L134 66", 9, _SHADOW)
    body += shape(coat + hat + scarf + "M110 30L132 38L110 43Z", _SHADOW, 0)
    body += dot(100, 35, 15, _SHADOW)
    eye = shape("M100 30L112 31Q107 38 100 30Z", WHITE, 0)
    loot = at(146, 70, _jar(1), size=0.36, turn=10)
    dust = faint(0.4, line(f"M4 {56 + flap}h26M12 {72 + flap}h14", 3, lighter(_SHADOW)))
    return dust + at(0, bob, loot, body, eye)


_LETTERS = {
    "A": "M0 40L10 0L20 40M4 28H16",
    "C": "M20 8Q19 0 10 0Q0 0 0 10V30Q0 40 10 40Q19 40 20 32",
    "D": "M0 0H8Q20 0 20 12V28Q20 40 8 40H0Z",
    "E": "M19 0H1V40H19M1 20H15",
    "N": "M0 40V0L20 40V0",
    "P": "M1 40V0H10Q20 0 20 11T10 23H1",
    "R": "M1 40V0H10Q20 0 20 11T10 22H1M10 22L20 40",
    "T": "M0 0H20M10 0V40",
    "U": "M0 0V30Q0 40 10 40T20 30V0",
    "W": "M-4 0L2 40L9 12L16 40L22 0",
}


@cache
def stamp(word: str, color: str) -> str:
    """Draw a rubber stamp. It has its own letters, since no host draws text inside art."""
    pitch = 250 / len(word)
    letters = (
        at((n + 0.5) * pitch - 135, -20, line(_LETTERS[letter], 6.5, color))
        for n, letter in enumerate(word)
    )
    paper = faint(0.82, shape("M-138 -40H138V40H-138Z", "#fffaf0", 0))
    frame = line("M-138 -40H138V40H-138Z", 5, color) + line("M-131 -33H131V33H-131Z", 1.6, color)
    return document(*STAMP_SIZE, at(150, 65, paper, frame, *letters, turn=-8))


def getaway() -> str:
    """Draw the disk's label, on which the thief leaves an empty jar behind."""
    wall = shape("M0 0H240V130H0Z", "#ffc968", 0) + dot(158, 66, 62, "#ffe9b0")
    shelf = shape("M0 116H240V130H0Z", "#8a5426", 0)
    drips = "".join(oval(x, 117, 6, 2.2, BUTTER) for x in (84, 102))
    jar_left, runner = at(42, 117, _jar(0), size=0.66), at(88, 9, silhouette(0), size=0.84)
    return document(240, 130, wall, shelf, drips, jar_left, runner)
