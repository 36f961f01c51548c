"""Finds out what the terminal can do, from the environment and from terminfo."""

import codecs
import locale
import os
import sys
from functools import cache
from typing import NamedTuple

TRUE_COLOUR = 1 << 24

# A far machine often has no description of a new terminal, but all of these follow ANSI.
_FAMILIES = (
    *("xterm", "screen", "tmux", "rxvt", "linux", "vte", "gnome", "konsole", "putty", "st-"),
    *("alacritty", "foot", "kitty", "wezterm", "ghostty", "contour", "rio", "mintty"),
)
_COERCED = ("C.UTF-8", "C.utf8")  # what Python puts in LC_CTYPE when it finds the C locale


class _Description(NamedTuple):
    motion: bytes
    colours: int


def is_tty() -> bool:
    """Return whether both the input and the output are a terminal."""
    return os.isatty(0) and os.isatty(1)


def _name() -> str:
    return os.environ.get("TERM", "").lower()


@cache
def _description() -> _Description | None:
    """Read the terminal's description from terminfo, which a process can load only once."""
    try:
        import curses
    except ImportError:
        return None
    try:
        curses.setupterm(os.environ.get("TERM") or "unknown", 1)
    except curses.error:
        return None
    return _Description(curses.tigetstr("cup") or b"", curses.tigetnum("colors"))


def _motion() -> bytes:
    """Return how the sequence that places the cursor begins, or nothing if it is not known."""
    description = _description()
    if description:
        return description.motion
    return b"\x1b[" if _name().startswith(_FAMILIES) or sys.platform == "win32" else b""


def is_known() -> bool:
    """Return whether terminfo says how to move this terminal's cursor."""
    return bool(_motion())


def speaks_ansi() -> bool:
    """Return whether this terminal moves its cursor by ANSI escape codes."""
    return _motion().startswith(b"\x1b[")


def colours() -> int:
    """Return how many colours to use: 0, 16, 256 or `TRUE_COLOUR`."""
    if os.environ.get("NO_COLOR"):
        return 0
    if os.environ.get("COLORTERM", "").lower() in ("truecolor", "24bit") or sys.platform == "win32":
        return TRUE_COLOUR
    description = _description()
    if description:
        count = description.colours
    else:
        count = 256 if _name().startswith(_FAMILIES) else 16
    if count > 256:
        return TRUE_COLOUR
    if count == 256:
        return 256
    return 16 if count >= 8 else 0


def encoding() -> str:
    """Return the encoding that the player's locale names, or UTF-8 if there is no locale."""
    if sys.platform == "win32":
        return "utf-8"
    everything, letters, language = map(os.environ.get, ("LC_ALL", "LC_CTYPE", "LANG"))
    name = everything or (None if letters in _COERCED else letters) or language or "C.UTF-8"
    if name in ("C", "POSIX"):
        return "ascii"
    try:
        return codecs.lookup(name.partition("@")[0].rpartition(".")[2]).name
    except LookupError:
        return codecs.lookup(locale.getencoding()).name
