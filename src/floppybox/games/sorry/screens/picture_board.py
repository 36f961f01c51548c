"""The board in a picture: pawns on the move, the cards in the middle, and where a move would go."""

from collections.abc import Sequence
from itertools import pairwise
from math import pi, sin

from floppybox.games.sorry.art import deck, pawns, plan, table
from floppybox.games.sorry.art.paints import bright, paints_for
from floppybox.games.sorry.board import COLOUR_OF, HOME, PAWN_NAMES, PAWNS, START, Board
from floppybox.games.sorry.screens.view import View
from floppybox.games.sorry.story import Event
from floppybox.ui.geometry import Box, Point, between, ease
from floppybox.ui.input import Action
from floppybox.ui.picture import Picture
from floppybox.ui.theme import Colour

Pose = tuple[float, float, float, float]  # x, y, height above the board, and tilt in degrees

_PAWN_WIDTH = 1.0  # in squares, as are the next three
_STANCE = 0.27  # how far below a square's middle a pawn's foot is
_CARD_WIDTH = 2.3
_PILES_APART = 2.56
_LEAPS = {"start": 0.7, "swap": 1.2, "sorry": 2.0, "bump": 2.4}
_FLIP_STEPS = 6
_CONFETTI = 48


def poses(event: Event, t: float) -> dict[int, Pose]:
    """The pawns that an event has in the air, when it is this far through."""
    if event.pawn is None:
        return {}
    way = [plan.spot(event.pawn, place) for place in event.path]
    if event.kind == "home":
        return {event.pawn: (*way[0], 0.5 * sin(pi * t), 0)}
    if event.kind == "hop":
        hop, part = divmod(t * (len(way) - 1), 1)
        return {event.pawn: _flight(way[int(hop)], way[int(hop) + 1], part, 0.38)}
    if event.kind == "slide":
        lean = 14 * ((way[0][0] > way[-1][0]) - (way[0][0] < way[-1][0]))
        return {event.pawn: (*_flight(way[0], way[-1], ease(t), 0)[:3], lean)}
    x, y, height, _ = _flight(way[0], way[-1], ease(t), _LEAPS[event.kind])
    spin = 30 * round(12 * ease(t)) % 360 if event.kind == "bump" else 0
    flying = {event.pawn: (x, y, height, float(spin))}
    if event.kind == "swap" and event.other is not None:
        flying[event.other] = _flight(way[-1], way[0], ease(t), 0.3)
    return flying


def _flight(start: Point, end: Point, t: float, height: float) -> Pose:
    return between(start[0], end[0], t), between(start[1], end[1], t), height * sin(pi * t), 0


class Table:
    """The board in a square box."""

    def __init__(self, p: Picture, box: Box, colours: tuple[int, ...]) -> None:
        self.p, self.box, self.colours = p, box, colours
        self.unit = box.w / table.SQUARES
        self.paints = paints_for(p.theme)

    def at(self, x: float, y: float) -> Point:
        edge = table.RIM + 0.5
        return self.box.x + (x + edge) * self.unit, self.box.y + (y + edge) * self.unit

    def square(self, pawn: int, place: int, size: float = 1) -> Box:
        return Box.around(*self.at(*plan.spot(pawn, place)), size * self.unit)

    def ground(self) -> None:
        self.p.layer(("sorry board", self.colours), self.box, self._ground)

    def _ground(self, p: Picture) -> None:
        p.art(table.board(self.paints, self.colours), self.box)
        for colour in self.colours:
            hue = self.paints.hues[colour]
            for place, name in ((START, "START"), (HOME, "HOME")):
                x, y = self.at(*plan.middle_of(colour, place))
                ink = self.paints.marker
                if self.paints.rich:
                    ink = hue.dark if place == HOME else hue.light
                if self.unit > 15:
                    p.text(x, y, name, self.unit * 0.46, ink, "bold", "centre")

    def pawns(self, board: Board, flying: dict[int, Pose] | None = None) -> None:
        """From the far side to the near one, and those in the air last."""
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
            x, y = self.at(x, y + _STANCE - lift)
            box = Box(x - width / 2, y - height * pawns.FOOT / pawns.HEIGHT, width, height)
            art = pawns.pawn(self.paints, COLOUR_OF[pawn], PAWN_NAMES[pawn][1])
            self.p.art(art, box, angle=tilt)

    def trail(self, events: Sequence[Event], ink: Colour = "") -> None:
        """A dotted way for each pawn that moves, and a ring where it comes to rest."""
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
                    p.circle(x, y, unit * 0.15, fill, self.paints.ink, unit * 0.045)
            rests[event.pawn] = self.square(event.pawn, event.path[-1], 1.1), fill
        for box, fill in rests.values():
            self.ring(box, fill)

    def ring(self, box: Box, ink: Colour, round_: bool = False) -> None:
        radius, width = box.w if round_ else self.unit * 0.24, max(self.unit * 0.09, 2)
        self.p.rect(box.inset(-1.5), "", radius + 1.5, self.paints.ink, width + 3)
        self.p.rect(box, "", radius, ink, width)

    def crosses(self, events: Sequence[Event]) -> None:
        """On each pawn that would be sent back."""
        for event in events:
            if event.kind == "bump" and event.pawn is not None:
                box = self.square(event.pawn, event.path[0], 0.55)
                for ink, width in ((self.paints.ink, 0.22), (self.paints.paper, 0.11)):
                    for y1, y2 in ((box.y, box.bottom), (box.bottom, box.y)):
                        self.p.line([(box.x, y1), (box.right, y2)], ink, width * self.unit)

    def tag(self, x: float, y: float, key: str, lit: bool) -> None:
        """A key to press."""
        p, radius = self.p, max(self.unit * 0.29, 8.5)
        fill, ink = (p.theme.accent, p.theme.on_accent) if lit else (self.paints.ink, "#ffffff")
        p.circle(x, y, radius, fill, ink, 1.2)
        p.text(x, y, key, radius * 1.3, ink, "bold", "centre")


def draw(p: Picture, box: Box, view: View, pointed: int | None) -> None:
    """`pointed` is the answer whose button the mouse is over."""
    board, beat = Table(p, box, view.rules.colours), view.show.beat
    board.ground()
    _piles(board, view)
    hovered = _make_clickable(board, view)
    pointed = hovered if pointed is None else pointed
    trail = view.trail(pointed)
    _offer(board, view)
    board.trail(trail, p.theme.accent if view.choosing else "")
    moving = beat.event if beat and not view.still else None
    board.pawns(view.board, poses(moving, view.show.progress) if moving else None)
    if view.choosing:
        board.crosses(trail)
        _tags(board, view, view.focus if pointed is None else pointed)
    if beat and beat.kind == "win" and not view.still:
        _confetti(board, view)


def _pawn_box(board: Table, view: View, pawn: int) -> Box:
    """All of Start stands for any pawn in it."""
    if view.board[pawn] == START:
        middle = board.at(*plan.middle_of(COLOUR_OF[pawn], START))
        return Box.around(*middle, 2 * plan.YARD_RADIUS * board.unit)
    return board.square(pawn, view.board[pawn], 1.2)


def _make_clickable(board: Table, view: View) -> int | None:
    """Returns the answer that the mouse is over. Near misses count, under the exact hits."""
    targets = [
        (n, board.square(mark.pawn, mark.place), action, f"Landing {view.answers[n].key}")
        for n, mark, action in view.landings()
        if action
    ]
    for n, answer in enumerate(view.answers):
        if answer.pawn is not None:
            box = _pawn_box(board, view, answer.pawn).inset(board.unit * 0.1)
            targets.append((n, box, Action("answer", n), f"Pawn {answer.name}"))
    hovered = None
    for reach in (board.unit * 0.45, 0):
        for n, box, action, label in targets:
            hovered = n if board.p.hot(box.inset(-reach), action, label) else hovered
    return hovered


def _offer(board: Table, view: View) -> None:
    """Ring the pawns that may be chosen, and the squares where they would land."""
    accent = board.p.theme.accent
    for _, mark, _ in view.landings():
        board.ring(
            board.square(mark.pawn, mark.place, 0.92), bright(board.paints, COLOUR_OF[mark.pawn])
        )
    for answer in view.answers:
        if answer.pawn is not None:
            box = _pawn_box(board, view, answer.pawn)
            board.ring(box.inset(-board.unit * 0.08), accent, round_=True)
    if view.choosing and (pawn := view.choosing.pawn) is not None and view.board[pawn] != START:
        board.ring(board.square(pawn, view.board[pawn], 1.3), board.paints.marker, round_=True)


def _tags(board: Table, view: View, lit: int | None) -> None:
    """A pawn's own number is its key, so only letters need a tag."""
    corner = board.unit * 0.4
    taken: list[Point] = []
    for n, mark, _ in view.landings():
        box = board.square(mark.pawn, mark.place)
        crowded = mark.place < HOME and mark.place in view.board and _occupied(view, box, board)
        x, y = (box.cx - corner, box.cy + corner) if crowded else (box.cx, box.cy)
        board.tag(x + corner * 1.2 * taken.count((x, y)), y, view.answers[n].key, n == lit)
        taken.append((x, y))
    for n, answer in enumerate(view.answers):
        if answer.pawn is not None and answer.key.isalpha():
            box = board.square(answer.pawn, view.board[answer.pawn])
            board.tag(box.cx + corner, box.cy + corner * 0.8, answer.key, n == lit)


def _occupied(view: View, box: Box, board: Table) -> bool:
    return any(board.square(pawn, place) == box for pawn, place in enumerate(view.board))


def _piles(board: Table, view: View) -> None:
    p, show, paints, unit = board.p, view.show, board.paints, board.unit
    size = _CARD_WIDTH * unit, _CARD_WIDTH * unit * deck.HEIGHT / deck.WIDTH
    stock = Box.around(*board.at(plan.MIDDLE - _PILES_APART / 2, plan.MIDDLE - 0.15), *size)
    pile = stock.moved(_PILES_APART * unit, 0)
    kind = show.beat.kind if show.beat else ""
    t = 1.0 if view.still else show.progress
    for box in (stock, pile):
        p.rect(box.inset(2), "", unit * 0.22, paints.tile_edge, 1)
    for depth in range(min((show.face.left + 11) // 12, 3), 0, -1):
        p.art(deck.card(paints, None), stock.moved(0, (depth - 1) * unit * 0.06))
    caption = "Reshuffling" if kind == "reshuffle" else f"{show.face.left} left"
    x, y = board.at(plan.MIDDLE, plan.MIDDLE + 2.1)
    p.text(x, y, caption, max(unit * 0.38, 11), paints.marker, "bold", "centre")
    if kind == "reshuffle":
        for n in range(5):
            flown = ease(t * 2 - n * 0.25)
            box = pile.moved((stock.x - pile.x) * flown, -unit * 0.7 * sin(pi * flown))
            p.art(deck.card(paints, None), box)
        return
    if show.under is not None:
        p.art(deck.card(paints, show.under), pile)
    if kind == "draw" and t < 1:
        t = ease(t)
        turned = max(round(abs(1 - 2 * t) * _FLIP_STEPS), 1) / _FLIP_STEPS
        box = stock.moved((pile.x - stock.x) * t, -unit * 0.5 * sin(pi * t))
        p.art(deck.card(paints, view.card if t > 0.5 else None, turned), box)
    elif view.card is not None:
        p.art(deck.card(paints, view.card), pile)


def _confetti(board: Table, view: View) -> None:
    """The winners' emblems drift down the board."""
    box, t = board.box, view.show.progress
    for turn, colour in enumerate(view.winners):
        spots = []
        for n in range(turn, _CONFETTI, len(view.winners)):
            across, delay = n * 0.618 % 1, n * 0.377 % 1
            fall = t * 2 - delay
            if 0 < fall < 1:
                x = box.x + box.w * (0.06 + 0.88 * across + 0.02 * sin(9 * fall + n))
                spots.append((x, box.y + box.h * (0.03 + 0.94 * fall)))
        size = board.unit * 0.7
        board.p.sprites(pawns.badge(board.paints, colour), size, size, spots)
