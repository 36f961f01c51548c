"""Draws lines of text as bitmaps."""

import math
from functools import cache, lru_cache
from itertools import groupby
from typing import get_args

import pygame

from floppybox.ui.text import FONT_FOLDER, Font, advances, width
from floppybox.ui.theme import Colour

# For letters that the bundled fonts lack: whichever of these the system has, in this order.
_SYSTEM_FONTS = (
    *("notosanscjksc", "notosanscjkjp", "microsoftyahei", "yugothic", "malgungothic", "pingfangsc"),
    *("hiraginosansgb", "wenquanyimicrohei", "wenquanyizenhei", "droidsansfallback"),
    *("arialunicodems", "dejavusans", "notosans", "segoeui", "segoeuisymbol", "arial"),
)
_DRAWN_AT = 48
_ASCENT, _DESCENT = 1.05, 0.3  # of the size


@lru_cache(96)
def _font(path: str, size: int) -> pygame.font.Font:
    pygame.font.init()
    pygame.register_quit(_font.cache_clear)  # `pygame.quit` spoils every font
    return pygame.font.Font(path, size)


@cache
def _system_font(letter: str) -> str | None:
    for name in _SYSTEM_FONTS:
        path = pygame.font.match_font(name)
        if path:
            shape, missing = _font(path, _DRAWN_AT).metrics(letter + "\uffff")
            if shape and shape != missing:
                return path
    return None


def _file(letter: str, font: Font) -> str:
    """Return the path of a font that has a letter: the wanted one, `mono`, or the system's."""
    bundled: tuple[Font, ...] = (font, "mono")
    for name in bundled:
        if letter in advances(name):
            return str(FONT_FOLDER / f"{name}.ttf")
    return _system_font(letter) or str(FONT_FOLDER / f"{font}.ttf")


def learn_letters() -> None:
    """Draw the common letters once. SDL keeps them, which makes later screens quicker."""
    for font in get_args(Font):
        _font(_file("a", font), _DRAWN_AT).render("".join(map(chr, range(32, 127))), True, "white")


def ascent(size: float) -> int:
    """Return how far down in a line's bitmap the baseline lies."""
    return math.ceil(size * _ASCENT)


def lettering(text: str, font: Font, size: float, colour: Colour) -> pygame.Surface:
    """Draw a line of text.

    SDL rounds each letter's width to whole pixels, which at small sizes adds up to several per
    cent. So the line is drawn large, and shrunk to just the width that the shared metrics give.
    """
    large = max(_DRAWN_AT, math.ceil(size))
    above, below = ascent(size), math.ceil(size * _DESCENT)
    runs = [("", text)] if text.isascii() else groupby(text, lambda letter: _file(letter, font))
    faces = [(_font(path or _file("a", font), large), "".join(letters)) for path, letters in runs]
    widths = [face.size(run)[0] for face, run in faces]
    ink = pygame.Color(colour)
    zoom = large / size
    sheet = pygame.Surface((sum(widths) or 1, round((above + below) * zoom)), pygame.SRCALPHA)
    sheet.fill((*ink[:3], 0), special_flags=pygame.BLEND_RGBA_MAX)  # a plain fill shuns the cache
    for number, (face, run) in enumerate(faces):
        if widths[number]:
            at = sum(widths[:number]), round(above * zoom) - face.get_ascent()
            sheet.blit(face.render(run, True, ink), at, special_flags=pygame.BLEND_RGBA_MAX)
    wide = round(width(text, size, font)) or 1
    return pygame.transform.smoothscale(sheet, (wide, above + below))
