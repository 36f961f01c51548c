"""The rap sheet: a manila folder with the thief's photograph, story and real looks."""

from floppybox.games.peanut.art import props
from floppybox.games.peanut.rules.events import RapSheet
from floppybox.games.peanut.screens import commands, words
from floppybox.games.peanut.screens import picture_parts as parts
from floppybox.games.peanut.screens.view import View
from floppybox.ui import widgets
from floppybox.ui.geometry import TAP, Box, ease
from floppybox.ui.picture import Picture
from floppybox.ui.theme import mix

_MANILA = "#e9c784"
_STAMP_INKS = {True: "#16803f", False: "#cf1f2e"}


def draw(p: Picture, screen: Box, view: View, sheet: RapSheet) -> None:
    """Draw the sheet that closes a case, in the layout that suits the screen's shape."""
    room = screen.inset(8, 6)
    box = Box.around(
        room.cx, room.cy, min(room.w, 1240), min(room.h, 780 if p.shape == "tall" else 660)
    )
    if p.shape == "wide":
        _open_flat(p, _folder(p, box, 34).inset(20), view, sheet)
    else:
        _one_side(p, _folder(p, box, 22).inset(10), view, sheet)


def _open_flat(p: Picture, box: Box, view: View, sheet: RapSheet) -> None:
    left, right = box.cut_left(box.w * 0.52, 16)
    top, foot = left.cut_top(min(left.w * 0.6, left.h - 190), 12)
    photo, details = top.cut_left(top.h, 12)
    parts.paper(p, details)
    _details(p, details.inset(16, 10), sheet, 19, stacked=True)
    parts.paper(p, foot)
    _story(p, foot.inset(18, 8), sheet, 19)
    if not view.watching:
        button, right = right.cut_bottom(TAP, 12)
        _next(p, button, view)
    _comparison(p, right, sheet)
    _photograph(p, photo, view, sheet)


def _one_side(p: Picture, box: Box, view: View, sheet: RapSheet) -> None:
    """Draw one side of the sheet for a phone, which has the comparison on the back."""
    if p.shape == "tall":
        below = 310 - TAP if view.watching else 310
        height = 120 if view.turned_over else min(box.w, box.h - below)
        photo, notes = box.cut_top(height, 8)
    else:
        photo, notes = box.cut_left(box.h * (0.55 if view.turned_over else 1), 10)
    if not view.watching:
        buttons, notes = notes.cut_bottom(TAP, 6)
        turn, button = buttons.columns(2, 6)
        widgets.command_button(p, turn, commands.STORY if view.turned_over else commands.YOUR_NOTES)
        _next(p, button, view)
    if view.turned_over:
        parts.photograph(p, photo.fit(1, 1), sheet.thief)
        _comparison(p, notes, sheet)
        return
    parts.paper(p, notes)
    details, story = notes.inset(14, 6).cut_top(88)
    _details(p, details, sheet, 15, stacked=False)
    _story(p, story, sheet, 15)
    _photograph(p, photo, view, sheet)


def _folder(p: Picture, box: Box, tab_height: float) -> Box:
    tab, body = box.cut_top(tab_height)
    tab = Box(tab.x + 20, tab.y, tab_height * 5.4, tab_height)
    p.rect(tab._replace(h=tab.h + 20), _MANILA, 10)
    p.rect(body, _MANILA, 12)
    p.text(tab.cx, tab.cy + 3, "RAP SHEET", tab_height * 0.55, p.theme.ink, "bold", "centre")
    return body


def _next(p: Picture, box: Box, view: View) -> None:
    command = commands.COUNT_THE_MONEY if view.state.rich else commands.NEXT_CASE
    widgets.command_button(p, box, command)


def _photograph(p: Picture, box: Box, view: View, sheet: RapSheet) -> None:
    """Draw the thief's photograph, and the stamp that comes down on it."""
    photo = parts.mug_shot(p, box, sheet.thief)
    down = ease(view.progress * 2 - 1)
    color = parts.ink(p, _STAMP_INKS[sheet.captured])
    spot = Box.around(photo.cx, photo.y + photo.h * (0.76 + 0.15 * down), photo.w * 0.6, photo.h)
    p.art(props.stamp(sheet.stamp, color), spot.fit(*props.STAMP_SIZE), down)


def _rule_under(p: Picture, row: Box) -> None:
    p.rect(Box(row.x, row.bottom - 1, row.w, 1), mix(p.theme.paper, p.theme.ink, 0.2))


def _details(p: Picture, box: Box, sheet: RapSheet, size: float, stacked: bool) -> None:
    """Draw the name, aliases, age and weight. `stacked` puts each label over its value."""
    name, box = box.cut_top(size * (3.2 if stacked else 2))
    p.text(name.x, name.cy, sheet.thief.name, name.h * 0.7, p.theme.ink, "bold", room=name.w)
    particulars = words.particulars(sheet.thief)
    for (label, value), row in zip(particulars.items(), box.rows(len(particulars)), strict=True):
        head, rest = row.cut_top(size * 1.5) if stacked else row.cut_left(size * 4.2)
        p.text(head.x, head.cy, label.upper(), size * 0.7, parts.pencil(p), "bold")
        parts.fitted(p, rest, value, size * (0.9 if stacked else 1), p.theme.ink)
        _rule_under(p, row)


def _story(p: Picture, box: Box, sheet: RapSheet, size: float) -> None:
    ending, story = box.cut_bottom(box.h * 0.46)
    parts.fitted(p, story, sheet.thief.story, size, p.theme.ink)
    verdict, others = ending.rows(2)
    color = parts.ink(p, parts.GREEN_INK if sheet.captured else parts.RED_INK)
    parts.fitted(p, verdict, words.verdict(sheet), size * 1.1, color, "bold")
    parts.fitted(p, others, words.who_else(sheet), size * 0.95, parts.ink(p, parts.BLUE_INK))


def _comparison(p: Picture, box: Box, sheet: RapSheet) -> None:
    """Draw the notebook beside the thief's real looks."""
    parts.paper(p, box)
    looks, noted = words.description(sheet.thief), words.clues(sheet.case)
    head, *rows = box.inset(12, 4).rows(len(looks) + 1)
    size = min(head.h * 0.7, head.w / 26, 17)

    def cells(row: Box) -> tuple[Box, Box, Box]:
        label, rest = row.cut_left(size * 6.8)
        return label, *rest.cut_left(rest.w * 0.36, 8)

    for cell, title in zip(cells(head)[1:], ("YOUR NOTES", sheet.thief.name.upper()), strict=True):
        p.text(cell.x, cell.cy, title, size * 0.85, parts.ink(p, parts.RED_INK), "bold")
    for (category, traits), row in zip(looks.items(), rows, strict=True):
        label, note, real = cells(row)
        _rule_under(p, row.moved(0, -row.h))
        color = p.theme.ink if category in noted else parts.pencil(p)
        p.text(label.x, label.cy, category.capitalize(), size * 0.9, color, room=label.w - 4)
        ink = parts.BLUE_INK if category in sheet.case.facts else parts.RED_INK
        parts.fitted(p, note, noted.get(category, ""), size, parts.ink(p, ink), "bold")
        parts.fitted(p, real, traits, size, color)
