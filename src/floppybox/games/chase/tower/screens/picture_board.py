"""Draws a floor of the Tower as a picture, with the marks that tell what each move would do."""

import math
from collections.abc import Sequence

from floppybox.games.chase.art import drawings
from floppybox.games.chase.rules.field import DIRECTIONS, STAND
from floppybox.games.chase.screens import effects, pieces
from floppybox.games.chase.screens.camera import Camera
from floppybox.games.chase.tower.rules import gadgets
from floppybox.games.chase.tower.rules.events import Turn
from floppybox.games.chase.tower.rules.gadgets import LEAP, LULL, TELEPORT, TUNNEL
from floppybox.games.chase.tower.rules.grid import HEIGHT, SPOTS, TOWARDS, WIDTH, Cell
from floppybox.games.chase.tower.rules.robots import (
    CHARGER,
    RUNNER,
    TANK,
    WALKER,
    Holes,
    Layout,
    Robot,
)
from floppybox.games.chase.tower.screens import aiming, art
from floppybox.games.chase.tower.screens.animation import Animation
from floppybox.games.chase.tower.screens.commands import GADGET_COMMANDS
from floppybox.games.chase.tower.screens.view import View, charge_lines
from floppybox.ui import glyphs
from floppybox.ui.geometry import Box, Point, ease
from floppybox.ui.icons import icon
from floppybox.ui.picture import Picture
from floppybox.ui.theme import Colour, faded, mix

_AWAKE_SIZE = 0.94  # of a cell
_ASLEEP_SIZE = 0.78
_ASLEEP_OPACITY = 0.55
_HOPS = {WALKER: 0.12, RUNNER: 0.22, CHARGER: 0.0, TANK: 0.0}  # in cells, at mid-stride
_LEANS = {WALKER: 0, RUNNER: 18, CHARGER: 12, TANK: 0}  # in degrees, into the stride
_TANK_ROCKING = 5  # degrees


def camera_in(room: Box) -> Camera:
    """Return a camera that shows the whole floor in square cells, as large as fit."""
    room = room.inset(pieces.RIM)
    side = min(room.w / WIDTH, room.h / HEIGHT)
    return Camera.at(room, (WIDTH, HEIGHT), (side, side))


def draw(p: Picture, camera: Camera, view: View) -> None:
    """Draw the floor as it is at this moment of the animation."""
    animation = view.animation
    layout = animation.layout
    _ground(p, camera)
    if view.at_rest or animation.kind == "stride":
        _charge_lines(p, camera, layout)
    _holes(p, camera, layout[2])
    if view.at_rest:
        _choices(p, camera, view)
    _robots(p, camera, animation)
    if view.at_rest and view.aimed:
        _targets(p, camera, view)
    for spot in (*view.threats, *animation.killers):
        pieces.outline(p, camera, spot, p.theme.bad)
    with p.clipped(camera.window.inset(-pieces.RIM)):
        effects.draw(p, camera, animation.effects, "crash", "beacon", "lull")
        _man(p, camera, animation)
        effects.draw(p, camera, animation.effects, "death")
    if view.at_rest and view.hinted_cell is not None:
        # A gadget's cell gets only a ring, since an arrow could hide a robot there.
        direction = view.hint if view.hint in DIRECTIONS else STAND
        pieces.hint(p, camera, SPOTS[view.hinted_cell], direction)


def still(p: Picture, camera: Camera, layout: Layout, path: Sequence[Cell]) -> None:
    """Draw one position, with the way that the man is to take."""
    man, robots, holes = layout
    _ground(p, camera)
    _holes(p, camera, holes)
    for robot in robots:
        _robot(p, camera, robot, man, SPOTS[robot[0]])
    pieces.path(p, camera, [SPOTS[cell] for cell in path])
    pieces.man(p, camera, SPOTS[man])


def preview(p: Picture, camera: Camera, turn: Turn) -> None:
    """Show what a move would do: an arrow for each robot's way, and a burst for each crash."""
    theme = p.theme
    man = turn.after.man
    _holes(p, camera, turn.acted[2] - turn.before.holes)  # one that would be dug
    pieces.wrecks(p, camera, [SPOTS[cell] for cell in turn.crashes])
    for (_, kind, _), cells in turn.journeys.items():
        if len(cells) > 1:
            colour = theme.bad if cells[-1] == man else art.colour(theme, kind)
            _arrow(p, camera, [SPOTS[cell] for cell in cells], colour)
    for cell in turn.stripped:  # a tank will walk out of this crash
        _robot(p, camera, (cell, WALKER, 0), man, SPOTS[cell], opacity=0.8)
    if man != turn.before.man:
        pieces.man(p, camera, SPOTS[man], opacity=0.65)
    pieces.outline(p, camera, SPOTS[man], theme.bad if turn.after.dead else theme.good)


def portrait(p: Picture, box: Box, kind: str, asleep: bool) -> None:
    """Draw one robot in the middle of a box, as it looks on a floor."""
    side = min(box.w, box.h)
    camera = Camera.at(box, (1, 1), (side, side))
    _robot(p, camera, (0, kind, 4 if asleep else 0), 0, (0, 0))


def landing_mark(p: Picture, box: Box) -> None:
    """Draw the mark of the cell that a teleport leads to."""
    p.art(icon(GADGET_COMMANDS[TELEPORT].icon, drawings.paints(p.theme).eye), box)


def _arrow(p: Picture, camera: Camera, spots: Sequence[Point], colour: Colour) -> None:
    """Draw an arrow from the edge of the first cell to the middle of the last."""
    points = camera.centres([pieces.part_way(spots[0], spots[1], 0.42), *spots[1:]])
    (from_x, from_y), (x, y) = points[-2:]
    heading = math.atan2(y - from_y, x - from_x)
    barb = camera.high * 0.24
    head = [(x + barb * 0.3 * math.cos(heading), y + barb * 0.3 * math.sin(heading))]
    for angle in (heading - 0.6, heading + 0.6):
        head.append((x - barb * math.cos(angle), y - barb * math.sin(angle)))
    p.line(points, colour, camera.high * 0.07)
    p.polygon(head, colour, drawings.paints(p.theme).dark, 1)


def _ground(p: Picture, camera: Camera) -> None:
    """Draw the empty floor. A theme with no chequer gets a dot in each cell, to count by."""
    pieces.frame(p, camera)
    if p.theme.palette:
        p.sprites(drawings.dot(p.theme.dim), 3, 3, camera.centres(SPOTS))
    else:
        pieces.floor(p, camera)


def _holes(p: Picture, camera: Camera, holes: Holes) -> None:
    pieces.holes(p, camera, camera.centres(SPOTS[cell] for cell in sorted(holes)))


def _charge_lines(p: Picture, camera: Camera, layout: Layout) -> None:
    """Paint a stripe along each line that a charger would run down."""
    colour = art.colour(p.theme, CHARGER)
    half_width = 1 if p.theme.palette else camera.high * 0.16
    for start, cells in charge_lines(layout):
        (x, y), (end_x, end_y) = camera.centres([SPOTS[start], SPOTS[cells[-1]]])
        if x == end_x:
            end_y += math.copysign(camera.high / 2, end_y - y)
            stripe = Box(x - half_width, min(y, end_y), 2 * half_width, abs(end_y - y))
        else:
            end_x += math.copysign(camera.wide / 2, end_x - x)
            stripe = Box(min(x, end_x), y - half_width, abs(end_x - x), 2 * half_width)
        p.rect(stripe, colour if p.theme.palette else faded(colour, 0.24))


def _choices(p: Picture, camera: Camera, view: View) -> None:
    """Mark the teleport's cell and, unless a gadget is being aimed, each safe and fatal step."""
    state = view.state
    if view.landing is not None:
        landing_mark(p, Box.around(*camera.centre(SPOTS[view.landing]), camera.high * 0.62))
    if view.aimed:
        return
    safe = aiming.safe_moves(state)
    for move, cell in aiming.choices(state).items():
        if move in safe:
            _safe_cell(p, camera, cell)
        elif move != STAND:
            pieces.crosses(p, camera, [SPOTS[cell]])


def _safe_cell(p: Picture, camera: Camera, cell: Cell) -> None:
    box = camera.cell(SPOTS[cell]).inset(2.5)
    if p.theme.palette:
        p.rect(box, "", 6, p.theme.good, 1)
    else:
        p.rect(box, faded(p.theme.good, 0.13), 6, faded(p.theme.good, 0.4), 1)


def _targets(p: Picture, camera: Camera, view: View) -> None:
    """Ring each cell on which the aimed gadget can be used: green if safe, and else crossed."""
    state = view.state
    safe = aiming.safe_moves(state, view.aimed)
    for move, cell in aiming.choices(state, view.aimed).items():
        if move in safe:
            pieces.outline(p, camera, SPOTS[cell], p.theme.good)
        else:
            pieces.crosses(p, camera, [SPOTS[cell]])
    if view.aimed == LULL:
        for cell in gadgets.lulled(state.man, state.robots):
            pieces.outline(p, camera, SPOTS[cell], drawings.paints(p.theme).eye)


def _robots(p: Picture, camera: Camera, animation: Animation) -> None:
    beat = animation.beat
    man, robots, _ = animation.layout
    gone = animation.progress
    drop = 1 - ease(gone) if animation.kind == "dealt" else 0
    for robot in robots:
        cell = robot[0]
        x, y = SPOTS[cell]
        if beat and cell in beat.steps:
            _striding(p, camera, robot, beat.man_to, beat.steps[cell], gone)
        else:
            _robot(p, camera, robot, man, (x, y - 0.4 * drop), opacity=1 - drop)


def _striding(p: Picture, camera: Camera, robot: Robot, man: Cell, end: Cell, gone: float) -> None:
    """Draw a robot part of the way through a step, with the gait of its kind."""
    cell, kind, _ = robot
    swing = math.sin(math.pi * gone)
    x, y = pieces.part_way(SPOTS[cell], SPOTS[end], ease(gone) if kind == TANK else gone)
    across = max(-1, min(SPOTS[end][0] - SPOTS[cell][0], 1))
    angle = _LEANS[kind] * across * swing
    if kind == TANK:
        angle = _TANK_ROCKING * math.sin(math.tau * gone)
    if kind in (RUNNER, CHARGER):
        streak = faded(art.colour(p.theme, kind), 0.4)
        p.line(camera.centres([SPOTS[cell], (x, y)]), streak, camera.high * 0.14)
    _robot(p, camera, robot, man, (x, y - _HOPS[kind] * swing), round(angle / 5) * 5)


def _robot(
    p: Picture,
    camera: Camera,
    robot: Robot,
    man: Cell,
    spot: Point,
    angle: float = 0,
    opacity: float = 1,
) -> None:
    """Draw a robot that looks towards the man, or a small, dim sleeper with its countdown."""
    cell, kind, sleep = robot
    (x, y), (next_x, next_y) = SPOTS[cell], SPOTS[TOWARDS[man][cell]]
    if sleep:
        drawing = art.robot(p.theme, kind, asleep=True)
        box = Box.around(*camera.centre(spot), camera.high * _ASLEEP_SIZE)
        box = box.moved(-camera.wide * 0.08, camera.high * 0.07)
        dimmed = 1 if p.theme.palette else _ASLEEP_OPACITY
    else:
        drawing = art.robot(p.theme, kind, next_x - x, next_y - y)
        box = Box.around(*camera.centre(spot), camera.high * _AWAKE_SIZE)
        dimmed = 1
    if p.theme.name == "original":
        box = box.fit(glyphs.WIDE * 1.4, glyphs.HIGH)
        angle = 0
    p.art(drawing, box, opacity * dimmed, angle)
    if sleep and opacity == 1:
        _countdown(p, camera.cell(spot), sleep)


def _countdown(p: Picture, cell: Box, sleep: int) -> None:
    """Write a sleeper's turns in its cell's corner. The last turn stands out."""
    theme = p.theme
    radius = max(cell.h * 0.2, 7)
    x, y = cell.right - radius - 0.5, cell.y + radius + 0.5
    fill, ink = mix(theme.raised, theme.line, 0.5), theme.text
    if theme.name != "default":
        fill = theme.back
    if sleep == 1:
        fill, ink = theme.accent, theme.on_accent
    p.circle(x, y, radius, fill)
    p.text(x, y, str(sleep), radius * (1.6 if sleep < 10 else 1.35), ink, "bold", "centre")


def _man(p: Picture, camera: Camera, animation: Animation) -> None:
    beat, state = animation.beat, animation.state
    start = SPOTS[animation.layout[0]]
    x, y = animation.focus
    gone = animation.progress
    pose: drawings.Pose = "stand"
    if beat and beat.gadget == TELEPORT:
        pieces.teleporting(p, camera, start, SPOTS[beat.man_to], gone, animation.faces_left)
        return
    if beat and beat.gadget == TUNNEL:
        pieces.man(p, camera, start, "run", not animation.faces_left, 1 - 2 * gone)
        pieces.man(p, camera, SPOTS[beat.man_to], "run", not animation.faces_left, 2 * gone - 1)
        return
    if beat and beat.gadget == LEAP:
        pose = "cheer"
        y -= 0.8 * math.sin(math.pi * gone)
    elif (x, y) != start:
        pose = "run"
    elif state.dead:
        pose = "caught"
    elif not state.robots:
        pose = "cheer"
    if p.theme.few_colours:  # his own colours would not set him apart from the robots
        p.circle(*camera.centre((x, y)), camera.high * 0.5, p.theme.accent)
    pieces.man(p, camera, (x, y), pose, animation.faces_left)
