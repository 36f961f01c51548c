"""Measuring and wrapping text, in a picture's units and in a terminal's columns."""

import json
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

Font = Literal["regular", "bold", "mono"]

FONT_FOLDER = Path(__file__).parent / "fonts"
CAP_HEIGHT = 0.7  # of the size, in all three fonts
LINE_HEIGHT = 1.4


def plain(text: str) -> str:
    """Text that can only be read: no escape code or line break gets through."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in text)


def columns(text: str) -> int:
    """How many terminal columns the text fills."""
    return len(text) if text.isascii() else sum(map(_columns, text))


@lru_cache(4096)
def _columns(letter: str) -> int:
    if unicodedata.category(letter) in ("Mn", "Me"):
        return 0
    return 2 if unicodedata.east_asian_width(letter) in "WF" else 1


@cache
def advances(font: Font) -> dict[str, float]:
    """The width in ems of each letter that the font has."""
    groups = json.loads((FONT_FOLDER / "metrics.json").read_text("utf-8"))[font]
    return {letter: int(width) / 1000 for width, group in groups.items() for letter in group}


@lru_cache(8192)
def _ems(text: str, font: Font) -> float:
    known = advances(font)
    return sum(known.get(letter) or (0, 0.6, 1)[_columns(letter)] for letter in text)


def width(text: str, size: float, font: Font = "regular") -> float:
    return _ems(text, font) * size


def shorten(text: str, room: float, measure: Callable[[str], float] = columns) -> str:
    """The text, cut to end in an ellipsis if it is wider than the room."""
    if measure(text) <= room + 0.01:
        return text
    return text[: _fitting(text, room - measure("…"), measure)].rstrip() + "…"


def _fitting(text: str, room: float, measure: Callable[[str], float]) -> int:
    for count, letter in enumerate(text):
        room -= measure(letter)
        if room < 0:
            return count
    return len(text)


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
            while len(word) > 1 and measure(word) > room + 0.01:
                count = max(_fitting(word, room, measure), 1)
                lines.append(word[:count])
                word = word[count:]
            line = word
        lines.append(line)
    return tuple(lines)


@lru_cache(1024)
def wrap(text: str, room: float, size: float, font: Font = "regular") -> tuple[str, ...]:
    return _wrap(text, room / size, lambda part: _ems(part, font))


@lru_cache(1024)
def wrap_columns(text: str, room: int) -> tuple[str, ...]:
    return _wrap(text, room, columns)


def sentence(text: str) -> str:
    """With a capital and a full stop."""
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")


def counted(count: int, noun: str, plural: str = "") -> str:
    """Such as "1 robot" or "1,000 robots"."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
