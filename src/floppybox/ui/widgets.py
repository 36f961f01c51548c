"""Draws the parts that give every picture the same look."""

from collections.abc import Mapping
from typing import Literal

from floppybox.ui import text as metrics
from floppybox.ui.commands import Command, key_label
from floppybox.ui.geometry import Box
from floppybox.ui.icons import icon as icon_art
from floppybox.ui.input import Action, TypedLine
from floppybox.ui.picture import Align, Picture, TypingBox
from floppybox.ui.theme import Colour, faded, mix

Kind = Literal["plain", "primary", "quiet"]

RADIUS = 12
DIRECTION_NAMES = {
    "8": "north",
    "9": "north-east",
    "6": "east",
    "3": "south-east",
    "2": "south",
    "1": "south-west",
    "4": "west",
    "7": "north-west",
}
_BUTTONS = {"Esc": "B", "Tab": "Y", "F1": "Select", "Ctrl-U": "LB", "Ctrl-R": "RB"}
_COMPASS = {digit: 45 * turn for turn, digit in enumerate(DIRECTION_NAMES)}


def panel(p: Picture, box: Box, title: str = "") -> Box:
    """Draw a card to hold other things, and return the room inside it."""
    edge = p.theme.line if p.theme.name != "default" else p.theme.raised
    p.rect(box, p.theme.panel, RADIUS + 4, edge, 1.5)
    inner = box.inset(14, 12)
    if title:
        head, inner = inner.cut_top(22, 4)
        p.text(head.x, head.cy, title.upper(), 13, p.theme.dim, "bold", room=head.w)
    return inner


def keycap_width(key: str, size: float = 13) -> float:
    """Return how wide `keycap` draws a key's name."""
    return max(metrics.width(key, size, "mono") + size * 0.9, size * 1.7)


def shown_key(p: Picture, key: str) -> str:
    """Return a key's printed name, or with a controller that of its button, if it has one."""
    return _BUTTONS.get(key, "") if p.by_controller else key


def keycap(p: Picture, x: float, y: float, key: str, size: float = 13, ink: Colour = "") -> float:
    """Draw a key's name in a little cap that starts at x and is centred on y. Return its width."""
    shown = shown_key(p, key)
    return cap(p, x, y, shown, size, ink) if shown else 0


def cap(p: Picture, x: float, y: float, name: str, size: float = 13, ink: Colour = "") -> float:
    """Draw any name in a little cap, as `keycap` does."""
    box = Box(x, y - size * 0.85, keycap_width(name, size), size * 1.7)
    p.rect(box, "", size * 0.4, faded(ink or p.theme.dim, 0.6), 1.2)
    p.text(box.cx, y, name, size, ink or p.theme.dim, "mono", "centre")
    return box.w


def plate(p: Picture, box: Box, kind: Kind, lit: bool, focused: bool = False) -> Colour:
    """Draw a button's face, and return the colour for what goes on it."""
    theme = p.theme
    fill = theme.accent if kind == "primary" else theme.raised
    edge = theme.line if theme.name != "default" and kind != "primary" else ""
    if lit:
        fill, edge = mix(fill, theme.text, 0.14), edge and theme.accent
    if lit or kind != "quiet":
        p.rect(box, fill, RADIUS, edge, 1.5)
    if focused:
        p.rect(box.inset(-4), "", RADIUS + 4, theme.text if kind == "primary" else theme.accent, 2)
    return theme.on_accent if kind == "primary" else theme.text


def button(
    p: Picture,
    box: Box,
    label: str,
    action: Action,
    *,
    kind: Kind = "plain",
    icon: str = "",
    key: str = "",
    focused: bool = False,
    size: float = 17,
) -> None:
    """Draw a button with as much of its icon, label and key as fits. Phones show no keys."""
    ink = plate(p, box, kind, p.hot(box, action, label), focused)
    room, words = box.w - 16, metrics.width(label, size, "bold")
    lead = 30 if icon else 0
    if icon and lead + words * 0.85 > room:
        p.art(icon_art(icon, ink), Box.around(box.cx, box.cy, 24))
        return
    key = shown_key(p, key)
    tail = keycap_width(key, 12) + 10 if key and p.shape == "wide" else 0
    tail = tail if lead + words + tail <= room else 0
    x = box.cx - min(lead + words + tail, room) / 2
    if icon:
        p.art(icon_art(icon, ink), Box(x, box.cy - 11, 22, 22))
    x += lead + p.text(x + lead, box.cy, label, size, ink, "bold", room=room - lead)
    if tail:
        cap(p, x + 10, box.cy, key, 12, ink if kind == "primary" else "")


def command_button(
    p: Picture, box: Box, command: Command, *, kind: Kind = "plain", size: float = 17
) -> None:
    """Draw the button for a command."""
    key = key_label(command.key)
    button(p, box, command.label, command.action, kind=kind, icon=command.icon, key=key, size=size)


def stat(
    p: Picture, box: Box, label: str, value: str, colour: Colour = "", align: Align = "left"
) -> None:
    """Draw a figure under its small label. It suits a box 40 to 64 high."""
    x = {"left": box.x, "centre": box.cx, "right": box.right}[align]
    small, large = min(box.h * 0.28, 13), min(box.h * 0.52, 30)
    p.text(x, box.y + box.h * 0.18, label.upper(), small, p.theme.dim, "bold", align, box.w)
    p.text(x, box.y + box.h * 0.66, value, large, colour, "bold", align, box.w)


def direction_pad(
    p: Picture,
    box: Box,
    action: str,
    keys: Mapping[str, str] | None = None,
    colours: Mapping[str, Colour] | None = None,
    middle: str = "dot",
) -> None:
    """Draw nine buttons that send `Action(action, digit)`. `middle` is an icon, or empty."""
    for digit, tile in zip("789456123", box.tiles(3, 3), strict=True):
        if digit == "5" and not middle:
            continue
        lit = p.hot(tile, Action(action, digit), DIRECTION_NAMES.get(digit, "stand"))
        face = tile.inset(2.5)
        ink = plate(p, face, "plain", lit)
        ink = (colours or {}).get(digit, ink)
        art = icon_art(middle, ink) if digit == "5" else icon_art("arrow", ink, _COMPASS[digit])
        side = min(face.w, face.h) * 0.5
        if keys and not p.by_controller:
            p.art(art, Box.around(face.cx + side * 0.14, face.cy + side * 0.12, side))
            p.text(face.x + 7, face.y + 11, keys[digit], 12, p.theme.dim, "mono")
        else:
            p.art(art, Box.around(face.cx, face.cy, side))


def field(
    p: Picture,
    box: Box,
    line: TypedLine,
    label: str,
    *,
    focused: bool = True,
    placeholder: str = "",
    size: float = 19,
) -> None:
    """Draw a line being typed. The shell sends keys to the line that `Scene.editing` names."""
    theme, inner = p.theme, box.inset(14, 2)
    well = theme.back if theme.name == "default" else theme.panel
    p.rect(box, well, RADIUS, theme.accent if focused else theme.line, 2 if focused else 1.5)
    cursor = metrics.width(line.text[: line.cursor], size)
    x = inner.x
    if focused:  # a long line slides, to keep the cursor in sight
        x -= max(cursor - inner.w + 4, 0)
    with p.clipped(inner.inset(-3, 0)):
        ink = theme.text if line.text else theme.dim
        if focused and line.selected:
            p.rect(Box(x - 2, box.cy - size * 0.7, cursor + 4, size * 1.4), theme.accent, 3)
            ink = theme.on_accent
        p.text(x if line.text else x + 5, box.cy, line.text or placeholder, size, ink)
        if focused and not line.selected:
            p.rect(Box(x + cursor, box.cy - size * 0.65, 2, size * 1.3), theme.accent)
    if focused:
        p.field = TypingBox(box, line, label, size)
