"""Turns Textual's names for keys into those that `ui.input` lists."""

import unicodedata

from textual.events import Key

REDRAW, SUSPEND = "ctrl+l", "ctrl+z"

_NAMED = {
    *("space", "enter", "escape", "tab", "backspace", "delete"),
    *("up", "down", "left", "right", "home", "end", "pageup", "pagedown"),
    *(f"f{number}" for number in range(1, 13)),
}
_OTHER_NAMES = {
    "ctrl+backslash": "ctrl+break",
    "ctrl+pause": "ctrl+break",
    "ctrl+j": "enter",
    "kp_begin": "kp5",
    "shift+kp_begin": "kp5",
    "\ue053": "kp5",  # the kitty protocol's number for it, which Textual takes for a letter
    "shift+space": "space",
    "shift+enter": "enter",
    "shift+backspace": "backspace",
}


def name_of(event: Key) -> str | None:
    """Return a key's name, or None for one that means nothing here, such as any with Alt."""
    if event.key in _OTHER_NAMES:
        return _OTHER_NAMES[event.key]
    *held, key = event.key.split("+")
    if not set(held) <= {"ctrl", "shift"}:
        return None
    if key in _NAMED:
        return event.key
    if "ctrl" in held:
        return f"ctrl+{key.lower()}" if len(key) == 1 and key.isalnum() else None
    letter = event.character or (key.upper() if held else key)
    if len(letter) != 1:
        return None
    joins = unicodedata.category(letter) == "Cf"  # the parts of an emoji come one by one
    return letter if letter.isprintable() or joins else None
