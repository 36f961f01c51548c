"""Draws the chooser: each maze with its preview, its best score and its medal."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from floppybox.engine.medals import Medal
from floppybox.games.cmaze.rules import scoring
from floppybox.games.cmaze.rules.rules import CLASSIC, SWEEP
from floppybox.games.cmaze.screens import cells, picture, picture_board, won
from floppybox.games.cmaze.screens.maze_list import MODE_NAMES, Listed
from floppybox.games.cmaze.screens.picture_board import Board
from floppybox.kit.commands import BACK
from floppybox.ui import medals, widgets
from floppybox.ui.commands import Command, key_label
from floppybox.ui.geometry import TAP, Box
from floppybox.ui.grid import BOLD, LEAST_COLUMNS, LEAST_ROWS, REVERSE, Grid
from floppybox.ui.input import Action
from floppybox.ui.picture import Picture
from floppybox.ui.text import shorten

MODE_NOTES = {
    SWEEP: "Hit every $, and they all light again.",
    CLASSIC: "The 1991 rules: every $ scores, every time.",
}

PLAY = Command(Action("play"), "Play", "enter", "play")
MODE = Command(Action("mode"), "Mode", "m")
SPEED = Command(Action("speed"), "Speed", "s")
DELETE = Command(Action("delete"), "Delete", "d", "bin")
NEW = Command(Action("new"), "New", "n")
_TOOLS = (
    NEW,
    Command(Action("edit"), "Edit", "e"),
    Command(Action("key"), "Key in", "k"),
    Command(Action("open"), "Open file", "o"),
)
COMMANDS = (PLAY, MODE, SPEED, DELETE, *_TOOLS)


class Card(NamedTuple):
    """A maze in the chooser, with what the player has done on it."""

    entry: Listed
    bests: dict[str, int | None]  # by mode, at the chosen speed
    medal: Medal | None  # the best, at any speed

    def has_medals(self, mode: str) -> bool:
        return mode == SWEEP and not self.entry.is_own

    def standing(self, mode: str) -> str:
        """Say how the player stands, such as "Gold at 51. Best 40. Silver medal."."""
        parts = []
        if self.has_medals(mode):
            parts.append(f"Gold at {self.entry.medals[Medal.GOLD]}.")
        if self.bests[mode] is not None:
            parts.append(f"Best {self.bests[mode]}.")
        if self.medal and self.has_medals(mode):
            parts.append(f"{self.medal.word.title()} medal.")
        return " ".join(parts)


class ChooserView:
    """What the chooser shows. The layout that drew last sets `across` and `per_page`."""

    def __init__(self, medals_won: won.Won) -> None:
        self.won = medals_won
        self.cards: Sequence[Card] = ()
        self.at = 0
        self.mode = CLASSIC
        self.speed = scoring.NORMAL_SPEED
        self.across = self.per_page = 1

    @property
    def card(self) -> Card:
        return self.cards[self.at]

    @property
    def other_mode(self) -> str:
        return SWEEP if self.mode == CLASSIC else CLASSIC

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
    """Draw the chooser in the layout that suits the screen's shape."""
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
    row, about = about.cut_right(250, 12)
    x = about.x + 4 + p.text(about.x + 4, about.cy, entry.title, 24, font="bold", room=300) + 16
    p.text(x, about.cy + 2, entry.about, 18, p.theme.dim, room=about.right - x)
    if shown.card.has_medals(shown.mode):
        picture.small_medals(p, row, entry.medals, shown.card.medal)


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
    for tile, mode in zip(box.columns(2, 4), (SWEEP, CLASSIC), strict=True):
        chosen = mode == shown.mode
        tab = Command(Action("mode", mode), MODE_NAMES[mode], "" if chosen else MODE.key)
        widgets.command_button(p, tile, tab, kind="primary" if chosen else "plain")


def _speed_command(shown: ChooserView) -> Command:
    return replace(SPEED, label=f"{SPEED.label}: {scoring.SPEED_NAMES[shown.speed]}")


def _speed(p: Picture, box: Box, shown: ChooserView) -> None:
    widgets.command_button(p, box, _speed_command(shown), size=15 if p.shape == "tall" else 17)


def _play(p: Picture, box: Box) -> None:
    widgets.command_button(p, box, PLAY, kind="primary")


def _tools_or_total(p: Picture, row: Box, shown: ChooserView) -> None:
    """Draw Classic's tools, or Sweep's count of medals with a place for each maze's best."""
    if shown.mode == CLASSIC:
        for box, command in zip(row.columns(len(_TOOLS), 6), _TOOLS, strict=True):
            widgets.command_button(p, box, command)
        return
    words, shelf = row.inset(4, 0).cut_left(190 if p.shape == "wide" else 140, 8)
    size = 22 if p.shape == "wide" else 17
    p.text(words.x, words.cy, won.total(shown.won), size, p.theme.accent, "bold", room=words.w)
    for place, medal in zip(shelf.columns(len(shown.won), 2), shown.won.values(), strict=True):
        art = place.inset(0, 4).fit(medals.WIDTH, medals.HEIGHT)
        if medal:
            medals.draw(p, art, medal)
        else:
            p.circle(art.cx, art.y + art.h * 0.65, art.w * 0.39, p.theme.panel, p.theme.line, 1.5)


def _pager(p: Picture, box: Box, shown: ChooserView) -> None:
    widgets.button(p, box.cut_left(TAP)[0], "Earlier mazes", Action("page", -1), icon="left")
    widgets.button(p, box.cut_right(TAP)[0], "More mazes", Action("page", 1), icon="right")
    page, pages = shown.at // shown.per_page + 1, ceil(len(shown.cards) / shown.per_page)
    p.text(box.cx, box.cy, f"{page} of {pages}", 16, p.theme.dim, align="centre")


def _cards(p: Picture, box: Box, shown: ChooserView, across: int, down: int) -> None:
    shown.across, shown.per_page = across, across * down
    tiles = box.tiles(across, down, 10 if p.shape == "wide" else 6)
    placed = list(zip(shown.page, tiles, strict=False))

    def faces(part: Picture) -> None:
        for number, tile in placed:
            _card(part, tile, number, shown)

    cards = (shown.cards[number] for number in shown.page)
    key = tuple((entry.label, entry.maze, medal, *bests.values()) for entry, bests, medal in cards)
    p.layer(("cmaze chooser", key, shown.mode), box, faces)
    if len(placed) < len(tiles):
        spare = tiles[len(placed)]
        widgets.button(p, spare, "Draw your own", NEW.action, kind="quiet")
        p.rect(spare, "", widgets.RADIUS + 4, p.theme.line, 1)
    for number, tile in placed:
        lit = p.hot(tile, Action("pick", number), shown.cards[number].entry.title)
        if lit or number == shown.at:
            colour, width = (p.theme.accent, 3) if number == shown.at else (p.theme.dim, 1.5)
            p.rect(tile, "", widgets.RADIUS + 4, colour, width)
        if number == shown.at and shown.card.entry.is_own:
            corner = tile.cut_top(TAP)[0].cut_right(TAP)[0].moved(-4, 4)
            widgets.command_button(p, corner, DELETE)


def _card(p: Picture, box: Box, number: int, shown: ChooserView) -> None:
    card = shown.cards[number]
    entry = card.entry
    best = card.bests[shown.mode]
    has_medals = card.has_medals(shown.mode)
    wide = p.shape == "wide"
    widgets.panel(p, box)
    words, preview = box.inset(7 if wide else 5).cut_bottom(46 if wide else 36)
    picture_board.whole(p, Board.within(preview), entry.maze)
    name, facts = words.inset(6, 1).rows(2)
    room = name.w
    if card.medal and has_medals:
        medals.draw(p, words.cut_right(32)[0].inset(2), card.medal)
        room -= 30
    title = f"{number + 1}. {entry.title}" if has_medals else entry.title
    p.text(name.x, name.cy + 1, title, 18 if wide else 15, font="bold", room=room)
    notes = [entry.difficulty.title()]
    if best is not None:
        notes.append(f"best {best:,}")
    elif has_medals:
        notes.append(f"gold at {entry.medals[Medal.GOLD]}")
    p.text(facts.x, facts.cy, " · ".join(notes), 14 if wide else 12.5, p.theme.dim, room=room)


def draw_cells(grid: Grid, shown: ChooserView) -> None:
    """Draw the chooser in a terminal, which shows one maze at a time at its true size."""
    shown.across, shown.per_page = 1, 5
    screen = grid.centred(LEAST_COLUMNS, LEAST_ROWS)
    theme, entry = grid.theme, shown.card.entry
    preview = screen.part(0, 0, cells.WIDTH, cells.HEIGHT)
    place = f"{MODE_NAMES[shown.mode]}: maze {shown.at + 1} of {len(shown.cards)}"
    cells.draw_maze(preview, entry.maze, place)
    cells.draw_ball(preview, entry.maze.row, entry.maze.col)
    preview.hot(0, 0, cells.WIDTH, cells.HEIGHT, PLAY.action, PLAY.label)
    below = screen.part(0, cells.HEIGHT, cells.WIDTH, LEAST_ROWS - cells.HEIGHT)
    x = below.key(1, 0, "←", "", Action("step", -1))
    x = below.put(x - 2, 0, f" {shorten(entry.title, 24)} ", theme.accent, style=BOLD | REVERSE)
    x = below.key(x + 1, 0, "→", "", Action("step", 1))
    below.put(x, 0, f"{entry.difficulty.title()}. {shown.card.standing(shown.mode)}")
    below.put(1, 1, entry.about, theme.dim)
    x = below.put(1, 2, MODE_NOTES[shown.mode], theme.dim)
    below.key(x + 2, 2, key_label(MODE.key), f"to {MODE_NAMES[shown.other_mode]}", MODE.action)
    x = cells.draw_commands(below, 1, 3, [PLAY])
    x = below.key(x, 3, "Arrows", "other mazes", Action("step", 1))
    cells.draw_commands(below, x, 3, [_speed_command(shown), BACK])
    if shown.mode == SWEEP:
        _medal_line(below.part(1, 4, below.width - 1, 1), shown)
    else:
        cells.draw_commands(below, 1, 4, [*_TOOLS, DELETE] if entry.is_own else _TOOLS)


def _medal_line(line: Grid, shown: ChooserView) -> None:
    """Draw the count of medals, and a letter for each maze's best."""
    theme = line.theme
    x = line.put(0, 0, f"{won.total(shown.won)}  ", theme.accent, style=BOLD)
    for number, medal in enumerate(shown.won.values()):
        line.hot(x, 0, 3, 1, Action("pick", number), shown.cards[number].entry.title)
        style = REVERSE if number == shown.at else 0
        colour = theme.text if medal else theme.dim
        x = line.put(x, 0, f" {medals.letter(medal)} ", colour, style=style)
