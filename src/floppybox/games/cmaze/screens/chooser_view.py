"""What the chooser shows: each maze with its preview, par and medal."""

from collections.abc import Sequence
from typing import NamedTuple

from floppybox.games.cmaze.art import drawings
from floppybox.games.cmaze.rules import bundled, scoring
from floppybox.games.cmaze.rules.rules import CLASSIC, SWEEP
from floppybox.games.cmaze.screens import cells, picture, picture_board, tour
from floppybox.games.cmaze.screens.maze_list import Listed
from floppybox.games.cmaze.screens.picture_board import Board
from floppybox.ui import widgets
from floppybox.ui.geometry import TAP, Box
from floppybox.ui.grid import BOLD, LEAST_COLUMNS, LEAST_ROWS, REVERSE, Grid
from floppybox.ui.input import Action, shell
from floppybox.ui.picture import Picture
from floppybox.ui.text import shorten

TAB_NAMES = {SWEEP: "Tour", CLASSIC: "Classic"}
MODE_NOTES = {
    SWEEP: "Sweep up every $, and they all light again.",
    CLASSIC: "The 1991 rules: every $ scores, every time.",
}

# Each tool's label, its shorter label for a phone, its key and its action.
_TOOLS = (
    ("New maze", "New", "N", Action("new")),
    ("Edit this", "Edit", "E", Action("edit")),
    ("Key one in", "Key in", "K", Action("key")),
    ("Open a file", "Open", "O", Action("open")),
)


class Card(NamedTuple):
    entry: Listed
    bests: dict[str, int | None]  # by mode, at the chosen speed
    won: int  # how many of its medals, at any speed

    @property
    def medal(self) -> str | None:
        return list(bundled.MEDALS)[self.won - 1] if self.won else None

    def standing(self, mode: str) -> str:
        """Such as "Par 51. Best 40. Silver medal."."""
        medals, best, touring = self.entry.medals, self.bests[mode], mode == SWEEP
        parts = [f"Par {medals['gold']}."] if medals and touring else []
        parts += [] if best is None else [f"Best {best}."]
        parts += [f"{self.medal.title()} medal."] if self.medal and touring else []
        return " ".join(parts)


class ChooserView:
    """Whichever layout drew last sets `across` and `per_page`."""

    def __init__(self, won: tour.Won) -> None:
        self.won = won
        self.cards: Sequence[Card] = ()
        self.at = 0
        self.mode = CLASSIC
        self.speed = scoring.NORMAL_SPEED
        self.across = self.per_page = 1

    @property
    def card(self) -> Card:
        return self.cards[self.at]

    @property
    def page(self) -> range:
        first = self.at - self.at % self.per_page
        return range(first, min(first + self.per_page, len(self.cards)))

    def move(self, by: int) -> None:
        """Move the choice. It stops at either end, and wraps round only from there."""
        last = len(self.cards) - 1
        end, other = (last, 0) if by > 0 else (0, last)
        self.at = other if self.at == end else min(max(self.at + by, 0), last)


def draw(p: Picture, box: Box, shown: ChooserView) -> None:
    {"wide": _wide, "tall": _tall, "short": _short}[p.shape](p, box, shown)


def _wide(p: Picture, box: Box, shown: ChooserView) -> None:
    room = Box.around(box.cx, box.cy, min(box.w - 40, 1500), min(box.h - 20, 760))
    head, room = room.cut_top(TAP, 12)
    switch, head = picture.way_back(p, head).cut_left(270, 18)
    _modes(p, switch, shown)
    speed, note = head.cut_right(220, 12)
    p.text(note.x, note.cy, MODE_NOTES[shown.mode], 17, p.theme.dim, room=note.w)
    _speed(p, speed, shown)
    foot, room = room.cut_bottom(TAP, 10)
    play, foot = foot.cut_right(250, 24)
    _play(p, play)
    _tools_or_total(p, foot.cut_left(740)[0], shown)
    about, room = room.cut_bottom(52, 8)
    _cards(p, room, shown, 5, 3)
    if len(shown.cards) > shown.per_page:
        _pager(p, foot.cut_right(190)[0], shown)
    entry = shown.card.entry
    medals, about = about.cut_right(250, 12)
    x = about.x + 4 + p.text(about.x + 4, about.cy, entry.title, 24, font="bold", room=300) + 16
    p.text(x, about.cy + 2, entry.about, 18, p.theme.dim, room=about.right - x)
    if entry.medals and shown.mode == SWEEP:
        picture.medals(p, medals, entry.medals, entry.medals.get(shown.card.medal or "", 0))


def _tall(p: Picture, box: Box, shown: ChooserView) -> None:
    head, room = box.inset(8, 6).cut_top(TAP, 4)
    speed, switch = picture.way_back(p, head).cut_right(132, 6)
    _modes(p, switch, shown)
    _speed(p, speed, shown)
    note, room = room.cut_top(24, 4)
    p.text(note.cx, note.cy, MODE_NOTES[shown.mode], 14, p.theme.dim, align="centre", room=note.w)
    tools, room = room.cut_bottom(TAP, 6)
    _tools_or_total(p, tools, shown)
    foot, room = room.cut_bottom(TAP, 8)
    pager, play = foot.columns(2, 6)
    _cards(p, room, shown, 2, max(int(room.h // 112), 1))
    _pager(p, pager, shown)
    _play(p, play)


def _short(p: Picture, box: Box, shown: ChooserView) -> None:
    head, room = box.inset(8, 4).cut_top(TAP, 6)
    switch, speed, pager = picture.way_back(p, head).columns(3, 8)
    _modes(p, switch, shown)
    _speed(p, speed, shown)
    foot, room = room.cut_bottom(TAP, 6)
    play, tools = foot.cut_right(foot.w / 5, 6)
    _tools_or_total(p, tools, shown)
    _play(p, play)
    _cards(p, room, shown, *((4, 2) if room.h >= 210 else (3, 1)))
    _pager(p, pager, shown)


def _modes(p: Picture, box: Box, shown: ChooserView) -> None:
    for tile, (mode, name) in zip(box.columns(2, 4), TAB_NAMES.items(), strict=True):
        chosen = mode == shown.mode
        kind: widgets.Kind = "primary" if chosen else "plain"
        widgets.button(p, tile, name, Action("mode", mode), kind=kind, key="" if chosen else "M")


def _speed(p: Picture, box: Box, shown: ChooserView) -> None:
    label = f"Speed: {scoring.SPEEDS[shown.speed]}"
    widgets.button(p, box, label, Action("speed"), key="S", size=15 if p.shape == "tall" else 17)


def _play(p: Picture, box: Box) -> None:
    widgets.button(p, box, "Play", Action("play"), kind="primary", icon="play", key="Return")


def _tools_or_total(p: Picture, row: Box, shown: ChooserView) -> None:
    if shown.mode == CLASSIC:
        for box, (label, short, key, action) in zip(
            row.columns(len(_TOOLS), 6), _TOOLS, strict=True
        ):
            widgets.button(p, box, label if p.shape == "wide" else short, action, key=key)
        return
    words, bars = row.inset(4, 0).cut_left(190 if p.shape == "wide" else 140, 8)
    size = 22 if p.shape == "wide" else 17
    p.text(words.x, words.cy, tour.total(shown.won), size, p.theme.accent, "bold", room=words.w)
    for bar, won in zip(
        bars.inset(0, 11).columns(len(shown.won), 4), shown.won.values(), strict=True
    ):
        for count, step in enumerate(reversed(bar.rows(len(bundled.MEDALS), 2)), 1):
            if count <= won:
                p.rect(step, drawings.metal(p.theme, list(bundled.MEDALS)[count - 1]), 2)
            else:
                p.rect(step.inset(0, step.h / 2 - 0.5), p.theme.line)


def _pager(p: Picture, box: Box, shown: ChooserView) -> None:
    widgets.button(p, box.cut_left(TAP)[0], "Earlier mazes", Action("page", -1), icon="left")
    widgets.button(p, box.cut_right(TAP)[0], "More mazes", Action("page", 1), icon="right")
    page, pages = shown.at // shown.per_page + 1, -(-len(shown.cards) // shown.per_page)
    p.text(box.cx, box.cy, f"{page} of {pages}", 16, p.theme.dim, align="centre")


def _cards(p: Picture, box: Box, shown: ChooserView, across: int, down: int) -> None:
    shown.across, shown.per_page = across, across * down
    tiles = box.tiles(across, down, 10 if p.shape == "wide" else 6)
    placed = list(zip(shown.page, tiles, strict=False))

    def faces(part: Picture) -> None:
        for number, tile in placed:
            _card(part, tile, number, shown)

    cards = (shown.cards[number] for number in shown.page)
    key = tuple((entry.label, entry.maze, won, *bests.values()) for entry, bests, won in cards)
    p.layer(("cmaze chooser", key, shown.mode), box, faces)
    for tile in tiles[len(placed) :][:1]:
        widgets.button(p, tile, "Draw your own", Action("new"), kind="quiet")
        p.rect(tile, "", widgets.RADIUS + 4, p.theme.line, 1)
    for number, tile in placed:
        lit = p.hot(tile, Action("pick", number), shown.cards[number].entry.title)
        if lit or number == shown.at:
            colour, width = (p.theme.accent, 3) if number == shown.at else (p.theme.dim, 1.5)
            p.rect(tile, "", widgets.RADIUS + 4, colour, width)
        if number == shown.at and shown.card.entry.is_own:
            corner = tile.cut_top(TAP)[0].cut_right(TAP)[0].moved(-4, 4)
            widgets.button(p, corner, "Delete", Action("delete"), icon="bin")


def _card(p: Picture, box: Box, number: int, shown: ChooserView) -> None:
    card, mode = shown.cards[number], shown.mode
    touring = mode == SWEEP and not card.entry.is_own
    entry, theme, wide = card.entry, p.theme, p.shape == "wide"
    widgets.panel(p, box)
    words, preview = box.inset(7 if wide else 5).cut_bottom(46 if wide else 36)
    picture_board.whole(p, Board.within(preview), entry.maze)
    name, facts = words.inset(6, 1).rows(2)
    if card.medal and touring:
        p.art(drawings.medal(theme, card.medal), words.cut_right(32)[0].inset(2).fit(32, 40))
    room = name.w - 30 * bool(card.medal and touring)
    title = f"{number + 1}. {entry.title}" if touring else entry.title
    p.text(name.x, name.cy + 1, title, 18 if wide else 15, font="bold", room=room)
    notes = [entry.difficulty.title()] * (wide or card.bests[mode] is None)
    notes += [f"par {entry.medals['gold']}"] if touring else []
    notes += [] if card.bests[mode] is None else [f"best {card.bests[mode]:,}"]
    p.text(facts.x, facts.cy, " · ".join(notes), 14 if wide else 12.5, theme.dim, room=room)


def draw_cells(grid: Grid, shown: ChooserView) -> None:
    """One maze at a time, at its true size."""
    shown.across, shown.per_page = 1, 5
    screen = grid.centred(LEAST_COLUMNS, LEAST_ROWS)
    theme, entry = grid.theme, shown.card.entry
    preview = screen.part(0, 0, cells.WIDTH, cells.HEIGHT)
    place = f"{TAB_NAMES[shown.mode]}: maze {shown.at + 1} of {len(shown.cards)}"
    cells.draw_maze(preview, entry.maze, place)
    cells.draw_ball(preview, entry.maze.row, entry.maze.col)
    preview.hot(0, 0, cells.WIDTH, cells.HEIGHT, Action("play"), "Play")
    below = screen.part(0, cells.HEIGHT, cells.WIDTH, LEAST_ROWS - cells.HEIGHT)
    x = below.key(1, 0, "←", "", Action("step", -1))
    x = below.put(x - 2, 0, f" {shorten(entry.title, 24)} ", theme.accent, style=BOLD | REVERSE)
    x = below.key(x + 1, 0, "→", "", Action("step", 1))
    below.put(x, 0, f"{entry.difficulty.title()}. {shown.card.standing(shown.mode)}")
    below.put(1, 1, entry.about, theme.dim)
    x = below.put(1, 2, MODE_NOTES[shown.mode], theme.dim)
    other = TAB_NAMES[CLASSIC if shown.mode == SWEEP else SWEEP]
    below.key(x + 2, 2, "M", f"to {other}", Action("mode"))
    speed = ("S", f"speed: {scoring.SPEEDS[shown.speed].lower()}", Action("speed"))
    play, back = ("Return", "play", Action("play")), ("Esc", "back", shell("back"))
    cells.draw_keys(below, 3, [play, ("Arrows", "other mazes", Action("step", 1)), speed, back])
    if shown.mode == SWEEP:
        x = below.put(1, 4, f"{tour.total(shown.won)}  ", theme.accent, style=BOLD)
        for number, won in enumerate(shown.won.values()):
            below.hot(x, 4, 3, 1, Action("pick", number), shown.cards[number].entry.title)
            style = REVERSE * (number == shown.at)
            x = below.put(x, 4, f" {'·BSG'[won]} ", theme.text if won else theme.dim, style=style)
        return
    tools = [(key, label.lower(), action) for label, _, key, action in _TOOLS]
    cells.draw_keys(below, 4, tools + [("D", "delete", Action("delete"))] * entry.is_own)
