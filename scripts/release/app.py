"""Freezes the Floppybox that is installed in this Python as a one-folder app, and packs it.

python -m scripts.release.app FOLDER
"""

import json
import platform
import shutil
import sys
import tempfile
from pathlib import Path

import PyInstaller.__main__

from floppybox import __version__
from floppybox.hosts.window.bitmaps import rasterise
from floppybox.shell.shelf.art import logo
from floppybox.ui.theme import DEFAULT
from scripts.release import licences

HERE = Path(__file__).parent


def _draw_icon(path: Path) -> None:
    import pygame

    pygame.image.save(rasterise(logo(DEFAULT.accent, DEFAULT.back), 256, 256), path)


def build(out: Path) -> Path:
    """Write the folder `Floppybox` and its archive in `out`, and return the archive."""
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        _draw_icon(work / "floppybox.png")
        options = ["--noconfirm", "--log-level=WARN", f"--distpath={out}", f"--workpath={work}"]
        PyInstaller.__main__.run([*options, str(HERE / "floppybox.spec"), "--", scratch])
        app = out / "Floppybox"
        shutil.copy(work / "floppybox.png", app)
        shipped = json.loads((work / "shipped.json").read_text())
    licences.write(app / "licences", [Path(source) for source in shipped])
    name = f"floppybox-{__version__}-{platform.system()}-{platform.machine()}".lower()
    kind = "zip" if sys.platform == "win32" else "xztar"
    return Path(shutil.make_archive(str(out / name), kind, out, app.name))


if __name__ == "__main__":
    print(build(Path(sys.argv[1]).resolve()))
