"""Draws a closed case: the thief, what it came to, and rows of faces."""

from collections.abc import Sequence
from math import ceil

from floppybox.games.peanut.art import props
from floppybox.games.peanut.detective.screens import board_faces
from floppybox.games.peanut.detective.screens.board import Board, FaceRow, Sheet
from floppybox.games.peanut.screens import picture_parts as parts
from floppybox.ui import widgets
from floppybox.ui.geometry import TAP, Box
from floppybox.ui.picture import Picture

_CAPTION = 24
_NAME = 17
_GAP = 4


def draw(p: Picture, box: Box, board: Board, sheet: Sheet) -> None:
    """Draw the sheet, with the button that goes on."""
    if p.shape != "tall":
        width = 1100 if sheet.rows else 560
        box = Box.around(box.cx, box.cy, min(box.w, width), min(box.h, 620))
    if sheet.rows and p.shape != "tall":
        box, rows = box.cut_left(box.w * 0.42, 16)
        _rows(p, rows, sheet.rows)
    if not board.watching:
        button, box = box.cut_bottom(TAP, 8)
        widgets.command_button(p, button, board.go_on, kind="primary")
    if sheet.rows and p.shape == "tall":
        box, rows = box.cut_top(min(box.h * 0.42, 250), 6)
        _rows(p, rows, sheet.rows)
    _verdict(p, box, sheet)


def _verdict(p: Picture, box: Box, sheet: Sheet) -> None:
    """Draw the thief and the words: one above the other if there is room, else side by side."""
    parts.paper(p, box)
    box = box.inset(10)
    if box.h > 400:
        top, text = box.cut_top(min(box.w, box.h - 190), 8)
        photo = top.fit(1, 1)
        headline, text = text.cut_top(40)
    else:
        top, text = box.cut_top(box.h * 0.52, 4)
        photo, headline = top.cut_left(top.h, 10)
    parts.photograph(p, photo, sheet.thief)
    stamp = Box.around(photo.cx, photo.bottom - photo.h * 0.13, photo.w * 0.6, photo.h)
    p.art(props.stamp("CAPTURED", parts.ink(p, "#16803f")), stamp.fit(*props.STAMP_SIZE))
    parts.fitted(p, headline, sheet.headline, 26, parts.ink(p, parts.GREEN_INK), "bold")
    parts.fitted(p, text, sheet.text, 18, p.theme.ink)


def _rows(p: Picture, box: Box, rows: Sequence[FaceRow]) -> None:
    """Draw each row of faces with its caption: above it, or beside it if there are many rows."""
    most = max(len(row.faces) for row in rows)
    for row, place in zip(rows, box.rows(len(rows), _GAP), strict=True):
        if len(rows) > 2:
            caption, faces = place.cut_left(place.w * 0.36, 8)
        else:
            caption, faces = place.cut_top(_CAPTION)
        parts.fitted(p, caption, row.caption, 17, font="bold")
        _faces(p, faces, row, most)


def _faces(p: Picture, box: Box, row: FaceRow, most: int) -> None:
    """Draw faces at a size that would fit `most` of them, on one line or on two."""

    def side(lines: int) -> float:
        return min(box.w / ceil(most / lines) - _GAP, box.h / lines - _NAME - _GAP, 150)

    lines = max((1, 2), key=side)
    across, size = ceil(most / lines), side(lines)
    for number, suspect in enumerate(row.faces):
        line, column = divmod(number, across)
        x, y = box.x + column * (size + _GAP), box.y + line * (size + _NAME + _GAP)
        board_faces.card(p, Box(x, y, size, size + _NAME), suspect, suspect.name in row.starred)
