"""Today's daily games and the streak, side by side."""

from collections.abc import Sequence
from typing import NamedTuple

from floppybox.engine.phrases import counted
from floppybox.ui import text as metrics
from floppybox.ui import widgets
from floppybox.ui.geometry import TAP, Box
from floppybox.ui.grid import BOLD, Grid
from floppybox.ui.input import Action
from floppybox.ui.picture import Picture


class Daily(NamedTuple):
    number: int  # of its disk
    title: str
    done: bool


class Today(NamedTuple):
    dailies: Sequence[Daily] = ()
    streak: int = 0

    @property
    def standing(self) -> str:
        return f"Streak: {counted(self.streak, 'day')}" if self.streak else "No streak yet"


def picture(p: Picture, box: Box, today: Today) -> None:
    """The words stand above the buttons in a high box, and otherwise before them."""
    if not today.dailies:
        return
    if box.h > TAP:
        head, box = box.cut_top(box.h - TAP)
        p.text(head.x + 2, head.cy, "Daily games", 14, font="bold")
        p.text(head.right - 2, head.cy, today.standing, 14, _ink(p, today), align="right")
    else:
        size = 16 if p.shape == "wide" else 12
        head, box = box.cut_left(metrics.width(today.standing, size) + 4, 10)
        p.text(head.right, head.cy - size * 0.65, "Daily games", size, font="bold", align="right")
        p.text(
            head.right, head.cy + size * 0.7, today.standing, size, _ink(p, today), align="right"
        )
    for daily, spot in zip(today.dailies, box.columns(len(today.dailies), 6), strict=True):
        lit = p.hot(
            spot, Action("daily", daily.number), f"Daily {daily.title}{', done' * daily.done}"
        )
        ink = widgets.plate(p, spot, "plain", lit)
        text, ink = (f"✓ {daily.title}", p.theme.good) if daily.done else (daily.title, ink)
        p.text(spot.cx, spot.cy, text, 15, ink, "bold", "centre", spot.w - 10)


def _ink(p: Picture, today: Today) -> str:
    return p.theme.accent if today.streak else p.theme.dim


def cells(grid: Grid, today: Today) -> None:
    if not today.dailies:
        return
    x = grid.key(0, 0, "D", "daily game:", Action("daily"))
    for number, title, done in today.dailies:
        end = grid.put(x, 0, f"[{'✓' if done else ' '}] {title}", grid.theme.good * done)
        grid.hot(x, 0, end - x, 1, Action("daily", number), f"Daily {title}")
        x = end + 2
    if today.streak:
        grid.put(x + 1, 0, today.standing, grid.theme.accent, style=BOLD)


def words(today: Today) -> list[str]:
    each = (f"{title}{', done' * done}" for _, title, done in today.dailies)
    streak = f" {today.standing}." * bool(today.streak)
    return [f"Daily games: {'; '.join(each)}.{streak}"] * bool(today.dailies)
