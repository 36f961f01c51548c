"""A disk's goals, each with its star."""

from functools import cache, partial

from floppybox.match.progress import Progress
from floppybox.ui.blocks import Block, Figure
from floppybox.ui.geometry import Box
from floppybox.ui.grid import Grid
from floppybox.ui.picture import Picture, svg
from floppybox.ui.theme import Colour

_ROW = 22
_STAR = "M12 2.5l2.9 6.1 6.6.9-4.8 4.6 1.2 6.6L12 17.5l-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z"


@cache
def _star(fill: Colour, edge: Colour) -> str:
    paint = f'fill="{fill}" stroke="{edge}" stroke-width="1.8" stroke-linejoin="round"'
    return svg(24, 24, f'<path d="{_STAR}" {paint}/>')


def star(p: Picture, x: float, y: float, side: float, reached: bool) -> None:
    drawing = _star(p.theme.accent, p.theme.accent) if reached else _star("none", p.theme.dim)
    p.art(drawing, Box.around(x, y, side))


def picture(progress: Progress, p: Picture, box: Box) -> None:
    for number, (text, reached) in enumerate(progress.goals.items()):
        y = box.y + (number + 0.5) * _ROW
        star(p, box.x + 9, y, 18, reached)
        p.text(box.x + 26, y, text, 15, "" if reached else p.theme.dim, room=box.w - 26)


def _across(progress: Progress, p: Picture, box: Box) -> None:
    places = box.columns(len(progress.goals), 4)
    for (text, reached), place in zip(progress.goals.items(), places, strict=True):
        mark, room = place.cut_left(20, 4)
        star(p, mark.cx, mark.cy, 20, reached)
        size = 12 if p.shape == "tall" else 14
        p.paragraph(room, text, size, "" if reached else p.theme.dim, middle=True)


def cells(progress: Progress, grid: Grid) -> None:
    for y, (text, reached) in enumerate(progress.goals.items()):
        ink = grid.theme.accent if reached else grid.theme.dim
        grid.put(2, y, f"{'★' if reached else '·'} {text}", ink)


def words(progress: Progress) -> str:
    each = "; ".join(text + ", reached" * reached for text, reached in progress.goals.items())
    return f"{progress.best}. " * bool(progress.best) + f"Goals: {each}." * bool(each)


def blocks(progress: Progress) -> list[Block]:
    count = len(progress.goals)
    drawn = Figure(36, partial(_across, progress), count, partial(cells, progress), words(progress))
    return [drawn] * bool(count)
