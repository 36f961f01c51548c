"""Make or refresh the local environment, then play or check. It needs only Python itself."""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PACKAGES = "Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"
QUICK_CHECKS = (
    ["-m", "ruff", "check", "."],
    ["-m", "ruff", "format", "--check", "."],
    ["-m", "mypy", "--platform", "linux"],
    ["-c", "import floppybox, importlinter.cli as cli; cli.lint_imports_command()"],
)
SLOW_CHECKS = (["-m", "mypy", "--platform", "win32", "--cache-dir", ".mypy_cache/win32"],)
INTERRUPTED = 130
FORWARD = """\
import importlib, sys
sys.path.insert(0, {source!a})
del sys.modules[__name__]
importlib.import_module(__name__)
"""


def link_source() -> None:
    """Put a package that leads to the source in place of pip's `.pth` file.

    Python 3.11 reads that file in the locale's encoding, and cannot start at all if that fails.
    Later ones skip it if it is marked as hidden, which iCloud does.
    """
    for packages in ENVIRONMENT.glob(PACKAGES):
        for link in packages.glob("*floppybox.pth"):
            link.unlink()
        (packages / "floppybox").mkdir(exist_ok=True)
        (packages / "floppybox/__init__.py").write_text(FORWARD.format(source=str(ROOT / "src")))


def has_pip() -> bool:
    return subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode == 0


def refresh(extra: str) -> None:
    """Install the project, unless this same script has installed it as it is from this folder."""
    files = (ROOT / "pyproject.toml", Path(__file__))
    wanted = hashlib.sha256(bytes(ROOT) + b"".join(map(Path.read_bytes, files))).hexdigest()
    stamp = ENVIRONMENT / f"installed{extra}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up Floppybox in .venv; this happens once.", file=sys.stderr)
    try:
        link_source()  # an earlier setting up may have left that file
        if not PYTHON.exists() or not has_pip():
            venv.create(ENVIRONMENT, with_pip=True, clear=True, symlinks=os.name != "nt")
        install = [PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".{extra}"]
        subprocess.run(install, cwd=ROOT, check=True, stdin=subprocess.DEVNULL, stdout=sys.stderr)
        link_source()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Setting up failed; it needs the network and Python's venv module.\n{error}")
    stamp.write_text(wanted)


def play(arguments: list[str]) -> int:
    refresh("")
    command = [str(PYTHON), "-m", "floppybox", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # the game gets Ctrl-C too, and decides
    return subprocess.call(command)


def check(arguments: list[str]) -> int:
    """Run the linters and then the tests. `--quick` leaves out the slow ones of each."""
    refresh("[dev]")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the tests start Python hundreds of times
    quick = "--quick" in arguments
    workers = (os.cpu_count() or 1) + 1  # one more, since some tests only wait for other programs
    tests = [PYTHON, "-m", "pytest", "-n", str(workers)]
    tests += [each for each in arguments if each != "--quick"]
    if quick:
        tests += ["-m", "not slow"]
    for command in QUICK_CHECKS if quick else QUICK_CHECKS + SLOW_CHECKS:
        status = subprocess.call([PYTHON, *command], cwd=ROOT)
        if status:
            return status
    return subprocess.call(tests, cwd=ROOT)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (this is the check that says so)
        sys.exit("Floppybox needs Python 3.11 or later.")
    commands = {"play": play, "check": check}
    if len(sys.argv) < 2 or sys.argv[1] not in commands:
        sys.exit("Usage: bootstrap.py play|check [ARGUMENTS]")
    try:
        sys.exit(commands[sys.argv[1]](sys.argv[2:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
