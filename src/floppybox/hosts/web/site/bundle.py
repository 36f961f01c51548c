"""Packs the Python that the browser loads, for `hosts/web/importer.py` to read.

The first pack holds what the shelf needs. Each game has a pack for its own modules and data.
`shared.pack` has whatever else Floppybox uses, and `library.pack` the parts of the standard library
that it is not known to use.
"""

import ast
import io
import marshal
import shutil
import subprocess
import tempfile
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from itertools import accumulate
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import qrcodegen

import floppybox
from floppybox.engine.errors import FloppyboxError
from floppybox.hosts.web import importer
from floppybox.hosts.web.importer import LATER, START
from floppybox.hosts.web.site.runtime import STDLIB

PACKAGE = Path(floppybox.__file__).parent
SHARED, LIBRARY = "shared.pack", "library.pack"
_GAMES = "floppybox/games"
_HERE = Path(__file__).parent
_NODE_SECONDS = 300
# With all that these import. A game's modules are imported by name, so no statement leads to them.
_ROOTS = ("hosts/web/bridge.py", "games/**/*", "ui/fonts/*.json")
_BUILT = (".pyc", ".so", ".pyd")  # for this machine's Python, not the browser's
# What Python imports before it has `importer`.
_FIRST = (
    *("_collections_abc", "_sitebuiltins", "abc", "codecs", "genericpath", "io", "os", "posixpath"),
    *("site", "stat", "types"),
    *("encodings/__init__", "encodings/aliases", "encodings/utf_8"),
)
# The large parts of the standard library that are left out unless Floppybox imports them.
_UNLIKELY = frozenset(
    """_pydatetime _pyio _pyrepl argparse asyncio bdb concurrent configparser ctypes difflib doctest
    email ftplib html http imaplib logging mailbox multiprocessing optparse pdb pickletools plistlib
    poplib pydoc smtplib socketserver sqlite3 tarfile tomllib unittest wsgiref xml xmlrpc
    zoneinfo""".split()  # noqa: SIM905
)
_ENCODINGS_USED = ("__init__", "aliases", "ascii", "cp1252", "cp437", "latin_1", "unicode_", "utf_")
_MARSHAL = 2  # a version that any Python reads, and that gives the same bytes for the same files
_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # bytecode that is used with no source

Files = dict[str, bytes]


class Bundle(NamedTuple):
    """The packed Python: its standard library, and this project's packs."""

    stdlib: bytes
    packs: Files
    slow: str = ""  # why it is not compiled, which makes the page start more slowly


def _zipped(files: Files) -> bytes:
    """Make a zip file with no dates in it, so that the same files give the same bytes."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data)
    return stream.getvalue()


def _pack(files: Mapping[str, bytes | str]) -> bytes:
    return zlib.compress(marshal.dumps(dict(sorted(files.items())), _MARSHAL))


def _imported_by(source: bytes) -> Iterator[str]:
    """Yield the files that a module's import statements might mean, and their packages."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                for stem in accumulate(f"{start}{alias.name}".split("."), "{}/{}".format):
                    yield from (f"{stem}.py", f"{stem}/__init__.py")


def _program() -> Files:
    """Return the files of Floppybox that the browser can reach from `_ROOTS`."""

    def found(pattern: str) -> list[str]:
        paths = (
            path for path in PACKAGE.glob(pattern) if path.is_file() and path.suffix not in _BUILT
        )
        return [path.relative_to(PACKAGE.parent).as_posix() for path in paths]

    files, own = Files(), set(found("**/*"))
    waiting = [name for pattern in _ROOTS for name in found(pattern)]
    while waiting:
        name = waiting.pop()
        if name in own and name not in files:
            files[name] = (PACKAGE.parent / name).read_bytes()
            if name.endswith(".py"):
                waiting += _imported_by(files[name])
    return files | {"qrcodegen.py": Path(qrcodegen.__file__).read_bytes()}


def _stdlib(runtime: Path) -> Files:
    try:
        with zipfile.ZipFile(runtime / STDLIB) as archive:
            return {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}
    except zipfile.BadZipFile as error:
        raise FloppyboxError(f"{runtime / STDLIB} is damaged: {error}") from None


def _is_likely(name: str) -> bool:
    top, _, inner = name.partition("/")
    if top == "encodings":
        return inner.startswith(_ENCODINGS_USED)
    return top.removesuffix(".py") not in _UNLIKELY


def _as_source(first: Files, others: dict[str, bytes | str], slow: str = "") -> Bundle:
    return Bundle(_zipped(first), {START: _pack(others)}, slow)


def _later_pack(name: str) -> str:
    """Return the pack for a file that the shelf does not need: its game's, or the shared one."""
    for folder in PurePosixPath(name).parents:
        if folder.is_relative_to(_GAMES) and (PACKAGE.parent / folder / "disk.py").exists():
            return f"{folder.name}.pack"
    return SHARED


def _compiled(node: str, runtime: Path, first: Files, others: dict[str, bytes | str]) -> Bundle:
    """Compile and split the program. Only Pyodide can make its bytecode, so Node.js runs it."""
    source = _as_source(first, others)
    with tempfile.TemporaryDirectory() as scratch:
        for name, data in (source.packs | {STDLIB: source.stdlib}).items():
            Path(scratch, name).write_bytes(data)
        command: list[str | Path] = [node, _HERE / "compile.mjs", runtime.resolve(), scratch]
        subprocess.run(command, capture_output=True, check=True, timeout=_NODE_SECONDS)
        magic, bytecode, for_shelf = marshal.loads(Path(scratch, "compiled").read_bytes())
    # A game's data files wait in its pack, unless a module that the shelf loads might read them.
    readers = [name for name in for_shelf if "__file__" in str(others.get(name, ""))]
    data_at_start = {SHARED, *map(_later_pack, readers)}
    places = {}
    for name in others:
        is_data = not name.endswith(".py")
        if name in for_shelf or (is_data and _later_pack(name) in data_at_start):
            places[name] = START
        elif is_data or name in bytecode:
            places[name] = _later_pack(name)
        elif _is_likely(name):
            places[name] = LIBRARY
    packs: dict[str, dict[str, bytes | str]] = {pack: {} for pack in sorted(set(places.values()))}
    for name, pack in places.items():
        packs[pack][name] = bytecode.get(name, others[name])
    later = {name: pack for name, pack in sorted(places.items()) if pack != START}
    packs[START][LATER] = marshal.dumps(later, _MARSHAL)
    stdlib = _zipped({f"{name}c": magic + _UNCHECKED + bytecode[name] for name in first})
    return Bundle(stdlib, {pack: _pack(files) for pack, files in packs.items()})


def bundle(runtime: Path) -> Bundle:
    """Pack the program and Python's library for the browser, compiled if Node.js is here."""
    files = _stdlib(runtime) | _program()
    first = {name: data for name, data in files.items() if name.removesuffix(".py") in _FIRST}
    others: dict[str, bytes | str] = {
        name: data.decode() if name.endswith(".py") else data
        for name, data in files.items()
        if name not in first
    }
    first["sitecustomize.py"] = Path(importer.__file__).read_bytes()
    node = shutil.which("node")
    if not node:
        return _as_source(first, others, "Node.js is not installed")
    try:
        return _compiled(node, runtime, first, others)
    except (subprocess.SubprocessError, OSError) as error:
        said = (getattr(error, "stderr", None) or b"").decode(errors="replace").strip()
        return _as_source(first, others, f"Node.js failed: {(said or str(error)).splitlines()[-1]}")
