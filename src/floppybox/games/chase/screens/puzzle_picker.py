"""Choosing a puzzle by its grade and number. A puzzle's number is its seed."""

import re
from itertools import count

from floppybox.engine.errors import FloppyboxError, quote
from floppybox.engine.solved import solved_in
from floppybox.games.chase.rules.puzzles import GRADES
from floppybox.kit import shell_keys
from floppybox.kit.commands import BACK
from floppybox.kit.services import Services
from floppybox.ui import widgets
from floppybox.ui.geometry import TAP, Box
from floppybox.ui.grid import BOLD, LEAST_COLUMNS, LEAST_ROWS, REVERSE, Grid
from floppybox.ui.icons import icon
from floppybox.ui.input import Action, Keys, shell
from floppybox.ui.picture import Picture
from floppybox.ui.scene import Scene
from floppybox.ui.theme import mix

_PAGE = 30
_ABOUT = "Clear the field with no teleport and no bomb."
_KEYS = {
    "left": Action("step", -1),
    "right": Action("step", 1),
    "up": Action("row", -1),
    "down": Action("row", 1),
    "pageup": Action("step", -_PAGE),
    "pagedown": Action("step", _PAGE),
    "enter": Action("play"),
    "space": Action("play"),
    **{grade[0]: Action("grade", grade) for grade in GRADES},
}


def solved(services: Services, grade: str) -> set[int]:
    return solved_in(services.recall(f"solved.{grade}"))


def next_number(services: Services, grade: str, after: int = 0) -> int:
    done = solved(services, grade)
    return next(number for number in count(after + 1) if number not in done)


def start(services: Services, grade: str, number: int) -> None:
    services.start({"puzzle": grade}, seed=number)


def choose(services: Services) -> None:
    services.open(Picker(services))


class Picker(Scene):
    """It opens at the first puzzle that is not solved, in the grade last played."""

    title = "Puzzles"

    def __init__(self, services: Services) -> None:
        self._services = services
        self._across = 10  # as last drawn
        last = services.recall("grade")
        self._show(next((grade for grade in GRADES if grade == last), next(iter(GRADES))))

    def _show(self, grade: str) -> None:
        self._grade, self._solved = grade, solved(self._services, grade)
        self._number = next_number(self._services, grade)

    @property
    def _page(self) -> range:
        first = self._number - (self._number - 1) % _PAGE
        return range(first, first + _PAGE)

    @property
    def _standing(self) -> str:
        return f"{GRADES[self._grade].robots} robots; {len(self._solved):,} solved"

    def keys(self) -> Keys:
        return _KEYS

    def act(self, action: Action) -> None:
        match action:
            case ("grade", grade):
                self._show(grade)
            case ("step" | "row" as stride, by):
                number = self._number + by * (self._across if stride == "row" else 1)
                self._number = number if number > 0 else self._number
            case ("play", number):
                self._services.remember("grade", self._grade)
                start(self._services, self._grade, number or self._number)

    def picture(self, p: Picture, box: Box) -> None:
        wide, tall = p.shape == "wide", p.shape == "tall"
        room = Box.around(
            box.cx, box.cy, min(box.w - 16, 1040), min(box.h - 12, 680 if tall else 520)
        )
        gap = 12 if wide else 6
        head, room = room.cut_top(TAP, gap)
        back, head = head.cut_left(130 if wide else TAP, gap)
        widgets.button(p, back, "Back", shell("back"), kind="quiet", icon="left", key="Esc")
        if tall:
            p.text(head.x, head.cy, self.title, 24, font="bold")
            head, room = room.cut_top(TAP, gap)
        for tab, grade in zip(head.columns(len(GRADES), gap), GRADES, strict=True):
            kind: widgets.Kind = "primary" if grade == self._grade else "plain"
            name, action = grade.capitalize(), Action("grade", grade)
            widgets.button(p, tab, name, action, kind=kind, key=name[0])
        about, room = room.cut_top(56 if wide else 24, gap)
        size = 20 if wide else 15
        p.text(about.cx, about.cy, _ABOUT, size, p.theme.dim, align="centre", room=about.w)
        foot, room = room.cut_bottom(TAP, gap)
        self._across = 5 if tall else 10
        tiles = room.tiles(self._across, _PAGE // self._across, gap)
        for number, tile in zip(self._page, tiles, strict=True):
            self._tile(p, tile, number)
        if self._page.start > 1:
            widgets.button(p, foot.cut_left(TAP)[0], "Earlier", _KEYS["pageup"], icon="left")
        widgets.button(p, foot.cut_right(TAP)[0], "Later", _KEYS["pagedown"], icon="right")
        p.text(foot.cx, foot.cy, self._standing, size, font="bold", align="centre")

    def _tile(self, p: Picture, box: Box, number: int) -> None:
        theme, done = p.theme, number in self._solved
        lit = p.hot(box, Action("play", number), f"Puzzle {number}" + ", solved" * done)
        ink = widgets.plate(p, box, "plain", lit)
        if done:
            fill = "" if theme.palette else mix(theme.raised, theme.good, 0.3 if lit else 0.2)
            p.rect(box, fill, widgets.RADIUS, theme.good, 1.5)
            p.art(icon("check", theme.good), Box.around(box.cx, box.cy + box.h * 0.24, 20))
        if number == self._number:
            p.rect(box, "", widgets.RADIUS, theme.accent, 4)
        size, y = min(box.h * 0.36, 28), box.cy - box.h * 0.12 * done
        p.text(box.cx, y, str(number), size, ink, "bold", "centre", box.w - 8)

    def cells(self, grid: Grid) -> None:
        theme, self._across = grid.theme, 10
        screen = grid.centred(LEAST_COLUMNS - 4, LEAST_ROWS - 7).frame(self.title)
        screen.put(2, 1, _ABOUT, theme.dim)
        x = 2
        for grade in GRADES:
            label = f" {grade.capitalize()} "
            screen.hot(x, 3, len(label), 1, Action("grade", grade), label.strip())
            x = screen.put(x, 3, label, theme.accent, style=REVERSE * (grade == self._grade)) + 1
        screen.put(x + 2, 3, self._standing)
        for place, number in enumerate(self._page):
            x, y, done = 2 + 7 * (place % 10), 6 + 2 * (place // 10), number in self._solved
            style = BOLD | REVERSE if number == self._number else 0
            label = f"{number:4}{'✓' if done else ' '} "
            screen.put(x, y, label, theme.good if done else theme.text, style=style)
            screen.hot(x, y, 6, 1, Action("play", number), f"Puzzle {number}" + ", solved" * done)
        x = screen.key(2, 13, "Return", "play", Action("play"))
        x = screen.key(screen.key(x, 13, "Arrows", "choose"), 13, "E M H F", "grade")
        shell_keys.in_row(screen, screen.key(x, 13, "PgDn", "more", _KEYS["pagedown"]), 13, BACK)

    def words(self) -> list[str]:
        listed = ", ".join(map(str, sorted(self._solved)))
        return [
            f"Puzzles. {_ABOUT}",
            f"{self._grade.capitalize()}: {self._standing}{': ' * bool(listed)}{listed}.",
        ]

    def prompt(self) -> str:
        grades = ", ".join(GRADES)
        return (
            f"Type a puzzle's number, or nothing for {self._number}; a grade ({grades}); or back."
        )

    def command(self, line: str) -> None:
        asked = re.fullmatch(rf"({'|'.join(GRADES)})? *([1-9][0-9]{{0,8}})?", line.strip().lower())
        if not asked:
            raise FloppyboxError(f"{quote(line.strip())} is neither a grade nor a number from 1 up")
        if asked[1]:
            self._show(asked[1])
        if asked[2] or not asked[1]:
            self.act(Action("play", int(asked[2] or 0)))
