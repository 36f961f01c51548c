"""CMAZE in a terminal: each cell shows its own character, as in the original."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from floppybox.games.cmaze.art import drawings
from floppybox.games.cmaze.rules import compass
from floppybox.games.cmaze.rules.compass import STEERING
from floppybox.games.cmaze.rules.maze import (
    COLS,
    EMPTY,
    ROWS,
    TARGET,
    WALL,
    Maze,
    cell_at,
    place_of,
)
from floppybox.games.cmaze.rules.rules import CALMER, WILDER, State
from floppybox.games.cmaze.screens.picture_board import BALL, GHOST, RULED_COLS, RULED_ROWS
from floppybox.games.cmaze.screens.view import View
from floppybox.kit import shell_keys
from floppybox.kit.commands import HELP, HINT, MENU
from floppybox.ui.grid import BOLD, LEAST_ROWS, REVERSE, UNDERLINE, Grid
from floppybox.ui.input import Action
from floppybox.ui.text import columns
from floppybox.ui.theme import Colour, mix

WIDTH, HEIGHT = len(COLS), len(ROWS)
SUNK, DARK = "o", "○"
ARROWS = dict(zip(STEERING.values(), "↙↓↘←→↖↑↗", strict=True))

_PAD_HEIGHT = 4
_PULSE_TICKS = 6


def glyph(char: str) -> str:
    """What a terminal shows for a wall. It must be visible, harmless and one column wide."""
    return char if char.isprintable() and char.strip() and columns(char) == 1 else WALL


def plain_rows(maze: Maze, state: State | None = None) -> list[str]:
    """The board as text."""
    chars = [" " if char == EMPTY else glyph(char) for char in maze.chars]
    for cell, target in maze.targets.items():
        chars[cell] = "o" if state and state.dark & target else TARGET
    chars[state.drawn if state else cell_at(maze.row, maze.col)] = BALL
    return ["".join(chars[cell_at(row, COLS[0]) : cell_at(row, COLS.stop)]) for row in ROWS]


def size_at(zoom: int) -> tuple[int, int]:
    """The board's columns and rows in a terminal. Its ring stays one character thick."""
    return (WIDTH - 2) * zoom + 2, (HEIGHT - 2) * zoom + 2


def _corner(board: Grid, row: int, col: int) -> tuple[int, int, int]:
    """Where a cell begins on the grid, and how many characters high and wide it is."""
    zoom = (board.width - 2) // (WIDTH - 2)
    return (col - COLS[1]) * zoom + 1, (row - ROWS[1]) * zoom + 1, zoom


def put(board: Grid, row: int, col: int, text: str, colour: Colour, style: int = 0) -> None:
    x, y, zoom = _corner(board, row, col)
    for line in range(zoom):
        board.put(x, y + line, text * zoom, colour, style=style)


def mark(board: Grid, row: int, col: int, char: str, colour: Colour, style: int = 0) -> None:
    """One character in a cell, however large the cell is."""
    x, y, _ = _corner(board, row, col)
    board.put(x, y, char, colour, style=style)


@lru_cache(maxsize=20)
def _runs(maze: Maze) -> list[tuple[int, int, str, int]]:
    """The walls, as stretches of one character: row, column, character and length."""
    walls = enumerate(piece for piece in maze.pieces() if piece[2] != TARGET)
    groups = groupby(walls, lambda item: (item[1][0], item[1][1] - item[0], item[1][2]))
    return [(*run[0], len(run)) for _, group in groups if (run := [piece for _, piece in group])]


def draw_maze(board: Grid, maze: Maze, title: str = "", dark: int = 0) -> None:
    """The ring, the walls and the targets, on a grid of the board's size."""
    theme = board.theme
    board.frame(title)
    for row, col, char, length in _runs(maze):
        colour = drawings.wall_colour(theme, char) if board.colours > 16 else theme.blue
        put(board, row, col, glyph(char) * length, colour)
    for cell, target in maze.targets.items():
        if target & dark:
            put(board, *place_of(cell), DARK, theme.dim)
        else:
            put(board, *place_of(cell), TARGET, theme.accent, BOLD)


def draw_rulers(board: Grid) -> None:
    """Row and column numbers on the ring. A column's number begins under that column."""
    for col in RULED_COLS:
        put(board, ROWS[-1], col, str(col), board.theme.dim)
    for row in RULED_ROWS:
        put(board, row, COLS[-1] - len(str(row)) + 1, str(row), board.theme.dim)


def draw_ball(board: Grid, row: int, col: int, lit: bool = True) -> None:
    put(board, row, col, BALL, board.theme.text, BOLD | REVERSE if lit else BOLD)


def draw_arrow(board: Grid, maze: Maze, row: int, col: int, way: tuple[int, int]) -> None:
    """The direction, in the next cell if that is free."""
    row, col = row + way[0], col + way[1]
    if way in ARROWS and not maze.occupied(row, col):
        mark(board, row, col, ARROWS[way], board.theme.good, BOLD)


def draw_keys(grid: Grid, y: int, keys: Iterable[tuple[str, str, Action | None]]) -> None:
    x = 1
    for key, label, action in keys:
        x = grid.key(x, y, key, label, action)


def draw(grid: Grid, view: View) -> None:
    notes = LEAST_ROWS - HEIGHT
    width, height = size_at(2)
    if grid.width < width or grid.height < height + notes:
        width, height = size_at(1)
    roomy = grid.height >= height + notes + _PAD_HEIGHT
    notes += _PAD_HEIGHT * roomy
    screen = grid.centred(width, height + notes)
    _board(screen.part(0, 0, width, height), view)
    below = screen.part((width - WIDTH) // 2, height, WIDTH, notes)
    _score(below, view)
    _status(below, view)
    if view.phase != "watched":
        _keys(below, view)
        if roomy:
            _pad(below.part(WIDTH // 2 - 9, below.height - 3, 18, 3), view)


def _board(board: Grid, view: View) -> None:
    state, theme = view.state, board.theme
    draw_maze(board, view.maze, f"{view.title} · {view.mode}", state.dark)
    for cell, freshness in view.animation.marks(state, view.lasting) if view.wake else ():
        shade = mix(theme.back, theme.dim, 0.4 + 0.5 * round(freshness * 4) / 4)
        plain = board.colours <= 16 or theme.palette
        mark(board, *place_of(cell), glyph(view.wake), theme.dim if plain else shade)
    if view.ghost and (spot := view.ghost.spot(state.moves_used)):
        mark(board, round(spot[0]), round(spot[1]), GHOST, theme.blue)
    for hit in () if view.still else view.animation.hits:
        for cell in view.maze.targets if hit.swept else [cell_at(*map(round, hit.spot))]:
            put(board, *place_of(cell), TARGET, theme.accent, BOLD | REVERSE)
    if view.goal:
        mark(
            board,
            *view.goal,
            TARGET if cell_at(*view.goal) in view.maze.targets else "+",
            theme.good,
            BOLD | UNDERLINE,
        )
    if view.waiting:
        way = STEERING.get(view.hint or "", (state.drow, state.dcol))
        draw_arrow(board, view.maze, state.row, state.col, way)
    resting = not (state.drow or state.dcol or view.still)
    draw_ball(board, *place_of(state.drawn), not (resting and state.moves_used // _PULSE_TICKS % 2))
    if state.cell != state.drawn and (view.animation.buried or view.waiting or not view.still):
        sunk = TARGET if state.cell in view.maze.targets else SUNK
        put(board, state.row, state.col, sunk, theme.accent, REVERSE)
    x, y, zoom = _corner(board, ROWS[0], COLS[0])
    size = WIDTH * zoom, HEIGHT * zoom
    board.hot(x, y, *size, Action("aim"), "board", cells=(WIDTH, HEIGHT), drag=True)


def _score(grid: Grid, view: View) -> None:
    theme = grid.theme
    x = grid.put(1, 0, "Score ", theme.dim)
    x = grid.put(x, 0, str(view.state.score), theme.accent, style=BOLD)
    notes = (
        [f"Lit {view.lit}/{len(view.maze.targets)}"]
        if view.sweep
        else [f"Randomness {view.randomness}"]
    )
    notes += [f"{n.title()} at {s}" for n, s in view.medals.items() if s > view.state.score][:1]
    lead = f" ({view.lead:+})" if view.lead else ""
    notes += [] if view.best is None else [f"Best {view.best}{lead}"]
    grid.put(x + 3, 0, "   ".join(notes), theme.dim)
    length = 16
    filled, start = -(-length * view.left // view.maze.ticks), WIDTH - length - len(view.clock) - 2
    x = grid.put(start, 0, "█" * filled, theme.good)
    x = grid.put(x, 0, "░" * (length - filled), theme.line)
    grid.put(x + 1, 0, view.clock)


def _status(grid: Grid, view: View) -> None:
    if view.statistics:
        grid.put(1, 1, "   ".join(f"{name} {value:<2}" for name, value in view.figures.items()))
    if notice := view.notice:
        headline, advice = notice
        if view.waiting:
            advice = f"{advice} Steer, or press Space.".strip()
        x = grid.put(1, 2, f" {headline} ", grid.theme.accent, style=BOLD | REVERSE)
        grid.put(x + 1, 2, advice)


def _keys(grid: Grid, view: View) -> None:
    pad = "1-9" if view.keys["1"] == "1" else "".join(view.keys[digit] for digit in "78946123")
    dials = [
        ("<", "less", Action("dial", CALMER)),
        (">", "more randomness", Action("dial", WILDER)),
    ]
    steer = [(f"{pad}, arrows", "steer", None), ("0", "statistics", Action("statistics"))]
    again = [("A", "try again", Action("again"))] * view.may_retry
    draw_keys(grid, 3, [*steer, *(again if view.sweep else dials), ("X", "end", Action("stop"))])
    x = grid.key(1, 4, "Space", "pause" if view.phase == "rolling" else "roll", Action("pause"))
    shell_keys.in_row(grid, grid.key(x, 4, "Click", "head there"), 4, HINT, HELP, MENU)


def _pad(grid: Grid, view: View) -> None:
    for digit, (drow, dcol) in STEERING.items():
        x, y = 6 * (dcol + 1), drow + 1
        grid.key(x, y, view.keys[digit], ARROWS[drow, dcol])
        grid.hot(x, y, 5, 1, Action("steer", digit), compass.name(drow, dcol))
