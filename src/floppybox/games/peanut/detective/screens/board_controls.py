"""Turns taps and typed words into questions, for Detective and Alibi alike."""

from abc import abstractmethod
from collections.abc import Hashable
from typing import Protocol, TypeVar

from floppybox.engine.game import Step
from floppybox.games.peanut.detective.rules import reading
from floppybox.games.peanut.detective.rules.line_up import LineUp
from floppybox.games.peanut.detective.rules.questions import BY_MOVE, Question
from floppybox.games.peanut.detective.screens import board_cells, board_picture, board_words
from floppybox.games.peanut.detective.screens.board import (
    CONFIRM,
    EARLIER_TRAITS,
    MORE_TRAITS,
    NEXT_CASE,
    NEXT_READING,
    SEE_RESULT,
    TAKE_SCREEN,
    TURN_DOWN_SECONDS,
    Board,
    Facts,
    Sheet,
)
from floppybox.games.peanut.rules import spelling, vocabulary
from floppybox.games.peanut.rules.suspects import Suspect
from floppybox.games.peanut.rules.traits import JOIN, telling
from floppybox.games.peanut.screens import sounds, tags
from floppybox.games.peanut.screens.view import Tone
from floppybox.kit.controls import Controls
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.ui.geometry import Box
from floppybox.ui.grid import Grid
from floppybox.ui.input import Action, Keys, TypedLine
from floppybox.ui.picture import Picture
from floppybox.ui.text import sentence

_SHEET_SECONDS = 4.0  # how long a closed case stays when nobody is there to go on
_MOST_OFFERS = 3
_YES, _NO = ("", "y", "yes", "ask", "ask it"), ("n", "no", "cancel")


class CaseState(Protocol):
    """What the board needs of a game's state."""

    @property
    def case(self) -> int: ...

    @property
    def line_up(self) -> LineUp: ...


S = TypeVar("S", bound=CaseState)


def question_in(step: Step[S]) -> Question:
    """Return the question that a step asked."""
    return BY_MOVE[step.move]


def line_up_after(step: Step[S]) -> LineUp:
    """Return the line-up that a step left, even if the next case was dealt at once."""
    return step.before.line_up.after(question_in(step))


class BoardControls(Controls[S]):
    """The board of faces. A subclass says what its game shows and says around them."""

    keeps_sheets = False  # whether a closed case that was left unread is shown on coming back

    def __init__(self, services: Services, match: Match[S]) -> None:
        super().__init__(services, match)
        self._words_begun = False
        self._sheet_age = 0.0
        self.reset()

    # What each game adds

    @abstractmethod
    def facts(self, closing: Step[S] | None) -> Facts:
        """Return what the board shows: the game as it stands, or the case that a step closed."""

    @abstractmethod
    def opening(self) -> str:
        """Announce the case that is open."""

    @abstractmethod
    def entry(self, step: Step[S]) -> str:
        """Write a question and its answer as a line of the log."""

    @abstractmethod
    def is_won(self) -> bool:
        """Return whether the game has ended with a winner."""

    @abstractmethod
    def sheet(self, step: Step[S]) -> Sheet:
        """Return the sheet for the case that a step has closed."""

    # The game's events

    def reset(self) -> None:
        steps = list(self.game.steps())
        unread = steps[-1] if steps and self._has_unread_sheet(steps[-1]) else None
        case = unread.before.case if unread else self.game.state.case
        self.case_steps = [step for step in steps if step.before.case == case]
        self._closing: Step[S] | None = None
        self._board = Board(self.facts(None), watching=self.match.spectating)
        self._board.log = [self.entry(step) for step in self.case_steps]
        if self.case_steps:
            self._board.message, self._board.tone = self._board.log[-1], "text"
        else:
            self._tell(self.opening(), "dim")
        if unread:
            self._close_case(unread)

    def _has_unread_sheet(self, last: Step[S]) -> bool:
        if not self.keeps_sheets or self.match.spectating or not line_up_after(last).solved:
            return False
        return not tags.is_closed(self.match, len(self.game.history))

    def moved(self, step: Step[S]) -> None:
        if self._closing:
            self._open_case()
        board, answer = self._board, step.before.line_up.answer(question_in(step))
        self.case_steps.append(step)
        self._put_away()
        board.log.append(self.entry(step))
        board.falling = answer.down
        board.seconds_left = 0 if self.services.still else TURN_DOWN_SECONDS
        self._tell(board.log[-1])
        if line_up_after(step).solved:
            self.services.sound(sounds.FORTUNE if self.is_won() else sounds.CAPTURED)
            self._close_case(step)
        else:
            self.services.sound(sounds.YES if answer.yes else sounds.NO)

    def _close_case(self, step: Step[S]) -> None:
        sheet = self.sheet(step)
        self._closing, self._sheet_age = step, 0
        self._board.closed = sheet
        self._board.go_on = SEE_RESULT if self.game.over else NEXT_CASE
        self.services.say(board_words.sheet_aloud(sheet))
        if self.services.words_only:
            self._open_case()

    def _open_case(self) -> None:
        """Put the closed case's sheet away, and show the next case if there is one."""
        board = self._board
        self._closing = board.closed = None
        if self.keeps_sheets:
            tags.close_up_to(self.match, len(self.game.history))
        board.falling = 0
        board.seconds_left = 0
        if not self.game.over:
            self.case_steps, board.log = [], []
            self._tell(self.opening(), "dim")

    def hinted(self, move: str) -> None:
        if self._closing:
            self._open_case()
        self._put_away()
        self._board.proposed = BY_MOVE[move]

    def covered(self) -> None:
        if self._board.submit.name == "shell":  # it has been obeyed
            self._board.line.set("")

    @property
    def board(self) -> Board:
        """The board, brought up to date: whose turn it is can change with no move."""
        board, match = self._board, self.match
        board.facts = self.facts(self._closing)
        board.veiled = match.veiled and not self._closing
        board.can_ask = match.persons_turn and not (match.veiled or self._closing)
        if not board.can_ask:
            board.proposed = None
        return board

    @property
    def needs_descriptions(self) -> bool:
        """Whether the player uses a screen reader. Plain lines say how to look in every prompt."""
        return self.services.listening and not self.services.words_only

    def _tell(self, message: str, tone: Tone = "text") -> None:
        self._board.message, self._board.tone = message, tone
        self.services.say(message)

    # Time

    @property
    def _sheet_seconds(self) -> float | None:
        """How long the sheet that is showing stays, or None if there is none or it waits."""
        sheet = self._board.sheet
        if sheet is None:
            return None
        if self.match.spectating or all(player.level for player in self.game.players):
            return _SHEET_SECONDS
        return None if self.services.listening else sheet.seconds

    def tick(self, seconds: float) -> None:
        if not (self._words_begun or self.services.words_only or self.match.spectating):
            self._words_begun = True
            self.services.work(vocabulary.read_ahead(), lambda _: None)
        stay = self._sheet_seconds
        if stay is not None:
            self._sheet_age += seconds
            if self._sheet_age >= stay:
                self._open_case()
        self._board.seconds_left = max(self._board.seconds_left - seconds, 0)

    def wake(self) -> float | None:
        if self._board.seconds_left:
            return 0
        stay = self._sheet_seconds
        return None if stay is None else stay - self._sheet_age

    @property
    def ready(self) -> bool:
        return not (self._board.seconds_left or self._closing)

    def pace(self) -> float:
        return 2.2

    # Input

    @property
    def question(self) -> Hashable:
        board = self.board
        showing = (board.sheet is None, board.veiled, board.enlarged, board.proposed)
        return len(self.game.history), showing

    @property
    def editing(self) -> TypedLine | None:
        board = self.board
        return board.line if board.can_ask and not board.proposed else None

    def keys(self) -> Keys:
        board = self.board
        if board.sheet:
            return dict.fromkeys((board.go_on.key, "space"), board.go_on.action)
        commands = [MORE_TRAITS, EARLIER_TRAITS]
        if board.veiled:
            commands.append(TAKE_SCREEN)
        elif board.proposed:
            commands = [CONFIRM, NEXT_READING]
        keys = {command.key: command.action for command in commands}
        if self.editing:
            keys["enter"] = board.submit
        return keys

    def back(self) -> bool:
        board = self.board
        if board.sheet:
            self._open_case()
        elif board.proposed:
            board.proposed, board.offers = None, ()
        elif board.enlarged:
            board.enlarged = None
        else:
            return False
        return True

    def act(self, action: Action) -> None:
        board = self.board
        match action:
            case ("go on" | "cancel", _):
                self.back()
            case ("take screen", _):
                self.match.look()
            case ("look at", name):
                self._look_at(name)
            case ("turn page", by):
                board.page += by
            case ("submit", _) if board.can_ask and board.line.text.strip():
                self._read(board.line.text)
            case ("pick", question) if board.can_ask:
                self._propose(question)
            case ("next reading", _) if board.proposed and board.offers:
                board.proposed, *board.offers = [*board.offers, board.proposed]
            case ("confirm", _) if board.proposed:
                self.match.play(board.proposed.move)

    def command(self, line: str) -> None:
        board, said = self.board, " ".join(spelling.words(line))
        numbered = {str(number): offer for number, offer in enumerate(board.offers, 1)}
        if board.sheet:
            self._open_case()
        elif board.veiled:
            self.match.look()
        elif board.proposed and said in _YES:
            self.act(CONFIRM.action)
        elif board.proposed and said in _NO:
            self.back()
        elif board.proposed and said in numbered:
            self.match.play(numbered[said].move)
        elif line.strip():
            self._read(line)

    def _put_away(self) -> None:
        """Clear all that belonged to the question that was being chosen."""
        board = self._board
        board.enlarged, board.proposed, board.offers = None, None, ()
        board.line.set("")

    def _standing_named(self, text: str) -> Suspect | None:
        said = [word for word in spelling.words(text) if word not in ("look", "at")]
        faces = self.board.facts.line_up.faces
        return next((face for face in faces if tuple(said) == spelling.words(face.name)), None)

    def _look_at(self, name: str) -> None:
        """Enlarge a standing face and describe it."""
        suspect = self._standing_named(name)
        if suspect is None or self._closing:
            return
        board = self._board
        board.proposed, board.offers = None, ()
        self.services.say(board_words.description(suspect))
        if not self.services.words_only:
            board.enlarged = suspect
            if not self.services.draws_cells:  # there the page is the table's
                board.page = 0
            self.services.sound(sounds.FLIP)

    def _read(self, text: str) -> None:
        """Carry out a typed line, which looks at a face or a part of the faces, or asks."""
        board, category = self.board, reading.category_named(text)
        if self._standing_named(text):
            board.line.set("")
            self._look_at(text)
        elif category:
            self._put_away()
            board.message = f"{category.capitalize()} can be: {JOIN.join(telling(category))}."
            board.tone = "dim"
            board.page = board_cells.page_of(category)
            self.services.say(board_words.comparison(board.facts.line_up, category))
        elif not board.can_ask:
            self._tell("It is not your turn to ask.", "dim")
        else:
            self._ask(text)

    def _ask(self, text: str) -> None:
        """Put up the question that a line means, or hand the line back."""
        board = self._board
        understood = reading.understand(board.facts.line_up, text)
        board.enlarged = board.proposed = None
        board.line.selected = bool(board.line.text)
        if understood.objection:
            board.offers = understood.questions[:_MOST_OFFERS]
            self._hand_back(understood.objection)
        elif text.strip() in BY_MOVE:  # it cannot have been misread
            self.match.play(text.strip())
        else:
            board.proposed = understood.questions[0]
            board.offers = understood.questions[1 : 1 + _MOST_OFFERS]

    def _propose(self, question: Question) -> None:
        """Put up a question that was tapped, or hand it back if it splits nobody off."""
        board = self._board
        objection = reading.understand(board.facts.line_up, question.move).objection
        board.enlarged, board.offers = None, ()
        board.proposed = None if objection else question
        if objection:
            self._hand_back(objection)

    def _hand_back(self, objection: str) -> None:
        self._tell(f"{sentence(objection)} That was free.", "bad")

    # Output

    def picture(self, p: Picture, box: Box) -> None:
        board_picture.draw(p, box, self.board)

    def cells(self, grid: Grid) -> None:
        board_cells.draw(grid, self.board)

    def words(self) -> list[str]:
        return board_words.status(self.board)

    def focus_in_words(self) -> str:
        board = self.board
        if board.sheet:
            return f"Press Return: {board.go_on.label}."
        if board.veiled:
            return f"Press Return: {TAKE_SCREEN.label}."
        return "Return asks it, and Escape cancels." if board.proposed else ""

    def prompt(self) -> str:
        return board_words.prompt(self.board)
