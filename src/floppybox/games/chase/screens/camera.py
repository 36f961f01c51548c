"""Maps the cells of a field to places in the picture."""

from collections.abc import Iterable
from typing import NamedTuple

from floppybox.games.chase.art import drawings
from floppybox.games.chase.rules.field import Spot
from floppybox.ui.geometry import Box, Point

# A figure is this much higher than wide. So is every cell of Chase, as on a text screen.
UPRIGHT = drawings.HIGH / drawings.WIDE


class Camera(NamedTuple):
    """Where a field lies in the picture, and how much of it is in sight."""

    window: Box  # the part that is in sight
    ground: Box  # the whole field
    wide: float  # the size of one cell
    high: float

    @staticmethod
    def at(room: Box, size: Spot, cell: Point, corner: Point = (0, 0)) -> "Camera":
        """Show a field of `size` columns and rows, with the cell `corner` at the top left."""
        wide, high = cell
        width, height = wide * size[0], high * size[1]
        window = Box.around(room.cx, room.cy, min(room.w, width), min(room.h, height))
        ground = Box(window.x - corner[0] * wide, window.y - corner[1] * high, width, height)
        return Camera(window, ground, wide, high)

    @property
    def shows_all(self) -> bool:
        """Whether the whole field is in sight."""
        return self.ground.w - self.window.w < 1 and self.ground.h - self.window.h < 1

    def sprite(self, scale: float = 1) -> Point:
        """Return the size of a figure that stands in one cell."""
        return self.high / UPRIGHT * scale, self.high * scale

    def centre(self, spot: Point) -> Point:
        """Return where the middle of a cell is."""
        return self.centres([spot])[0]

    def centres(self, spots: Iterable[Point]) -> list[Point]:
        """Return where the middle of each cell is."""
        wide, high = self.wide, self.high
        left, top = self.ground.x + wide / 2, self.ground.y + high / 2
        return [(left + x * wide, top + y * high) for x, y in spots]

    def cell(self, spot: Point) -> Box:
        """Return the box that a cell fills."""
        return Box.around(*self.centre(spot), self.wide, self.high)

    def span(self) -> tuple[range, range]:
        """Return the columns and the rows that are at least half in sight."""
        x, y = self.window.x - self.ground.x, self.window.y - self.ground.y
        columns = range(round(x / self.wide), round((x + self.window.w) / self.wide))
        rows = range(round(y / self.high), round((y + self.window.h) / self.high))
        return columns, rows
