"""The window, its sound and its mouse, through pygame."""

import os

from floppybox.engine.errors import FloppyboxError

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "floppybox")


class NoDisplay(FloppyboxError):
    """There is nowhere to open a window."""
