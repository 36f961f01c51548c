"""Try the README's Windows commands under Wine: a game with a save and a restart, then the tests.

    micromamba create -p /tmp/windows --platform win-64 -c conda-forge python=3.11 pip
    python scripts/under_wine.py /tmp/windows [PYTEST ARGUMENTS]

Python 3.12 and later call functions that Wine 8 lacks. Wine's own files, and a copy of the project
at a path with a space and an accent, are kept in that Python's folder for the next run.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PATIENCE = 3600  # seconds; Wine can hang
SAVE = "Zoë 李"


class Wine:
    def __init__(self, python: Path) -> None:
        self.python, self.project = python / "python.exe", python / "José's games"
        self.env = {name: value for name, value in os.environ.items() if "PYTHON" not in name}
        self.env |= {
            "WINEPREFIX": str(python / "wine"),
            "WINEPATH": f"Z:{python / 'Library/bin'}",
            "WINEDEBUG": "-all",
            # NumPy needs the real C library, and nothing may open a dialog and wait.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winedbg.exe,winemenubuilder.exe=d",
            "LC_ALL": "C.UTF-8",
            "SDL_VIDEODRIVER": "dummy",
        }

    def copy_project(self) -> None:
        for folder in ("src", "tests"):
            shutil.rmtree(self.project / folder, ignore_errors=True)
        left_out = shutil.ignore_patterns(".*", "node_modules", "__pycache__")
        shutil.copytree(ROOT, self.project, ignore=left_out, dirs_exist_ok=True)

    def run(self, *command: str | Path, typed: str = "", aloud: bool = False) -> str:
        """All goes through pipes: under Wine, Python cannot start with a file as its output."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        line, said = ["timeout", str(PATIENCE), "wine", *command], []
        with subprocess.Popen(line, cwd=self.project, env=self.env, **pipes) as process:
            with process.stdin:
                process.stdin.write(typed.encode())
            for data in process.stdout:
                text = data.decode(errors="replace")
                print(text, end="", flush=True) if aloud else said.append(text)
        if process.returncode:
            sys.exit(f"{''.join(said)}It failed, with status {process.returncode}.")
        return "".join(said)

    def play(self, data: str, *lines: str) -> str:
        flags = ["--ui", "lines", "--seed", "1", "--data-dir", f"Z:{data}"]
        typed = "".join(f"{line}\r\n" for line in lines)
        return self.run(self.python, r"scripts\bootstrap.py", "play", *flags, typed=typed)


def play_and_restart(wine: Wine) -> None:
    with tempfile.TemporaryDirectory() as data:
        Path(data, "settings.json").write_text('{"chase.guided": true}')
        said = wine.play(data, "chase", "new game", "", "5", "menu", "save", SAVE, "")
        said += wine.play(data, "chase", "continue", "8")
        (journal,) = Path(data, "autosave").glob("*.journal")
        moves = [line[11:] for line in journal.read_text("utf-8").splitlines() if " + " in line]
        if moves != ["5", "8"] or not Path(data, "saves", f"chase-{SAVE}.floppy").exists():
            sys.exit(f"{said}The game or its save did not outlive the restart.")
    print("A game was played, saved, and continued after a restart.", flush=True)


def run_tests(wine: Wine, arguments: list[str]) -> None:
    """This machine's pip installs what they need, which takes many minutes under Wine."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["dev"], "colorama"]
    packages = wine.python.parent / f"for-tests-{zlib.crc32(repr(wanted).encode()):08x}"
    if not packages.exists():
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--target"]
        windows = ["--platform", "win_amd64", "--python-version", "3.11", "--only-binary", ":all:"]
        subprocess.run([*pip, packages, *windows, *(w for w in wanted if ";" not in w)], check=True)
    wine.env["PYTHONPATH"] = f"Z:{packages}"
    wine.run(wine.project / ".venv/Scripts/python.exe", "-m", "pytest", *arguments, aloud=True)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    wine = Wine(Path(sys.argv[1]).resolve())
    wine.copy_project()
    play_and_restart(wine)
    run_tests(wine, sys.argv[2:])
