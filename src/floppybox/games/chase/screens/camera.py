"""Which part of the field is in sight, and where each cell falls in the picture."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from floppybox.games.chase.art import drawings
from floppybox.games.chase.rules import field
from floppybox.games.chase.rules.field import HEIGHT, WIDTH, Cells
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

    def centres(self, spots: Iterable[Point]) -> list[Point]:
        wide, high = self.wide, self.high
        left, top = self.ground.x + wide / 2, self.ground.y + high / 2
        return [(left + x * wide, top + y * high) for x, y in spots]

    def places(self, cells: Cells) -> tuple[Point, ...]:
        """Those of these cells that are in sight, or nearly, measured from the field's first."""
        return _places(cells & _near_sight(self), self.wide, self.high)

    def cell(self, spot: Point) -> Box:
        return Box.around(*self.centre(spot), self.wide, self.high)

    def span(self) -> tuple[range, range]:
        """The columns and rows that are at least half in sight."""
        x, y = self.window.x - self.ground.x, self.window.y - self.ground.y
        return (
            range(round(x / self.wide), round((x + self.window.w) / self.wide)),
            range(round(y / self.high), round((y + self.window.h) / self.high)),
        )


@lru_cache(2)
def _near_sight(camera: Camera) -> Cells:
    """With room for a robot that is stepping into sight."""
    columns, rows = camera.span()
    across, down = field.COLUMNS[columns.start : columns.stop], field.ROWS[rows.start : rows.stop]
    return field.reach(field.reach(sum(across) & sum(down)))


@lru_cache(4)
def _every_place(wide: float, high: float) -> list[Point]:
    return [(x * wide, y * high) for x, y in field.SPOTS]


@lru_cache(64)
def _places(cells: Cells, wide: float, high: float) -> tuple[Point, ...]:
    return tuple(compress(_every_place(wide, high), field.flags(cells)))
