"""The pictures that take the whole screen: the title, a rap sheet, and the fortune."""

from floppybox.games.peanut.art import props
from floppybox.games.peanut.rules.events import RapSheet
from floppybox.games.peanut.rules.state import Ledger
from floppybox.games.peanut.rules.suspects import NAMES
from floppybox.games.peanut.screens import picture_parts as parts
from floppybox.games.peanut.screens import words
from floppybox.games.peanut.screens.view import CLOSE, View
from floppybox.ui import widgets
from floppybox.ui.geometry import TAP, Box, ease
from floppybox.ui.picture import Picture
from floppybox.ui.text import width
from floppybox.ui.theme import mix

_MANILA = "#e9c784"
_IRON = "#3a3f4d"
_STAMP_INKS = {True: "#16803f", False: "#cf1f2e"}


def title(p: Picture, box: Box, view: View) -> None:
    """The thief scampers along a lit pantry shelf, past the jars that he has emptied."""
    theme, inner = p.theme, box.inset(20, 8)
    inner = Box.around(inner.cx, inner.cy, inner.w, min(inner.h, inner.w * 1.25))
    foot, inner = inner.cut_bottom(inner.h * 0.16)
    band, head = inner.cut_bottom(inner.h * 0.5)
    size = min(head.h * 0.36, head.w / width("Peanut Butter?", 1, "bold"))
    y = head.bottom - size * 0.85
    p.text(head.cx, y - size * 0.98, "Who Stole the", size * 0.6, font="bold", align="centre")
    p.text(head.cx, y, "Peanut Butter?", size, theme.accent, "bold", "centre")
    _pantry(p, band._replace(x=box.x, w=box.w), view)
    small = 20 if p.shape == "wide" else 14
    p.text(foot.cx, foot.cy - small * 0.6, words.CREDIT, small, align="centre", room=foot.w)
    p.text(foot.cx, foot.cy + small, "Any key, or a tap", small * 0.85, theme.dim, align="centre")
    p.hot(box, CLOSE, "Begin", other=CLOSE)


def _pantry(p: Picture, band: Box, view: View) -> None:
    shelf, wall = band.cut_bottom(band.h * 0.07)
    height = wall.h * 0.86
    x = wall.x - height + (wall.w + 2 * height) * view.progress if view.moving else wall.cx
    p.rect(wall, props.LAMPLIGHT)
    for stripe in wall.columns(int(wall.w / 22))[::2]:
        p.rect(stripe, mix(props.LAMPLIGHT, "#ffffff", 0.22))
    p.rect(shelf, "#8a5426")
    jar = wall.h * 0.36
    for place in wall.columns(int(wall.w / (jar * 1.25))):
        level = props.JAR_LEVELS if place.cx > x else 0
        spot = Box(place.x, wall.bottom - jar * 0.98, place.w, jar)
        p.art(props.jar(level), spot.fit(*props.JAR_SIZE))
    with p.clipped(band):
        parts.runner(p, x, shelf.cy + height * 0.03, height, view.stride)


def rap_sheet(p: Picture, screen: Box, view: View, sheet: RapSheet) -> None:
    """A manila folder: the photograph, the particulars, and the stamp that comes down on it."""
    room = screen.inset(8, 6)
    wide, tall = p.shape == "wide", p.shape == "tall"
    box = Box.around(room.cx, room.cy, min(room.w, 1020), min(room.h, 780 if tall else 580))
    inner = _folder(p, box, 34 if wide else 22).inset(26 if wide else 10)
    if tall:
        photo, notes = inner.cut_top(min(inner.w, inner.h - 290 + TAP * view.watching), 8)
    else:
        photo, notes = inner.cut_left(inner.h, 26 if wide else 10)
    photo = parts.mug_shot(p, photo, sheet.thief)
    if not view.watching:
        button, notes = notes.cut_bottom(TAP, 12 if wide else 6)
        label = "Count the money" if view.state.rich else "Next case"
        widgets.button(p, button, label, CLOSE, key="Return")
    _particulars(p, notes, sheet, 20 if wide else 15)
    down = ease(view.progress * 2 - 1)
    color = parts.ink(p, _STAMP_INKS[sheet.captured])
    spot = Box.around(photo.cx, photo.y + photo.h * (0.76 + 0.15 * down), photo.w * 0.6, photo.h)
    p.art(props.stamp(sheet.stamp, color), spot.fit(*props.STAMP_SIZE), down)


def _folder(p: Picture, box: Box, tab_height: float) -> Box:
    tab, body = box.cut_top(tab_height)
    tab = Box(tab.x + 20, tab.y, tab_height * 5.4, tab_height)
    p.rect(tab._replace(h=tab.h + 20), _MANILA, 10)
    p.rect(body, _MANILA, 12)
    p.text(tab.cx, tab.cy + 3, "RAP SHEET", tab_height * 0.55, p.theme.ink, "bold", "centre")
    return body


def _particulars(p: Picture, box: Box, sheet: RapSheet, size: float) -> None:
    ink, thief = p.theme.ink, sheet.thief
    parts.paper(p, box)
    name, box = box.inset(size, size * 0.5).cut_top(size * (3.4 if size > 15 else 2))
    p.text(name.x, name.cy, thief.name, name.h * 0.7, ink, "bold")
    for label, value in words.particulars(thief).items():
        row, box = box.cut_top(size * (1.8 if size > 15 else 1.3))
        p.rect(Box(row.x, row.bottom - 1, row.w, 1), mix(p.theme.paper, ink, 0.2))
        p.text(row.x, row.cy, label.upper(), size * 0.7, parts.pencil(p), "bold")
        p.text(row.x + size * 4.2, row.cy, value, size, ink, room=row.w - size * 4.2)
    verdict, story = box.cut_bottom(box.h * 0.34)
    parts.fitted(p, story, thief.story, size, ink)
    color = parts.ink(p, parts.GREEN_INK if sheet.captured else parts.RED_INK)
    parts.fitted(p, verdict, words.verdict(sheet), size * 1.1, color, "bold")


def fortune(p: Picture, box: Box, ledger: Ledger) -> None:
    """The best payers behind bars, on either side of a jar that is full at last."""
    payers = sorted(ledger.bank, key=lambda name: (-ledger.bank[name].paid, NAMES.index(name)))
    places = box.fit(5.3, 1).columns(5, 6)
    p.art(props.jar(), places.pop(2).fit(*props.JAR_SIZE))
    for name, place in zip(payers, places, strict=False):
        _inmate(p, place.fit(1, 1), name, jailed=True)


def rogues_gallery(p: Picture, box: Box, ledger: Ledger) -> None:
    """All eleven when the game is over, with bars before those who were caught."""
    across, down = {"wide": (4, 3), "tall": (3, 4), "short": (6, 2)}[p.shape]
    *places, last = box.fit(across, down).tiles(across, down, 6)
    p.art(props.jar(), last.fit(*props.JAR_SIZE))
    for name, place in zip(NAMES, places, strict=True):
        _inmate(p, place.fit(1, 1), name, jailed=name in ledger.bank)


def _inmate(p: Picture, cell: Box, name: str, jailed: bool) -> None:
    parts.photograph(p, cell, name)
    for bar in cell.columns(4) if jailed else ():
        p.rect(Box.around(bar.cx, bar.cy, cell.w / 32, cell.h), _IRON)
    p.rect(cell, "", 0, _IRON, cell.w / 24)
