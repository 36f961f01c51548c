"""Reads text files as people really save them, and writes files so that a crash loses nothing."""

import json
import os
import re
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from floppybox.engine.errors import BadFile

PathLike = str | os.PathLike[str]
MEGABYTE = 1 << 20

_CTRL_Z = "\x1a"  # CP/M and DOS fill a file's last block with anything after it
_DRAFT_NAME = f".{'[0-9a-f]' * 12}.tmp"
_DRAFT_LIFE = 60  # seconds; a younger one may belong to a copy that is still writing
_PAUSES = (0.01, 0.03, 0.1, 0.3)  # seconds
_HELD = (5, 32, 33)  # Windows' errors for a file that is open elsewhere


def reason(error: Exception) -> str:
    """Return what the system said about an error, without its number."""
    return (getattr(error, "strerror", None) or str(error)).lower()


def check_size(size: int, name: object, limit: int) -> None:
    """Raise `BadFile` if a size in bytes is past the limit."""
    if size > limit:
        raise BadFile(f"{name}: too large; the limit is {limit / MEGABYTE:g} MB")


def read_bytes(path: PathLike, limit: int) -> bytes:
    """Read a file, or raise `BadFile`. Nothing beyond the limit is ever read."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise BadFile(f"{path}: cannot be read: {reason(error)}") from None
    check_size(len(data), path, limit)
    return data


def decode(data: bytes, source: object, errors: str = "strict") -> str:
    """Turn a file in any Unicode form into text with LF line ends and no padding at its end.

    Any other file raises `BadFile`, whose message begins with `source`. Only a caller that finds
    damage in some other way, such as by a checksum, should pass `errors="replace"`.
    """
    try:
        text = data.decode(json.detect_encoding(data), errors)
    except UnicodeDecodeError as error:
        cause = f"byte {error.start + 1:,} is not Unicode text; save the file as UTF-8"
        raise BadFile(f"{source}: {cause}") from None
    text = text.lstrip("\ufeff").rstrip("\0" + _CTRL_Z)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def before_ctrl_z(text: str) -> str:
    """Cut a text off at its first Ctrl-Z, which ends a CP/M or DOS file.

    Use it only for a format with an end mark. In any other, damage would pass for the end.
    """
    return text.partition(_CTRL_Z)[0].rstrip("\0")


def filled_lines(text: str) -> Iterator[str]:
    """Yield the lines that are not blank, stripped. A huge text is split a block at a time."""
    for block in re.finditer(r"(?s:.{1,65536}).*", text):
        stripped = map(str.strip, block[0].split("\n"))
        yield from filter(None, stripped)


def sync(handle: int) -> None:
    """Wait until an open file's data is on the disk."""
    if sys.platform == "darwin":  # there `fsync` leaves the data in the drive's own cache
        import fcntl

        with suppress(OSError):  # not every file system can
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)


def retrying(change: Callable[[], object]) -> None:
    """Replace or delete a file, and try again while a virus scanner on Windows has it open."""
    for pause in _PAUSES:
        try:
            change()
            return
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _HELD:
                raise
        time.sleep(pause)
    change()


def sync_folder(folder: Path) -> None:
    """Make a new or renamed file's name last. Windows cannot, and does not need to."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            sync(handle)
        finally:
            os.close(handle)


def write_atomically(path: PathLike, data: bytes) -> None:
    """Replace a file in one step, synced to the disk. On failure the old file stands."""
    try:
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():  # a pipe or a device must not be replaced
            target.write_bytes(data)
        else:
            _replace(target, data)
    except (OSError, ValueError) as error:
        raise BadFile(f"{path}: cannot be written: {reason(error)}") from None


def _replace(target: Path, data: bytes) -> None:
    draft = target.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            sync(file.fileno())
        with suppress(OSError):
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        retrying(lambda: draft.replace(target))
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    sync_folder(target.parent)


def sweep_drafts(folder: Path) -> None:
    """Delete what killed writes have left in a folder, and in the folders directly inside it."""
    with suppress(OSError):
        for draft in (*folder.glob(_DRAFT_NAME), *folder.glob(f"*/{_DRAFT_NAME}")):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > _DRAFT_LIFE:
                    draft.unlink()
