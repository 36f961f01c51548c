"""Draws Chase's field as a picture: the holes, the robots, the man and what happens to them."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import compress

from floppybox.games.chase.art import drawings
from floppybox.games.chase.rules import field, safety
from floppybox.games.chase.rules.events import Turn
from floppybox.games.chase.rules.field import (
    AROUND,
    DIRECTIONS,
    HEIGHT,
    STEPS,
    WIDTH,
    Cell,
    Cells,
    Spot,
)
from floppybox.games.chase.rules.state import State
from floppybox.games.chase.screens import effects, pieces
from floppybox.games.chase.screens.animation import Animation
from floppybox.games.chase.screens.camera import Camera
from floppybox.games.chase.screens.view import View, fatal_steps
from floppybox.ui.geometry import Box, Point, ease
from floppybox.ui.picture import Picture
from floppybox.ui.theme import faded

_THRONG = 300  # the overview keeps so many dots as a layer
_PREVIEW_REACH = 4  # a preview shows the new places of the robots within so many cells
_GHOST = 0.4  # the opacity of a robot in its new place

_spots = lru_cache(16)(field.spots)
_safe_cells = lru_cache(2)(safety.safe_cells)


def draw(p: Picture, camera: Camera, view: View) -> None:
    """Draw the field as it is at this moment of the animation."""
    animation, state = view.animation, view.state
    pieces.frame(p, camera)
    with p.clipped(camera.window.inset(-3 if camera.shows_all else 0)):
        pieces.floor(p, camera)
        if not state.over or animation.kind == "walk":
            _row_and_column(p, camera, animation)
        if not (state.over or animation.beat):
            pieces.crosses(p, camera, fatal_steps(state))
        if view.overlay and not state.over:
            _overlay(p, camera, state)
        _crowd(p, camera, animation)
        for spot in (*view.threats, *animation.killers):
            pieces.outline(p, camera, spot, p.theme.bad)
        effects.draw(p, camera, animation.effects, "crash", "shock", "beacon")
        _man(p, camera, animation)
        effects.draw(p, camera, animation.effects, "death")
        if view.hint in DIRECTIONS:
            pieces.hint(p, camera, field.spot_of(STEPS[state.man][view.hint]), view.hint)
    if not camera.shows_all:
        _blips(p, camera, state)


def preview(p: Picture, camera: Camera, turn: Turn) -> None:
    """Show what a move would do: every crash, and faint robots where the near ones would be."""
    after = turn.after
    near = field.BIT[after.man]
    for _ in range(_PREVIEW_REACH):
        near = field.reach(near)
    with p.clipped(camera.window):
        for (dx, dy), squad in field.headings(after.man, after.robots & near).items():
            ghost = drawings.robot(p.theme, dx, dy, False)
            p.sprites(ghost, *camera.sprite(), camera.centres(field.spots(squad)), _GHOST)
        if not after.dead:
            pieces.wrecks(p, camera, [*turn.crashes, *turn.bombed])
        if after.man != turn.before.man:
            pieces.man(p, camera, after.man_spot, opacity=0.6)
        pieces.outline(p, camera, after.man_spot, p.theme.bad if after.dead else p.theme.good)


def still(p: Picture, camera: Camera, state: State, path: Sequence[Spot] = ()) -> None:
    """Draw one position, with the way that the man is to take."""
    pieces.frame(p, camera)
    with p.clipped(camera.window.inset(-3)):
        pieces.floor(p, camera)
        _holes(p, camera, state.holes)
        _robots(p, camera, state.robots, state.man)
        pieces.path(p, camera, path)
        pieces.man(p, camera, state.man_spot)


def overview(p: Picture, room: Box, camera: Camera, animation: Animation) -> None:
    """Draw the whole field as dots, with a frame round the part that is in sight."""
    paints = drawings.paints(p.theme)
    state = animation.state
    box = room.inset(4)
    small = Camera(box, box, box.w / WIDTH, box.h / HEIGHT)
    side = min(small.wide, small.high) * 1.05

    def dots(part: Picture) -> None:
        part.rect(room, paints.floor, 6, p.theme.line, 1.5)
        part.sprites(drawings.dot(paints.rim), side, side, small.centres(_spots(state.holes)))
        part.sprites(drawings.dot(paints.steel), side, side, small.centres(_spots(state.robots)))

    if (state.robots | state.holes).bit_count() < _THRONG:
        dots(p)
    else:
        p.layer(("chase overview", state.robots, state.holes), room, dots)
    window, ground = camera.window, camera.ground
    across, down = box.w / ground.w, box.h / ground.h
    sight = Box(box.x, box.y, window.w * across, window.h * down)
    sight = sight.moved((window.x - ground.x) * across, (window.y - ground.y) * down)
    p.rect(sight.inset(-1), "", 3, p.theme.dim, 1)
    p.circle(*small.centre(animation.focus), side + 1, paints.suit, paints.dark, 1)


def _row_and_column(p: Picture, camera: Camera, animation: Animation) -> None:
    """Light the man's row and column. They lead the eye to him, and robots meet on them."""
    cell, window = camera.cell(animation.focus), camera.window
    if p.theme.palette:
        if animation.arrived:
            p.rect(Box(window.x, cell.cy - 0.5, window.w, 1), p.theme.accent)
            p.rect(Box(cell.cx - 0.5, window.y, 1, window.h), p.theme.accent)
        return
    light = faded(drawings.paints(p.theme).steel, 0.14 if animation.arrived else 0.09)
    p.rect(Box(window.x, cell.y, window.w, cell.h), light)
    p.rect(Box(cell.x, window.y, cell.w, window.h), light)


def _overlay(p: Picture, camera: Camera, state: State) -> None:
    """Put a dot on each safe cell, and a line round each safe step."""
    side = camera.wide * 0.24
    opacity = 1 if p.theme.palette else 0.55
    p.sprites(drawings.dot(p.theme.good), side, side, camera.centres(_safe_cells(state)), opacity)
    for spot in safety.safe_moves(state).values():
        p.rect(camera.cell(spot).inset(1), "", 3, p.theme.good, 1.5)


def _holes(p: Picture, camera: Camera, holes: Cells) -> None:
    pieces.holes(p, camera, _places(camera, holes), camera.centre((0, 0)))


def _robots(
    p: Picture, camera: Camera, robots: Cells, man: Cell, gone: float = 0, opacity: float = 1
) -> None:
    """Draw robots that have `gone` this much of a step. Those that fade in drop from above."""
    hop = 0.1 * math.sin(math.pi * gone) + (1 - opacity) * 0.8
    near = robots & AROUND[man]
    for close, some in ((False, robots ^ near), (True, near)):
        for (dx, dy), squad in field.headings(man, some).items():
            drawing = drawings.robot(p.theme, dx, dy, close)
            origin = camera.centre((dx * gone, dy * gone - hop))
            p.sprites(drawing, *camera.sprite(), _places(camera, squad), opacity, origin)


def _crowd(p: Picture, camera: Camera, animation: Animation) -> None:
    beat, state = animation.beat, animation.state
    if beat and beat.kind == "walk":
        _holes(p, camera, beat.turn.before.holes)
        _robots(p, camera, beat.turn.walkers, state.man, animation.progress)
        return
    opacity = ease(animation.progress) if animation.kind == "dealt" else 1
    _holes(p, camera, state.holes)
    _robots(p, camera, state.robots, state.man, opacity=opacity)


def _man(p: Picture, camera: Camera, animation: Animation) -> None:
    beat, state, here = animation.beat, animation.state, animation.focus
    if beat and beat.kind == "teleport":
        start = beat.turn.before.man_spot
        gone = animation.progress
        pieces.teleporting(p, camera, start, state.man_spot, gone, animation.faces_left)
        return
    pose: drawings.Pose = "stand"
    if animation.kind == "walk":
        pose = "stand" if here == state.man_spot else "run"
    elif state.over:
        pose = "caught" if state.dead else "cheer"
    if p.theme.few_colours:  # his own colours would not set him apart from the robots
        p.circle(*camera.centre(here), camera.high * 0.7, p.theme.accent)
    pieces.man(p, camera, here, pose, animation.faces_left)


def _places(camera: Camera, cells: Cells) -> tuple[Point, ...]:
    """Return where those of these cells are that could be seen, measured from the first cell."""
    return _places_at_scale(cells & _near_sight(camera), camera.wide, camera.high)


@lru_cache(2)
def _near_sight(camera: Camera) -> Cells:
    """Return the cells in sight, with a margin for robots that are stepping into sight."""
    columns, rows = camera.span()
    across = sum(field.COLUMNS[columns.start : columns.stop])
    down = sum(field.ROWS[rows.start : rows.stop])
    return field.reach(field.reach(across & down))


@lru_cache(4)
def _every_place(wide: float, high: float) -> list[Point]:
    return [(x * wide, y * high) for x, y in field.SPOTS]


@lru_cache(64)
def _places_at_scale(cells: Cells, wide: float, high: float) -> tuple[Point, ...]:
    return tuple(compress(_every_place(wide, high), field.flags(cells)))


@lru_cache(4)
def _beyond(robots: Cells, columns: range, rows: range) -> set[Spot]:
    """Return the cells just out of sight that have a robot on or behind them."""
    left, right, top, bottom = columns.start - 1, columns.stop, rows.start - 1, rows.stop
    return {
        (min(max(x, left), right), min(max(y, top), bottom))
        for x, y in _spots(robots)
        if not (left < x < right and top < y < bottom)
    }


def _blips(p: Picture, camera: Camera, state: State) -> None:
    """Put a dot on the frame for each robot that is out of sight."""
    rim = camera.window.inset(-4)
    blips = [
        (min(max(x, rim.x), rim.right), min(max(y, rim.y), rim.bottom))
        for x, y in camera.centres(_beyond(state.robots, *camera.span()))
    ]
    p.sprites(drawings.dot(drawings.paints(p.theme).alarm), 6, 6, blips)
