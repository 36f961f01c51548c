"""The computer players of Chase."""

import math
from typing import ClassVar

from floppybox.engine.bots import Bot, RandomBot
from floppybox.engine.game import Game
from floppybox.engine.thought import Thought
from floppybox.games.chase.bots import reasons
from floppybox.games.chase.bots.search import Search
from floppybox.games.chase.rules import puzzles, rules, safety
from floppybox.games.chase.rules.rules import BOMB, LAST_STAND, TELEPORT
from floppybox.games.chase.rules.state import State

# The risk that is worth running to save the last bomb, by the bombs that each round brings.
_LAST_BOMB_PRICE = {1: 0.15, 2: 0.12, 3: 0.04, 4: 0.008, 5: 0.004}
_PLENTY = 0.35  # how fast the price falls as the stock grows


class Random(RandomBot[State]):
    def explain(self, game: Game[State], move: str) -> str:
        return f"{reasons.name_of(move)}: picked at random."


class Easy(Bot[State]):
    """Takes the safe step that destroys most robots, and escapes only when cornered."""

    def think(self, game: Game[State]) -> Thought[str]:
        yield
        state = game.state
        if safety.last_stand_wins(state):
            return LAST_STAND
        if safe := safety.safe_moves(state):
            return max(safe, key=lambda move: rules.turn(state, move).score)
        return next(move for move in (BOMB, TELEPORT, LAST_STAND) if move in game.moves())

    def explain(self, game: Game[State], move: str) -> str:
        return reasons.explain(game.state, move)


class Normal(Easy):
    """Plans to the end of the round, or to the next teleport, along a few lines of play."""

    widths: ClassVar[tuple[int, ...]] = (16,)
    puzzle_widths: ClassVar[tuple[int, ...]] = (puzzles.GLANCE_WIDTH,)

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        # For each position on the planned way, the moves that remain.
        self._ahead: dict[tuple[State, bool], str] = {}

    def think(self, game: Game[State]) -> Thought[str]:
        state, in_puzzle = key = _key(game)
        if safety.last_stand_wins(state):
            return LAST_STAND
        if key not in self._ahead:
            if in_puzzle:
                moves = yield from puzzles.solve(state, self.puzzle_widths)
            else:
                price = bomb_price(game.options["bombs"], state.bombs)
                moves = (yield from Search(state, price).run(self.widths)).moves
            if not moves:
                return (yield from super().think(game))
            self._remember(key, safety.shorten(state, moves))
        return self._ahead[key][0]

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
        if "puzzle" in game.options and not safety.last_stand_wins(game.state):
            return f"{reasons.name_of(move)}, but no way to clear the field is in sight. Try undo."
        return super().explain(game, move)


class Expert(Normal):
    """The same search, widened until it finds a way that needs no bomb and no teleport."""

    widths = (10, 60, 300)
    puzzle_widths = puzzles.WIDTHS


def bomb_price(income: int, stock: int) -> float:
    return _LAST_BOMB_PRICE[income] * math.pow(2 / (stock + 1), _PLENTY)


def _key(game: Game[State]) -> tuple[State, bool]:
    return game.state, "puzzle" in game.options


BOTS = {"random": Random, "easy": Easy, "normal": Normal, "expert": Expert}
