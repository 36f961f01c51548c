"""Shows a game's goals, each with its star."""

from functools import partial

from floppybox.match.progress import Progress
from floppybox.ui import stars
from floppybox.ui.blocks import Block, Figure, Heading
from floppybox.ui.geometry import Box
from floppybox.ui.grid import Grid
from floppybox.ui.picture import Picture

_ROW = 26


def blocks(progress: Progress) -> list[Block]:
    """Return the list of goals for a page, or nothing if the game has none."""
    count = len(progress.goals)
    if not count:
        return []
    figure = Figure(
        count * _ROW,
        partial(_picture, progress),
        count,
        partial(_cells, progress),
        _words(progress),
    )
    return [Heading("Goals"), figure]


def _picture(progress: Progress, p: Picture, box: Box) -> None:
    for row, (text, reached) in zip(
        box.rows(len(progress.goals)), progress.goals.items(), strict=True
    ):
        stars.draw(p, row.x + 10, row.cy, 20, reached)
        p.text(row.x + 30, row.cy, text, 16, "" if reached else p.theme.dim, room=row.w - 30)


def _cells(progress: Progress, grid: Grid) -> None:
    for y, (text, reached) in enumerate(progress.goals.items()):
        ink = grid.theme.accent if reached else grid.theme.dim
        grid.put(2, y, f"{stars.letter(reached)} {text}", ink)


def _words(progress: Progress) -> str:
    lines = [
        f"{text}: {'reached' if done else 'not yet'}." for text, done in progress.goals.items()
    ]
    return "\n".join(lines)
