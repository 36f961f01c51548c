"""Defines boxes, and the room that a screen offers."""

from typing import Literal, NamedTuple

Point = tuple[float, float]
Shape = Literal["wide", "tall", "short"]

# The least that a view is ever given, in its own units. Hosts scale these to the real screen.
SMALLEST: dict[Shape, Point] = {"wide": (1280, 720), "tall": (390, 600), "short": (700, 340)}
_LEAST_SCALE = 0.66  # below this, the wide layout's text is too small to read
TAP = 48  # the side of anything meant for a finger: at least 44 px on the smallest phone


class Box(NamedTuple):
    """A rectangle, in a view's own units."""

    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(x: float, y: float, w: float, h: float | None = None) -> "Box":
        h = w if h is None else h
        return Box(x - w / 2, y - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.w and self.y <= y < self.y + self.h

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def overlap(self, other: "Box") -> "Box":
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(x, y, max(right - x, 0), max(bottom - y, 0))

    def fit(self, w: float, h: float) -> "Box":
        """Return the largest box of these proportions that fits in the middle of this one."""
        scale = min(self.w / w, self.h / h)
        return Box.around(self.cx, self.cy, w * scale, h * scale)

    def cut_top(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Cut a strip off the top, and return the strip and the rest. The other cuts do alike."""
        x, y, w, h = self
        return Box(x, y, w, size), Box(x, y + size + gap, w, h - size - gap)

    def cut_bottom(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, h = self
        return Box(x, y + h - size, w, size), Box(x, y, w, h - size - gap)

    def cut_left(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, h = self
        return Box(x, y, size, h), Box(x + size + gap, y, w - size - gap, h)

    def cut_right(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, h = self
        return Box(x + w - size, y, size, h), Box(x, y, w - size - gap, h)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        w = (self.w - gap * (count - 1)) / max(count, 1)
        return [Box(self.x + i * (w + gap), self.y, w, self.h) for i in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        h = (self.h - gap * (count - 1)) / max(count, 1)
        return [Box(self.x, self.y + i * (h + gap), self.w, h) for i in range(count)]

    def tiles(self, across: int, down: int, gap: float = 0) -> list["Box"]:
        """Divide this box into equal boxes, in reading order."""
        return [tile for row in self.rows(down, gap) for tile in row.columns(across, gap)]


class Viewport(NamedTuple):
    """The room in a view's own units, and how many of the screen's points make one unit."""

    width: float
    height: float
    shape: Shape
    scale: float

    @staticmethod
    def of(width: float, height: float) -> "Viewport":
        """Choose the layout and scale for a screen of this size in points (CSS pixels)."""
        width, height = max(width, 1), max(height, 1)
        roomy = min(width / SMALLEST["wide"][0], height / SMALLEST["wide"][1]) >= _LEAST_SCALE
        shape: Shape = "wide" if roomy else "short"
        if width < height * (0.85 if roomy else 1.25):
            shape = "tall"
        scale = min(width / SMALLEST[shape][0], height / SMALLEST[shape][1])
        return Viewport(width / scale, height / scale, shape, scale)


def ease(t: float) -> float:
    """Turn steady progress from 0 to 1 into progress that starts and stops gently."""
    t = min(max(t, 0.0), 1.0)
    return t * t * (3 - 2 * t)


def between(a: float, b: float, t: float) -> float:
    """Return the number that lies the share `t` of the way from `a` to `b`."""
    return a + (b - a) * t
