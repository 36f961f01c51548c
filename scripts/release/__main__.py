"""Build a release in dist/: a wheel with the site inside, and a one-folder app for this system."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

APP_NEEDS = ("pyinstaller>=6.16,<7", "pillow", "truststore")
ROOT = Path(__file__).resolve().parents[2]


def build_app(wheel: Path, python: str, out: Path) -> None:
    """Freeze the wheel in a new environment, so that the app holds only what it needs."""
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([python, "-m", "venv", scratch], check=True)
        own = Path(scratch, "Scripts/python.exe" if os.name == "nt" else "bin/python")
        env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        install = [own, "-m", "pip", "install", "--quiet", wheel, *APP_NEEDS]
        subprocess.run(install, env=env, check=True)
        subprocess.run([own, "-m", "scripts.release.app", out], cwd=ROOT, env=env, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.release", description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="where to write it")
    parser.add_argument("--no-app", action="store_true", help="build only the wheel")
    parser.add_argument("--wheel", type=Path, help="build only the app, from a release's wheel")
    parser.add_argument("--python", default=sys.executable, help="the Python that the app holds")
    asked = parser.parse_args()
    out = asked.out.resolve()
    wheel = asked.wheel
    if wheel is None:
        from scripts.release.wheel import build_wheel  # with --wheel, Python alone is enough

        wheel = build_wheel(out)
        print(wheel)
    if not asked.no_app:
        build_app(wheel.resolve(), asked.python, out)


if __name__ == "__main__":
    main()
