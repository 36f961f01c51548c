"""Handles the files that a player brings in or takes away."""

import os
from collections.abc import Callable
from pathlib import Path

from floppybox.engine.errors import BadFile
from floppybox.engine.files import check_size, read_bytes, write_atomically
from floppybox.shell import dialogs
from floppybox.shell.state import Shell
from floppybox.store.names import is_device, portable, safe_name
from floppybox.ui.blocks import Button, Paragraph, Row
from floppybox.ui.input import TypedLine
from floppybox.ui.page import Page

_PATH_LIMIT = 1000


def _path(typed: str) -> Path:
    """Read a typed path. One that was copied or dragged often comes in quotes."""
    return Path(os.path.expanduser(typed.strip("\"'")))  # noqa: PTH111 (Path's can raise)


def _safe(path: str) -> str:
    folder, _, name = path.partition("/")
    return f"{folder}/{safe_name(name)}"


class Picking(Page):
    """The page that stands while the host's file picker is open, and takes its file."""

    def __init__(self, shell: Shell, title: str, take: Callable[[str, bytes], object]) -> None:
        self.take = take
        again = Button("Choose a file", shell.host.pick or shell.close, primary=True)
        drop = Paragraph("Choose a file, or drop one here.")
        super().__init__(title, [drop, Row(again, Button("Cancel", shell.close))])


class PlayersFiles:
    """The player's own files, as `kit.services.Files` describes them."""

    def __init__(self, shell: Shell) -> None:
        self._shell, self._storage = shell, shell.store.storage

    def names(self, folder: str) -> list[str]:
        return sorted(self._storage.names(folder), key=str.casefold)

    def read(self, path: str, limit: int) -> bytes:
        for spelling in (_safe(path), path):  # as it was written, or as `names` lists it
            data = self._storage.read(spelling, limit)
            if data is not None:
                return data
        raise BadFile(f"{self._storage.where(path)}: there is no such file")

    def write(self, path: str, data: bytes) -> str:
        folder, _, name = path.partition("/")
        if is_device(name) and name not in self._storage.names(folder):
            raise BadFile(f"{name}: Windows keeps this name for itself. Choose another.")
        self._storage.write(_safe(path), data)
        return self._storage.where(_safe(path))

    def remove(self, path: str) -> None:
        self._storage.delete(path)

    def nearby(self, name: str) -> str | None:
        return self._storage.nearby(name)

    def export(self, name: str, data: bytes) -> None:
        shell, name = self._shell, portable(name)

        def write(path: Path) -> None:
            write_atomically(path, data)
            shell.notify(f"Written to {path.absolute()}")

        def chosen(typed: str) -> None:
            path = _path(typed)
            path = path / name if os.path.isdir(path) else path  # noqa: PTH112 (as above)
            if os.path.exists(path):  # noqa: PTH110 (as above)
                text = f"There is a file {path} already."
                dialogs.confirm(shell, "Replace it?", text, "Replace", lambda: write(path))
            else:
                write(path)

        if shell.host.export:
            shell.host.export(name, data)
        else:
            line = TypedLine(name, _PATH_LIMIT, selected=True)
            dialogs.ask_text(shell, "Write a file", "Path", line, "Write", chosen)

    def pick(self, title: str, limit: int, opened: Callable[[str, bytes], object]) -> None:
        shell = self._shell

        def picked(name: str, data: bytes) -> None:
            shell.close()
            check_size(len(data), name, limit)
            opened(name, data)

        def chosen(typed: str) -> None:
            opened(str(_path(typed)), read_bytes(_path(typed), limit))

        if shell.host.pick:
            shell.open(Picking(shell, title, picked))
            shell.host.pick()
        else:
            dialogs.ask_text(shell, title, "Path", TypedLine("", _PATH_LIMIT), "Open", chosen)
