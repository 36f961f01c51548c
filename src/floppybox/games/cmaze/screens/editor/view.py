"""Draws the maze editor."""

from floppybox.engine.phrases import counted
from floppybox.games.cmaze.art import drawings
from floppybox.games.cmaze.rules.maze import (
    COLS,
    EMPTY,
    MAZE_COLS,
    MAZE_ROWS,
    ROWS,
    TARGET,
    WALL,
    cell_at,
)
from floppybox.games.cmaze.screens import cells, picture, picture_board
from floppybox.games.cmaze.screens.editor import commands
from floppybox.games.cmaze.screens.editor.base import DraftScene
from floppybox.games.cmaze.screens.maze_list import stem_of
from floppybox.games.cmaze.screens.picture_board import Board
from floppybox.kit.commands import BACK
from floppybox.ui import widgets
from floppybox.ui.commands import Command
from floppybox.ui.geometry import TAP, Box
from floppybox.ui.grid import BOLD, LEAST_COLUMNS, LEAST_ROWS, REVERSE, Grid
from floppybox.ui.icons import icon
from floppybox.ui.input import Action
from floppybox.ui.picture import Picture
from floppybox.ui.theme import faded, mix

BALL = picture_board.BALL
BRUSHES = {
    WALL: "Blue wall",
    "=": "Teal wall",
    "|": "Violet wall",
    "+": "Pink wall",
    "%": "Green wall",
    TARGET: "Target",
    BALL: "Ball",
    EMPTY: "Eraser",
}

_BRUSH_KEYS = {BALL: "B", EMPTY: "E"}
_PHONE_BRUSHES = (WALL, TARGET, BALL, EMPTY)
_BOARD_CELLS = (len(COLS), len(ROWS))


class EditorView:
    """What the editor shows besides the maze: the brush, the cursor and the pen."""

    def __init__(self, scene: DraftScene) -> None:
        self._scene, self.draft = scene, scene.draft
        self.brush = WALL
        self.pen = False  # whether the cursor draws as it moves
        self.cursor = (MAZE_ROWS[3], MAZE_COLS[len(MAZE_COLS) // 2])
        self.middle = self.cursor[1]  # the column that a phone has zoomed in on

    def point_at(self, row: int, col: int) -> None:
        self.cursor = (
            min(max(row, MAZE_ROWS[0]), MAZE_ROWS[-1]),
            min(max(col, MAZE_COLS[0]), MAZE_COLS[-1]),
        )

    def step(self, drow: int, dcol: int) -> None:
        self.point_at(self.cursor[0] + drow, self.cursor[1] + dcol)
        self.middle = self.cursor[1]

    @property
    def pen_command(self) -> Command:
        """The command that lowers or lifts the pen, worded for this moment."""
        return commands.PEN_UP if self.pen else commands.PEN_DOWN

    @property
    def title(self) -> str:
        name = stem_of(self._scene.label) or "New maze"
        return f"{name} (not saved)" if self._scene.changed else name

    @property
    def status(self) -> str:
        maze, (row, col) = self.draft.maze, self.cursor
        counts = f"{counted(len(maze.targets), 'target')} · {counted(maze.moves, 'move')}"
        return f"Row {row}, column {col} · {counts}"


def draw(p: Picture, box: Box, view: EditorView) -> None:
    """Draw the editor in the layout that suits the screen's shape."""
    {"wide": _wide, "tall": _tall, "short": _short}[p.shape](p, box, view)


def _wide(p: Picture, box: Box, view: EditorView) -> None:
    room = Box.around(box.cx, box.cy, min(box.w - 40, 1700), min(box.h - 12, 860))
    head, room = room.cut_top(TAP + 4, 6)
    brushes, head = picture.way_back(p, head).cut_left(len(BRUSHES) * 76, 16)
    _brushes(p, brushes.columns(len(BRUSHES), 6), tuple(BRUSHES), view)
    p.text(head.right, head.cy - 11, view.title, 18, font="bold", align="right", room=head.w)
    p.text(head.right, head.cy + 12, view.status, 16, p.theme.dim, align="right", room=head.w)
    foot, room = room.cut_bottom(TAP, 4)
    pen, *tools = foot.inset(4, 0).columns(len(commands.TOOLS) + 1, 8)
    widgets.command_button(p, pen, view.pen_command, kind="primary" if view.pen else "plain")
    _tools(p, tools)
    note, room = room.cut_bottom(26)
    advice = "Drag to draw; the right button erases. Or move with the arrows and press Space."
    if p.by_controller:
        advice = "Move with the D-pad, and press A to draw."
    p.text(note.cx, note.cy, advice, 15, p.theme.dim, align="centre")
    _canvas(p, Board.within(room), view)


def _tall(p: Picture, box: Box, view: EditorView) -> None:
    head, room = box.inset(8, 6).cut_top(TAP, 6)
    *brushes, undo, redo = picture.way_back(p, head).columns(6, 2)
    _brushes(p, brushes, _PHONE_BRUSHES, view)
    foot, room = room.cut_bottom(TAP, 2)
    turn, options, save, trial = foot.columns(4, 4)
    _tools(p, [turn, undo, redo, options, save, trial])
    note, room = room.cut_bottom(24)
    p.text(note.cx, note.cy, view.status, 14, p.theme.dim, align="centre", room=note.w)
    small, large = room.cut_top(min(room.h * 0.22, 120), 6)
    near, far = Board.zoomed(large, view.middle), Board.within(small)
    picture_board.whole(p, far, view.draft.maze)
    picture_board.window(p, far, near, large)
    p.hot(far.box, Action("look"), "overview", cells=_BOARD_CELLS, drag=True)
    with p.clipped(large):
        _canvas(p, near, view)


def _short(p: Picture, box: Box, view: EditorView) -> None:
    head, room = box.inset(6, 4).cut_top(TAP, 4)
    brushes, head = picture.way_back(p, head).cut_left(len(_PHONE_BRUSHES) * 54, 8)
    _brushes(p, brushes.columns(len(_PHONE_BRUSHES), 4), _PHONE_BRUSHES, view)
    _tools(p, head.columns(6, 4))
    _canvas(p, Board.within(room), view)


def _tools(p: Picture, boxes: list[Box]) -> None:
    size = 17 if p.shape == "wide" else 15
    for box, command in zip(boxes, commands.TOOLS, strict=True):
        kind: widgets.Kind = "primary" if command == commands.TRY else "plain"
        widgets.command_button(p, box, command, kind=kind, size=size)


def _brushes(p: Picture, boxes: list[Box], brushes: tuple[str, ...], view: EditorView) -> None:
    look = drawings.colours(p.theme)
    for box, brush in zip(boxes, brushes, strict=True):
        lit = p.hot(box, Action("brush", brush), BRUSHES[brush])
        ink = widgets.plate(p, box.inset(2), "plain", lit, focused=brush == view.brush)
        x = box.cx - 9 if p.shape == "wide" else box.cx
        if brush in (TARGET, BALL):
            drawing = drawings.ball(look) if brush == BALL else drawings.coin(look, lit=True)
            p.art(drawing, Box.around(x, box.cy, 38 if brush == BALL else 46))
        elif brush == EMPTY:
            p.art(icon("close", ink), Box.around(x, box.cy, 24))
        else:
            colour = drawings.wall_colour(p.theme, brush)
            p.rect(Box.around(x, box.cy, 22), mix(look.floor, colour, 0.3), 7, colour, 2)
        if p.shape == "wide":
            key = _BRUSH_KEYS.get(brush, brush)
            p.text(box.right - 15, box.cy, key, 15, p.theme.dim, "mono", "centre")


def _backdrop(p: Picture, on: Board) -> None:
    picture_board.bare(p, on)
    faint = faded(p.theme.line, 0.22)
    for col in picture_board.RULED_COLS:
        p.rect(on.span((ROWS[1], col), (ROWS[-2], col), 0.5), faint)
    picture_board.rulers(p, on)


def _canvas(p: Picture, on: Board, view: EditorView) -> None:
    maze = view.draft.maze
    p.layer("cmaze editor", on.box, lambda part: _backdrop(part, on))
    picture_board.walls(p, on, maze)
    picture_board.targets(p, on, maze)
    ball = on.at(maze.row, maze.col)
    picture_board.pointer(p, on, ball, (maze.drow, maze.dcol), p.theme.good)
    picture_board.ball(p, on, ball)
    over = p.hot(
        on.box, Action("paint"), "board", cells=_BOARD_CELLS, drag=True, other=Action("rub")
    )
    if over and p.pointer:
        x, y = p.pointer
        row, col = int((y - on.box.y) / on.down), int((x - on.box.x) / on.across)
        p.rect(on.cell(ROWS[0] + row, COLS[0] + col), "", 3, p.theme.dim, 1)
    p.rect(on.cell(*view.cursor).inset(-2), "", 4, p.theme.accent, 2)


def draw_cells(grid: Grid, view: EditorView) -> None:
    """Draw the editor in a terminal."""
    screen, maze, theme = grid.centred(LEAST_COLUMNS, LEAST_ROWS), view.draft.maze, grid.theme
    plot, y = screen.part(0, 0, cells.WIDTH, cells.HEIGHT), cells.HEIGHT
    cells.draw_maze(plot, maze, f"Maze editor: {view.title}")
    cells.draw_rulers(plot)
    cells.draw_arrow(plot, maze, maze.row, maze.col, (maze.drow, maze.dcol))
    cells.put(plot, maze.row, maze.col, BALL, theme.text, BOLD)
    under = BALL if view.cursor == (maze.row, maze.col) else maze.chars[cell_at(*view.cursor)]
    cells.put(
        plot, *view.cursor, "_" if under == EMPTY else cells.glyph(under), theme.accent, REVERSE
    )
    size = cells.WIDTH, cells.HEIGHT
    plot.hot(0, 0, *size, Action("paint"), "board", cells=size, drag=True, other=Action("rub"))
    screen.put(1, y, view.status, theme.dim)
    x = screen.put(1, y + 1, "Draw ", theme.dim)
    for brush, name in BRUSHES.items():
        label = f" {_BRUSH_KEYS[brush]} {name.lower()} " if brush in _BRUSH_KEYS else f" {brush} "
        screen.hot(x, y + 1, len(label), 1, Action("brush", brush), name)
        style = BOLD | REVERSE if brush == view.brush else BOLD
        x = screen.put(x, y + 1, label, theme.accent, style=style)
    turn, *tools = commands.TOOLS
    x = screen.key(1, y + 3, "Arrows", "move")
    cells.draw_commands(screen, x, y + 3, [commands.PUT, view.pen_command, turn])
    cells.draw_commands(screen, 1, y + 4, [*tools, BACK])
