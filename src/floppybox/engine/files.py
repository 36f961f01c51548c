"""Reading text as people really save it, and writing so that a crash leaves the old or the new."""

import codecs
import os
import stat
from contextlib import suppress
from pathlib import Path

from floppybox.engine.errors import BadFile

PathLike = str | os.PathLike[str]
MEGABYTE = 1 << 20

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_END_OF_FILE = "\x1a"  # CP/M and DOS pad a file's last block after a Ctrl-Z


def reason(error: Exception) -> str:
    """What the system said, without its error number."""
    return (getattr(error, "strerror", None) or str(error)).lower()


def check_size(size: int, name: object, limit: int) -> None:
    if size > limit:
        raise BadFile(f"{name}: too large; the limit is {limit / MEGABYTE:g} MB")


def read_bytes(path: PathLike, limit: int) -> bytes:
    """A file's bytes. Nothing beyond the limit is ever read."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise BadFile(f"{path}: cannot be read: {reason(error)}") from None
    check_size(len(data), path, limit)
    return data


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:8]
    if len(head) == 8 and all(head[::2]) and not any(head[1::2]):
        return "utf-16-le"
    if len(head) == 8 and all(head[1::2]) and not any(head[::2]):
        return "utf-16-be"
    return "utf-8"


def decode(data: bytes) -> str:
    """Text with LF line ends, from UTF-8, UTF-16 or old 8-bit bytes with any line ends."""
    encoding = _encoding(data)
    if encoding != "utf-8":
        text = data.decode(encoding, "replace")
    else:
        data = data.removeprefix(codecs.BOM_UTF8).partition(_END_OF_FILE.encode())[0]
        try:
            text = data.decode("utf-8")
        except UnicodeDecodeError:
            text = data.decode("cp1252", "replace")
    text = text.partition(_END_OF_FILE)[0].lstrip("\ufeff").rstrip("\0")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def sync_folder(folder: Path) -> None:
    """Make a new or renamed file's name last. Windows cannot, and does not need to."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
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
            os.fsync(file.fileno())
        with suppress(OSError):
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        draft.replace(target)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    sync_folder(target.parent)
