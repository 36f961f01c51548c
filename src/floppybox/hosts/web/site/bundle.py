"""The Python that the browser loads, as two archives: the standard library, and Floppybox."""

import io
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path
from typing import NamedTuple

import qrcodegen

import floppybox
from floppybox.engine.errors import FloppyboxError
from floppybox.hosts.web.site.runtime import STDLIB

PACKAGE = Path(floppybox.__file__).parent
_HERE = Path(__file__).parent
_NODE_SECONDS = 300
_SHIPPED = (
    *("__init__.py", "hosts/*.py", "hosts/web/*.py", "ui/fonts/*.json", "games/**/*"),
    *(f"{layer}/**/*.py" for layer in ("engine", "ui", "kit", "store", "match", "shell")),
)
_DESKTOP_ONLY = ("floppybox/store/folder.py", "floppybox/hosts/sockets.py")
# The large parts of the standard library that no game has a use for.
_UNUSED = frozenset(
    """_pydatetime _pyio _pyrepl argparse bdb configparser ctypes difflib doctest email ftplib html
    http imaplib mailbox multiprocessing optparse pdb pickletools plistlib poplib pydoc smtplib
    socketserver sqlite3 tarfile tomllib unittest wsgiref xml xmlrpc zoneinfo""".split()  # noqa: SIM905
)
_ENCODINGS_USED = ("__init__", "aliases", "ascii", "cp1252", "cp437", "latin_1", "unicode_", "utf_")

Files = dict[str, bytes]


class Bundle(NamedTuple):
    stdlib: bytes
    program: bytes
    slow: str = ""  # why it is not compiled, which makes the page start more slowly


def _zipped(files: Files) -> bytes:
    """With no dates, so that the same files give the same bytes."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def _unzipped(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _program() -> Files:
    paths = (path for pattern in _SHIPPED for path in PACKAGE.glob(pattern) if path.is_file())
    named = {path.relative_to(PACKAGE.parent).as_posix(): path for path in paths}
    named["qrcodegen.py"] = Path(qrcodegen.__file__)
    return {
        name: path.read_bytes()
        for name, path in named.items()
        if path.suffix != ".pyc" and name not in _DESKTOP_ONLY
    }


def _stdlib(runtime: Path) -> Files:
    try:
        files = _unzipped(runtime / STDLIB)
    except zipfile.BadZipFile as error:
        raise FloppyboxError(f"{runtime / STDLIB} is damaged: {error}") from None
    return {name: data for name, data in files.items() if _may_be_used(name)}


def _may_be_used(name: str) -> bool:
    top, _, inner = name.partition("/")
    if top == "encodings":
        return inner.startswith(_ENCODINGS_USED)
    return top.removesuffix(".py") not in _UNUSED


def _bytecode(node: str, runtime: Path, program: Files) -> Files:
    """Bytecode suits one version of Python only, so the runtime itself makes it, under Node.js."""
    with tempfile.TemporaryDirectory() as scratch:
        source, compiled = Path(scratch, "source.zip"), Path(scratch, "compiled.zip")
        source.write_bytes(_zipped(program))
        command: list[str | Path] = [
            node,
            _HERE / "compile.mjs",
            runtime.resolve(),
            source,
            compiled,
        ]
        subprocess.run(command, capture_output=True, check=True, timeout=_NODE_SECONDS)
        return _unzipped(compiled)


def _swapped(files: Files, bytecode: Files) -> bytes:
    names = {name: f"{name}c" if f"{name}c" in bytecode else name for name in files}
    return _zipped({new: bytecode.get(new, files[old]) for old, new in names.items()})


def bundle(runtime: Path) -> Bundle:
    stdlib, program = _stdlib(runtime), _program()
    bytecode, slow = Files(), "Node.js is not installed"
    if node := shutil.which("node"):
        try:
            bytecode, slow = _bytecode(node, runtime, program), ""
        except (subprocess.SubprocessError, OSError) as error:
            said = (getattr(error, "stderr", None) or b"").decode(errors="replace").strip()
            slow = f"Node.js failed: {(said or str(error)).splitlines()[-1]}"
    return Bundle(_swapped(stdlib, bytecode), _swapped(program, bytecode), slow)
