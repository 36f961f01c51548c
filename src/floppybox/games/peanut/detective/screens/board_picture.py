"""Draws the board, laid out for a wide screen, an upright phone or a phone on its side."""

from math import ceil

from floppybox.games.peanut.detective.screens import board_faces, board_sheet
from floppybox.games.peanut.detective.screens.board import (
    CANCEL,
    CONFIRM,
    SUBMIT,
    TAKE_SCREEN,
    Board,
    pick,
)
from floppybox.games.peanut.screens import picture_parts as parts
from floppybox.ui import widgets
from floppybox.ui.geometry import TAP, Box
from floppybox.ui.picture import Picture

_LARGEST = (1400, 860)
_GAP = 6


def draw(p: Picture, screen: Box, board: Board) -> None:
    """Draw the whole board."""
    box = Box.around(screen.cx, screen.cy, min(screen.w, _LARGEST[0]), min(screen.h, _LARGEST[1]))
    box = box.inset(16, 10) if p.shape == "wide" else box.inset(6)
    if board.sheet:
        board_sheet.draw(p, box, board, board.sheet)
    elif p.shape == "wide":
        _wide(p, box, board)
    elif board.enlarged:
        board_faces.enlarged(p, box, board, board.enlarged)
    elif p.shape == "tall":
        _tall(p, box, board)
    else:
        _short(p, box, board)


def _wide(p: Picture, box: Box, board: Board) -> None:
    faces, side = box.cut_left(box.w * 0.49, 16)
    board_faces.wall(p, faces, board)
    stats, side = side.cut_top(54, 8)
    _stats(p, stats, board)
    asking, side = side.cut_bottom(52, 8)
    _asking(p, asking, board)
    if board.enlarged:
        board_faces.enlarged(p, side, board, board.enlarged)
        return
    offers, side = side.cut_bottom(TAP, 8)
    _offers(p, offers, board)
    news, side = side.cut_bottom(84, 8)
    _news(p, news, board, 20)
    _notebook(p, side, board)


def _tall(p: Picture, box: Box, board: Board) -> None:
    """Draw for an upright phone. The field is near the top, where a keyboard cannot cover it."""
    stats, box = box.cut_top(TAP)
    news, box = box.cut_top(58, 2)
    asking, box = box.cut_top(TAP, _GAP)
    if board.offers and not board.proposed:  # the message says why, so the figures give way
        _offers(p, stats, board)
    else:
        _stats(p, stats.inset(0, 2), board)
    if board.offers and board.proposed:
        _offers(p, news.inset(0, 5), board)
    else:
        _news(p, news.inset(4, 0), board, 16)
    _asking(p, asking, board)
    wall, below = box.cut_top(board_faces.wall_height(p, box, board), _GAP)
    board_faces.wall(p, wall, board)
    if len(board.log) > 1:  # the message has the first
        _log(p, below.inset(6, 0), board, 15, p.theme.dim)


def _short(p: Picture, box: Box, board: Board) -> None:
    side, faces = box.cut_right(230, _GAP)
    board_faces.wall(p, faces, board)
    stats, side = side.cut_top(84, 2)
    _stats(p, stats, board, down=2)
    asking, side = side.cut_top(2 * TAP if board.proposed else TAP, _GAP)
    _asking(p, asking, board)
    if board.proposed:
        _offers(p, side._replace(h=TAP), board)
    else:
        _news(p, side, board, 16)


def _stats(p: Picture, box: Box, board: Board, down: int = 1) -> None:
    stats = board.facts.stats
    across = ceil(len(stats) / down)
    for stat, tile in zip(stats, box.tiles(across, down, 3), strict=False):
        lit = stat.id == board.facts.lit_stat
        if lit:
            p.rect(tile, p.theme.panel, 8, p.theme.accent, 2)
        color = p.theme.accent if lit else ""
        widgets.stat(p, tile.inset(4, 3), stat.label, stat.value, color, "centre")


def _news(p: Picture, box: Box, board: Board, size: float) -> None:
    if board.proposed:
        parts.fitted(p, box, "Look along the faces once more, and then ask.", size, p.theme.dim)
    else:
        parts.fitted(p, box, board.message, size, getattr(p.theme, board.tone))


def _asking(p: Picture, box: Box, board: Board) -> None:
    """Draw the field, or the question to be confirmed, or who is being waited for."""
    if board.proposed:
        if box.h > 1.5 * TAP:
            buttons, text = box.cut_bottom(TAP)
        else:
            buttons, text = box.cut_right(250 if p.shape == "wide" else 156, _GAP)
        size = 26 if p.shape == "wide" else 20
        parts.fitted(p, text.inset(4, 0), board.proposed.text, size, p.theme.accent, "bold")
        cancel, confirm = buttons.columns(2, _GAP)
        widgets.command_button(p, cancel, CANCEL)
        widgets.command_button(p, confirm, CONFIRM, kind="primary")
    elif board.can_ask:
        send, field = box.cut_right(96 if p.shape == "wide" else 64, _GAP)
        hint = "Type a trait" if field.w < 260 else "Pick a face, or type a trait"
        if p.by_controller:
            hint = "Pick a face"
        widgets.field(p, field, board.line, "Your question", placeholder=hint, size=17)
        widgets.button(p, send, SUBMIT.label, board.submit)
    elif board.veiled:
        button, text = box.cut_right(min(box.w * 0.6, 170 if box.w < 500 else 260), _GAP)
        parts.fitted(p, text.inset(4, 0), board.facts.waiting, 18, p.theme.accent, "bold")
        widgets.command_button(p, button, TAKE_SCREEN, kind="primary")
    else:
        parts.fitted(p, box.inset(4, 0), board.facts.waiting, 18, p.theme.dim)


def _offers(p: Picture, box: Box, board: Board) -> None:
    """Draw a button for each other question that the typed words may mean."""
    if not board.offers:
        return
    lead, box = box.cut_left(34, 2)
    p.text(lead.cx, lead.cy, "Or" if board.proposed else "Try", 16, p.theme.dim, align="centre")
    for offer, tile in zip(board.offers, box.columns(max(len(board.offers), 2), 4), strict=False):
        board_faces.trait_button(p, tile, offer, pick(offer))


def _notebook(p: Picture, box: Box, board: Board) -> None:
    parts.paper(p, box)
    head, lines = box.inset(18, 8).cut_top(36, 2)
    p.text(head.x, head.cy, "THIS CASE", 17, parts.ink(p, parts.RED_INK), "bold")
    if board.log:
        _log(p, lines, board, 20, parts.ink(p, parts.BLUE_INK))
    else:
        p.text(lines.x, lines.y + 16, "No questions yet.", 19, parts.pencil(p))


def _log(p: Picture, box: Box, board: Board, size: float, color: str) -> None:
    """Draw as many of this case's latest questions as fit."""
    step = size * 1.5
    entries = list(enumerate(board.log, 1))
    fitting = entries[max(len(entries) - int(box.h // step), 0) :]
    for row, (number, entry) in enumerate(fitting):
        p.text(box.x, box.y + (row + 0.5) * step, f"{number}. {entry}", size, color, room=box.w)
