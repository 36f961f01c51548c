"""Keeping what matters in sight, in cells that are as large as it allows.

A host draws each figure anew for each size, so the cells come in only a few.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from floppybox.games.chase.rules import field
from floppybox.games.chase.rules.field import BIT, HEIGHT, WIDTH, Cells, Spot
from floppybox.games.chase.rules.state import State
from floppybox.games.chase.screens.camera import Camera
from floppybox.ui.geometry import Box, Point, between

_ROWS = (HEIGHT, 17, 13, 10)  # in sight at each zoom but the whole field's
_CLOSE_UP = {False: 3, True: 4}  # the least zoom of a close-up, by whether its room is low
_LOW = 300
_ELBOW_ROOM = 2  # cells round the man that are always in sight
_HOLES_NEAR = 5  # holes further from the man than this are of little use to him
_STEP_SECONDS, _LONGEST_GLIDE = 0.11, 0.3


class Subject(NamedTuple):
    """The cells to keep in sight, in cells from the field's top left corner."""

    box: Box
    man: Point


def _around(cells: Cells, steps: int) -> Cells:
    for _ in range(steps):
        cells = field.reach(cells)
    return cells


def bounds(cells: Cells) -> Box:
    columns = [x for x, column in enumerate(field.COLUMNS) if cells & column]
    rows = [y for y, row in enumerate(field.ROWS) if cells & row]
    return Box(columns[0], rows[0], columns[-1] - columns[0] + 1, rows[-1] - rows[0] + 1)


@lru_cache(8)
def subject_of(state: State, every_hole: bool) -> Subject:
    """The man with room to step, every robot, and the holes near him."""
    man, (x, y) = BIT[state.man], state.man_spot
    holes = state.holes if every_hole else state.holes & _around(man, _HOLES_NEAR)
    return Subject(bounds(_around(man, _ELBOW_ROOM) | state.robots | holes), (x + 0.5, y + 0.5))


def _zooms(room: Box) -> list[Spot]:
    """The columns and rows in sight at each zoom, from the whole field inwards."""
    # Cells are square if that leaves enough columns for a puzzle, which is wider than it is high.
    columns = (math.ceil(rows * max(room.w / room.h, 1.12)) for rows in _ROWS)
    return [
        (WIDTH, HEIGHT),
        *((min(n, WIDTH), rows) for n, rows in zip(columns, _ROWS, strict=True)),
    ]


def _slid(edge: float, seen: int, start: float, length: float, man: float, end: int) -> int:
    """Along one axis, the first cell in sight. It moves as little as it can."""
    if (spare := seen - length) < 0:
        edge = man - (seen + 0.5) / 2
    else:
        margin = min(spare // 2, _ELBOW_ROOM)
        edge = min(max(edge, start + length + margin - seen), start - margin)
    return max(min(round(edge), end - seen), 0)


class Framing:
    """The camera from one frame to the next. It zooms in steps, about the man, and then glides."""

    def __init__(self) -> None:
        self._setting: object = None  # when this changes, the picture is framed afresh
        self._zoom = 0
        self._from: Point = (0, 0)  # the top left of what is in sight, in cells
        self._to: Point = (0, 0)
        self._elapsed = self._seconds = 0.0

    @property
    def gliding(self) -> bool:
        return self._elapsed < self._seconds

    def tick(self, seconds: float) -> None:
        self._elapsed += seconds

    @property
    def _corner(self) -> Point:
        gone = self._elapsed / self._seconds if self.gliding else 1
        return between(self._from[0], self._to[0], gone), between(self._from[1], self._to[1], gone)

    def camera(
        self, room: Box, subject: Subject, *, scene: object, close: bool, calm: bool, still: bool
    ) -> Camera:
        """A `close` one leaves robots out rather than be small. It zooms in only when `calm`."""
        zooms, (box, man) = _zooms(room), subject
        fitting = (n for n, (across, down) in enumerate(zooms) if box.w <= across and box.h <= down)
        zoom = max(_CLOSE_UP[room.h < _LOW] * close, *fitting)
        afresh, self._setting = self._setting != (room, scene, close), (room, scene, close)
        if not (afresh or calm):
            zoom = min(zoom, self._zoom)
        across, down = zooms[zoom]
        left, top = (box.cx - across / 2, box.cy - down / 2) if afresh else self._to
        if zoom != self._zoom and not afresh:
            (left, top), (was_across, was_down) = self._corner, zooms[self._zoom]
            left = max(min(man[0] - (man[0] - left) * across / was_across, WIDTH - across), 0)
            top = max(min(man[1] - (man[1] - top) * down / was_down, HEIGHT - down), 0)
            self._from = self._to = left, top
        self._zoom = zoom
        target = (
            _slid(left, across, box.x, box.w, man[0], WIDTH),
            _slid(top, down, box.y, box.h, man[1], HEIGHT),
        )
        if afresh or target != self._to:
            self._from, self._to, self._elapsed = self._corner, target, 0.0
            seconds = min(_STEP_SECONDS * math.dist(self._from, target), _LONGEST_GLIDE)
            self._seconds = 0 if afresh or still else seconds
        if (across, down) == (WIDTH, HEIGHT):
            return Camera.whole(room)
        return Camera.at(room, self._corner, room.w / across, room.h / down)
