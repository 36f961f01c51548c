"""Puts together all the files of the site.

All but the page, the service worker, the manifest and `server.json` lie in folders that are named
after their contents, so that no cache can ever mix the files of two builds.
"""

import hashlib
import io
import json
import os
import re
from importlib import metadata
from inspect import getsource
from itertools import takewhile
from pathlib import Path
from string import Template
from typing import NamedTuple

import qrcodegen

from floppybox import __version__
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.files import reason
from floppybox.hosts.web.importer import START
from floppybox.hosts.web.site import prebuilt, runtime
from floppybox.hosts.web.site.bundle import LIBRARY, Files, bundle
from floppybox.hosts.web.site.prebuilt import Parts
from floppybox.hosts.web.site.shelf import drawn_shelf
from floppybox.shell.shelf.art import logo
from floppybox.ui.picture import svg
from floppybox.ui.text import FONT_FOLDER
from floppybox.ui.theme import DEFAULT

_PAGE = Path(__file__).parent.parent / "page"
_AT_THE_TOP = ("manifest.json", "sw.js", "index.html")  # in the order in which they may go live
# What the drawn shelf needs is asked for at once, or each file would wait for another to name it.
_EARLY = {
    ".js": '<link rel="modulepreload" href="{}" />',
    ".json": '<link rel="preload" href="{}" as="fetch" crossorigin />',
    ".ttf": '<link rel="preload" href="{}" as="font" crossorigin />',
}
_LICENCES = Path(__file__).parent / "licences"
_ICON_SIZES = (180, 192, 512)


class Site(NamedTuple):
    """The site's files by their paths."""

    files: Files
    slow: str  # see `Bundle`


def _digest(files: Files) -> str:
    sums = [(name, hashlib.sha256(data).hexdigest()) for name, data in sorted(files.items())]
    return hashlib.sha256(json.dumps(sums).encode()).hexdigest()[:12]


def _icons() -> Files:
    """Draw the icons, with the logo in the middle, since a phone cuts an icon to its own shape."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    mark = logo(DEFAULT.accent, DEFAULT.back)
    shapes = mark.partition(">")[2].removesuffix("</svg>")
    back = f'<rect width="80" height="80" fill="{DEFAULT.back}"/>'
    tile = svg(80, 80, f'{back}<g transform="translate(16 16)">{shapes}</g>').encode()
    icons = {"icon.svg": mark.encode()}
    for size in _ICON_SIZES:
        image, stream = pygame.image.load_sized_svg(io.BytesIO(tile), (size, size)), io.BytesIO()
        pygame.image.save(image, stream, "icon.png")
        icons[f"icon-{size}.png"] = stream.getvalue()
    return icons


def _licences() -> bytes:
    own = metadata.distribution("floppybox").read_text("licenses/LICENSE") or "MIT License"
    heading = takewhile(lambda line: line.startswith("#"), getsource(qrcodegen).splitlines())
    qr_code = "\n".join(line.lstrip("# ") for line in heading)
    paths = [*sorted(FONT_FOLDER.glob("LICENSE*")), *sorted(_LICENCES.glob("*.txt"))]
    texts = [f"Floppybox {__version__}\n\n{own}", qr_code, *(p.read_text("utf-8") for p in paths)]
    return f"\n\n{'=' * 72}\n\n".join(texts).encode()


def _python(folder: Path, stdlib: bytes) -> Files:
    """Return Pyodide's files. Its modules are renamed, since not every host knows `.mjs`."""
    lock = {"info": json.loads((folder / runtime.LOCK).read_bytes())["info"], "packages": {}}
    return {
        "pyodide.js": (folder / runtime.LOADER).read_bytes(),
        "pyodide.asm.js": (folder / runtime.MODULE).read_bytes(),
        runtime.WASM: (folder / runtime.WASM).read_bytes(),
        runtime.LOCK: json.dumps(lock).encode(),
        runtime.STDLIB: stdlib,
    }


def _page(packs: Files) -> Files:
    paths = [*_PAGE.glob("*.js"), *_PAGE.glob("*.css"), *FONT_FOLDER.glob("*.ttf")]
    files = {path.name: path.read_bytes() for path in paths if path.name not in _AT_THE_TOP}
    return files | packs | _icons() | {"shelf.json": drawn_shelf(), "licences.txt": _licences()}


def _modules(name: str) -> set[str]:
    """Return a script of the page, and all the scripts that it imports."""
    source = (_PAGE / name).read_text("utf-8")
    return {name}.union(*map(_modules, re.findall(r'(?m)^import .* "\./(.+)";$', source)))


def build_parts(runtime_folder: Path | None = None) -> Parts:
    """Build the parts of the site that need Pyodide and Node.js, and are the same in any copy."""
    folder = runtime.find(runtime_folder)
    try:
        stdlib, packs, slow = bundle(folder)
        python = _python(folder, stdlib)
    except (OSError, ValueError, KeyError) as error:
        raise FloppyboxError(f"the runtime in {folder} cannot be used: {reason(error)}") from None
    files: Files = {}
    values = {"size": str(len(python[runtime.WASM]) + len(stdlib) + len(packs[START]))}
    values["packs"] = " ".join(pack for pack in packs if pack not in (START, LIBRARY))
    for kind, inside in (("python", python), ("page", _page(packs))):
        values[kind] = f"{kind}-{_digest(inside)}"
        files |= {f"{values[kind]}/{name}": data for name, data in sorted(inside.items())}
    later = sorted(_modules("play.js") - _modules("main.js"))
    values["modules"] = " ".join(later)
    early = [n for n in files if n.startswith(values["page"]) and Path(n).name not in later]
    values["early"] = "".join(_EARLY.get(Path(name).suffix, "").format(name) for name in early)
    values |= {"files": " ".join(files), "build": _digest(files | _templates())}
    return Parts(files, values, slow)


def _templates() -> Files:
    return {name: (_PAGE / name).read_bytes() for name in _AT_THE_TOP}


def assemble(parts: Parts, play: str | None = None) -> Site:
    """Return the whole site: the parts, and the top folder's files, filled in from templates.

    `play` is the WebSocket address of this copy's server.
    """
    values = parts.values | {"connect": f"'self' {play}" if play else "'self'"}
    files = parts.files | {"server.json": json.dumps({"play": play}).encode()}
    for name, template in _templates().items():
        files[name] = Template(template.decode()).safe_substitute(values).encode()
    return Site(files, parts.slow)


def contents(runtime_folder: Path | None = None, play: str | None = None) -> Site:
    """Return the site: the one that a release holds, or else one that is built now."""
    parts = prebuilt.read() if runtime_folder is None else None
    return assemble(parts or build_parts(runtime_folder), play)
