"""Measures and wraps text, in a picture's units and in a terminal's columns."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

Font = Literal["regular", "bold", "mono", "pixel"]

FONT_FOLDER = Path(__file__).parent / "fonts"
CAP_HEIGHT = 0.7  # of the size, in every font, near enough
LINE_HEIGHT = 1.4

# The standard library cannot find grapheme clusters, and the browser has no other.
_SIGN = "[©®‼⁉™ℹ\u2194-\u2b55\U0001f170-\U0001faff]"
_SKIN, _REGION, _TAG = "\U0001f3fb-\U0001f3ff", "\U0001f1e6-\U0001f1ff", "\U000e0020-\U000e007f"
_JOINS = re.compile(f"[\u200d\ufe0f{_SKIN}{_REGION}{_TAG}]")
_EMOJI = f"{_SIGN}\ufe0f?[{_SKIN}]?"
_LETTER = (
    f"(?s)[{_REGION}]{{2}}|\U0001f3f4[{_TAG}]{{2,7}}|[0-9#*]\ufe0f\u20e3"
    f"|{_EMOJI}(?:\u200d{_EMOJI}){{0,3}}|."
)


@lru_cache(1024)
def letters(text: str) -> Sequence[str]:
    """Split a text into characters, but keep each emoji whole, however many it is made of."""
    return re.findall(_LETTER, text) if _JOINS.search(text) else text


def plain(text: str) -> str:
    """Make a text safe to print, by replacing its line breaks and escape codes."""
    if text.isprintable():
        return text
    return "".join(map(_printable, letters(text)))


def _printable(letter: str) -> str:
    if len(letter) > 1 or letter.isprintable():
        return letter
    return " " if letter.isspace() else "\ufffd"


def columns(text: str) -> int:
    """Count the terminal columns that a text fills."""
    return len(text) if text.isascii() else _all_columns(text)


@lru_cache(1024)
def _all_columns(text: str) -> int:
    return sum(map(_columns, letters(text)))


@lru_cache(4096)
def _columns(letter: str) -> int:
    if len(letter) > 1:
        return 2
    if unicodedata.category(letter) in ("Mn", "Me"):
        return 0
    return 2 if unicodedata.east_asian_width(letter) in "WF" else 1


@cache
def advances(font: Font) -> dict[str, float]:
    """Return the width in ems of each letter that a font has."""
    groups = json.loads((FONT_FOLDER / "metrics.json").read_text("utf-8"))[font]
    return {letter: int(width) / 1000 for width, group in groups.items() for letter in group}


@lru_cache(8192)
def _ems(text: str, font: Font) -> float:
    known = advances(font)
    return sum(known.get(letter) or (0, 0.6, 1)[_columns(letter)] for letter in letters(text))


_only_font: ContextVar[Font | None] = ContextVar("only_font", default=None)


@contextmanager
def all_in(font: Font | None) -> Iterator[None]:
    """Use one font in place of every other for a while, without the views knowing."""
    token = _only_font.set(font)
    try:
        yield
    finally:
        _only_font.reset(token)


def in_use(font: Font) -> Font:
    """Return the font that is really used, since `all_in` may put one in place of all others."""
    return _only_font.get() or font


def width(text: str, size: float, font: Font = "regular") -> float:
    """Measure a text in a picture's units."""
    return _ems(text, _only_font.get() or font) * size


def shorten(text: str, room: float, measure: Callable[[str], float] = columns) -> str:
    """Cut a text to end in an ellipsis, if it is wider than the room."""
    if measure(text) <= room + 0.01:
        return text
    return text[: _fitting(text, room - measure("…"), measure)].rstrip() + "…"


def _fitting(text: str, room: float, measure: Callable[[str], float]) -> int:
    count = 0
    for letter in letters(text):
        room -= measure(letter)
        if room < 0:
            break
        count += len(letter)
    return count


def _wrap(text: str, room: float, measure: Callable[[str], float]) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in plain(paragraph).split(" "):
            if line and measure(f"{line} {word}") <= room + 0.01:
                line += f" {word}"
                continue
            if line:
                lines.append(line)
            while measure(word) > room + 0.01 and len(letters(word)) > 1:
                count = _fitting(word, room, measure) or len(letters(word)[0])
                lines.append(word[:count])
                word = word[count:]
            line = word
        lines.append(line)
    return tuple(lines)


def wrap(text: str, room: float, size: float, font: Font = "regular") -> tuple[str, ...]:
    """Break a text into lines that fit a width in a picture's units."""
    return _wrap_ems(text, room / size, in_use(font))


@lru_cache(1024)
def _wrap_ems(text: str, ems: float, font: Font) -> tuple[str, ...]:
    return _wrap(text, ems, lambda part: _ems(part, font))


@lru_cache(1024)
def wrap_columns(text: str, room: int) -> tuple[str, ...]:
    """Break a text into lines that fit a number of terminal columns."""
    return _wrap(text, room, columns)


def sentence(text: str) -> str:
    """Give a text a capital letter and a full stop."""
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")
