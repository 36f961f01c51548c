"""Reads and writes the built parts of the site that a release holds, so that it needs no npm."""

import json
from pathlib import Path
from typing import NamedTuple

from floppybox.engine.errors import FloppyboxError
from floppybox.engine.files import reason

FOLDER = Path(__file__).parent / "built"  # a checkout has none
_INDEX = "index.json"


class Parts(NamedTuple):
    """The site's folders, and the values that its templates need to name them."""

    files: dict[str, bytes]  # a name that ends in `.br` is a Brotli copy of another
    values: dict[str, str]
    slow: str = ""  # why the Python is not compiled, if it is not


def write(folder: Path, parts: Parts) -> None:
    """Write the site's parts into a folder, with an index of them."""
    for name, data in parts.files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    index = {"files": list(parts.files), "values": parts.values}
    (folder / _INDEX).write_text(json.dumps(index), "utf-8")


def read() -> Parts | None:
    """Return the parts that came with this copy of Floppybox, or None if it is no release."""
    if not FOLDER.exists():
        return None
    try:
        index = json.loads((FOLDER / _INDEX).read_bytes())
        files = {name: (FOLDER / name).read_bytes() for name in index["files"]}
        return Parts(files, dict(index["values"]))
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise FloppyboxError(
            f"the site in {FOLDER} is damaged ({reason(error)}); install Floppybox again"
        ) from None
