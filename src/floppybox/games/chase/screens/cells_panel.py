"""Draws what stands round a field in a terminal: the pad, commands, figures and a banner."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from floppybox.games.chase.rules.field import DIRECTIONS
from floppybox.games.chase.screens.panel import Banner, Offer
from floppybox.ui.grid import BOLD, REVERSE, UNDERLINE, Grid
from floppybox.ui.input import Action, direction_labels
from floppybox.ui.stats import Stat
from floppybox.ui.text import columns
from floppybox.ui.theme import Colour
from floppybox.ui.widgets import DIRECTION_NAMES

_SPOKES = {"7": "\\", "8": "|", "9": "/", "4": "-", "6": "-", "1": "/", "2": "|", "3": "\\"}


class Mark(NamedTuple):
    """What one cell of the field shows."""

    letter: str
    colour: Colour
    style: int = 0


def pad(
    grid: Grid, preset: str, safe: Collection[str], marked: Collection[str], clickable: bool
) -> None:
    """Draw the number-pad diagram. A safe key is bold and underlined, so it needs no colour."""
    theme = grid.theme
    labels = direction_labels(preset)
    middle = grid.width // 2 - 1
    for move, (dx, dy) in DIRECTIONS.items():
        x, y = middle + 4 * dx, 2 + 2 * dy
        grid.put(middle + 2 * dx, 2 + dy, _SPOKES.get(move, ""), theme.line)
        colour, style = theme.dim, 0
        if move in safe:
            colour, style = theme.good, BOLD | UNDERLINE
        if move in marked:
            style = BOLD | REVERSE
        grid.put(x, y, labels[move], colour, style=style)
        if clickable:
            grid.hot(x - 1, y, 3, 1, Action("move", move), DIRECTION_NAMES.get(move, "stand"))


def offers(grid: Grid, top: int, listed: Sequence[Offer], clickable: bool) -> None:
    """Draw commands one under another, each with its brief detail on the right."""
    for y, offer in enumerate(listed, top):
        label = offer.command.label.lower()
        end = grid.key(0, y, offer.key, label, offer.command.action if clickable else None)
        if offer.urged:
            grid.put(0, y, f"{offer.key} {label}", grid.theme.good, style=REVERSE)
        x = max(grid.width - 1 - columns(offer.brief), end - 1)
        grid.put(x, y, offer.brief, grid.theme.dim)


def figures(grid: Grid, top: int, stats: Sequence[Stat]) -> None:
    """Draw figures one under another."""
    for y, stat in enumerate(stats, top):
        grid.put(0, y, stat.label, grid.theme.dim)
        grid.put(grid.width - 1 - columns(stat.value), y, stat.value, style=BOLD)


def banner(ground: Grid, man_row: int, message: Banner) -> None:
    """Draw a banner over the half of the field where the man is not."""
    theme = ground.theme
    width = min(max(map(columns, message)) + 6, ground.width)
    top = 3 if man_row >= ground.height // 2 else ground.height - 7
    card = ground.part((ground.width - width) // 2, top, width, 4)
    card.fill(theme.panel)
    inside = card.frame(fg=theme.accent)
    inside.centre(0, message.headline, theme.accent, style=BOLD)
    inside.centre(1, message.detail)
