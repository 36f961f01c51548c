"""The portraits as small bitmaps, for terminals. `scripts/make_portraits.py` makes the file."""

import json
import zlib
from functools import cache
from pathlib import Path
from typing import Any

from floppybox.games.peanut.art.pen import at, document, shape
from floppybox.games.peanut.art.portrait import figure, wall_color
from floppybox.games.peanut.art.sitter import Sitter
from floppybox.games.peanut.suspects import BY_NAME

FILE = Path(__file__).with_name("bitmaps.json")
SIZES = (40, 60)
FIRST_LETTER = "#"  # stands for a palette's first color, and so on up the alphabet

_CROP = 224


def source(name: str) -> str:
    """The portrait as it is shrunk: closer up, before a plain wall."""
    sitter = Sitter(BY_NAME[name].looks)
    wall = shape(f"M0 0H{_CROP}V{_CROP}H0Z", wall_color(sitter), 0)
    return document(_CROP, _CROP, wall, at(_CROP / 2, -5, figure(sitter)))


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
