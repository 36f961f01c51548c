"""Which part of the field is in sight, and where each cell falls in the picture."""

from collections.abc import Iterable
from typing import NamedTuple

from floppybox.games.chase.art import drawings
from floppybox.games.chase.rules.field import HEIGHT, WIDTH
from floppybox.ui.geometry import Box, Point

# Cells are upright, as they were on a text screen: square ones would leave half a window empty.
_UPRIGHT = drawings.HIGH / drawings.WIDE
_MOST_UPRIGHT = 1.55
_LEAST_UPRIGHT = 1.15
_LARGEST_STILL = 36


class Camera(NamedTuple):
    window: Box  # what is in sight
    ground: Box  # the whole field

    @staticmethod
    def whole(room: Box) -> "Camera":
        wide = min(room.w / WIDTH, room.h / HEIGHT / _LEAST_UPRIGHT)
        high = min(room.h / HEIGHT, wide * _MOST_UPRIGHT)
        box = Box.around(room.cx, room.cy, wide * WIDTH, high * HEIGHT)
        return Camera(box, box)

    @staticmethod
    def at(room: Box, corner: Point, wide: float, high: float) -> "Camera":
        """With cells of this size, and this point of the field at the top left."""
        window = Box.around(room.cx, room.cy, min(room.w, wide * WIDTH), min(room.h, high * HEIGHT))
        x, y = window.x - corner[0] * wide, window.y - corner[1] * high
        return Camera(window, Box(x, y, wide * WIDTH, high * HEIGHT))

    @staticmethod
    def showing(room: Box, cells: Box) -> "Camera":
        """With all of these cells in sight."""
        high = min(room.h / cells.h, room.w / cells.w * _MOST_UPRIGHT, _LARGEST_STILL)
        wide = min(room.w / cells.w, high)
        across, down = room.w / wide, room.h / high
        left = max(min(cells.cx - across / 2, WIDTH - across), 0)
        return Camera.at(room, (left, max(min(cells.cy - down / 2, HEIGHT - down), 0)), wide, high)

    @property
    def wide(self) -> float:
        return self.ground.w / WIDTH

    @property
    def high(self) -> float:
        return self.ground.h / HEIGHT

    @property
    def zoomed(self) -> bool:
        return self.window != self.ground

    def sprite(self, scale: float = 1) -> Point:
        """The size of a figure that stands in one cell."""
        wide = min(self.wide * 1.06, self.high / _UPRIGHT) * scale
        return wide, wide * _UPRIGHT

    def centre(self, spot: Point) -> Point:
        return self.centres([spot])[0]

    def centres(self, spots: Iterable[Point], dx: float = 0, dy: float = 0) -> list[Point]:
        """The middle of each cell, moved by these parts of a cell."""
        wide, high = self.wide, self.high
        left, top = self.ground.x + wide * (dx + 0.5), self.ground.y + high * (dy + 0.5)
        return [(left + x * wide, top + y * high) for x, y in spots]

    def seen(self, spots: Iterable[Point], dx: float = 0, dy: float = 0) -> list[Point]:
        """The centres of those cells that are in sight."""
        centres = self.centres(spots, dx, dy)
        if not self.zoomed:
            return centres
        left, top, w, h = self.window.inset(-self.wide, -self.high)
        return [(x, y) for x, y in centres if 0 < x - left < w and 0 < y - top < h]

    def cell(self, spot: Point) -> Box:
        return Box.around(*self.centre(spot), self.wide, self.high)

    def span(self) -> tuple[range, range]:
        """The columns and rows that are at least half in sight."""
        x, y = self.window.x - self.ground.x, self.window.y - self.ground.y
        return (
            range(round(x / self.wide), round((x + self.window.w) / self.wide)),
            range(round(y / self.high), round((y + self.window.h) / self.high)),
        )
