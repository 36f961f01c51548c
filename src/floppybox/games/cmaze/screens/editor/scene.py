"""The maze editor: a cursor, a brush, and commands for those who type."""

from collections.abc import Callable
from functools import partial
from pathlib import PurePath

from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError, quote
from floppybox.engine.phrases import counted
from floppybox.engine.view import GameView
from floppybox.games.cmaze.rules import bundled, compass, dta, scoring
from floppybox.games.cmaze.rules.compass import STEERING
from floppybox.games.cmaze.rules.maze import COLS, EMPTY, ROWS, WALL, Maze, Place
from floppybox.games.cmaze.rules.rules import SWEEP, State, rules_in
from floppybox.games.cmaze.screens import cells, maze_list, words
from floppybox.games.cmaze.screens.editor import commands, unsaved
from floppybox.games.cmaze.screens.editor import view as editor_view
from floppybox.games.cmaze.screens.editor.base import DraftScene
from floppybox.games.cmaze.screens.editor.draft import (
    MOVES_RANGE,
    checked,
    flaw,
    savable,
    typed_pair,
)
from floppybox.games.cmaze.screens.editor.view import BALL, BRUSHES, EditorView
from floppybox.games.cmaze.screens.steering import ARROWS
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block, Button, Choice, Paragraph, Row, TextField
from floppybox.ui.geometry import Box
from floppybox.ui.grid import Grid
from floppybox.ui.input import Action, Keys, TypedLine
from floppybox.ui.page import Page
from floppybox.ui.picture import Picture

_CLOCKWISE = [STEERING[key] for key in "89632147"]
_PROMPT = (
    "Type 4,12,$ for a cell; line 4 10 4 30 for a wall; erase 4 12, or erase 4 10 4 30; ball 9 39; "
    "heading north-east; moves 500; undo; redo; map; try; save; options; or back."
)
_OPTIONS_NOTE = (
    f"Moves go from {MOVES_RANGE}; 720 is about a minute. "
    "A letter, a digit or a sign can be a wall too: type one to draw with it."
)
_CORNERS = {"home": "7", "pageup": "9", "end": "1", "pagedown": "3"}
_WAYS = STEERING | ARROWS | {name: STEERING[digit] for name, digit in _CORNERS.items()}
_KEYS = (
    {key: Action("move", way) for key, way in _WAYS.items()}
    | {char: Action("put", char) for char in BRUSHES if char != EMPTY}
    | {key: Action("put", EMPTY) for key in ("e", "delete", "backspace")}
    | {"w": Action("put", WALL), "b": Action("put", BALL)}
    | {command.key: command.action for command in commands.ALL}
    | {"enter": commands.PUT.action, "5": commands.PUT.action, "ctrl+u": commands.UNDO.action}
)


def carry_on(services: Services) -> None:
    """Open the editor on the latest work that was not saved, or else on a new maze."""
    label = next((work.label for work in unsaved.latest_first(services)), "")
    listed = maze_list.listed(services) if label else []
    maze = next((entry.maze for entry in listed if entry.label == label), Maze())
    services.open(Editor(services, maze, label, {}))


def keep_and_edit(services: Services, game: GameView[State]) -> list[Button]:
    """Return buttons to keep or edit a game's maze, unless it is in the list already."""
    maze = rules_in(game).maze
    if any(entry.maze in (maze, dta.as_saved(maze)) for entry in maze_list.listed(services)):
        return []
    label = maze_list.OPENED + PurePath(scoring.label_of(game)).name
    keep = partial(
        maze_list.offer_to_save, services, maze, label, partial(services.remember, "maze")
    )
    editor = partial(Editor, services, maze, label, maze_list.options_of(game))
    return [
        Button("Keep this maze", keep, "k"),
        Button("Edit this maze", lambda: services.open(editor()), "e"),
    ]


class Editor(DraftScene):
    """The scene in which a maze is drawn."""

    title = "Maze editor"

    def __init__(self, services: Services, maze: Maze, label: str, options: Json) -> None:
        super().__init__(services, maze, label)
        self.view = EditorView(self)
        self._options = {"mode": maze_list.last_mode(services)} | options
        self._pointing = False  # the cursor is where the pointer left it, not where keys took it

    def keys(self) -> Keys:
        return _KEYS

    def act(self, action: Action) -> None:
        """Move the cursor, draw on the maze, or use one of the editor's tools."""
        view, draft = self.view, self.draft
        match action:
            case ("move", (drow, dcol)):
                start = view.cursor
                self._pointing = False
                view.step(drow, dcol)
                if view.pen:
                    self._apply(start, view.brush, same_stroke=True)
            case ("paint" | "rub" as tool, (across, down)):
                start, dragged = view.cursor, self.services.repeating
                self._pointing = True
                view.point_at(ROWS[0] + down, COLS[0] + across)
                brush = view.brush if tool == "paint" else EMPTY
                self._apply(start if dragged else view.cursor, brush, dragged)
            case ("look", (across, _)):
                view.middle = COLS[0] + across
            case ("brush", brush):
                view.brush, view.pen = brush, False
            case ("put", brush) if brush and self._pointing:
                view.brush = brush
            case ("put", brush):
                view.brush = brush or view.brush
                self._apply(view.cursor, view.brush)
            case ("pen", _):
                view.pen = not view.pen
                if view.pen:
                    self._apply(view.cursor, view.brush)
            case ("turn", _):
                heading = draft.maze.drow, draft.maze.dcol
                at = _CLOCKWISE.index(heading) if heading in _CLOCKWISE else -1
                draft.point_ball(*_CLOCKWISE[(at + 1) % len(_CLOCKWISE)])
            case (name, _):
                self._tools()[name]()

    def _tools(self) -> dict[str, Callable[[], object]]:
        return {
            "undo": self.draft.undo,
            "redo": self.draft.redo,
            "try": self._try,
            "save": self._save,
            "options": self._show_options,
        }

    def _apply(self, start: Place, brush: str, same_stroke: bool = False) -> None:
        if brush == BALL:
            self.draft.place_ball(*self.view.cursor, same_stroke)
        else:
            self.draft.draw(start, self.view.cursor, brush, same_stroke)

    def _try(self) -> None:
        label = self.name or bundled.CUSTOM
        options = maze_list.options_for(label, self.draft.maze, self._options)
        self.services.try_out(options, maze_list.tags_for(self._options))
        warning = flaw(self.draft.maze, self._options["mode"] == SWEEP)
        if warning:
            self.services.notify(warning)

    def _save(self) -> None:
        maze_list.offer_to_save(self.services, self.draft.maze, self.label, self.saved_as)

    def _show_options(self) -> None:
        moves = TypedLine(str(self.draft.maze.moves), 9, selected=True)
        wall = TypedLine(limit=1)

        def done() -> None:
            brush = savable(wall.text.strip().replace(BALL, WALL))
            self.draft.type_moves(moves.text)
            self.view.brush = brush or self.view.brush
            self.services.close()

        def clear() -> None:
            self.draft.clear()
            self.services.close()

        def blocks() -> list[Block]:
            mode = self._options["mode"]
            return [
                TextField("Moves", moves, first=True),
                Choice("Try it in", maze_list.MODE_NAMES, mode, self._set_mode),
                TextField("Other wall", wall),
                Paragraph(_OPTIONS_NOTE, "dim"),
                Row(Button("Done", done, primary=True), Button("Clear the maze", clear)),
            ]

        self.services.open(Page("Maze options", blocks))

    def _set_mode(self, mode: str) -> None:
        self._options["mode"] = mode

    def picture(self, p: Picture, box: Box) -> None:
        editor_view.draw(p, box, self.view)

    def cells(self, grid: Grid) -> None:
        editor_view.draw_cells(grid, self.view)

    def words(self) -> list[str]:
        maze = self.draft.maze
        walls = counted(len(list(maze.pieces())) - len(maze.targets), "wall")
        way = compass.name(maze.drow, maze.dcol) or "nowhere"
        return [
            f"Maze editor. {walls}, {counted(len(maze.targets), 'target')}, {maze.moves:,} moves. "
            f"The ball starts at row {maze.row}, column {maze.col}, heading {way}.",
        ]

    def prompt(self) -> str:
        return _PROMPT

    def command(self, line: str) -> None:
        verb, _, rest = line.strip().partition(" ")
        verb, draft = verb.lower(), self.draft
        if verb in self._tools():
            self._tools()[verb]()
        elif verb == words.MAP:
            for row in cells.plain_rows(draft.maze):
                self.services.say(row)
        elif verb in ("line", "erase"):
            draft.draw(*_ends(rest), WALL if verb == "line" else EMPTY)
        elif verb == "ball":
            draft.type_ball(rest)
        elif verb == "moves":
            draft.type_moves(rest)
        elif verb == "heading" and words.key_named(rest) in STEERING:
            draft.point_ball(*STEERING[words.key_named(rest)])
        elif verb[:1].isdigit():
            draft.type_cell(line)
        else:
            raise FloppyboxError(f"{quote(line)} is not one of the choices")


def _ends(text: str) -> tuple[Place, Place]:
    """Read the two ends of a typed line. A single place is both."""
    advice = "Type a row and a column, or two of each, such as 4 10 4 30"
    numbers = text.replace(",", " ").split()
    first = typed_pair(" ".join(numbers[:2]), advice)
    second = typed_pair(" ".join(numbers[2:]), advice) if numbers[2:] else first
    return checked(first), checked(second)
