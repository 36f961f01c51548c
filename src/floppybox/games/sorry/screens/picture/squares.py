"""Draws the board in a picture, and each thing that can be put on it."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from math import copysign, pi, sin

from floppybox.games.sorry.art import board as board_art
from floppybox.games.sorry.art import pawns, plan
from floppybox.games.sorry.art.paints import bright, paints_for
from floppybox.games.sorry.rules.board import COLOUR_OF, HOME, PAWN_NAMES, PAWNS, START, Board
from floppybox.games.sorry.rules.events import Event
from floppybox.ui.geometry import Box, Point, between, ease
from floppybox.ui.picture import Picture
from floppybox.ui.theme import Colour

Pose = tuple[float, float, float, float]  # x, y, height above the board, and tilt in degrees

_PAWN_WIDTH = 1.06  # in squares, as are all these
_STANCE = 0.32  # how far below a square's middle a pawn's foot is
_CEILING = -0.4  # no pawn leaps off the top of the board
_LEAPS = {"start": 0.7, "swap": 1.2, "sorry": 2.0, "bump": 2.4}


def poses(event: Event, t: float) -> dict[int, Pose]:
    """Return the pawns that an event has in the air, when it is this far through."""
    if event.pawn is None:
        return {}
    way = [plan.spot(event.pawn, place) for place in event.path]
    if event.kind == "home":
        return {event.pawn: (*way[0], 0.5 * sin(pi * t), 0)}
    if event.kind == "hop":
        hop, part = divmod(t * (len(way) - 1), 1)
        return {event.pawn: _flight(way[int(hop)], way[int(hop) + 1], part, 0.38)}
    if event.kind == "slide":
        leftwards = way[0][0] - way[-1][0]
        lean = copysign(14, leftwards) if leftwards else 0
        return {event.pawn: (*_flight(way[0], way[-1], ease(t), 0)[:3], lean)}
    x, y, height, _ = _flight(way[0], way[-1], ease(t), _LEAPS[event.kind])
    spin = 30 * round(12 * ease(t)) % 360 if event.kind == "bump" else 0
    flying = {event.pawn: (x, y, height, float(spin))}
    if event.kind == "swap" and event.other is not None:
        flying[event.other] = _flight(way[-1], way[0], ease(t), 0.3)
    return flying


def _flight(start: Point, end: Point, t: float, height: float) -> Pose:
    return between(start[0], end[0], t), between(start[1], end[1], t), height * sin(pi * t), 0


class BoardPicture:
    """The board in a square box."""

    def __init__(self, p: Picture, box: Box, colours: tuple[int, ...]) -> None:
        self.p, self.box, self.colours = p, box, colours
        self.unit = box.w / board_art.SQUARES
        self.tag_radius = max(self.unit * 0.29, 8.5)
        self.paints = paints_for(p.theme)

    def at(self, x: float, y: float) -> Point:
        edge = board_art.RIM + 0.5
        return self.box.x + (x + edge) * self.unit, self.box.y + (y + edge) * self.unit

    def square(self, pawn: int, place: int, size: float = 1) -> Box:
        return Box.around(*self.at(*plan.spot(pawn, place)), size * self.unit)

    def ground(self, you: int | None = None) -> None:
        self.p.layer(("sorry board", self.colours, you), self.box, partial(self._ground, you))

    def _ground(self, you: int | None, p: Picture) -> None:
        p.art(board_art.board(self.paints, self.colours), self.box)
        size, paints = max(self.unit * 0.31, 8), self.paints
        for colour in self.colours:
            hue = self.paints.hues[colour]
            for place, name in ((START, "START"), (HOME, "HOME")):
                x, y = plan.middle_of(colour, place)
                x, y = self.at(x, y + copysign(plan.YARD_RADIUS - 0.08, plan.MIDDLE - y))
                yours = colour == you
                fill, ink = (paints.paper, paints.ink) if yours else (hue.main, hue.ink)
                ribbon = Box.around(x, y, size * (7.8 if yours else 4.6), size * 1.5)
                p.rect(ribbon, fill, size, hue.dark, max(self.unit * 0.035, 1))
                p.text(x, y, f"YOUR {name}" if yours else name, size, ink, "bold", "centre")

    def pawns(self, board: Board, flying: dict[int, Pose] | None = None) -> None:
        """Draw the pawns from the far side to the near one, and those in the air last."""
        present = [pawn for colour in self.colours for pawn in PAWNS[colour]]
        placed = {pawn: (*plan.spot(pawn, board[pawn]), 0.0, 0.0) for pawn in present}
        placed |= flying or {}
        width = _PAWN_WIDTH * self.unit
        height = width * pawns.HEIGHT / pawns.WIDTH
        if self.paints.rich:
            feet = [self.at(x + 0.05, y + _STANCE + 0.04) for x, y, _, _ in placed.values()]
            self.p.sprites(pawns.SHADOW, width * 0.9, width * 0.4, feet, 0.3)
        for pawn in sorted(placed, key=lambda pawn: (pawn in (flying or ()), placed[pawn][1])):
            x, y, lift, tilt = placed[pawn]
            x, y = self.at(x, max(y - lift, _CEILING) + _STANCE)
            box = Box(x - width / 2, y - height * pawns.FOOT / pawns.HEIGHT, width, height)
            art = pawns.pawn(self.paints, COLOUR_OF[pawn], PAWN_NAMES[pawn][1])
            self.p.art(art, box, angle=tilt)

    def stone(self, box: Box, colour: int, key: str, lit: bool) -> None:
        """Draw a square to land on, with the key that leads there."""
        paints, theme = self.paints, self.p.theme
        fill, ink = (theme.accent, theme.on_accent) if lit else (paints.paper, paints.ink)
        self.p.rect(box, fill, self.unit * 0.24)
        self.ring(box, bright(paints, colour))
        self.p.text(box.cx, box.cy - self.unit * 0.04, key, self.unit * 0.54, ink, "bold", "centre")

    def trail(self, events: Sequence[Event], ink: Colour = "") -> None:
        """Draw a dotted way for each pawn that moves, and a ring where it comes to rest."""
        p, unit, rests = self.p, self.unit, {}
        for event in events:
            if event.pawn is None or event.kind in ("bump", "home"):
                continue
            way = [self.at(*plan.spot(event.pawn, place)) for place in event.path]
            fill = ink or bright(self.paints, COLOUR_OF[event.pawn])
            for start, end in pairwise(way):
                dots = max(round(2 * max(abs(end[0] - start[0]), abs(end[1] - start[1])) / unit), 1)
                for dot in range(1, dots + 1):
                    x, y, _, _ = _flight(start, end, dot / dots, 0)
                    p.circle(x, y, unit * 0.15, fill, self._edge(fill), unit * 0.045)
            rests[event.pawn] = self.square(event.pawn, event.path[-1], 1.1), fill
        for box, fill in rests.values():
            self.ring(box, fill)

    def _edge(self, ink: Colour) -> Colour:
        return self.paints.paper if ink == self.paints.ink else self.paints.ink

    def ring(self, box: Box, ink: Colour, round_: bool = False) -> None:
        radius, width = box.w if round_ else self.unit * 0.24, max(self.unit * 0.09, 2)
        self.p.rect(box.inset(-1.5), "", radius + 1.5, self._edge(ink), width + 3)
        self.p.rect(box, "", radius, ink, width)

    def crosses(self, events: Sequence[Event]) -> None:
        """Draw a cross on each pawn that would be sent back."""
        for event in events:
            if event.kind == "bump" and event.pawn is not None:
                box = self.square(event.pawn, event.path[0], 0.42).moved(0, 0.2 * self.unit)
                for ink, width in ((self.paints.ink, 0.2), (self.paints.paper, 0.09)):
                    for y1, y2 in ((box.y, box.bottom), (box.bottom, box.y)):
                        self.p.line([(box.x, y1), (box.right, y2)], ink, width * self.unit)

    def tag(self, x: float, y: float, key: str, lit: bool) -> None:
        """Draw a key to press, as a small disc."""
        p, radius = self.p, self.tag_radius
        fill, ink = (p.theme.accent, p.theme.on_accent) if lit else (self.paints.ink, "#ffffff")
        p.circle(x, y, radius, fill, ink, 1.2)
        p.text(x, y, key, radius * 1.3, ink, "bold", "centre")
