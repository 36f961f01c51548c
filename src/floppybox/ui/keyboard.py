"""What a key commands on any layout, for the hosts that are told where a key lies.

A key's `place` is the letter or digit that an American keyboard has there, or else empty.
"""

UNDO, REDO = "ctrl+u", "ctrl+r"


def command_of(typed: str, place: str, shift: bool = False) -> str:
    """A key stands for its place where the layout has put no Latin letter or digit there.

    Punctuation on a letter's place stays, since AZERTY and Dvorak have that letter elsewhere.
    """
    if place.isdigit():
        return typed if shift or (typed.isascii() and typed.isdigit()) else place
    if place and not typed.isascii():
        return place.upper() if shift else place
    return typed


def shortcut(letter: str, shift: bool, cmd: bool) -> str | None:
    """The name for a letter with Ctrl, or with a Mac's Cmd, which leaves most to the system."""
    if letter == "z":
        return REDO if shift else UNDO
    if shift or (cmd and letter != "v"):
        return None
    return REDO if letter == "y" else f"ctrl+{letter}"
