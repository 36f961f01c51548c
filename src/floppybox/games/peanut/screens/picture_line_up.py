"""The mug file with all eleven faces side by side."""

from math import ceil

from floppybox.games.peanut.rules.suspects import Suspect
from floppybox.games.peanut.screens import picture_parts as parts
from floppybox.games.peanut.screens import words
from floppybox.games.peanut.screens.view import CLOSE, View, cross
from floppybox.ui.geometry import Box
from floppybox.ui.picture import Picture

_GAP = 5
_CAPTION = 0.17  # its height, as a share of the photograph's


def draw(p: Picture, box: Box, view: View) -> None:
    """Draw the faces as large as they will go, and count those face up in the spare place."""
    suspects = view.state.gang.suspects
    places = len(suspects) + 1
    caption = _CAPTION * (2 if p.theme.few_colours else 1)

    def side(across: int) -> float:
        return min(box.w / across - _GAP, (box.h / ceil(places / across) - _GAP) / (1 + caption))

    across = max((3, 4, 6), key=side)
    down, size = ceil(places / across), side(across)
    wall = Box.around(box.cx, box.cy, box.w, (size * (1 + caption) + _GAP) * down - _GAP)
    wall = Box.around(wall.cx, wall.cy, (size + _GAP) * across - _GAP, wall.h)
    *tiles, last = wall.tiles(across, down, _GAP)
    for suspect, tile in zip(suspects, tiles, strict=True):
        _card(p, tile, view, suspect)
    standing = str(len(view.standing))
    p.text(last.cx, last.cy - size * 0.12, standing, size * 0.42, p.theme.accent, "bold", "centre")
    p.text(
        last.cx, last.cy + size * 0.22, "face up", max(size * 0.12, 13), p.theme.dim, align="centre"
    )
    if p.theme.few_colours:
        key = "skin / hair"
        p.text(last.cx, last.bottom - size * _CAPTION / 2, key, size * 0.13, align="centre")


def _card(p: Picture, tile: Box, view: View, suspect: Suspect) -> None:
    theme, down = p.theme, suspect.name in view.crossed
    lit = p.hot(tile, cross(suspect.name), suspect.name, other=CLOSE)
    photo, caption = tile.cut_top(tile.w)
    size = min(tile.w * _CAPTION * 0.85, 19)
    if down:
        p.rect(tile, theme.panel, 6, theme.line, 1.2)
        mark = photo.inset(photo.w * 0.38)
        parts.strike(p, mark, theme.line)
        parts.strike(p, Box(mark.x, mark.bottom, mark.w, -mark.h), theme.line)
    else:
        p.rect(tile, theme.paper, 6)
        parts.photograph(p, photo.inset(2), suspect)
    if theme.few_colours and not down:
        colors, caption = caption.cut_bottom(caption.h / 2)
        text = words.chief_colors(suspect)
        p.text(colors.cx, colors.cy, text, size * 0.8, theme.ink, align="centre", room=tile.w - 4)
    ink = theme.dim if down else theme.ink
    p.text(caption.cx, caption.cy - 1, suspect.name, size, ink, "bold", "centre", tile.w - 6)
    if lit or suspect is view.chosen:
        p.rect(tile.inset(-2.5), "", 8, theme.accent, 3)
