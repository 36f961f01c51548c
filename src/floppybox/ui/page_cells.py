"""Draws a page on a terminal's grid."""

from collections.abc import Sequence
from typing import NamedTuple

from floppybox.ui.blocks import (
    Block,
    Button,
    Choice,
    Control,
    Figure,
    Heading,
    Paragraph,
    Row,
    TextField,
    TextTable,
    belong_together,
    controls_of,
)
from floppybox.ui.commands import key_label
from floppybox.ui.grid import BOLD, REVERSE, Grid
from floppybox.ui.input import Action, shell
from floppybox.ui.page_view import PageView
from floppybox.ui.tables import column_widths
from floppybox.ui.text import columns, shorten, wrap_columns

_NARROW, _WIDE = 64, 100


class _LineUp(NamedTuple):
    """What a page's controls share, so that they stand in columns."""

    details: int  # where the buttons' details start; 0 if that would cut one short
    choices: int  # the room between a choice's arrows


_LOOSE = _LineUp(0, 0)


def draw(grid: Grid, view: PageView) -> None:
    """Draw a page as a card in the middle of the terminal. It scrolls if it is too long."""
    width = min(_WIDE if view.wide else _NARROW, grid.width)
    blocks, footer = view.split()
    nowhere = grid.part(0, 0, 0, 0).part(0, 0, width - 4, 0)
    tops, length = _tops(nowhere, blocks)
    foot = _block(nowhere, footer, None) + 1 if footer else 0
    card = grid.centred(width, min(length + foot + 4, grid.height))
    card.fill(grid.theme.panel)
    inner = card.frame(view.title)
    card.key(width - 12, card.height - 1, " Esc", "back ", shell("back"))
    margin = 1 if length + foot + 2 <= inner.height else 0
    body = inner.part(1, margin, width - 4, inner.height - foot - 2 * margin)
    placed = list(zip(blocks, tops, strict=True))
    spans = {c: (top + 0.0, top + 1.0) for block, top in placed for c in controls_of(block)}
    view.measured(body.height, length, 1, spans)
    scroll = round(view.scroll)
    line_up = _line_up(blocks, body.width)
    for (block, top), end in zip(placed, [*tops[1:], length], strict=False):
        if end > scroll and top < scroll + body.height:
            part = body.part(0, top - scroll, body.width, length - top)
            _block(part, block, view.focus, line_up)
    if scroll:
        card.key(width - 12, 0, " ↑", "more ", Action("scroll", -8))
    if scroll + body.height < length:
        card.key(2, card.height - 1, " ↓", "more ", Action("scroll", 8))
    if footer:
        _block(inner.part(1, margin + body.height + 1, body.width, foot), footer, view.focus)


def _tops(nowhere: Grid, blocks: Sequence[Block]) -> tuple[list[int], int]:
    """Return the row where each block starts, and the number of rows that they all take."""
    tops, y = [], 0
    above: Block | None = None
    for block in blocks:
        height = _block(nowhere, block, None)
        if height:
            if above is not None and not belong_together(above, block):
                y += 1
            above = block
        tops.append(y)
        y += height
    return tops, y


def _line_up(blocks: Sequence[Block], width: int) -> _LineUp:
    detailed = [block for block in blocks if isinstance(block, Button) and block.detail]
    column = max((columns(button.label) + 4 for button in detailed), default=0)
    fits = (column + columns(b.detail + key_label(b.key)) + 2 <= width for b in detailed)
    choices = [c for block in blocks for c in controls_of(block) if isinstance(c, Choice)]
    widest = max((columns(text) for c in choices for text in c.options.values()), default=0)
    return _LineUp(column if all(fits) else 0, widest)


def _block(grid: Grid, block: Block, focus: Control | None, line_up: _LineUp = _LOOSE) -> int:
    """Draw one block at the grid's top, and return its height."""
    match block:
        case Heading():
            return grid.paragraph(0, block.text, grid.theme.accent, BOLD)
        case Paragraph():
            return grid.paragraph(0, block.text, getattr(grid.theme, block.tone))
        case TextTable():
            return _table(grid, block)
        case Figure():
            if not block.cells:
                return grid.paragraph(0, block.words) if block.words else 0
            if grid.height:
                block.cells(grid.part(0, 0, grid.width, block.rows))
            return block.rows
        case Row() if block.only_buttons:
            return _buttons(grid, [c for c in block.controls if isinstance(c, Button)], focus)
        case Row():
            step = (grid.width + 2) // len(block.controls)
            for number, control in enumerate(block.controls):
                part = grid.part(number * step, 0, step - 2, 1)
                _control(part, control, control is focus, line_up)
        case _:
            _control(grid, block, block is focus, line_up)
    return 1


def _table(grid: Grid, table: TextTable) -> int:
    theme, y = grid.theme, 0
    widths = [int(width) for width in column_widths(table, grid.width, 2, columns)]
    for number, row in enumerate([table.head, *table.rows], -1):
        x, height = 0, 0
        for column, (text, width) in enumerate(zip(row, widths, strict=False)):
            loud = number == table.mark or (table.keys and not column)
            fg = theme.accent if loud else theme.text
            if number < 0:  # the heading
                fg = theme.dim
            lines = wrap_columns(text, max(width, 1))
            for down, line in enumerate(lines):
                indent = width - columns(line) if column in table.right else 0
                grid.put(x + indent, y + down, line, fg, style=BOLD if loud else 0)
            x, height = x + width + 2, max(height, len(lines))
        y += height
    return y


def _buttons(grid: Grid, buttons: Sequence[Button], focus: Control | None) -> int:
    x = y = 0
    for button in buttons:
        key = f" ({key_label(button.key)})" if button.key else ""
        text = f"[ {button.label}{key} ]"
        if x and x + columns(text) > grid.width:
            x, y = 0, y + 1
        fg = grid.theme.accent if button is focus or button.primary else ""
        grid.put(x, y, text, fg, style=REVERSE | BOLD if button is focus else 0)
        grid.hot(x, y, columns(text), 1, Action("use", (button, 1)), button.label)
        x += columns(text) + 1
    return y + 1


def _control(grid: Grid, control: Control, focused: bool, line_up: _LineUp) -> None:
    theme, width = grid.theme, grid.width
    fg, style = (theme.accent, BOLD) if focused else (theme.text, 0)
    grid.hot(0, 0, width, 1, Action("use", (control, 1)), control.label)
    grid.put(0, 0, "›" if focused else " ", fg, style=style)
    if isinstance(control, Button):
        key = key_label(control.key)
        label = f" {shorten(control.label, width - 6 - len(key))} "
        end = grid.put(1, 0, label, fg, style=BOLD | REVERSE if focused else 0)
        start = max(end + 1, line_up.details)
        room = width - start - len(key) - 2
        if room > 4:
            grid.put(start, 0, shorten(control.detail, room), theme.dim)
        grid.put(width - len(key), 0, key, theme.accent, style=BOLD)
        return
    end = grid.put(2, 0, control.label, fg, style=style)
    if isinstance(control, TextField):
        start = max(end + 1, width // 4)
        grid.field(start, 0, width - start, control.line, focused)
    else:
        _choice(grid.part(end + 1, 0, width - end - 1, 1), control, focused, line_up.choices)


def _choice(grid: Grid, choice: Choice, focused: bool, least: int) -> None:
    room = min(max(least, *map(columns, choice.options.values())), grid.width - 4)
    well = grid.part(grid.width - room - 4, 0, room + 4, 1)
    well.put(0, 0, f"‹ {' ' * room} ›", grid.theme.accent)
    well.centre(0, shorten(choice.shown, room), style=REVERSE if focused else 0)
    well.hot(0, 0, 2, 1, Action("use", (choice, -1)), f"{choice.label}: previous")
