"""The strip of buttons beside a game: along the top, or down the left of a phone on its side."""

from collections.abc import Sequence
from typing import NamedTuple

from floppybox.ui import text as metrics
from floppybox.ui import widgets
from floppybox.ui.geometry import TAP, Box
from floppybox.ui.grid import Grid
from floppybox.ui.input import Action
from floppybox.ui.picture import Picture

_THICKNESS = TAP + 4
_MARK_ROW = 14
_BLANKS = {" ", "─", "═", "-"}


class Tool(NamedTuple):
    label: str
    action: Action
    icon: str = ""
    key: str = ""
    wordy: bool = True  # shows its label beside its icon, where there is room


def draw(
    p: Picture, box: Box, title: str, note: str, tools: Sequence[Tool], marks: Sequence[str] = ()
) -> Box:
    """The first tool stands before the title. Returns the room that is left for the game.

    The note is for a wide screen alone. The marks, such as "assisted", show in every layout.
    """
    if p.shape == "short":
        strip, rest = box.cut_left(_THICKNESS)
        foot, strip = strip.cut_bottom(len(marks) * _MARK_ROW + 4)
        step = min(TAP, (strip.h - 2) / len(tools))
        spots = [Box(strip.x + 2, strip.y + 2 + n * step, TAP, step) for n in range(len(tools))]
        _tools(p, strip, tuple(zip(spots, tools, strict=True)))
        for row, mark in zip(foot.rows(len(marks) or 1), marks, strict=False):
            p.text(row.cx, row.cy, mark.split()[0], 11, p.theme.dim, align="centre", room=row.w)
        p.notice_room = rest.inset(4).cut_left(rest.w * 0.6)[0]
        return rest
    strip, rest = box.cut_top(_THICKNESS)
    room = strip.inset(8 if p.shape == "wide" else 2, 2).moved(0, 2)
    spot, room = room.cut_left(_width(p, tools[0]), 8)
    placed = [(spot, tools[0])]
    for tool in reversed(tools[1:]):
        spot, room = room.cut_right(_width(p, tool))
        placed.append((spot, tool))
    _tools(p, strip, tuple(placed))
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


def marks_in_cells(grid: Grid, marks: Sequence[str]) -> None:
    """In the first blank stretch or border that is long enough, from the top right."""
    text = f" {' · '.join(marks)} "
    for y, row in enumerate(grid.rows if marks else ()):
        free = "".join(" " if cell.letter in _BLANKS else "x" for cell in row)
        if (x := free.rfind(" " * len(text))) >= 0:
            grid.put(x, y, text, grid.theme.dim)
            return


def _width(p: Picture, tool: Tool) -> float:
    if tool.icon and not (p.shape == "wide" and tool.wordy):
        return TAP
    key = widgets.keycap_width(tool.key, 12) + 10 if tool.key and p.shape == "wide" else 0
    return max(metrics.width(tool.label, 15, "bold") + 30 * bool(tool.icon) + key + 22, TAP)


def _tools(p: Picture, strip: Box, placed: tuple[tuple[Box, Tool], ...]) -> None:
    """They seldom change, and would otherwise take a sixth of each frame."""

    def draw(layer: Picture) -> None:
        for box, (label, action, icon, key, _) in placed:
            widgets.button(layer, box, label, action, kind="quiet", icon=icon, key=key, size=15)

    p.layer(placed, strip, draw, hover=True)
