"""Writes the site into a folder that may hold an earlier build, and the user's own files."""

import hashlib
import os
import re
from contextlib import suppress
from pathlib import Path

from floppybox.engine.errors import FloppyboxError
from floppybox.engine.files import decode, reason, write_atomically
from floppybox.hosts.web.site.bundle import Files

LEDGER = "floppybox.sha256"  # what builds have written here, in the form of `sha256sum`
_LINE = re.compile(r"([0-9a-f]{64})  ((?:(?:page|python)-[0-9a-f]+/)?\w[\w.-]*)")

Sums = set[tuple[str, str]]


def _sum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _read_ledger(path: Path) -> Sums:
    if not path.exists():
        return set()
    lines = decode(path.read_bytes(), path).splitlines()
    matches = (_LINE.fullmatch(line.strip()) for line in lines)
    return {(found[2], found[1]) for found in matches if found}


def _write_ledger(path: Path, sums: Sums) -> None:
    write_atomically(path, "".join(f"{sum_}  {name}\n" for name, sum_ in sorted(sums)).encode())


def _is_ours(folder: Path, name: str, sums: Sums) -> bool:
    path = folder / name
    return path.is_file() and (name, _sum(path.read_bytes())) in sums


def _write(folder: Path, files: Files) -> None:
    old = _read_ledger(folder / LEDGER)
    new = {(name, _sum(data)) for name, data in files.items()}
    for name in files:
        if os.path.lexists(folder / name) and not _is_ours(folder, name, old | new):
            raise FloppyboxError(
                f"{folder / name} is not as Floppybox wrote it, so nothing was changed; "
                "move it away, or name another folder"
            )
    folder.mkdir(parents=True, exist_ok=True)
    _write_ledger(folder / LEDGER, old | new)  # a build that is cut short can be run again
    for name, data in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        write_atomically(folder / name, data)
    for name in {name for name, _ in old} - set(files):
        if _is_ours(folder, name, old):
            (folder / name).unlink()
            with suppress(OSError):
                (folder / name).parent.rmdir()
    _write_ledger(folder / LEDGER, new)


def write_site(folder: Path, files: Files) -> None:
    """Write the site, replacing or removing only the unchanged files of an earlier build."""
    try:
        _write(folder, files)
    except OSError as error:
        raise FloppyboxError(f"{folder}: cannot be written: {reason(error)}") from None
