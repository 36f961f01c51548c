"""A game of Detective as it stands."""

from typing import NamedTuple

from floppybox.engine.medals import Medal, medal_for
from floppybox.games.peanut.detective.rules.goals import MEDALS, MOST_QUESTIONS
from floppybox.games.peanut.detective.rules.line_up import LineUp
from floppybox.games.peanut.detective.rules.par import par_for

SIZES = (8, 12, 16)  # the number of suspects in each case
CASES = len(SIZES)


class State(NamedTuple):
    """One moment of a game of Detective."""

    case: int  # from 1
    line_up: LineUp
    questions: int = 0  # asked in all

    @property
    def won(self) -> bool:
        return self.case == CASES and self.line_up.solved

    @property
    def over(self) -> bool:
        return self.won or self.questions >= MOST_QUESTIONS

    @property
    def caught(self) -> int:
        """The number of thieves who have been caught."""
        return self.case if self.line_up.solved else self.case - 1

    @property
    def medal(self) -> Medal | None:
        """The medal that has been won, if any."""
        return self.medal_in_reach if self.won else None

    @property
    def medal_in_reach(self) -> Medal | None:
        """The medal that would be won if every question from here on halved the faces."""
        to_come = par_for(self.line_up.size) + sum(map(par_for, SIZES[self.case :]))
        return medal_for(MEDALS, self.questions + to_come, low_wins=True)
