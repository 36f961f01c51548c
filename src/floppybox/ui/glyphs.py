"""Turns single characters into drawings, for boards that the Original theme shows as text."""

import json
from functools import cache, lru_cache

from floppybox.ui.picture import CRISP, svg
from floppybox.ui.text import FONT_FOLDER
from floppybox.ui.theme import Colour

WIDE, HIGH = 8, 16


@cache
def _outlines() -> dict[str, str]:
    outlines: dict[str, str] = json.loads((FONT_FOLDER / "glyphs.json").read_text("utf-8"))
    return outlines


@lru_cache(512)
def glyph(letter: str, colour: Colour) -> str:
    """Draw an ASCII character in its cell, which may be stretched. Any other is drawn as `#`."""
    outline = _outlines().get(letter, _outlines()["#"])
    return svg(WIDE, HIGH, f'<path {CRISP} d="{outline}" fill="{colour}"/>').replace(
        "<svg ", '<svg preserveAspectRatio="none" ', 1
    )
