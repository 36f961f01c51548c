"""Asks for a maze part by part, as the original did when it found no CMAZE.DTA."""

from typing import NamedTuple

from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.phrases import counted
from floppybox.games.cmaze.rules import bundled, dta
from floppybox.games.cmaze.rules.maze import Maze
from floppybox.games.cmaze.screens import cells, maze_list, picture, picture_board
from floppybox.games.cmaze.screens.editor.base import DraftScene
from floppybox.games.cmaze.screens.editor.draft import (
    BALL_RANGE,
    CELL_RANGE,
    MOVES_RANGE,
    typed_pair,
)
from floppybox.games.cmaze.screens.picture_board import Board
from floppybox.kit.commands import BACK
from floppybox.kit.services import Services
from floppybox.ui import widgets
from floppybox.ui.blocks import Button
from floppybox.ui.commands import Command
from floppybox.ui.geometry import TAP, Box
from floppybox.ui.grid import BOLD, LEAST_COLUMNS, LEAST_ROWS, Grid
from floppybox.ui.input import Action, Keys, TypedLine
from floppybox.ui.picture import Picture

_LABEL = "keyed in"  # no maze has this one
_ENTER = Command(Action("answer"), "Enter", "enter")
_UNDO = Command(Action("undo"), "Undo", "ctrl+u", "undo")
_KEYS = {command.key: command.action for command in (_ENTER, _UNDO)}
_DIRECTIONS = "Type two numbers, each 1 or -1, such as -1,1"


class Question(NamedTuple):
    """One of the things that the player is asked about a new maze."""

    prompt: str
    advice: str
    example: str


QUESTIONS = (
    Question("Row,column,character", f"Use {CELL_RANGE}. $ is a target. 0,0,0 ends.", "4,12,$"),
    Question("The ball's row,column", f"Use {BALL_RANGE}.", "9,39"),
    Question("Its row,column directions", "Each is 1 or -1: -1,1 goes up and right.", "-1,1"),
    Question("The number of moves", f"From {MOVES_RANGE}; 720 is about a minute.", "1000"),
)
_CELLS, _BALL, _HEADING, _MOVES = range(len(QUESTIONS))


def key_in(services: Services, options: Json) -> None:
    """Open the screen that asks for a new maze, one question at a time."""
    services.open(Keying(services, options))


class Keying(DraftScene):
    """The scene in which a maze is keyed in."""

    title = "Key a maze in"

    def __init__(self, services: Services, options: Json) -> None:
        super().__init__(services, Maze(), _LABEL)
        self._options = options
        self._asking = _CELLS
        self._line = TypedLine(limit=30)
        self._fault = ""

    def keys(self) -> Keys:
        return _KEYS

    @property
    def editing(self) -> TypedLine:
        return self._line

    @property
    def question(self) -> int:
        return self._asking

    def act(self, action: Action) -> None:
        try:
            if action == _UNDO.action:
                self._undo()
            else:
                self._answer(self._line.text)
        except FloppyboxError as error:
            self._fault = str(error)
            self.services.say(self._fault)
            self._line.selected = bool(self._line.text)
        else:
            self._fault = ""
            self._line.set("")

    def command(self, line: str) -> None:
        if line.strip().lower() == "undo":
            self._undo()
        else:
            self._answer(line)

    def _undo(self) -> None:
        if self._asking == _CELLS:
            self.draft.undo()
        else:
            self._asking -= 1

    def _answer(self, text: str) -> None:
        draft = self.draft
        if self._asking == _CELLS and dta.pair(dta.split_fields(text)) != dta.END_OF_CELLS:
            draft.type_cell(text)
            return
        if self._asking == _BALL:
            draft.type_ball(text)
        elif self._asking == _HEADING:
            self._type_heading(text)
        elif self._asking == _MOVES:
            draft.type_moves(text)
            unsaved = Button("Just play", lambda: self._play(bundled.CUSTOM))
            maze_list.offer_to_save(
                self.services, draft.maze, self.label, self._play_saved, unsaved
            )
        self._asking = min(self._asking + 1, _MOVES)

    def _type_heading(self, text: str) -> None:
        drow, dcol = typed_pair(text, _DIRECTIONS)
        if abs(drow) != 1 or abs(dcol) != 1:
            raise FloppyboxError(_DIRECTIONS)
        self.draft.point_ball(drow, dcol)

    def _play_saved(self, name: str) -> None:
        self.saved_as(name)
        self._play(name)

    def _play(self, label: str) -> None:
        maze_list.start(self.services, label, dta.Reading(self.draft.maze), self._options)

    @property
    def _heading(self) -> str:
        return f"{self._asking + 1} of {len(QUESTIONS)}: {QUESTIONS[self._asking].prompt}"

    def picture(self, p: Picture, box: Box) -> None:
        question, maze, wide = QUESTIONS[self._asking], self.draft.maze, p.shape == "wide"
        # The form comes first, where a phone's keyboard cannot cover it.
        form, room = box.inset(20 if wide else 8, 4).cut_top(156 if p.shape == "tall" else 132, 4)
        head = picture.way_back(p, form._replace(h=TAP))
        form = Box.around(form.cx, form.cy, min(form.w, 760), form.h)
        x = max(form.x, head.x)
        p.text(x, head.cy, self._heading, 22 if wide else 18, font="bold", room=form.right - x)
        row = Box(form.x, head.bottom + 2, form.w, TAP)
        buttons, well = row.cut_right(260 if wide else 140, 8)
        widgets.field(p, well, self._line, question.prompt, placeholder=question.example)
        undo, enter = buttons.cut_right(TAP, 6)
        widgets.command_button(p, enter, _ENTER, kind="primary")
        widgets.command_button(p, undo, _UNDO)
        colour = p.theme.bad if self._fault else p.theme.dim
        p.paragraph(row.moved(0, TAP + 6), self._fault or question.advice, 16, colour)
        on = Board.within(room)
        on = Board(on.box._replace(y=room.y))
        picture_board.kept_scenery(p, on, maze)
        picture_board.targets(p, on, maze)
        picture_board.rulers(p, on)
        ball = on.at(maze.row, maze.col)
        if self._asking > _BALL:
            picture_board.ball(p, on, ball)
        if self._asking > _HEADING:
            picture_board.pointer(p, on, ball, (maze.drow, maze.dcol), p.theme.good)

    def cells(self, grid: Grid) -> None:
        screen, maze, theme = grid.centred(LEAST_COLUMNS, LEAST_ROWS), self.draft.maze, grid.theme
        plot, y = screen.part(0, 0, cells.WIDTH, cells.HEIGHT), cells.HEIGHT
        cells.draw_maze(plot, maze, self.title)
        cells.draw_rulers(plot)
        if self._asking > _BALL:
            cells.draw_ball(plot, maze.row, maze.col)
        x = screen.put(1, y + 1, f"{self._heading}? ", style=BOLD)
        screen.field(x, y + 1, 24, self._line)
        advice = self._fault or QUESTIONS[self._asking].advice
        screen.put(1, y + 2, advice, theme.bad if self._fault else theme.dim)
        cells.draw_commands(screen, 1, y + 4, [_ENTER, _UNDO, BACK])

    def words(self) -> list[str]:
        return [f"{counted(sum(1 for _ in self.draft.maze.pieces()), 'cell')} so far."]

    def prompt(self) -> str:
        question = QUESTIONS[self._asking]
        return f"{question.prompt}, such as {question.example}? {question.advice}"
