"""Draws medals, so that they look alike in every game and on the shelf."""

from functools import cache

from floppybox.engine.medals import Medal, MedalScores
from floppybox.ui import widgets
from floppybox.ui.geometry import Box
from floppybox.ui.picture import Picture, svg
from floppybox.ui.theme import Colour, Theme

WIDTH, HEIGHT = 32, 40  # the proportions of a medal on its ribbon

_METALS = {Medal.BRONZE: "#e0935a", Medal.SILVER: "#d5dcec", Medal.GOLD: "#ffd24a"}
# The Roman numeral of each medal's place, which tells them apart where there is no colour.
_NUMERALS = {
    Medal.BRONZE: "M10.6 21.5v9M16 21.5v9M21.4 21.5v9",
    Medal.SILVER: "M13.3 21.5v9M18.7 21.5v9",
    Medal.GOLD: "M16 21.5v9",
}
_UNWON_OPACITY = 0.55


def metal(theme: Theme, medal: Medal) -> Colour:
    """Return a medal's colour, or the colour of text in a theme that has no metals."""
    return theme.text if theme.palette else _METALS[medal]


def letter(medal: Medal | None) -> str:
    """Return the one character that stands for a medal, or for none, in a terminal."""
    return "·" if medal is None else medal.word[0].upper()


def is_won(medal: Medal, best: Medal | None) -> bool:
    """Return whether a medal shows as won. A better medal brings the lesser ones with it."""
    return best is not None and best >= medal


@cache
def drawing(theme: Theme, medal: Medal, won: bool = True) -> str:
    """Return the SVG of a medal on its ribbon: solid if it is won, and else an outline."""
    rim = metal(theme, medal)
    if won:
        face, numeral = rim, theme.back
        left_ribbon, right_ribbon = theme.blue, theme.red
    else:
        face, numeral = theme.panel, rim
        left_ribbon = right_ribbon = theme.line
    return svg(
        WIDTH,
        HEIGHT,
        f'<path d="M3 0h9l8 16h-9z" fill="{left_ribbon}"/>'
        f'<path d="M29 0h-9l-8 16h9z" fill="{right_ribbon}"/>'
        f'<circle cx="16" cy="26" r="12.5" fill="{face}" stroke="{rim}" stroke-width="2"/>'
        f'<path d="{_NUMERALS[medal]}" fill="none" stroke="{numeral}" stroke-width="2.4" '
        'stroke-linecap="round"/>',
    )


def draw(p: Picture, box: Box, medal: Medal, won: bool = True) -> None:
    """Draw one medal, as large as fits in the middle of a box."""
    opacity = 1 if won else _UNWON_OPACITY
    p.art(drawing(p.theme, medal, won), box.fit(WIDTH, HEIGHT), opacity)


def draw_slot(p: Picture, box: Box, medal: Medal | None, finished: bool) -> None:
    """Draw a game's medal, or else an empty ring, with a dash in it once the game is finished."""
    if medal:
        draw(p, box, medal)
        return
    art = box.fit(WIDTH, HEIGHT)
    x, y, radius = art.cx, art.y + art.h * 0.65, art.w * 0.39
    p.circle(x, y, radius, "", p.theme.dim, 1.5)
    if finished:
        p.line([(x - radius / 2, y), (x + radius / 2, y)], p.theme.dim, 2)


def draw_row(p: Picture, box: Box, needed: MedalScores, best: Medal | None) -> None:
    """Draw all three medals for a result page, each beside its score. A height of 58 suits."""
    for tile, (medal, score) in zip(box.columns(len(needed)), needed.items(), strict=True):
        won = is_won(medal, best)
        height = min(tile.h, tile.w / 2)
        art = Box(tile.cx - height * 0.85, tile.cy - height / 2, height * WIDTH / HEIGHT, height)
        draw(p, art, medal, won)
        words = Box(art.right + 8, tile.cy - 20, tile.right - art.right - 8, 50)
        widgets.stat(p, words, medal.word, str(score), p.theme.text if won else p.theme.dim)
