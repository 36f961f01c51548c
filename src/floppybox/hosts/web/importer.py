"""Imports modules from the packs that `site/bundle.py` makes. It is the browser's `sitecustomize`.

A pack is a marshalled dictionary of files, compressed as a whole. That is smaller than a zip file,
and quicker to import from. This runs before Pyodide has set itself up, so it has no `pathlib`.
"""

# ruff: noqa: PTH103, PTH110, PTH120, PTH123

import gc
import marshal
import os
import sys
import zlib
from _frozen_importlib import ModuleSpec
from _frozen_importlib_external import SourceFileLoader
from types import CodeType, ModuleType

START = "start.pack"  # the pack that is there from the first
LATER = "later"  # the entry in it that names the pack of every other module
PACKS, FILES = "/packs", "/program"

_held: list[object] = []


def _hold_references() -> None:
    """Hold the references to JavaScript that Pyodide expects to find in a snapshot."""
    __import__("pyodide_js._api")
    _held[:] = sys.modules["pyodide_js._api"].scheduleCallback, sys.modules["pyodide.ffi"].to_js({})


# Pyodide imports these as it starts, and much else with them. The page awaits nothing in Python
# and installs no packages, so it gets stand-ins with only what it then reads.
_NOT_NEEDED: dict[str, dict[str, object]] = {
    "asyncio": {},
    "pyodide.webloop": {"_initialize_event_loop": _hold_references},
    "pyodide._package_loader": {
        "SITE_PACKAGES": object(),
        "DSO_DIR": object(),
        "init_loaded_packages": lambda: None,
    },
}


class _Loader(SourceFileLoader):
    content: bytes | str  # bytecode or source

    def get_code(self, fullname: str) -> CodeType:
        if isinstance(self.content, str):
            return compile(self.content, self.path, "exec", dont_inherit=True)
        code: CodeType = marshal.loads(self.content)
        return code


class MissingPack(Exception):
    """A pack did not arrive whole. `page/host.js` knows this error by its name.

    It is no `FloppyboxError`, or a save that needed the pack would be taken for a damaged one.
    """


def _unpack(pack: str) -> dict[str, bytes | str]:
    """Return the files in a pack, fetching it first if it has not come yet."""
    path = f"{PACKS}/{pack}"
    try:
        if not os.path.exists(path):
            __import__("page").fetchPack(pack)
        with open(path, "rb") as file:
            return dict(marshal.loads(zlib.decompress(file.read())))
    except Exception as error:  # JavaScript's errors have no narrower class that is loaded yet
        raise MissingPack(pack) from error


class Finder:
    """Finds modules in the packs for Python's import system."""

    def __init__(self) -> None:
        self.files = _unpack(START)
        later = self.files.pop(LATER, None)  # the pack that each other module is in
        self.later: dict[str, str] = marshal.loads(later) if isinstance(later, bytes) else {}
        self.write_data()

    def write_data(self, files: dict[str, bytes | str] | None = None) -> None:
        """Put the data files of a pack, or else of all that are unpacked, in the file system."""
        for name, content in (files or self.files).items():
            if not name.endswith(".py") and isinstance(content, bytes):
                os.makedirs(os.path.dirname(f"{FILES}/{name}"), exist_ok=True)
                with open(f"{FILES}/{name}", "wb") as file:
                    file.write(content)

    def find_spec(self, module: str, *_: object) -> ModuleSpec | None:
        stem = module.replace(".", "/")
        for name, is_package in (f"{stem}.py", False), (f"{stem}/__init__.py", True):
            if name not in self.files and name in self.later:
                files = _unpack(self.later[name])
                self.files |= files
                self.write_data(files)
            if name in self.files:
                loader = _Loader(module, f"{FILES}/{name}")
                loader.content = self.files[name]
                spec = ModuleSpec(module, loader, origin=loader.path, is_package=is_package)
                spec.has_location = True
                return spec
        return None


if __name__ == "sitecustomize":
    gc.disable()  # until `page/loading.js` has imported the program, which leaves no garbage
    finder = Finder()
    sys.meta_path.insert(-1, finder)
    for name, attributes in _NOT_NEEDED.items():
        sys.modules[name] = ModuleType(name)
        vars(sys.modules[name]).update(attributes)
