"""Holds what the board shows, and declares its commands. The drawings only read it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from floppybox.games.peanut.detective.rules.line_up import Group, LineUp
from floppybox.games.peanut.detective.rules.questions import Question
from floppybox.games.peanut.rules.suspects import Suspect
from floppybox.games.peanut.rules.traits import UNIFORM
from floppybox.games.peanut.screens import orders
from floppybox.games.peanut.screens.view import Tone
from floppybox.ui.commands import Command
from floppybox.ui.geometry import ease
from floppybox.ui.input import Action, TypedLine, shell
from floppybox.ui.stats import Stat

TURN_DOWN_SECONDS = 0.7

SUBMIT = Command(Action("submit"), "Ask", "enter")
CONFIRM = Command(Action("confirm"), "Ask it", "enter")
CANCEL = Command(Action("cancel"), "Cancel", "escape")
PUT_DOWN = Command(Action("cancel"), "All faces", "escape")
NEXT_READING = Command(Action("next reading"), "Other meaning", "down")
MORE_TRAITS = Command(Action("turn page", 1), "More traits", "down")
EARLIER_TRAITS = Command(Action("turn page", -1), "Earlier traits", "up")
NEXT_CASE = Command(Action("go on"), "Next case", "enter")
SEE_RESULT = Command(Action("go on"), "See the result", "enter")
TAKE_SCREEN = Command(Action("take screen"), "Show my friends", "enter")

# The order in which a face's traits are offered: what strikes the eye first comes first.
BY_SIGHT = (
    *("adornments", "hair", "face color", "face features", "expression"),
    *("mouth", "eyes", "eyebrows", "nose", "ears", "head shape"),
)
# No face offers these: its adornments ask the same, or everyone has it.
_NOT_OFFERED = {("eyes", "glasses"), ("ears", "pierced"), ("adornments", UNIFORM)}


def look_at(suspect: Suspect) -> Action:
    """Return the action that enlarges a face."""
    return Action("look at", suspect.name)


def pick(question: Question) -> Action:
    """Return the action that puts a question up to be confirmed."""
    return Action("pick", question)


def questions_about(suspect: Suspect, categories: Sequence[str] = BY_SIGHT) -> list[Question]:
    """List a question for each of a face's traits, whoever else has it."""
    true = [Question(c, trait) for c in categories for trait in suspect.answers[c]]
    return [question for question in true if question not in _NOT_OFFERED]


class Facts(NamedTuple):
    """What one game shows on the board at one moment."""

    line_up: LineUp
    stats: Sequence[Stat]
    lit_stat: str = ""  # the id of the one that stands out
    friends: Group = 0  # these faces are starred
    cleared_by: Mapping[str, str] = {}  # by suspect, the player who turned that face down
    waiting: str = ""  # who is being waited for, when no question can be asked here


class FaceRow(NamedTuple):
    """Some faces under a caption."""

    caption: str
    faces: Sequence[Suspect]
    starred: Sequence[str] = ()


class Sheet(NamedTuple):
    """What is shown when a case is closed."""

    thief: Suspect
    headline: str
    text: str
    rows: Sequence[FaceRow] = ()
    seconds: float | None = None  # how long it stays, if it does not wait for the player


@dataclass
class Board:
    """All that is on the screen."""

    facts: Facts
    message: str = ""
    tone: Tone = "dim"
    log: list[str] = field(default_factory=list)  # this case's questions and answers
    line: TypedLine = field(default_factory=TypedLine)
    can_ask: bool = False
    veiled: bool = False  # the player to move has still to take the screen
    watching: bool = False  # a replay or a guide, where nothing can be pressed

    enlarged: Suspect | None = None
    page: int = 0  # of traits, where they do not all fit
    proposed: Question | None = None  # waits to be confirmed
    offers: Sequence[Question] = ()  # what else the typed words may mean

    falling: Group = 0  # the faces that the last answer turned down
    seconds_left: float = 0  # until they are all the way down
    closed: Sheet | None = None  # shown once they are
    go_on: Command = NEXT_CASE

    @property
    def fallen(self) -> float:
        """How far the falling faces have got, from 0 to 1."""
        return ease(1 - self.seconds_left / TURN_DOWN_SECONDS)

    @property
    def sheet(self) -> Sheet | None:
        """The closed case's sheet, if it is time to show it."""
        return None if self.seconds_left else self.closed

    @property
    def submit(self) -> Action:
        """What entering the line does. It may name one of the shell's commands."""
        order = orders.plain(self.line.text)
        if order in (*orders.FOR_THE_SHELL, "help"):
            return shell(order)
        return SUBMIT.action
