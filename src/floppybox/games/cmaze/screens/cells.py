"""Draws CMAZE in a terminal, where each cell shows its own character as in the original."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import groupby
from math import ceil

from floppybox.games.cmaze.art import drawings
from floppybox.games.cmaze.rules import compass
from floppybox.games.cmaze.rules.compass import AT_REST, STEERING
from floppybox.games.cmaze.rules.maze import (
    COLS,
    EMPTY,
    MAZE_COLS,
    MAZE_ROWS,
    ROWS,
    TARGET,
    WALL,
    Maze,
    cell_at,
    place_of,
)
from floppybox.games.cmaze.rules.rules import State
from floppybox.games.cmaze.screens import commands
from floppybox.games.cmaze.screens.picture_board import BALL, GHOST, RULED_COLS, RULED_ROWS
from floppybox.games.cmaze.screens.view import RUN, SCORE, View
from floppybox.kit import shell_keys
from floppybox.kit.commands import HELP, HINT, MENU
from floppybox.ui.commands import Command, key_label
from floppybox.ui.grid import BOLD, LEAST_ROWS, REVERSE, UNDERLINE, Grid
from floppybox.ui.input import Action
from floppybox.ui.medals import is_won
from floppybox.ui.text import columns
from floppybox.ui.theme import Colour, mix

WIDTH, HEIGHT = len(COLS), len(ROWS)
SUNK, DARK = "o", "○"
ARROWS = dict(zip(STEERING.values(), "↙↓↘←→↖↑↗", strict=True))

_PAD_HEIGHT = 4
_PULSE_TICKS = 6
_TIME_BAR = 16  # columns


def glyph(char: str) -> str:
    """Return what a terminal shows for a wall: something visible, harmless and one column wide."""
    return char if char.isprintable() and char.strip() and columns(char) == 1 else WALL


def plain_rows(
    maze: Maze, state: State | None = None, colours: Mapping[int, str] = {}
) -> list[str]:
    """Return the board as lines of text."""
    chars = [" " if char == EMPTY else glyph(char) for char in maze.chars]
    for cell, colour in colours.items():
        chars[cell] = drawings.TOKENS[colour].letter
    if state:
        for cell in maze.cells_of(state.dark):
            chars[cell] = "o"
    chars[state.drawn if state else cell_at(maze.row, maze.col)] = BALL
    return ["".join(chars[cell_at(row, COLS[0]) : cell_at(row, COLS.stop)]) for row in ROWS]


def size_at(zoom: int) -> tuple[int, int]:
    """Return the board's columns and rows at a zoom. Its ring stays one character thick."""
    return (WIDTH - 2) * zoom + 2, (HEIGHT - 2) * zoom + 2


def _corner(board: Grid, row: int, col: int) -> tuple[int, int, int]:
    """Return where a cell begins on the grid, and how many characters high and wide it is."""
    zoom = (board.width - 2) // (WIDTH - 2)
    return (col - COLS[1]) * zoom + 1, (row - ROWS[1]) * zoom + 1, zoom


def put(board: Grid, row: int, col: int, text: str, colour: Colour, style: int = 0) -> None:
    """Fill a cell, or a row of cells, with text."""
    x, y, zoom = _corner(board, row, col)
    for line in range(zoom):
        board.put(x, y + line, text * zoom, colour, style=style)


def mark(board: Grid, row: int, col: int, char: str, colour: Colour, style: int = 0) -> None:
    """Put one character in a cell, however large the cell is."""
    x, y, _ = _corner(board, row, col)
    board.put(x, y, char, colour, style=style)


@lru_cache(maxsize=20)
def _stretches(maze: Maze) -> list[tuple[int, int, str, int]]:
    """Return the walls as stretches of one character: row, column, character and length."""
    stretches = []
    for row in MAZE_ROWS:
        col = MAZE_COLS.start
        for char, cells in groupby(maze.chars[cell_at(row, col) : cell_at(row, MAZE_COLS.stop)]):
            length = len(list(cells))
            if char not in (EMPTY, TARGET):
                stretches.append((row, col, char, length))
            col += length
    return stretches


def _lit_target(grid: Grid, colour: str | None) -> tuple[str, Colour]:
    """Return the character and the colour of a lit target, which may have a colour for runs."""
    if colour is None:
        return TARGET, grid.theme.accent
    token = drawings.TOKENS[colour]
    return token.symbol if grid.unicode else token.letter, drawings.token_colour(grid.theme, colour)


def draw_maze(
    board: Grid, maze: Maze, title: str = "", dark: int = 0, colours: Mapping[int, str] = {}
) -> None:
    """Draw the ring, the walls and the targets, on a grid of the board's size."""
    theme = board.theme
    board.frame(title)
    for row, col, char, length in _stretches(maze):
        colour = drawings.wall_colour(theme, char) if board.colours > 16 else theme.blue
        put(board, row, col, glyph(char) * length, colour)
    for cell, target in maze.targets.items():
        if target & dark:
            put(board, *place_of(cell), DARK, theme.dim)
        else:
            put(board, *place_of(cell), *_lit_target(board, colours.get(cell)), BOLD)


def draw_rulers(board: Grid) -> None:
    """Number the rows and columns on the board's border. A number starts in its own column."""
    for col in RULED_COLS:
        put(board, ROWS[-1], col, str(col), board.theme.dim)
    for row in RULED_ROWS:
        put(board, row, COLS[-1] - len(str(row)) + 1, str(row), board.theme.dim)


def draw_ball(board: Grid, row: int, col: int, lit: bool = True) -> None:
    """Draw the ball, in reverse video if it is `lit`."""
    put(board, row, col, BALL, board.theme.text, BOLD | REVERSE if lit else BOLD)


def draw_arrow(board: Grid, maze: Maze, row: int, col: int, way: tuple[int, int]) -> None:
    """Draw a direction's arrow in the next cell, if that is free."""
    row, col = row + way[0], col + way[1]
    if way in ARROWS and not maze.occupied(row, col):
        mark(board, row, col, ARROWS[way], board.theme.good, BOLD)


def draw_commands(grid: Grid, x: int, y: int, shown: Iterable[Command]) -> int:
    """Draw commands side by side, each with its key. Return the x for the next."""
    for command in shown:
        x = grid.key(x, y, key_label(command.key), command.label.lower(), command.action)
    return x


def draw(grid: Grid, view: View) -> None:
    """Draw a game: the board, doubled if there is room, and under it the figures and keys."""
    notes = LEAST_ROWS - HEIGHT
    width, height = size_at(2)
    if grid.width < width or grid.height < height + notes:
        width, height = size_at(1)
    roomy = grid.height >= height + notes + _PAD_HEIGHT
    if roomy:
        notes += _PAD_HEIGHT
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
    title = f"{view.title} · {view.mode}"
    if view.hidden:
        board.frame(title)
    else:
        draw_maze(board, view.maze, title, view.state.dark, view.colours)
        _wake(board, view)
        _marks(board, view)
    _ball(board, view)
    x, y, zoom = _corner(board, ROWS[0], COLS[0])
    size = WIDTH * zoom, HEIGHT * zoom
    board.hot(x, y, *size, Action("aim"), "board", cells=(WIDTH, HEIGHT), drag=True)


def _wake(board: Grid, view: View) -> None:
    if not view.wake:
        return
    theme = board.theme
    has_shades = board.colours > 16 and not theme.palette
    for cell, freshness in view.animation.marks(view.state, view.lasting):
        shade = mix(theme.back, theme.dim, 0.4 + 0.5 * round(freshness * 4) / 4)
        mark(board, *place_of(cell), glyph(view.wake), shade if has_shades else theme.dim)


def _marks(board: Grid, view: View) -> None:
    """Draw the ghost, the latest hits and the cell that the ball is heading for."""
    spot = view.ghost.spot(view.state.moves_used) if view.ghost else None
    if spot:
        mark(board, round(spot[0]), round(spot[1]), GHOST, board.theme.blue)
    if not view.still:
        for hit in view.animation.hits:
            for cell in view.maze.targets if hit.swept else [hit.cell]:
                char, colour = _lit_target(board, view.colours.get(cell))
                put(board, *place_of(cell), char, colour, BOLD | REVERSE)
    if view.goal:
        cell = cell_at(*view.goal)
        char, colour = "+", board.theme.good
        if cell in view.maze.targets:
            char, colour = _lit_target(board, view.colours.get(cell))
        mark(board, *view.goal, char, colour, BOLD | UNDERLINE)


def _ball(board: Grid, view: View) -> None:
    state = view.state
    heading = state.drow, state.dcol
    if view.waiting:
        draw_arrow(board, view.maze, state.row, state.col, STEERING.get(view.hint or "", heading))
    pulses = heading == AT_REST and not view.still
    dimmed = pulses and state.moves_used // _PULSE_TICKS % 2 == 1
    draw_ball(board, *place_of(state.drawn), lit=not dimmed)
    if state.cell != state.drawn and (view.animation.buried or view.waiting or not view.still):
        char, colour = SUNK, board.theme.accent
        if state.cell in view.maze.targets:
            char, colour = _lit_target(board, view.colours.get(state.cell))
        put(board, state.row, state.col, char, colour, REVERSE)


def _score(grid: Grid, view: View) -> None:
    """Draw the figures, the next medal and the time, on one line."""
    theme = grid.theme
    run = view.state.run
    x = 1
    for stat in view.scores:
        x = grid.put(x, 0, f"{stat.label} ", theme.dim)
        if stat.id == RUN and run.colour:
            char, colour = _lit_target(grid, run.colour)
            x = grid.put(x, 0, f"{char} {stat.value}", colour, style=BOLD)
        else:
            x = grid.put(x, 0, stat.value, theme.accent if stat.id == SCORE else "", style=BOLD)
        x += 3
    for medal, score in view.medals.needed.items():
        if not is_won(medal, view.medals.shown):
            grid.put(x, 0, f"{medal.word.title()} at {score}", theme.dim)
            break
    filled = ceil(_TIME_BAR * view.left / view.maze.ticks)
    x = grid.put(WIDTH - _TIME_BAR - len(view.clock) - 2, 0, "█" * filled, theme.good)
    x = grid.put(x, 0, "░" * (_TIME_BAR - filled), theme.line)
    grid.put(x + 1, 0, view.clock)


def _status(grid: Grid, view: View) -> None:
    if view.shows_statistics:
        grid.put(1, 1, "   ".join(f"{stat.label} {stat.value:<2}" for stat in view.statistics))
    if view.notice:
        headline, advice = view.notice
        if view.waiting:
            advice = f"{advice} Steer, or press Space.".strip()
        x = grid.put(1, 2, f" {headline} ", grid.theme.accent, style=BOLD | REVERSE)
        grid.put(x + 1, 2, advice)


def _keys(grid: Grid, view: View) -> None:
    pad = "1-9" if view.keys["1"] == "1" else "".join(view.keys[digit] for digit in "78946123")
    x = grid.key(1, 3, f"{pad}, arrows", "steer")
    draw_commands(grid, x, 3, [commands.STATISTICS, *view.offered, commands.END])
    x = draw_commands(grid, 1, 4, [view.pause])
    x = grid.key(x, 4, "Click", "head there")
    x = shell_keys.in_row(grid, x, 4, HINT, HELP)
    if commands.TO_EDITOR not in view.offered:  # it takes the menu's key
        shell_keys.in_row(grid, x, 4, MENU)


def _pad(grid: Grid, view: View) -> None:
    for digit, (drow, dcol) in STEERING.items():
        x, y = 6 * (dcol + 1), drow + 1
        grid.key(x, y, view.keys[digit], ARROWS[drow, dcol])
        grid.hot(x, y, 5, 1, Action("steer", digit), compass.name(drow, dcol))
