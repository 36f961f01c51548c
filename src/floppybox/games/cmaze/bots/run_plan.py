"""Plans a numbered maze: the order of targets that scores fastest, with colour runs counted."""

from typing import NamedTuple

from floppybox.engine.thought import Thought
from floppybox.games.cmaze.bots.sweep_order import STRIKE_TICKS, Gaps, distances
from floppybox.games.cmaze.rules.routes import Routes
from floppybox.games.cmaze.rules.rules import Cmaze, State, darken
from floppybox.games.cmaze.rules.runs import Run

_HITS_AHEAD = 22
_PLANS_KEPT = 60
_NEAREST_TRIED = 3  # of any colour, and as many again of the run's
_POINTS_A_TICK = 0.17  # about what good play scores, and so what a plan is charged for its time


class Plan(NamedTuple):
    """One order for the next few hits, and how the game would stand after them."""

    order: tuple[int, ...]  # each target's index among the maze's targets
    points: int
    ticks: int
    dark: int
    run: Run

    @property
    def worth(self) -> float:
        return self.points - _POINTS_A_TICK * self.ticks


def plan_order(rules: Cmaze, routes: Routes, state: State) -> Thought[list[int]]:
    """Return the next targets to hit in this sweep, from the best plan that a beam search finds."""
    targets = list(rules.maze.targets.values())
    gaps = yield from distances(routes, targets)
    gaps.append([routes.to_targets(target)[state.cell] for target in targets])
    search = _Search(rules, gaps, rules.ticks - state.moves_used)
    plans = [Plan((), 0, 0, state.dark, state.run)]
    for _ in range(_HITS_AHEAD):
        plans = search.one_hit_further(plans)
        yield
    order = []
    dark = state.dark
    for index in plans[0].order:
        order.append(targets[index])
        dark = darken(rules.maze, dark, targets[index])
        if not dark:
            break
    return order


class _Search:
    """Makes plans longer. The last row of `gaps` holds the distances from the ball."""

    def __init__(self, rules: Cmaze, gaps: Gaps, ticks_left: int) -> None:
        self._maze = rules.maze
        self._colours = [rules.colours[cell] for cell in rules.maze.targets]
        self._gaps = gaps
        self._nearest_first = [sorted(range(len(row)), key=row.__getitem__) for row in gaps]
        self._ticks_left = ticks_left

    def one_hit_further(self, plans: list[Plan]) -> list[Plan]:
        """Return the best plans that add a hit to one of these, the very best first."""
        longer = [each for plan in plans for each in self._longer(plan)]
        longer.sort(key=lambda plan: plan.worth, reverse=True)
        distinct: dict[object, Plan] = {}
        for plan in longer:
            distinct.setdefault((plan.order[-1:], plan.dark, plan.run.points), plan)
            if len(distinct) == _PLANS_KEPT:
                break
        return list(distinct.values())

    def _longer(self, plan: Plan) -> list[Plan]:
        """Return a plan with each likely next hit, or run out to the end if none is in time."""
        last = plan.order[-1] if plan.order else -1
        lit = [index for index in self._nearest_first[last] if not plan.dark & (1 << index)]
        of_the_run = [index for index in lit if self._colours[index] == plan.run.colour]
        longer = []
        for index in dict.fromkeys(lit[:_NEAREST_TRIED] + of_the_run[:_NEAREST_TRIED]):
            launch = plan.ticks + self._gaps[last][index]
            if launch < self._ticks_left:
                run = plan.run.after(self._colours[index])
                dark = darken(self._maze, plan.dark, 1 << index)
                points = plan.points + run.points
                longer.append(Plan((*plan.order, index), points, launch + STRIKE_TICKS, dark, run))
        return longer or [plan._replace(ticks=self._ticks_left)]
