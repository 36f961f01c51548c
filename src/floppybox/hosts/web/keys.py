"""Gives a browser's keyboard events the names that `ui.input` lists."""

import re
from typing import NamedTuple

from floppybox.ui.keyboard import REDO, UNDO, command_of, shortcut

_NAMED = {
    " ": "space",
    **{f"Arrow{way.title()}": way for way in ("up", "down", "left", "right")},
    **{name: name.lower() for name in ("Enter", "Escape", "Tab", "Backspace", "Delete")},
    **{name: name.lower() for name in ("Home", "End", "PageUp", "PageDown")},
    **{f"F{number}": f"f{number}" for number in (1, 2, 4, 8, 9)},  # the browser has the others
}
_PUNCTUATION = {"Comma": ",", "Period": "."}
_WAY_OUT = "shift+tab"  # it moves the focus out of the page, for those who have no mouse


class Stroke(NamedTuple):
    """The fields of a `KeyboardEvent` that matter."""

    key: str
    code: str
    shift: bool = False
    ctrl: bool = False
    alt: bool = False
    meta: bool = False
    alt_graph: bool = False


def _command(stroke: Stroke) -> str:
    named = re.fullmatch(r"(?:Key|Digit)(.)", stroke.code)
    place = named[1].lower() if named else _PUNCTUATION.get(stroke.code, "")
    return command_of(stroke.key, place, stroke.shift)


def _shortcut(stroke: Stroke, can_redo: bool) -> str | None:
    """Name undo, redo or Ctrl-Break. Ctrl-R reloads unless there is something to redo."""
    if stroke.key == "Cancel":
        return "ctrl+break"
    letter = _command(stroke).lower()
    name = shortcut(letter, stroke.shift, stroke.meta)
    return name if name in (UNDO, REDO) and (can_redo or letter != "r") else None


def name_of(stroke: Stroke, *, typing: bool = False, can_redo: bool = False) -> str | None:
    """Return a key's name, or None for a key that is left to the browser."""
    # One key of an Arabic keyboard types two letters.
    character = (len(stroke.key) == 1 and stroke.key != " ") or not stroke.key.isascii()
    if stroke.alt or stroke.alt_graph:
        # AltGr is Ctrl and Alt on Windows, and Option is plain Alt on a Mac.
        composed = stroke.alt_graph or not (stroke.key.isascii() and stroke.key.isalnum())
        return stroke.key if character and composed and not stroke.meta else None
    if stroke.ctrl or stroke.meta:
        return _shortcut(stroke, can_redo)
    if re.fullmatch(r"Numpad[0-9]", stroke.code):
        return f"kp{stroke.code[-1]}"
    if character:
        return stroke.key if typing else _command(stroke)
    name = _NAMED.get(stroke.key)
    if name and stroke.shift and name != "space":
        name = f"shift+{name}"
    return None if name == _WAY_OUT else name
