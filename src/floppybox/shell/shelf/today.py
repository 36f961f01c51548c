"""Draws the shelf's button for the daily three, with today's medals and the streak."""

from collections.abc import Sequence
from typing import NamedTuple

from floppybox.engine.medals import Medal
from floppybox.ui import medals, widgets
from floppybox.ui.geometry import Box
from floppybox.ui.grid import BOLD, Grid
from floppybox.ui.input import Action
from floppybox.ui.picture import Picture

_TITLE = "The daily three"
_OPEN = Action("daily")
_SLOT = 30


class DailyGame(NamedTuple):
    """How one of today's games stands."""

    title: str
    done: bool
    medal: Medal | None


class Today(NamedTuple):
    """Today's games, and the streak in words."""

    games: Sequence[DailyGame] = ()
    streak: str = ""


def picture(p: Picture, box: Box, today: Today) -> None:
    """Draw the button in a box."""
    lit = p.hot(box, _OPEN, _TITLE)
    widgets.plate(p, box, "plain", lit)
    slots, words = box.inset(14, 7).cut_right(_SLOT * len(today.games), 8)
    p.text(words.x, words.cy - 9, _TITLE, 17, font="bold", room=words.w)
    p.text(words.x, words.cy + 11, today.streak, 13, p.theme.dim, room=words.w)
    for slot, game in zip(slots.columns(len(today.games)), today.games, strict=True):
        medals.draw_slot(p, slot, game.medal, game.done)


def cells(grid: Grid, today: Today) -> None:
    """Write the key, and each game with its medal's letter, on one row."""
    x = grid.key(0, 0, "D", "daily three:")
    for game in today.games:
        mark = medals.letter(game.medal) if game.done else " "
        x = grid.put(x, 0, f"[{mark}] {game.title}", grid.theme.good if game.medal else "") + 2
    grid.put(x + 1, 0, today.streak, grid.theme.accent, style=BOLD)
    grid.hot(0, 0, x, 1, _OPEN, _TITLE)


def words(today: Today) -> list[str]:
    """Say how today's games stand."""
    told = []
    for game in today.games:
        if game.medal:
            told.append(f"{game.title}, {game.medal.word}")
        else:
            told.append(f"{game.title}, done" if game.done else game.title)
    return [f"{_TITLE}: {'; '.join(told)}. {today.streak}."]
