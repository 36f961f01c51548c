"""Lets the player choose a puzzle by kind and number, and shows the stars that each has earned."""

import re

from floppybox.engine.errors import FloppyboxError, quote
from floppybox.engine.medals import Medal
from floppybox.engine.phrases import counted
from floppybox.games.chase.rules.lessons import LESSONS
from floppybox.games.chase.rules.levels import LESSONS_KIND, PUZZLE_KINDS
from floppybox.games.chase.rules.puzzles import GRADES
from floppybox.games.chase.rules.scoring import PuzzleName
from floppybox.games.chase.screens import puzzle_book
from floppybox.games.chase.screens.puzzle_book import MOST_STARS
from floppybox.kit import shell_keys
from floppybox.kit.commands import BACK
from floppybox.kit.services import Services
from floppybox.ui import stars, widgets
from floppybox.ui.commands import Command
from floppybox.ui.geometry import TAP, Box
from floppybox.ui.grid import BOLD, LEAST_COLUMNS, LEAST_ROWS, REVERSE, Grid
from floppybox.ui.icons import icon
from floppybox.ui.input import Action, Keys
from floppybox.ui.picture import Picture
from floppybox.ui.scene import Scene
from floppybox.ui.theme import mix

_PAGE = 24
_EARLIER = Command(Action("step", -_PAGE), "Earlier", "pageup", "left")
_LATER = Command(Action("step", _PAGE), "Later", "pagedown", "right")
_PLAY = Action("play")
_KEYS = {
    "left": Action("step", -1),
    "right": Action("step", 1),
    "up": Action("row", -1),
    "down": Action("row", 1),
    _EARLIER.key: _EARLIER.action,
    _LATER.key: _LATER.action,
    "enter": _PLAY,
    "space": _PLAY,
    **{kind[0]: Action("kind", kind) for kind in PUZZLE_KINDS},
}
_TYPED = re.compile(r"(?:(lesson)s?|(easy|medium|hard|fiendish))? *([1-9][0-9]{0,8})?")


def choose(services: Services) -> None:
    """Open the picker."""
    services.open(Picker(services))


def draw_stars(p: Picture, x: float, y: float, side: float, medal: Medal | None) -> None:
    """Draw three stars about a point, of which a medal has earned one, two or all."""
    earned = medal or 0
    for star in range(MOST_STARS):
        stars.draw(p, x + (star - 1) * side * 1.08, y, side, star < earned)


class Picker(Scene):
    """The list of puzzles. It opens at the first unsolved one of the kind last played."""

    title = "Puzzles"

    def __init__(self, services: Services) -> None:
        self._services = services
        self._across = 8  # as last drawn
        last = services.recall("grade")
        kind = last if last in PUZZLE_KINDS else LESSONS_KIND
        self._show(puzzle_book.first_unsolved(services, kind).kind)

    def _show(self, kind: str) -> None:
        self._kind = kind
        self._solved = puzzle_book.solved(self._services, kind)
        self._bests = puzzle_book.bests(self._services, kind)
        unsolved = puzzle_book.first_unsolved(self._services, kind)
        self._number = unsolved.number if unsolved.kind == kind else 1

    @property
    def _lessons(self) -> bool:
        return self._kind == LESSONS_KIND

    @property
    def _page(self) -> range:
        if self._lessons:
            return range(1, len(LESSONS) + 1)
        first = self._number - (self._number - 1) % _PAGE
        return range(first, first + _PAGE)

    @property
    def _about(self) -> str:
        if self._lessons:
            return "Each teaches one idea. Par earns three stars."
        return f"Wreck {GRADES[self._kind].robots} robots on foot. Par earns three stars."

    @property
    def _standing(self) -> str:
        earned = sum(best.medal for best in self._bests.values())
        return f"{len(self._solved):,} solved, {counted(earned, 'star')}"

    def _exists(self, number: int) -> bool:
        return number in LESSONS if self._lessons else number > 0

    def _described(self, number: int) -> str:
        """Name a puzzle and say how well it has been solved."""
        name = f"Lesson {number}: {LESSONS[number].title}" if self._lessons else f"Puzzle {number}"
        best = self._bests.get(number)
        if best:
            return f"{name}, {counted(int(best.medal), 'star')}, {counted(best.moves, 'move')}"
        if number in self._solved:
            return f"{name}, solved"
        return name

    def keys(self) -> Keys:
        return _KEYS

    def act(self, action: Action) -> None:
        match action:
            case ("kind", kind):
                self._show(kind)
            case ("step", by):
                self._move(by)
            case ("row", by):
                self._move(by * self._across)
            case ("play", number):
                puzzle_book.start(self._services, PuzzleName(self._kind, number or self._number))

    def _move(self, by: int) -> None:
        if self._exists(self._number + by):
            self._number += by

    # In a picture

    def picture(self, p: Picture, box: Box) -> None:
        wide, tall = p.shape == "wide", p.shape == "tall"
        gap = 12 if wide else 6
        size = 20 if wide else 15
        height = min(box.h - 12, 720 if tall else 560)
        room = Box.around(box.cx, box.cy, min(box.w - 16, 1040), height)
        head, room = room.cut_top(TAP, gap)
        back, head = head.cut_left(130 if wide else TAP, gap)
        widgets.button(p, back, BACK.label, BACK.action, kind="quiet", icon="left", key="Esc")
        if tall:
            p.text(head.x, head.cy, self.title, 24, font="bold")
            head, room = room.cut_top(TAP, gap)
        self._tabs(p, head, gap if wide else 3)
        about, room = room.cut_top(44 if wide else 24, gap)
        p.text(about.cx, about.cy, self._about, size, p.theme.dim, align="centre", room=about.w)
        foot, room = room.cut_bottom(TAP, gap)
        if self._lessons:
            self._across = 3 if tall else 4
        else:
            self._across = 4 if tall else 8
        tiles = room.tiles(self._across, len(self._page) // self._across, gap)
        for number, tile in zip(self._page, tiles, strict=True):
            self._tile(p, tile, number)
        for command, (place, _) in ((_EARLIER, foot.cut_left(TAP)), (_LATER, foot.cut_right(TAP))):
            if self._exists(self._number + command.action.value):
                widgets.command_button(p, place, command)
        p.text(foot.cx, foot.cy, self._standing, size, font="bold", align="centre")

    def _tabs(self, p: Picture, box: Box, gap: float) -> None:
        size = 14 if p.shape == "tall" else 17
        for tab, kind in zip(box.columns(len(PUZZLE_KINDS), gap), PUZZLE_KINDS, strict=True):
            look: widgets.Kind = "primary" if kind == self._kind else "plain"
            name = kind.capitalize()
            widgets.button(p, tab, name, Action("kind", kind), kind=look, key=name[0], size=size)

    def _tile(self, p: Picture, box: Box, number: int) -> None:
        theme = p.theme
        best = self._bests.get(number)
        lit = p.hot(box, Action("play", number), self._described(number))
        ink = widgets.plate(p, box, "plain", lit)
        if number in self._solved:
            fill = "" if theme.palette else mix(theme.raised, theme.good, 0.22 if lit else 0.12)
            p.rect(box, fill, widgets.RADIUS, theme.good, 1.5)
        if number == self._number:
            p.rect(box, "", widgets.RADIUS, theme.accent, 4)
        unit = min(box.h, 104) / 4
        name, size = str(number), unit * 1.15
        if self._lessons:
            name, size = LESSONS[number].title, min(size, box.w / 7.5, 22)
        top = box.cy - unit if number in self._solved else box.cy - unit * 0.55
        p.text(box.cx, top, name, size, ink, "bold", "centre", box.w - 10)
        draw_stars(p, box.cx, top + unit * 1.15, unit * 0.95, best.medal if best else None)
        y = box.cy + unit * 1.2
        if best:
            moves = counted(best.moves, "move")
            p.text(box.cx, y, moves, max(unit * 0.6, 12), theme.dim, align="centre")
        elif number in self._solved:
            p.art(icon("check", theme.good), Box.around(box.cx, y, unit))

    # In a terminal

    def cells(self, grid: Grid) -> None:
        theme = grid.theme
        screen = grid.centred(LEAST_COLUMNS - 2, LEAST_ROWS - 2).frame(self.title)
        x = 2
        for kind in PUZZLE_KINDS:
            name = kind.capitalize()
            style = REVERSE if kind == self._kind else 0
            screen.hot(x, 1, len(name) + 2, 1, Action("kind", kind), name)
            x = screen.put(x, 1, f" {name} ", theme.accent, style=style) + 1
        screen.put(x + 2, 1, self._standing)
        screen.put(2, 3, self._about, theme.dim)
        self._across = 4 if self._lessons else 8
        width = 72 // self._across
        for place, number in enumerate(self._page):
            row, column = divmod(place, self._across)
            self._tile_in_cells(screen.part(2 + width * column, 5 + 4 * row, width - 1, 3), number)
        x = screen.key(2, 18, "Return", "play", _PLAY)
        x = screen.key(x, 18, "Arrows", "choose")
        x = screen.key(x, 18, " ".join(kind[0].upper() for kind in PUZZLE_KINDS), "kind")
        if not self._lessons:
            x = screen.key(x, 18, "PgDn", "more", _LATER.action)
        shell_keys.in_row(screen, x, 18, BACK)

    def _tile_in_cells(self, grid: Grid, number: int) -> None:
        theme = grid.theme
        best = self._bests.get(number)
        name = LESSONS[number].title if self._lessons else str(number)
        grid.centre(0, f" {name} ", style=BOLD | REVERSE if number == self._number else BOLD)
        earned = best.medal if best else 0
        letters = [stars.letter(star < earned) for star in range(MOST_STARS)]
        grid.centre(1, " ".join(letters), theme.accent if best else theme.dim)
        if best:
            grid.centre(2, counted(best.moves, "move"), theme.dim)
        elif number in self._solved:
            grid.centre(2, "solved", theme.good)
        grid.hot(0, 0, grid.width, grid.height, Action("play", number), self._described(number))

    # In words

    def words(self) -> list[str]:
        listed = LESSONS if self._lessons else sorted(self._solved)
        head = f"Puzzles: {self._kind}. {self._about} So far: {self._standing}."
        return [head, *(f"{self._described(number)}." for number in listed)]

    def focus_in_words(self) -> str:
        """Name the puzzle that is selected."""
        return f"{self._described(self._number)}."

    def prompt(self) -> str:
        kinds = ", ".join(PUZZLE_KINDS)
        return f"Type a puzzle's number, or nothing for {self._number}; a kind ({kinds}); or back."

    def command(self, line: str) -> None:
        asked = _TYPED.fullmatch(line.strip().lower())
        if not asked:
            raise FloppyboxError(f"{quote(line.strip())} is neither a kind nor a number from 1 up")
        lesson, grade, number = asked.groups()
        if lesson or grade:
            self._show(grade or LESSONS_KIND)
        if number:
            self.act(Action("play", int(number)))
        elif not (lesson or grade):
            self.act(_PLAY)
