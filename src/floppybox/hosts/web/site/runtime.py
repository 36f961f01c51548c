"""Finds the pinned Pyodide runtime in a folder that the user names, in the cache, or by npm."""

import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from platformdirs import user_cache_path

from floppybox.engine.errors import FloppyboxError
from floppybox.engine.files import reason, write_atomically

VERSION = "314.0.8"
LOADER, MODULE, WASM = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"
STDLIB, LOCK = "python_stdlib.zip", "pyodide-lock.json"
FILES = (MODULE, WASM, STDLIB, LOCK, LOADER)

_NPM_SECONDS = 300
_ADVICE = (
    f"or unpack Pyodide {VERSION} (the npm package, or pyodide-core from its releases) "
    "and name the folder with --runtime"
)


def _missing(folder: Path) -> list[str]:
    return [name for name in FILES if not (folder / name).is_file()]


def in_folder(given: Path) -> Path:
    """Find the runtime in a folder, or where unpacking or installing would put it inside."""
    places = (given / inner for inner in ("", "package", "pyodide", "node_modules/pyodide"))
    folder = next((place for place in places if (place / LOADER).is_file()), given)
    missing = _missing(folder)
    if missing:
        raise FloppyboxError(f"{given} is not a Pyodide runtime: it has no {', '.join(missing)}")
    if f'"{VERSION}"'.encode() not in (folder / LOADER).read_bytes():
        raise FloppyboxError(f"{given} holds another version of Pyodide; this needs {VERSION}")
    return folder


def find(given: Path | None = None) -> Path:
    """Return Pyodide's folder. With none given, use the cache, and fetch what it lacks."""
    folder = given or user_cache_path("floppybox", appauthor=False) / f"pyodide-{VERSION}"
    try:
        if given is None and _missing(folder):
            _fetch(folder)
        return in_folder(folder)
    except OSError as error:
        raise FloppyboxError(f"{folder}: {reason(error)}") from None


def _fetch(folder: Path) -> None:
    npm = shutil.which("npm")
    if not npm:
        raise FloppyboxError(f"the site needs Pyodide: install npm, which fetches it, {_ADVICE}")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        command = [npm, "pack", f"pyodide@{VERSION}", "--loglevel=error", "--fetch-retries=1"]
        try:
            subprocess.run(
                command, cwd=scratch, capture_output=True, check=True, timeout=_NPM_SECONDS
            )
            _unpack(Path(scratch, f"pyodide-{VERSION}.tgz"), folder)
        except (subprocess.SubprocessError, tarfile.TarError, KeyError, OSError) as error:
            said = (getattr(error, "stderr", None) or b"").decode(errors="replace").strip()
            why = (said or str(error)).splitlines()[0]
            raise FloppyboxError(
                f"npm could not fetch Pyodide ({why}): try again, {_ADVICE}"
            ) from None


def _unpack(archive: Path, folder: Path) -> None:
    with tarfile.open(archive) as tar:
        for name in FILES:
            member = tar.extractfile(f"package/{name}")
            if member:
                write_atomically(folder / name, member.read())
