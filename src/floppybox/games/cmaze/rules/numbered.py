"""Makes the maze that a number stands for. A number's maze must never change.

A maze is drawn from the motifs in `data/motifs.txt`: small pictures of wall and `$`, each under its
name. Motifs and fences are set on the left half of the board, and the right half reflects them.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from floppybox.engine.chance import Chance
from floppybox.games.cmaze.rules import bundled, routes
from floppybox.games.cmaze.rules.maze import TARGET, Maze, Place, cell_at
from floppybox.games.cmaze.rules.runs import COLOURS

NUMBERS = range(1, 100_000_000)  # room for a date's digits, which number the daily maze
TICKS = 720
TARGET_COUNTS = range(14, 27)

Pieces = dict[Place, str]

_MIDDLE_ROW, _MIDDLE_COL = 10, 40
_MOTIF_HEIGHT, _MOTIF_WIDTH = 5, 9
_MOTIF_COLS = (10, 25, _MIDDLE_COL)
_UPPER_ROW, _LOWER_ROW = 6, 14
# The rows in which one column's motif can stand. Two copies are the likeliest.
_STACKS = (
    (_UPPER_ROW, _LOWER_ROW),
    (_UPPER_ROW, _LOWER_ROW),
    (_UPPER_ROW, _LOWER_ROW),
    (_MIDDLE_ROW,),
    (_MIDDLE_ROW,),
    (_UPPER_ROW,),
    (_LOWER_ROW,),
)
_FENCE_COLS = (17, 33)
# The rows that each kind of fence fills.
_FENCES = (
    (),
    (),
    (7, 8, 9, 10, 11, 12, 13),
    (3, 4, 5, 6, 7, 13, 14, 15, 16, 17),
    (3, 4, 5, 9, 10, 11, 15, 16, 17),
    (4, 7, 10, 13, 16),
)
# A wall's character chooses its colour on the screen. These are all unlike the targets' colours.
_MOTIF_WALLS = "#/"
_FENCE_WALL = "|"
_BOTTOM_ROW = 18  # no motif or fence comes near its middle


class Numbered(NamedTuple):
    """A numbered maze, and the colours of its targets."""

    maze: Maze
    colours: Mapping[int, str]  # by each target's cell


@lru_cache(maxsize=16)
def deal(number: int) -> Numbered:
    """Make the maze of this number."""
    chance = Chance(f"cmaze number {number}")
    maze = _draw(chance)
    while not _is_fair(maze):
        maze = _draw(chance)
    colours = [COLOURS[index % len(COLOURS)] for index in range(len(maze.targets))]
    chance.shuffle(colours)
    return Numbered(maze, dict(zip(maze.targets, colours, strict=True)))


def _is_fair(maze: Maze) -> bool:
    """Return whether a maze has a good number of targets, all apart and in reach, and no trap."""
    if len(maze.targets) not in TARGET_COUNTS:
        return False
    if any(cell + step in maze.targets for cell in maze.targets for step in routes.STEPS.values()):
        return False
    return not routes.traps(maze) and not routes.out_of_reach(maze)


@cache
def _motifs() -> list[Pieces]:
    """Read the motifs. A piece's place is counted from its motif's middle."""
    motifs = []
    for paragraph in bundled.data_text("motifs.txt").split("\n\n"):
        pieces = {}
        for row, line in enumerate(paragraph.splitlines()[1:], -(_MOTIF_HEIGHT // 2)):
            for col, char in enumerate(line, -(_MOTIF_WIDTH // 2)):
                if char != ".":
                    pieces[row, col] = char
        motifs.append(pieces)
    return motifs


def _draw(chance: Chance) -> Maze:
    """Draw one symmetrical maze, which may not be fair."""
    half_turn = chance.pick((False, True))
    motifs = list(_motifs())
    chance.shuffle(motifs)
    pieces: Pieces = {}
    for col, motif in zip(_MOTIF_COLS, motifs, strict=False):
        pieces |= _column(motif, col, chance)
    for col in _FENCE_COLS:
        pieces |= {(row, col): _FENCE_WALL for row in chance.pick(_FENCES)}
    pieces = _reflected(pieces, half_turn)
    row, col = _start(pieces)
    maze = Maze().painted({cell_at(*place): char for place, char in pieces.items()})
    return replace(maze, row=row, col=col, moves=TICKS + 1)


def _start(pieces: Pieces) -> Place:
    """Return where the ball starts: in the middle if there is room, and else at the bottom."""
    crowded = any(
        abs(row - _MIDDLE_ROW) <= 1 and abs(col - _MIDDLE_COL) <= 3 for row, col in pieces
    )
    return _BOTTOM_ROW if crowded else _MIDDLE_ROW, _MIDDLE_COL


def _column(motif: Pieces, middle_col: int, chance: Chance) -> Pieces:
    """Set a motif in a column, once or twice. In the lower row it stands on its head."""
    wall = chance.pick(_MOTIF_WALLS)
    across = chance.pick((1, -1))
    upright = chance.pick((1, -1))
    pieces = {}
    for middle_row in chance.pick(_STACKS):
        down = -upright if middle_row == _LOWER_ROW else upright
        for (row, col), char in motif.items():
            place = middle_row + row * down, middle_col + col * across
            pieces[place] = TARGET if char == TARGET else wall
    return pieces


def _reflected(pieces: Pieces, half_turn: bool) -> Pieces:
    """Keep the left half of some pieces, and make the right half its mirror image or half turn."""
    whole = {}
    for (row, col), char in pieces.items():
        image_row = 2 * _MIDDLE_ROW - row if half_turn else row
        image_col = 2 * _MIDDLE_COL - col
        if (col, row) <= (image_col, image_row):
            whole[row, col] = char
            whole[image_row, image_col] = char
    return whole
