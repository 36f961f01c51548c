"""Packs all of a player's files into one ZIP archive, as `docs/formats.md` describes."""

import io
import re
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, suppress

from floppybox.engine.errors import BadFile, FloppyboxError, NewerFile, about, quote
from floppybox.engine.files import MEGABYTE, check_size
from floppybox.store.names import numbered, portable
from floppybox.store.storage import Storage

FORMAT = 1
SUFFIX = ".backup"  # Safari would unpack a download that ends in .zip
SIZE_LIMIT = 32 * MEGABYTE
UNPACKED_LIMIT = 128 * MEGABYTE
MOST_FILES = 20_000

_TITLE = "floppybox-backup"
_ENTRY_MARK, _END_MARK = b"PK\x01\x02", b"PK\x05\x06"
# A data folder may be one that holds other things too, such as the player's home.
_PATH = re.compile(r"[a-z][a-z0-9_-]*/[^/]+|[^/]+\.(json|txt|DAT)")
_LONGEST_PATH = 250

Files = dict[str, bytes]  # by path; in each folder, the one written last is last


def is_archive(data: bytes) -> bool:
    """Return whether a file begins as a ZIP archive does."""
    return data.startswith(b"PK\x03\x04")


def _portable(path: str) -> str:
    return "/".join(map(portable, path.split("/")))


def _paths(storage: Storage) -> Iterator[str]:
    for folder in ("", *sorted(storage.folders())):
        paths = (f"{folder}/{name}".lstrip("/") for name in reversed(storage.names(folder)))
        yield from filter(_PATH.fullmatch, paths)


def gather(storage: Storage) -> Files:
    """Read every file of the player's, each under a name that any system takes."""
    files: Files = {}
    size = 0
    for path in _paths(storage):
        data = storage.read(path, UNPACKED_LIMIT)
        if data is None:
            continue
        free = next(name for name in numbered(_portable(path)) if name not in files)
        files[free] = data
        size += len(data)
        check_size(size, "All the files together", UNPACKED_LIMIT)
    return files


def pack(files: Files) -> bytes:
    """Make a backup. One that `unpack` would refuse is refused now, while its files still exist."""
    import zipfile

    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for path, data in {_TITLE: f"floppybox backup {FORMAT}\n".encode(), **files}.items():
            archive.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED)
    unpack(stream.getvalue(), "The backup")
    return stream.getvalue()


def unpack(data: bytes, source: str) -> Files:
    """Read a backup's files, or raise a `BadFile` that begins with `source`."""
    import zipfile
    import zlib

    check_size(len(data), source, SIZE_LIMIT)
    try:
        return _unpack(data)
    except FloppyboxError as error:
        raise about(source, error) from None
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError):
        raise BadFile(f"{source}: the backup is damaged or cut short") from None


def _unpack(data: bytes) -> Files:
    import zipfile

    if not is_archive(data):
        raise BadFile("not a Floppybox backup")
    if data.count(_ENTRY_MARK) > MOST_FILES:  # counted first, since listing them takes seconds
        raise BadFile(f"too many files; the limit is {MOST_FILES:,}")
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        entries = {entry.orig_filename: entry for entry in archive.infolist()}
        if _TITLE not in entries:
            raise BadFile("not a Floppybox backup")
        # The archive's last record has this count, which `zipfile` does not check.
        count_at = data.rindex(_END_MARK) + 10
        if len(entries) != int.from_bytes(data[count_at : count_at + 2], "little"):
            raise zipfile.BadZipFile
        sizes = (max(entry.file_size, entry.compress_size) for entry in entries.values())
        check_size(sum(sizes), "unpacked", UNPACKED_LIMIT)

        def read(entry: zipfile.ZipInfo) -> bytes:
            # Only with these two methods does `zipfile` stop at the size that it is asked for.
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise BadFile(f"{quote(entry.filename)} is packed in a way that no backup is")
            with archive.open(entry) as file:
                return file.read(entry.file_size + 1)

        _check_title(read(entries.pop(_TITLE)))
        for path in entries:
            if len(path) > _LONGEST_PATH or not _PATH.fullmatch(path) or _portable(path) != path:
                raise BadFile(f"{quote(path)} is not a file that a backup can hold")
        return {path: read(entry) for path, entry in entries.items()}


def _check_title(data: bytes) -> None:
    title = re.fullmatch(rb"floppybox backup ([0-9]{1,9})\s*", data[:100])
    if not title:
        raise BadFile("not a Floppybox backup")
    version = int(title[1])
    if version > FORMAT:
        raise NewerFile(f"backup format {version} is from a newer Floppybox")


def change_all(storage: Storage, changes: Mapping[str, bytes | None]) -> None:
    """Write these files, or delete those that are None. If one fails, all are put back."""

    def put(path: str, data: bytes | None) -> None:
        if data is None:
            storage.delete(path)
        else:
            storage.write(path, data)

    def put_back(path: str, data: bytes | None) -> None:
        with suppress(BadFile):
            put(path, data)

    with ExitStack() as undo:
        for path, data in changes.items():
            before = storage.read(path, UNPACKED_LIMIT)
            put(path, data)
            undo.callback(put_back, path, before)
        undo.pop_all()
