"""Shows a month of daily medals, and opens any day up to today."""

import calendar
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from floppybox.engine.errors import FloppyboxError
from floppybox.engine.medals import Medal
from floppybox.match import daily
from floppybox.shell.state import Shell, daily_titles
from floppybox.ui import medals
from floppybox.ui.blocks import Block, Button, Figure, Row
from floppybox.ui.geometry import Box
from floppybox.ui.grid import BOLD, REVERSE, Grid
from floppybox.ui.input import Action, Keys
from floppybox.ui.page import Page
from floppybox.ui.picture import Picture

_FIRST_DAY = date(1980, 1, 1)
_WEEKDAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")
_WEEKS = 6  # every month gets room for the longest, so that no button moves under a finger
_HEAD, _WEEK = 22, 50  # heights in a picture
_SHORT_MONTH = 188  # all the room that a phone has, on its side
_DAY_COLUMNS = 8
_STEPS = {"left": -1, "right": 1, "up": -7, "down": 7}


class CalendarPage(Page):
    """A month at a glance. The arrows choose a day, and `open_day` opens it."""

    def __init__(self, shell: Shell, day: date, open_day: Callable[[date], object]) -> None:
        self._shell = shell
        self._day = day
        self._open_day = open_day
        super().__init__("", self._blocks)

    def refresh(self) -> None:
        self.title = f"{self._day:%B %Y}"
        self._results = daily.results(self._shell.store)
        super().refresh()

    def _blocks(self) -> list[Block]:
        height = _HEAD + _WEEKS * _WEEK
        month = Figure(height, self._draw, 1 + _WEEKS, self._put, self._in_words(), _SHORT_MONTH)
        first = self._day.replace(day=1)
        earlier = (first - timedelta(days=1)).replace(day=1)
        later = (first + timedelta(days=31)).replace(day=1)
        buttons = Row(
            Button("Earlier", partial(self._choose, earlier), "e"),
            Button("Later", partial(self._choose, later), "l"),
            Button(f"Open {self._day.day} {self._day:%b}", self._open_chosen, primary=True),
        )
        return [month, buttons]

    def _weeks(self) -> list[list[date]]:
        return calendar.Calendar().monthdatescalendar(self._day.year, self._day.month)

    def _days(self) -> list[tuple[int, int, date]]:
        """List the month's days, each after its column and its row."""
        return [
            (column, row, day)
            for row, week in enumerate(self._weeks())
            for column, day in enumerate(week)
            if day.month == self._day.month
        ]

    def _medals(self, day: date) -> list[Medal | None]:
        """Return a day's three medals, or an empty list if nothing was finished on it."""
        done = self._results.get(day.isoformat())
        if not done:
            return []
        return [daily.medal_of(done.get(name)) for name in daily_titles()]

    def _told(self, day: date) -> str:
        words = [medal.word if medal else "none" for medal in self._medals(day)]
        return f"{day.day} {day:%B}: {', '.join(words) or 'not played'}"

    # Input

    def _choose(self, day: date) -> None:
        self._day = min(max(day, _FIRST_DAY), self._shell.today())
        self.refresh()

    def _open_chosen(self) -> None:
        self._shell.go_home()
        self._open_day(self._day)

    def keys(self) -> Keys:
        return {**super().keys(), **{key: Action("step", by) for key, by in _STEPS.items()}}

    def act(self, action: Action) -> None:
        if action.name == "step":
            self._choose(self._day + timedelta(days=action.value))
            self.view.focus = self.controls[-1]
        elif action.name == "day":
            self._choose(action.value)
            self._open_chosen()
        else:
            super().act(action)

    def prompt(self) -> str:
        return f"Type a number, a date such as {self._day.isoformat()}, or back."

    def command(self, line: str) -> None:
        try:
            day = date.fromisoformat(line.strip().rstrip("."))
        except ValueError:
            super().command(line)
            return
        if not _FIRST_DAY <= day <= self._shell.today():
            raise FloppyboxError(f"the calendar runs from {_FIRST_DAY.year} to today")
        self.act(Action("day", day))

    # Output

    def _in_words(self) -> str:
        played = [f"{self._told(day)}." for _, _, day in self._days() if self._medals(day)]
        return "\n".join(played) or "Nothing was played in this month."

    def _draw(self, p: Picture, box: Box) -> None:
        head, room = box.cut_top(_HEAD)
        for spot, weekday in zip(head.columns(len(_WEEKDAYS)), _WEEKDAYS, strict=True):
            p.text(spot.cx, spot.cy - 2, weekday, 13, p.theme.dim, align="centre")
        tiles = room.tiles(len(_WEEKDAYS), _WEEKS)
        for column, row, day in self._days():
            self._draw_day(p, tiles[row * len(_WEEKDAYS) + column], day)

    def _draw_day(self, p: Picture, tile: Box, day: date) -> None:
        theme = p.theme
        if p.shape == "short":
            number, rest = tile.inset(3, 0).cut_left(24)
        else:
            number, rest = tile.inset(4, 6).cut_top(20)
        if day > self._shell.today():
            p.text(number.cx, number.cy, str(day.day), 15, theme.line, align="centre")
            return
        lit = p.hot(tile, Action("day", day), self._told(day))
        edge = theme.accent if lit or day == self._day else ""
        p.rect(tile.inset(2), theme.raised, 8, edge, 2)
        p.text(number.cx, number.cy, str(day.day), 15, font="bold", align="centre")
        won = self._medals(day)
        row = Box.around(rest.cx, rest.cy, min(rest.w, 54), 18)
        for spot, medal in zip(row.columns(len(won)), won, strict=True):
            if medal:
                medals.draw(p, spot, medal)
            else:
                p.circle(spot.cx, spot.cy + 2, 2, theme.dim)

    def _put(self, grid: Grid) -> None:
        theme = grid.theme
        for column, weekday in enumerate(_WEEKDAYS):
            grid.put(2 + column * _DAY_COLUMNS, 0, weekday, theme.dim)
        for column, row, day in self._days():
            x, y = 2 + column * _DAY_COLUMNS, 1 + row
            if day > self._shell.today():
                grid.put(x, y, f"{day.day:2}", theme.line)
                continue
            grid.put(x, y, f"{day.day:2}", style=REVERSE | BOLD if day == self._day else 0)
            grid.put(x + 3, y, "".join(map(medals.letter, self._medals(day))), theme.accent)
            grid.hot(x, y, _DAY_COLUMNS - 1, 1, Action("day", day), self._told(day))
