"""Draws a maze as a picture: its floor, walls and targets, at any size."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import groupby, product
from math import hypot
from typing import NamedTuple

from floppybox.games.cmaze.art import drawings
from floppybox.games.cmaze.rules.maze import (
    COLS,
    EMPTY,
    ROWS,
    TARGET,
    WALL,
    Maze,
    cell_at,
    inside_ring,
    place_of,
)
from floppybox.games.cmaze.screens.animation import Spot
from floppybox.ui.geometry import Box, Point
from floppybox.ui.glyphs import glyph
from floppybox.ui.picture import Picture
from floppybox.ui.theme import Colour, Theme, mix

TALLEST_CELL = 1.85  # a terminal's cell is about twice as high as it is wide
_LEGIBLE = 5.8  # the least width of a cell that can show a character

_RING = 0.36  # half the outer ring's thickness, in columns
_RING_CELLS = [place for place in product(ROWS, COLS) if not inside_ring(*place)]
_SMALLEST_COIN = 18
_SMALLEST_TOKEN = 16  # with its glow; any smaller, and the shapes look alike
_NO_WALL = (EMPTY, TARGET)
_REACH = 0.22  # how far, in rows, a wall leans towards another kind above or below it

BALL, GHOST, DARK = "@", "&", "o"  # as characters
RULED_ROWS, RULED_COLS = ROWS[4::5], COLS[9::10]


class Board(NamedTuple):
    """Where the whole board lies in a picture."""

    box: Box

    @staticmethod
    def within(room: Box) -> "Board":
        """Fit the board in a room, as wide as may be, with cells no flatter than a square."""
        width = min(room.w, room.h / len(ROWS) * len(COLS))
        height = min(room.h, width / len(COLS) * TALLEST_CELL * len(ROWS))
        return Board(Box.around(room.cx, room.cy, width, height))

    @staticmethod
    def zoomed(room: Box, col: float) -> "Board":
        """Make the board as high as a room, and slide a column to the room's middle."""
        width = max(room.w, room.h / len(ROWS) / 1.4 * len(COLS))
        left = room.cx - (col - 0.5) / len(COLS) * width
        return Board(Box(min(max(left, room.right - width), room.x), room.y, width, room.h))

    @property
    def across(self) -> float:
        return self.box.w / len(COLS)

    @property
    def down(self) -> float:
        return self.box.h / len(ROWS)

    @property
    def marker(self) -> float:
        """The width of a coin."""
        return (self.across + self.down) * 0.56

    def at(self, row: float, col: float) -> Point:
        return self.box.x + (col - 0.5) * self.across, self.box.y + (row - 0.5) * self.down

    def place(self, at: Point) -> Spot:
        return (at[1] - self.box.y) / self.down + 0.5, (at[0] - self.box.x) / self.across + 0.5

    def cell(self, row: int, col: int) -> Box:
        return Box.around(*self.at(row, col), self.across, self.down)

    def span(self, first: Spot, last: Spot, margin: float) -> Box:
        """Return the box through two cells' centres, grown by a margin."""
        (left, top), (right, bottom) = self.at(*first), self.at(*last)
        return Box(left, top, right - left, bottom - top).inset(-margin)


class Shapes(NamedTuple):
    """One character's walls, as blocks and slanting links that overlap into smooth shapes."""

    char: str
    blocks: list[tuple[Spot, Spot]]
    slants: list[tuple[Spot, Spot]]


def _runs(cols: set[int]) -> Iterator[tuple[int, int]]:
    """Yield the first and the last column of each unbroken stretch among some columns."""
    for _, group in groupby(enumerate(sorted(cols)), lambda pair: pair[1] - pair[0]):
        run = [col for _, col in group]
        yield run[0], run[-1]


def _blocks(rows: dict[int, set[int]]) -> Iterator[tuple[Spot, Spot]]:
    """Yield every rectangle of wall that cannot be made larger."""
    for top, cols in rows.items():
        bottom = top
        while cols:
            below = rows.get(bottom + 1, set())
            for left, right in _runs(cols):
                run = set(range(left, right + 1))
                if not run <= below and not run <= rows.get(top - 1, set()):
                    yield (top, left), (bottom, right)
            cols, bottom = cols & below, bottom + 1


def _slants(rows: dict[int, set[int]]) -> Iterator[tuple[Spot, Spot]]:
    """Yield each pair of wall cells that touch only at a corner."""
    for row, cols in rows.items():
        below = rows.get(row + 1, set())
        for col in cols - below:
            for other in {col - 1, col + 1} & below - cols:
                yield (row, col), (row + 1, other)


def _joints(maze: Maze, char: str, rows: dict[int, set[int]]) -> Iterator[tuple[Spot, Spot]]:
    """Yield the pieces that join a wall to one of another kind above or below it.

    A cell is higher than a wall is thick, and a gap would look like a way through.
    """
    for row, cols in rows.items():
        for side in (-1, 1):
            others = {
                c for c in cols if maze.chars[cell_at(row + side, c)] not in (char, *_NO_WALL)
            }
            top, bottom = sorted((row, row + side * _REACH))
            yield from (((top, left), (bottom, right)) for left, right in _runs(others))


@lru_cache(maxsize=40)
def shapes(maze: Maze) -> list[Shapes]:
    """Group a maze's walls by their character, as shapes to draw."""
    by_char: dict[str, dict[int, set[int]]] = {}
    for row, col, char in maze.pieces():
        if char != TARGET:
            by_char.setdefault(char, {}).setdefault(row, set()).add(col)
    return [
        Shapes(char, [*_blocks(rows), *_joints(maze, char, rows)], list(_slants(rows)))
        for char, rows in by_char.items()
    ]


def _table(board: Board) -> Box:
    return board.span((ROWS[0], COLS[0]), (ROWS[-1], COLS[-1]), board.across * _RING)


def _coat(p: Picture, board: Board, kind: Shapes, colour: Colour, margin: float) -> None:
    """Paint one kind of wall in one colour, out to a margin from its cells' centres."""
    for first, last in kind.blocks:
        solid = last[0] - first[0] >= 1 and last[1] > first[1]
        radius = margin + board.across / 2 if solid else margin
        p.rect(board.span(first, last, margin), colour, radius)
    for first, last in kind.slants:
        p.line([board.at(*first), board.at(*last)], colour, 2 * margin)


def lettered(p: Picture, board: Board) -> bool:
    """Return whether the board is shown as the characters of a text screen."""
    return p.theme.name == "original" and board.across >= _LEGIBLE


def letters(p: Picture, board: Board, char: str, colour: Colour, places: Iterable[Spot]) -> None:
    """Draw a character in each of these cells. A text screen has no place between two."""
    centres = [board.at(round(row), round(col)) for row, col in places]
    p.sprites(glyph(char, colour), board.across, board.down, centres)


def reversed_letter(p: Picture, board: Board, char: str, colour: Colour, place: Spot) -> None:
    """Draw one character in reverse video, as an old terminal would."""
    p.rect(board.cell(round(place[0]), round(place[1])), colour)
    letters(p, board, char, p.theme.back, [place])


def _odd_letters(p: Picture, board: Board, maze: Maze) -> None:
    """Print each wall character that has no colour of its own on its wall."""
    for row, col, char in maze.pieces():
        if char != TARGET and char not in drawings.MATERIALS:
            p.text(*board.at(row, col), char, board.across * 0.95, "", "mono", "centre")


def walls(p: Picture, board: Board, maze: Maze) -> None:
    """Draw a maze's walls, as characters if the theme imitates the original."""
    look, half = drawings.colours(p.theme), board.across * 0.52
    if lettered(p, board):
        for char, *_ in shapes(maze):
            places = ((row, col) for row, col, each in maze.pieces() if each == char)
            letters(p, board, char.strip() or WALL, p.theme.text, places)
        return
    coats = [(half, 1.0)]  # each one's margin, and the strength of its colour
    if board.across >= _LEGIBLE:
        coats.append((half - max(1.3, half * 0.24), 0.0 if p.theme.palette else 0.3))
        if look.rich:
            glow = [(half * 1.75, 0.05), (half * 1.35, 0.13)]
            coats = glow + coats
    with p.clipped(_table(board).inset(2 * board.across * _RING)):  # no glow on the ring
        for (margin, strength), kind in product(coats, shapes(maze)):
            colour = mix(look.floor, drawings.wall_colour(p.theme, kind.char), strength)
            _coat(p, board, kind, colour, margin)
    if board.across >= _LEGIBLE:
        _odd_letters(p, board, maze)


def scenery(p: Picture, board: Board, maze: Maze) -> None:
    """Draw all that never changes in a game."""
    bare(p, board)
    walls(p, board, maze)


def bare(p: Picture, board: Board) -> None:
    """Draw the floor and the outer ring."""
    look, edge = drawings.colours(p.theme), board.across * _RING
    table = _table(board)
    if lettered(p, board):
        letters(p, board, WALL, look.ring, _RING_CELLS)
    elif look.rich and board.across >= _LEGIBLE:
        p.rect(table, mix(look.floor, look.ring, 0.3), 4 * edge, look.ring, 1.5)
        p.rect(table.inset(2 * edge), look.floor, 2 * edge, look.ring, 1.5)
        _ruling(p, board, mix(look.floor, look.ring, 0.1))
    else:
        p.rect(table, look.floor, 3 * edge, look.ring, max(edge / 2, 1.2))


def kept_scenery(p: Picture, board: Board, maze: Maze) -> None:
    """Draw the scenery of a board that stands still, as a layer that hosts keep."""
    p.layer(("cmaze", maze), board.box, lambda part: scenery(part, board, maze))


def _ruling(p: Picture, board: Board, colour: Colour) -> None:
    """Draw faint lines along the rows, for lining the ball up on a target far away."""
    for row in ROWS[1:-1]:
        p.rect(board.span((row, COLS[1]), (row, COLS[-2]), 0.5), colour)


def targets(
    p: Picture, board: Board, maze: Maze, dark: int = 0, colours: Mapping[int, str] = {}
) -> None:
    """Draw the targets, of which a set may be dark. On a numbered maze they have `colours`."""
    # Where targets crowd together they shrink, so that each can still be told from the next.
    size = round(2 * (board.across * 1.1 if _crowded(maze) else board.marker))
    alike: dict[tuple[bool, str | None], list[Spot]] = {}
    for cell, target in maze.targets.items():
        lit = not target & dark
        alike.setdefault((lit, colours.get(cell)), []).append(place_of(cell))
    for (lit, colour), places in alike.items():
        if lettered(p, board):
            letters(p, board, *target_letter(p.theme, lit, colour), places)
        else:
            drawing = _target_drawing(p.theme, lit, colour, size < _SMALLEST_COIN)
            side = max(size, _SMALLEST_TOKEN) if colour else size
            p.sprites(drawing, side, side, [board.at(*place) for place in places])


def target_letter(theme: Theme, lit: bool, colour: str | None) -> tuple[str, Colour]:
    """Return the character and the colour of a target on a text screen."""
    if not lit:
        return DARK, drawings.colours(theme).ring
    return drawings.TOKENS[colour].letter if colour else TARGET, theme.accent


def _target_drawing(theme: Theme, lit: bool, colour: str | None, small: bool) -> str:
    look = drawings.colours(theme)
    if colour:
        return drawings.token(theme, colour, lit, plain=small)
    if lit and small:
        return drawings.dot(look.coin)
    return drawings.coin(look, lit)


@lru_cache(maxsize=40)
def _crowded(maze: Maze) -> bool:
    return any(cell + 1 in maze.targets for cell in maze.targets)


def ball(p: Picture, board: Board, at: Point, opacity: float = 1) -> None:
    """Draw the ball at a point of the picture."""
    if lettered(p, board):
        reversed_letter(p, board, BALL, p.theme.accent, board.place(at))
        return
    size = max(round(board.marker * 1.64), 9)
    p.art(drawings.ball(drawings.colours(p.theme)), Box.around(*at, size), opacity)


def ghost(p: Picture, board: Board, at: Point) -> None:
    """Draw the ghost, which is the ball of an earlier run."""
    if lettered(p, board):
        letters(p, board, GHOST, p.theme.text, [board.place(at)])
        return
    size = max(round(board.marker * 0.95), 7)
    p.art(drawings.ghost(drawings.colours(p.theme)), Box.around(*at, size), 0.65)


def flash(p: Picture, board: Board, colour: Colour) -> None:
    """Light up the outer ring."""
    edge = board.across * _RING
    p.rect(_table(board), "", 4 * edge, colour, 2 * edge)


def pointer(p: Picture, board: Board, at: Point, heading: Spot, colour: Colour) -> None:
    """Draw an arrow beside the ball, along a direction as it looks on this board."""
    dx, dy = heading[1] * board.across, heading[0] * board.down
    length = hypot(dx, dy)
    if length == 0:
        return
    dx *= board.marker / length
    dy *= board.marker / length

    def point(along: float, aside: float) -> Point:
        return at[0] + dx * along - dy * aside, at[1] + dy * along + dx * aside

    width = board.marker * 0.13
    p.line([point(0.75, 0), point(1.8, 0)], colour, width)
    p.line([point(1.45, -0.33), point(1.8, 0), point(1.45, 0.33)], colour, width)


def whole(p: Picture, board: Board, maze: Maze, colours: Mapping[int, str] = {}) -> None:
    """Draw a maze as it is before the first tick."""
    scenery(p, board, maze)
    targets(p, board, maze, colours=colours)
    ball(p, board, board.at(maze.row, maze.col))


def rulers(p: Picture, board: Board) -> None:
    """Draw row and column numbers on the ring, for whoever must type them."""
    size = max(board.across * 0.78, 8)
    places = [(ROWS[-1], col, col) for col in RULED_COLS] + [(row, 1, row) for row in RULED_ROWS]
    for row, col, number in places:
        x, y = board.at(row, col)
        x = max(x, board.box.x + size * 0.7)
        p.rect(Box.around(x, y, size * 1.6, size * 1.2), p.theme.panel, size * 0.4)
        p.text(x, y, str(number), size, p.theme.dim, "bold", "centre")


def window(p: Picture, far: Board, near: Board, room: Box) -> None:
    """Frame, on a small board, the part that a zoomed one shows in its room."""
    scale = far.box.w / near.box.w
    left = far.box.x + (room.x - near.box.x) * scale
    p.rect(Box(left, far.box.y, room.w * scale, far.box.h), "", 4, p.theme.text, 1.2)
