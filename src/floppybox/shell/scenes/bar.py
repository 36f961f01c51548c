"""Draws the bar of buttons along the top of a game, or down the left of a phone on its side."""

from collections.abc import Sequence

from floppybox.ui import text as metrics
from floppybox.ui import widgets
from floppybox.ui.commands import Command, key_label
from floppybox.ui.geometry import TAP, Box
from floppybox.ui.grid import Grid
from floppybox.ui.picture import Picture

_THICKNESS = TAP + 4
_MARK_ROW = 14
_BLANKS = {" ", "─", "═", "-"}


def draw(
    p: Picture, box: Box, title: str, note: str, tools: Sequence[Command], marks: Sequence[str] = ()
) -> Box:
    """Draw the bar, with its first button before the title, and return the room left for the game.

    The note shows only on a wide screen. The marks, such as "assisted", show in every layout.
    """
    if p.shape == "short":
        return _down_the_side(p, box, tools, marks)
    strip, rest = box.cut_top(_THICKNESS)
    room = strip.inset(8 if p.shape == "wide" else 2, 2).moved(0, 2)
    spot, room = room.cut_left(_width(p, tools[0]), 8)
    placed = [(spot, tools[0])]
    for tool in reversed(tools[1:]):
        spot, room = room.cut_right(_width(p, tool))
        placed.append((spot, tool))
    _tools(p, strip, placed)
    marked = " · ".join(marks)
    if p.shape == "wide":
        p.notice_room = room.inset(2, 0)
        end = p.text(room.x + 8, room.cy, title, 21, p.theme.accent, "bold", room=room.w)
        note = note or marked
        p.text(room.x + end + 22, room.cy + 2, note, 15, p.theme.dim, room=room.w - end - 30)
    elif marks:
        p.text(room.x, room.cy - 9, title, 15, p.theme.accent, "bold", room=room.w)
        p.text(room.x, room.cy + 10, marked, 13, p.theme.dim, room=room.w)
    elif room.w > 70:
        size = 17 if metrics.width(title, 15, "bold") < room.w else 13
        p.paragraph(room, title, size, p.theme.accent, "bold", middle=True)
    return rest


def _down_the_side(p: Picture, box: Box, tools: Sequence[Command], marks: Sequence[str]) -> Box:
    strip, rest = box.cut_left(_THICKNESS)
    foot, strip = strip.cut_bottom(len(marks) * _MARK_ROW + 4)
    step = min(TAP, (strip.h - 2) / len(tools))
    spots = [Box(strip.x + 2, strip.y + 2 + n * step, TAP, step) for n in range(len(tools))]
    _tools(p, strip, list(zip(spots, tools, strict=True)))
    for row, mark in zip(foot.rows(len(marks)), marks, strict=True):
        p.text(row.cx, row.cy, mark.split()[0], 11, p.theme.dim, align="centre", room=row.w)
    p.notice_room = rest.inset(4).cut_left(rest.w * 0.6)[0]
    return rest


def marks_in_cells(grid: Grid, marks: Sequence[str]) -> None:
    """Write the marks in the first blank stretch or border that is long enough, from the top."""
    if not marks:
        return
    text = f" {' · '.join(marks)} "
    for y, row in enumerate(grid.rows):
        free = "".join(" " if cell.letter in _BLANKS else "x" for cell in row)
        x = free.rfind(" " * len(text))
        if x >= 0:
            grid.put(x, y, text, grid.theme.dim)
            return


def _width(p: Picture, tool: Command) -> float:
    """Return a button's width. An icon stands alone, unless there is room and a key to show."""
    shows_key = p.shape == "wide" and bool(tool.key)
    if tool.icon and not shows_key:
        return TAP
    width = metrics.width(tool.label, 15, "bold") + 22
    if tool.icon:
        width += 30
    if shows_key:
        width += widgets.keycap_width(key_label(tool.key), 12) + 10
    return max(width, TAP)


def _tools(p: Picture, strip: Box, placed: Sequence[tuple[Box, Command]]) -> None:
    """Draw the buttons as a layer, since they seldom change and would take a sixth of a frame."""

    def draw(layer: Picture) -> None:
        for box, tool in placed:
            widgets.command_button(layer, box, tool, kind="quiet", size=15)

    looks = tuple((box, tool.action, tool.label, tool.icon) for box, tool in placed)
    p.layer(looks, strip, draw, hover=True)
