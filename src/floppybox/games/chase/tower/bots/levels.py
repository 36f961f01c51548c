"""Defines the four computer players of the Tower."""

from typing import ClassVar

from floppybox.engine.bots import Bot, RandomBot
from floppybox.engine.game import Game
from floppybox.engine.thought import Thought
from floppybox.games.chase.rules.field import LAST_STAND, STAND
from floppybox.games.chase.tower.bots import reasons, search
from floppybox.games.chase.tower.bots.search import Plan
from floppybox.games.chase.tower.rules import rules
from floppybox.games.chase.tower.rules.gadgets import DIG, LEAP, LULL, SWAP, TELEPORT, TUNNEL
from floppybox.games.chase.tower.rules.robots import outlasts
from floppybox.games.chase.tower.rules.state import State

_FAVOURITES = (TELEPORT, LEAP, SWAP, LULL, DIG, TUNNEL)


class Random(RandomBot[State]):
    """Plays any legal move, fatal ones included."""

    def explain(self, game: Game[State], move: str) -> str:
        return f"{reasons.name_of(move)}: picked at random."


class Easy(Bot[State]):
    """Takes the safe step that wrecks most robots, and a gadget only when it has no safe step."""

    turns: ClassVar[int] = 1  # how far it looks ahead

    def think(self, game: Game[State]) -> Thought[str]:
        state = game.state
        if state.offer:
            return f"{rules.TAKE} {min(state.offer, key=_FAVOURITES.index)}"
        if outlasts(state.layout):
            return LAST_STAND
        return (yield from self._on_a_floor(state))

    def _on_a_floor(self, state: State) -> Thought[str]:
        moves = yield from search.best_moves(state, self.turns)
        return self.chance.pick(moves) if moves else STAND

    def explain(self, game: Game[State], move: str) -> str:
        return reasons.explain(game.state, move)


class Normal(Easy):
    """Looks three turns ahead, and spends a gadget when no steps would survive them."""

    turns = 3


class Expert(Normal):
    """Plans the whole floor, on foot if it can. With no plan, it plays as `Normal` does."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._ahead: dict[State, Plan] = {}  # for each state on the planned way, what remains

    def _on_a_floor(self, state: State) -> Thought[str]:
        if state not in self._ahead:
            moves = yield from search.plan(state)
            if not moves:
                return (yield from super()._on_a_floor(state))
            self._remember(state, moves)
        return self._ahead[state][0]

    def _remember(self, state: State, moves: Plan) -> None:
        self._ahead = {state: moves}
        for played, move in enumerate(moves[:-1], 1):
            state = rules.turn(state, move)
            self._ahead[state] = moves[played:]

    def explain(self, game: Game[State], move: str) -> str:
        state = game.state
        if state.offer or move == LAST_STAND:
            return reasons.explain(state, move)
        if state not in self._ahead:
            return f"{reasons.name_of(move)}, but no way to clear the floor is in sight."
        plan = self._ahead[state]
        return reasons.explain(state, move, plan if plan[0] == move else ())


BOTS = {"random": Random, "easy": Easy, "normal": Normal, "expert": Expert}
