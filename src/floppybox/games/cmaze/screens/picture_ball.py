"""Draws what changes on the board in a picture: the ball, its wake, the targets and the hits."""

from itertools import pairwise

from floppybox.games.cmaze.art import drawings
from floppybox.games.cmaze.rules.compass import STEERING
from floppybox.games.cmaze.rules.maze import place_of
from floppybox.games.cmaze.screens import picture_board
from floppybox.games.cmaze.screens.animation import HIT_SECONDS, KNOCK_SECONDS, Hit, Knock
from floppybox.games.cmaze.screens.picture_board import Board
from floppybox.games.cmaze.screens.view import View
from floppybox.ui.geometry import Box, Point
from floppybox.ui.picture import Picture
from floppybox.ui.theme import faded, mix

_SHADES = 6  # of the wake; few, so that a host can keep each one drawn
_SPARK_STEPS = 16  # for the same reason
_PULSE_SECONDS = 0.9
_SMALLEST_RING = 7.5


def draw(p: Picture, on: Board, view: View) -> None:
    """Draw all that moves on the board. While the maze is hidden, that is only the ball."""
    tail = [on.at(*spot) for spot in view.animation.tail()]
    if view.hidden:
        _ball(p, on, view, tail[-1])
        return
    if view.wake:
        _wake(p, on, view)
        if drawings.colours(p.theme).rich and not view.still:
            _comet(p, on, tail)
    _ring_the_run(p, on, view)
    picture_board.targets(p, on, view.maze, view.state.dark, view.colours)
    if view.goal:
        p.circle(*on.at(*view.goal), on.marker * 0.8, "", p.theme.good, 2)
    if not view.still:
        _effects(p, on, view)
    _ghost(p, on, view)
    _ball(p, on, view, tail[-1])


def _ring_the_run(p: Picture, on: Board, view: View) -> None:
    """Ring each lit target that would carry on the run."""
    colour = view.state.run.colour
    if colour is None:
        return
    paint = drawings.token_colour(p.theme, colour)
    radius = max(on.marker * 0.95, _SMALLEST_RING)
    for cell in view.maze.cells_of(~view.state.dark):
        if view.colours[cell] == colour:
            p.circle(*on.at(*place_of(cell)), radius, "", paint, 1.5)


def _effects(p: Picture, on: Board, view: View) -> None:
    """Draw the latest knocks and hits. A text screen can only flash the targets."""
    if picture_board.lettered(p, on):
        for hit in view.animation.hits:
            for cell in view.maze.targets if hit.swept else [hit.cell]:
                char, _ = picture_board.target_letter(p.theme, True, view.colours.get(cell))
                picture_board.reversed_letter(p, on, char, p.theme.text, place_of(cell))
        return
    for knock in view.animation.knocks:
        _knock(p, on, view, knock)
    for hit in view.animation.hits:
        _hit(p, on, view, hit)


def _wake(p: Picture, on: Board, view: View) -> None:
    look = drawings.colours(p.theme)
    shades: dict[int, list[Point]] = {}
    for cell, freshness in view.animation.marks(view.state, view.lasting):
        shade = max(round(freshness * _SHADES), 2 if view.lasting else 1)
        shades.setdefault(shade, []).append(on.at(*place_of(cell)))
    for shade, points in shades.items():
        strength = 0.7 * shade / _SHADES if look.rich else 0.3 + 0.6 * shade / _SHADES
        if picture_board.lettered(p, on):
            colour = mix(look.floor, look.ring, strength)
            picture_board.letters(p, on, view.wake, colour, map(on.place, points))
        elif view.wake == "*":
            size = max(round(on.marker * 0.42), 5)
            opacity = 1 if p.theme.name == "cga" else strength
            p.sprites(drawings.star(look.wake), size, size, points, opacity)
        else:
            colour = look.wake if p.theme.palette else mix(look.floor, look.wake, strength)
            for x, y in points:
                p.text(
                    x, y - on.marker * 0.06, view.wake, on.marker * 0.7, colour, "mono", "centre"
                )


def _comet(p: Picture, on: Board, tail: list[Point]) -> None:
    look = drawings.colours(p.theme)
    for number, stretch in enumerate(pairwise(tail), 1):
        share = number / len(tail)
        p.line(stretch, faded(look.wake, 0.4 * share), on.marker * 0.6 * share)


def _ghost(p: Picture, on: Board, view: View) -> None:
    spot = view.ghost.spot(view.state.moves_used, view.animation.progress) if view.ghost else None
    if spot:
        picture_board.ghost(p, on, on.at(*spot))


def _knock(p: Picture, on: Board, view: View, knock: Knock) -> None:
    age = (view.animation.clock - knock.when) / KNOCK_SECONDS
    colour = drawings.colours(p.theme).ball
    reach = round(on.marker * (0.35 + 0.6 * age))
    p.circle(*on.at(*knock.spot), reach, faded(colour, 0.3 * (1 - age)), faded(colour, 1 - age), 2)


def _hit(p: Picture, on: Board, view: View, hit: Hit) -> None:
    colour = drawings.colours(p.theme).coin
    if hit.colour:
        colour = drawings.token_colour(p.theme, hit.colour)
    row, col = place_of(hit.cell)
    x, y = on.at(row, col)
    age = (view.animation.clock - hit.when) / HIT_SECONDS
    out = 1 - (1 - age) ** 3
    reach, fading = on.marker * (0.6 + 1.3 * out), faded(colour, 1 - age)
    if age < 0.3:
        p.circle(x, y, round(reach * 0.7), faded(colour, 0.6 - 2 * age))
    side = round(on.marker * 4)
    sparks = drawings.sparks(colour, round(age * _SPARK_STEPS) / _SPARK_STEPS)
    p.art(sparks, Box.around(x, y, side), 1 - age)
    if hit.swept:
        for cell in view.maze.targets:
            p.circle(*on.at(*place_of(cell)), round(reach), "", fading, 3)
        picture_board.flash(p, on, fading)
    rise = on.marker * (0.9 + 0.7 * out) * (1 if row > 3 else -1)
    if age < 0.75:
        size = round(on.marker * (0.6 + 0.2 * hit.points))
        p.text(x, y - rise, f"+{hit.points}", size, colour, "bold", "centre")


def _ball(p: Picture, on: Board, view: View, at: Point) -> None:
    state, look = view.state, drawings.colours(p.theme)
    if view.animation.buried or (view.waiting and state.cell != state.drawn):
        sunk = at if view.animation.buried else on.at(state.row, state.col)
        p.circle(*sunk, on.marker * 0.42, faded(look.ball, 0.35), look.ball, 1.5)
        at = on.at(*place_of(state.drawn))
    if view.waiting:
        p.circle(*at, on.marker * 0.66, "", look.wake, 1.5)
        way = STEERING.get(view.hint or "", (state.drow, state.dcol))
        picture_board.pointer(p, on, at, way, p.theme.good if view.hint else look.wake)
    elif not (state.drow or state.dcol) and view.phase != "over":
        pulse = 0.3 if view.still else view.animation.clock / _PULSE_SECONDS % 1
        p.circle(*at, on.marker * (0.5 + 0.8 * pulse), "", faded(look.wake, 1 - pulse), 2)
    picture_board.ball(p, on, at)


def overview(p: Picture, on: Board, view: View) -> None:
    """Draw the whole board in small."""
    picture_board.kept_scenery(p, on, view.scenery)
    if not view.hidden:
        _ring_the_run(p, on, view)
        picture_board.targets(p, on, view.maze, view.state.dark, view.colours)
        _ghost(p, on, view)
    picture_board.ball(p, on, on.at(*view.animation.tail()[-1]))
