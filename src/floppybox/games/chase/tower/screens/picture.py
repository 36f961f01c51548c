"""Lays out a floor of the Tower and its panel, for a wide, tall or short screen."""

from floppybox.games.chase.screens import panel, pieces
from floppybox.games.chase.screens.camera import Camera
from floppybox.games.chase.screens.commands import PREVIEW
from floppybox.games.chase.tower.rules.grid import HEIGHT, WIDTH
from floppybox.games.chase.tower.screens import aiming, offer, picture_board
from floppybox.games.chase.tower.screens.commands import ABOUT_LANDING
from floppybox.games.chase.tower.screens.view import CAST, Acquaintance, View, newcomer
from floppybox.ui import widgets
from floppybox.ui.geometry import TAP, Box
from floppybox.ui.picture import Picture

_GAP = 6
_SIDE = 300  # the width of each column beside the floor, in a wide picture
_HIGHEST = 800


def draw(p: Picture, box: Box, view: View) -> str:
    """Draw the run, and return the move that is under the mouse."""
    layout = {"wide": _wide, "tall": _tall, "short": _short}[p.shape]
    room = layout(p, box, view)
    camera = picture_board.camera_in(room)
    if view.choosing:
        offer.picture(p, camera.window.inset(-pieces.RIM) if p.shape == "wide" else room, view)
        return ""
    return _floor(p, camera, view)


def _floor(p: Picture, camera: Camera, view: View) -> str:
    picture_board.draw(p, camera, view)
    if not view.spectating:
        panel.make_clickable(p, camera)
    pointed = aiming.meant(view.state, view.aimed, panel.under_mouse(p))
    turn = view.preview(pointed or view.shown)
    if turn:
        picture_board.preview(p, camera, turn)
    banner = view.banner()
    if banner:
        panel.banner(p, camera, view.animation.focus, banner, view.animation.progress)
    return pointed


def _wide(p: Picture, box: Box, view: View) -> Box:
    """Draw all but the floor for a wide screen, and return the room that is left for it."""
    height = min(box.h - 20, _HIGHEST, (box.w - 2 * _SIDE - 60) * HEIGHT / WIDTH)
    room = Box.around(box.cx, box.cy, height * WIDTH / HEIGHT + 2 * (_SIDE + 18), height)
    left, room = room.cut_left(_SIDE, 16)
    right, room = room.cut_right(_SIDE, 16)
    figures, left = left.cut_top(78, 10)
    stats = view.stats()
    panel.figures(p, widgets.panel(p, figures).columns(len(stats)), stats)
    message, left = left.cut_bottom(96, 10)
    _cast(p, left, view)
    _message(p, message, view, 19)
    p.notice_room = message
    if not view.spectating:
        pad, right = right.cut_top(180, 8)
        _pad(p, pad.inset(-2.5), view)
        switch, right = right.cut_bottom(TAP, _GAP)
        panel.switch(p, switch, PREVIEW, view.key(PREVIEW), view.previews)
    offers = [*view.gadget_offers(), view.last_stand()]
    right = right._replace(h=min(right.h, len(offers) * (TAP + 12)))
    panel.offer_rows(p, right.rows(len(offers), 4), offers)
    return room


def _tall(p: Picture, box: Box, view: View) -> Box:
    top, room = box.inset(_GAP, 4).cut_top(TAP, _GAP)
    stats = view.stats()
    if not view.spectating:
        switch, top = top.cut_right(84, _GAP)
        panel.switch(p, switch, PREVIEW, view.key(PREVIEW), view.previews)
    panel.figures(p, top.inset(0, 3).columns(len(stats)), stats)
    # The two rows under the floor share whatever height it does not need.
    spare = room.h - room.w * HEIGHT / WIDTH - 2 * _GAP
    row = min(max(spare / 2, TAP), 68)
    buttons, room = room.cut_bottom(row, _GAP)
    offers = view.gadget_offers()
    panel.offer_tiles(p, buttons.columns(len(offers), 3), offers)
    if view.choosing:
        return room
    strip, room = room.cut_bottom(row, _GAP)
    if not view.spectating:
        stand, strip = strip.cut_right(84, _GAP)
        panel.offer_tiles(p, [stand], [view.last_stand()])
    _message(p, strip, view, 15)
    p.notice_room = strip  # so that a hint covers no robot
    return room


def _short(p: Picture, box: Box, view: View) -> Box:
    room = box.inset(4)
    right, room = room.cut_right(196, _GAP)
    gadgets, right = right.cut_top(2 * TAP + 4, 4)
    panel.offer_tiles(p, gadgets.tiles(3, 2, 4), view.gadget_offers())
    if not view.spectating:
        row, pad = right.cut_top(TAP, 2)
        stand, switch = row.columns(2, 4)
        panel.offer_tiles(p, [stand], [view.last_stand()])
        panel.switch(p, switch, PREVIEW, view.key(PREVIEW), view.previews)
        _pad(p, pad, view)
    if view.choosing:  # the offer needs the width
        return room
    left, room = room.cut_left(min(room.w - room.h * WIDTH / HEIGHT - _GAP, 220), _GAP)
    figures, message = left.cut_top(100, _GAP)
    p.notice_room = message
    panel.figures(p, figures.tiles(2, 2, 8), view.stats())
    _message(p, message, view, 15)
    return room


def _pad(p: Picture, box: Box, view: View) -> None:
    panel.pad(p, box, view.preset, view.safe_directions, view.marked_directions)


def _message(p: Picture, box: Box, view: View, size: float) -> None:
    """Write the alert or the advice. With neither, a phone introduces the floor's newcomer."""
    theme = p.theme
    newest = newcomer(view.state.floor)
    text = box.inset(4, 0)
    if view.alert():
        p.paragraph(text, view.alert(), size, theme.bad, "bold", middle=True)
    elif view.advice():
        p.paragraph(text, view.advice(), size, theme.text, middle=True)
    elif view.explains_landing():
        mark, text = box.cut_left(44, 8)
        picture_board.landing_mark(p, Box.around(mark.cx, mark.cy, 28))
        p.paragraph(text, ABOUT_LANDING, size, theme.accent, middle=True)
    elif newest and p.shape != "wide" and view.state.robots:
        _acquaintance(p, box, newest, size, theme.accent)


def _cast(p: Picture, box: Box, view: View) -> None:
    """List the robots that have been met so far. This floor's newcomer stands out."""
    floor = view.state.floor
    rows = box._replace(h=min(box.h, 86 * len(CAST))).rows(len(CAST), _GAP)
    for row, each in zip(rows, CAST, strict=True):
        if each.floor > floor:
            break
        is_new = each.floor == floor
        p.rect(row, p.theme.panel, widgets.RADIUS, p.theme.accent if is_new else "", 2)
        _acquaintance(p, row.inset(10, 4), each, 16, p.theme.text if is_new else p.theme.dim)


def _acquaintance(p: Picture, box: Box, each: Acquaintance, size: float, colour: str) -> None:
    """Draw a robot beside the sentence about it, or above that if the box is narrow."""
    if box.h > box.w / 2:
        portrait, text = box.inset(0, box.h * 0.1).cut_top(TAP, 4)
        p.paragraph(text, each.about, size, colour, align="centre")
    else:
        portrait, text = box.cut_left(min(box.h, 44 if p.shape == "tall" else 52), 8)
        p.paragraph(text, each.about, size, colour, middle=True)
    picture_board.portrait(p, portrait, each.kind, each.asleep)
