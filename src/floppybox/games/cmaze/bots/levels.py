"""The computer players. All but the expert press keys no faster than a person does."""

from abc import abstractmethod
from itertools import islice
from typing import ClassVar

from floppybox.engine.bots import Bot
from floppybox.engine.game import Game
from floppybox.engine.thought import Thought
from floppybox.games.cmaze.bots import sweep_endgame, sweep_tour
from floppybox.games.cmaze.bots.classic_optimum import optimum_of
from floppybox.games.cmaze.bots.routes import (
    FAR,
    Field,
    Flight,
    Routes,
    coast,
    members,
    routes_of,
    sight_lines,
    trapped,
)
from floppybox.games.cmaze.rules import compass
from floppybox.games.cmaze.rules.maze import EMPTY, Maze, place_of
from floppybox.games.cmaze.rules.rules import COAST, STEERING, Cmaze, State, rules_in

HUMAN_GAP = 4  # ticks from one key to the next: three keys a second at the normal speed

_SIGHT = 14  # how many ticks ahead a person follows the ball's line
_TURNING = 3  # about what each further key costs a player who must wait to press it


def nearest_lit(maze: Maze, state: State) -> int | None:
    """The cell of the nearest target that scores, as the crow flies."""

    def distance(cell: int) -> tuple[int, int]:
        row, col = place_of(cell)
        rows, cols = abs(row - state.row), abs(col - state.col)
        return max(rows, cols), rows + cols

    lit = (cell for cell, target in maze.targets.items() if not target & state.dark)
    return min(lit, key=distance, default=None)


class Steerer(Bot[State]):
    """A player that can say what it is heading for."""

    aim: int | None = None

    def explain(self, game: Game[State], move: str) -> str:
        rules, state = rules_in(game), game.state
        if not rules.steerable(state):
            return f"Wait for the bounce: {self.reason(rules.maze, state, None)}."
        advice = "Let it roll"
        if move in STEERING:
            advice = f"Steer {compass.name(*STEERING[move])} ({move})"
        return f"{advice}: {self.reason(rules.maze, state, self.aim)}."

    def reason(self, maze: Maze, state: State, aim: int | None) -> str:
        which = "the best $ to hit next" if aim else "the nearest $"
        aim = aim or nearest_lit(maze, state)
        if aim is None:
            return "this maze has no $ to hit"
        if aim == state.cell:
            return "this $ will score again if you turn straight back"
        row, col = place_of(aim)
        return f"{which} is {compass.offset(row - state.row, col - state.col)}"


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
        """The key to press now that a finger is free, or `COAST`."""


class Random(Paced):
    """Any direction. It never presses X, which would end most of its games within seconds."""

    def steer(self, rules: Cmaze, state: State) -> Thought[str]:
        yield
        return self.chance.pick(tuple(STEERING))

    def reason(self, maze: Maze, state: State, aim: int | None) -> str:
        return "any way is as good as another to this player"


class Normal(Paced):
    """Finds its way round the walls to the nearest lit target, and lines the ball up on it."""

    def steer(self, rules: Cmaze, state: State) -> Thought[str]:
        routes = routes_of(rules.maze)
        yield from routes.survey()
        field = routes.to_targets(~state.dark)
        yield
        costs = {COAST: self._cost(rules, state, field, (state.drow, state.dcol), 1)}
        for key, direction in STEERING.items():
            costs[key] = self._cost(rules, state, field, direction, self.gap)
        return min(costs, key=costs.__getitem__)

    def _cost(
        self, rules: Cmaze, state: State, field: Field, direction: tuple[int, int], wait: int
    ) -> int:
        """About how long a hit will take, if the ball goes this way for `wait` ticks or more."""
        maze, best = rules.maze, FAR
        if direction == (0, 0):
            return best
        sights = sight_lines(maze, state.dark)
        path = islice(coast(maze, state.cell, *direction), _SIGHT)
        for ticks, (cell, drow, dcol) in enumerate(path, 1):
            if maze.chars[cell] != EMPTY:
                if rules.sweep and trapped(maze, cell, drow, dcol):
                    break
                if maze.targets.get(cell, 0) & ~state.dark:
                    return min(best, ticks)
            elif ticks >= wait:
                best = min(best, ticks + min(sights.get(cell, FAR), field[cell] + 1 + _TURNING))
        return best


class Easy(Normal):
    """Plays as `Normal` does, with slower fingers that now and then miss the key."""

    gap = 2 * HUMAN_GAP
    _SLIPS_ONE_IN = 5

    def steer(self, rules: Cmaze, state: State) -> Thought[str]:
        key = yield from super().steer(rules, state)
        if key != COAST and not self.chance.below(self._SLIPS_ONE_IN):
            return self.chance.pick(tuple(STEERING))
        return key


class Expert(Steerer):
    """Presses a key in every tick that needs one, so that chance never moves the ball."""

    _order: tuple[int, ...] = ()
    _in_endgame = False  # this sweep will not be finished, so no target is worth a detour
    _strike: Flight | None = None
    _expected: tuple[Maze, int, int] | None = None  # the maze, and the ball's next cell and tick

    def think(self, game: Game[State]) -> Thought[str]:
        rules, state = rules_in(game), game.state
        if not rules.steerable(state):
            return COAST
        key = yield from (self._sweep if rules.sweep else self._classic)(rules, state)
        return key

    def _classic(self, rules: Cmaze, state: State) -> Thought[str]:
        maze, left = rules.maze, rules.ticks - state.moves_used
        self.aim = None
        if not maze.targets or (state.cell in maze.targets and not state.drow | state.dcol):
            return COAST  # a ball at rest on a $ scores in every tick
        optimum = optimum_of(maze)
        yield from optimum.extend(left)
        key, self.aim = optimum.best(state.cell, left, (state.drow, state.dcol))
        return key

    def _sweep(self, rules: Cmaze, state: State) -> Thought[str]:
        routes = routes_of(rules.maze)
        yield from routes.survey()
        if self._expected != (rules.maze, state.cell, state.moves_used):
            self._order, self._in_endgame, self._strike = (), False, None
        self._expected = None
        strike = self._strike or (yield from self._next_strike(routes, state))
        if strike is None:
            return COAST
        flight = sweep_tour.step_towards(routes, state.cell, strike, (state.drow, state.dcol))
        self._strike = None if flight.hits & ~state.dark else strike
        self._expected = (rules.maze, flight.landing, state.moves_used + flight.ticks)
        return flight.key

    def _next_strike(self, routes: Routes, state: State) -> Thought[Flight | None]:
        order = [target for target in self._order if not target & state.dark]
        lit, left = ~state.dark, routes.maze.ticks - state.moves_used
        if not (order or self._in_endgame) or not state.dark:
            order = yield from sweep_tour.plan_order(routes, state.cell, lit, left)
        if order:
            strike = yield from sweep_tour.best_strike(routes, state.cell, order)
        else:
            strike = yield from sweep_endgame.quickest_strike(routes, state.cell, lit, left)
        self._order, self._in_endgame = tuple(order), not order
        cells = list(routes.maze.targets)
        aims = order or members(strike.hits & lit if strike else 0)
        self.aim = next((cells[target.bit_length() - 1] for target in aims), None)
        return strike


BOTS = {"random": Random, "easy": Easy, "normal": Normal, "expert": Expert}
