"""What a move came to, worked out from the states before and after it."""

from typing import Literal, NamedTuple

from floppybox.engine.game import Step
from floppybox.games.peanut.rules import rules
from floppybox.games.peanut.rules.moves import ACCUSE, BANK, MUG, RESTART, UNKNOWN, WAIT
from floppybox.games.peanut.rules.state import State
from floppybox.games.peanut.rules.suspects import Suspect


class Guess(NamedTuple):
    """One guess, and what it came to."""

    category: str
    answer: str
    verdict: Literal["match", "miss", "unknown"]
    cost: int
    stolen: int  # in the raid that followed, if there was one


class RapSheet(NamedTuple):
    """One accusation, and who the thief really was."""

    thief: Suspect
    accused: str
    case: State  # as it stood at the accusation

    @property
    def captured(self) -> bool:
        return self.accused == self.thief.name

    @property
    def others(self) -> list[str]:
        """Who else fitted the notebook."""
        return [suspect.name for suspect in self.case.fitting if suspect.name != self.thief.name]

    @property
    def stamp(self) -> str:
        return "CAPTURED" if self.captured else "WANTED"


def guess_in(step: Step[State]) -> Guess | None:
    """Return the guess that a step was, if it was one."""
    before, move, after, _ = step
    category = before.prompt
    if category is None or move in (MUG, BANK, RESTART, WAIT) or move.startswith(ACCUSE):
        return None
    missed = after.misses.get(category) != before.misses.get(category)
    left = rules.spend(before, before.offset).time if missed else before.time
    cost, stolen = before.time - left, left - after.time
    if move.startswith(UNKNOWN):
        return Guess(category, move.removeprefix(UNKNOWN), "unknown", cost, stolen)
    return Guess(category, move, "match" if category in after.facts else "miss", cost, stolen)


def rap_sheet_in(step: Step[State]) -> RapSheet | None:
    """Return the rap sheet that a step opened, if it was an accusation."""
    if not step.move.startswith(ACCUSE):
        return None
    return RapSheet(step.before.gang.named(step.shown), step.move.removeprefix(ACCUSE), step.before)
