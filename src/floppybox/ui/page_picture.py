"""Draws a page as a card in a picture."""

from collections.abc import Sequence

from floppybox.ui import text as metrics
from floppybox.ui import widgets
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
from floppybox.ui.geometry import TAP, Box
from floppybox.ui.icons import icon
from floppybox.ui.input import Action, shell
from floppybox.ui.page_view import PageView
from floppybox.ui.picture import Picture
from floppybox.ui.tables import column_widths
from floppybox.ui.theme import faded, mix

_NARROW, _WIDE = 580, 860
_GAP = 8
_SQUEEZE = 1.08  # a row that is a little too wide shrinks, rather than break in two
_SCROLL_LINE = 28
_LONG_MENU = 3  # lines; on a short screen, this many stand in two columns


def draw(p: Picture, box: Box, view: PageView) -> None:
    """Draw a page as a card in the middle of the box. It scrolls if it is too long."""
    roomy = p.shape == "wide"
    pad, head = (28, 72) if roomy else (14, 56)
    room = box.inset(20 if roomy else 6)
    blocks, footer = view.split()
    menu_lines = [block for block in blocks if isinstance(block, Button)]
    in_pairs = p.shape == "short" and len(menu_lines) >= _LONG_MENU
    width = min(_WIDE if view.wide or in_pairs else _NARROW, room.w)
    boxes, length = _place(p, _bands(blocks, in_pairs), width - 2 * pad)
    foot = _height(p, footer, width - 2 * pad) + 12 if footer else 0
    card = Box.around(room.cx, room.cy, width, min(head + length + foot + pad, room.h))
    if p.shape == "tall" and any(isinstance(c, TextField) for b in blocks for c in controls_of(b)):
        card = card._replace(y=room.y)  # clear of a phone's keyboard
    p.rect(box, faded(p.theme.back, 0.8))
    p.rect(card, p.theme.panel, 20, p.theme.line, 1.5)
    top, body = card.inset(pad, 0).cut_top(head)
    _title(p, top, view.title)
    bottom, body = body.cut_bottom(foot + pad)
    placed = list(zip(blocks, boxes, strict=True))
    places = {c: (at.y, at.bottom) for block, at in placed for c in controls_of(block)}
    view.measured(body.h, length, _SCROLL_LINE, places)
    with p.clipped(body.inset(-8, 0)):
        for block, at in placed:
            if view.scroll < at.bottom and at.y < view.scroll + body.h:
                _block(p, at.moved(body.x, body.y - view.scroll), block, view.focus)
    if length > body.h + 1:
        thumb = Box(0, view.scroll * body.h / length, 4, body.h * body.h / length)
        p.rect(thumb.moved(card.right - pad / 2 - 1, body.y), p.theme.dim, 2)
        p.rect(Box(card.x, body.bottom, card.w, 1), p.theme.line)
    if footer:
        _block(p, bottom.moved(0, 12), footer, view.focus)


def _title(p: Picture, box: Box, title: str) -> None:
    size = 27 if p.shape == "wide" else 22
    p.text(box.x, box.cy + 2, title, size, font="bold", room=box.w - TAP)
    close = Box.around(box.right - 14, box.cy + 2, TAP)
    widgets.button(p, close, "Close", shell("back"), kind="quiet", icon="close")


def _bands(blocks: Sequence[Block], in_pairs: bool) -> list[list[Block]]:
    """Group the blocks that stand side by side. With `in_pairs`, a menu's lines go two by two."""
    bands: list[list[Block]] = []
    has_room = False
    for block in blocks:
        pairs_up = in_pairs and isinstance(block, Button)
        if pairs_up and has_room:
            bands[-1].append(block)
            has_room = False
        else:
            bands.append([block])
            has_room = pairs_up
    return bands


def _place(p: Picture, bands: list[list[Block]], width: float) -> tuple[list[Box], float]:
    """Return each block's box, from the top left of the first, and the length of them all."""
    boxes: list[Box] = []
    y, above = 5.0, None
    for band in bands:
        if above is not None and belong_together(above, band[0]):
            y += _GAP
        elif above is not None:
            y += 20 if isinstance(band[0], Heading) else 14
        each = (width + _GAP) / len(band) - _GAP
        height = max(_height(p, block, each) for block in band)
        boxes += [Box(column * (each + _GAP), y, each, height) for column in range(len(band))]
        y, above = y + height, band[-1]
    return boxes, y + 5


def _height(p: Picture, block: Block, width: float) -> float:
    if isinstance(block, Figure) and p.shape == "short":
        return block.short_height or block.height
    if isinstance(block, Figure):
        return block.height
    return _block(Picture(p.viewport, p.theme), Box(0, 0, width, 0), block, None)


def _size(p: Picture) -> float:
    return 18 if p.shape == "wide" else 16


def _block(p: Picture, box: Box, block: Block, focus: Control | None) -> float:
    """Draw one block from the box's top, and return its height."""
    match block:
        case Heading():
            return p.paragraph(box, block.text, _size(p) + 1, p.theme.accent, "bold")
        case Paragraph():
            return p.paragraph(box, block.text, _size(p), getattr(p.theme, block.tone))
        case TextTable():
            return _table(p, box, block)
        case Figure():
            block.picture(p, box)
            return box.h
        case Row():
            return _row(p, box, block, focus)
        case Button():
            return _menu_line(p, box, block, block is focus)
    _control(p, box._replace(h=TAP), block, block is focus)
    return TAP


def _table(p: Picture, box: Box, table: TextTable) -> float:
    theme, size, y = p.theme, _size(p) - 1, box.y
    inner, gap = box.inset(10, 0), 18.0 if p.shape == "wide" else 10.0
    widths = column_widths(table, inner.w, gap, lambda text: metrics.width(text, size, "bold"))
    spare = inner.w - sum(widths) - gap * (len(widths) - 1)
    wider = min(spare / max(len(widths) - 1, 1), 36 if table.head else 12)
    gap += wider
    words = [column for column in range(len(widths)) if column not in table.right]
    if words:
        widths[words[0] if table.head else -1] += spare - wider * (len(widths) - 1)
    for number, row in enumerate([table.head, *table.rows], -1):
        cells = list(zip(row, widths, strict=False))
        if not cells:
            continue
        lines = max(len(metrics.wrap(text, width, size, "bold")) for text, width in cells)
        band = Box(box.x, y, box.w, lines * size * metrics.LINE_HEIGHT + 8)
        if number == table.mark:
            p.rect(band, theme.accent, 8)
        elif number % 2 == 0:
            p.rect(band, mix(theme.panel, theme.raised, 0.55), 8)
        x = inner.x
        for column, (text, width) in enumerate(cells):
            key = table.keys and not column and number >= 0
            colour = theme.dim if number < 0 else theme.accent if key else theme.text
            p.paragraph(
                Box(x, y + 4, width, 0),
                text,
                size,
                theme.on_accent if number == table.mark else colour,
                "bold" if key or number == table.mark else "regular",
                "right" if column in table.right else "left",
            )
            x += width + gap
        y = band.bottom
    return y - box.y


def _need(p: Picture, control: Control) -> float:
    """Return the least width at which a control in a row looks well."""
    if not isinstance(control, Button):
        return 240
    width = metrics.width(control.label, 17, "bold") + 28
    if control.key and p.shape == "wide":
        width += widgets.keycap_width(key_label(control.key), 12) + 10
    return width


def _row(p: Picture, box: Box, row: Row, focus: Control | None) -> float:
    lines: list[list[Control]] = [[]]
    gap = _GAP if row.only_buttons else 3 * _GAP
    for control in row.controls:
        if (
            lines[-1]
            and sum(_need(p, c) + gap for c in [*lines[-1], control]) > _SQUEEZE * box.w + gap
        ):
            lines.append([])
        lines[-1].append(control)
    for number, line in enumerate(lines):
        spare = box.w + gap - sum(_need(p, control) + gap for control in line)
        x = box.x
        for control in line:
            at = Box(x, box.y + number * (TAP + _GAP), _need(p, control) + spare / len(line), TAP)
            _control(p, at, control, control is focus)
            x = at.right + gap
    return len(lines) * (TAP + _GAP) - _GAP


def _menu_line(p: Picture, box: Box, button: Button, focused: bool) -> float:
    key = key_label(button.key) if p.shape == "wide" else ""
    room = box.w - 32 - (widgets.keycap_width(key) + 12 if key else 0)
    stacked = metrics.width(button.label, 17, "bold") + metrics.width(button.detail, 15) + 16 > room
    own_height = TAP + 12 if stacked and button.detail else TAP
    box = box._replace(h=max(box.h, own_height))  # as high as the line beside it
    lit = p.hot(box, Action("use", (button, 1)), button.label)
    ink = widgets.plate(p, box, "primary" if button.primary else "plain", lit, focused)
    soft = ink if button.primary else p.theme.dim
    if box.h > TAP and button.detail:
        p.text(box.x + 16, box.cy - 10, button.label, 17, ink, "bold", room=room)
        p.text(box.x + 16, box.cy + 12, button.detail, 15, soft, room=room)
    else:
        end = p.text(box.x + 16, box.cy, button.label, 17, ink, "bold", room=room)
        p.text(box.x + 30 + end, box.cy, button.detail, 15, soft)
    if key:
        widgets.keycap(p, box.right - 16 - widgets.keycap_width(key), box.cy, key, ink=soft)
    return box.h


def _control(p: Picture, box: Box, control: Control, focused: bool) -> None:
    use = Action("use", (control, 1))
    if isinstance(control, Button):
        kind: widgets.Kind = "primary" if control.primary else "plain"
        key = key_label(control.key)
        widgets.button(p, box, control.label, use, kind=kind, key=key, focused=focused)
        return
    size = _size(p) - 1
    words = metrics.width(control.label, size) + 14
    least = 0.42 if isinstance(control, Choice) and box.w > 340 else 0.2
    label, well = box.cut_left(min(max(words, box.w * least), box.w * 0.5) if control.label else 0)
    if words > label.w and " " in control.label:
        p.paragraph(label._replace(w=label.w - 8), control.label, size - 2, middle=True)
    else:
        p.text(label.x, label.cy, control.label, size, room=label.w - 8)
    lit = p.hot(well, use, control.label)
    if isinstance(control, TextField):
        widgets.field(p, well, control.line, control.label, focused=focused)
        return
    widgets.plate(p, well, "plain", lit, focused)
    previous, following = well.cut_left(TAP)[0], well.cut_right(TAP)[0]
    p.hot(previous, Action("use", (control, -1)), f"{control.label}: previous")
    p.art(icon("left", p.theme.accent), Box.around(previous.cx - 5, well.cy, 20))
    p.art(icon("right", p.theme.accent), Box.around(following.cx + 5, well.cy, 20))
    p.text(well.cx, well.cy, control.shown, size, font="bold", align="centre", room=well.w - 64)
