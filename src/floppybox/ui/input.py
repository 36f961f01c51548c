"""Defines keys, actions, the regions that can be clicked, and a line being typed.

A key's name is the character that it types (`a`, `A`, `5`, `?`), or one of `space enter escape
tab backspace delete up down left right home end pageup pagedown`, `f1` to `f12`, and `kp0` to
`kp9` for the number pad. `ctrl+` may come before any name, and `shift+` before one that is not a
character. `click` and `right-click` are presses on no region.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple

from floppybox.ui.geometry import Box
from floppybox.ui.text import letters

ANY_KEY = "any"  # in a table of keys: whatever the table does not name
PRESETS = {"standard": "Standard", "laptop": "Laptop", "vi": "vi"}

# What the digit row of a French or Belgian keyboard types without Shift.
_AZERTY = dict(zip("&é\"'(-è_çà§!", "123456789068", strict=True))
_PAD_NAMES = ("end", "down", "pagedown", "left", "right", "home", "up", "pageup")
_PAD = dict(zip(_PAD_NAMES, "12346789", strict=True))
_PAD_KEYS = {f"kp{digit}": name for name, digit in _PAD.items()}
# In the order of the digits 1 to 9. These letters lie in the same places on QWERTY and AZERTY.
_LETTERS = {"standard": " jnh  yku", "laptop": "cvbdfgert", "vi": "bjnh.lyku"}


class Action(NamedTuple):
    """What the player asks for, whichever key or click it came from."""

    name: str
    value: Any = None


Keys = Mapping[str, Action]


def shell(name: str) -> Action:
    """Return one of the shell's own actions, such as `back` or `hint`. `kit.commands` has them."""
    return Action("shell", name)


def look_up(keys: Keys, key: str) -> Action | None:
    """Find what a key means in a table. Case matters only where the table tells the cases apart."""
    bare = key.removeprefix("shift+")
    digit = bare[2:] if bare.startswith("kp") else _AZERTY.get(bare, bare)
    names = (key, key.lower(), bare, digit, _PAD_KEYS.get(bare, bare), ANY_KEY)
    return next((keys[name] for name in names if name in keys), None)


@cache
def direction_keys(preset: str) -> dict[str, str]:
    """Map each key that points somewhere to that direction's digit on a number pad.

    `vi` takes B and L for directions, and `laptop` (E R T, D F G, C V B) takes T and B.
    """
    letters = {key: str(n) for n, key in enumerate(_LETTERS[preset], 1) if key != " "}
    return {digit: digit for digit in "123456789"} | _PAD | letters


def direction_labels(preset: str) -> dict[str, str]:
    """Return the key to print for each direction."""
    names = "123456789" if preset == "standard" else _LETTERS[preset].upper()
    return dict(zip("123456789", names, strict=True))


class Hot(NamedTuple):
    """A region that can be clicked or tapped."""

    box: Box
    action: Action
    label: str = ""  # what a screen reader or a test calls it
    cells: tuple[int, int] | None = None  # columns and rows; the value becomes (column, row)
    drag: bool = False  # acts again in each cell that the held pointer enters
    other: Action | None = None  # for the right button

    def action_at(self, x: float, y: float, right: bool = False) -> Action | None:
        action = self.other if right else self.action
        if action is None or self.cells is None:
            return action
        box, (across, down) = self.box, self.cells
        return Action(
            action.name, (int((x - box.x) * across / box.w), int((y - box.y) * down / box.h))
        )


def hot_at(hots: Sequence[Hot], x: float, y: float) -> Hot | None:
    """Return the topmost region at a point."""
    return next((hot for hot in reversed(hots) if hot.box.holds(x, y)), None)


class TypedLine:
    """A line of text being typed."""

    def __init__(self, text: str = "", limit: int = 60, *, selected: bool = False) -> None:
        self.limit = limit
        self.set(text)
        self.selected = selected and bool(text)  # a suggestion: typing replaces it

    def set(self, text: str) -> None:
        self.text, self.cursor, self.selected = "", 0, False
        self._joiner = ""  # typed last: it enters the text only with what it joins
        self.insert(text)

    def insert(self, text: str) -> None:
        """Type text at the cursor, as far as the limit allows. Control characters are dropped."""
        if self.selected:
            self.set("")
        before, after = self.text[: self.cursor], self.text[self.cursor :]
        typed = letters(before + self._joiner + text)
        kept = [each for each in typed if len(each) > 1 or each.isprintable() or each.isspace()]
        last_was_dropped = bool(kept) and kept[-1] != typed[-1]
        self._joiner = typed[-1] if last_was_dropped else ""
        ends_that_fit = [
            end for end in accumulate(map(len, kept)) if end + len(after) <= self.limit
        ]
        self.cursor = max([len(before), *ends_that_fit])
        joined = "".join(" " if each.isspace() else each for each in kept)
        self.text = joined[: self.cursor] + after

    def take(self) -> str:
        """Return the text, and leave the line empty."""
        text = self.text
        self.set("")
        return text

    def key(self, key: str) -> bool:
        """Edit the line by one key, and return False if the key is not one for editing."""
        key = " " if key == "space" else key.removeprefix("kp")
        at, edges = self.cursor, [0, *accumulate(map(len, letters(self.text)))]
        left = max((edge for edge in edges if edge < at), default=0)
        right = min((edge for edge in edges if edge > at), default=at)
        places = {"left": left, "right": right, "home": 0, "end": len(self.text)}
        if len(key) == 1:
            self.insert(key)
            return True
        self._joiner = ""
        if key in places:
            self.cursor, self.selected = places[key], False
        elif key in ("backspace", "delete") and self.selected:
            self.set("")
        elif key == "backspace":
            self.text, self.cursor = self.text[:left] + self.text[at:], left
        elif key == "delete":
            self.text = self.text[:at] + self.text[right:]
        else:
            return False
        return True
