"""The field as a picture: floor, holes, robots, the man, and all that happens to them."""

import math
from collections.abc import Sequence
from functools import lru_cache

from floppybox.games.chase.art import drawings
from floppybox.games.chase.rules import field, safety
from floppybox.games.chase.rules.field import AROUND, DIRECTIONS, STAND, STEPS, Cell, Cells, Spot
from floppybox.games.chase.rules.state import State
from floppybox.games.chase.screens import picture_preview
from floppybox.games.chase.screens.animation import Animation, Effect, EffectKind
from floppybox.games.chase.screens.camera import Camera
from floppybox.games.chase.screens.view import View
from floppybox.ui.geometry import Box, Point, between, ease
from floppybox.ui.icons import icon
from floppybox.ui.picture import Picture
from floppybox.ui.theme import Colour, faded

_MAN_SCALE = 1.2
_LEAST_HALO = 22
_LARGEST_EFFECT = 28  # the height of a cell, beyond which rings and blasts grow no more
_PATCH = 4  # cells each way; an even number, so that the chequer runs on
_MANY_CRASHES = 12  # so many at once are drawn smaller, or they would hide the field
_THRONG = 300  # so many get no shading as they move, and their dots are kept as a layer
_RING_STEP = 6  # a host draws each size of a ring anew, so there are few of them

_spots = lru_cache(16)(field.spots)
_safe_cells = lru_cache(2)(safety.safe_cells)


def draw(p: Picture, camera: Camera, view: View) -> None:
    animation, state = view.animation, view.state
    _frame(p, camera)
    with p.clipped(camera.window.inset(0 if camera.zoomed else -3)):
        _floor(p, camera)
        if not state.over or animation.kind == "walk":
            _sights(p, camera, animation)
        if not (state.over or (animation.beat and state.robots_left >= _THRONG)):
            picture_preview.danger(p, camera, state)
        _halo(p, camera, animation.focus, state.dead and animation.kind != "walk")
        if view.overlay and not state.over:
            _overlay(p, camera, state)
        _crowd(p, camera, animation)
        for spot in (*view.threats, *animation.killers):
            _outline(p, camera, spot, p.theme.bad)
        _effects(p, camera, animation, "crash", "shock", "beacon")
        _man(p, camera, animation)
        _effects(p, camera, animation, "death")
        if view.hint in DIRECTIONS:
            _arrow(p, camera, state, view.hint, p.theme.good)
    if camera.zoomed:
        _blips(p, camera, state)


def still(p: Picture, camera: Camera, state: State, path: Sequence[Spot] = ()) -> None:
    """One position, with the way that the man is to take."""
    _frame(p, camera)
    with p.clipped(camera.window.inset(-3)):
        _floor(p, camera)
        _halo(p, camera, state.man_spot)
        _holes(p, camera, state.holes)
        _robots(p, camera, state.robots, state.man)
        p.line(camera.centres(path), p.theme.good, 3)
        p.sprites(drawings.dot(p.theme.good), 8, 8, camera.centres(path[1:]))
        _figure(p, camera, state.man_spot, drawings.man(p.theme, "stand"))


def overview(p: Picture, room: Box, camera: Camera, animation: Animation) -> None:
    """The whole field as dots, with a frame round the part that is in sight."""
    paints, box = drawings.paints(p.theme), room.inset(4)
    small = Camera(box, box)
    side, state = min(small.wide, small.high) * 1.05, animation.state

    def dots(part: Picture) -> None:
        part.rect(room, paints.floor, 6, p.theme.line, 1.5)
        part.sprites(drawings.dot(paints.rim), side, side, small.centres(_spots(state.holes)))
        part.sprites(drawings.dot(paints.steel), side, side, small.centres(_spots(state.robots)))

    if (state.robots | state.holes).bit_count() < _THRONG:
        dots(p)
    else:
        p.layer(("chase overview", state.robots, state.holes), room, dots)
    window, ground = camera
    across, down = box.w / ground.w, box.h / ground.h
    sight = Box(box.x, box.y, window.w * across, window.h * down)
    sight = sight.moved((window.x - ground.x) * across, (window.y - ground.y) * down)
    p.rect(sight.inset(-1), "", 3, p.theme.dim, 1)
    p.circle(*small.centre(animation.focus), side + 1, paints.suit, paints.dark, 1)


def _frame(p: Picture, camera: Camera) -> None:
    """Where the field goes on beyond the window, the frame is thin."""
    (window, ground), rim = camera, camera.window.inset(-5)
    p.rect(rim, drawings.paints(p.theme).floor, 4, p.theme.line, 1)
    for gap, edge in (
        (window.x - ground.x, rim.cut_left(3)),
        (window.y - ground.y, rim.cut_top(3)),
        (ground.right - window.right, rim.cut_right(3)),
        (ground.bottom - window.bottom, rim.cut_bottom(3)),
    ):
        if gap < 1:
            p.rect(edge[0], p.theme.dim)


def _floor(p: Picture, camera: Camera) -> None:
    """Copies of one small patch: a drawing as large as the window takes a host too long."""
    if p.theme.name == "original":
        return
    window, ground = camera
    wide, high = _PATCH * camera.wide, _PATCH * camera.high
    left, top = window.x - (window.x - ground.x) % wide, window.y - (window.y - ground.y) % high
    centres = [
        (left + (column + 0.5) * wide, top + (row + 0.5) * high)
        for row in range(math.ceil((window.bottom - top) / high))
        for column in range(math.ceil((window.right - left) / wide))
    ]
    with p.clipped(window):
        p.sprites(drawings.floor(p.theme, _PATCH, camera.high / camera.wide), wide, high, centres)


def _sights(p: Picture, camera: Camera, animation: Animation) -> None:
    """The man's row and column: they lead the eye to him, and robots meet on them."""
    cell, window = camera.cell(animation.focus), camera.window
    if p.theme.palette:
        if animation.arrived:
            p.rect(Box(window.x, cell.cy - 0.5, window.w, 1), p.theme.accent)
            p.rect(Box(cell.cx - 0.5, window.y, 1, window.h), p.theme.accent)
        return
    light = faded(drawings.paints(p.theme).steel, 0.14 if animation.arrived else 0.06)
    p.rect(Box(window.x, cell.y, window.w, cell.h), light)
    p.rect(Box(cell.x, window.y, cell.w, window.h), light)


def _overlay(p: Picture, camera: Camera, state: State) -> None:
    side = camera.wide * 0.24
    opacity = 1 if p.theme.palette else 0.55
    p.sprites(drawings.dot(p.theme.good), side, side, camera.centres(_safe_cells(state)), opacity)
    for spot in safety.safe_moves(state).values():
        p.rect(camera.cell(spot).inset(1), "", 3, p.theme.good, 1.5)


def _holes(p: Picture, camera: Camera, holes: Cells) -> None:
    wide = min(camera.wide * 1.06, camera.high * 0.96)
    size = (
        camera.sprite()
        if p.theme.name == "original"
        else (wide, wide * drawings.HIGH / drawings.WIDE)
    )
    p.sprites(drawings.hole(p.theme), *size, camera.places(holes), 1, camera.centre((0, 0)))


def _robots(
    p: Picture, camera: Camera, robots: Cells, man: Cell, gone: float = 0, opacity: float = 1
) -> None:
    """They have `gone` this much of a step towards the man."""
    hop = 0.1 * math.sin(math.pi * gone) + (1 - opacity) * 0.8
    size, near = camera.sprite(), robots & AROUND[man]
    for close, some in (False, robots ^ near), (True, near):
        for (dx, dy), squad in field.headings(man, some).items():
            drawing = drawings.robot(p.theme, dx, dy, close)
            origin = camera.centre((dx * gone, dy * gone - hop))
            p.sprites(drawing, *size, camera.places(squad), opacity, origin)


def _crowd(p: Picture, camera: Camera, animation: Animation) -> None:
    beat, state = animation.beat, animation.state
    if beat and beat.kind == "walk":
        _holes(p, camera, beat.turn.before.holes)
        _robots(p, camera, beat.turn.walkers, state.man, animation.progress)
        return
    opacity = ease(animation.progress) if animation.kind == "dealt" else 1
    _holes(p, camera, state.holes)
    _robots(p, camera, state.robots, state.man, opacity=opacity)


def _halo(p: Picture, camera: Camera, spot: Point, caught: bool = False) -> None:
    """It lies on the floor, so that it hides no robot."""
    paints, (x, y) = drawings.paints(p.theme), camera.centre(spot)
    colour = paints.alarm if caught else paints.suit
    side = max(min(camera.high, _LARGEST_EFFECT) * 1.6, camera.high, _LEAST_HALO)
    if p.theme.few_colours:
        p.circle(x, y, side / 2, p.theme.accent)
    elif not p.theme.palette:
        p.art(drawings.glow(colour), Box.around(x, y, side * 2.8))
        if not camera.zoomed:
            p.art(drawings.ring(colour, 6), Box.around(x, y, side))


def _figure(p: Picture, camera: Camera, spot: Point, drawing: str, opacity: float = 1) -> None:
    scale = 1 if p.theme.name == "original" else _MAN_SCALE
    p.art(drawing, Box.around(*camera.centre(spot), *camera.sprite(scale)), opacity)


def _man(p: Picture, camera: Camera, animation: Animation) -> None:
    beat, state, here = animation.beat, animation.state, animation.focus
    pose: drawings.Pose = "stand"
    if beat and beat.kind == "walk":
        pose = "stand" if here == state.man_spot else "run"
    elif state.over:
        pose = "caught" if state.dead else "cheer"
    drawing = drawings.man(p.theme, pose, animation.faces_left)
    if beat and beat.kind == "teleport":
        start, gone = beat.turn.before.man_spot, animation.progress
        _figure(p, camera, start, drawing, 1 - 2 * gone)
        _figure(p, camera, state.man_spot, drawing, 2 * gone - 1)
        _comet(p, camera, start, here)
    else:
        _figure(p, camera, here, drawing)


def _comet(p: Picture, camera: Camera, start: Point, head: Point) -> None:
    spark = drawings.dot(drawings.paints(p.theme).eye)
    for number in range(1, 11):
        along = 0.5 + number / 20
        spot = between(start[0], head[0], along), between(start[1], head[1], along)
        p.art(spark, Box.around(*camera.centre(spot), camera.wide * number / 14), number / 10)


def _effects(p: Picture, camera: Camera, animation: Animation, *kinds: EffectKind) -> None:
    for effect in animation.effects:
        if effect.kind in kinds and effect.age >= 0:
            _effect(p, camera, effect)


def _effect(p: Picture, camera: Camera, effect: Effect) -> None:
    gone, paints, centres = effect.progress, drawings.paints(p.theme), camera.centres(effect.spots)
    fading, unit = min(2.5 * (1 - gone), 1), min(camera.high, _LARGEST_EFFECT)

    def ring(colour: Colour, across: float, width: float) -> None:
        side = round(across / _RING_STEP) * _RING_STEP
        p.sprites(drawings.ring(colour, width), side, side, centres, fading)

    if effect.kind == "beacon":
        ring(paints.suit, between(7 * unit, 1.7 * camera.high, ease(gone)), 3)
    elif effect.kind == "shock":
        ring(paints.flame, between(camera.high, 3 * camera.high + unit, math.sqrt(gone)), 9)
    elif p.theme.name == "original":
        p.sprites(
            drawings.letter("*", paints.flame, paints.floor), *camera.sprite(), centres, fading
        )
    else:
        crash = 1.8 if len(effect.spots) < _MANY_CRASHES else 1.1
        side = camera.high * crash if effect.kind == "crash" else unit * 4.5
        p.sprites(
            drawings.blast(p.theme, int(gone * drawings.BLAST_FRAMES)), side, side, centres, fading
        )


def _outline(p: Picture, camera: Camera, spot: Spot, colour: Colour) -> None:
    p.rect(camera.cell(spot).inset(-1.5), "", 5, colour, 2.5)


def _arrow(p: Picture, camera: Camera, state: State, move: str, colour: Colour) -> None:
    spot = field.spot_of(STEPS[state.man][move])
    if move == STAND:
        _outline(p, camera, spot, colour)
        return
    dx, dy = DIRECTIONS[move]
    p.rect(camera.cell(spot), colour, 5)
    arrow = icon("arrow", p.theme.on_accent, round(math.degrees(math.atan2(dx, -dy))))
    p.art(arrow, Box.around(*camera.centre(spot), camera.wide * 1.1))


@lru_cache(4)
def _beyond(robots: Cells, columns: range, rows: range) -> set[Spot]:
    """The cells just out of sight that have a robot on or behind them."""
    left, right, top, bottom = columns.start - 1, columns.stop, rows.start - 1, rows.stop
    return {
        (min(max(x, left), right), min(max(y, top), bottom))
        for x, y in _spots(robots)
        if not (left < x < right and top < y < bottom)
    }


def _blips(p: Picture, camera: Camera, state: State) -> None:
    """A dot on the frame for each robot that is out of sight."""
    rim = camera.window.inset(-4)
    blips = [
        (min(max(x, rim.x), rim.right), min(max(y, rim.y), rim.bottom))
        for x, y in camera.centres(_beyond(state.robots, *camera.span()))
    ]
    p.sprites(drawings.dot(drawings.paints(p.theme).alarm), 6, 6, blips)
