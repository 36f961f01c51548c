"""Collects the licence of everything that the app holds. A file with none stops the release."""

import inspect
import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from itertools import takewhile
from pathlib import Path

import qrcodegen

HERE = Path(__file__).parent
_LICENCE_FILE = re.compile(r"(?i)(licen[cs]e|copying|notice|lgpl)[^/]*$|licenses/")

Owners = dict[Path, tuple[str, list[Path]]]  # for each file, its package's name and licences


def _of_wheels() -> Owners:
    owners: Owners = {}
    for package in metadata.distributions():
        paths = [Path(str(file.locate())).resolve() for file in package.files or ()]
        texts = [
            path
            for path in paths
            if _LICENCE_FILE.search(path.as_posix()) and path.suffix not in (".py", ".pyc", ".html")
        ]
        if package.name == "pygame-ce":
            texts.append(HERE / "pygame-libraries.txt")
        owners |= dict.fromkeys(paths, (f"{package.name}-{package.version}", texts))
    return owners


def _of_conda() -> Owners:
    """Return the owners of the files of a Python from conda-forge. Any other has none."""
    owners: Owners = {}
    prefix = Path(sys.base_prefix)
    for record in prefix.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        folder = Path(package["extracted_package_dir"], "info/licenses")
        texts = [path for path in folder.rglob("*") if path.is_file()]
        if texts:
            paths = ((prefix / name).resolve() for name in package["files"])
            owners |= dict.fromkeys(paths, (f"{package['name']}-{package['version']}", texts))
    return owners


def _of_python(path: Path) -> tuple[str, list[Path]] | None:
    if not path.is_relative_to(Path(sys.base_prefix).resolve()):
        return None
    places = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    texts = [text for place in places for text in place.glob("LICENSE*.txt")]
    return f"python-{sys.version.split()[0]}", texts


def _of_debian(path: Path) -> tuple[str, list[Path]] | None:
    if not shutil.which("dpkg"):
        return None
    found = subprocess.run(["dpkg", "--search", f"*/{path.name}"], capture_output=True, text=True)
    name = found.stdout.partition(":")[0]
    return (name, [Path("/usr/share/doc", name, "copyright")]) if name else None


def _qrcodegen() -> str:
    """Return its licence, which is only at the top of its source."""
    heading = takewhile(lambda line: line[:1] == "#", inspect.getsource(qrcodegen).splitlines())
    return "\n".join(line.lstrip("# ") for line in heading)


def write(folder: Path, shipped: Iterable[Path]) -> None:
    """Write a text for each package that any of the shipped files belongs to."""
    owners = _of_conda() | _of_wheels()
    packages: dict[str, list[Path]] = {}
    unknown = []
    for path in (path.resolve() for path in shipped if path.is_file()):
        owner = owners.get(path) or _of_python(path) or _of_debian(path)
        if owner:
            packages[owner[0]] = owner[1]
        elif not path.is_relative_to(HERE.resolve()):
            unknown.append(str(path))
    folder.mkdir()
    for name, paths in packages.items():
        texts = [f"==== {path.name} ====\n\n{path.read_text('utf-8', 'replace')}" for path in paths]
        if name.startswith("qrcodegen-"):
            texts.append(_qrcodegen())
        if not texts:
            unknown.append(name)
        (folder / f"{name}.txt").write_text("\n\n".join(texts), "utf-8")
    if unknown:
        sys.exit(f"No licence was found for: {', '.join(unknown)}")
