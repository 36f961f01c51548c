"""Draws the shelf, as a picture and in a terminal."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from floppybox.kit.label import Label
from floppybox.match.progress import Progress
from floppybox.shell.shelf import art, today
from floppybox.shell.shelf.art import DISK, STICKER_ART, STICKER_TEXT
from floppybox.shell.shelf.today import Today
from floppybox.ui import text as metrics
from floppybox.ui import widgets
from floppybox.ui.geometry import TAP, Box, ease
from floppybox.ui.grid import BOLD, REVERSE, Grid
from floppybox.ui.input import Action, shell
from floppybox.ui.picture import Picture
from floppybox.ui.theme import Colour, Theme, faded, mix

_TAGLINE = "Games of the floppy-disk years"
_ON_A_PAGE = 4  # as many disks as fit on the smallest phone, and in 80 columns


@dataclass
class ShelfView:
    """All that is needed to draw the shelf."""

    labels: list[Label]
    selected: int
    rise: list[float]  # how far each disk stands proud of the rest, from 0 to 1
    unfinished: list[bool]
    can_quit: bool
    progress: Sequence[Progress] = ()
    today: Today = field(default_factory=Today)

    @property
    def page(self) -> int:
        return self.selected // _ON_A_PAGE

    @property
    def pages(self) -> int:
        return math.ceil(len(self.labels) / _ON_A_PAGE)

    @property
    def shown(self) -> range:
        """The numbers of the disks on the selected one's page."""
        return range(len(self.labels))[self.page * _ON_A_PAGE :][:_ON_A_PAGE]

    def turn_page(self, by: int) -> None:
        self.selected = (self.page + by) % self.pages * _ON_A_PAGE


def picture(p: Picture, box: Box, view: ShelfView) -> None:
    """Draw the shelf in the layout that suits the screen's shape."""
    if p.shape == "wide":
        _wide(p, Box.around(box.cx, box.cy, 1280, 720), view)
        return
    head, rest = box.inset(10, 6).cut_top(TAP + 4, 4)
    between = _heading(p, head, 26, view)
    if p.shape == "tall":
        between, rest = rest.cut_bottom(TAP + 6, 4)
    today.picture(p, between, view.today)
    if view.pages > 1:
        room, rest = rest.cut_bottom(TAP)
        _pager(p, room.cx, room.cy, view)
    down = 2 if p.shape == "tall" else 1
    across = _ON_A_PAGE // down
    side = min(rest.w / across - 12, (rest.h / down - TAP - 40) * DISK.w / DISK.h)
    height = side * DISK.h / DISK.w
    for row, strip in enumerate(rest.rows(down)):
        strip = Box.around(strip.cx, strip.cy, strip.w, height + TAP + 34)
        _plank(p, Box(box.x, strip.y + height, box.w, 9))
        for number, spot in zip(view.shown[row * across :], strip.columns(across), strict=False):
            _disk(p, Box(spot.cx - side / 2, spot.y, side, height), view, number)
            best = view.progress[number].best
            p.text(spot.cx, spot.y + height + 22, best, 13, p.theme.dim, align="centre", room=side)
            _buttons(p, Box(spot.cx - side / 2, spot.bottom - TAP, side, TAP), view, number)


def _pager(p: Picture, x: float, y: float, view: ShelfView) -> None:
    p.text(x, y, f"{view.page + 1} of {view.pages}", 17, p.theme.dim, align="centre")
    for by, label, icon in ((-1, "Previous disks", "left"), (1, "Next disks", "right")):
        widgets.button(p, Box.around(x + by * 64, y, TAP), label, Action("page", by), icon=icon)


def _wide(p: Picture, box: Box, view: ShelfView) -> None:
    inner = box.inset(56, 0)
    _heading(p, Box(inner.x, box.y + 22, inner.w, 64), 46, view)
    p.text(inner.x + 72, box.y + 102, _TAGLINE, 19, p.theme.dim)
    today.picture(p, Box(inner.right - 340, box.y + 90, 340, TAP + 6), view.today)
    floor = box.y + 462
    _plank(p, Box(inner.x - 24, floor, inner.w + 48, 20))
    if view.pages > 1:
        _pager(p, inner.x + 440, box.y + 54, view)
    for number, spot in zip(view.shown, inner.columns(_ON_A_PAGE, 32), strict=False):
        height = spot.w * DISK.h / DISK.w
        rise = 18 * ease(view.rise[number])
        shadow = Box.around(spot.cx, floor + 2, spot.w - 2 * rise, 5)
        p.rect(shadow, faded("#000000", 0.45), 3)
        _disk(p, Box(spot.x, floor - height - rise, spot.w, height), view, number)
        ink = p.theme.text if number == view.selected else p.theme.dim
        blurb = Box(spot.x, floor + 32, spot.w, 64)
        p.paragraph(blurb, view.labels[number].blurb, 16, ink, align="centre", middle=True)
        _progress(p, Box(spot.x, floor + 112, spot.w, 56), view.progress[number])
        _buttons(p, Box(spot.x, floor + 186, spot.w, TAP), view, number)


def _heading(p: Picture, box: Box, size: float, view: ShelfView) -> Box:
    """Draw the program's name and its buttons, and return the room between them."""
    mark = Box(box.x, box.cy - size * 0.6, size * 1.2, size * 1.2)
    p.art(art.logo(p.theme.accent, p.theme.back), mark)
    x = mark.right + size * 0.35
    if p.shape != "short":  # there the daily games need the room
        x += p.text(x, box.cy, "Floppy", size, font="bold")
        x += p.text(x, box.cy, "box", size, p.theme.accent, "bold")
    tools = [
        ("Join", Action("join"), "friends"),
        ("Open", Action("file"), "open"),
        ("Settings", Action("settings"), "settings"),
        ("About", shell("help"), "help"),
    ]
    if view.can_quit and p.shape != "tall":
        tools.append(("Quit", shell("quit"), "close"))
    room = Box(box.x, box.cy - TAP / 2, box.w, TAP)
    for label, action, icon in reversed(tools):
        width = metrics.width(label, 17, "bold") + 60 if p.shape == "wide" else TAP
        spot, room = room.cut_right(width)
        widgets.button(p, spot, label, action, kind="quiet", icon=icon)
    return Box(x + 14, room.y, room.right - x - 20, TAP)


def _wood(theme: Theme) -> Colour:
    return "#a9713f" if theme.name == "default" else theme.line


def _plank(p: Picture, box: Box) -> None:
    p.rect(box.moved(0, box.h * 0.5).inset(8, 0), faded("#000000", 0.3), 6)
    p.rect(box, mix(_wood(p.theme), "#000000", 0.3), 4)
    p.rect(box._replace(h=box.h * 0.4), _wood(p.theme), 3)


def _disk(p: Picture, box: Box, view: ShelfView, number: int) -> None:
    label, theme, scale = view.labels[number], p.theme, box.w / DISK.w

    def placed(part: Box) -> Box:
        return Box(box.x + part.x * scale, box.y + part.y * scale, part.w * scale, part.h * scale)

    lit = p.hot(box, Action("open", number), label.title)
    edge = theme.text if lit or theme.name != "default" else ""
    p.art(art.disk(label.colour, theme.paper, theme.back, edge), box)
    p.art(label.art, placed(STICKER_ART))
    text = placed(STICKER_TEXT).inset(6 * scale, 0)
    long = metrics.width(label.title, 24, "bold") > STICKER_TEXT.w
    size = (15.5 if long else 25) * scale
    p.text(text.cx, text.y + 23 * scale, label.title, size, theme.ink, "bold", "centre", text.w)
    by = f"{label.author} · {label.machine}"
    size = max(13.5 * scale, 10)
    p.text(text.cx, text.y + 50 * scale, by, size, theme.ink, align="centre", room=text.w)


def _progress(p: Picture, box: Box, progress: Progress) -> None:
    """Write a disk's best result, and under it the goal to aim for next."""
    best, goal = box.rows(2)
    p.text(best.cx, best.cy, progress.best, 17, p.theme.accent, "bold", "centre", best.w)
    if progress.goals:
        text = f"Next goal: {progress.next_goal}" if progress.next_goal else "Every goal reached"
        p.text(goal.cx, goal.cy, text, 15, p.theme.dim, align="centre", room=goal.w)


def _buttons(p: Picture, box: Box, view: ShelfView, number: int) -> None:
    kind: widgets.Kind = "primary" if number == view.selected else "plain"
    name, wish = ("Continue", "continue") if view.unfinished[number] else ("Play", "open")
    how, play = box.cut_right(132 if p.shape == "wide" else TAP, 8)
    widgets.button(p, play, name, Action(wish, number), kind=kind)
    icon = "" if p.shape == "wide" else "help"
    widgets.button(p, how, "How to play", Action("how", number), icon=icon)
    title = view.labels[number].title  # a screen reader cannot see which disk they are under
    p.hots[-2:] = [hot._replace(label=f"{hot.label} {title}") for hot in p.hots[-2:]]


def cells(grid: Grid, view: ShelfView) -> None:
    """Draw the shelf in a terminal."""
    theme, page = grid.theme, grid.centred(min(grid.width, 100), 24)
    page.centre(0, "F L O P P Y B O X", theme.accent, style=BOLD)
    page.centre(1, _TAGLINE, theme.dim)
    step = page.width // _ON_A_PAGE
    for column, number in enumerate(view.shown):
        label, chosen = view.labels[number], number == view.selected
        top = 2 if chosen else 3
        _disk_cells(page.part(column * step + (step - 18) // 2, top, 18, 11), label, chosen)
        spot = page.part(column * step, 2, step, 15)
        spot.hot(0, 0, step, 15, Action("open", number), label.title)
        if view.unfinished[number]:
            name, wish = f"{'C' if chosen else number + 1} Continue", "continue"
        else:
            name, wish = f"{number + 1} Play", "open"
        spot.centre(13, f" {name} ", theme.accent, style=BOLD | REVERSE if chosen else BOLD)
        spot.hot(0, 13, step, 1, Action(wish, number), name)
        spot.centre(14, view.progress[number].best)
    page.put(0, 14, "▀" * page.width, _wood(theme))
    label = view.labels[view.selected]
    page.centre(18, f"{label.title}  ·  {label.author}  ·  {label.machine}", style=BOLD)
    page.centre(19, label.blurb, theme.dim)
    keys = page.centred(78, 24)
    today.cells(keys.part(0, 21, keys.width, 1), view.today)
    if view.pages > 1:
        keys.centre(1, f"{_TAGLINE}, {view.page + 1} of {view.pages}", theme.dim)
        keys.key(0, 1, "PgUp", "previous", Action("page", -1))
        keys.key(69, 1, "PgDn", "next", Action("page", 1))
    x = keys.key(0, 22, "Return", "open", Action("open"))
    x = keys.key(x, 22, "H", "help", Action("how"))
    x = keys.key(x, 22, "S", "scores", Action("scores"))
    x = keys.key(x, 22, "O", "settings", Action("settings"))
    x = keys.key(x, 22, "J", "join", Action("join"))
    x = keys.key(x, 22, "F", "open a file", Action("file"))
    keys.key(x, 22, "Q", "quit", shell("quit"))


def _disk_cells(grid: Grid, label: Label, chosen: bool) -> None:
    theme = grid.theme
    if grid.colours > 16 and not theme.palette:
        grid.fill(label.colour)
        grid.put(17, 0, "▄", label.colour, theme.back)
        for y in (0, 1):
            grid.put(5, y, "      █ ", mix(label.colour, "#000000", 0.3), "#c3c9d6")
    else:
        grid.frame(fg=theme.accent if chosen else theme.dim)
        grid.put(5, 0, "┬──────┬", theme.accent if chosen else theme.dim)
        grid.put(5, 1, "│    █ │", theme.dim)
        grid.put(5, 2, "└──────┘", theme.dim)
    art = grid.part(1, 3, 16, 4)
    art.fill(theme.back)
    for y, row in enumerate(label.cells):
        art.put((16 - max(map(metrics.columns, label.cells))) // 2, y, row, theme.accent)
    sticker = grid.part(1, 7, 16, 3)
    sticker.fill(theme.paper)
    lines = metrics.wrap_columns(label.title, 16)[:2]
    for y, line in enumerate(lines):
        sticker.centre(y, line, theme.ink, style=BOLD)
    sticker.centre(2, label.author, theme.ink)
