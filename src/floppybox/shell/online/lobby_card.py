"""Draws a lobby's QR code, code, link and seats, in a picture and in cells."""

from typing import NamedTuple

from floppybox.match.online import addresses
from floppybox.match.online.messages import Snapshot
from floppybox.shell.online import company, qr
from floppybox.ui import text as metrics
from floppybox.ui.geometry import Box
from floppybox.ui.grid import BOLD, Grid
from floppybox.ui.picture import Picture
from floppybox.ui.theme import mix

_HEIGHTS = {"wide": 330, "tall": 226, "short": 184}  # on a tall screen, without the seats
_SEAT_ROW = 32
_SEATS_BESIDE_QR = 4


class LobbyCard(NamedTuple):
    """All that is drawn. Only a terminal has the last three inside the card."""

    table: Snapshot
    link: str
    state: str
    warning: str
    has_room_for_qr: bool

    @property
    def code(self) -> str:
        return addresses.spell_code(self.table.evening)


def height(shape: str, seats: int) -> float:
    """Return the card's height on a screen of this shape."""
    rows_below = seats if shape == "tall" else max(seats - _SEATS_BESIDE_QR, 0)
    return _HEIGHTS[shape] + _SEAT_ROW * rows_below


def draw(card: LobbyCard, p: Picture, box: Box) -> None:
    """Draw the card in a picture."""
    place = _upright if p.shape == "tall" else _side_by_side
    square, link, seats = place(card, p, box)
    qr.picture(p, square, card.link)
    _draw_link(p, link, card.link)
    rows = company.rows(card.table)
    if p.shape != "tall":  # two seats are not stretched to the height of four
        seats = seats._replace(h=seats.h * min(len(rows) / _SEATS_BESIDE_QR, 1))
    for seat, row in enumerate(seats.rows(len(rows), 4)):
        _draw_seat(p, row, card.table, seat, rows[seat])


def _upright(card: LobbyCard, p: Picture, box: Box) -> tuple[Box, Box, Box]:
    """Draw the code, and return the places of the QR code, the link and the seats."""
    top, seats = box.cut_top(_HEIGHTS["tall"])
    link, top = top.cut_bottom(50)
    square, words = top.cut_left(min(top.h, top.w / 2), 14)
    hint = words.cut_top(words.h / 2)[0]
    p.paragraph(hint, "Scan this, or type the code:", 15, p.theme.dim, middle=True)
    p.text(words.x, words.cy + 16, card.code, 28, p.theme.accent, "bold", room=words.w)
    return square.fit(1, 1), link, seats


def _side_by_side(card: LobbyCard, p: Picture, box: Box) -> tuple[Box, Box, Box]:
    """Do the same as `_upright`, on a wide screen or a phone on its side."""
    big = p.shape == "wide"
    square, words = box.cut_left(min(box.h, _HEIGHTS[p.shape]), 28 if big else 16)
    if big:
        hint, words = words.cut_top(28)
        text = "Friends scan this, open the link or type the code."
        p.text(hint.x, hint.cy, text, 17, p.theme.dim, room=hint.w)
    code, words = words.cut_top(84 if big else 38)
    p.text(code.x, code.cy, card.code, 56 if big else 30, p.theme.accent, "bold", room=code.w)
    link, seats = words.cut_top(56 if big else 30)
    return square._replace(h=square.w), link, seats


def _draw_link(p: Picture, box: Box, link: str) -> None:
    """Draw the link on one line if it can be squeezed in, and else wrap it."""
    for size in (18 if p.shape == "wide" else 15, 12):
        if metrics.width(link, size * 0.8) <= box.w:
            p.text(box.x, box.cy - 4, link, size, room=box.w)
            return
    p.paragraph(box, link, 12, middle=True)


def _draw_seat(p: Picture, box: Box, table: Snapshot, seat: int, row: tuple[str, str, str]) -> None:
    theme = p.theme
    title, who, state = row
    sitter = table.sitters[seat]
    size = 17 if p.shape == "wide" else 15
    edge = theme.accent if seat == table.seat else ""
    p.rect(box, mix(theme.panel, theme.raised, 0.7), 8, edge, 1.5)
    first, rest = box.inset(10, 0).cut_left(size * 4.4)
    p.text(first.x, first.cy, title, size, theme.dim, room=first.w - 6)
    tone = theme.good if sitter.connected else theme.dim
    used = p.text(rest.right, rest.cy, state, size - 2, tone, align="right")
    font: metrics.Font = "bold" if sitter.is_person else "regular"
    ink = theme.dim if sitter.free else theme.text
    p.text(rest.x, rest.cy, who, size, ink, font, room=rest.w - used - 8)


def put(card: LobbyCard, grid: Grid) -> None:
    """Draw the card in a terminal."""
    theme = grid.theme
    if card.has_room_for_qr:
        qr.cells(grid, card.link)
        left = qr.size_in_cells(card.link)[0] + 2
        grid = grid.part(left, 0, grid.width - left, grid.height)
    x = grid.put(0, 0, "Code  ", theme.dim)
    grid.put(x, 0, card.code, theme.accent, style=BOLD)
    y = grid.paragraph(2, card.link) + 1
    for sitter, (title, who, state) in zip(
        card.table.sitters, company.rows(card.table), strict=True
    ):
        grid.put(0, y, title, theme.dim)
        style = BOLD if sitter.is_person else 0
        end = grid.put(8, y, metrics.shorten(who, grid.width - 20), style=style)
        grid.put(end + 2, y, state, theme.dim)
        y += 1
    y = grid.paragraph(y + 1, card.state, theme.dim)
    grid.paragraph(y + 1, card.warning, theme.accent)
