"""pygame's keys by the names of `ui.input`."""

import pygame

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


def key_name(key: int, mod: int, typed: str) -> str | None:
    """None for a modifier by itself, and for the desktop's own shortcuts."""
    named = _NAMED.get(key)
    if mod & pygame.KMOD_LALT and not mod & pygame.KMOD_CTRL and (named or typed.isascii()):
        return None
    alt_gr = mod & (pygame.KMOD_RALT | pygame.KMOD_MODE)
    if mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not alt_gr:
        if key == pygame.K_BACKSLASH:
            return "ctrl+break"
        return f"ctrl+{named or pygame.key.name(key)}" if named or 32 < key < 127 else None
    if named:
        return f"shift+{named}" if mod & pygame.KMOD_SHIFT else named
    if typed == " ":
        return "space"
    return typed if len(typed) == 1 and typed.isprintable() else None


def types_text(name: str | None) -> bool:
    """Whether the system follows this key with the text that it types."""
    return name is None or len(name) == 1 or name == "space" or name.startswith("kp")
