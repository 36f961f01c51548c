"""Holds all that is on the screen besides the game's state, and names the player's actions."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from floppybox.games.peanut.rules import spelling
from floppybox.games.peanut.rules.events import RapSheet
from floppybox.games.peanut.rules.state import HINT_LENGTH, State
from floppybox.games.peanut.rules.suspects import Suspect
from floppybox.games.peanut.rules.traits import telling
from floppybox.games.peanut.screens import orders
from floppybox.ui.geometry import between, ease
from floppybox.ui.input import Action, TypedLine, shell

# "work" is the work area with its prompt, and "naming" the same with an accusation begun.
Screen = Literal["title", "work", "naming", "mug", "sheet"]
Tone = Literal["text", "dim", "good", "bad"]

TITLE_SECONDS = 4.5
RAID_SECONDS = 1.5
METER_SECONDS = 0.4
STAMP_SECONDS = 0.55
STRIDES_A_SECOND = 11

SUBMIT = Action("submit")
CLOSE = Action("close")
NEXT_FACE, LAST_FACE = Action("flip", 1), Action("flip", -1)
CROSS_FACE = Action("cross")
ASK_TO_RESTART = Action("restart")
NAME_THE_THIEF = Action("naming")
MORE_ANSWERS = Action("more")
TURN_OVER = Action("turn over")
LINE_UP = Action("line up")


def typed(text: str) -> Action:
    """Return the action of a click that stands for typing this line."""
    return Action("type", text)


def cross(name: str) -> Action:
    """Return the action that crosses a suspect off, or puts one back."""
    return Action("cross", name)


@dataclass
class View:
    """What the screen shows just now. The controls change it, and the drawings read it."""

    state: State
    easy: bool
    watching: bool  # a replay or a guide, where nothing can be typed or pressed
    screen: Screen = "work"
    line: TypedLine = field(default_factory=TypedLine)
    message: str = ""
    tone: Tone = "dim"
    crossed: set[str] = field(default_factory=set)
    handed_back: str = ""  # a line that will be played if it is entered again
    nearest: Sequence[str] = ()  # what it may have meant
    face: int = 0
    line_up: bool = False  # the mug file shows all the faces at once
    pointing: bool = False  # keys have picked a face out of the line-up
    mug_locked: bool = False
    mug_still_open: bool = False  # the accusation was begun in the mug file, which is still open
    sheet: RapSheet | None = None
    answers_page: int = 0
    turned_over: bool = False  # to the wanted list or a rap sheet's back, where both do not fit

    clock: float = 0  # seconds since the last move or change of screen
    motion: float = 0  # how many of them have something moving
    time_before: int | None = None
    stolen: int = 0

    @property
    def suspect(self) -> Suspect | None:
        """Whose mug shot is showing."""
        showing = self.screen == "mug" and not self.mug_locked
        suspects = self.state.gang.suspects
        return suspects[self.face % len(suspects)] if showing else None

    @property
    def lined_up(self) -> bool:
        return self.line_up and self.suspect is not None

    @property
    def standing(self) -> list[Suspect]:
        return [suspect for suspect in self.state.gang.suspects if suspect.name not in self.crossed]

    @property
    def chosen(self) -> Suspect | None:
        """The face that is picked out in the mug file, or else the only one left standing."""
        if self.suspect and (self.pointing or not self.line_up):
            return self.suspect
        return self._last_standing

    @property
    def likely_thief(self) -> Suspect | None:
        """Whose name an accusation begins with. It is never one that has been crossed off."""
        if self.chosen and self.chosen.name not in self.crossed:
            return self.chosen
        return self._last_standing

    @property
    def _last_standing(self) -> Suspect | None:
        return self.standing[0] if len(self.standing) == 1 else None

    @property
    def insisting(self) -> bool:
        """Whether the line holds what has just been handed back."""
        return self.repeats(self.line.text)

    def repeats(self, text: str) -> bool:
        return bool(self.handed_back) and spelling.words(text) == spelling.words(self.handed_back)

    @property
    def submit(self) -> Action:
        """What entering the line does."""
        order = orders.plain(self.line.text)
        return shell(order) if order in orders.FOR_THE_SHELL else SUBMIT

    @property
    def naming(self) -> bool:
        return self.screen == "naming" or (self.screen == "work" and self.state.prompt is None)

    @property
    def accused(self) -> str | None:
        """The name that stands ready in the line, when one is due."""
        return self.line.text if self.naming and self.line.text in self.state.gang.names else None

    @property
    def moving(self) -> bool:
        return self.clock < self.motion

    @property
    def progress(self) -> float:
        """How far the motion has come, from 0 to 1."""
        return self.clock / self.motion if self.moving else 1

    @property
    def raiding(self) -> bool:
        return self.moving and self.stolen > 0

    @property
    def stride(self) -> int:
        return int(self.clock * STRIDES_A_SECOND)

    @property
    def meter(self) -> float:
        """The time that the meter shows. In a raid, the meter waits for the thief to reach it."""
        if self.time_before is None or not self.moving:
            return self.state.time
        start = RAID_SECONDS / 2 if self.stolen else 0
        return between(
            self.time_before, self.state.time, ease((self.clock - start) / METER_SECONDS)
        )

    @property
    def answers(self) -> list[str]:
        """The examples, or in easy mode every answer, less those that have been tried."""
        state = self.state
        if state.prompt is None:
            return []
        offered = telling(state.prompt) if self.easy else state.hint
        return [answer for answer in offered if answer not in state.misses.get(state.prompt, ())]

    @property
    def offers(self) -> list[str]:
        """What can be clicked: the answers, after those that a handed-back line may have meant."""
        tried = self.state.misses.get(self.state.prompt or "", ())
        offers = [a for a in dict.fromkeys([*self.nearest, *self.answers]) if a not in tried]
        return offers if self.easy else offers[:HINT_LENGTH]

    def name_action(self, name: str) -> Action:
        """Return what a click on a name in the wanted list does."""
        return Action("pick" if self.naming else "cross", name)
