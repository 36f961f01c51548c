"""Build the Windows app on Linux, from a release's wheel.

micromamba create -p /tmp/windows --platform win-64 -c conda-forge python=3.11 pip
python -m scripts.release.under_wine /tmp/windows dist/floppybox-*.whl dist/windows
"""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from scripts.release.__main__ import APP_NEEDS, ROOT
from scripts.under_wine import Wine

# This machine's pip goes by its own system when it reads what a package needs.
_ONLY_ON_WINDOWS = ("colorama", "pefile", "pywin32-ctypes")


def build(python: Path, wheel: Path, out: Path) -> None:
    packages = python / "for-the-app"
    shutil.rmtree(packages, ignore_errors=True)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = [name for name in project["dependencies"] if ";" not in name]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--target", packages]
    pip += ["--platform", "win_amd64", "--python-version", "3.11", "--only-binary", ":all:"]
    subprocess.run([*pip, *wanted, *APP_NEEDS, *_ONLY_ON_WINDOWS], check=True)
    subprocess.run([*pip, "--no-deps", "--no-warn-conflicts", wheel], check=True)
    wine = Wine(python)
    wine.project = ROOT
    wine.env["PYTHONPATH"] = f"Z:{packages}"
    wine.run(wine.python, "-m", "scripts.release.app", f"Z:{out}", aloud=True)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    build(*(Path(argument).resolve() for argument in sys.argv[1:]))
