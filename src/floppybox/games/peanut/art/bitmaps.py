"""The portraits and the thief as small bitmaps. `scripts/make_portraits.py` makes the file."""

import json
import zlib
from functools import cache
from pathlib import Path
from typing import Any

from floppybox.games.peanut.art import props
from floppybox.games.peanut.art.head import Face
from floppybox.games.peanut.art.portrait import figure, wall_color
from floppybox.games.peanut.art.shapes import at, document, shape
from floppybox.games.peanut.rules.suspects import BY_NAME, NAMES

FILE = Path(__file__).with_name("bitmaps.json")
FIRST_LETTER = "#"  # stands for a palette's first color, and so on up the alphabet

FACE_SIZES = (40, 60)
THIEF_SIZE = 26
STRIDES = tuple(f"stride {stride}" for stride in range(props.STRIDES))
SIZES = dict.fromkeys(NAMES, FACE_SIZES) | dict.fromkeys(STRIDES, (THIEF_SIZE,))


def source(name: str) -> str:
    """The drawing as it is shrunk: square, closer up, before a plain wall."""
    if name in STRIDES:
        return _square(148, props.LAMPLIGHT, at(-17, 15, props.silhouette(STRIDES.index(name))))
    face = Face(BY_NAME[name].looks)
    return _square(224, wall_color(name), at(112, -5, figure(face)))


def _square(side: int, wall: str, drawing: str) -> str:
    return document(side, side, shape(f"M0 0H{side}V{side}H0Z", wall, 0), drawing)


def fingerprint(name: str) -> str:
    return f"{zlib.crc32(source(name).encode()):08x}"


@cache
def stored() -> dict[str, Any]:
    faces: dict[str, Any] = json.loads(FILE.read_text("utf-8"))
    return faces


@cache
def bitmap(name: str, size: int) -> list[list[str]]:
    """Rows of colors."""
    face = stored()[name]
    palette = face["palette"].split()
    return [[palette[ord(c) - ord(FIRST_LETTER)] for c in row] for row in face[str(size)]]
