"""Makes file names that every file system takes."""

import re
from collections.abc import Iterator
from itertools import count

_UNSAFE = r'[\x00-\x1f\x7f/\\:*?"<>|\ud800-\udfff]'
_DEVICE = re.compile(r"(?is)(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?")


def safe_name(name: str) -> str:
    """Replace each unsafe letter with a percent code, which `unquote` turns back."""
    return re.sub(f"%|{_UNSAFE}", lambda found: f"%{min(ord(found[0]), 255):02X}", name)


def is_device(name: str) -> bool:
    """Return whether Windows takes a name for a device, as it does `nul.txt`."""
    return bool(_DEVICE.fullmatch(name))


def portable(name: str) -> str:
    """Return the nearest name that is neither unsafe, nor a device's, nor hidden."""
    name = re.sub(rf"{_UNSAFE}|^\.|[. ]\Z", "-", name)
    return f"_{name}" if is_device(name) else name


def numbered(path: str) -> Iterator[str]:
    """Yield `a.txt`, `a 2.txt`, `a 3.txt` and so on, without end."""
    stem, suffix = re.split(r"(?=\.[^./]*\Z)|\Z", path, maxsplit=1)
    yield path
    yield from (f"{stem} {number}{suffix}" for number in count(2))
