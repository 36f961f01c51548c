"""Builds the wheel of a release, which holds the built site and its Brotli copies."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

import brotli
from platformdirs import user_cache_path

from floppybox import __version__
from floppybox.engine.files import write_atomically
from floppybox.hosts.web.site import prebuilt
from floppybox.hosts.web.site.contents import build_parts
from floppybox.hosts.web.site.prebuilt import Parts

ROOT = Path(__file__).resolve().parents[2]
BEST = 11  # Brotli's highest quality, which takes half a minute over Pyodide
_WORTH_KEEPING = 5_000_000  # bytes
_OWN_LICENCE = 'license = "MIT AND OFL-1.1"'
_WITH_PYODIDE = 'license = "MIT AND OFL-1.1 AND MPL-2.0 AND Python-2.0.1"'
_LICENCE_FILES = "license-files = ["
_SITE_LICENCES = '"src/floppybox/hosts/web/site/licences/*.txt", '


def _compressed(data: bytes, quality: int) -> bytes:
    """Compress with Brotli. The copy of Pyodide's slow `.wasm` file is kept in a cache."""
    if len(data) < _WORTH_KEEPING or quality < BEST:
        return brotli.compress(data, quality=quality, lgwin=24)
    folder = user_cache_path("floppybox", appauthor=False) / "brotli"
    kept = folder / hashlib.sha256(data).hexdigest()
    if not kept.exists():
        folder.mkdir(parents=True, exist_ok=True)
        write_atomically(kept, brotli.compress(data, quality=quality, lgwin=24))
    return kept.read_bytes()


def with_brotli(parts: Parts, quality: int = BEST) -> Parts:
    """Add a Brotli copy of each file that it makes smaller."""
    copies = {}
    for name, data in parts.files.items():
        plain = data
        if name.endswith(".pack"):
            # Brotli gains nothing on zlib's output. Its copy is the same pack at zlib's level 0.
            plain = zlib.compress(zlib.decompress(data), level=0)
        packed = _compressed(plain, quality)
        if len(packed) < 0.95 * len(data):
            copies[f"{name}.br"] = packed
    return parts._replace(files=parts.files | copies)


def build_wheel(out: Path, parts: Parts | None = None) -> Path:
    """Build it from a copy of the checkout, so that no built site is left to shadow later edits."""
    parts = parts or with_brotli(build_parts())
    if parts.slow:
        sys.exit(f"A release must hold a compiled site. {parts.slow}")
    project = (ROOT / "pyproject.toml").read_text("utf-8")
    if _OWN_LICENCE not in project:
        sys.exit(f"pyproject.toml no longer says {_OWN_LICENCE}: bring {__file__} up to date.")
    project = project.replace(_OWN_LICENCE, _WITH_PYODIDE)
    project = project.replace(_LICENCE_FILES, _LICENCE_FILES + _SITE_LICENCES)
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch)
        for folder in "src", "scripts":
            shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("*.pyc"))
        for name in "README.md", "LICENSE":
            shutil.copy(ROOT / name, copy)
        (copy / "pyproject.toml").write_text(project, "utf-8")
        prebuilt.write(copy / "src/floppybox/hosts/web/site" / prebuilt.FOLDER.name, parts)
        build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", out, copy]
        subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
    return out / f"floppybox-{__version__}-py3-none-any.whl"
