"""Chooses the scale of the field, and slides the camera to keep the action in sight.

There are two scales, and only the player changes between them. The far one shows the whole field,
or all that a puzzle began with. The close-up follows the man.
"""

import math
from functools import lru_cache

from floppybox.games.chase.rules import field
from floppybox.games.chase.rules.field import BIT, HEIGHT, WIDTH, Cells
from floppybox.games.chase.rules.state import State
from floppybox.games.chase.screens.camera import UPRIGHT, Camera
from floppybox.ui.geometry import Box, Point, between

WHOLE_FIELD = Box(0, 0, WIDTH, HEIGHT)

_HIGHEST_CELL = 52
_CLOSE_UP = Box(0, 0, 15, 11)  # a close-up shows at least so many columns and rows
_LEAST_ZOOM = 1.4  # a close-up's cells are at least so many times the size of the far ones
_ELBOW_ROOM = 2  # cells round the man that are always in sight
_SECONDS_PER_CELL = 0.11
_LONGEST_GLIDE = 0.3


def bounds(cells: Cells) -> Box:
    """Return the smallest box, measured in cells, that holds all of these."""
    columns = [x for x, column in enumerate(field.COLUMNS) if cells & column]
    rows = [y for y, row in enumerate(field.ROWS) if cells & row]
    return Box(columns[0], rows[0], columns[-1] - columns[0] + 1, rows[-1] - rows[0] + 1)


@lru_cache(8)
def action_in(state: State, with_holes: bool = False) -> Box:
    """Return the cells worth seeing: every robot, and the man with room to step."""
    cells = BIT[state.man]
    for _ in range(_ELBOW_ROOM):
        cells = field.reach(cells)
    cells |= state.robots
    if with_holes:
        cells |= state.holes
    return bounds(cells)


def _cell_to_fit(room: Box, cells: Box) -> float:
    """Return the greatest height of a cell at which these all fit."""
    return min(room.h / cells.h, room.w / cells.w * UPRIGHT, _HIGHEST_CELL)


def _on_field(edge: float, seen: float, length: int) -> float:
    """Move the first cell in sight, along one axis, so that nothing beyond the field shows."""
    return max(min(edge, length - seen), 0)


def _camera(room: Box, high: float, corner: Point) -> Camera:
    return Camera.at(room, (WIDTH, HEIGHT), (high / UPRIGHT, high), corner)


def camera_on(room: Box, cells: Box) -> Camera:
    """Return a camera that has all of these cells in sight, for a picture that stands still."""
    high = _cell_to_fit(room, cells)
    across, down = room.w / high * UPRIGHT, room.h / high
    left = _on_field(cells.cx - across / 2, across, WIDTH)
    top = _on_field(cells.cy - down / 2, down, HEIGHT)
    return _camera(room, high, (left, top))


def _slid(edge: float, seen: float, start: float, length: float, man: int) -> float:
    """Move the first cell in sight, along one axis, just far enough to show a stretch of cells.

    If the stretch is too long for that, the man goes in the middle.
    """
    if length > seen + 0.01:
        return man + 0.5 - seen / 2
    return min(max(edge, start + length - seen), start)


class Framing:
    """Keeps the camera from one frame to the next. `stage` is what the far scale must show."""

    def __init__(self, stage: Box) -> None:
        self._stage = stage
        self._setting: object = None  # when this changes, the picture is framed afresh
        self._from: Point = (0, 0)  # the top left of what is in sight, in cells
        self._to: Point = (0, 0)
        self._elapsed = 0.0
        self._seconds = 0.0

    @property
    def gliding(self) -> bool:
        """Whether the camera is on its way to another place."""
        return self._elapsed < self._seconds

    def tick(self, seconds: float) -> None:
        self._elapsed += seconds

    @property
    def _corner(self) -> Point:
        gone = self._elapsed / self._seconds if self.gliding else 1
        return between(self._from[0], self._to[0], gone), between(self._from[1], self._to[1], gone)

    def camera(self, room: Box, state: State, *, close: bool, still: bool) -> Camera:
        """Return the camera for this frame. With `still`, it jumps rather than glides."""
        high = _cell_to_fit(room, self._stage)
        if close:
            high = max(_cell_to_fit(room, _CLOSE_UP), high * _LEAST_ZOOM)
        across, down = room.w / high * UPRIGHT, room.h / high
        action = action_in(state)
        setting = (room, state.round, close)
        afresh = setting != self._setting
        self._setting = setting
        left, top = self._to
        if afresh:
            middle = action if close else self._stage
            left, top = middle.cx - across / 2, middle.cy - down / 2
        x, y = state.man_spot
        left = _on_field(_slid(left, across, action.x, action.w, x), across, WIDTH)
        top = _on_field(_slid(top, down, action.y, action.h, y), down, HEIGHT)
        if afresh or (left, top) != self._to:
            self._move_to((left, top), at_once=afresh or still)
        return _camera(room, high, self._corner)

    def _move_to(self, corner: Point, at_once: bool) -> None:
        self._from = self._corner
        self._to = corner
        self._elapsed = 0.0
        glide = min(_SECONDS_PER_CELL * math.dist(self._from, corner), _LONGEST_GLIDE)
        self._seconds = 0 if at_once else glide
