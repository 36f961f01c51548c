"""Draws the board in a terminal. It is as clear with no colour, and with nothing but ASCII."""

from collections.abc import Sequence

from floppybox.games.sorry.art import plan
from floppybox.games.sorry.art.paints import text_colour
from floppybox.games.sorry.rules.board import (
    COLOUR_OF,
    COLOURS,
    HOME,
    PAWN_NAMES,
    PAWNS,
    PAWNS_EACH,
    SAFE,
    SIDE,
    SLIDES,
    START,
    TRACK,
    Board,
)
from floppybox.games.sorry.rules.events import Event
from floppybox.games.sorry.screens import sentences
from floppybox.games.sorry.screens.view import View
from floppybox.ui.grid import BOLD, REVERSE, UNDERLINE, Grid
from floppybox.ui.input import Action
from floppybox.ui.theme import Colour, mix, readable_on

Square = tuple[int, int]

_YARDS = {START: (10, 13), HOME: (12, 8)}  # the top left of red's two by two squares
_ONWARD = "◄▲►▼"  # the way round, on each colour's side
_INWARD = "↑→↓←"
_CARD_SIZE = (13, 7)
_DIGITS = {
    "0": ("┏━┓", "┃ ┃", "┗━┛"),
    "1": ("╺┓ ", " ┃ ", "╺┻╸"),
    "2": ("╺━┓", "┏━┛", "┗━╸"),
    "3": ("╺━┓", "╺━┫", "╺━┛"),
    "4": ("╻ ╻", "┗━┫", "  ╹"),
    "5": ("┏━╸", "┗━┓", "╺━┛"),
    "7": ("╺━┓", "  ┃", "  ╹"),
    "8": ("┏━┓", "┣━┫", "┗━┛"),
}


def _yard(colour: int, place: int) -> Square:
    x, y = _YARDS[place]
    x1, y1 = plan.turned(colour, x, y)
    x2, y2 = plan.turned(colour, x + 1, y + 1)
    return int(min(x1, x2)), int(min(y1, y2))


def square_of(pawn: int, place: int) -> Square:
    """Return the column and row of the square on which a pawn in this place is drawn."""
    if place >= HOME:
        (x, y), (down, across) = _yard(COLOUR_OF[pawn], place), divmod(pawn % PAWNS_EACH, 2)
        return x + across, y + down
    column, row = plan.middle_of(COLOUR_OF[pawn], place)
    return int(column), int(row)


class Squares:
    """Draws the board and its pawns on a grid, which it divides into sixteen squares each way."""

    def __init__(self, grid: Grid, colours: Sequence[int]) -> None:
        self.grid, self.colours, self.theme = grid, colours, grid.theme
        self.w, self.h = grid.width // plan.ACROSS, grid.height // plan.ACROSS
        self.shaded = grid.colours > 16 and self.theme.name == "default"

    def part(self, square: Square, across: int = 1, down: int = 1) -> Grid:
        x, y = square
        return self.grid.part(x * self.w, y * self.h, self.w * across, self.h * down)

    def put(self, square: Square, text: str, fg: Colour, bg: Colour = "", style: int = 0) -> None:
        part = self.part(square)
        for y in range(self.h):
            part.put(0, y, (text if y == 0 else "").center(self.w), fg, bg, style)

    def _wash(self, colour: int, share: float) -> Colour:
        return mix(self.theme.back, text_colour(self.theme, colour), share) if self.shaded else ""

    def ground(self, you: int | None = None) -> None:
        theme = self.theme
        for place in range(TRACK):
            tile = mix(theme.raised, theme.line, 0.6 * (place % 2)) if self.shaded else ""
            self.put(square_of(0, place), "·", theme.dim, tile)
        for first, squares in SLIDES.items():
            self._slide(first // SIDE, squares)
        for colour in self.colours:
            ink, pawn = text_colour(theme, colour), PAWNS[colour][0]
            for place in range(SAFE, HOME):
                wash = self._wash(colour, 0.22 + 0.08 * (place % 2))
                self.put(square_of(pawn, place), _INWARD[colour], ink, wash)
            for place, name in ((START, "Start"), (HOME, "Home")):
                for each in PAWNS[colour]:
                    self.put(square_of(each, place), "○", ink, self._wash(colour, 0.22))
                x, y = _yard(colour, place)
                below = colour in (1, 2)
                label = self.part((x, y + 2 if below else y - 1), 2)
                style = REVERSE if colour == you else 0
                label.centre(0 if below else self.h - 1, name, ink, style=style)

    def _slide(self, colour: int, squares: range) -> None:
        """Draw a slide, from its owner's initial to an arrowhead."""
        ink, level = text_colour(self.theme, colour), colour % 2 == 0
        rail, upright = ("═", "║") if self.grid.unicode else ("=", "||")
        for place in squares:
            part = self.part(square_of(0, place))
            for y in range(1 if level else self.h):
                part.put(0, y, rail * self.w if level else upright.center(self.w), ink)
        for place, sign in ((squares[0], COLOURS[colour][0]), (squares[-1], _ONWARD[colour])):
            text = sign.center(self.w)
            if level:
                left, right = text.split(sign)
                joined_right = (place == squares[-1]) == (colour == 0)
                text = left + sign + rail * len(right) if joined_right else rail * len(left) + sign
            part = self.part(square_of(0, place))
            part.put(0, 0, text.ljust(self.w), ink, style=BOLD)
            if not level and (place == squares[-1]) == (colour == 3):
                part.put(0, 1, " " * self.w)

    def pawn(self, pawn: int, square: Square, sign: str = "") -> None:
        ink = text_colour(self.theme, COLOUR_OF[pawn])
        text = PAWN_NAMES[pawn].upper() + (sign or (" " if self.w == 3 else ""))
        self.put(square, text, ink, readable_on(ink), REVERSE | BOLD)
        if self.h > 1:
            self.part(square).centre(1, "═╩═", ink, readable_on(ink), REVERSE)  # its foot

    def pawns(self, board: Board, signs: dict[int, str], flying: dict[int, Square]) -> None:
        present = [pawn for colour in self.colours for pawn in PAWNS[colour]]
        for pawn in sorted(present, key=flying.__contains__):
            self.pawn(pawn, flying.get(pawn) or square_of(pawn, board[pawn]), signs.get(pawn, ""))

    def trail(self, events: Sequence[Event], dot: str = "•", ink: Colour = "") -> None:
        for event in events:
            if event.pawn is not None and event.kind != "bump":
                for place in event.path[1:]:
                    self.put(
                        square_of(event.pawn, place), dot, ink or self.theme.accent, style=BOLD
                    )


def _in_flight(event: Event, t: float) -> dict[int, Square]:
    """Return the square of each pawn that an event is moving, when it is this far through."""
    if event.pawn is None:
        return {}
    way = [square_of(event.pawn, place) for place in event.path]
    if event.kind in ("hop", "slide", "home"):
        return {event.pawn: way[round(t * (len(way) - 1))]}
    (x1, y1), (x2, y2) = way
    flying = {event.pawn: (round(x1 + (x2 - x1) * t), round(y1 + (y2 - y1) * t))}
    if event.kind == "swap" and event.other is not None:
        flying[event.other] = round(x2 + (x1 - x2) * t), round(y2 + (y1 - y2) * t)
    return flying


def draw(grid: Grid, view: View) -> None:
    """Draw the board, with its pawns, the card and the marks for each choice."""
    squares, beat = Squares(grid, view.rules.colours), view.animation.beat
    squares.ground(view.you)
    _card(grid.centred(*_CARD_SIZE), view)
    squares.trail(view.trail(None))
    signs = _offer(squares, view)
    flying = _in_flight(beat.event, view.animation.progress) if beat and beat.event else {}
    squares.pawns(view.board, signs, flying)


def _offer(squares: Squares, view: View) -> dict[int, str]:
    """Mark the landings. Return the sign for each pawn that may be chosen or would be hit."""
    signs = {}
    standing = {square_of(pawn, place): pawn for pawn, place in enumerate(view.board)}
    for n, mark, action in view.landings():
        square = square_of(mark.pawn, mark.place)
        style = BOLD | UNDERLINE if n == view.focus else BOLD
        squares.put(square, f"[{view.answers[n].key}]", squares.theme.accent, style=style)
        if square in standing:
            signs[standing[square]] = "×"
        if action:
            squares.part(square).hot(
                0, 0, squares.w, squares.h, action, f"Landing {view.answers[n].key}"
            )
    for n, answer in enumerate(view.answers):
        if answer.pawn is not None:
            signs[answer.pawn] = answer.key.lower() if answer.key.isalpha() else "?"
            part = squares.part(square_of(answer.pawn, view.board[answer.pawn]))
            if view.board[answer.pawn] == START:
                part = squares.part(_yard(COLOUR_OF[answer.pawn], START), 2, 2)
            part.hot(0, 0, part.width, part.height, Action("answer", n), f"Board: {answer.name}")
    return signs


def _card(grid: Grid, view: View) -> None:
    """Draw the card in the middle of the board, or its back while it is being drawn."""
    theme, beat = grid.theme, view.animation.beat
    kind = beat.kind if beat else ""
    face = grid.part(1, 0, grid.width - 2, grid.height - 2).frame(
        fg=text_colour(theme, view.colour)
    )
    left = "Reshuffling" if kind == "reshuffle" else f"{view.animation.face.left} left"
    grid.centre(grid.height - 2, left, theme.accent if kind == "reshuffle" else theme.dim)
    if view.card is None or kind == "reshuffle":
        face.fill("", "░", theme.dim)
        return
    name = sentences.FACES[view.card]
    if not (name.isdigit() and grid.unicode):
        face.centre(1, name.upper(), style=BOLD)
        return
    for y, row in enumerate(zip(*(_DIGITS[digit] for digit in name), strict=True)):
        face.centre(y, " ".join(row), style=BOLD)
