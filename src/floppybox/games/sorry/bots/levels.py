"""The computer players. None of them looks at the deck's order or at another player's hand."""

from abc import abstractmethod
from math import fsum
from typing import cast

from floppybox.engine.bots import Bot, RandomBot
from floppybox.engine.game import Game
from floppybox.engine.thought import Thought, drain
from floppybox.games.sorry.bots.evaluator import Evaluator
from floppybox.games.sorry.bots.reasons import advice, reason
from floppybox.games.sorry.rules.board import (
    COLOUR_OF,
    HOME,
    PLACES,
    SAFE,
    START,
    Board,
    steps_to_go,
)
from floppybox.games.sorry.rules.moves import Side
from floppybox.games.sorry.rules.names import Names
from floppybox.games.sorry.rules.rules import SorryRules
from floppybox.games.sorry.rules.state import State

# What a pawn's place is worth, in steps.
_OUT_OF_START = 20
_IN_SAFETY = 15
_AT_HOME = 8

_KEEP_TOGETHER = 0.8  # below 1, a step counts for more the further behind its pawn is
_PROGRESS = [[steps_to_go(c, START) - steps_to_go(c, place) for place in PLACES] for c in COLOUR_OF]


class WeighingBot(Bot[State]):
    """Gives each legal move a worth, and plays the first of the best."""

    @abstractmethod
    def weigh(self, rules: SorryRules, state: State) -> Thought[dict[str, float]]: ...

    def think(self, game: Game[State]) -> Thought[str]:
        state = game.state
        if len(state.legal) == 1:
            return next(iter(state.legal))
        worth = yield from self.weigh(cast(SorryRules, game.rules), state)
        return max(worth, key=worth.__getitem__)

    def explain(self, game: Game[State], move: str) -> str:
        rules, state = cast(SorryRules, game.rules), game.state
        move = rules.read(state, move)
        worth = drain(self.weigh(rules, state))
        rival = max(
            (other for other in worth if other != move), key=worth.__getitem__, default=None
        )
        names = Names.of(rules.colours, game.players)
        return f"{advice(state, move, names)}: {reason(rules, state, move, rival, names)}."


class StepCountingBot(WeighingBot):
    """Judges a move by counting steps on the board that it leaves."""

    @abstractmethod
    def count(self, board: Board, side: Side) -> float: ...

    def weigh(self, rules: SorryRules, state: State) -> Thought[dict[str, float]]:
        yield
        side = rules.sides[state.turn]
        return {
            move: float("inf") if side.has_won(board) else self.count(board, side)
            for move, board in state.legal.items()
        }


class Easy(StepCountingBot):
    """A beginner: it gets its pawns out, keeps them together, and never looks at an opponent."""

    def count(self, board: Board, side: Side) -> float:
        worths = []
        for pawn in side.pawns:
            place = board[pawn]
            if place != START:
                bonus = _AT_HOME if place == HOME else 0
                worths.append(_OUT_OF_START + _PROGRESS[pawn][place] ** _KEEP_TOGETHER + bonus)
        return fsum(worths)


class Normal(StepCountingBot):
    """Plays for the longest lead over the average opponent, but sees no danger coming."""

    def count(self, board: Board, side: Side) -> float:
        return self._average(board, side.pawns) - self._average(board, side.opponents)

    @staticmethod
    def _average(board: Board, pawns: tuple[int, ...]) -> float:
        steps = 0
        for pawn in pawns:
            place = board[pawn]
            if place != START:
                steps += _OUT_OF_START + _PROGRESS[pawn][place]
                if place >= SAFE:
                    steps += _IN_SAFETY
        return steps / len(pawns)


class Expert(WeighingBot):
    """Plays for the best chance of winning, as the learned network sees it."""

    def weigh(self, rules: SorryRules, state: State) -> Thought[dict[str, float]]:
        return Evaluator(rules).weigh(state)


BOTS: dict[str, type[Bot[State]]] = {
    "random": RandomBot,
    "easy": Easy,
    "normal": Normal,
    "expert": Expert,
}
