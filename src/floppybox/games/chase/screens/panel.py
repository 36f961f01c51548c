"""Draws what stands round a field in a picture: the pad, commands, figures and messages."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from floppybox.games.chase.rules.field import DIRECTIONS, Spot
from floppybox.games.chase.screens.camera import Camera
from floppybox.ui import text as metrics
from floppybox.ui import widgets
from floppybox.ui.commands import Command
from floppybox.ui.geometry import Box, Point, ease
from floppybox.ui.icons import icon
from floppybox.ui.input import Action, Hot, direction_labels, hot_at
from floppybox.ui.picture import Picture
from floppybox.ui.stats import Stat
from floppybox.ui.theme import Colour, mix

SCORE = "score"  # the id of the figure that stands out


class Offer(NamedTuple):
    """A command as it is on offer just now."""

    command: Command
    key: str
    detail: str = ""
    brief: str = ""  # stands for the detail where there is little room
    usable: bool = True
    urged: bool = False


class Banner(NamedTuple):
    """A message over a field that has been cleared."""

    headline: str
    detail: str


def make_clickable(p: Picture, camera: Camera) -> Spot:
    """Make the visible cells clickable, beneath other controls. Return the top left cell."""
    columns, rows = camera.span()
    corner = (columns.start, rows.start)
    x, y, wide, high = camera.cell(corner)
    area = Box(x, y, wide * len(columns), high * len(rows))
    p.hots.insert(0, Hot(area, Action("point"), "Field", (len(columns), len(rows))))
    return corner


def under_mouse(p: Picture) -> Action | None:
    """Return what a click would ask for just now, if there is a mouse."""
    if p.pointer is None:
        return None
    hot = hot_at(p.hots, *p.pointer)
    return hot.action_at(*p.pointer) if hot else None


def pad(p: Picture, box: Box, preset: str, safe: Collection[str], marked: Collection[str]) -> None:
    """Draw the nine steps, with the safe ones lit and a ring round those that are marked."""
    theme = p.theme

    def draw(part: Picture) -> None:
        faint = theme.bad if theme.few_colours else mix(theme.raised, theme.dim, 0.35)
        colours = {move: theme.good if move in safe else faint for move in DIRECTIONS}
        labels = direction_labels(preset) if p.shape == "wide" else None
        widgets.direction_pad(part, box, "move", labels, colours)
        for move, tile in zip("789456123", box.tiles(3, 3), strict=True):
            if move in marked:
                part.rect(tile.inset(1), "", widgets.RADIUS + 1, theme.accent, 3)

    p.layer(("chase pad", tuple(safe), preset, tuple(marked)), box, draw, hover=True)


def offer_rows(p: Picture, places: Sequence[Box], offers: Sequence[Offer]) -> None:
    """Draw commands as wide buttons, each with its detail and its key."""
    _offers(p, _row, places, offers)


def offer_tiles(p: Picture, places: Sequence[Box], offers: Sequence[Offer]) -> None:
    """Draw commands as small buttons for a thumb."""
    _offers(p, _tile, places, offers)


def _offers(
    p: Picture, draw: Callable[..., None], places: Sequence[Box], offers: Sequence[Offer]
) -> None:
    for place, offer in zip(places, offers, strict=True):
        key = (draw, offer, offer.command.label)
        p.layer(key, place, partial(draw, box=place, offer=offer), hover=True)


def _plate(p: Picture, box: Box, offer: Offer) -> tuple[Colour, Colour]:
    """Draw a button's face, and return the colours for its label and for its detail."""
    lit = p.hot(box, offer.command.action, offer.command.label)
    ink = widgets.plate(p, box, "primary" if offer.urged else "plain", lit and offer.usable)
    if offer.urged:
        return ink, ink
    if offer.usable:
        return ink, p.theme.dim
    return mix(p.theme.dim, p.theme.raised, 0.35), p.theme.dim


def _row(p: Picture, box: Box, offer: Offer) -> None:
    ink, soft = _plate(p, box, offer)
    p.art(icon(offer.command.icon, ink), Box.around(box.x + 25, box.cy, 24))
    y = box.cy - 8 if offer.detail else box.cy
    p.text(box.x + 48, y, offer.command.label, 17, ink, "bold", room=box.w - 88)
    p.text(box.x + 48, box.cy + 11, offer.detail, 13, soft, room=box.w - 88)
    widgets.keycap(p, box.right - 35, box.cy, offer.key, 13, soft)


def _tile(p: Picture, box: Box, offer: Offer) -> None:
    ink, soft = _plate(p, box, offer)
    width = 22.0
    note = offer.brief
    if note:
        if width + metrics.width(offer.detail, 13) < box.w - 12:
            note = offer.detail
        width += metrics.width(note, 13) + 3
    x, y = box.cx - width / 2, box.cy - 10
    p.art(icon(offer.command.icon, ink), Box(x, y - 11, 22, 22))
    p.text(x + 25, y + 1, note, 13, soft)
    p.text(box.cx, box.cy + 13, offer.command.label, 14, ink, "bold", "centre", box.w - 8)


def switch(p: Picture, box: Box, command: Command, key: str, on: bool) -> None:
    """Draw a button for something that is on or off. It has a green edge while it is on."""
    size = 15 if p.shape == "wide" else 13

    def draw(part: Picture) -> None:
        widgets.button(part, box, command.label, command.action, key=key, size=size)
        if on:
            part.rect(box, "", widgets.RADIUS, p.theme.good, 2.5)

    p.layer(("chase switch", command.label, key, on), box, draw, hover=True)


def _colour(p: Picture, stat: Stat) -> Colour:
    return p.theme.accent if stat.id == SCORE else ""


def figures(p: Picture, places: Sequence[Box], stats: Sequence[Stat]) -> None:
    """Draw each figure in a place of its own."""
    for place, stat in zip(places, stats, strict=True):
        widgets.stat(p, place, stat.label, stat.value, _colour(p, stat), "centre")


def figure_card(p: Picture, box: Box, stats: Sequence[Stat]) -> None:
    """Draw the figures one under another, on a card at the top of a box."""

    def draw(part: Picture) -> None:
        inside = widgets.panel(part, box._replace(h=min(box.h, 48 * len(stats) + 24)))
        for row, stat in zip(inside.rows(len(stats)), stats, strict=True):
            part.text(row.x, row.cy, stat.label.upper(), 13, p.theme.dim, "bold")
            size = min(row.h * 0.72, 27)
            colour = _colour(p, stat)
            part.text(row.right, row.cy, stat.value, size, colour, "bold", "right", row.w - 70)

    p.layer(("chase figures", *stats), box, draw)


def _clear_of_man(camera: Camera, man: Point, size: Point, offset: float) -> Box:
    """Return a box of this size in the half of the field where the man is not."""
    window = camera.window
    width, height = size
    away = min(offset * window.h, (window.h - height) / 2)
    if camera.centre(man)[1] >= window.cy - 1:
        away = -away
    return Box.around(window.cx, window.cy + away, width, height)


def alert(p: Picture, camera: Camera, man: Point, text: str) -> None:
    """Draw a warning over the field, away from the man."""
    pill = _clear_of_man(camera, man, (metrics.width(text, 15, "bold") + 24, 30), 0.4)
    p.rect(pill, p.theme.bad, 15)
    p.text(pill.cx, pill.cy, text, 15, p.theme.on_accent, "bold", "centre")


def banner(p: Picture, camera: Camera, man: Point, message: Banner, progress: float) -> None:
    """Draw a banner that slides up over the field, away from the man."""
    size = 40 if p.shape == "wide" else 25
    card = _clear_of_man(camera, man, (size * 12.4, size * 2.9), 0.26)
    card = card.moved(0, 14 * (1 - ease(progress * 5)))
    p.rect(card, p.theme.panel, widgets.RADIUS + 4, p.theme.accent, 2.5)
    p.text(card.cx, card.y + size * 1.05, message.headline, size, p.theme.accent, "bold", "centre")
    p.text(card.cx, card.y + size * 2.15, message.detail, size * 0.3 + 7, align="centre")
