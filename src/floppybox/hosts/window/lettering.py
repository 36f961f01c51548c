"""Text as bitmaps."""

from functools import cache, lru_cache
from itertools import groupby

import pygame

from floppybox.ui.text import FONT_FOLDER, Font, advances
from floppybox.ui.theme import Colour

# For letters that the bundled fonts lack: whichever of these the system has, in this order.
_SYSTEM_FONTS = (
    *("notosanscjksc", "notosanscjkjp", "microsoftyahei", "yugothic", "malgungothic", "pingfangsc"),
    *("hiraginosansgb", "wenquanyimicrohei", "wenquanyizenhei", "droidsansfallback"),
    *("arialunicodems", "dejavusans", "notosans", "segoeui", "segoeuisymbol", "arial"),
)
_PROBE_SIZE = 16


@lru_cache(96)
def _font(path: str, size: int) -> pygame.font.Font:
    return pygame.font.Font(path, size)


@cache
def _system_font(letter: str) -> str | None:
    for name in _SYSTEM_FONTS:
        if path := pygame.font.match_font(name):
            shape, missing = _font(path, _PROBE_SIZE).metrics(letter + "\uffff")
            if shape and shape != missing:
                return path
    return None


def _file(letter: str, font: Font) -> str:
    bundled: tuple[Font, ...] = (font, "mono")
    name = next((name for name in bundled if letter in advances(name)), None)
    return (name is None and _system_font(letter)) or str(FONT_FOLDER / f"{name or font}.ttf")


@lru_cache(1024)
def lettering(text: str, font: Font, size: int, colour: Colour) -> tuple[pygame.Surface, int]:
    """A line of text, and how far down in it the baseline lies."""
    runs = [("", text)] if text.isascii() else groupby(text, lambda letter: _file(letter, font))
    parts = []
    for path, letters in runs:
        face = _font(path or _file("a", font), size)
        run = "".join(letters)
        if face.size(run)[0]:
            parts.append((face.render(run, True, colour[:7]), face.get_ascent()))
    ascent = max((rise for _, rise in parts), default=0)
    if len(parts) == 1:
        image = parts[0][0]
    else:
        image = pygame.Surface((sum(part.width for part, _ in parts), size * 2), pygame.SRCALPHA)
        x = 0
        for part, rise in parts:
            image.blit(part, (x, ascent - rise))
            x += part.width
    image.set_alpha(pygame.Color(colour).a)
    return image, ascent
