"""Draws a link as a QR code, in a picture and in cells."""

from functools import lru_cache
from itertools import groupby

from qrcodegen import QrCode

from floppybox.ui.geometry import Box
from floppybox.ui.grid import Grid
from floppybox.ui.picture import CRISP, Picture, svg

_MARGIN = 2  # modules of light all round
_DARK, _LIGHT = "#000000", "#ffffff"
_LIGHT_HALVES = {(False, False): "█", (False, True): "▀", (True, False): "▄", (True, True): " "}


@lru_cache(2)
def modules(text: str) -> list[list[bool]]:
    """Return the code's rows of squares, margin included. True is dark."""
    code = QrCode.encode_text(text, QrCode.Ecc.LOW)
    span = range(-_MARGIN, code.get_size() + _MARGIN)
    return [[code.get_module(x, y) for x in span] for y in span]


@lru_cache(2)
def _drawing(text: str) -> str:
    rows = modules(text)
    runs = []
    for y, row in enumerate(rows):
        x = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                runs.append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    side = len(rows)
    paper = f'<rect width="{side}" height="{side}" fill="{_LIGHT}"/>'
    return svg(side, side, f'{paper}<path {CRISP} fill="{_DARK}" d="{"".join(runs)}"/>')


def picture(p: Picture, box: Box, text: str) -> None:
    """Draw the QR code of a text."""
    p.art(_drawing(text), box)


def size_in_cells(text: str) -> tuple[int, int]:
    """Return the columns and rows that the QR code of a text needs in a terminal."""
    side = len(modules(text))
    return side, (side + 1) // 2


def cells(grid: Grid, text: str) -> None:
    """Draw two squares to a cell. Without colours, the letters are taken to be the light part."""
    rows = modules(text)
    rows = [*rows, [False] * len(rows)]
    if grid.colours:
        grid.bitmap(0, 0, [[_DARK if dark else _LIGHT for dark in row] for row in rows])
        return
    for y, (upper, lower) in enumerate(zip(rows[::2], rows[1::2], strict=False)):
        grid.put(0, y, "".join(_LIGHT_HALVES[pair] for pair in zip(upper, lower, strict=True)))
