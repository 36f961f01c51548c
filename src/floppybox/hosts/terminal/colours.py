"""Fits a theme's colours to a terminal that has only 256 or 16."""

import colorsys
from functools import lru_cache

from floppybox.ui.theme import Colour, channels, contrast

BLACK, GREY, DARK_GREY, WHITE = 0, 7, 8, 15
BRIGHT = 8
LEAST_CONTRAST = 3.5

# Each terminal has its own idea of the 16. Text must be readable in both of the common ones.
VGA = (
    *("#000000", "#aa0000", "#00aa00", "#aa5500", "#0000aa", "#aa00aa", "#00aaaa", "#aaaaaa"),
    *("#555555", "#ff5555", "#55ff55", "#ffff55", "#5555ff", "#ff55ff", "#55ffff", "#ffffff"),
)
XTERM = (
    *("#000000", "#cd0000", "#00cd00", "#cdcd00", "#0000ee", "#cd00cd", "#00cdcd", "#e5e5e5"),
    *("#7f7f7f", "#ff0000", "#00ff00", "#ffff00", "#5c5cff", "#ff00ff", "#00ffff", "#ffffff"),
)

_HUES = ((18, 1), (70, 3), (165, 2), (198, 6), (265, 4), (330, 5), (361, 1))  # up to this degree
_GREYS = ((0.25, BLACK), (0.58, DARK_GREY), (0.88, GREY), (2, WHITE))  # up to this brightness
_DULL = ((0.45, BLACK), (0.58, DARK_GREY), (2, GREY))  # the same, for a faint hue
_LEVELS = (0, 95, 135, 175, 215, 255)
_FIRST_OF_CUBE, _FIRST_GREY, _GREY_COUNT = 16, 232, 24


@lru_cache(4096)
def of_256(colour: Colour) -> int:
    """Return the number of the nearest colour in the colour cube or the ramp of greys.

    Those 240 colours are the same in all terminals.
    """
    parts = channels(colour)
    r, g, b = (min(range(6), key=lambda n: abs(_LEVELS[n] - part)) for part in parts)
    step = min(max(round((sum(parts) / 3 - 8) / 10), 0), _GREY_COUNT - 1)
    candidates = {
        _FIRST_OF_CUBE + 36 * r + 6 * g + b: (_LEVELS[r], _LEVELS[g], _LEVELS[b]),
        _FIRST_GREY + step: (8 + 10 * step,) * 3,
    }
    return min(
        candidates,
        key=lambda n: sum((x - y) ** 2 for x, y in zip(candidates[n], parts, strict=True)),
    )


def of_16(colour: Colour) -> int:
    """Return the number of the basic colour with the same hue.

    The nearest of the 16 would be a grey for most soft colours.
    """
    hue, saturation, value = colorsys.rgb_to_hsv(*(part / 255 for part in channels(colour)))
    if saturation < 0.38 or value < 0.25:
        return next(number for limit, number in _GREYS if value < limit)
    if saturation * value < 0.27:
        return next(number for limit, number in _DULL if value < limit)
    dark = next(number for limit, number in _HUES if hue * 360 < limit)
    return dark + BRIGHT if value > 0.78 else dark


def contrast_of_16(one: int, other: int) -> float:
    """Return the contrast of two of the 16 colours, in the usual palette where it is worse."""
    return min(contrast(palette[one], palette[other]) for palette in (VGA, XTERM))


def readable_of_16(ink: Colour, ground: int) -> int:
    """Return a basic colour for text that can be read on a background.

    It is the ink's own if that will do, then its brighter or darker twin, then black or white.
    """
    own = of_16(ink)
    for number in (own, GREY if own == DARK_GREY else own ^ BRIGHT):
        if contrast_of_16(number, ground) >= LEAST_CONTRAST:
            return number
    return max(BLACK, WHITE, key=lambda number: contrast_of_16(number, ground))
