"""Draws the company beside a game: whose turn it is, who is connected, and what they say."""

from typing import NamedTuple

from floppybox.shell.online.people import People
from floppybox.shell.scenes import bar
from floppybox.ui import text as metrics
from floppybox.ui.geometry import Box
from floppybox.ui.grid import Grid
from floppybox.ui.picture import Picture

HEIGHT = 24

_GAP = 26  # between two names, with room for the dot
_NAME_COLUMNS = (16, 8, 4)  # tried in turn


class Status(NamedTuple):
    """A few words on how things stand."""

    text: str
    urgent: bool = False  # it calls for this player
    trouble: bool = False  # it matters more than who is there


def _present(people: People) -> list[tuple[int, str, bool]]:
    """Return each person's seat and name, and whether they are connected."""
    line_is_up = people.guest.connected
    seats = enumerate(people.table.sitters)
    return [(seat, s.name, s.connected and line_is_up) for seat, s in seats if s.is_person]


def draw(p: Picture, box: Box, status: Status, people: People) -> None:
    """Draw the status at the left, and the names at the right with their speech bubbles."""
    theme = p.theme
    size = 15 if p.shape == "wide" else 13
    ink = theme.accent if status.urgent else theme.text
    room = box.w if status.trouble else box.w * 0.55
    used = p.text(box.x, box.cy, status.text, size, ink, "bold", room=room)
    present = _present(people)
    longest = (box.w - max(used, box.w / 4)) / max(len(present), 1) - _GAP
    if longest < size:
        return
    right = box.right
    top = box.bottom + 6
    for seat, name, connected in reversed(present):
        name = metrics.shorten(name, longest, lambda text: metrics.width(text, size))
        ink = theme.text if connected else theme.dim
        width = p.text(right, box.cy, name, size, ink, align="right")
        if connected:
            p.circle(right - width - 9, box.cy, 4.5, theme.good)
        else:
            p.circle(right - width - 9, box.cy, 4.5, "", theme.dim)
        if seat in people.bubbles:
            top = _bubble(p, right - width / 2, box.bottom - 3, top, people.bubbles[seat][0])
        right -= width + _GAP


def _bubble(p: Picture, x: float, y: float, top: float, text: str) -> float:
    """Draw a bubble whose tail points at (x, y), and return the top for one below it."""
    size = 19 if p.shape == "wide" else 16
    width = metrics.width(text, size, "bold") + 26
    left = min(x - width / 2, p.box.right - width - 4)
    box = Box(left, top, width, size * 2)
    p.polygon([(x, y), (x + 7, top + 2), (x - 7, top + 2)], p.theme.paper)
    p.rect(box, p.theme.paper, size)
    p.text(box.cx, box.cy, text, size, p.theme.ink, "bold", "centre")
    return box.bottom + 4


def put(grid: Grid, status: Status, people: People) -> None:
    """Write as much as fits in what the game has left of a terminal's last row."""
    used = len("".join(cell.letter or "x" for cell in grid.rows[-1]).rstrip())
    names = [_names(people, columns) for columns in _NAME_COLUMNS]
    forms = [status.text] if status.trouble else [f"{status.text}  {names[0]}", *names]
    for form in forms:
        x = grid.width - metrics.columns(form) - 1
        if x > used:
            ink = grid.theme.accent if status.urgent else grid.theme.dim
            grid.put(x, grid.height - 1, form, ink)
            return
    bar.marks_in_cells(grid, forms[-1:])


def _names(people: People, columns: int) -> str:
    marked = []
    for _, name, connected in _present(people):
        dot = "●" if connected else "○"
        marked.append(dot + metrics.shorten(name, columns))
    return " ".join(marked)
