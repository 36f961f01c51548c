# PyInstaller's recipe for the one-folder app. scripts/release/app.py runs it.

import json
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

work = Path(sys.argv[-1])
icon = str(work / "floppybox.png")

# These packages import their modules by name.
modules = collect_submodules("floppybox", lambda name: not name.startswith("floppybox.envs"))
modules += collect_submodules("websockets") + collect_submodules("textual.widgets")
modules += collect_submodules("textual.drivers") + collect_submodules("rich._unicode_data")
analysis = Analysis(
    [str(Path(SPECPATH, "launcher.py"))],
    hiddenimports=modules,
    datas=collect_data_files("floppybox"),
    excludes=["PIL", "pkg_resources", "readline", "setuptools", "tkinter"],
)
# Every Linux has these, and a newer graphics driver fails with an older copy of them.
binaries = [each for each in analysis.binaries if not each[0].startswith(("libstdc++", "libgcc_s"))]
sources = [source for _, source, _ in (*binaries, *analysis.pure, *analysis.scripts)]
(work / "shipped.json").write_text(json.dumps(sources))

archive = PYZ(analysis.pure)


def program(name, console):
    picture = None if sys.platform == "linux" else icon
    return EXE(
        archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=picture
    )


if sys.platform == "win32":  # a program there either always has a console, or never
    programs = [program("Floppybox", console=False), program("floppybox-console", console=True)]
else:
    programs = [program("floppybox", console=True)]
COLLECT(*programs, binaries, analysis.datas, name="Floppybox")
