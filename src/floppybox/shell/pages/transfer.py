"""Files that the player brings in or takes away."""

import os
from collections.abc import Callable
from pathlib import Path

from floppybox.engine.files import check_size, read_bytes, write_atomically
from floppybox.shell.pages import dialogs
from floppybox.shell.state import Shell
from floppybox.store.saves import safe_name
from floppybox.ui.input import Line

_PATH_LIMIT = 1000


def _path(typed: str) -> Path:
    """A path that was copied or dragged often comes in quotes."""
    return Path(os.path.expanduser(typed.strip("\"'")))  # noqa: PTH111 (Path's can raise)


def export(shell: Shell, name: str, data: bytes) -> None:
    def write(path: Path) -> None:
        write_atomically(path, data)
        shell.notify(f"Written to {path.absolute()}")

    def chosen(typed: str) -> None:
        path = _path(typed)
        path = path / safe_name(name) if os.path.isdir(path) else path  # noqa: PTH112 (as above)
        if os.path.exists(path):  # noqa: PTH110 (as above)
            text = f"There is a file {path} already."
            dialogs.confirm(shell, "Replace it?", text, "Replace", lambda: write(path))
        else:
            write(path)

    if shell.host.export:
        shell.host.export(safe_name(name), data)
    else:
        line = Line(safe_name(name), _PATH_LIMIT, selected=True)
        dialogs.ask_text(shell, "Write a file", "Path", line, "Write", chosen)


def pick(shell: Shell, title: str, limit: int, opened: Callable[[str, bytes], object]) -> None:
    def picked(name: str, data: bytes) -> None:
        check_size(len(data), name, limit)
        opened(name, data)

    def chosen(typed: str) -> None:
        opened(str(_path(typed)), read_bytes(_path(typed), limit))

    if shell.host.pick:
        shell.picking = shell.top, picked
        shell.host.pick()
    else:
        dialogs.ask_text(shell, title, "Path", Line("", _PATH_LIMIT), "Open", chosen)
