"""Takes a move apart into turns and strides, for the screens to show and tell."""

from functools import lru_cache
from typing import NamedTuple

from floppybox.engine.game import Step
from floppybox.games.chase.rules.field import LAST_STAND, STAND
from floppybox.games.chase.tower.rules import rules
from floppybox.games.chase.tower.rules.grid import TOWARDS, Cell
from floppybox.games.chase.tower.rules.robots import Layout, Robot, Stride, steps_allotted
from floppybox.games.chase.tower.rules.state import State


class Turn(NamedTuple):
    """One turn: the man acts, and then the robots take one or more strides."""

    move: str
    before: State
    acted: Layout  # when the man has acted, and no robot has moved
    strides: list[Stride]  # those that he survived
    after: State  # with no offer and no winner's points yet

    @property
    def last_layout(self) -> Layout:
        """The field after the last stride that the man survived."""
        if not self.strides:
            return self.acted
        return self.after.man, self.strides[-1].robots, self.strides[-1].holes

    @property
    def crashes(self) -> list[Cell]:
        """The cells on which robots crashed or fell."""
        return sorted({cell for stride in self.strides for cell in stride.crashes})

    @property
    def journeys(self) -> dict[Robot, list[Cell]]:
        """For each robot that moved, the cell that it left and each one that it stepped to."""
        man, robots, _ = self.acted
        journeys = {}
        for robot in robots:
            _, _, sleep = robot
            if not sleep:
                journeys[robot] = self._journey(robot, man)
        return journeys

    def _journey(self, robot: Robot, man: Cell) -> list[Cell]:
        cells = [robot[0]]
        for stride in self.strides:
            if cells[-1] not in stride.steps:
                return cells
            cells.append(stride.steps[cells[-1]])
            if cells[-1] in stride.crashes:
                return cells
        catches = TOWARDS[man][cells[-1]] == man and len(cells) <= steps_allotted(robot, man)
        if self.after.dead and catches:
            cells.append(man)
        return cells

    @property
    def killers(self) -> dict[Cell, str]:
        """The kind of each robot that caught the man, by the cell from which it struck."""
        return {
            cells[-2]: kind
            for (_, kind, _), cells in self.journeys.items()
            if cells[-1] == self.after.man
        }

    @property
    def stripped(self) -> list[Cell]:
        """The cells on which a tank survived a crash, as a walker."""
        return [
            cell
            for stride in self.strides
            for cell, _, _ in stride.robots
            if cell in stride.crashes
        ]


@lru_cache(64)
def foreseen(state: State, move: str) -> Turn:
    """Return what a legal step, stand or gadget would do."""
    strides: list[Stride] = []
    after = rules.turn(state, move, strides)
    acted, _ = rules.act(state, move)
    return Turn(move, state, acted, strides, after)


def happened(step: Step[State]) -> list[Turn]:
    """Return the turns of one move. A last stand has several, and taking a gadget has none."""
    state = step.before
    if state.offer:
        return []
    if step.move != LAST_STAND:
        return [foreseen(state, step.move)]
    turns = []
    while state.robots and not state.dead:
        turns.append(foreseen(state, STAND))
        state = turns[-1].after
    return turns
