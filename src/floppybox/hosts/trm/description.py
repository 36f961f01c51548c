"""Reads a TRM file, which gives a terminal's name and the seven sequences that work it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from floppybox.engine.errors import BadFile, quote
from floppybox.engine.files import MEGABYTE, PathLike, before_ctrl_z, check_size, decode, read_bytes
from floppybox.hosts.trm.motion import Motion

LIMIT = MEGABYTE
MOST_BYTES = 255

_SEQUENCES = (
    *("clear screen", "cursor motion", "clear to end of line"),
    *("highlight on", "highlight off", "cursor off", "cursor on"),
)
_PADDING = " \t\xa0\"'"
_NUMBER = re.compile(r"0*([0-9]{1,3})(?:\.0+)?")


class Description(NamedTuple):
    """What a TRM file says: a terminal's name, and the bytes that work it."""

    name: str
    clear: bytes
    motion: Motion
    clear_line: bytes
    highlight_on: bytes
    highlight_off: bytes
    cursor_off: bytes
    cursor_on: bytes


class _Line(NamedTuple):
    number: int
    text: str
    fields: list[str]


def load(path: PathLike) -> Description:
    """Read a TRM file, or raise an error that names the fault."""
    return parse(read_bytes(path, LIMIT), str(path))


def parse(data: bytes, source: str) -> Description:
    """Read a TRM file's description of a terminal, or raise `BadFile`."""
    check_size(len(data), source, LIMIT)
    lines = _lines(before_ctrl_z(decode(data, "", errors="replace")))
    name, line = _heading(lines, source)
    found: list[bytes] = []
    for what in _SEQUENCES:
        if line is None:
            raise BadFile(f"{source}: it ends before the line for {what}")
        try:
            found.append(_sequence(line.fields))
            if what == "cursor motion":
                motion = Motion(found.pop())
        except ValueError as error:
            raise BadFile(f"{source}: line {line.number}, {what}: {error}") from None
        line = next(lines, None)
    return Description(name, found[0], motion, *found[1:])


def _lines(text: str) -> Iterator[_Line]:
    """Yield the lines that are not blank, whether typed or exported from a spreadsheet."""
    for number, line in enumerate(text.split("\n"), 1):
        fields = [field.strip(_PADDING) for field in re.split("[,;\t]", line)]
        while fields and not fields[-1]:
            fields.pop()
        if fields:
            yield _Line(number, line, fields[next(n for n, f in enumerate(fields) if f) :])


def _heading(lines: Iterator[_Line], source: str) -> tuple[str, _Line | None]:
    """Read up to the first line of numbers. Return the terminal's name, and that line."""
    name = next(lines, None)
    if name is None:
        raise BadFile(f"{source}: it is empty; expected a terminal's name in quotes")
    if len(name.fields) > 1 and all(map(_NUMBER.fullmatch, name.fields)):
        raise BadFile(f"{source}: line {name.number}: expected a terminal's name in quotes")
    heading = [name]
    line = next(lines, None)
    while line and not any(map(_NUMBER.fullmatch, line.fields)):
        heading.append(line)
        line = next(lines, None)
    quoted = (each for each in reversed(heading) if each.text.lstrip().startswith('"'))
    return next(quoted, heading[-1]).text.strip(_PADDING + ",;"), line


def _sequence(fields: list[str]) -> bytes:
    count, *values = map(_byte, fields)
    if count != len(values):
        raise ValueError(f"the count is {count}, but the bytes after it number {len(values)}")
    return bytes(values)


def _byte(field: str) -> int:
    found = _NUMBER.fullmatch(field)
    if not found or int(found[1]) > MOST_BYTES:
        raise ValueError(f"expected a number from 0 to {MOST_BYTES}, not {quote(field)}")
    return int(found[1])
