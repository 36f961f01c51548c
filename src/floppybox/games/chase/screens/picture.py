"""Lays out Chase's field and its panel, for a wide, tall or short screen."""

from collections.abc import Sequence

from floppybox.games.chase.rules import safety
from floppybox.games.chase.rules.field import Spot
from floppybox.games.chase.screens import commands, directions, panel, picture_board, pieces
from floppybox.games.chase.screens.camera import Camera
from floppybox.games.chase.screens.view import View, lesson_in
from floppybox.ui.geometry import TAP, Box
from floppybox.ui.picture import Picture

_PANEL = 212
_WIDEST = 2.05  # the most that the field and its panel spread, as width to height
_TALLEST = 0.51


def draw(p: Picture, box: Box, view: View) -> tuple[Spot, str]:
    """Draw the game. Return the top left cell that can be clicked, and the move under the mouse."""
    layout = {"wide": _wide, "tall": _tall, "short": _short}[p.shape]
    camera = layout(p, box, view)
    corner = (0, 0) if view.spectating else panel.make_clickable(p, camera)
    pointed = _pointed_at(p, corner, view)
    turn = view.preview(pointed or view.shown)
    if turn:
        picture_board.preview(p, camera, turn)
    banner = view.banner()
    if banner:
        panel.banner(p, camera, view.animation.focus, banner, view.animation.progress)
    return corner, pointed


def _pointed_at(p: Picture, corner: Spot, view: View) -> str:
    match panel.under_mouse(p):
        case ("point", (column, row)):
            return directions.towards(view.state.man_spot, (corner[0] + column, corner[1] + row))
        case ("move", move):
            return str(move)
    return ""


def _close_up(p: Picture, view: View) -> bool:
    """Return whether the close-up is on. It starts on only on a phone, outside puzzles."""
    starts_close = p.shape != "wide" and not view.puzzle
    return starts_close != view.other_zoom


def _field(p: Picture, room: Box, view: View) -> Camera:
    room = _lesson(p, room, view).inset(pieces.RIM)
    close = _close_up(p, view)
    camera = view.framing.camera(room, view.state, close=close, still=view.animation.still)
    picture_board.draw(p, camera, view)
    return camera


def _lesson(p: Picture, room: Box, view: View) -> Box:
    """Write a lesson's idea above the field, and return the room that is left."""
    lesson = lesson_in(view.game)
    if lesson is None:
        return room
    caption, room = room.cut_top(46, 4)
    size = 22 if p.shape == "wide" else 16
    p.paragraph(caption.inset(6, 0), lesson.idea, size, p.theme.accent, "bold", "centre", True)
    return room


def _wide(p: Picture, box: Box, view: View) -> Camera:
    # In a window of an odd shape, the field and its panel stay together.
    box = Box.around(box.cx, box.cy, min(box.w, _WIDEST * box.h), min(box.h, _TALLEST * box.w))
    side, room = box.inset(14, 10).cut_right(_PANEL, 12)
    strip, room = room.cut_bottom(32 if view.spectating else TAP, 8)
    camera = _field(p, room, view)
    if not view.spectating:
        switches, strip = strip.cut_right(300, 12)
        _switches(p, switches.columns(2, 8), view)
        pad, side = side.cut_top(186, 8)
        _pad(p, pad.inset(-2.5), view)
        offers = view.offers()
        buttons, side = side.cut_top(len(offers) * (TAP + 6) - 6, 10)
        panel.offer_rows(p, buttons.rows(len(offers), 6), offers)
    if view.alert():
        p.text(strip.x + 6, strip.cy, view.alert(), 19, p.theme.bad, "bold", room=strip.w)
    else:
        p.text(strip.x + 6, strip.cy, view.advice(), 19, p.theme.dim, room=strip.w)
    if _close_up(p, view):
        small, side = side.cut_bottom(84, 8)
        picture_board.overview(p, small, camera, view.animation)
    panel.figure_card(p, side, view.stats())
    return camera


def _tall(p: Picture, box: Box, view: View) -> Camera:
    room = box.inset(6, 4)
    stats = view.stats()
    small = None
    if view.puzzle:  # all of it is in sight, so it needs no overview
        figures, room = room.cut_top(TAP, 4)
        if not view.spectating:
            switches, figures = figures.cut_right(140, 4)
            _switches(p, switches.columns(2, 4), view)
    else:
        figures, room = room.cut_top(38, 4)
        small, room = room.cut_top(2 * TAP + 4, 6)
        if not view.spectating:
            switches, small = small.cut_right(100, 6)
            _switches(p, switches.rows(2, 4), view)
    panel.figures(p, figures._replace(h=38).columns(len(stats)), stats)
    if not view.spectating:
        deck, room = room.cut_bottom(min(max(room.h * 0.3, 3 * TAP + 2), 180), 6)
        pad, buttons = deck.cut_right(deck.w * 0.48, 4)
        _pad(p, pad, view)
        _offer_tiles(p, buttons.inset(0, 2.5), view)
    return _field_on_a_phone(p, room, small, view)


def _short(p: Picture, box: Box, view: View) -> Camera:
    room = box.inset(4)
    stats = view.stats()
    if not view.spectating:
        side, room = room.cut_right(184, 6)
        switches, side = side.cut_top(TAP, 3)
        _switches(p, switches.inset(2.5, 0).columns(2, 5), view)
        pad, buttons = side.cut_bottom(side.h * 0.56, 2)
        _pad(p, pad, view)
        _offer_tiles(p, buttons.inset(2.5, 0), view)
    if view.puzzle:  # it needs all the height, so the figures stand beside it
        figures, room = room.cut_left(70, 4)
        panel.figures(p, [row.inset(0, 16) for row in figures.rows(len(stats))], stats)
        return _field_on_a_phone(p, room, None, view)
    top, room = room.cut_top(62, 4)
    small, figures = top.cut_left(160, 4)
    panel.figures(p, figures.inset(0, 11).columns(len(stats)), stats)
    return _field_on_a_phone(p, room, small, view)


def _field_on_a_phone(p: Picture, room: Box, small: Box | None, view: View) -> Camera:
    """Draw the field with any alert over it, and the overview if there is a `small` box for it."""
    camera = _field(p, room, view)
    if small:
        picture_board.overview(p, small, camera, view.animation)
    if view.alert():
        panel.alert(p, camera, view.animation.focus, view.alert())
    return camera


def _pad(p: Picture, box: Box, view: View) -> None:
    panel.pad(p, box, view.preset, safety.safe_moves(view.state), (view.hint, view.shown))


def _offer_tiles(p: Picture, box: Box, view: View) -> None:
    offers = view.offers()
    upper, lower = box.rows(2, 5)
    panel.offer_tiles(p, [*upper.columns(2, 5), *lower.columns(len(offers) - 2, 5)], offers)


def _switches(p: Picture, places: Sequence[Box], view: View) -> None:
    preview, zoom = places
    panel.switch(p, preview, commands.PREVIEW, view.key(commands.PREVIEW), view.previews)
    panel.switch(p, zoom, commands.ZOOM, view.key(commands.ZOOM), _close_up(p, view))
