"""Defines the four computer players of Chase."""

from typing import ClassVar

from floppybox.engine.bots import Bot, RandomBot
from floppybox.engine.game import Game
from floppybox.engine.thought import Thought
from floppybox.games.chase.bots import costs, reasons
from floppybox.games.chase.bots.search import priced_search
from floppybox.games.chase.rules import par, puzzles, rules, safety
from floppybox.games.chase.rules.rules import BOMB, LAST_STAND, TELEPORT
from floppybox.games.chase.rules.state import State

_PUZZLE_POSITIONS = 30_000  # about half a second, for a hint far off the puzzle's path


class Random(RandomBot[State]):
    """Plays any legal move, fatal ones included."""

    def explain(self, game: Game[State], move: str) -> str:
        return f"{reasons.name_of(move)}: picked at random."


class Easy(Bot[State]):
    """Takes the safe step that destroys most robots, and escapes only when cornered."""

    def think(self, game: Game[State]) -> Thought[str]:
        yield
        state = game.state
        if safety.last_stand_wins(state):
            return LAST_STAND
        safe = safety.safe_moves(state)
        if safe:
            return max(safe, key=lambda move: rules.turn(state, move).score)
        return next(move for move in (BOMB, TELEPORT, LAST_STAND) if move in game.moves())

    def explain(self, game: Game[State], move: str) -> str:
        return reasons.explain(game.state, move)


class Normal(Easy):
    """Plans to the end of the round, or to the next teleport, along a few lines of play."""

    widths: ClassVar[tuple[int, ...]] = (16,)

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        # For each position on the planned way, the moves that remain.
        self._ahead: dict[tuple[State, bool], str] = {}

    def think(self, game: Game[State]) -> Thought[str]:
        key = _key(game)
        state, in_puzzle = key
        if safety.last_stand_wins(state):
            return LAST_STAND
        if key not in self._ahead:
            if in_puzzle:
                moves = yield from self._solve(state)
            else:
                search = priced_search(state, game.options["bombs"], costs.learned())
                plan = yield from search.run(self.widths)
                moves = plan.moves
            if not moves:
                return (yield from super().think(game))
            self._remember(key, safety.shorten(state, moves))
        return self._ahead[key][0]

    def _solve(self, state: State) -> Thought[str]:
        return puzzles.solve(state, [puzzles.GLANCE_WIDTH])

    def _remember(self, key: tuple[State, bool], moves: str) -> None:
        state, in_puzzle = key
        self._ahead = {key: moves}
        for played, move in enumerate(moves[:-1], 1):
            state = rules.turn(state, move)
            self._ahead[state, in_puzzle] = moves[played:]

    def explain(self, game: Game[State], move: str) -> str:
        plan = self._ahead.get(_key(game), "")
        if plan.startswith(move):
            return reasons.explain(game.state, move, plan)
        if rules.is_puzzle(game.options) and not safety.last_stand_wins(game.state):
            return (
                f"{reasons.name_of(move)}, but no way to clear the field is in sight. Start again."
            )
        return super().explain(game, move)


class Expert(Normal):
    """Widens the search until it needs no bomb and no teleport. In a puzzle it makes par."""

    widths = (10, 100, 1000)

    def _solve(self, state: State) -> Thought[str]:
        moves = yield from par.shortest(state, _PUZZLE_POSITIONS)
        if not moves:
            moves = yield from puzzles.solve(state)
        return moves


def _key(game: Game[State]) -> tuple[State, bool]:
    """Return what a plan depends on: the state, and whether it is a puzzle's."""
    return game.state, rules.is_puzzle(game.options)


BOTS = {"random": Random, "easy": Easy, "normal": Normal, "expert": Expert}
