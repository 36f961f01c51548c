"""Gives pygame's keys the names that `ui.input` lists."""

import sys
from string import ascii_lowercase, digits

import pygame

from floppybox.ui.keyboard import command_of, shortcut

_NAMED = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "escape",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_PAUSE: "break",
    pygame.K_SCROLLLOCK: "break",  # what Windows sends for Ctrl-Break
    pygame.K_CLEAR: "kp5",
    **{getattr(pygame, f"K_KP_{digit}"): f"kp{digit}" for digit in range(10)},
    **{getattr(pygame, f"K_F{number}"): f"f{number}" for number in range(1, 13)},
}
_PLACES = {getattr(pygame, f"KSCAN_{name.upper()}"): name for name in ascii_lowercase + digits}
_PLACES |= {pygame.KSCAN_COMMA: ",", pygame.KSCAN_PERIOD: "."}


def key_name(event: pygame.Event, typing: bool = False) -> str | None:
    """Return a key's name, or None for a lone modifier or one of the desktop's shortcuts."""
    key, mod = event.key, event.mod
    named = _NAMED.get(key)
    typed: str = event.unicode
    shift, cmd = bool(mod & pygame.KMOD_SHIFT), bool(mod & pygame.KMOD_GUI)
    if mod & pygame.KMOD_LALT and not mod & pygame.KMOD_CTRL and (named or typed.isascii()):
        return None
    alt_gr = mod & (pygame.KMOD_RALT | pygame.KMOD_MODE)
    place = "" if alt_gr else _PLACES.get(event.scancode, "")
    if (mod & pygame.KMOD_CTRL or cmd) and not alt_gr:
        if key == pygame.K_BACKSLASH:
            return "ctrl+break"
        if named:
            return f"ctrl+{named}"
        letter = command_of(chr(key), place) if ord(" ") < key <= sys.maxunicode else place
        return shortcut(letter, shift, cmd) if letter else None
    if named:
        return f"shift+{named}" if shift else named
    if typed == " ":
        return "space"
    typed = typed if typing else command_of(typed, place, shift)
    return typed if len(typed) == 1 and typed.isprintable() else None


def types_text(name: str | None) -> bool:
    """Return whether the system follows this key with an event for the text that it types."""
    return name is None or len(name) == 1 or name == "space" or name.startswith("kp")
