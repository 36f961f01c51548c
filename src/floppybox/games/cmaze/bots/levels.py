"""The computer players. All but the expert press keys no faster than a person does."""

from abc import abstractmethod
from typing import ClassVar

from floppybox.engine.bots import Bot
from floppybox.engine.game import Game
from floppybox.engine.thought import Thought
from floppybox.games.cmaze.bots import run_plan, sweep_endgame, sweep_order
from floppybox.games.cmaze.bots.classic_optimum import optimum_of
from floppybox.games.cmaze.rules import compass
from floppybox.games.cmaze.rules.aiming import HUMAN_GAP, aim_at
from floppybox.games.cmaze.rules.ball import Flight
from floppybox.games.cmaze.rules.compass import AT_REST, COAST, STEERING
from floppybox.games.cmaze.rules.maze import Maze, place_of
from floppybox.games.cmaze.rules.routes import Routes, routes_of
from floppybox.games.cmaze.rules.rules import Cmaze, State, rules_in


def nearest(maze: Maze, state: State, targets: int) -> int | None:
    """Return the cell of the nearest of some targets, as the crow flies."""

    def distance(cell: int) -> tuple[int, int]:
        row, col = place_of(cell)
        rows, cols = abs(row - state.row), abs(col - state.col)
        return max(rows, cols), rows + cols

    return min(maze.cells_of(targets), key=distance, default=None)


class Steerer(Bot[State]):
    """A player that can say what it is heading for."""

    aim: int | None = None  # the cell of the target that it has planned to hit next

    def wanted(self, rules: Cmaze, state: State) -> int:
        """Return the set of targets that this player would go for without a plan."""
        return rules.best_targets(state)

    def explain(self, game: Game[State], move: str) -> str:
        rules, state = rules_in(game), game.state
        if not rules.steerable(state):
            return f"Wait for the bounce: {self.reason(rules, state, None)}."
        advice = "Let it roll"
        if move in STEERING:
            advice = f"Steer {compass.name(*STEERING[move])} ({move})"
        return f"{advice}: {self.reason(rules, state, self.aim)}."

    def reason(self, rules: Cmaze, state: State, aim: int | None) -> str:
        """Say where the target to go for lies, and on a numbered maze what it does to the run."""
        cell = aim or nearest(rules.maze, state, self.wanted(rules, state))
        if cell is None:
            return "this maze has no $ to hit"
        if cell == state.cell:
            return "this $ will score again if you turn straight back"
        row, col = place_of(cell)
        where = compass.offset(row - state.row, col - state.col)
        if not rules.colours:
            which = "the best $ to hit next" if aim else "the nearest $"
            return f"{which} is {where}"
        colour = rules.colours[cell]
        if colour == state.run.colour:
            return f"the {colour} $ {where} keeps your run going, for {state.run.next_points}"
        return f"start a new run on the {colour} $ {where}"


class Paced(Steerer):
    """A player that leaves `gap` ticks from one key to the next."""

    gap: ClassVar[int] = HUMAN_GAP
    _pressed_at: int | None = None

    def think(self, game: Game[State]) -> Thought[str]:
        rules, state = rules_in(game), game.state
        if self._pressed_at is not None and 0 < state.moves_used - self._pressed_at < self.gap:
            return COAST
        self._pressed_at = None
        if not rules.steerable(state):
            return COAST
        key = yield from self.steer(rules, state)
        if key != COAST:
            self._pressed_at = state.moves_used
        return key

    @abstractmethod
    def steer(self, rules: Cmaze, state: State) -> Thought[str]:
        """Choose the key to press now that a finger is free, or `COAST`."""


class Random(Paced):
    """Steers in any direction. It never presses X, which would end most games within seconds."""

    def steer(self, rules: Cmaze, state: State) -> Thought[str]:
        yield
        return self.chance.pick(tuple(STEERING))

    def reason(self, rules: Cmaze, state: State, aim: int | None) -> str:
        return "any way is as good as another to this player"


class Normal(Paced):
    """Finds its way to the nearest lit target, of the run's colour if there is one."""

    def steer(self, rules: Cmaze, state: State) -> Thought[str]:
        yield from routes_of(rules.maze).survey()
        aim = aim_at(rules.maze, rules.sweep, self.wanted(rules, state))
        yield
        return aim.key(state, self.gap)


class Easy(Normal):
    """Plays as `Normal` does, but takes no notice of colours, and has slow fingers that slip."""

    gap = 2 * HUMAN_GAP
    _SLIPS_ONE_IN = 5

    def wanted(self, rules: Cmaze, state: State) -> int:
        return rules.lit(state)

    def steer(self, rules: Cmaze, state: State) -> Thought[str]:
        key = yield from super().steer(rules, state)
        if key != COAST and self.chance.below(self._SLIPS_ONE_IN) == 0:
            return self.chance.pick(tuple(STEERING))
        return key


class Expert(Steerer):
    """Plans ahead, and presses a key in every tick, so that chance never moves the ball."""

    _order: tuple[int, ...] = ()  # the targets to hit next
    _in_endgame = False  # this sweep will not be finished, so no target is worth a detour
    _strike: Flight | None = None
    _expected: tuple[Maze, int, int] | None = None  # the maze, and the ball's next cell and tick

    def think(self, game: Game[State]) -> Thought[str]:
        rules, state = rules_in(game), game.state
        if not rules.steerable(state):
            return COAST
        if rules.sweep:
            return (yield from self._sweep(rules, state))
        return (yield from self._classic(rules, state))

    def _classic(self, rules: Cmaze, state: State) -> Thought[str]:
        maze = rules.maze
        heading = state.drow, state.dcol
        self.aim = None
        if not maze.targets or (state.cell in maze.targets and heading == AT_REST):
            return COAST  # a ball at rest on a $ scores in every tick
        left = rules.ticks - state.moves_used
        optimum = optimum_of(maze)
        yield from optimum.extend(left)
        key, self.aim = optimum.best(state.cell, left, heading)
        return key

    def _sweep(self, rules: Cmaze, state: State) -> Thought[str]:
        routes = routes_of(rules.maze)
        yield from routes.survey()
        if self._expected != (rules.maze, state.cell, state.moves_used):
            self._forget_plan()
        self._expected = None
        strike = self._strike
        if strike is None:
            strike = yield from self._next_strike(rules, routes, state)
        if strike is None:
            return COAST
        flight = sweep_order.step_towards(routes, state.cell, strike, (state.drow, state.dcol))
        self._strike = None if flight.hits & rules.lit(state) else strike
        self._expected = (rules.maze, flight.landing, state.moves_used + flight.ticks)
        return flight.key

    def _forget_plan(self) -> None:
        self._order = ()
        self._in_endgame = False
        self._strike = None

    def _next_strike(self, rules: Cmaze, routes: Routes, state: State) -> Thought[Flight | None]:
        """Choose the next target and the side to hit it from, with a new plan if one is due."""
        lit = rules.lit(state)
        left = rules.ticks - state.moves_used
        order = [target for target in self._order if target & lit]
        has_plan = bool(order) or self._in_endgame
        if rules.colours:
            order = yield from run_plan.plan_order(rules, routes, state)
        elif not has_plan or not state.dark:
            order = yield from sweep_order.plan_order(routes, state.cell, lit, left)
        if order:
            strike = yield from sweep_order.best_strike(routes, state.cell, order)
            aimed_at = order[0]
        else:
            strike = yield from sweep_endgame.quickest_strike(routes, state.cell, lit, left)
            aimed_at = strike.hits & lit if strike else 0
        self._order = tuple(order)
        self._in_endgame = not order
        self.aim = min(rules.maze.cells_of(aimed_at), default=None)
        return strike


BOTS = {"random": Random, "easy": Easy, "normal": Normal, "expert": Expert}
