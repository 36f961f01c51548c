"""The strip of buttons beside a game: along the top, or down the left of a phone on its side."""

from collections.abc import Sequence
from typing import NamedTuple

from floppybox.ui import text as metrics
from floppybox.ui import widgets
from floppybox.ui.geometry import TAP, Box
from floppybox.ui.input import Action
from floppybox.ui.picture import Picture

_THICKNESS = TAP + 4


class Tool(NamedTuple):
    label: str
    action: Action
    icon: str = ""
    key: str = ""
    wordy: bool = True  # shows its label beside its icon, where there is room


def draw(p: Picture, box: Box, title: str, note: str, tools: Sequence[Tool]) -> Box:
    """The first tool stands before the title. Returns the room that is left for the game."""
    if p.shape == "short":
        strip, rest = box.cut_left(_THICKNESS)
        for number, tool in enumerate(tools):
            _tool(p, Box(strip.x + 2, strip.y + 2 + number * TAP, TAP, TAP), tool)
        p.notice_room = rest.inset(4).cut_right(rest.w / 2)[0]
        return rest
    strip, rest = box.cut_top(_THICKNESS)
    room = strip.inset(8 if p.shape == "wide" else 2, 2).moved(0, 2)
    spot, room = room.cut_left(_width(p, tools[0]), 8)
    _tool(p, spot, tools[0])
    for tool in reversed(tools[1:]):
        spot, room = room.cut_right(_width(p, tool))
        _tool(p, spot, tool)
    if p.shape == "wide":
        p.notice_room = room.inset(2, 0)
        end = p.text(room.x + 8, room.cy, title, 21, p.theme.accent, "bold", room=room.w)
        p.text(room.x + end + 22, room.cy + 2, note, 15, p.theme.dim, room=room.w - end - 30)
    elif room.w > 70:
        size = 17 if metrics.width(title, 15, "bold") < room.w else 13
        p.paragraph(room, title, size, p.theme.accent, "bold", middle=True)
    return rest


def _width(p: Picture, tool: Tool) -> float:
    if tool.icon and not (p.shape == "wide" and tool.wordy):
        return TAP
    key = widgets.keycap_width(tool.key, 12) + 10 if tool.key and p.shape == "wide" else 0
    return max(metrics.width(tool.label, 15, "bold") + 30 * bool(tool.icon) + key + 22, TAP)


def _tool(p: Picture, box: Box, tool: Tool) -> None:
    label, action, icon, key, _ = tool
    widgets.button(p, box, label, action, kind="quiet", icon=icon, key=key, size=15)
