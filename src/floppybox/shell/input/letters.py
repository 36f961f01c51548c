"""Draws a board of letters, from which a controller can fill in any line of text."""

from string import ascii_uppercase, digits

from floppybox.ui import widgets
from floppybox.ui.geometry import Box
from floppybox.ui.input import Action, TypedLine
from floppybox.ui.picture import Picture
from floppybox.ui.theme import faded

DONE = Action("letters done")
DELETE = Action("letter", "backspace")

_LETTERS = f"{ascii_uppercase}-',.{digits}"
_COLUMNS = 10
_GAP = 6
_EDITS = (
    ("Space", Action("letter", "space")),
    ("Delete", DELETE),
    ("Done", DONE),
)


def draw(p: Picture, line: TypedLine) -> None:
    """Draw the board over the screen. Its buttons take the place of all others."""
    p.hots = []
    p.field = None
    card = Box.around(p.box.cx, p.box.cy, min(p.box.w - 12, 660), min(p.box.h - 12, 380))
    p.rect(p.box, faded(p.theme.back, 0.8))
    p.rect(card, p.theme.panel, 20, p.theme.line, 1.5)
    text, *rows, last = card.inset(16).rows(len(_LETTERS) // _COLUMNS + 2, _GAP)
    widgets.field(p, text, line, "Text")
    tiles = [tile for row in rows for tile in row.columns(_COLUMNS, _GAP)]
    for letter, tile in zip(_LETTERS, tiles, strict=True):
        widgets.button(p, tile, letter, Action("letter", letter), size=20)
    for (label, action), tile in zip(_EDITS, last.columns(len(_EDITS), _GAP), strict=True):
        widgets.button(p, tile, label, action, kind="primary" if action == DONE else "plain")


def type_into(line: TypedLine, key: str) -> None:
    """Type one of the board's keys. Only a word's first letter is a capital."""
    starts_a_word = line.selected or line.text[line.cursor - 1 : line.cursor] in ("", " ", "-")
    line.key(key if starts_a_word else key.lower())
