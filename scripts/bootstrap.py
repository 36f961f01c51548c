"""Make or refresh the local environment, then play or check. It needs only Python itself."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CHECKS = (
    ["-m", "ruff", "check", "."],
    ["-m", "ruff", "format", "--check", "."],
    ["-m", "mypy"],
    ["-c", "from importlinter.cli import lint_imports_command; lint_imports_command()"],
)


def has_pip() -> bool:
    return subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode == 0


def refresh(extra: str) -> None:
    """Install the project, unless this same project file is installed from this same folder."""
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = ENVIRONMENT / f"installed{extra}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up Floppybox in .venv; this happens once.", file=sys.stderr)
    try:
        if not PYTHON.exists() or not has_pip():
            venv.create(ENVIRONMENT, with_pip=True, clear=True, symlinks=os.name != "nt")
        install = [PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".{extra}"]
        subprocess.run(install, cwd=ROOT, check=True, stdin=subprocess.DEVNULL, stdout=sys.stderr)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Setting up failed; it needs the network and Python's venv module.\n{error}")
    stamp.write_text(wanted)


def play(arguments: list[str]) -> int:
    refresh("")
    command = [str(PYTHON), "-m", "floppybox", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    return subprocess.call(command)


def check(arguments: list[str]) -> int:
    refresh("[dev]")
    for command in (*CHECKS, ["-m", "pytest", "-n", "auto", *arguments]):
        if status := subprocess.call([PYTHON, *command], cwd=ROOT):
            return status
    return 0


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (this is the check that says so)
        sys.exit("Floppybox needs Python 3.11 or later.")
    sys.exit({"play": play, "check": check}[sys.argv[1]](sys.argv[2:]))
