"""Chase as a picture: the field with its panel, laid out for a wide, tall or short screen."""

from collections.abc import Callable
from functools import partial

from floppybox.games.chase.art import drawings
from floppybox.games.chase.rules import safety
from floppybox.games.chase.rules.field import DIRECTIONS, HEIGHT, WIDTH, Spot
from floppybox.games.chase.screens import keys, picture_board, picture_preview
from floppybox.games.chase.screens.camera import Camera
from floppybox.games.chase.screens.framing import Subject, subject_of
from floppybox.games.chase.screens.view import Command, View, direction
from floppybox.ui import text as metrics
from floppybox.ui import widgets
from floppybox.ui.geometry import TAP, Box, ease
from floppybox.ui.input import Action, Hot, direction_labels, hot_at
from floppybox.ui.picture import Picture
from floppybox.ui.theme import mix

_PANEL = 212
_RIM = 5
_WIDEST, _TALLEST = 2.4, 0.56


def draw(p: Picture, box: Box, view: View) -> tuple[Spot, str]:
    """Returns the first of the field's cells that can be clicked, and the move under the mouse."""
    camera = {"wide": _wide, "tall": _tall, "short": _short}[p.shape](p, box, view)
    columns, rows = camera.span()
    corner = columns.start, rows.start
    if not view.spectating:
        x, y, wide, high = camera.cell(corner)
        area = Box(x, y, wide * len(columns), high * len(rows))
        p.hots.insert(0, Hot(area, Action("point"), "Field", (len(columns), len(rows))))
    pointed = _pointed_at(p, corner, view)
    if turn := view.preview(pointed or view.shown):
        with p.clipped(camera.window):
            picture_preview.draw(p, camera, turn)
    _banner(p, camera, view)
    return corner, pointed


def _pointed_at(p: Picture, corner: Spot, view: View) -> str:
    hot = hot_at(p.hots, *p.pointer) if p.pointer else None
    match hot.action_at(*p.pointer) if hot and p.pointer else None:
        case ("point", (column, row)):
            return direction(view.state.man_spot, (corner[0] + column, corner[1] + row))
        case ("move", move):
            return str(move)
    return ""


def _field(p: Picture, room: Box, view: View) -> Camera:
    animation, state = view.animation, view.state
    subject = subject_of(state, every_hole=bool(view.puzzle))
    camera = view.framing.camera(
        room.inset(_RIM),
        subject if view.frames else Subject(Box(0, 0, WIDTH, HEIGHT), subject.man),
        scene=state.round,
        close=_close_up(p, view),
        calm=not (animation.beat or animation.effects or state.over),
        still=animation.still,
    )
    picture_board.draw(p, camera, view)
    return camera


def _close_up(p: Picture, view: View) -> bool:
    """Only on a phone does a game start so, and a puzzle never does."""
    return (p.shape == "wide" or bool(view.puzzle)) == view.other_zoom


def _wide(p: Picture, box: Box, view: View) -> Camera:
    # In a window of an odd shape, the field and its panel stay together.
    box = Box.around(box.cx, box.cy, min(box.w, _WIDEST * box.h), min(box.h, _TALLEST * box.w))
    side, room = box.inset(14, 10).cut_right(_PANEL, 12)
    strip, room = room.cut_bottom(32 if view.spectating else TAP, 8)
    camera = _field(p, room, view)
    if not view.spectating:
        switches, strip = strip.cut_right(330, 12)
        _switches(p, switches.columns(2, 8), view)
        pad, side = side.cut_top(186, 8)
        _pad(p, pad.inset(-2.5), view)
        commands = view.commands()
        buttons, side = side.cut_top(len(commands) * (TAP + 6) - 6, 10)
        _commands(p, _command_row, buttons.rows(len(commands), 6), commands)
    alert = view.alert()
    colour = p.theme.bad if alert else p.theme.dim
    font: metrics.Font = "bold" if alert else "regular"
    p.text(strip.x + 6, strip.cy, alert or view.advice(), 19, colour, font, room=strip.w)
    if _close_up(p, view):
        small, side = side.cut_bottom(84, 8)
        picture_board.overview(p, small, camera, view.animation)
    figures = view.figures()
    p.layer(("chase figures", *figures.items()), side, partial(_card, box=side, figures=figures))
    return camera


def _tall(p: Picture, box: Box, view: View) -> Camera:
    figures, room = box.inset(6, 4).cut_top(38, 4)
    small = None
    if view.puzzle and not view.spectating:  # all of it is in sight, so it needs no overview
        switches, figures = figures._replace(h=TAP).cut_right(156, 4)
        _switches(p, switches.columns(2, 4), view)
        room = room.cut_top(TAP - 38)[1]
    elif not view.puzzle:
        small, room = room.cut_top(2 * TAP + 4, 6)
    _figures(p, figures._replace(h=38).columns(len(view.figures())), view)
    if not view.spectating:
        if small:
            switches, small = small.cut_right(100, 6)
            _switches(p, switches.rows(2, 4), view)
        deck, room = room.cut_bottom(min(max(room.h * 0.33, 3 * TAP + 2), 190), 6)
        pad, buttons = deck.cut_right(deck.w * 0.48, 4)
        _pad(p, pad, view)
        _command_tiles(p, buttons.inset(0, 2.5), view)
    return _field_and_overview(p, room, small, view)


def _short(p: Picture, box: Box, view: View) -> Camera:
    room = box.inset(4)
    if not view.spectating:
        side, room = room.cut_right(184, 6)
        switches, side = side.cut_top(TAP, 3)
        _switches(p, switches.inset(2.5, 0).columns(2, 5), view)
        pad, buttons = side.cut_bottom(side.h * 0.56, 2)
        _pad(p, pad, view)
        _command_tiles(p, buttons.inset(2.5, 0), view)
    if view.puzzle:  # it needs all the height, so the figures stand beside it
        figures, room = room.cut_left(70, 4)
        _figures(p, [row.inset(0, 16) for row in figures.rows(len(view.figures()))], view)
        return _field_and_overview(p, room, None, view)
    top, room = room.cut_top(62, 4)
    small, figures = top.cut_left(160, 4)
    _figures(p, figures.inset(0, 11).columns(len(view.figures())), view)
    return _field_and_overview(p, room, small, view)


def _field_and_overview(p: Picture, room: Box, small: Box | None, view: View) -> Camera:
    camera = _field(p, room, view)
    if small:
        picture_board.overview(p, small, camera, view.animation)
    if alert := view.alert():
        pill = _clear_of_man(camera, view, metrics.width(alert, 15, "bold") + 24, 30, 0.4)
        p.rect(pill, p.theme.bad, 15)
        p.text(pill.cx, pill.cy, alert, 15, p.theme.on_accent, "bold", "centre")
    return camera


def _clear_of_man(camera: Camera, view: View, w: float, h: float, offset: float) -> Box:
    """A box in the half of the field where the man is not."""
    window = camera.window
    side = -1 if camera.centre(view.animation.focus)[1] >= window.cy - 1 else 1
    return Box.around(
        window.cx, window.cy + side * min(offset * window.h, (window.h - h) / 2), w, h
    )


def _banner(p: Picture, camera: Camera, view: View) -> None:
    if not (banner := view.banner()):
        return
    size = 40 if p.shape == "wide" else 25
    card = _clear_of_man(camera, view, size * 12.4, size * 2.9, 0.26)
    card = card.moved(0, 14 * (1 - ease(view.animation.progress * 5)))
    p.rect(card, p.theme.panel, widgets.RADIUS + 4, p.theme.accent, 2.5)
    p.text(card.cx, card.y + size * 1.05, banner[0], size, p.theme.accent, "bold", "centre")
    p.text(card.cx, card.y + size * 2.15, banner[1], size * 0.3 + 7, align="centre")


def _pad(p: Picture, box: Box, view: View) -> None:
    theme, safe = p.theme, tuple(safety.safe_moves(view.state))

    def draw(part: Picture) -> None:
        faint = theme.bad if theme.few_colours else mix(theme.raised, theme.dim, 0.35)
        colours = {move: theme.good if move in safe else faint for move in DIRECTIONS}
        labels = direction_labels(view.preset) if p.shape == "wide" else None
        widgets.direction_pad(part, box, "move", labels, colours)
        for move, tile in zip("789456123", box.tiles(3, 3), strict=True):
            if move in (view.hint, view.shown):
                part.rect(tile.inset(1), "", widgets.RADIUS + 1, theme.accent, 3)

    p.layer(("chase pad", safe, view.preset, view.hint, view.shown), box, draw, hover=True)


def _commands(
    p: Picture,
    draw: Callable[..., None],
    places: list[Box],
    commands: list[Command],
) -> None:
    for place, command in zip(places, commands, strict=True):
        p.layer(command, place, partial(draw, command=command, box=place), hover=True)


def _plate(p: Picture, box: Box, command: Command) -> tuple[str, str]:
    """Returns the colours for a command's name and for its detail."""
    lit = p.hot(box, command.action, command.label)
    ink = widgets.plate(p, box, "primary" if command.urged else "plain", lit and command.usable)
    if command.urged:
        return ink, ink
    return ink if command.usable else mix(p.theme.dim, p.theme.raised, 0.35), p.theme.dim


def _command_row(p: Picture, box: Box, command: Command) -> None:
    ink, soft = _plate(p, box, command)
    p.art(drawings.icon(command.label, ink), Box.around(box.x + 25, box.cy, 24))
    p.text(box.x + 48, box.cy - 8 * bool(command.detail), command.label, 17, ink, "bold")
    p.text(box.x + 48, box.cy + 11, command.detail, 13, soft)
    widgets.keycap(p, box.right - 35, box.cy, command.key, 13, soft)


def _command_tiles(p: Picture, box: Box, view: View) -> None:
    commands = view.commands()
    upper, lower = box.rows(2, 5)
    places = [*upper.columns(2, 5), *lower.columns(len(commands) - 2, 5)]
    _commands(p, _command_tile, places, commands)


def _command_tile(p: Picture, box: Box, command: Command) -> None:
    ink, soft = _plate(p, box, command)
    detail = command.detail if command.action in (keys.JUMP, keys.BLAST) else ""  # little room
    width = 22 + (metrics.width(detail, 12) + 3 if detail else 0)
    x, y = box.cx - width / 2, box.cy - 11
    p.art(drawings.icon(command.label, ink), Box(x, y - 11, 22, 22))
    p.text(x + 25, y + 1, detail, 12, soft)
    p.text(box.cx, box.cy + 14, command.label, 14, ink, "bold", "centre", box.w - 12)


def _switches(p: Picture, places: list[Box], view: View) -> None:
    size = 15 if p.shape == "wide" else 13
    zoom = "Zoom out" if _close_up(p, view) else "Zoom in"
    for box, label, action in (places[0], "Preview", keys.PREVIEW), (places[1], zoom, keys.ZOOM):
        key = view.key(action)
        draw = partial(widgets.button, box=box, label=label, action=action, key=key, size=size)
        p.layer(("chase switch", label, key), box, draw, hover=True)
    if view.previews:
        p.rect(places[0], "", widgets.RADIUS, p.theme.good, 2.5)


def _figures(p: Picture, places: list[Box], view: View) -> None:
    for place, (label, value) in zip(places, view.figures().items(), strict=False):
        widgets.stat(p, place, label, value, p.theme.accent if label == "Score" else "", "centre")


def _card(p: Picture, box: Box, figures: dict[str, str]) -> None:
    inside = widgets.panel(p, box._replace(h=min(box.h, 48 * len(figures) + 24)))
    for row, (label, value) in zip(inside.rows(len(figures)), figures.items(), strict=True):
        colour = p.theme.accent if label == "Score" else ""
        p.text(row.x, row.cy, label.upper(), 13, p.theme.dim, "bold")
        size = min(row.h * 0.72, 27)
        p.text(row.right, row.cy, value, size, colour, "bold", "right", row.w - 62)
