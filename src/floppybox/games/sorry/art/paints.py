"""The colours of the board, the pawns and the cards in each theme."""

from typing import NamedTuple

from floppybox.ui.theme import Colour, Theme, mix


class Hue(NamedTuple):
    """One player's colour."""

    main: Colour
    light: Colour
    dark: Colour  # an outline round `main`
    wash: Colour  # the ground of its safety zone, Start and Home
    ink: Colour  # can be read on `main`


class Paints(NamedTuple):
    """All the colours of the board, the pawns and the cards in one theme."""

    hues: tuple[Hue, ...]
    felt: Colour
    rim: Colour
    tile: Colour
    tile_edge: Colour
    paper: Colour
    ink: Colour
    marker: Colour  # stands out on the tiles and on the felt
    halo: Colour  # round a pawn, to part it from a slide of its own colour
    tints: tuple[Colour, ...]  # of the five families of cards
    rich: bool  # has shading, shadows and ornament


def _hue(main: Colour, ink: Colour) -> Hue:
    light, dark = mix(main, "#ffffff", 0.42), mix(main, "#140a20", 0.62)
    return Hue(main, light, dark, mix(main, "#fff8e8", 0.62), ink)


def _flat(main: Colour, dark: Colour, wash: Colour, ink: Colour) -> Hue:
    return Hue(main, main, dark, wash, ink)


_BLACK, _WHITE, _CYAN, _MAGENTA = "#000000", "#ffffff", "#55ffff", "#ff55ff"

# fmt: off
RICH = Paints(
    (_hue("#e5383f", _WHITE), _hue("#2a7de8", _WHITE),
     _hue("#ffc928", "#3a2400"), _hue("#3fcb7e", "#04301a")),
    felt="#1d4a5c", rim="#8a5a35", tile="#fbf2dc", tile_edge="#c9b78f",
    paper="#fffaf0", ink="#2a2438", marker="#ffffff", halo=_WHITE,
    tints=("#12876a", "#33519e", "#c9571a", "#8240b5", "#c2203f"), rich=True,
)
_PAINTS = {
    "original": Paints(
        (_flat("#ff5555", _BLACK, "#aa0000", _BLACK), _flat("#5555ff", _BLACK, "#0000aa", _WHITE),
         _flat("#ffff55", _BLACK, "#aa5500", _BLACK), _flat("#55ff55", _BLACK, "#00aa00", _BLACK)),
        felt="#00aaaa", rim="#555555", tile=_WHITE, tile_edge="#555555",
        paper=_WHITE, ink=_BLACK, marker=_WHITE, halo=_WHITE,
        tints=("#00aa00", "#0000aa", "#aa5500", "#aa00aa", "#aa0000"), rich=False,
    ),
    # Four players in three colours: green is the hollow one.
    "cga": Paints(
        (_flat(_MAGENTA, _BLACK, _BLACK, _BLACK), _flat(_CYAN, _BLACK, _BLACK, _BLACK),
         _flat(_WHITE, _BLACK, _BLACK, _BLACK), _flat(_BLACK, _CYAN, _BLACK, _WHITE)),
        felt=_BLACK, rim=_MAGENTA, tile=_BLACK, tile_edge=_WHITE,
        paper=_WHITE, ink=_BLACK, marker=_WHITE, halo=_BLACK, tints=(_BLACK,) * 5, rich=False,
    ),
    "contrast": Paints(
        tuple(_flat(main, _BLACK, _BLACK, _BLACK)
              for main in ("#ff8a7a", "#6cc4ff", "#ffff00", "#3dffb0")),
        felt=_BLACK, rim=_WHITE, tile=_BLACK, tile_edge=_WHITE,
        paper=_WHITE, ink=_BLACK, marker=_WHITE, halo=_BLACK, tints=(_BLACK,) * 5, rich=False,
    ),
}
# fmt: on


def paints_for(theme: Theme) -> Paints:
    """Return SORRY!'s colours in a theme."""
    return _PAINTS.get(theme.name, RICH)


def bright(paints: Paints, colour: int) -> Colour:
    """Return a player's colour, for lines on the board."""
    hue = paints.hues[colour]
    return hue.dark if hue.main == paints.felt else hue.main


def text_colour(theme: Theme, colour: int) -> Colour:
    """Return a player's colour, for text on the theme's own backgrounds."""
    return (theme.red, theme.blue, theme.yellow, theme.green)[colour]
