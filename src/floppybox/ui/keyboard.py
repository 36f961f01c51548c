"""Works out what a key commands on any layout, for the hosts that are told where a key lies.

A key's `place` is the letter, digit, comma or full stop that an American keyboard has there. For
any other key it is empty.
"""

UNDO, REDO = "ctrl+u", "ctrl+r"

_WITH_SHIFT = {",": "<", ".": ">"}


def command_of(typed: str, place: str, shift: bool = False) -> str:
    """Return the key's American meaning if it types nothing that a command could use.

    So a Russian layout plays by place. Punctuation on a letter's place stays as it is, since AZERTY
    and Dvorak have that letter elsewhere.
    """
    if place.isdigit():
        return typed if shift or (typed.isascii() and typed.isdigit()) else place
    if place and not typed.isascii():
        return _WITH_SHIFT.get(place, place.upper()) if shift else place
    return typed


def shortcut(letter: str, shift: bool, cmd: bool) -> str | None:
    """Name a letter pressed with Ctrl or a Mac's Cmd. Most with Cmd are left to the system."""
    if letter == "z":
        return REDO if shift else UNDO
    if shift or (cmd and letter != "v"):
        return None
    return REDO if letter == "y" else f"ctrl+{letter}"
