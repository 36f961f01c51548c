"""Names colours by their role. A colour is `#rrggbb`, or `#rrggbbaa` if it is see-through."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from math import sqrt

Colour = str

THEMES = {"default": "Floppybox", "original": "Original", "cga": "CGA", "contrast": "High contrast"}


@dataclass(frozen=True, eq=False)
class Theme:
    """One set of colours, each named by its role."""

    name: str  # one of THEMES
    back: Colour  # behind everything
    panel: Colour
    raised: Colour  # a button, or a well in a panel
    line: Colour
    text: Colour  # this and all down to `green` can be read on back, panel and raised
    dim: Colour
    accent: Colour
    good: Colour
    bad: Colour
    red: Colour
    blue: Colour
    yellow: Colour
    green: Colour
    on_accent: Colour  # can be read on accent
    paper: Colour
    ink: Colour  # can be read on paper
    palette: tuple[Colour, ...] = ()  # all that the machine could show; empty for any colour
    one_hue: bool = False
    # The side of one of the machine's pixels. It brings a pixel font and square corners.
    grain: float = 0

    @property
    def few_colours(self) -> bool:
        """Whether a colour cannot be trusted to look like itself."""
        return 0 < len(self.palette) < len(_EGA)

    def snap(self, colour: Colour) -> Colour:
        """Return the nearest colour that this theme can show."""
        return _nearest(self, colour) if self.palette and colour else colour

    def recolour(self, svg: str) -> str:
        return _recoloured(self, svg) if self.palette else svg


@lru_cache(4096)
def channels(colour: Colour) -> tuple[int, int, int]:
    """Return a colour's red, green and blue, each from 0 to 255."""
    return int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:7], 16)


@lru_cache(4096)
def mix(a: Colour, b: Colour, share: float) -> Colour:
    """Blend two colours. A share of 0 gives `a`, and a share of 1 gives `b`."""
    pairs = zip(channels(a), channels(b), strict=True)
    return "#" + "".join(f"{round(x + (y - x) * share):02x}" for x, y in pairs)


def faded(colour: Colour, opacity: float) -> Colour:
    """Return a colour with an opacity between 0 and 1."""
    return f"{colour[:7]}{round(255 * min(max(opacity, 0), 1)):02x}"


def luminance(colour: Colour) -> float:
    """Return how light a colour is, from 0 to 1, as the accessibility guidelines define it."""
    parts = (c / 255 for c in channels(colour))
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return float(0.2126 * r + 0.7152 * g + 0.0722 * b)


def contrast(a: Colour, b: Colour) -> float:
    """Return the contrast of two colours, from 1 to 21. Small text needs 4.5."""
    dark, light = sorted((luminance(a), luminance(b)))
    return (light + 0.05) / (dark + 0.05)


@lru_cache(256)
def readable_on(colour: Colour) -> Colour:
    """Return black or white, whichever is easier to read on a colour."""
    return max("#000000", "#ffffff", key=lambda ink: contrast(ink, colour))


@lru_cache(8192)
def _nearest(theme: Theme, colour: Colour) -> Colour:
    red, green, blue = channels(colour)

    def distance(other: Colour) -> float:
        if theme.one_hue:
            return abs(sqrt(luminance(colour)) - sqrt(luminance(other)))
        r, g, b = channels(other)
        return 3 * (r - red) ** 2 + 4 * (g - green) ** 2 + 2 * (b - blue) ** 2  # as the eye weighs

    return min(theme.palette, key=distance) + colour[7:]


@lru_cache(1024)
def _recoloured(theme: Theme, svg: str) -> str:
    return re.sub(r"(?<!url\()#[0-9a-fA-F]{6}\b", lambda found: theme.snap(found[0]), svg)


_BLACK, _WHITE, _CYAN, _MAGENTA = "#000000", "#ffffff", "#55ffff", "#ff55ff"
_EGA = (
    *(_BLACK, "#0000aa", "#00aa00", "#00aaaa", "#aa0000", "#aa00aa", "#aa5500", "#aaaaaa"),
    *("#555555", "#5555ff", "#55ff55", _CYAN, "#ff5555", _MAGENTA, "#ffff55", _WHITE),
)
_PHOSPHOR = ("#020c04", "#06200c", "#0d4a1c", "#15802f", "#22c04c", "#3dff70", "#c8ffd4")
_ST_LEVELS = [f"{round(level * 255 / 7):02x}" for level in range(8)]

# fmt: off
DEFAULT = Theme(
    "default", back="#12142a", panel="#1c2040", raised="#2b305c", line="#454c86",
    text="#f3f1ea", dim="#a9aed6", accent="#ffc145", good="#5fe0a0", bad="#ff8080",
    red="#ff7a70", blue="#62adff", yellow="#ffd84d", green="#4fd88a",
    on_accent="#201600", paper="#f8f1dd", ink="#2a2438",
)
CONTRAST = Theme(
    "contrast", back=_BLACK, panel=_BLACK, raised="#1a1a1a", line=_WHITE,
    text=_WHITE, dim="#e0e0e0", accent="#ffff00", good="#5cff9d", bad="#ff9494",
    red="#ff8a7a", blue="#6cc4ff", yellow="#ffff00", green="#3dffb0",
    on_accent=_BLACK, paper=_WHITE, ink=_BLACK,
)
CGA = Theme(
    "cga", back=_BLACK, panel=_BLACK, raised=_BLACK, line=_CYAN,
    text=_WHITE, dim=_CYAN, accent=_MAGENTA, good=_CYAN, bad=_MAGENTA,
    red=_MAGENTA, blue=_CYAN, yellow=_WHITE, green=_CYAN,
    on_accent=_BLACK, paper=_WHITE, ink=_BLACK, palette=(_BLACK, _CYAN, _MAGENTA, _WHITE),
)
_DOS = Theme(
    "original", back=_BLACK, panel=_BLACK, raised=_BLACK, line="#aaaaaa",
    text=_WHITE, dim="#aaaaaa", accent="#ffff55", good="#55ff55", bad="#ff5555",
    red="#ff5555", blue=_CYAN, yellow="#ffff55", green="#55ff55",
    on_accent=_BLACK, paper="#aaaaaa", ink=_BLACK, palette=_EGA, grain=2,
)
# The "original" theme of each kind of machine.
MACHINES = {
    "dos": _DOS,
    "ega": replace(_DOS, line="#00aaaa", dim=_CYAN, paper=_WHITE),
    "cpm": Theme(
        "original", back=_PHOSPHOR[0], panel=_PHOSPHOR[0], raised=_PHOSPHOR[1], line=_PHOSPHOR[3],
        text=_PHOSPHOR[5], dim=_PHOSPHOR[4], accent=_PHOSPHOR[6], good=_PHOSPHOR[6],
        bad=_PHOSPHOR[6], red=_PHOSPHOR[6], blue=_PHOSPHOR[4], yellow=_PHOSPHOR[6],
        green=_PHOSPHOR[5], on_accent=_PHOSPHOR[0], paper=_PHOSPHOR[5], ink=_PHOSPHOR[0],
        palette=_PHOSPHOR, one_hue=True, grain=2,
    ),
    "atari": Theme(
        "original", back="#6ddb6d", panel=_WHITE, raised="#dbdbdb", line=_BLACK,
        text=_BLACK, dim="#242449", accent="#0000b6", good="#004900", bad="#6d0000",
        red="#920000", blue="#0000b6", yellow="#492400", green="#004900",
        on_accent=_WHITE, paper="#ffffdb", ink=_BLACK,
        palette=tuple(f"#{r}{g}{b}" for r in _ST_LEVELS for g in _ST_LEVELS for b in _ST_LEVELS),
        grain=3,
    ),
}
# fmt: on


def theme_for(name: str, machine: str = "dos") -> Theme:
    """Return the theme of this name. The original one looks like the game's first machine."""
    return {"original": MACHINES[machine], "cga": CGA, "contrast": CONTRAST}.get(name, DEFAULT)
