"""From a browser's keyboard event to a key's name in `ui.input`."""

import re
from typing import NamedTuple

_NAMED = {
    " ": "space",
    **{f"Arrow{way.title()}": way for way in ("up", "down", "left", "right")},
    **{name: name.lower() for name in ("Enter", "Escape", "Tab", "Backspace", "Delete")},
    **{name: name.lower() for name in ("Home", "End", "PageUp", "PageDown")},
    **{f"F{number}": f"f{number}" for number in (1, 2, 4, 8, 9)},  # the browser has the others
}
_WAY_OUT = "shift+tab"  # of the page, for those who get about by keyboard
_UNDO, REDO = "ctrl+u", "ctrl+r"


class Stroke(NamedTuple):
    """The fields of a `KeyboardEvent` that matter."""

    key: str
    code: str
    shift: bool = False
    ctrl: bool = False
    alt: bool = False
    meta: bool = False
    alt_graph: bool = False


def _letter(stroke: Stroke) -> str:
    """On a keyboard of another alphabet, the Latin letter in that place."""
    foreign = stroke.key.isalpha() and not stroke.key.isascii()
    return stroke.code[-1].lower() if foreign and stroke.code.startswith("Key") else stroke.key


def _shortcut(stroke: Stroke, can_redo: bool) -> str | None:
    """Ctrl-R reloads the page unless there is something to redo."""
    letter = _letter(stroke).lower()
    if letter == "z":
        return REDO if stroke.shift else _UNDO
    if stroke.meta or stroke.shift:
        return None
    if stroke.key == "Cancel":
        return "ctrl+break"
    return {"u": _UNDO, "y": REDO, "r": REDO if can_redo else None}.get(letter)


def name_of(stroke: Stroke, *, typing: bool = False, can_redo: bool = False) -> str | None:
    """None for a key that is left to the browser."""
    character = len(stroke.key) == 1 and stroke.key != " "
    if stroke.alt or stroke.alt_graph:
        # AltGr is Ctrl and Alt on Windows, and Option is plain Alt on a Mac.
        composed = stroke.alt_graph or not (stroke.key.isascii() and stroke.key.isalnum())
        return stroke.key if character and composed and not stroke.meta else None
    if stroke.ctrl or stroke.meta:
        return _shortcut(stroke, can_redo)
    if re.fullmatch(r"Numpad[0-9]", stroke.code):
        return f"kp{stroke.code[-1]}"
    if character:
        return stroke.key if typing else _letter(stroke)
    name = _NAMED.get(stroke.key)
    if name and stroke.shift and name != "space":
        name = f"shift+{name}"
    return None if name == _WAY_OUT else name
