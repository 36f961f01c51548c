"""Chooses the host that suits this machine, and imports only that one."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from floppybox.engine.checks import one_of
from floppybox.hosts.terminal import abilities
from floppybox.shell.app import App
from floppybox.shell.host import Host
from floppybox.store.folder import FolderStorage

UIS = ("window", "terminal", "lines")


def run(
    ui: str | None,
    open_app: Callable[[Host], App],
    *,
    trm: Path | None = None,
    nearby_trm: str = "",
) -> None:
    """Play until the player quits. `open_app` is called once, before the screen is touched."""
    if ui is not None:
        one_of(ui, "the ui", UIS)
    description = None
    if ui in (None, "terminal"):
        description = trm or _local_trm(nearby_trm)
    if description:
        from floppybox.hosts.trm import host as trm_host

        trm_host.run(open_app, description)
    elif ui == "window":
        _window(open_app)
    elif ui is None and _may_have_display():
        from floppybox.hosts.window import NoDisplay

        try:
            _window(open_app)
        except NoDisplay:
            _without_window(ui, open_app)
    else:
        _without_window(ui, open_app)


def _without_window(ui: str | None, open_app: Callable[[Host], App]) -> None:
    if ui == "terminal" or (ui is None and abilities.is_tty() and abilities.speaks_ansi()):
        from floppybox.hosts.terminal import host as terminal_host

        terminal_host.run(open_app)
    else:
        from floppybox.hosts.lines import host as lines_host

        lines_host.run(open_app)


def _local_trm(name: str) -> Path | None:
    """Find the current folder's description of a terminal that the system cannot describe."""
    if not name or not abilities.is_tty():
        return None
    found = FolderStorage(Path()).nearby(name)
    return Path(found) if found and not abilities.is_known() else None


def _may_have_display() -> bool:
    """Return False where there is plainly no display, which saves loading pygame."""
    if any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"))):
        return True
    over_ssh = "SSH_CONNECTION" in os.environ or "SSH_TTY" in os.environ
    return sys.platform in ("win32", "darwin") and not over_ssh


def _window(open_app: Callable[[Host], App]) -> None:
    from floppybox.hosts.window import host as window_host

    window_host.run(open_app)
